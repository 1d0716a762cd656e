package dev.ishitori.course.site;

import dev.ishitori.submission.Student;
import dev.ishitori.submission.Submission;
import dev.ishitori.submission.SubmittedFile;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Moodle: {@code Full name_participantId_assignsubmission_file}, as a folder or in front of a
 * file's name. A team has its group's name and id there, and the default group has no id.
 */
final class Moodle implements Site {
  /** Sites change what comes before the id, so the name is whatever is left of it. */
  private static final Shape SHAPE =
      new Shape(
          Pattern.compile("(?<name>.*?)(?:_(?<id>\\d+))?_assignsubmission_[a-z]+_?(?<file>.*)"),
          SubmittedFile::top);

  @Override
  public String name() {
    return "Moodle";
  }

  @Override
  public boolean fits(List<SubmittedFile> items) {
    return SHAPE.matches(items).findAny().isPresent();
  }

  @Override
  public boolean isOneStudents(List<SubmittedFile> items) {
    return fits(items);
  }

  /** Older versions of Moodle take a team's number for a participant's. */
  @Override
  public Optional<Upload> upload() {
    return Optional.of(
        new Upload(
            "Moodle's upload of multiple feedback files",
            "feedback.html",
            true,
            "Moodle gives one file to a whole team, whose marks may differ, takes none for the"
                + " default group, and can mistake a team for the participant with its number"));
  }

  @Override
  public List<Submission> claim(List<SubmittedFile> items) {
    return SHAPE.take(items, "id").values().stream().map(Moodle::submission).toList();
  }

  private static Submission submission(List<Shape.Match> own) {
    String name = own.get(0).part("name").strip();
    String id = own.get(0).part("id");
    return new Submission(
        new Student(name, id, false)
            .from(Student.Site.MOODLE, id.isEmpty() ? null : uploadName(name, id)),
        own.stream()
            .map(
                each ->
                    each.file().isNested()
                        ? each.file().belowTop()
                        : each.file().at(each.part("file")))
            .toList());
  }

  /** Moodle takes what follows the first underscore for the id, so the name must hold none. */
  private static String uploadName(String name, String id) {
    return name.replaceAll("[_\\\\\\p{Cc}]", " ") + "_" + id + "_assignsubmission_file/";
  }

  @Override
  public Optional<SiteSheet> gradebook(Table table, List<Student> work) {
    return MoodleSheet.of(table, work);
  }
}
