package dev.ishitori.report;

import static java.util.Objects.requireNonNull;

import dev.ishitori.course.marks.AuditResults;
import dev.ishitori.course.marks.Marking;
import dev.ishitori.plan.Entrant;
import dev.ishitori.store.OwnFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * The page's table of an audit. For a class it has a row for each team and each student, as the
 * gradebook knows them.
 */
final class ClassTable {
  private final AuditResults results;
  private final FeedbackFiles feedback;

  private ClassTable(AuditResults results) {
    this.results = results;
    this.feedback = new FeedbackFiles(results);
  }

  private record Column(String title, boolean isText, Function<Entrant, String> cell) {}

  /** Takes the terminal's table, which has a row for each of {@link AuditResults#entrants}. */
  static PageTable of(AuditResults results, DisplayTable headline) {
    return new ClassTable(results).table(headline);
  }

  private PageTable table(DisplayTable headline) {
    List<Entrant> everyone = results.entrantsAndMembers();
    Map<String, List<String>> brief = new HashMap<>();
    headline.rows().forEach(row -> brief.put(row.get(headline.nameColumn()), row));
    Function<Entrant, List<String>> briefRow =
        entrant -> requireNonNull(brief.get(results.submissionOf(entrant).name()));
    List<Column> columns = new ArrayList<>();
    for (String title : headline.headers()) {
      int at = headline.headers().indexOf(title);
      columns.add(
          new Column(
              title,
              headline.textColumns().contains(at),
              entrant -> briefRow.apply(entrant).get(at)));
    }
    Column note = new Column(PageTable.NOTE, true, Entrant::reason);
    List<Column> shown =
        (everyone.stream().anyMatch(each -> each.student() != null)
                ? ofClass(columns, note)
                : Stream.concat(columns.stream(), Stream.of(note)))
            .filter(
                column ->
                    everyone.isEmpty()
                        || everyone.stream().anyMatch(each -> !column.cell.apply(each).isEmpty()))
            .toList();
    return new PageTable(
        new DisplayTable(
            shown.stream().map(Column::title).toList(),
            everyone.stream()
                .map(each -> shown.stream().map(column -> column.cell.apply(each)).toList())
                .toList(),
            0,
            IntStream.range(0, shown.size())
                .filter(at -> shown.get(at).isText)
                .boxed()
                .collect(Collectors.toSet())),
        everyone.stream()
            .map(
                each ->
                    subject(
                        each,
                        headline.textColumns().stream()
                            .sorted()
                            .filter(
                                at ->
                                    at != headline.nameColumn()
                                        && !headline.headers().get(at).equals("Held"))
                            .map(briefRow.apply(each)::get)))
            .toList());
  }

  /** What an instructor asks first comes first, since a phone shows no more. */
  private Stream<Column> ofClass(List<Column> brief, Column note) {
    Marking marking = results.criteria().marking();
    return Stream.concat(
        Stream.of(
            new Column("Student", true, results::fullName),
            new Column(
                "Mark",
                false,
                each -> marking == null ? "" : CommonParts.orDash(results.mark(each).orElse(null))),
            new Column(
                "Out of", false, each -> marking == null ? "" : marking.points().toPlainString()),
            new Column("Held", true, each -> MarkText.held(results, each)),
            brief.get(1),
            new Column(PageTable.FEEDBACK, true, each -> link(each).isEmpty() ? "" : "feedback"),
            new Column("Id", true, ClassTable::id),
            new Column("Late", true, ClassTable::late),
            note),
        Stream.concat(
            brief.stream()
                .skip(2)
                .filter(column -> !List.of("Mark", "Held").contains(column.title)),
            Stream.of(
                new Column(
                    "Bot",
                    true,
                    each -> each.name().equals(results.fullName(each)) ? "" : each.name()))));
  }

  private PageTable.Subject subject(Entrant entrant, Stream<String> statuses) {
    String bot = results.submissionOf(entrant).name();
    return new PageTable.Subject(
        bot,
        Stream.of(results.fullName(entrant), bot, id(entrant)).distinct().toList(),
        Stream.concat(
                statuses, Stream.of(late(entrant), results.held(entrant).isEmpty() ? "" : "held"))
            .toList(),
        link(entrant));
  }

  private static String id(Entrant entrant) {
    return entrant.student() == null ? "" : entrant.student().id();
  }

  private static String late(Entrant entrant) {
    return entrant.student() != null && entrant.student().late() ? "late" : "";
  }

  /** A file's URI has its name's own bytes, in any locale. */
  private String link(Entrant entrant) {
    return results.criteria().marking() == null
        ? ""
        : feedback
            .pageOf(entrant, Path.of(""))
            .map(
                page ->
                    OwnFiles.FEEDBACK
                        + "/"
                        + StringUtils.substringAfterLast(page.toUri().toASCIIString(), "/"))
            .orElse("");
  }
}
