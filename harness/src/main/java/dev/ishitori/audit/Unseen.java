package dev.ishitori.audit;

import static java.util.Objects.requireNonNull;

import dev.ishitori.Listener;
import dev.ishitori.bot.pool.Pool;
import dev.ishitori.bot.pool.WorkerSlot;
import dev.ishitori.failure.BadInput;
import dev.ishitori.failure.Shutdown;
import dev.ishitori.game.Grid;
import dev.ishitori.game.Range;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.Plan;
import dev.ishitori.plan.Settings;
import dev.ishitori.store.RecordKind;
import dev.ishitori.store.ResultStore;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a bot does outside the plan's grid, which its student must not see. It is found out after
 * the audit and in other processes, and is stored apart from the audit's findings.
 *
 * @param hidden the audits of hidden parts, by their ranges
 * @param beyond the look just beyond the grid; null if none was taken
 */
public record Unseen(Map<String, Outcome> hidden, @Nullable Beyond beyond) {
  public static final Unseen NOTHING = new Unseen(Map.of(), null);

  /** So many piles are asked beyond the grid. A bot that has stopped thinking errs in most. */
  private static final int PILES_BEYOND = 12;

  /** The findings, or why there are none. */
  public record Outcome(@Nullable Findings findings, String reason) {}

  /** The first mistake beyond the grid, if there is one. */
  public record Beyond(@Nullable Mistake first) {}

  /**
   * What is asked.
   *
   * @param hidden gives the settings of each of an entrant's hidden audits
   * @param beyond whether to look beyond the grid where a function is perfect on it
   */
  public record Questions(Function<Entrant, List<Settings>> hidden, boolean beyond) {}

  /** Returns them by bot, for the bots that have any. */
  public static Map<String, Unseen> stored(Plan plan, ResultStore store) {
    return Audit.stored(plan, store, RecordKind.UNSEEN, Unseen.class);
  }

  public Outcome under(Settings settings) {
    return hidden.getOrDefault(key(settings), new Outcome(null, "it was not tried there"));
  }

  private static String key(Settings settings) {
    return settings.n() + " " + settings.m();
  }

  /**
   * Asks the audited bots what the journal lacks. The pool must serve nothing else afterwards.
   *
   * @return a message for each bot on which the harness failed; it quotes nothing, as the student
   *     reads it
   */
  public static Map<String, String> ask(
      Plan plan,
      Questions questions,
      Pool pool,
      ResultStore store,
      Listener progress,
      Predicate<String> wanted) {
    List<Entrant> bots = plan.accepted();
    List<Integer> audited =
        IntStream.range(0, bots.size())
            .filter(id -> wanted.test(bots.get(id).name()) && store.has(RecordKind.FINDINGS, id))
            .boxed()
            .toList();
    Map<String, Unseen> stored = stored(plan, store);
    BotClocks clocks = new BotClocks(plan.settings().audit().botMillis(), progress);
    Map<String, String> failures = new ConcurrentSkipListMap<>();
    progress.begin("Beyond the grid", 0, audited.size());
    pool.forEach(
        audited,
        (slot, id) -> {
          Entrant work = bots.get(id);
          Unseen known = stored.getOrDefault(work.name(), NOTHING);
          Map<String, Outcome> hidden = new TreeMap<>(known.hidden);
          Beyond beyond = known.beyond;
          try {
            for (Settings part : questions.hidden.apply(work)) {
              hidden.computeIfAbsent(key(part), key -> audit(part, slot, id, work.name(), clocks));
            }
          } catch (RuntimeException | StackOverflowError e) {
            if (Shutdown.underway() || e instanceof BadInput) {
              throw e;
            }
            failures.put(work.name(), "in a hidden part");
          }
          Findings shown = store.get(RecordKind.FINDINGS, Findings.class, id).orElseThrow();
          if (questions.beyond
              && beyond == null
              && shown.console() == null
              && shown.verdict() == Findings.Verdict.PERFECT) {
            beyond = lookBeyond(plan.settings(), slot, id);
          }
          Unseen found = new Unseen(hidden, beyond);
          if (!found.equals(known)) {
            store.put(RecordKind.UNSEEN, found, id);
          }
          progress.advance(1);
        });
    progress.end();
    return failures;
  }

  private static Outcome audit(
      Settings settings, WorkerSlot slot, int id, String name, BotClocks clocks) {
    if (settings.playsConsole() && settings.starts().ns().last() > ConsoleGame.MAX_STONES) {
      return new Outcome(null, "a whole game is not played with piles so large");
    }
    try {
      return new Outcome(Audit.audit(settings, slot, id, name, clocks), "");
    } catch (GivenUp e) {
      return new Outcome(null, requireNonNull(e.getMessage()));
    }
  }

  /** Asks the next piles with the grid's own limits, each once, and stops at a mistake. */
  private static @Nullable Beyond lookBeyond(Settings shown, WorkerSlot slot, int id) {
    Grid grid = shown.grid();
    int last = grid.ns().last();
    try {
      Settings next =
          shown.withGrid((last + 1) + ".." + Math.min(Range.MAX, last + PILES_BEYOND), shown.m());
      next.rules().prepare(next.grid());
      return new Beyond(QuestionAudit.spotCheck(next, slot, id));
    } catch (RuntimeException e) {
      // The grid may end where our own limits do. No mark depends on this, so none waits for it.
      if (Shutdown.underway()) {
        throw e;
      }
      return null;
    }
  }
}
