package dev.ishitori.course.site;

import dev.ishitori.failure.BadInput;
import dev.ishitori.submission.Download;
import dev.ishitori.submission.Folders;
import dev.ishitori.submission.Formats;
import dev.ishitori.submission.Quota;
import dev.ishitori.submission.Submission;
import dev.ishitori.submission.SubmittedFile;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A class's work, from one download or several. Its files can be read until it is closed. */
public final class Downloads implements AutoCloseable {
  private final @Nullable String layout;
  private final Predicate<SubmittedFile> isCode;
  private final List<Download> opened = new ArrayList<>();
  private final List<Submission> submissions = new ArrayList<>();
  private final List<String> strays = new ArrayList<>();

  /**
   * Makes a class with nobody in it.
   *
   * @param layout the value of {@code --layout}, or null to recognise each download's
   * @param runnable picks the files that are a student's work, whatever they are called
   */
  public Downloads(@Nullable String layout, Predicate<SubmittedFile> runnable) {
    this.layout = layout;
    isCode = file -> Formats.isWork(file) || runnable.test(file);
  }

  /** Adds a download, which is later than those before it. */
  public void add(Path path, @Nullable Charset zipNames, @Nullable Charset encoding) {
    Download download = new Download(path, zipNames, encoding);
    opened.add(download);
    LayoutChoice.Contents contents = new LayoutChoice(path, download, isCode).read(layout);
    strays.addAll(contents.strays());
    // Namesakes within one download are different people, so only earlier ones are looked up.
    Map<String, List<Integer>> byId = places(Submission::id);
    Map<String, List<Integer>> byName = places(Downloads::nameOf);
    String source = Folders.nameOf(path);
    for (Submission later : contents.submissions()) {
      List<Integer> namesakes = byName.getOrDefault(nameOf(later), List.of());
      List<Integer> sameId =
          later.id().isEmpty() ? List.of() : byId.getOrDefault(later.id(), List.of());
      // Two sites may give one number to different people, and so may a slip of the finger.
      Optional<Integer> same =
          sameId.stream()
              .filter(
                  at ->
                      namesakes.contains(at)
                          || (sameId.size() == 1
                              && submissions.get(at).student().site() == later.student().site()))
              .findFirst();
      List<Integer> unsure =
          namesakes.stream()
              .filter(at -> later.id().isEmpty() || submissions.get(at).id().isEmpty())
              .toList();
      if (same.isPresent()) {
        submissions.set(same.get(), whichCounts(submissions.get(same.get()), later, source));
      } else if (unsure.isEmpty()) {
        submissions.add(later);
      } else {
        String why =
            "there is more work under this name in "
                + source
                + ", and no id says that it is the same student's; give the work that counts as"
                + " NAME=PATH, or rename one of them";
        unsure.forEach(
            at -> submissions.set(at, Submission.inDoubt(submissions.get(at).student(), why)));
      }
    }
  }

  private Map<String, List<Integer>> places(Function<Submission, String> key) {
    return IntStream.range(0, submissions.size())
        .boxed()
        .collect(Collectors.groupingBy(at -> key.apply(submissions.get(at))));
  }

  private static String nameOf(Submission work) {
    return work.student().name().toLowerCase(Locale.ROOT);
  }

  private Submission whichCounts(Submission earlier, Submission later, String source) {
    if (isUnchanged(earlier, later)) {
      return earlier;
    }
    if (later.student().draft()) {
      return earlier.noting("the work in " + source + " is a draft, so the earlier work counts");
    }
    // Work that is in doubt may hold code.
    boolean hasCode = later.doubt() != null || Attempts.anyInside(later.items(), isCode);
    return hasCode
        ? later.noting("the work in " + source + " replaces the earlier work")
        : earlier.noting("the work in " + source + " holds no code, so the earlier work counts");
  }

  /** A second download often holds all of the first again. */
  private static boolean isUnchanged(Submission earlier, Submission later) {
    try {
      Quota.requireWithinLimits(earlier.items());
      Quota.requireWithinLimits(later.items());
      return earlier.student().equals(later.student())
          && SubmittedFile.hashOf(earlier.items(), true)
              .equals(SubmittedFile.hashOf(later.items(), true));
    } catch (BadInput e) {
      return false;
    }
  }

  /** Returns the submissions by name, then id. */
  public List<Submission> submissions() {
    return submissions.stream()
        .sorted(
            Comparator.comparing((Submission each) -> each.student().name())
                .thenComparing(each -> each.student().id().length())
                .thenComparing(each -> each.student().id()))
        .toList();
  }

  /** Returns the files that belong to no one. */
  public List<String> strays() {
    return strays;
  }

  @Override
  public void close() {
    opened.forEach(Download::close);
  }
}
