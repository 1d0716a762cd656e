package dev.ishitori.game;

import dev.ishitori.api.Rules;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The rules of one game on a pile of stones. A position is the pile and m, the limit on a take. The
 * game is over when the player to move has no legal take.
 *
 * <p>Instances are shared between threads, and the methods that a referee calls for each move
 * allocate nothing.
 */
public interface Ruleset {
  /** Returns the name that {@link Rulesets#named} reads back. */
  default String name() {
    return Rulesets.label(ending()) + (takes().equals(Rulesets.ANY) ? "" : " " + takes());
  }

  /** Returns, say, "normal rules, takes 1,3,4". */
  default String describe() {
    return Rulesets.label(ending())
        + " rules"
        + (takes().equals(Rulesets.ANY) ? "" : ", takes " + takes());
  }

  /** Returns what happens at the end of the pile. */
  Rules ending();

  /** Returns the value of {@code --takes}. */
  String takes();

  /** Returns how many takes are legal. */
  int takeCount(int stones, int m);

  /** Returns the options that choose it, each with its value. */
  default Map<String, String> options() {
    Map<String, String> options = new LinkedHashMap<>(Map.of("--rules", Rulesets.label(ending())));
    if (!takes().equals(Rulesets.ANY)) {
      options.put("--takes", takes());
    }
    return options;
  }

  /** Returns the range of m for a job that is given none, if the usual one would not suit. */
  default Optional<String> usualM(boolean audit) {
    return Optional.empty();
  }

  /**
   * Solves the positions that games on a grid can reach, so that no move waits for it.
   *
   * @throws BadInput if that would take too much time or memory
   */
  default void prepare(Grid grid) {}

  /** Returns the stones that may be taken at all. */
  default int available(int stones) {
    return ending() == Rules.LEAVE_ONE ? stones - 1 : stones;
  }

  /** Returns whether the player to move wins with perfect play, also where the game is over. */
  default boolean isWon(int stones, int m) {
    return isOver(stones, m) ? stuckPlayerWins() : solver().bestTake(stones, m) > 0;
  }

  /** Says which takes are legal in a position, as in "1 to 3". */
  default String legalTakes(int stones, int m) {
    return takeCount(stones, m) == 1 ? "1" : "1 to " + takeCount(stones, m);
  }

  /** Says which takes the game allows, in a sentence; or nothing, if they are 1 to m. */
  default String takeRule() {
    return "";
  }

  /**
   * Returns one of the legal takes, which are numbered from 0 in ascending order. By default they
   * run from 1 up.
   */
  default int take(int stones, int m, int index) {
    return index + 1;
  }

  /** A rule set that changes {@link #take} must change this too. */
  default boolean allows(int stones, int m, long take) {
    return take >= 1 && take <= takeCount(stones, m);
  }

  default boolean allows(Position at, long take) {
    return allows(at.stones(), at.m(), take);
  }

  /** Returns the legal takes in ascending order. */
  default IntStream takesAt(Position at) {
    return IntStream.range(0, takeCount(at.stones(), at.m()))
        .map(i -> take(at.stones(), at.m(), i));
  }

  /** Returns whether an answer is legal, and keeps a won position won. */
  default boolean isRight(Position at, long answer) {
    return allows(at, answer) && !isBlunder(at.stones(), at.m(), (int) answer);
  }

  /** Says why a take is illegal, as in "the pile holds only 3". */
  String whyIllegal(int stones, int m, long take);

  Solver solver();

  /** Returns the variables that tell a bot in another language of these rules. */
  default Map<String, String> environment() {
    return Map.of("ISHITORI_RULES", Rulesets.label(ending()), "ISHITORI_TAKES", takes());
  }

  /** Returns the limit that a bot is told. */
  default int maxTake(int stones, int m) {
    return m;
  }

  /** Returns the limit of the move after a take. */
  default int nextM(int m, int take) {
    return m;
  }

  default boolean isOver(int stones, int m) {
    return takeCount(stones, m) == 0;
  }

  default boolean isOver(Position at) {
    return isOver(at.stones(), at.m());
  }

  /** Returns whether the player who has no legal take is the winner. */
  default boolean stuckPlayerWins() {
    return ending() == Rules.MISERE;
  }

  /** Returns whether a legal take gives a won position away. */
  default boolean isBlunder(int stones, int m, int take) {
    return solver().blunders(stones, m, take, solver().bestTake(stones, m)) == 1;
  }

  /** Names a position as its player sees it. */
  default String describe(int stones, int m) {
    return new Position(stones, m).describe();
  }

  /** Says which take wins a won position, as in "taking 2 leaves 1 and wins". */
  default String howToWin(int stones, int m) {
    int best = solver().bestTake(stones, m);
    return "taking " + best + " leaves " + (stones - best) + " and wins";
  }

  /** Says how the game is won, in one sentence. */
  default String goal() {
    return switch (ending()) {
      case MISERE -> "Whoever takes the last stone loses.";
      case LEAVE_ONE -> "Whoever is left with one stone loses.";
      case NORMAL -> "Whoever takes the last stone wins.";
    };
  }
}
