package dev.ishitori.report;

import static java.util.stream.Collectors.joining;

import dev.ishitori.bot.OwnSources;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.Plan;
import dev.ishitori.plan.Settings;
import dev.ishitori.tournament.Results;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What there is to say about one job, whatever the format. Each kind of job has a subclass. */
abstract class Report {
  private static final int MAX_LISTED = 20;

  final Plan plan;
  final Entrants entrants;
  final Timings timings;
  private @Nullable List<BotReport> bots;
  private final Map<String, Integer> numbers = new HashMap<>();

  /**
   * Whom a row of the page's table is about.
   *
   * @param bot the name of the {@link BotReport}; for a member, the team's
   * @param names the names and the id that a search finds, by any part
   * @param statuses the words that a search finds by their start, so that "perfect" is not
   *     "imperfect"
   */
  record Subject(String bot, List<String> names, List<String> statuses) {}

  /**
   * How strong the bots that were judged are, from 0 to 1.
   *
   * @param measure what the numbers are, as an axis says it
   */
  record Strengths(String measure, Map<String, Double> byName) {}

  Report(Plan plan, Entrants entrants, Timings timings) {
    this.timings = timings;
    this.plan = plan;
    this.entrants = entrants;
  }

  abstract String title();

  /** Returns the sentence that says what was played. */
  abstract String lead();

  /** Returns what a reader must know before trusting the table. */
  abstract List<String> notes();

  /** Returns the main table, narrow enough for a terminal. */
  abstract Table<?> headline();

  /** Returns the main table for the page, which has room for more. */
  abstract Table<Entrant> pageTable();

  /** Returns the tables that go both into a CSV file each and into {@code results.json}. */
  abstract List<Table<?>> tables();

  abstract List<BotReport> describeBots();

  /** The formats are written side by side, and share what was worked out. */
  final synchronized List<BotReport> bots() {
    if (bots == null) {
      bots = describeBots();
    }
    return bots;
  }

  /** Returns the tables that are written to a CSV file alone. */
  List<Table<?>> longTables() {
    return List.of();
  }

  Subject subject(Entrant entrant) {
    return entrants.subject(entrant);
  }

  /** Returns the command that repeats the job. */
  String command() {
    return plan.command();
  }

  /** Returns the sentence that a failed check leads with; else nothing. */
  String failure() {
    return "";
  }

  /** Returns the marks to look at. */
  List<String> lookAt() {
    return List.of();
  }

  /** Likewise for the page, where students go by the gradebook's names. */
  List<String> pageLookAt() {
    return lookAt();
  }

  /** Returns what a student wrote, if the page may show it. */
  OwnSources sources(String bot) {
    return OwnSources.NONE;
  }

  /** Returns the place of a bot in {@link #bots}, or -1. */
  final synchronized int number(String bot) {
    if (numbers.isEmpty()) {
      IntStream.range(0, bots().size()).forEach(i -> numbers.putIfAbsent(bots().get(i).name(), i));
    }
    return numbers.getOrDefault(bot, -1);
  }

  /** Returns the class, grouped by what it got wrong. */
  List<ClassOverview.Group> mistakes() {
    return List.of();
  }

  /** Returns the groups of students whose work is alike. */
  List<ClassOverview.Group> alike() {
    return List.of();
  }

  /** Returns what the page's plots show. */
  Strengths strengths() {
    return new Strengths("", Map.of());
  }

  /** Returns the head-to-head results, which only a round-robin has. */
  Optional<Results> meetings() {
    return Optional.empty();
  }

  static String describeGrid(Settings settings) {
    return "n %s, m %s, %s, seed %s"
        .formatted(settings.n(), settings.m(), settings.rules().describe(), settings.seed());
  }

  static String listed(List<String> names) {
    return names.stream().limit(MAX_LISTED).collect(joining(", "))
        + (names.size() > MAX_LISTED ? " and " + (names.size() - MAX_LISTED) + " more" : "");
  }
}
