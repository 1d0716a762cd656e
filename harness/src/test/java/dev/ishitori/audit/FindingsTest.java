package dev.ishitori.audit;

import static dev.ishitori.audit.Audits.SAMPLES;
import static dev.ishitori.audit.Audits.best;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.api.Rules;
import dev.ishitori.course.marks.Marking;
import dev.ishitori.game.Grid;
import dev.ishitori.game.Position;
import dev.ishitori.game.Rulesets;
import dev.ishitori.game.match.FaultCause;
import dev.ishitori.game.match.FaultCount;
import dev.ishitori.game.match.FaultKind;
import dev.ishitori.game.match.Player;
import dev.ishitori.support.Induction;
import dev.ishitori.support.Scripted;
import dev.ishitori.support.Scripted.Answer;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.PrimitiveIterator;
import java.util.SplittableRandom;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** All that goes into a mark, against the bot's own record of its games as induction grades it. */
class FindingsTest {
  private static final Comparator<Answer> SMALLEST =
      Comparator.comparing(Answer::stones).thenComparing(Answer::m);

  private static Findings audit(String n, String m, Player bot) {
    return Audits.of(Audits.settings(Rules.MISERE, n, m, null), bot);
  }

  private static boolean isLegal(Rules rules, Answer answer) {
    return Induction.isLegal(rules, answer.stones(), answer.m(), (int) answer.take());
  }

  private static char grade(Rules rules, Answer answer) {
    boolean[] wins = Induction.wins(rules, answer.stones(), answer.m());
    return !isLegal(rules, answer)
        ? '!'
        : !wins[answer.stones()] ? '-' : wins[answer.stones() - (int) answer.take()] ? 'x' : '.';
  }

  private static boolean isWrong(Rules rules, Answer answer) {
    return "x!".indexOf(grade(rules, answer)) >= 0;
  }

  private static boolean isWon(Rules rules, List<Answer> game) {
    if (game.isEmpty()) {
      return rules == Rules.MISERE;
    }
    Answer last = game.get(game.size() - 1);
    boolean endedIt = last.stones() - last.take() == (rules == Rules.LEAVE_ONE ? 1 : 0);
    return isLegal(rules, last) && endedIt != (rules == Rules.MISERE);
  }

  /**
   * Returns a bot that errs here and there, in ways that depend on the turn. The first is perfect.
   */
  private static Scripted.Strategy erratic(Rules rules, int seed) {
    return (stones, m, turn) -> {
      int draw = new SplittableRandom(Objects.hash(seed, stones, m, turn)).nextInt(40);
      if (draw >= seed || (turn == 0 && seed % 4 == 1)) {
        return Scripted.best(rules, stones, m);
      }
      return seed % 3 == 0 && draw % 2 == 0 ? 0 : 1;
    };
  }

  @ParameterizedTest
  @EnumSource(Rules.class)
  void findingsAndMarksFollowFromWhatTheBotDid(Rules rules) {
    for (int seed = 0; seed < 14; seed++) {
      assertFindings(rules, erratic(rules, seed));
    }
  }

