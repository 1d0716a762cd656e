package dev.ishitori.course.marks;

import static java.util.Objects.requireNonNull;

import dev.ishitori.course.sheet.Sheet;
import dev.ishitori.failure.BadInput;
import dev.ishitori.plan.Entrant;
import dev.ishitori.submission.Student;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds a sheet's header and its id and name columns by their content, so that the language of the
 * headers does not matter.
 */
final class StudentRows {
  private static final Pattern ID_TITLE =
      Pattern.compile("(student[ _]?|user[ _]?)?id|identifier|sid");
  private static final Pattern NAME_TITLE = Pattern.compile("(full|student)?[ _]?name|student");
  private static final Pattern HALF_NAME_TITLE = Pattern.compile("(first|last)[ _]?name");

  private static final Pattern SUMMARY =
      Pattern.compile("((grand |class )?(total|average)|sum|mean|median|合計|平均):?");

  private static final Pattern NUMBERED = Pattern.compile("(\\D{2,})\\d+");

  private final Sheet sheet;
  private final Map<Integer, String> prefixes = new HashMap<>();
  private final Map<String, List<Entrant>> byId = new HashMap<>();
  private final Map<String, Set<Entrant>> byName = new HashMap<>();
  private final int idColumn;
  private final NameColumns names;
  private final int header;
  private final @Nullable ManabaList manaba;

  /** One column, or two side by side for the given and the family name. */
  private record NameColumns(int start, int count) {}

  StudentRows(Sheet sheet, List<Entrant> students) {
    this.sheet = sheet;
    this.manaba = ManabaList.of(sheet).orElse(null);
    for (Entrant entrant : students) {
      Student student = requireNonNull(entrant.student());
      if (!student.id().isEmpty()) {
        byId.computeIfAbsent(MatchKeys.id(student.id()), key -> new ArrayList<>()).add(entrant);
      }
      MatchKeys.name(student.name())
          .forEach(
              key -> byName.computeIfAbsent(key, unused -> new LinkedHashSet<>()).add(entrant));
    }
    List<Integer> columns = IntStream.range(0, sheet.width()).boxed().toList();
    names = findNames(columns);
    idColumn =
        best(
                columns.stream().filter(this::holdsIds).toList(),
                column -> 2 * idHits(column) + (hasTitle(column, ID_TITLE) ? 1 : 0))
            .orElse(-1);
    int firstStudent =
        rows()
            .filter(row -> !withId(row).isEmpty() || !withName(row).isEmpty())
            .findFirst()
            .orElseThrow(
                () ->
                    new BadInput(
                        "no row has the id or the name of any submission, such as '"
                            + students.get(0).name()
                            + "'; check that it is the gradebook of this class, and that its ids"
                            + " have the title ID"));
    header =
        manaba != null
            ? manaba.header()
            : best(IntStream.range(0, firstStudent).boxed().toList(), this::headerLikeness)
                .orElseThrow(
                    () -> new BadInput("it has no header row; add one above the students"));
  }

  /** Another column, such as each student's partner, may be full of the same names. */
  private NameColumns findNames(List<Integer> columns) {
    Map<NameColumns, Long> hits = new LinkedHashMap<>();
    Stream.of(1, 2)
        .flatMap(count -> columns.stream().map(start -> new NameColumns(start, count)))
        .forEach(each -> hits.put(each, nameHits(each)));
    long most = hits.values().stream().max(Long::compare).orElse(0L);
    List<NameColumns> likely =
        hits.keySet().stream()
            .filter(each -> most > 0 && 2 * hits.getOrDefault(each, 0L) >= most)
            .toList();
    List<NameColumns> titled =
        likely.stream()
            .filter(each -> each.count == 1 && hasTitle(each.start, NAME_TITLE))
            .toList();
    List<NameColumns> candidates = titled.isEmpty() ? likely : titled;
    NameColumns chosen =
        best(candidates, each -> hits.getOrDefault(each, 0L)).orElseGet(() -> titledNames(columns));
    if (candidates.stream()
        .anyMatch(
            other ->
                rows()
                    .anyMatch(
                        row ->
                            !named(row, chosen).isEmpty()
                                && !named(row, other).isEmpty()
                                && Collections.disjoint(named(row, chosen), named(row, other))))) {
      throw new BadInput(
          "several columns hold students' names; give the one that says whose row it is the title"
              + " Name");
    }
    return chosen;
  }

  /** Where submissions are not named after students, as groups' are not, only titles can tell. */
  private NameColumns titledNames(List<Integer> columns) {
    return Stream.concat(
            columns.stream()
                .filter(column -> hasTitle(column, NAME_TITLE))
                .map(column -> new NameColumns(column, 1)),
            columns.stream()
                .filter(
                    column ->
                        hasTitle(column, HALF_NAME_TITLE) && hasTitle(column + 1, HALF_NAME_TITLE))
                .map(column -> new NameColumns(column, 2)))
        .findFirst()
        .orElse(new NameColumns(-1, 1));
  }

