package dev.ishitori.tournament;

import dev.ishitori.bot.builtin.BuiltinProgram;
import dev.ishitori.game.Builtin;
import dev.ishitori.game.Reachable;
import dev.ishitori.game.match.Survey;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a player takes whatever the seed, the seat and the opponent, as far as a run knows it. */
public final class FixedAnswers {
  private FixedAnswers() {}

  /**
   * Returns what gives its take in each position, or 0 where it draws lots or makes a fault. Of a
   * bot that was only played or sampled nothing is known.
   */
  public static Optional<Function<Reachable, IntStream>> of(Tournament tournament, int player) {
    Optional<Survey> survey = tournament.survey(player);
    if (survey.isPresent()) {
      return survey
          .filter(each -> each.method() == Survey.Method.EXACT)
          .map(each -> positions -> each.outcomes().stream().mapToInt(FixedAnswers::onlyTake));
    }
    String hash = tournament.pairings().players().get(player).sha256();
    return Stream.of(Builtin.GREEDY, Builtin.OPTIMAL, Builtin.TIMID)
        .filter(builtin -> new BuiltinProgram(builtin, 0).sha256().equals(hash))
        .findFirst()
        .map(builtin -> positions -> takes(builtin, positions));
  }

  private static int onlyTake(List<Survey.Outcome> outcomes) {
    return outcomes.size() == 1 ? Math.max(0, outcomes.get(0).take()) : 0;
  }

  private static IntStream takes(Builtin builtin, Reachable positions) {
    return IntStream.range(0, positions.size())
        .map(number -> builtin.take(positions.rules(), positions.get(number)));
  }
}
