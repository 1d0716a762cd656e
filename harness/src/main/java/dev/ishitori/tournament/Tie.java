package dev.ishitori.tournament;

import dev.ishitori.FinalResult.Decider;
import dev.ishitori.game.match.Transcript;
import dev.ishitori.plan.Entrant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What two bots of a final played, and which of them goes on.
 *
 * @param second null if the first has a bye
 * @param games each position twice: the first bot moves first, and then the second
 */
public record Tie(Side first, @Nullable Side second, List<Transcript> games, long lot) {
  /**
   * A bot in a final.
   *
   * @param seeding its place among those in the final, from 1
   * @param rank its rank in the league
   */
  public record Finalist(Entrant entrant, int seeding, int rank) {
    public String name() {
      return entrant.shownAs();
    }
  }

  /** What one bot did in the tie. */
  public record Side(Finalist bot, int wins, long steps) {
    /** Only the guard counts steps. */
    private boolean hasSteps() {
      return bot.entrant.kind() == Entrant.Kind.GUARDED;
    }
  }

  static Tie bye(Finalist bot) {
    return new Tie(new Side(bot, 0, 0), null, List.of(), 0);
  }

  public Decider decidedBy() {
    return Stream.of(Decider.values()).filter(each -> lead(each) != 0).findFirst().orElseThrow();
  }

  public Side winner() {
    return second == null || lead(decidedBy()) > 0 ? first : second;
  }

  /** Returns a number above 0 if the first bot is ahead by this measure, and 0 if neither is. */
  private long lead(Decider measure) {
    if (second == null) {
      return 1;
    }
    return switch (measure) {
      case BYE -> 0;
      case GAMES -> (long) first.wins - second.wins;
      case RANK -> (long) second.bot.rank - first.bot.rank;
      case STEPS -> first.hasSteps() && second.hasSteps() ? second.steps - first.steps : 0;
      case LOT -> lot < 0 ? -1 : 1;
    };
  }
}