  /**
   * A column of marks or of row numbers can hold small ids by accident, so those count only with a
   * title, a prefix or the names' agreement.
   */
  private boolean holdsIds(int column) {
    List<Integer> hits = rows().filter(row -> byId.containsKey(id(row, column))).boxed().toList();
    if (hits.isEmpty() || hasTitle(column, ID_TITLE)) {
      return !hits.isEmpty();
    }
    long borneOut =
        hits.stream()
            .filter(
                row ->
                    !prefix(column).isEmpty()
                        || !id(row, column).matches("\\d{1,3}")
                        || !Collections.disjoint(
                            withName(row), byId.getOrDefault(id(row, column), List.of())))
            .count();
    return 2 * borneOut >= hits.size() && 2L * hits.size() > Math.min(byId.size(), nameHits(names));
  }

  private IntStream rows() {
    return IntStream.range(0, sheet.height());
  }

  /** Returns the first of those with the highest score, unless that is 0. */
  private static <T> Optional<T> best(List<T> candidates, ToLongFunction<T> score) {
    return candidates.stream()
        .map(each -> Map.entry(each, score.applyAsLong(each)))
        .filter(each -> each.getValue() > 0)
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey);
  }

  /**
   * Returns the word that a column has in front of every number, as Moodle's has in front of
   * participants'; or nothing.
   */
  private String prefix(int column) {
    return prefixes.computeIfAbsent(
        column,
        key -> {
          List<String> words =
              rows()
                  .mapToObj(row -> NUMBERED.matcher(MatchKeys.plain(sheet.get(row, column))))
                  .filter(Matcher::matches)
                  .map(cell -> cell.group(1))
                  .toList();
          // One other is allowed for a title above the header.
          String last = words.isEmpty() ? "" : words.get(words.size() - 1);
          return words.stream().skip(words.size() > 2 ? 1 : 0).allMatch(last::equals) ? last : "";
        });
  }

  private String id(int row, int column) {
    String id = MatchKeys.id(sheet.get(row, column));
    return !byId.containsKey(id) && id.startsWith(prefix(column))
        ? MatchKeys.id(id.substring(prefix(column).length()))
        : id;
  }

  private long idHits(int column) {
    return rows().mapToObj(row -> id(row, column)).filter(byId::containsKey).distinct().count();
  }

  private long nameHits(NameColumns columns) {
    return rows()
        .filter(row -> MatchKeys.name(text(row, columns)).stream().anyMatch(byName::containsKey))
        .count();
  }

  private boolean hasTitle(int column, Pattern title) {
    return rows().anyMatch(row -> title.matcher(MatchKeys.plain(sheet.get(row, column))).matches());
  }

  /** A title above the header fills fewer cells than the header does. */
  private long headerLikeness(int row) {
    return IntStream.range(0, sheet.width(row))
        .mapToObj(column -> MatchKeys.plain(sheet.get(row, column)))
        .mapToLong(
            cell ->
                cell.isEmpty()
                    ? 0
                    : ID_TITLE.matcher(cell).matches() || NAME_TITLE.matcher(cell).matches()
                        ? 3
                        : cell.matches(".*\\p{L}.*") ? 2 : 1)
        .sum();
  }

  private String text(int row, NameColumns columns) {
    return (sheet.get(row, columns.start)
            + (columns.count == 2 ? " " + sheet.get(row, columns.start + 1) : ""))
        .strip();
  }

  int header() {
    return header;
  }

  boolean isManaba() {
    return manaba != null;
  }

  /** Returns whether a row below the header is about someone. */
  boolean isStudent(int row) {
    String who = MatchKeys.plain(id(row) + name(row));
    boolean summary =
        SUMMARY.matcher(who).matches() && withId(row).isEmpty() && withName(row).isEmpty();
    return !who.isEmpty() && !summary && (manaba == null || !manaba.isRemark(row));
  }

  /** Returns whether a column says who a row is about. */
  boolean identifies(int column) {
    return column == idColumn
        || (manaba != null && column == manaba.nameColumn())
        || (column >= names.start && column < names.start + names.count);
  }

  int idColumn() {
    return idColumn;
  }

  String id(int row) {
    return id(row, idColumn);
  }

  /** manaba's downloads have logins in place of names, so its names are shown but never matched. */
  String name(int row) {
    return manaba != null ? sheet.get(row, manaba.nameColumn()) : text(row, names);
  }

  List<Entrant> withId(int row) {
    return byId.getOrDefault(id(row), List.of());
  }

  List<Entrant> withName(int row) {
    return named(row, names);
  }

  private List<Entrant> named(int row, NameColumns columns) {
    return MatchKeys.name(text(row, columns)).stream()
        .sorted()
        .flatMap(key -> byName.getOrDefault(key, Set.of()).stream())
        .distinct()
        .toList();
  }
}
