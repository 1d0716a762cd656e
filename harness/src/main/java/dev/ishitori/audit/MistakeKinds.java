package dev.ishitori.audit;

import dev.ishitori.game.Builtin;
import dev.ishitori.game.Grid;
import dev.ishitori.game.Position;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.match.FaultKind;
import java.util.Optional;
import java.util.function.Predicate;

/** Sorts bots by what they get wrong, so that a class can be told of its common mistakes. */
public final class MistakeKinds {
  private MistakeKinds() {}

  /**
   * Returns words that follow a number of bots, as in "17 use ...", or nothing for a perfect bot.
   * They start with a verb that takes a plain s in the singular.
   */
  public static Optional<String> of(Ruleset rules, Grid grid, Findings bot) {
    Mistake mistake = bot.smallestMistake();
    if (mistake == null) {
      return Optional.empty();
    }
    Openings openings = bot.openings();
    if (openings.first() == null) {
      return Optional.of("get every opening right, but not whole games");
    }
    Hints hints = new Hints(rules, grid, openings);
    Optional<Openings> whole =
        Optional.of(openings).filter(all -> all.policy() != null && all.unasked() == 0);
    String unexplained =
        openings.varies()
            ? "blunder with moves that vary"
            : "blunder in a way that no hint explains";
    return whole
        .flatMap(all -> Slips.find(rules, all))
        .map(Slips.Slip::kind)
        .or(() -> hints.oneStone().map(hint -> "err only at 1 stone"))
        .or(() -> whole.flatMap(all -> hints.size()).map(hint -> "err only on larger piles"))
        .or(() -> Optional.ofNullable(mistake.fault()).map(MistakeKinds::ofFault))
        .or(() -> whole.flatMap(all -> habit(rules, all)))
        .or(() -> Optional.of(unexplained));
  }

  private static String ofFault(FaultKind kind) {
    return switch (kind) {
      case ILLEGAL -> "make an illegal move";
      case EXCEPTION -> "throw an exception";
      case STEPS, TIMEOUT -> "run too long";
      case MEMORY -> "run out of memory";
      case EXIT -> "stop without a move";
      case FORBIDDEN -> "make a forbidden call";
    };
  }

  private static Optional<String> habit(Ruleset rules, Openings openings) {
    if (openings
        .answers()
        .allMatch(answer -> answer.take() == Builtin.TIMID.take(rules, answer.at()))) {
      return Optional.of("take the least every time");
    }
    Predicate<Policy.Answer> isMost =
        answer ->
            answer.take() == Builtin.GREEDY.take(rules, answer.at())
                || answer.take() == largest(rules, answer.at());
    return openings.answers().allMatch(isMost)
        ? Optional.of("take the most every time")
        : Optional.empty();
  }

  private static int largest(Ruleset rules, Position at) {
    return rules.take(at.stones(), at.m(), rules.takeCount(at.stones(), at.m()) - 1);
  }
}
