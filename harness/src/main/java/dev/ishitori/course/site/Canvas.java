package dev.ishitori.course.site;

import dev.ishitori.submission.Student;
import dev.ishitori.submission.Submission;
import dev.ishitori.submission.SubmittedFile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Canvas: flat files, whose names say whose they are. */
final class Canvas implements Site {
  private static final Set<String> TEXT = Set.of("c", "cc", "cpp", "h", "java", "md", "py", "txt");

  private record Attachment(CanvasName name, SubmittedFile item) {}

  @Override
  public String name() {
    return "Canvas";
  }

  @Override
  public boolean fits(List<SubmittedFile> items) {
    return Layout.mostly(items.stream(), names(items)::containsKey);
  }

  /**
   * Two numbers in a name are weak evidence: {@code hw_3_1001_MyBot.java} has them too. Where they
   * would join several files into one student's, the whole must be as Canvas would have named it.
   */
  @Override
  public boolean mayBePlain(List<SubmittedFile> items) {
    List<CanvasName> all = List.copyOf(names(items).values());
    Map<String, List<CanvasName>> byId =
        all.stream().collect(Collectors.groupingBy(name -> name.student().id()));
    if (byId.size() == all.size() || all.stream().anyMatch(Canvas::isUnmistakable)) {
      return false;
    }
    long withTwins =
        byId.values().stream().filter(own -> count(own, CanvasName::file) < own.size()).count();
    return count(all, name -> name.student().name()) == 1
        || byId.values().stream().anyMatch(own -> count(own, name -> name.student().name()) > 1)
        || 2 * withTwins > byId.size();
  }

  private static boolean isUnmistakable(CanvasName name) {
    return name.anonymous() || name.student().late() || name.attachment() == 0;
  }

  private static long count(List<CanvasName> names, Function<CanvasName, String> part) {
    return names.stream().map(part).distinct().count();
  }

  @Override
  public Optional<Upload> upload() {
    return Optional.of(
        new Upload(
            "Canvas's Re-Upload Submissions",
            "feedback.txt",
            false,
            "Canvas takes no file for a text entry or a link"));
  }

  @Override
  public List<Submission> claim(List<SubmittedFile> items) {
    Map<String, CanvasName> names = names(items);
    Map<String, List<Attachment>> byStudent = new LinkedHashMap<>();
    for (SubmittedFile item : items) {
      CanvasName name = names.get(item.top());
      if (name != null) {
        byStudent
            .computeIfAbsent(name.student().id(), id -> new ArrayList<>())
            .add(new Attachment(name, item.withTop(name.file())));
      }
    }
    items.removeIf(item -> names.containsKey(item.top()));
    return byStudent.values().stream().map(Canvas::submission).toList();
  }

  private static Map<String, CanvasName> names(List<SubmittedFile> items) {
    return CanvasName.read(items.stream().map(SubmittedFile::top).distinct().toList());
  }

  private static Submission submission(List<Attachment> uploads) {
    // Attachment ids rise with time.
    uploads.sort(Comparator.comparingLong(each -> each.name.attachment()));
    // A report that came late does not make the code late.
    int last = uploads.size() - 1;
    while (last > 0 && Attempts.isOnlyReport(List.of(uploads.get(last).item))) {
      last--;
    }
    // Canvas shows feedback under the name of the attachment that it answers, so one that opens as
    // text is best. A text entry or a link has no attachment to answer.
    String uploadName =
        uploads.stream()
            .filter(each -> each.name.attachment() != 0)
            .max(
                Comparator.comparing((Attachment each) -> TEXT.contains(each.item.extension()))
                    .thenComparingLong(each -> each.name.attachment()))
            .map(each -> each.name.uploadName())
            .orElse(null);
    return CanvasCopies.latest(
        uploads.get(last).name.student().from(Student.Site.CANVAS, uploadName),
        uploads.stream().map(Attachment::item).toList());
  }

  @Override
  public Optional<SiteSheet> gradebook(Table table, List<Student> work) {
    return CanvasSheet.of(table, work);
  }
}
