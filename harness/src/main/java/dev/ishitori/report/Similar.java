package dev.ishitori.report;

import dev.ishitori.audit.Findings;
import dev.ishitori.audit.MistakeKind;
import dev.ishitori.common.text.Amounts;
import dev.ishitori.common.text.Sha256;
import dev.ishitori.course.marks.AuditResults;
import dev.ishitori.game.Grid;
import dev.ishitori.game.match.Player;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.Plan;
import dev.ishitori.plan.Variant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** The groups of students whose work is alike in an unusual way. It is for the instructor alone. */
final class Similar {
  static final String FILE = "similar.csv";

  /** One slip at an edge of the grid can give fewer wrong answers. */
  private static final int MIN_WRONG_ANSWERS = 3;

  /** A mistake is rare if at most so many make it, or at most one in {@link #RARE_ONE_IN}. */
  private static final int RARE_STUDENTS = 5;

  private static final int RARE_ONE_IN = 20;

  private static final Set<MistakeKind> STARTERS = Set.of(MistakeKind.TIMID, MistakeKind.CONSTANT);

  /** The wrong answers of a bot, as their number and a hash of where and what they were. */
  private record WrongAnswers(int count, String hash) {}

  private final AuditResults results;

  /** The evidence on each group of names. */
  private final Map<List<String>, String> evidence = new LinkedHashMap<>();

  Similar(AuditResults results) {
    this.results = results;
    Set<String> teams = new HashSet<>();
    List<Entrant> students =
        results.entrants().stream()
            .filter(each -> each.student() != null && each.status() != Entrant.Status.MISSING)
            .filter(each -> teams.add(Variant.botOf(results.teamOf(each))))
            .toList();
    if (students.size() > 1) {
      addSameSources(students);
      addSameMistakes(students);
    }
  }

  private void addSameSources(List<Entrant> students) {
    SameSources sources = new SameSources();
    students.stream()
        // An untouched starter gives one answer, however long the course made it.
        .filter(each -> results.mistakeKind(each).filter(STARTERS::contains).isEmpty())
        .forEach(
            each -> sources.add(each.name(), each.foundCall().language(), results.sources(each)));
    sources.groups().forEach(names -> add(names, "the same source, but for comments and spacing"));
  }

  private void addSameMistakes(List<Entrant> students) {
    Map<WrongAnswers, List<String>> makers = new LinkedHashMap<>();
    for (Entrant student : students) {
      results
          .mistakeKind(student)
          .filter(kind -> !kind.isSlip())
          .flatMap(kind -> results.findings(student))
          .flatMap(bot -> wrongAnswers(bot, results.settings(student).grid()))
          .ifPresent(
              wrong -> makers.computeIfAbsent(wrong, key -> new ArrayList<>()).add(student.name()));
    }
    int rare = Math.max(RARE_STUDENTS, students.size() / RARE_ONE_IN);
    makers.forEach(
        (wrong, names) -> {
          if (names.size() > 1 && names.size() <= rare) {
            String answers = Amounts.of(wrong.count, "wrong answer");
            add(names, "the same " + answers + ", which no named slip explains");
          }
        });
  }

  private void add(List<String> names, String what) {
    evidence.merge(names, what, (earlier, later) -> earlier + ", and " + later);
  }

  private Optional<WrongAnswers> wrongAnswers(Findings bot, Grid grid) {
    // All bots get the same random numbers, so those that draw them err alike.
    if (bot.varies() || bot.usage().chance()) {
      return Optional.empty();
    }
    long[] takes = bot.openings().takes(results.plan().settings().rules(), grid);
    int[] wrong =
        IntStream.range(0, grid.cells())
            .filter(cell -> takes[cell] != Player.NO_ANSWER && !bot.grade(cell).isCorrect())
            .toArray();
    Sha256 hash = new Sha256();
    IntStream.of(wrong).forEach(cell -> hash.add(grid.position(cell) + " " + takes[cell]));
    return Optional.of(new WrongAnswers(wrong.length, hash.hex()))
        .filter(answers -> answers.count >= MIN_WRONG_ANSWERS);
  }

  List<ClassOverview.Group> groups() {
    return evidence.entrySet().stream()
        .map(
            each ->
                new ClassOverview.Group(
                    each.getKey().size() + " have " + each.getValue(), each.getKey()))
        .toList();
  }

  /** Returns the one line for a terminal, if there is a group. */
  List<String> notes() {
    return evidence.isEmpty()
        ? List.of()
        : List.of(
            "%s lists %s whose work is alike. That is a reason to look, and no finding."
                .formatted(FILE, Amounts.of(evidence.size(), "group")));
  }

  /** Returns whether a plan has a class, and so gets the file. */
  static boolean appliesTo(Plan plan) {
    return plan.entrants().stream().anyMatch(each -> each.student() != null);
  }

  Table<?> table() {
    record Row(int group, String bot, String evidence) {}
    List<Row> rows = new ArrayList<>();
    int group = 0;
    for (Map.Entry<List<String>, String> each : evidence.entrySet()) {
      group++;
      for (String name : each.getKey()) {
        rows.add(new Row(group, name, each.getValue()));
      }
    }
    return new Table<>("similar", rows)
        .add("group", Row::group)
        .add("bot", Row::bot)
        .add("evidence", Row::evidence);
  }
}
