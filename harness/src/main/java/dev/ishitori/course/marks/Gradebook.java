package dev.ishitori.course.marks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.ishitori.common.text.Amounts;
import dev.ishitori.course.sheet.Edits;
import dev.ishitori.course.site.SiteSheet;
import dev.ishitori.failure.BadInput;
import dev.ishitori.plan.Entrant;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * An instructor's file, with each submission matched to its row. It never guesses: in doubt, a cell
 * stays as it is.
 */
public final class Gradebook {
  public static final int MAX_MEGABYTES = 8;
  private static final int MAX_APART = 3;

  private final List<Entrant> submissions;
  private final SheetChoice choice;
  private final SiteSheet site;
  private final MarkColumn column;
  private final Optional<CommentColumn> comments;
  private final RowOwners owners;

  /** Reads a gradebook, or says why it cannot be filled in. */
  public Gradebook(
      byte[] file,
      @Nullable Charset encoding,
      @Nullable String wantedColumn,
      List<Entrant> entrants) {
    submissions = entrants.stream().filter(each -> each.student() != null).toList();
    try {
      choice = SheetChoice.of(file, encoding, wantedColumn, submissions);
      column = new MarkColumn(choice.students(), choice.column());
    } catch (BadInput e) {
      throw unusable(e);
    }
    site = choice.students().site();
    comments = CommentColumn.of(site, column.index());
    owners = new RowOwners(choice.students(), choice.teamByMember(), entrants);
  }

  private static BadInput unusable(BadInput cause) {
    return new BadInput("cannot use the gradebook: " + cause.getMessage());
  }

  /** Refuses a gradebook whose course site would drop the marks. A stored run is not held to it. */
  public void requireImportable() {
    try {
      column.requireUsable(choice.students().rows());
      // Writing a workbook reads its other sheets, and a damaged one must show before the audit.
      var unused = site.table().sheet().with(new Edits());
    } catch (BadInput e) {
      throw unusable(e);
    }
  }

  /**
   * Refuses marks that would not be out of the column's maximum.
   *
   * @param points what the instructor says they are out of, or null to go by the file
   */
  public void requireOutOf(@Nullable BigDecimal points) {
    if (points == null && maximum().isEmpty()) {
      throw new BadInput(
          "the gradebook does not say what its column '%s' is out of; add --points, as in --points 20"
              .formatted(column.title()));
    }
    if (points != null && maximum().orElse(points).compareTo(points) != 0) {
      throw new BadInput(
          "--points is %s, but the gradebook's column '%s' is out of %s; leave out --points, or name another --column"
              .formatted(
                  points.toPlainString(), column.title(), maximum().orElseThrow().toPlainString()));
    }
  }

  /** Returns what the column is out of, if the file says. */
  public Optional<BigDecimal> maximum() {
    return column.maximum();
  }

  /** Returns the name of the encoding in which the file was read. */
  public String encoding() {
    return site.table().sheet().legacyCharset().orElse(UTF_8).name();
  }

  RowOwners owners() {
    return owners;
  }

  /** Returns whether an entrant's cell says that they need no mark. */
  boolean isExcused(Entrant entrant) {
    return owners.row(entrant).filter(column::isExcused).isPresent();
  }

  /**
   * Returns what the instructor should know before importing the given marks, of the entrants that
   * are {@code listed} by name.
   */
  List<String> warnings(
      Map<String, BigDecimal> marks, BigDecimal points, Predicate<String> listed) {
    List<String> all = new ArrayList<>();
    // Only an audit that was stored by an earlier version can differ.
    if (maximum().orElse(points).compareTo(points) != 0) {
      all.add(
          "The gradebook's column is out of %s, but the marks are out of %s; set --points."
              .formatted(maximum().orElseThrow().toPlainString(), points.toPlainString()));
    }
    all.addAll(cellsLeft(marks, listed));
    List<String> unmatched = unmatched(listed);
    all.addAll(unmatched);
    String advice = site.table().sheet().encodingAdvice();
    if (!unmatched.isEmpty() && !advice.isEmpty()) {
      all.add("Some names do not match the gradebook's" + advice + ".");
    }
    all.addAll(site.notes());
    if (!choice.name().isEmpty()) {
      all.add(
          "The marks are on the sheet '%s'; for another, give --column 'SHEET!TITLE'."
              .formatted(choice.name()));
    }
    List<String> replaced = replaced(marks);
    if (column.isNew()) {
      all.add(
          "The marks are in a new column, '%s'; to fill in one of your own, name it with --column."
              .formatted(column.title()));
    } else if (!replaced.isEmpty()) {
      all.add(
          "The marks replace %s in the column '%s': %s. Check that before you import it."
              .formatted(
                  Amounts.of(replaced.size(), "value"),
                  column.title(),
                  String.join("; ", replaced)));
    }
    return all;
  }

