package dev.ishitori.tournament;

import dev.ishitori.game.match.Survey;
import dev.ishitori.plan.Entrant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;

/**
 * Says whether a bot plays better in one league than in another of the same game. Ranks and win
 * rates cannot tell, since they move with the field. So a bot is held only against the opponents
 * that it met in both, and that are unchanged.
 */
public final class Progress {
  /** In standard errors. A class makes hundreds of comparisons, so the usual 2 is too few. */
  private static final double BEYOND_LUCK = 3;

  /** Computed shares that differ by less are equal but for rounding. */
  private static final double ROUNDING = 1e-9;

  /** What the results prove. */
  public enum Verdict {
    BETTER,
    WORSE,
    LEVEL,
    WITHIN_LUCK,
    NO_FIELD
  }

  private final Side before;
  private final Side after;
  private final List<String> unchanged;

  /** A share of games won, and the variance that luck gives it. */
  private record Score(double share, double variance) {}

  /** One of the two, with each player's number by its name. */
  private record Side(Results results, Map<String, Integer> players) {
    Side(Results results) {
      this(results, new HashMap<>());
      results
          .ranking()
          .forEach(line -> players.put(line.standing().entrant().name(), line.player()));
    }

    int player(String bot) {
      return players.getOrDefault(bot, -1);
    }

    Standing standing(String bot) {
      return results.standings().get(player(bot));
    }

    int match(String first, String second) {
      return results.tournament().pairings().match(player(first), player(second));
    }

    Score score(String bot, List<String> field) {
      double games = (double) results.tournament().gamesPerMatch();
      double wins = 0;
      double variance = 0;
      // The same samples serve in every match, so their errors do not average out.
      double sampling = 0;
      for (String other : field) {
        int home = match(bot, other);
        int away = match(other, bot);
        wins += results.firstWins(home) + games - results.firstWins(away);
        variance += results.variance(home) + results.variance(away);
        sampling += (samplingError(bot) + samplingError(other)) / field.size();
      }
      double all = 2 * games * field.size();
      return new Score(wins / all, variance / (all * all) + sampling * sampling);
    }

    private double samplingError(String bot) {
      Standing standing = standing(bot);
      double variance = DoubleStream.of(standing.sampleLuck()).map(each -> each * each).sum();
      return standing.method() == Survey.Method.SAMPLED
          ? Math.sqrt(variance) / (double) standing.games()
          : 0;
    }
  }

  public Progress(Results earlier, Results later) {
    before = new Side(earlier);
    after = new Side(later);
    // An exec: bot can change through files that no hash covers.
    unchanged =
        later.standings().stream()
            .map(Standing::entrant)
            .filter(bot -> bot.kind() != Entrant.Kind.EXEC && before.player(bot.name()) >= 0)
            .filter(bot -> bot.identity().equals(before.standing(bot.name()).entrant().identity()))
            .map(Entrant::name)
            .toList();
  }

  /** Takes the name of a bot that played in both. */
  public Verdict of(String bot) {
    List<String> field =
        unchanged.stream()
            .filter(other -> !other.equals(bot))
            .filter(other -> before.match(bot, other) >= 0 && after.match(bot, other) >= 0)
            .toList();
    if (!field.isEmpty()) {
      return verdict(before.score(bot, field), after.score(bot, field));
    }
    // The best reply to a bot is an opponent that does not depend on the field.
    Double then = before.standing(bot).exploitability();
    Double now = after.standing(bot).exploitability();
    boolean exact =
        before.standing(bot).method() == Survey.Method.EXACT
            && after.standing(bot).method() == Survey.Method.EXACT;
    return exact && then != null && now != null
        ? verdict(new Score(0.5 - then, 0), new Score(0.5 - now, 0))
        : Verdict.NO_FIELD;
  }

  private static Verdict verdict(Score then, Score now) {
    double gain = now.share - then.share;
    if (Math.abs(gain) < ROUNDING) {
      return Verdict.LEVEL;
    }
    if (Math.abs(gain) <= BEYOND_LUCK * Math.sqrt(then.variance + now.variance)) {
      return Verdict.WITHIN_LUCK;
    }
    return gain > 0 ? Verdict.BETTER : Verdict.WORSE;
  }
}
