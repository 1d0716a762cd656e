package dev.ishitori.builtin;

import dev.ishitori.api.Bot;
import dev.ishitori.api.Game;
import dev.ishitori.api.Rules;
import java.util.Locale;

/** The built-in strategies. */
public enum Builtin {
  RANDOM("a legal take, uniformly"),
  GREEDY("the most that does not lose on the spot (1 if every take does)"),
  OPTIMAL("the winning take; 1 in a lost position"),
  TIMID("1"),
  FINISHER("the take that decides the game at once, if there is one; else as random"),
  NOISY("as random with probability P, else as optimal");

  private final String takes;

  Builtin(String takes) {
    this.takes = takes;
  }

  /** Returns the name that users type. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Returns what the strategy takes, in words. */
  public String takes() {
    return takes;
  }

  /** Makes a bot for one game. Only {@link #NOISY} uses {@code noise}. */
  public Bot bot(double noise) {
    return new Strategy(this, noise);
  }

  private static final class Strategy implements Bot {
    private static final Game UNSTARTED = Game.of(1, 1, true, Rules.MISERE, 0);

    private final Builtin kind;
    private final double noise;
    private Game game = UNSTARTED;

    Strategy(Builtin kind, double noise) {
      this.kind = kind;
      this.noise = noise;
    }

    @Override
    public void newGame(Game game) {
      this.game = game;
    }

    @Override
    public int take(int stones, int maxTake) {
      int finishing = game.rules() == Rules.NORMAL ? stones : stones - 1;
      return switch (kind) {
        case RANDOM -> anyLegal(stones, maxTake);
        case GREEDY -> Math.max(1, Math.min(finishing, maxTake));
        case OPTIMAL -> best(finishing, maxTake);
        case TIMID -> 1;
        case FINISHER ->
            finishing >= 1 && finishing <= maxTake ? finishing : anyLegal(stones, maxTake);
        case NOISY ->
            game.random().nextDouble() < noise
                ? anyLegal(stones, maxTake)
                : best(finishing, maxTake);
      };
    }

    private static int best(int finishing, int maxTake) {
      return Math.max(1, finishing % (maxTake + 1));
    }

    private int anyLegal(int stones, int maxTake) {
      int available = game.rules() == Rules.LEAVE_ONE ? stones - 1 : stones;
      return 1 + game.random().nextInt(Math.min(available, maxTake));
    }
  }
}
