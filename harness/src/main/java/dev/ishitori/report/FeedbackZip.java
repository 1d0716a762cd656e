package dev.ishitori.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.ishitori.course.marks.AuditResults;
import dev.ishitori.course.site.Site;
import dev.ishitori.plan.Entrant;
import dev.ishitori.submission.Student;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * The feedback, named as the bulk upload of a course site wants it. A file goes back under the ids
 * that its submission came with, and never under one from the gradebook.
 */
final class FeedbackZip {
  static final String NAME = "feedback.zip";

  /** A fixed time keeps the bytes the same. */
  private static final LocalDateTime TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

  private final AuditResults results;
  private final SortedMap<String, Entrant> byFile = new TreeMap<>();
  private final Set<Site.Upload> uploads = new LinkedHashSet<>();
  private final Map<Site.Upload, List<String>> leftOut = new LinkedHashMap<>();

  FeedbackZip(AuditResults results) {
    this.results = results;
    // Only the plan has each student as the download gave them.
    Map<String, Student> students = new HashMap<>();
    results.plan().entrants().stream()
        .filter(FeedbackZip::appliesTo)
        .forEach(each -> students.put(each.name(), requireNonNull(each.student())));
    Map<String, List<Entrant>> readers =
        results.entrantsAndMembers().stream()
            .collect(Collectors.groupingBy(each -> results.submissionOf(each).name()));
    for (Entrant entrant : results.entrants()) {
      Student student = students.get(entrant.name());
      Site.Upload upload = Site.of(student).flatMap(Site::upload).orElse(null);
      if (student == null || upload == null || results.isExcused(entrant)) {
        continue;
      }
      if (student.uploadName() != null
          && !(upload.teamIdsClash() && results.isAnothersId(student.id(), entrant))
          && servesAll(entrant, readers.getOrDefault(entrant.name(), List.of()))) {
        byFile.put(student.uploadName() + upload.file(), entrant);
        uploads.add(upload);
      } else {
        leftOut.computeIfAbsent(upload, key -> new ArrayList<>()).add(entrant.name());
      }
    }
  }

  /** Returns whether an entrant came from a site that takes feedback in bulk. */
  static boolean appliesTo(Entrant entrant) {
    return Site.of(entrant.student()).flatMap(Site::upload).isPresent();
  }

  /** Moodle gives a team's file to every member, so each must be known to have the team's mark. */
  private boolean servesAll(Entrant work, List<Entrant> readers) {
    List<String> only = results.criteria().only();
    return (only.isEmpty() || only.contains(work.name()))
        && !results.hasMemberApart(work)
        && readers.stream()
            .allMatch(each -> results.markInFull(each).equals(results.markInFull(work)));
  }

  /** Returns where to upload it, and whom it has no file for. */
  List<String> notes() {
    List<String> notes = new ArrayList<>();
    uploads.forEach(upload -> notes.add(NAME + " is for " + upload.place() + "."));
    leftOut.forEach(
        (upload, names) ->
            notes.add(
                "Not in %s: %s. %s; hand out their pages from feedback/."
                    .formatted(NAME, Report.listed(names), upload.whyLeftOut())));
    return notes;
  }

  boolean isEmpty() {
    return byFile.isEmpty();
  }

  byte[] bytes(Page page) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes);
        Writer out = new OutputStreamWriter(zip, UTF_8)) {
      for (Map.Entry<String, Entrant> file : byFile.entrySet()) {
        ZipEntry entry = new ZipEntry(file.getKey());
        entry.setTimeLocal(TIME);
        zip.putNextEntry(entry);
        Feedback feedback = new Feedback(results, file.getValue());
        if (file.getKey().endsWith(".html")) {
          out.write(page.filledFrom(feedback));
        } else {
          out.write((feedback.lead() + "\n\n" + feedback.details()).stripTrailing() + "\n");
        }
        out.flush();
      }
    }
    return bytes.toByteArray();
  }
}
