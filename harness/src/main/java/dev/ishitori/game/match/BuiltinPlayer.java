package dev.ishitori.game.match;

import dev.ishitori.api.Rules;
import dev.ishitori.game.Builtin;
import dev.ishitori.game.Draws;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.Rulesets;
import dev.ishitori.game.SeatRandom;

/** A built-in bot. It is the harness's own code, so it needs no guard and no process. */
public class BuiltinPlayer implements Player {
  private final Builtin kind;
  private final double noise;
  private final SeatRandom random = new SeatRandom();
  private Ruleset rules = Rulesets.of(Rules.MISERE);

  public BuiltinPlayer(Builtin kind, double noise) {
    this.kind = kind;
    this.noise = noise;
  }

  @Override
  public void newMatch(Ruleset rules, long key) {
    this.rules = rules;
  }

  @Override
  public boolean newGame(int stones, int m, boolean movesFirst, long key) {
    random.seed(key);

    return true;
  }

  @Override
  public long take(int stones, int m) {
    return kind.take(rules, stones, m, random, noise);
  }

  @Override
  public FaultCause faultCause() {
    throw new IllegalStateException("a built-in always answers");
  }

  @Override
  public boolean drainChance() {
    return random.drainDrawn();
  }

  @Override
  public boolean isSteerable() {
    return true;
  }

  @Override
  public long take(int stones, int m, Draws draws) {
    random.steer(draws);
    long take = take(stones, m);
    random.steer(null);
    return take;
  }
}
