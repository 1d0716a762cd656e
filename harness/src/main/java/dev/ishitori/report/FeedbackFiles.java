package dev.ishitori.report;

import dev.ishitori.course.marks.AuditResults;
import dev.ishitori.course.marks.Criteria;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.Plan;
import dev.ishitori.store.BotFileNames;
import dev.ishitori.store.OwnFiles;
import dev.ishitori.store.RunFolder;
import dev.ishitori.store.WholeFile;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The students' feedback in a run folder. */
final class FeedbackFiles {
  /**
   * Ends the name of a page for a student who is not in the plan: a member of a team, or one who
   * handed in nothing.
   */
  private static final String ADJUSTED_PAGE = ".adjusted.html";

  private final AuditResults results;
  private final BotFileNames stems;

  FeedbackFiles(AuditResults results) {
    this.results = results;
    Set<String> planned =
        results.plan().entrants().stream().map(Entrant::name).collect(Collectors.toSet());
    this.stems =
        new BotFileNames(
            Stream.concat(
                    results.plan().entrants().stream(),
                    results.entrantsAndMembers().stream()
                        .filter(each -> !planned.contains(each.name())))
                .toList());
  }

  /** Returns the names that an audit may write. */
  static List<String> names(Plan plan, Criteria criteria) {
    return criteria.marking() == null
        ? List.of()
        : plan.entrants().stream().anyMatch(FeedbackZip::appliesTo)
            ? List.of(OwnFiles.FEEDBACK, FeedbackZip.NAME)
            : List.of(OwnFiles.FEEDBACK);
  }

  /**
   * Returns the page that has a student's own mark, inside a run's folder. A member shares the
   * team's, unless adjusted alone.
   */
  Optional<Path> pageOf(Entrant entrant, Path run) {
    Path folder = run.resolve(OwnFiles.FEEDBACK);
    Entrant work = results.submissionOf(entrant);
    boolean handedIn = work.status() != Entrant.Status.MISSING;
    if (entrant.student() == null) {
      return Optional.empty();
    }
    if (handedIn && results.markInFull(entrant).equals(results.markInFull(work))) {
      return Optional.of(stems.in(folder, work, ".html"));
    }
    return results.proposed(entrant).map(mark -> stems.in(folder, entrant, ADJUSTED_PAGE));
  }

  void write(RunFolder folder) {

    Function<Feedback, WholeFile.Text> pages = Feedback.pages();
    Set<Path> written = new HashSet<>();
    for (Entrant entrant : results.entrantsAndMembers()) {
      pageOf(entrant, folder.path())
          .filter(written::add)
          .ifPresent(file -> folder.write(file, pages.apply(new Feedback(results, entrant))));
    }
    FeedbackZip zip = new FeedbackZip(results);
    if (!zip.isEmpty()) {
      folder.write(FeedbackZip.NAME, zip.bytes());
    }
  }
}
