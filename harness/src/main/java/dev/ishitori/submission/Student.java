package dev.ishitori.submission;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Whose a submission is.
 *
 * @param id the course site's id, or empty
 * @param draft whether the site calls the work a draft, which was never handed in
 * @param site where the download came from, if the reports depend on it
 * @param uploadName how a file's name begins in the site's upload of feedback, if the site can take
 *     one for this submission
 * @param notes a sentence for each choice among the student's attempts and downloads
 */
public record Student(
    String name,
    String id,
    boolean late,
    boolean draft,
    @Nullable Site site,
    @Nullable String uploadName,
    List<String> notes) {
  /** The sites that take feedback in bulk, or put their gradebook into the download. */
  public enum Site {
    CANVAS,
    MOODLE,
    SAKAI,
    MANABA
  }

  public Student(String name, String id, boolean late) {
    this(name, id, late, false, null, null, List.of());
  }

  public Student asDraft() {
    return new Student(name, id, late, true, site, uploadName, notes);
  }

  public Student from(Site origin, @Nullable String nameInUpload) {
    return new Student(name, id, late, draft, origin, nameInUpload, notes);
  }

  public Student noting(List<String> more) {
    List<String> all = Stream.concat(notes.stream(), more.stream()).toList();
    return new Student(name, id, late, draft, site, uploadName, all);
  }
}