  /** Many rows with one reason share a sentence, so that they do not bury the other warnings. */
  private List<String> cellsLeft(Map<String, BigDecimal> marks, Predicate<String> listed) {
    Map<String, List<String>> byReason = new LinkedHashMap<>();
    for (int row : owners.rows()) {
      if (listed.test(owners.ownerOf(row))) {
        whyLeft(row, marks)
            .ifPresent(
                why ->
                    byReason.computeIfAbsent(why, key -> new ArrayList<>()).add(owners.rowOf(row)));
      }
    }
    List<String> all = new ArrayList<>();
    byReason.forEach(
        (why, rows) -> {
          if (rows.size() > MAX_APART) {
            all.add(
                "%s cells are left as they were, since each of these %s: %s."
                    .formatted(rows.size(), why, String.join("; ", rows)));
          } else {
            rows.forEach(row -> all.add(row + " " + why + "; the cell is left as it was."));
          }
        });
    return all;
  }

  private Optional<String> whyLeft(int row, Map<String, BigDecimal> marks) {
    return owners.isMissing(row) && !marks.containsKey(owners.ownerOf(row))
        ? Optional.of("has no submission")
        : column.obstacle(row);
  }

  /** Says which work has no row that is surely its own. */
  private List<String> unmatched(Predicate<String> listed) {
    List<String> all = new ArrayList<>();
    Set<Entrant> named = new HashSet<>();
    for (Map.Entry<Integer, List<Entrant>> doubt : owners.doubted().entrySet()) {
      List<Entrant> claimed = doubt.getValue();
      named.addAll(claimed);
      if (claimed.stream().map(Entrant::name).anyMatch(listed)) {
        String why =
            claimed.size() == 1 && choice.students().contradicts(doubt.getKey(), claimed.get(0))
                ? " has the id of " + claimed.get(0).name() + ", but another name"
                : " is ambiguous: it cannot be matched to exactly one submission";
        all.add(
            owners.rowOf(doubt.getKey())
                + why
                + ", so the cell is left as it was. The marks are in marks.csv.");
      }
    }
    submissions.stream()
        .filter(each -> listed.test(each.name()) && !named.contains(each))
        .filter(each -> !owners.hasRow(each) && owners.membersOf(each).isEmpty())
        .map(each -> each.name() + " has no row in the gradebook; the mark is in marks.csv.")
        .forEach(all::add);
    return all;
  }

  /** Names each earlier mark that gives way to another. */
  private List<String> replaced(Map<String, BigDecimal> marks) {
    List<String> all = new ArrayList<>();
    for (int row : rowsThatGet(marks)) {
      BigDecimal mark = requireNonNull(marks.get(owners.ownerOf(row)));
      Optional<BigDecimal> old = site.table().sheet().number(row, column.index());
      if (!column.isUnmarked(row) && old.filter(same -> same.compareTo(mark) == 0).isEmpty()) {
        boolean kept = comments.filter(found -> found.isAPersons(row)).isPresent();
        String had = owners.nameIn(row) + " had " + site.table().shown(row, column.index());
        all.add(
            had
                + " and gets "
                + mark.toPlainString()
                + (kept ? ", but keeps the old comment" : ""));
      }
    }
    return all;
  }

  private List<Integer> rowsThatGet(Map<String, BigDecimal> marks) {
    return owners.rows().stream()
        .filter(row -> marks.containsKey(owners.ownerOf(row)) && column.obstacle(row).isEmpty())
        .toList();
  }

  /**
   * Returns the file with the given marks filled in. They go by entrant name, and for a team by its
   * members' names.
   *
   * @param comment gives the comment on an entrant's mark, which may be empty
   */
  byte[] filled(Map<String, BigDecimal> marks, Function<String, String> comment) {
    Edits edits = new Edits();
    int target = column.prepare(edits);

    for (int row : rowsThatGet(marks)) {
      String owner = owners.ownerOf(row);
      edits.put(row, target, requireNonNull(marks.get(owner)));
      comments.ifPresent(found -> found.write(row, comment.apply(owner), edits));
    }
    return site.table().sheet().with(edits);
  }
}
