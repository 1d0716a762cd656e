package dev.ishitori.report;

import dev.ishitori.CompareResult.Kind;
import dev.ishitori.CompareResult.Step;
import dev.ishitori.common.text.Amounts;
import dev.ishitori.common.text.SafeText;
import dev.ishitori.failure.BadInput;
import dev.ishitori.plan.Entrant;
import dev.ishitori.report.Table.Style;
import dev.ishitori.store.RunFolder;
import dev.ishitori.tournament.Results.Ranked;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Each bot's course over any number of finished runs. */
public final class Season {
  /** A bot under the name that is shown, with its steps by the number of their run. */
  record Course(String bot, TreeMap<Integer, Step> steps) {}

  /** A student who comes back under a new pseudonym starts a new course, and stays unlinked. */
  private record Who(String name, String shownAs) {}

  final List<Week> weeks = new ArrayList<>();
  private final Map<Who, Course> courses = new LinkedHashMap<>();
  private final Set<String> shown = new HashSet<>();
  private final Map<List<Integer>, Changes> comparisons = new LinkedHashMap<>();

  public Season(List<RunFolder> folders) {
    List<String> names = folders.stream().map(Season::nameOf).toList();
    boolean distinct = Set.copyOf(names).size() == names.size();
    for (RunFolder folder : folders) {
      Changes.requireComparable(folders.get(0), folder);
      add(Week.of(distinct ? nameOf(folder) : folder.path().toString(), folder));
    }
  }

  private static String nameOf(RunFolder folder) {
    return String.valueOf(folder.path().toAbsolutePath().normalize().getFileName());
  }

  private void add(Week week) {
    int number = weeks.size();
    if (number > 0) {
      requireSamePseudonyms(weeks.get(number - 1), week);
    }
    weeks.add(week);
    for (Week.Place place : week.places().values()) {
      Entrant bot = place.entrant();
      Course course =
          courses.computeIfAbsent(new Who(bot.name(), bot.shownAs()), who -> begin(who, week));
      Kind change = number == 0 ? Kind.SAME : Kind.CAME;
      if (!course.steps.isEmpty()) {
        change = between(course.steps.lastKey(), number).changeOf(bot.shownAs());
      }
      Ranked line = place.line();
      course.steps.put(
          number,
          line == null
              ? new Step(course.bot, week.label(), null, null, change)
              : new Step(course.bot, week.label(), line.rank(), RunTables.winRate(line), change));
    }
  }

  /** The pseudonym of one who has left may since have gone to a newcomer. */
  private Course begin(Who who, Week week) {
    return new Course(
        shown.add(who.shownAs) ? who.shownAs : who.shownAs + " (from " + week.label() + ")",
        new TreeMap<>());
  }

  private static void requireSamePseudonyms(Week before, Week after) {
    for (Week.Place then : before.places().values()) {
      Week.Place now = after.places().get(then.entrant().name());
      if (now != null && !now.entrant().shownAs().equals(then.entrant().shownAs())) {
        throw new BadInput(
            ("%1$s and %2$s give the same people different pseudonyms, and comparing them would"
                    + " tie the two together; play %2$s with --from %1$s, or give the runs between"
                    + " them too")
                .formatted(before.label(), after.label()));
      }
    }
  }

  private Changes between(int before, int after) {
    return comparisons.computeIfAbsent(
        List.of(before, after), unused -> RunChanges.between(weeks.get(before), weeks.get(after)));
  }

  /** Returns what changed from the first run to the last. */
  public Changes overall() {
    return between(0, weeks.size() - 1);
  }

  /** Returns them by the latest standings. Those who have left come last. */
  List<Course> courses() {
    Comparator<Course> byRank =
        Comparator.comparing(
            course -> course.steps.lastEntry().getValue().rank(),
            Comparator.nullsLast(Comparator.naturalOrder()));
    return courses.values().stream()
        .sorted(
            Comparator.comparing((Course course) -> -course.steps.lastKey()).thenComparing(byRank))
        .toList();
  }

  public List<Step> steps() {
    return courses().stream().flatMap(course -> course.steps.values().stream()).toList();
  }

  /** Returns what could not be told, from each run to the next. */
  public List<String> notes() {
    return IntStream.range(1, weeks.size())
        .boxed()
        .flatMap(
            week ->
                between(week - 1, week).notes().stream()
                    .map(note -> weeks.get(week).label() + ": " + note))
        .toList();
  }

  String lead() {
    return weeks.size() == 1
        ? Amounts.of(courses.size(), "bot") + " in " + weeks.get(0).label() + "."
        : "From %s to %s: %s"
            .formatted(weeks.get(0).label(), weeks.get(weeks.size() - 1).label(), overall().lead());
  }

  Table<Course> table() {
    Table<Course> table = new Table<>("season", courses()).add("Bot", Style.NAME, Course::bot);
    IntStream.range(0, weeks.size())
        .forEach(week -> table.add(weeks.get(week).label(), Style.TEXT, row -> cell(row, week)));
    return table;
  }

  private static String cell(Course course, int week) {
    Step step = course.steps.get(week);
    if (step != null) {
      return brief(step);
    }
    return course.steps.containsKey(week - 1) ? "left" : "-";
  }

  /** Returns a step as a cell of a table. */
  static String brief(Step step) {
    BigDecimal rate = step.winRate();
    String figures =
        rate == null
            ? "did not play"
            : step.rank() + " (" + Amounts.percent(rate.doubleValue()) + ")";
    return step.kind() == Kind.SAME ? figures : figures + " " + Table.label(step.kind());
  }

  public List<String> text() {
    return Stream.concat(Stream.of(lead(), ""), TextReport.aligned(table()).stream()).toList();
  }

  public List<String> markdown() {
    return Stream.concat(Stream.of(Markdown.escaped(lead()), ""), Markdown.table(table())).toList();
  }

  /** Returns the page and the table, by their files' names. */
  public Map<String, String> files() {
    Table<Step> table =
        new Table<>("season", steps())
            .add("bot", step -> SafeText.line(step.bot()))
            .add("run", step -> SafeText.line(step.run()))
            .add("rank", Step::rank)
            .add("win_rate", Step::winRate);
    return Map.of("season.csv", CsvFile.text(table), "report.html", SeasonPage.html(this));
  }
}
