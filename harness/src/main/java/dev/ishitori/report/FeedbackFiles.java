package dev.ishitori.report;

import dev.ishitori.course.marks.AuditResults;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.Plan;
import dev.ishitori.store.BotFileNames;
import dev.ishitori.store.OwnFiles;
import dev.ishitori.store.RunFolder;
import dev.ishitori.store.WholeFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The students' feedback in a run folder. An audit that gives no marks has none. */
final class FeedbackFiles {
  /**
   * Ends the name of a page for a student who is not in the plan: a member of a team, or one who
   * handed in nothing.
   */
  private static final String ADJUSTED_PAGE = ".adjusted.html";

  private final AuditResults results;
  private final BotFileNames stems;
  private final @Nullable FeedbackZip zip;

  FeedbackFiles(AuditResults results) {
    this.results = results;
    Map<String, Entrant> plannedFirst = new LinkedHashMap<>();
    Stream.concat(results.plan().entrants().stream(), results.entrantsAndMembers().stream())
        .forEach(each -> plannedFirst.putIfAbsent(each.name(), each));
    this.stems = new BotFileNames(List.copyOf(plannedFirst.values()));
    this.zip = results.criteria().marking() == null ? null : new FeedbackZip(results);
  }

  /** Returns the names that an audit with marks may write. */
  static List<String> names(Plan plan) {
    return plan.entrants().stream().anyMatch(FeedbackZip::appliesTo)
        ? List.of(OwnFiles.FEEDBACK, FeedbackZip.NAME)
        : List.of(OwnFiles.FEEDBACK);
  }

  /**
   * Returns the page that has a student's own mark, inside a run's folder. A member shares the
   * team's, unless adjusted alone.
   */
  private Optional<Path> pageOf(Entrant entrant, Path run) {
    if (entrant.student() == null || results.criteria().marking() == null) {
      return Optional.empty();
    }
    Path folder = run.resolve(OwnFiles.FEEDBACK);
    Entrant work = results.submissionOf(entrant);
    boolean handedIn = work.status() != Entrant.Status.MISSING;
    if (handedIn && results.markInFull(entrant).equals(results.markInFull(work))) {
      return Optional.of(stems.in(folder, work, ".html"));
    }
    return results.proposed(entrant).map(mark -> stems.in(folder, entrant, ADJUSTED_PAGE));
  }

  /**
   * Returns the address of a student's page from the report, or nothing. A file's URI has its
   * name's own bytes, in any locale.
   */
  String link(Entrant entrant) {
    return pageOf(entrant, Path.of(""))
        .map(page -> StringUtils.substringAfterLast(page.toUri().toASCIIString(), "/"))
        .map(name -> OwnFiles.FEEDBACK + "/" + name)
        .orElse("");
  }

  List<String> notes() {
    List<String> notes = new ArrayList<>(zip == null ? List.of() : zip.notes());
    Map<String, String> pseudonyms = results.criteria().pseudonyms();
    List<String> untold =
        results.plan().entrants().stream()
            .filter(each -> each.student() != null && !pseudonyms.containsKey(each.name()))
            .map(Entrant::name)
            .toList();
    if (!pseudonyms.isEmpty() && !untold.isEmpty()) {
      notes.add(
          "Not in the league under the same name and id, and so told no pseudonym: "
              + Report.listed(untold)
              + ".");
    }
    return notes;
  }

  void write(RunFolder folder) {
    if (zip == null) {
      return;
    }
    Page page = Feedback.page();
    Set<Path> written = new HashSet<>();
    for (Entrant entrant : results.entrantsAndMembers()) {
      WholeFile.Text text = out -> out.write(page.filledFrom(new Feedback(results, entrant)));
      pageOf(entrant, folder.path())
          .filter(written::add)
          .ifPresent(file -> folder.write(file, text));
    }
    if (!zip.isEmpty()) {
      folder.write(FeedbackZip.NAME, Uncheck.get(() -> zip.bytes(page)));
    }
  }
}
