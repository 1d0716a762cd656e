package dev.ishitori.report;

import dev.ishitori.audit.Mistake;
import dev.ishitori.common.text.Amounts;
import dev.ishitori.game.Builtin;
import dev.ishitori.game.Position;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.match.FaultKind;
import java.util.ArrayList;
import java.util.List;

/**
 * A mistake, played out to the lost game. It follows from the rules alone: after a blunder every
 * take loses, so the student's later takes are only examples.
 */
final class Playout {
  /** A longer game loses its middle. */
  private static final int MAX_STEPS = 9;

  private static final int LAST_STEPS = 4;

  /** Nobody counts a larger pile by eye. */
  private static final int MAX_DRAWN = 40;

  /** One move in words, and its pile as a picture or nothing. */
  record Step(String words, String stones) {
    String line() {
      return stones.isEmpty() ? words : words + "  " + stones;
    }
  }

  private final Ruleset rules;
  private final List<Step> steps = new ArrayList<>();

  private Playout(Ruleset rules) {
    this.rules = rules;
  }

  /** Returns nothing for a fault that came when the game was already over. */
  static List<Step> of(Ruleset rules, Mistake mistake) {
    Playout game = new Playout(rules);
    Position at = new Position(mistake.stones(), mistake.m());
    if (!rules.isOver(at)) {
      game.play(at, mistake);
    }
    return game.steps;
  }

  private void play(Position at, Mistake mistake) {
    steps.add(
        new Step(
            "It is your move, with %s. You may take %s."
                .formatted(Amounts.of(at.stones(), "stone"), rules.legalTakes(at.stones(), at.m())),
            picture(at.stones(), 0)));
    Long take = mistake.take();
    if (mistake.fault() == null && take != null) {
      playOn(move(at, take.intValue(), "You take %s, which leaves %s. This is the mistake."));
    } else if (mistake.fault() == FaultKind.ILLEGAL && take != null) {
      say("You take " + take + ", which is not allowed. An illegal take loses the game at once.");
    } else {
      say("Your program makes no legal move here, which loses the game at once.");
    }
  }

  private void playOn(Position afterMistake) {
    Position at = afterMistake;
    boolean yours = false;
    int skipped = 0;
    int gap = MAX_STEPS - LAST_STEPS;
    for (; !rules.isOver(at); yours = !yours) {
      if (yours) {
        String words =
            rules.takeCount(at.stones(), at.m()) == 1
                ? "You must take %s, which leaves %s."
                : "No take saves you now. Say you take %s, which leaves %s.";
        at = move(at, Builtin.GREEDY.take(rules, at), words);
      } else {
        at = move(at, Builtin.OPTIMAL.take(rules, at), "Your opponent takes %s, which leaves %s.");
      }
      if (steps.size() > MAX_STEPS) {
        // Both players' moves go, so that the turns still alternate.
        steps.subList(gap, gap + 2).clear();
        skipped += 2;
      }
    }
    if (skipped > 0) {
      steps.add(
          gap, new Step("The game goes on like this for " + Amounts.of(skipped, "move") + ".", ""));
    }
    say(ending(at, yours) + " " + rules.goal() + " You lose.");
  }

  private static String ending(Position at, boolean yourMove) {
    if (at.stones() == 0) {
      return (yourMove ? "Your opponent" : "You") + " took the last stone.";
    }
    return (yourMove ? "You are" : "Your opponent is")
        + " left with "
        + Amounts.of(at.stones(), "stone")
        + " and no legal take.";
  }

  private Position move(Position at, int take, String words) {
    int left = at.stones() - take;
    steps.add(
        new Step(
            words.formatted(Amounts.grouped(take), Amounts.grouped(left)), picture(left, take)));
    return at.after(rules, take);
  }

  private void say(String words) {
    steps.add(new Step(words, ""));
  }

  /** Draws the stones in fives, those that were just taken as rings. */
  private static String picture(int left, int taken) {
    if (left + taken > MAX_DRAWN) {
      return "";
    }
    return ("●".repeat(left) + "○".repeat(taken)).replaceAll(".{5}(?=.)", "$0 ");
  }
}
