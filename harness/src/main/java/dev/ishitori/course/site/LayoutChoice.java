package dev.ishitori.course.site;

import dev.ishitori.common.text.Amounts;
import dev.ishitori.common.text.SafeText;
import dev.ishitori.failure.BadInput;
import dev.ishitori.submission.Download;
import dev.ishitori.submission.Submission;
import dev.ishitori.submission.SubmittedFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Reads one download in the layout that the user stated, or else in the only one that fits it.
 *
 * @param isCode picks the files that may be a student's work
 */
record LayoutChoice(Path path, Download download, Predicate<SubmittedFile> isCode) {
  private static final Set<String> PROJECT_FILES =
      Set.of("src", "pom.xml", "build.gradle", "build.gradle.kts");
  private static final String PLAIN = "plain";

  /** What a download holds: the students' work, and the paths of the files that are nobody's. */
  record Contents(List<Submission> submissions, List<String> strays) {}

  /** Returns the site or pattern that a value of {@code --layout} names, or nothing for plain. */
  private static Optional<Layout> parse(String name) {
    return name.equalsIgnoreCase(PLAIN)
        ? Optional.empty()
        : Optional.of(
            Site.named(name).map(Layout.class::cast).orElseGet(() -> new NamePattern(name)));
  }

  Contents read(@Nullable String stated) {
    List<? extends Layout> possible = stated == null ? Site.all() : parse(stated).stream().toList();
    List<SubmittedFile> items = download.files();
    List<String> folders = download.folders();
    while (folders.size() < 2 && isWrapped(items, possible)) {
      List<SubmittedFile> inside = items.stream().map(SubmittedFile::belowTop).toList();
      // On disk, loose files in the only folder may be the parts of one student's work.
      boolean loose = !folders.isEmpty() && inside.stream().noneMatch(SubmittedFile::isNested);
      if (loose && (stated == null ? siteOf(inside).isEmpty() : possible.isEmpty())) {
        if (stated == null && inside.stream().filter(isCode).count() > 1) {
          throw refusal(
              ("its only folder, %s, may be one student's or hold a file for each; for one student"
                      + " give --layout plain, or else give that folder")
                  .formatted(folders.get(0)));
        }
        break;
      }
      items = inside;
      folders = List.of();
    }
    Optional<Site> guess = stated == null ? siteOf(items) : Optional.empty();
    Layout layout =
        (stated == null ? guess.map(Layout.class::cast) : parse(stated))
            .orElse(new Plain(folders, isCode));
    List<SubmittedFile> left = new ArrayList<>(items);
    List<Submission> submissions = layout.claim(left);
    if (guess.isPresent()) {
      requireOnlyFit(guess.get(), items, submissions.size(), left);
    }
    if (submissions.isEmpty()) {
      throw new BadInput(
          "--submissions: "
              + path
              + " holds no submissions"
              + (stated == null
                  ? "; give a course site's download, or one file or folder for each student"
                  : " in the layout '" + stated + "'; check --layout"));
    }
    return new Contents(submissions, left.stream().map(SubmittedFile::path).toList());
  }

  private static Optional<Site> siteOf(List<SubmittedFile> items) {
    return Site.all().stream().filter(site -> site.fits(items)).findFirst();
  }

  /** Refuses a guess that would lose somebody: by joining students, or by leaving work aside. */
  private void requireOnlyFit(
      Site site, List<SubmittedFile> items, int students, List<SubmittedFile> left) {
    String option = "--layout " + site.name().toLowerCase(Locale.ROOT);
    int entries =
        site.mayBePlain(items)
            ? new Plain(List.of(), isCode).claim(new ArrayList<>(items)).size()
            : 0;
    if (entries > students) {
      throw refusal(
          ("it holds %s if it is %s's, but %s if each file is one student's; give %s,"
                  + " --layout plain, or a pattern such as --layout 'hw_{student}_*'")
              .formatted(Amounts.of(students, "student"), site.name(), entries, option));
    }
    Optional<SubmittedFile> work = left.stream().filter(isCode).findFirst();
    if (work.isPresent()) {
      throw refusal(
          ("it looks like %s's, but then %s is nobody's; move such work into another"
                  + " --submissions, or give %s to leave it out, or another --layout. If that name"
                  + " is garbled, give --zip-encoding")
              .formatted(site.name(), SafeText.clipped(work.get().top(), 200), option));
    }
  }

  private BadInput refusal(String why) {
    return new BadInput("--submissions " + path + ": " + why);
  }

  /** Returns whether everything lies in one folder that is not a single student's. */
  private static boolean isWrapped(List<SubmittedFile> items, List<? extends Layout> possible) {
    return items.size() > 1
        && items.stream().allMatch(item -> item.isNested() && item.top().equals(items.get(0).top()))
        && possible.stream().noneMatch(layout -> layout.isOneStudents(items))
        && items.stream().noneMatch(item -> PROJECT_FILES.contains(item.belowTop().top()));
  }
}
