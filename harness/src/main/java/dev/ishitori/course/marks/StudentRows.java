package dev.ishitori.course.marks;

import static java.util.Objects.requireNonNull;

import dev.ishitori.course.sheet.Sheet;
import dev.ishitori.course.site.MatchKeys;
import dev.ishitori.course.site.SiteSheet;
import dev.ishitori.course.site.Table;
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
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds a sheet's header and its id and name columns by their content, so that the language of the
 * headers does not matter. It looks only at cells that hold something.
 */
final class StudentRows {
  private static final Pattern ID_TITLE =
      Pattern.compile("(student[ _]?|user[ _]?)?id|identifier|sid");
  private static final Pattern NAME_TITLE =
      Pattern.compile(
          "(full|student)?[ _]?name|student|vollständiger name|nom complet|nombre"
              + " completo|フルネーム|氏名");
  private static final Pattern HALF_NAME_TITLE =
      Pattern.compile("(first|last|given|family|sur)[ _]?name");
  private static final Pattern SUMMARY =
      Pattern.compile("((grand |class )?(total|average)|sum|mean|median|合計|平均):?");
  private static final Pattern NUMBERED = Pattern.compile("(\\D{2,})\\d+");

  private final Sheet sheet;
  private final Map<Entrant, Student> people;

  /** The rows in which each column holds something. */
  private final Map<Integer, List<Integer>> filled = new TreeMap<>();

  private final Map<Integer, String> prefixes = new HashMap<>();
  private final Map<String, List<Entrant>> byId = new HashMap<>();
  private final Map<String, Set<Entrant>> byName = new HashMap<>();
  private final NameColumns names;
  private final int idColumn;
  private final SiteSheet site;

  /** One column, or two side by side for the given and the family name. */
  private record NameColumns(int start, int count) {}

  /**
   * Takes everyone who has work, with the name and the id to look for.
   *
   * @param known the site whose sheet it is, or null
   */
  StudentRows(Sheet sheet, @Nullable SiteSheet known, Map<Entrant, Student> people) {
    this.sheet = sheet;
    this.people = people;
    people.forEach(this::index);
    for (int row = 0; row < sheet.height(); row++) {
      for (int column = 0; column < sheet.width(row); column++) {
        if (!sheet.get(row, column).isEmpty()) {
          filled.computeIfAbsent(column, unused -> new ArrayList<>()).add(row);
        }
      }
    }
    names = findNames();
    long named = nameHits(names);
    idColumn =
        best(
                filled.keySet().stream().filter(column -> holdsIds(column, named)).toList(),
                column -> 2 * idHits(column) + (hasTitle(column, ID_TITLE) ? 1 : 0))
            .orElse(-1);
    OptionalInt first = IntStream.range(0, sheet.height()).filter(this::hasWork).findFirst();
    if (first.isEmpty()) {
      throw new BadInput(
          ("no row has the id, the name or the group of any submission, such as '%s'; check that it"
               + " is the gradebook of this class and assignment, and that its ids have the title"
               + " ID%s")
              .formatted(people.keySet().iterator().next().name(), sheet.encodingAdvice()));
    }
    site = known != null ? known : SiteSheet.plain(new Table(sheet, headerAbove(first.getAsInt())));
  }

  private void index(Entrant entrant, Student student) {
    if (!student.id().isEmpty()) {
      byId.computeIfAbsent(MatchKeys.id(student.id()), key -> new ArrayList<>()).add(entrant);
    }
    MatchKeys.name(student.name())
        .forEach(key -> byName.computeIfAbsent(key, unused -> new LinkedHashSet<>()).add(entrant));
  }

  /** Another column, such as each student's partner, may be full of the same names. */
  private NameColumns findNames() {
    Map<NameColumns, Long> hits = new LinkedHashMap<>();
    Stream.of(1, 2)
        .flatMap(count -> filled.keySet().stream().map(start -> new NameColumns(start, count)))
        .forEach(each -> hits.put(each, nameHits(each)));
    long most = hits.values().stream().max(Long::compare).orElse(0L);
    hits.values().removeIf(count -> count == 0 || 2 * count < most);
    List<NameColumns> titled =
        hits.keySet().stream()
            .filter(each -> each.count == 1 && hasTitle(each.start, NAME_TITLE))
            .toList();
    List<NameColumns> candidates = titled.isEmpty() ? List.copyOf(hits.keySet()) : titled;
    NameColumns chosen =
        best(candidates, each -> hits.getOrDefault(each, 0L)).orElseGet(this::titledNames);
    if (candidates.stream().anyMatch(other -> differ(chosen, other))) {
      throw new BadInput(
          "several columns hold students' names; give the one that says whose row it is the title"
              + " Name");
    }
    return chosen;
  }

  private boolean differ(NameColumns one, NameColumns other) {
    return rowsOf(other.start)
        .anyMatch(
            row ->
                !named(row, one).isEmpty()
                    && !named(row, other).isEmpty()
                    && Collections.disjoint(named(row, one), named(row, other)));
  }

  /** Where no name is a submission's, only titles can tell. */
  private NameColumns titledNames() {
    Stream<NameColumns> whole = titled(NAME_TITLE).map(column -> new NameColumns(column, 1));
    Stream<NameColumns> halves =
        titled(HALF_NAME_TITLE)
            .filter(column -> hasTitle(column + 1, HALF_NAME_TITLE))
            .map(column -> new NameColumns(column, 2));
    return Stream.concat(whole, halves).findFirst().orElse(new NameColumns(-1, 1));
  }

