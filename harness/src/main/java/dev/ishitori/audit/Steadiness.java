package dev.ishitori.audit;

import dev.ishitori.bot.pool.Pool;
import dev.ishitori.game.Builtin;
import dev.ishitori.game.Grid;
import dev.ishitori.game.Position;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.SeatRandom;
import dev.ishitori.game.Seeds;
import dev.ishitori.game.match.Player;
import dev.ishitori.plan.Plan;
import dev.ishitori.plan.Settings;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/**
 * Finds the bots that draw lots, but not where they keep a win. No count of right answers can tell
 * such a bot from one that errs rarely and was lucky, so this watches the draws themselves.
 */
public final class Steadiness {
  /** From so many of the largest piles the game is played on, for a bot that draws only later. */
  private static final int PLAYED_PILES = 2;

  private Steadiness() {}

  /** Returns their names. The pool must hold the plan's accepted bots. */
  public static Set<String> find(Plan plan, Map<String, Findings> audited, Pool pool) {
    Set<String> steady = ConcurrentHashMap.newKeySet();
    pool.forEach(
        IntStream.range(0, plan.accepted().size()).boxed().toList(),
        (slot, id) -> {
          Findings findings = audited.get(plan.accepted().get(id).name());
          if (findings != null && findings.usage().chance() && findings.console() == null) {
            slot.seat(
                plan.settings().matchSettings(),
                id,
                bot -> {
                  if (winsWithoutDraws(plan.settings(), findings, bot)) {
                    steady.add(findings.bot());
                  }
                });
          }
        });
    return steady;
  }

  /** Asks a bot that has not played yet the won positions that its audit found right. */
  static boolean winsWithoutDraws(Settings settings, Findings findings, Player bot) {
    Ruleset rules = settings.rules();
    Grid grid = settings.grid();
    long key = Seeds.match(settings.seed(), "", "steadiness");

    bot.newMatch(rules, key);
    for (int cell = 0; cell < grid.cells(); cell++) {
      if (findings.grade(cell) != Grade.RIGHT) {
        continue;
      }
      Position at = grid.position(cell);
      if (!bot.newGame(at.stones(), at.m(), true, Seeds.child(key, cell))) {
        return false;
      }
      boolean playsOn = cell % grid.ns().size() >= grid.ns().size() - PLAYED_PILES;
      do {
        long take = bot.take(at.stones(), at.m());
        if (bot.drainChance() || !rules.allows(at, take)) {
          return false;
        }
        at = Builtin.OPTIMAL.reply(rules, at.after(rules, (int) take), new SeatRandom());
      } while (playsOn && !rules.isOver(at) && rules.isWon(at.stones(), at.m()));
    }
    return true;
  }
}
