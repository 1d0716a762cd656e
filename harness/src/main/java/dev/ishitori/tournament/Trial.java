package dev.ishitori.tournament;

import static java.util.Objects.requireNonNull;

import dev.ishitori.Listener;
import dev.ishitori.bot.pool.Pool;
import dev.ishitori.bot.pool.WorkerSlot;
import dev.ishitori.common.text.Amounts;
import dev.ishitori.game.match.Fault;
import dev.ishitori.game.match.FaultKind;
import dev.ishitori.game.match.MatchSettings;
import dev.ishitori.game.match.Recording;
import dev.ishitori.game.match.Slice;
import dev.ishitori.game.match.Tally;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.Plan;
import dev.ishitori.store.RecordKind;
import dev.ishitori.store.ResultStore;
import dev.ishitori.store.TrialResult;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/**
 * Tries each bot against {@code random}, so that one which always hangs costs the run one match,
 * not one for each opponent.
 */
final class Trial {
  private Trial() {}

  /**
   * Plays the trials that the store lacks. The pool's last program must be {@code random}.
   *
   * @param passed is given each bot that passes, while the slot still has it loaded
   */
  static void run(
      Plan plan,
      Pool pool,
      ResultStore store,
      Listener progress,
      BiConsumer<WorkerSlot, Integer> passed) {
    List<Entrant> bots = plan.accepted();

    List<Integer> left =
        IntStream.range(0, bots.size())
            .filter(
                id ->
                    bots.get(id).kind() != Entrant.Kind.BUILT_IN
                        && !store.has(RecordKind.TRIAL, id))
            .boxed()
            .toList();
    if (left.isEmpty() || plan.settings().limits().maxFaults() == 0) {
      return;
    }
    MatchSettings matchSettings = plan.settings().matchSettings().withTranscripts(false);
    progress.begin("Trial", 0, left.size());
    pool.forEach(
        left,
        (slot, id) -> {
          TrialResult result = tryOut(slot, matchSettings, id, bots.get(id).name(), bots.size());
          store.putTrial(id, result);
          if (result.benchedFor() == null) {
            passed.accept(slot, id);
          }
          progress.advance(1);
        });
    progress.end();
  }

  /** Returns the trials of the benched bots by number. */
  static SortedMap<Integer, TrialResult> benched(Plan plan, ResultStore store) {
    SortedMap<Integer, TrialResult> benched = new TreeMap<>();
    int bots = plan.accepted().size();
    for (int id = 0; id < bots; id++) {
      TrialResult trial = store.trial(id).orElse(TrialResult.PASSED);
      if (trial.benchedFor() != null) {
        benched.put(id, trial);
      }
    }
    return benched;
  }

  private static TrialResult tryOut(
      WorkerSlot slot, MatchSettings matchSettings, int id, String name, int random) {
    int games = matchSettings.grid().cells();
    Slice asFirst = new Slice(id, random, matchSettings.matchKey(name, "random"), 0, games);
    Slice asSecond = new Slice(random, id, matchSettings.matchKey("random", name), 0, games);
    for (Slice slice : List.of(asFirst, asSecond)) {
      List<Tally> costly = new ArrayList<>();
      slot.play(
          matchSettings,
          List.of(slice),
          attempt -> {
            costly.clear();
            return new Recording() {
              @Override
              public void tally(Tally tally) {
                if (tally.costly() != null) {
                  costly.add(tally);
                }
              }
            };
          });
      if (matchSettings.limits().isOut(costly.size())) {
        return bench(matchSettings, costly.get(0));
      }
    }
    return TrialResult.PASSED;
  }

  private static TrialResult bench(MatchSettings matchSettings, Tally first) {
    Fault fault = requireNonNull(first.costly());
    int cell = matchSettings.cell(first.to() - 1);
    return new TrialResult(
        fault.kind(),
        fault.kind().label()
            + ": in a trial against random it made "
            + Amounts.of(matchSettings.limits().maxFaults(), "costly fault")
            + ", the first at n="
            + matchSettings.grid().n(cell)
            + ", m="
            + matchSettings.grid().m(cell)
            + " ("
            + fault.detail()
            + "); "
            + remedy(fault.kind()));
  }

  static String remedy(FaultKind kind) {
    return "to let it play, "
        + switch (kind) {
          case STEPS -> "raise --max-steps or ";
          case TIMEOUT -> "raise --move-time or ";
          case MEMORY -> "raise --memory or ";
          default -> "";
        }
        + "set --max-faults 0";
  }
}
