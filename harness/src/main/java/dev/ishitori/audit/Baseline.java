package dev.ishitori.audit;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.ishitori.bot.Console;
import dev.ishitori.bot.FindOptions;
import dev.ishitori.bot.FoundDialogue;
import dev.ishitori.common.text.SafeText;
import dev.ishitori.failure.BadInput;
import dev.ishitori.game.Grid;
import dev.ishitori.game.Range;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.Rulesets;
import dev.ishitori.game.match.FaultCount;
import dev.ishitori.game.match.FaultKind;
import dev.ishitori.game.match.Limits;
import dev.ishitori.plan.BotList;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.GateOptions;
import dev.ishitori.plan.Job;
import dev.ishitori.plan.Plan;
import dev.ishitori.plan.Settings;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** How some bots did, for {@code check} to hold them to. */
public record Baseline(
    String format, int formatVersion, StoredSettings settings, List<BotRecord> bots) {
  static final String FORMAT = "ishitori-baseline";
  static final int VERSION = 1;

  /** The limit on positions times samples. */
  public static final long MAX_ANSWERS = 1_000_000_000;

  /** The settings of the audit. */
  public record StoredSettings(
      String rules,
      String n,
      String m,
      int samples,
      long seed,
      String method,
      Limits limits,
      @Nullable String botClass,
      @Nullable Long botMillis,
      @Nullable GateOptions gate,
      @Nullable List<String> calls,
      @Nullable List<String> adapters,
      @Nullable List<String> with,
      FindOptions.@Nullable Infer infer,
      @Nullable List<String> runners,
      @Nullable Console console,
      @Nullable String takes,
      @Nullable List<String> trusted,
      @Nullable List<String> params,
      @Nullable String zipEncoding,
      @Nullable String encoding) {
    static StoredSettings of(Settings settings, BotList botList) {
      Job.Audit audit = settings.audit();
      FindOptions lookup = settings.findOptions();
      return new StoredSettings(
          Rulesets.label(settings.rules().ending()),
          settings.n(),
          settings.m(),
          audit.samples(),
          settings.seed(),
          settings.findOptions().method(),
          settings.limits(),
          settings.findOptions().botClass(),
          audit.botMillis(),
          audit.gate(),
          lookup.calls(),
          lookup.adapters(),
          lookup.with(),
          lookup.infer(),
          lookup.runners(),
          lookup.console(),
          settings.rules().takes(),
          botList.trusted(),
          botList.params(),
          botList.zipEncoding(),
          lookup.encoding());
    }

    /** Returns them as the settings of a check. */
    public Settings toSettings() {
      return new Settings(
          new Job.Audit(samples, botMillis, requireNonNullElse(gate, GateOptions.DEFAULT)),
          Rulesets.of(Rulesets.ending(rules), requireNonNullElse(takes, Rulesets.ANY)).name(),
          Range.parse(n).toString(),
          Range.parse(m).toString(),
          seed,
          limits,
          new FindOptions(
              method,
              botClass,
              requireNonNullElse(calls, List.of()),
              requireNonNullElse(adapters, List.of()),
              requireNonNullElse(with, List.of()),
              requireNonNullElse(infer, FindOptions.Infer.NONE),
              requireNonNullElse(runners, List.of()),
              null,
              console,
              encoding));
    }
  }

  /**
   * One bot. The fields mean what they do in {@link Findings}. Older baselines lack the last six.
   *
   * @param steady whether it drew nothing in the won positions that it got right
   * @param kind how it ran
   * @param dialogue how it was played, if it is a whole program
   */
  public record BotRecord(
      String name,
      Findings.Verdict verdict,
      boolean varies,
      boolean chance,
      long wrongAnswers,
      long gameMistakes,
      List<FaultKind> faultKinds,
      List<Row> positions,
      List<Findings.Score> scores,
      Findings.@Nullable Games games,
      @Nullable Long moves,
      @Nullable Long steps,
      @Nullable Boolean steady,
      Entrant.@Nullable Kind kind,
      @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable FoundDialogue dialogue) {}

  /** The piles for one m, as ranges. Those that could not be asked are among the faults. */
  public record Row(int m, String right, String blunders, String faults) {}

  /** Makes one. {@code steady} names the bots that {@link Steadiness} found. */
  public static Baseline of(
      Settings settings,
      BotList botList,
      Collection<Findings> all,
      Set<String> steady,
      Map<String, Entrant> entrants) {
    List<BotRecord> bots =
        all.stream()
            .sorted(Comparator.comparing(Findings::bot))
            .map(bot -> record(settings, bot, steady, entrants.get(bot.bot())))
            .toList();
    return new Baseline(FORMAT, VERSION, StoredSettings.of(settings, botList), bots);
  }

  private static BotRecord record(
      Settings settings, Findings bot, Set<String> steady, @Nullable Entrant entrant) {
    FoundDialogue dialogue = entrant == null ? null : entrant.foundCall().dialogue();
    Findings.Usage usage = bot.usage();
    return new BotRecord(
        bot.bot(),
        bot.verdict(),
        bot.varies(),
        usage.chance(),
        bot.openings().wrongAnswers(),
        bot.gameMistakes(),
        bot.faults().stream().map(FaultCount::kind).toList(),
        rows(settings.of(dialogue).grid(), bot),
        bot.wholeGames().scores(),
        bot.games(),
        usage.moves(),
        usage.steps(),
        !usage.chance() || steady.contains(bot.bot()),
        entrant == null ? null : entrant.kind(),
        dialogue);
  }

  private static List<Row> rows(Grid grid, Findings bot) {
    return IntStream.range(0, grid.ms().size())
        .mapToObj(
            row ->
                new Row(
                    grid.ms().get(row),
                    piles(grid, bot, row, Grade::isCorrect),
                    piles(grid, bot, row, Grade.BLUNDER::equals),
                    piles(grid, bot, row, grade -> grade == Grade.FAULT || grade == Grade.UNASKED)))
        .toList();
  }

  private static String piles(Grid grid, Findings bot, int row, Predicate<Grade> wanted) {
    BitSet piles = new BitSet();
    for (int column = 0; column < grid.ns().size(); column++) {
      piles.set(grid.ns().get(column), wanted.test(bot.grade(row * grid.ns().size() + column)));
    }
    return Range.of(piles).toString();
  }

  /** Refuses a baseline with a bot that never moved, since no bot can be worse than that. */
  public void requireMoves() {
    for (BotRecord bot : bots) {
      if (bot.positions.stream().allMatch(row -> row.right.isEmpty() && row.blunders.isEmpty())) {
        throw new BadInput(
            "%s never moved (its faults: %s), so a check against it could not fail; 'ishitori audit' shows why"
                .formatted(
                    bot.name,
                    bot.faultKinds.stream().map(FaultKind::label).collect(joining(", "))));
      }
    }
  }

  /**
   * Refuses a plan that asks other questions than the baseline did, or that has a bot which the
   * baseline lacks.
   */
  public void requireComparable(Plan plan) {
    Settings stored = settings.toSettings();
    if ((settings.console == null) != (plan.settings().findOptions().console() == null)) {
      throw new BadInput("the baseline was made without --console; write a new one with --update");
    }
    Ruleset rules = plan.settings().rules();
    requireSame("--takes", stored.rules().takes(), rules.takes());
    requireSame("-n", stored.n(), plan.settings().n());
    requireSame("-m", stored.m(), plan.settings().m());
    requireSame("--rules", Rulesets.label(stored.rules().ending()), Rulesets.label(rules.ending()));
    requireSame("--samples", settings.samples, plan.settings().audit().samples());
    List<String> known = bots.stream().map(BotRecord::name).toList();
    for (Entrant entrant : plan.entrants()) {
      if (!known.contains(entrant.name())) {
        throw new BadInput(
            "the baseline does not know the bot '"
                + entrant.name()
                + "' (it has "
                + SafeText.clipped(String.join(", ", known), 300)
                + "); name it as NAME=BOT, or add it with --update");
      }
    }
    GateOptions gate = plan.settings().gate();
    if (gate != null
        && gate.maxSlowdown() != null
        && bots.stream().anyMatch(bot -> bot.steps == null)) {
      throw new BadInput(
          "--max-slowdown: the baseline holds no steps; write it again with --update");
    }
  }

  private static void requireSame(String option, Object then, Object now) {
    if (!then.equals(now)) {
      throw new BadInput(
          "the baseline was made with %s %s, not %s; leave the option out, or write a new baseline with --update"
              .formatted(option, then, now));
    }
  }

  Settings settingsOf(BotRecord bot) {
    return settings.toSettings().of(bot.dialogue);
  }

  /**
   * Returns a bot's grade in each cell, with {@link Grade#RIGHT} for all that are correct.
   *
   * @throws BadInput unless its rows give each position exactly once, or at most once for a console
   *     program
   */
  Grade[] grades(BotRecord bot) {
    Settings own = settingsOf(bot);
    Grid grid = own.grid();
    Grade[] grades = new Grade[grid.cells()];
    Arrays.fill(grades, Grade.NOT_ASKED);
    for (Row row : bot.positions) {
      Map.of(Grade.RIGHT, row.right, Grade.BLUNDER, row.blunders, Grade.FAULT, row.faults)
          .forEach(
              (grade, text) -> {
                Range piles = text.isEmpty() ? Range.of(new BitSet()) : Range.parse(text);
                for (int i = 0; i < piles.size(); i++) {
                  int cell = grid.cell(piles.get(i), row.m);
                  if (cell < 0 || grades[cell] != Grade.NOT_ASKED) {
                    throw new BadInput(
                        bot.name + " has a position twice, or off the grid, for m=" + row.m);
                  }
                  grades[cell] = grade;
                }
              });
    }
    Ruleset rules = own.rules();
    for (int cell = 0; cell < grades.length && !own.playsConsole(); cell++) {
      if ((grades[cell] == Grade.NOT_ASKED) != rules.isOver(grid.n(cell), grid.m(cell))) {
        throw new BadInput(bot.name + " does not have the grid's positions for m=" + grid.m(cell));
      }
    }
    return grades;
  }
}
