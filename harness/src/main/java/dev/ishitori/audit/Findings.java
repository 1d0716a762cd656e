package dev.ishitori.audit;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.ishitori.game.Grid;
import dev.ishitori.game.Position;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.match.Doubt;
import dev.ishitori.game.match.ExampleGame;
import dev.ishitori.game.match.FaultCount;
import dev.ishitori.game.match.FaultKind;
import dev.ishitori.game.match.Player;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * All that an audit found out about one bot. Journals store the fields of its parts side by side.
 *
 * @param console null unless it is a whole program
 */
public record Findings(
    String bot,
    @JsonUnwrapped Openings openings,
    @JsonUnwrapped WholeGames wholeGames,
    @JsonUnwrapped Usage usage,
    List<FaultCount> faults,
    List<String> hints,
    @Nullable ConsolePlay console,
    List<Doubt> doubts) {

  /** The three verdicts. */
  public enum Verdict {
    PERFECT,
    IMPERFECT,
    FAULTY;

    public String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /**
   * The games against the built-ins.
   *
   * @param first the smallest mistake in them
   * @param shortestGame its shortest game with a blunder
   * @param games null if an earlier version did not count them
   */
  public record WholeGames(
      @JsonProperty("gameMistakes") long mistakes,
      @JsonProperty("firstInGame") @Nullable Mistake first,
      @Nullable ExampleGame shortestGame,
      List<Score> scores,
      @Nullable Games games) {
    static final WholeGames NONE = new WholeGames(0, null, null, List.of(), null);
  }

  /** The whole games against one built-in, in both seats. */
  public record Score(String opponent, int games, int wins) {}

  /** The whole games, and those with a mistake in a position that is always right as an opening. */
  public record Games(int all, int unclean) {}

  /**
   * What its moves used.
   *
   * @param chance whether the seed could have changed any answer
   */
  public record Usage(long moves, long steps, boolean chance) {}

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
   * Returns the findings as they would be if every position without an answer had a right one, and
   * the whole games were clean. It is empty if no opening had a wrong answer.
   */
  public Optional<Findings> withWrongAnswersOnly(Ruleset rules, Grid grid) {
    // A whole program might have gone on from there to all that it missed.
    ConsolePlay reach = console == null ? null : new ConsolePlay(console.games, 0, 0, null);
    Openings best = openings.withWrongAnswersOnly(rules, grid);
    return Optional.of(
            new Findings(bot, best, WholeGames.NONE, usage, faults, hints, reach, doubts))
        .filter(found -> found.count(Grade.BLUNDER) > 0);
  }

  /** Returns the kind of fault that most often left it without an answer, if any did. */
  public Optional<FaultCount> commonestSilence() {
    return faults.stream()
        .filter(fault -> fault.kind() != FaultKind.ILLEGAL || gaveNoNumber())
        .max(Comparator.comparingLong(FaultCount::count));
  }

  private boolean gaveNoNumber() {
    Mistake inGame = wholeGames.first;
    return (inGame != null && inGame.fault() == FaultKind.ILLEGAL && inGame.take() == null)
        || openings
            .answers()
            .anyMatch(
                answer -> answer.fault() == FaultKind.ILLEGAL && answer.take() == Player.NO_ANSWER);
  }

  public Verdict verdict() {
    if (!faults.isEmpty()) {
      return Verdict.FAULTY;
    }
    return smallestMistake() == null ? Verdict.PERFECT : Verdict.IMPERFECT;
  }

  public @Nullable Mistake smallestMistake() {
    return openings.first() == null ? wholeGames.first : openings.first();
  }

  /** Returns the dialogue that shows a whole program's smallest mistake. */
  public Optional<Example> example() {
    return Optional.ofNullable(console).map(ConsolePlay::example);
  }

  /** Returns how many positions count although no game reached them. */
  public int missed() {
    return console == null ? 0 : console.missed;
  }

  public boolean varies() {
    return openings.varies();
  }

  public long gameMistakes() {
    return wholeGames.mistakes;
  }

  public @Nullable Games games() {
    return wholeGames.games;
  }

  public Grade grade(int cell) {
    return openings.grade(cell);
  }

  public int count(Grade grade) {
    return (int) openings.map().chars().filter(symbol -> symbol == grade.symbol()).count();
  }

  public int positions() {
    return openings.map().length() - count(Grade.NOT_ASKED);
  }

  public int correct() {
    return count(Grade.RIGHT) + count(Grade.LOST);
  }
}
