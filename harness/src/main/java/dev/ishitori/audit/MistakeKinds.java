package dev.ishitori.audit;

import dev.ishitori.game.Grid;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.match.FaultKind;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Sorts bots by what they get wrong, so that a class can be told of its common mistakes. */
public final class MistakeKinds {
  private MistakeKinds() {}

  /** Returns nothing for a perfect bot. */
  public static Optional<MistakeKind> of(Ruleset rules, Findings bot) {
    Mistake mistake = bot.smallestMistake();
    if (mistake == null) {
      return Optional.empty();
    }
    if (bot.openings().first() == null) {
      return Optional.of(MistakeKind.WHOLE_GAMES);
    }
    return Slips.find(rules, bot.openings())
        .map(Slip::kind)
        .or(() -> Optional.ofNullable(mistake.fault()).map(MistakeKinds::ofFault))
        .or(() -> Optional.of(MistakeKind.UNEXPLAINED));
  }

  /** Returns the options that might suit a bot better. They are not for its author's eyes. */
  public static List<String> forInstructor(Ruleset rules, Grid grid, Findings bot) {
    Openings openings = bot.openings();
    if (openings.first() == null || openings.unasked() > 0) {
      return List.of();
    }
    Hints hints = new Hints(rules, grid, openings);
    Stream<Optional<String>> all =
        bot.console() == null
            ? Stream.of(hints.takes(), hints.otherReading(), hints.oneStone())
            : Stream.of(hints.oneStone());
    // Earlier versions stored these among the hints.
    return all.flatMap(Optional::stream)
        .filter(advice -> bot.hints().stream().noneMatch(hint -> hint.endsWith(advice)))
        .toList();
  }

  private static MistakeKind ofFault(FaultKind kind) {
    return switch (kind) {
      case ILLEGAL -> MistakeKind.ILLEGAL;
      case EXCEPTION -> MistakeKind.EXCEPTION;
      case STEPS, TIMEOUT -> MistakeKind.TOO_LONG;
      case MEMORY -> MistakeKind.MEMORY;
      case EXIT -> MistakeKind.EXIT;
      case FORBIDDEN -> MistakeKind.FORBIDDEN;
    };
  }
}