  private static void assertFindings(Rules rules, Scripted.Strategy strategy) {
    Scripted bot = new Scripted(strategy);
    Findings found = Audits.of(Audits.settings(rules, "5..14", "2..4", null), bot);
    List<Answer> openings =
        IntStream.range(0, 30)
            .mapToObj(cell -> opening(strategy, 5 + cell % 10, 2 + cell / 10))
            .toList();
    List<Answer> wrong = openings.stream().filter(answer -> isWrong(rules, answer)).toList();
    List<List<Answer>> games = bot.games.subList(30 * SAMPLES, 30 * SAMPLES + 300);
    List<Answer> moves = games.stream().flatMap(List::stream).toList();
    List<Answer> slips = moves.stream().filter(answer -> isWrong(rules, answer)).toList();
    int unclean =
        (int)
            games.stream()
                .filter(
                    game ->
                        game.stream()
                            .anyMatch(
                                answer ->
                                    isWrong(rules, answer)
                                        && !isWrong(
                                            rules, opening(strategy, answer.stones(), answer.m()))))
                .count();
    long illegal =
        Stream.concat(wrong.stream(), slips.stream())
            .filter(answer -> !isLegal(rules, answer))
            .count();
    boolean perfect = wrong.isEmpty() && slips.isEmpty();

    assertThat(found.openings().map())
        .isEqualTo(
            openings.stream()
                .map(answer -> "" + grade(rules, answer))
                .collect(Collectors.joining()));
    assertThat(found.openings().wrongAnswers()).isEqualTo((long) SAMPLES * wrong.size());
    assertThat(found.gameMistakes()).isEqualTo(slips.size());
    assertThat(found.usage().moves()).isEqualTo(30L * SAMPLES + moves.size());
    assertThat(found.games()).isEqualTo(new Findings.Games(300, unclean));
    assertThat(found.varies()).isFalse();
    assertThat(found.faults().stream().mapToLong(FaultCount::count).sum()).isEqualTo(illegal);
    assertThat(found.verdict().label())
        .isEqualTo(illegal > 0 ? "faulty" : perfect ? "perfect" : "imperfect");
    assertThat(place(found.openings().first())).isEqualTo(smallest(wrong));
    assertThat(place(found.wholeGames().first())).isEqualTo(smallest(slips));
    assertThat(found.wholeGames().scores().stream().mapToLong(Findings.Score::wins).sum())
        .isEqualTo(games.stream().filter(game -> isWon(rules, game)).count());
    assertThat(found.wholeGames().scores())
        .extracting(Findings.Score::games)
        .containsExactly(60, 60, 60, 60, 60);

    int floor =
        (int)
            openings.stream()
                .filter(answer -> !isWrong(rules, new Answer(answer.stones(), answer.m(), 1)))
                .count();
    long hundredths =
        Math.min(
            Math.min(perfect ? 2000 : 1900, 2000 * (300 - unclean) / 300),
            2000 * Math.max(0, 30 - wrong.size() - floor) / (30 - floor));
    Marking marking = new Marking(BigDecimal.valueOf(20), false, List.of(), List.of());
    assertThat(marking.mark(found, marking.floor(Rulesets.of(rules), Grid.parse("5..14", "2..4"))))
        .isEqualTo(BigDecimal.valueOf(hundredths, 2));
  }

  private static Answer opening(Scripted.Strategy strategy, int stones, int m) {
    return new Answer(stones, m, strategy.take(stones, m, 0));
  }

  private static Optional<Position> place(Mistake mistake) {
    return Optional.ofNullable(mistake).map(at -> new Position(at.stones(), at.m()));
  }

  private static Optional<Position> smallest(List<Answer> answers) {
    return answers.stream().min(SMALLEST).map(at -> new Position(at.stones(), at.m()));
  }

  /** Of 3 stones, taking 2 wins, 1 is a blunder and 0 a fault. */
  @ParameterizedTest
  @CsvSource({
    "222, ., 0",
    "122, x, 1",
    "212, x, 1",
    "221, x, 1",
    "012, !, 2",
    "102, !, 2",
    "220, !, 1",
    "000, !, 3"
  })
  void aPositionHasTheGradeOfItsWorstSample(String takes, String grade, int wrong) {
    PrimitiveIterator.OfInt samples = takes.chars().iterator();
    Findings found =
        audit(
            "3",
            "2",
            new Scripted(
                (stones, m, turn) ->
                    samples.hasNext() ? samples.nextInt() - '0' : best(stones, m)));
    assertThat(found.openings().map()).isEqualTo(grade);
    assertThat(found.openings().wrongAnswers()).isEqualTo(wrong);
    assertThat(found.varies()).isEqualTo(takes.chars().distinct().count() > 1);
    assertThat(found.faults())
        .extracting(FaultCount::count)
        .isEqualTo(grade.equals("!") ? List.of(1L) : List.of());
  }

  @Test
  void aFinishedPositionIsNotAskedAndCountsForNothing() {
    Scripted bot = new Scripted((stones, m, turn) -> Scripted.best(Rules.LEAVE_ONE, stones, m));
    Findings found = Audits.of(Audits.settings(Rules.LEAVE_ONE, "1..4", "2", null), bot);
    assertThat(found.openings().map()).isEqualTo(" ..-");
    assertThat(List.of(found.positions(), found.correct(), found.openings().unasked()))
        .containsExactly(3, 3, 0);
    assertThat(found.openings().wrongAnswers()).isZero();
    assertThat(found.games()).isEqualTo(new Findings.Games(30, 0));
  }

