package dev.ishitori.audit;

import static java.util.Objects.requireNonNullElse;

import dev.ishitori.api.Rules;
import dev.ishitori.game.Position;
import dev.ishitori.game.Ruleset;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Tells whether the games that a console program ends without announcing a take are its wins. */
final class SilentEnds {
  private final Ruleset rules;

  /** The words with which it ended games without a take: where it could win, and where not. */
  private final Set<List<String>> winning = new HashSet<>();

  private final Set<List<String>> losing = new HashSet<>();
  private boolean announcedWin;

  SilentEnds(Ruleset rules) {
    this.rules = rules;
  }

  /** Takes the move that it has just made. */
  void note(ConsoleGame.Move move, ConsoleGame dialogue) {
    Position at = move.at();
    if (move.fault() == null && ConsoleGame.decides(rules, at, (int) move.take())) {
      boolean wins = rules.isWon(at.stones(), at.m()) && rules.isRight(at, move.take());
      if (!wins) {
        losing.add(requireNonNullElse(move.closing(), dialogue.phrases()));
      } else if (rules.takeCount(at.stones(), at.m()) > 1) {
        announcedWin |= move.closing() == null;
        Optional.ofNullable(move.closing()).ifPresent(winning::add);
      }
    }
  }

  /**
   * Where the last stone loses, a program that ends without a take may have taken it. It did not if
   * it ends all its wins so, and in other words than its losses.
   */
  boolean mayBeLosses() {
    return rules.ending() != Rules.NORMAL
        && !winning.isEmpty()
        && (announcedWin || !Collections.disjoint(winning, losing));
  }
}
