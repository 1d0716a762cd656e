package dev.ishitori.audit;

import static java.util.Objects.requireNonNull;

import dev.ishitori.Listener;
import dev.ishitori.bot.Alarm;
import dev.ishitori.bot.ConsoleSession;
import dev.ishitori.bot.FoundDialogue;
import dev.ishitori.bot.Host;
import dev.ishitori.bot.Logs;
import dev.ishitori.bot.OwnSources;
import dev.ishitori.bot.Program;
import dev.ishitori.bot.pool.Pool;
import dev.ishitori.bot.pool.WorkerSlot;
import dev.ishitori.failure.BadInput;
import dev.ishitori.failure.HarnessFailure;
import dev.ishitori.failure.Shutdown;
import dev.ishitori.game.Grid;
import dev.ishitori.game.Ruleset;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.Plan;
import dev.ishitori.plan.Settings;
import dev.ishitori.store.RecordKind;
import dev.ishitori.store.ResultStore;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Questions the bots of a plan, and stores the findings. */
public final class Audit {

  private Audit() {}

  /** Returns the cells that count in a mark, whether or not a bot reaches them. */
  public static BitSet requiredCells(Settings settings) {
    Grid grid = settings.grid();
    Ruleset rules = settings.rules();
    BitSet cells = new BitSet();
    if (!settings.playsConsole()) {
      IntStream.range(0, grid.cells())
          .filter(cell -> !rules.isOver(grid.position(cell)))
          .forEach(cells::set);
    } else {
      Beginning.facedByOptimal(rules, Beginning.all(settings))
          .forEach(at -> cells.set(grid.cell(at)));
    }
    return cells;
  }

  /**
   * Audits each accepted bot that the journal lacks.
   *
   * @param goOn whether a failure of the harness on one bot lets the others be audited
   * @param wanted picks the bots by name
   * @return the message of each such failure, by bot
   */
  public static Map<String, String> run(
      Plan plan,
      Pool pool,
      ResultStore store,
      Listener progress,
      boolean goOn,
      Predicate<String> wanted) {
    List<Entrant> bots = plan.accepted();
    List<Integer> left =
        IntStream.range(0, bots.size())
            .filter(
                id ->
                    wanted.test(bots.get(id).name())
                        && !store.has(RecordKind.FINDINGS, id)
                        && !store.has(RecordKind.UNJUDGED, id))
            .boxed()
            .toList();
    BotClocks clocks = new BotClocks(plan.settings().audit().botMillis(), progress);
    Map<String, String> failures = new ConcurrentSkipListMap<>();
    progress.begin("Bots", bots.size() - (long) left.size(), bots.size());
    pool.forEach(
        left,
        (slot, id) -> {
          String name = bots.get(id).name();
          Findings findings = null;
          try {
            findings = audit(plan.settings().of(bots.get(id)), slot, id, name, clocks);
          } catch (GivenUp e) {
            store.put(RecordKind.UNJUDGED, new Unjudged(name, requireNonNull(e.getMessage())), id);
          } catch (RuntimeException | StackOverflowError e) {
            // One student's program must not stop the class.
            if (!goOn || Shutdown.underway() || e instanceof BadInput) {
              throw e;
            }
            failures.put(
                name, e instanceof HarnessFailure ? String.valueOf(e.getMessage()) : e.toString());
          }
          if (findings != null) {
            store.put(RecordKind.FINDINGS, findings, id);
          }
          progress.advance(1);
        });
    progress.end();
    return failures;
  }

  /** Takes the bot's own settings. It throws {@link GivenUp} once the bot's time is over. */
  static Findings audit(Settings settings, WorkerSlot slot, int id, String name, BotClocks clocks) {
    Runnable pulse = () -> clocks.check(name);
    clocks.start(name);
    try {
      return settings.playsConsole()
          ? ConsoleAudit.run(settings, slot, id, name, pulse)
          : QuestionAudit.run(settings, slot, id, name, pulse);
    } finally {
      clocks.stop(name);
    }
  }

  /**
   * Works out what the settings leave open of a whole program's dialogue. One that reaches a
   * forbidden call is played again in a JVM of its own, where its audit will be too.
   *
   * @throws BadInput if no dialogue holds
   */
  public static FoundDialogue dialogueOf(
      Settings settings, Host host, Program game, OwnSources sources) {
    Logs alarm = game.mayNeedOwnJvm() ? new Alarm(0) : Logs.NONE;
    BotClocks clocks = new BotClocks(settings.audit().botMillis(), new Listener() {});
    clocks.start("");
    try (ConsoleSession session = game.openConsole(host, settings.matchSettings(), 0, alarm)) {
      return DialogueFinder.workOut(settings, session, sources, () -> clocks.check(""));
    } catch (Alarm.Reached e) {
      return dialogueOf(settings, host, game.inOwnJvm(host), sources);
    } catch (GivenUp e) {
      throw new BadInput(requireNonNull(e.getMessage()));
    }
  }

  /** Asks a bot all that its audit would, and keeps nothing. */
  public static void tryOut(Settings settings, WorkerSlot slot, int id, String name) {
    BotClocks clocks = new BotClocks(settings.audit().botMillis(), new Listener() {});
    try {
      audit(settings, slot, id, name, clocks);
    } catch (GivenUp e) {
      // Its audit will end here too, and say why.
    }
  }

  /** Returns the findings by bot. */
  public static Map<String, Findings> stored(Plan plan, ResultStore store) {
    return stored(plan, store, RecordKind.FINDINGS, Findings.class);
  }

  /** Returns why each bot that was given up has no findings. */
  public static Map<String, String> unjudged(Plan plan, ResultStore store) {
    Map<String, String> reasons = new TreeMap<>();
    stored(plan, store, RecordKind.UNJUDGED, Unjudged.class)
        .forEach((bot, why) -> reasons.put(bot, why.reason));
    return reasons;
  }

  /** Returns the records of one kind by their bots' names. */
  static <T extends Record> Map<String, T> stored(
      Plan plan, ResultStore store, RecordKind kind, Class<T> type) {
    Map<String, T> records = new HashMap<>();
    List<Entrant> bots = plan.accepted();
    for (int id = 0; id < bots.size(); id++) {
      String name = bots.get(id).name();
      store.get(kind, type, id).ifPresent(found -> records.put(name, found));
    }
    return records;
  }

  /** A bot whose audit was given up. */
  public record Unjudged(String bot, String reason) {}
}
