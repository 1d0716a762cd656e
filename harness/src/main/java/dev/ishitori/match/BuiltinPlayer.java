package dev.ishitori.match;

import dev.ishitori.api.Bot;
import dev.ishitori.api.Rules;
import dev.ishitori.builtin.Builtin;
import dev.ishitori.game.Dice;

/** A built-in bot. It is the harness's own code, so it needs no guard and no process. */
public final class BuiltinPlayer implements Player {
  private final Builtin kind;
  private final double noise;
  private final Dice dice = new Dice();
  private Rules rules = Rules.MISERE;
  private Bot bot;

  public BuiltinPlayer(Builtin kind, double noise) {
    this.kind = kind;
    this.noise = noise;
    this.bot = kind.bot(noise);
  }

  @Override
  public void newMatch(Rules rules, long key) {
    this.rules = rules;
  }

  @Override
  public boolean newGame(int stones, int maxTake, boolean movesFirst, long key) {
    dice.seed(key);
    bot = kind.bot(noise);
    bot.newGame(new SeatGame(stones, maxTake, movesFirst, rules, dice));
    return true;
  }

  @Override
  public long take(int stones, int maxTake) {
    return bot.take(stones, maxTake);
  }

  @Override
  public Mishap mishap() {
    throw new IllegalStateException("a built-in always answers");
  }

  @Override
  public long takeSteps() {
    return 0;
  }

  @Override
  public boolean takeChance() {
    return dice.takeDrawn();
  }
}
