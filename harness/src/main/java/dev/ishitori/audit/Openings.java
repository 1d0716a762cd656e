package dev.ishitori.audit;

import dev.ishitori.game.Grid;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.match.Player;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a bot answered in the positions of the grid.
 *
 * @param map each cell's {@link Grade#symbol}
 * @param unasked the positions that were left out because the bot's process kept dying
 * @param wrongAnswers of all the samples, those that were wrong
 * @param varies whether it gave different answers to one position
 * @param first the smallest wrong answer
 * @param policy null if an earlier version kept only the grades
 * @param rightWhenRepeated the cells that were wrong in every sample, but not when {@code check}
 *     asked again
 */
public record Openings(
    String map,
    int unasked,
    long wrongAnswers,
    boolean varies,
    @Nullable Mistake first,
    @Nullable Policy policy,
    @Nullable List<Integer> rightWhenRepeated) {
  Grade grade(int cell) {
    return Grade.of(map.charAt(cell));
  }

  Stream<Policy.Answer> answers() {
    return policy == null ? Stream.empty() : policy.answers();
  }

  /** Returns the answers that earned their positions their grades. */
  Stream<Policy.Answer> decidingAnswers(Ruleset rules, Grid grid) {
    return answers()
        .filter(
            answer -> Grade.of(rules, answer.at(), answer.take()) == grade(grid.cell(answer.at())));
  }

  /**
   * Returns for each cell the first answer that earned it its grade, or {@link Player#NO_ANSWER}.
   */
  public long[] takes(Ruleset rules, Grid grid) {
    long[] takes = new long[map.length()];
    Arrays.fill(takes, Player.NO_ANSWER);
    BitSet found = new BitSet();
    decidingAnswers(rules, grid)
        .forEach(
            answer -> {
              int cell = grid.cell(answer.at());
              takes[cell] = found.get(cell) ? takes[cell] : answer.take();
              found.set(cell);
            });
    return takes;
  }

  /** Returns the cells without a right answer, however often they were asked. */
  BitSet alwaysWrong(Ruleset rules, Grid grid) {
    BitSet cells = new BitSet();
    if (policy != null && rightWhenRepeated != null) {
      IntStream.range(0, map.length()).filter(cell -> grade(cell).isWrong()).forEach(cells::set);
      answers()
          .filter(answer -> rules.isRight(answer.at(), answer.take()))
          .forEach(answer -> cells.clear(grid.cell(answer.at())));
      rightWhenRepeated.forEach(cells::clear);
    }
    return cells;
  }

  /** Returns them as if every position without an answer had a right one. */
  Openings withWrongAnswersOnly(Ruleset rules, Grid grid) {
    char[] best =
        map.replace(Grade.FAULT.symbol(), Grade.RIGHT.symbol())
            .replace(Grade.UNASKED.symbol(), Grade.RIGHT.symbol())
            .toCharArray();
    answers()
        .filter(
            answer ->
                answer.take() != Player.NO_ANSWER && !rules.isRight(answer.at(), answer.take()))
        .forEach(answer -> best[grid.cell(answer.at())] = Grade.BLUNDER.symbol());
    return new Openings(
        new String(best), 0, wrongAnswers, varies, first, policy, rightWhenRepeated);
  }
}