  private Stream<Integer> titled(Pattern title) {
    return filled.keySet().stream().filter(column -> hasTitle(column, title));
  }

  /**
   * A column of marks or of row numbers can hold small ids by accident, so those count only with a
   * title, a prefix or the names' agreement.
   */
  private boolean holdsIds(int column, long named) {
    List<Integer> hits = rowsOf(column).filter(row -> byId.containsKey(id(row, column))).toList();
    if (hits.isEmpty() || hasTitle(column, ID_TITLE)) {
      return !hits.isEmpty();
    }
    long borneOut =
        hits.stream()
            .filter(
                row ->
                    !isSmallNumber(row, column)
                        || !Collections.disjoint(
                            withName(row), byId.getOrDefault(id(row, column), List.of())))
            .count();
    return 2 * borneOut >= hits.size() && 2L * hits.size() > Math.min(byId.size(), named);
  }

  private boolean isSmallNumber(int row, int column) {
    return prefix(column).isEmpty() && id(row, column).matches("\\d{1,3}");
  }

  private Stream<Integer> rowsOf(int column) {
    return filled.getOrDefault(column, List.of()).stream();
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
   * Returns the word that a column has in front of every number, as in "Participant 12", if any.
   */
  private String prefix(int column) {
    return prefixes.computeIfAbsent(column, this::findPrefix);
  }

  private String findPrefix(int column) {
    List<String> words =
        rowsOf(column)
            .map(row -> NUMBERED.matcher(MatchKeys.plain(sheet.get(row, column))))
            .filter(Matcher::matches)
            .map(cell -> cell.group(1))
            .toList();
    // One other is allowed for a title above the header.
    String last = words.isEmpty() ? "" : words.get(words.size() - 1);
    return words.stream().skip(words.size() > 2 ? 1 : 0).allMatch(last::equals) ? last : "";
  }

  private String id(int row, int column) {
    String id = MatchKeys.id(sheet.get(row, column));
    return !byId.containsKey(id) && id.startsWith(prefix(column))
        ? MatchKeys.id(id.substring(prefix(column).length()))
        : id;
  }

  private long idHits(int column) {
    return rowsOf(column).map(row -> id(row, column)).filter(byId::containsKey).distinct().count();
  }

  private long nameHits(NameColumns columns) {
    return rowsOf(columns.start).filter(row -> !named(row, columns).isEmpty()).count();
  }

  private boolean hasTitle(int column, Pattern title) {
    return rowsOf(column)
        .anyMatch(row -> title.matcher(MatchKeys.plain(sheet.get(row, column))).matches());
  }

  /** A title above the header fills fewer cells than the header does. */
  private int headerAbove(int firstStudent) {
    return best(
            IntStream.range(0, firstStudent).boxed().toList(),
            row -> new Table(sheet, row).titles().stream().mapToLong(StudentRows::asTitle).sum())
        .orElseThrow(() -> new BadInput("it has no header row; add one above the students"));
  }

  private static int asTitle(String cell) {
    if (ID_TITLE.matcher(cell).matches() || NAME_TITLE.matcher(cell).matches()) {
      return 3;
    }
    if (cell.codePoints().anyMatch(Character::isLetter)) {
      return 2;
    }
    return cell.isEmpty() ? 0 : 1;
  }

  private String text(int row, NameColumns columns) {
    return (sheet.get(row, columns.start)
            + (columns.count == 2 ? " " + sheet.get(row, columns.start + 1) : ""))
        .strip();
  }

  SiteSheet site() {
    return site;
  }

  /** Returns the rows that are about someone. */
  List<Integer> rows() {
    return site.table().rows().filter(this::isStudent).boxed().toList();
  }

  private boolean isStudent(int row) {
    String who = MatchKeys.plain(id(row) + name(row));
    return who.codePoints().anyMatch(Character::isLetterOrDigit)
        && !site.isRemark(row)
        && (hasWork(row) || !SUMMARY.matcher(who).matches());
  }

  private boolean hasWork(int row) {
    return !withId(row).isEmpty() || !withName(row).isEmpty();
  }

  /** Returns whether a column says who a row is about. */
  boolean identifies(int column) {
    return column == idColumn || (column >= names.start && column < names.start + names.count);
  }

  boolean isEmpty(int column) {
    return !filled.containsKey(column);
  }

  String id(int row) {
    return id(row, idColumn);
  }

  /** Returns a row's id as it is written. */
  String idCell(int row) {
    return sheet.get(row, idColumn);
  }

  String name(int row) {
    return text(row, names);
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

  /**
   * Returns whether a row that has an entrant's id has somebody else's name. Names in different
   * scripts say nothing, and then only an id that could be a row number is doubted.
   */
  boolean contradicts(int row, Entrant entrant) {
    Student student = requireNonNull(people.get(entrant));
    if (!withName(row).isEmpty()) {
      return !withName(row).contains(entrant);
    }
    // Some downloads have the id in place of the name.
    if (name(row).isEmpty() || student.name().isEmpty() || student.name().endsWith(student.id())) {
      return false;
    }
    return MatchKeys.shareAScript(name(row), student.name())
        ? !MatchKeys.agree(name(row), student.name())
        : !site.isClosed() && isSmallNumber(row, idColumn);
  }
}
