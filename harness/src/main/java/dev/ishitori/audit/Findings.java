package dev.ishitori.audit;

import static java.util.Objects.requireNonNull;

import dev.ishitori.game.Grid;
import dev.ishitori.game.Position;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.match.Doubt;
import dev.ishitori.game.match.ExampleGame;
import dev.ishitori.game.match.FaultCount;
import dev.ishitori.game.match.FaultKind;
import dev.ishitori.game.match.Player;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * All that an audit found out about one bot.
 *
 * @param map each cell's {@link Grade#symbol}
 * @param unasked the positions that were left out because the bot's process kept dying
 * @param wrongAnswers of all the samples, those that were wrong
 * @param varies whether it gave different answers to one position
 * @param chance whether the seed could have changed any answer
 * @param first the smallest wrong opening
 * @param firstInGame the smallest mistake in the whole games
 * @param shortestGame its shortest game with a blunder
 * @param games null if an earlier version did not count them
 * @param console null unless it is a whole program
 * @param policy its openings; null if an earlier version kept only their grades
 * @param rightWhenRepeated the cells that were wrong in every sample, but not when {@code check}
 *     asked again
 */
public record Findings(
    String bot,
    String map,
    int unasked,
    long wrongAnswers,
    long gameMistakes,
    boolean varies,
    boolean chance,
    long moves,
    long steps,
    @Nullable Mistake first,
    @Nullable Mistake firstInGame,
    @Nullable ExampleGame shortestGame,
    List<FaultCount> faults,
    List<Score> scores,
    List<String> hints,
    @Nullable Games games,
    @Nullable Policy policy,
    @Nullable List<Integer> rightWhenRepeated,
    @Nullable ConsolePlay console,
    List<Doubt> doubts) {

  /** Formats 1 and 2 have no doubts. */
  public Findings {
    doubts = Objects.requireNonNullElse(doubts, List.of());
  }

  /** The three verdicts. */
  public enum Verdict {
    PERFECT,
    IMPERFECT,
    FAULTY;

    public String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** The whole games against one built-in, in both seats. */
  public record Score(String opponent, int games, int wins) {}

  /** The whole games, and those with a mistake in a position that is always right as an opening. */
  public record Games(int all, int unclean) {}

  /** Returns the cells without a right answer, however often they were asked. */
  public BitSet alwaysWrong(Ruleset rules, Grid grid) {
    BitSet cells = new BitSet();
    if (policy != null && rightWhenRepeated != null) {
      IntStream.range(0, map.length()).filter(cell -> grade(cell).isWrong()).forEach(cells::set);
      policy.forEach(
          (position, answers) -> {
            if (answers.stream().anyMatch(answer -> answer.isRight(rules, position))) {
              cells.clear(grid.cell(position));
            }
          });
      rightWhenRepeated.forEach(cells::clear);
    }
    return cells;
  }

  /**
   * How a whole program was played.
   *
   * @param missed the positions that {@code optimal} can be made to face, and that it never reached
   * @param floor how many of those and of its own positions {@code timid} gets right
   * @param example the game of its smallest mistake
   */
  public record ConsolePlay(int games, int missed, int floor, @Nullable Example example) {}

  /** The lines that were typed from a start, and the end of what then stood on the screen. */
  public record Example(Position start, List<String> typed, List<String> screen) {}

  /**
   * Returns for each cell the first answer that earned it its grade, or {@link Player#NO_ANSWER}.
   */
  public long[] takes(Ruleset rules, Grid grid) {
    long[] takes = new long[map.length()];
    Arrays.fill(takes, Player.NO_ANSWER);
    if (policy != null) {
      policy.forEach(
          (position, answers) -> {
            int cell = grid.cell(position);
            takes[cell] =
                answers.stream()
                    .filter(
                        answer ->
                            grade(cell) == Grade.FAULT
                                ? answer.fault() != null
                                : grade(cell).isCorrect() || !answer.isRight(rules, position))
                    .findFirst()
                    .map(Policy.Answer::take)
                    .orElse(Player.NO_ANSWER);
          });
    }
    return takes;
  }

  /**
   * Returns the findings as they would be if every position without an answer had a right one, and
   * the whole games were clean. It is empty if no opening had a wrong answer.
   */
  public Optional<Findings> withWrongAnswersOnly(Ruleset rules, Grid grid) {
    char[] best =
        map.replace(Grade.FAULT.symbol(), Grade.RIGHT.symbol())
            .replace(Grade.UNASKED.symbol(), Grade.RIGHT.symbol())
            .toCharArray();
    requireNonNull(policy)
        .forEach(
            (position, answers) -> {
              if (answers.stream()
                  .anyMatch(
                      answer ->
                          answer.take() != Player.NO_ANSWER && !answer.isRight(rules, position))) {
                best[grid.cell(position)] = Grade.BLUNDER.symbol();
              }
            });
    // A whole program might have gone on from there to all that it missed.
    ConsolePlay reach = console == null ? null : new ConsolePlay(console.games, 0, 0, null);
    return Optional.of(
            new Findings(
                bot,
                new String(best),
                0,
                wrongAnswers,
                gameMistakes,
                varies,
                chance,
                moves,
                steps,
                first,
                firstInGame,
                shortestGame,
                faults,
                scores,
                hints,
                null,
                policy,
                rightWhenRepeated,
                reach,
                doubts))
        .filter(found -> found.count(Grade.BLUNDER) > 0);
  }

  /** Returns the kind of fault that most often left it without an answer, if any did. */
  public Optional<FaultCount> commonestSilence() {
    AtomicBoolean noNumber =
        new AtomicBoolean(
            firstInGame != null
                && firstInGame.fault() == FaultKind.ILLEGAL
                && firstInGame.take() == null);
    if (faults.stream().anyMatch(fault -> fault.kind() == FaultKind.ILLEGAL)) {
      requireNonNull(policy)
          .forEach(
              (position, answers) ->
                  noNumber.compareAndSet(
                      false,
                      answers.stream()
                          .anyMatch(
                              answer ->
                                  answer.fault() == FaultKind.ILLEGAL
                                      && answer.take() == Player.NO_ANSWER)));
    }
    return faults.stream()
        .filter(fault -> fault.kind() != FaultKind.ILLEGAL || noNumber.get())
        .max(Comparator.comparingLong(FaultCount::count));
  }

  public Verdict verdict() {
    return !faults.isEmpty()
        ? Verdict.FAULTY
        : smallestMistake() == null ? Verdict.PERFECT : Verdict.IMPERFECT;
  }

  public @Nullable Mistake smallestMistake() {
    return first == null ? firstInGame : first;
  }

  public Grade grade(int cell) {
    return Grade.of(map.charAt(cell));
  }

  public int count(Grade grade) {
    int count = 0;
    for (int cell = 0; cell < map.length(); cell++) {
      count += map.charAt(cell) == grade.symbol() ? 1 : 0;
    }
    return count;
  }

  public int positions() {
    return map.length() - count(Grade.NOT_ASKED);
  }

  public int correct() {
    return count(Grade.RIGHT) + count(Grade.LOST);
  }
}