  /** A Python or C bot lives through a full memory. */
  @ParameterizedTest
  @EnumSource(names = {"DEAD", "NONE"})
  void aBotThatFillsItsMemoryEverywhereIsAskedLittleAndTheRestAreNoFaults(
      FaultCause.Aftermath aftermath) {
    Scripted bot = dying((stones, m) -> stones > 2);
    bot.cause = new FaultCause(FaultKind.MEMORY, aftermath, "full");
    Findings found = audit("1..100", "2", bot);
    assertThat(bot.games).hasSizeLessThan(2 * SAMPLES + 50);
    assertThat(found.openings().map()).startsWith("-.!!!!!?").matches("-\\.[!?]+");
    assertThat(found.count(Grade.FAULT)).isLessThan(20);
    assertThat(found.openings().unasked()).isEqualTo(98 - found.count(Grade.FAULT));
    assertThat(found.faults())
        .extracting(FaultCount::count)
        .containsExactly((long) found.count(Grade.FAULT) + Audits.MAX_FAULTS);
  }

  @Test
  void deathsInSomePositionsHideNoOther() {
    assertThat(audit("1..100", "1..10", dying((stones, m) -> m == 1)).correct()).isEqualTo(900);
    assertThat(audit("1..100", "1..10", dying((stones, m) -> stones <= m)).correct())
        .isEqualTo(945);
    assertThat(audit("1..100", "3", dying((stones, m) -> stones % 4 == 1)).correct()).isEqualTo(75);
  }

  private static Scripted dying(BiPredicate<Integer, Integer> where) {
    Scripted bot =
        new Scripted(
            (stones, m, turn) -> where.test(stones, m) ? Player.NO_ANSWER : Audits.best(stones, m));
    bot.cause = new FaultCause(FaultKind.MEMORY, FaultCause.Aftermath.DEAD, "full");
    return bot;
  }

  @ParameterizedTest
  @CsvSource({"9, true", "1..9, true", "9, false", "1..9, false"})
  void unplayedGamesGoTheWayOfTheFaultThatEndedThePlaying(String n, boolean rightAsOpening) {
    Scripted bot =
        new Scripted(
            (stones, m, turn) ->
                (rightAsOpening ? turn > 0 : stones < 7) ? Player.NO_ANSWER : best(stones, m));
    bot.cause = new FaultCause(FaultKind.STEPS, FaultCause.Aftermath.NONE, "looped");
    Findings found = audit(n, "2", bot);
    int played = found.wholeGames().scores().stream().mapToInt(Findings.Score::games).sum();
    int all = n.equals("9") ? 10 : 90;
    assertThat(played).isLessThan(all);
    assertThat(found.gameMistakes()).isEqualTo(Audits.MAX_FAULTS);
    assertThat(found.games())
        .isEqualTo(new Findings.Games(all, rightAsOpening ? Audits.MAX_FAULTS + all - played : 0));
  }

  @ParameterizedTest
  @CsvSource({"1, false", "3, false", "4, true"})
  void aPositionOffTheGridCountsOnlyIfEverySampleOfItIsRight(int wrongSample, boolean counts) {
    int[] asked = {0};
    Findings found =
        audit(
            "6",
            "2",
            new Scripted(
                (stones, m, turn) ->
                    stones == 3 && (turn > 0 || ++asked[0] == wrongSample) ? 1 : best(stones, m)));
    assertThat(found.gameMistakes()).isPositive();
    assertThat(found.games().unclean()).isEqualTo(counts ? found.gameMistakes() : 0);
  }

  @Test
  void aLargeGridIsPlayedInTwoThousandDifferentCells() {
    Scripted bot = new Scripted((stones, m, turn) -> 0);
    Findings found = audit("1..3", "1..1000", bot);
    assertThat(found.games()).isEqualTo(new Findings.Games(20_000, 0));
    assertThat(
            IntStream.range(0, 2000)
                .mapToObj(cell -> bot.games.get(3000 * SAMPLES + 10 * cell).get(0)))
        .doesNotHaveDuplicates();
  }
}
