package dev.ishitori.audit;

import dev.ishitori.common.text.Amounts;
import dev.ishitori.game.Position;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.Rulesets;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** Finds what the won positions in which a bot goes wrong have in common. */
final class Regions {
  /** Mistakes that are strewn at random lie so close together once in 2 to this power. */
  private static final int MIN_BITS = 14;

  /** A bot can be right on a handful of piles by luck, or by a rule for the last move. */
  private static final int LUCK = 6;

  private static final String SPECIAL = " Look for a special case in your code.";
  private static final String LOOP = " Check where your loop starts and ends, and < against <=.";

  private final Ruleset rules;
  private final Openings openings;
  private final Predicate<Policy.Answer> lucky;

  /** The ways to put positions in order. */
  private enum Measure {
    STONES,
    ROUNDS,
    BELOW_LARGEST_TAKE,
    WINNING_TAKE,
    M
  }

  /** The positions from {@code low} to {@code high}, among which all the mistakes lie. */
  private record Region(Measure measure, int low, int high, double bits) {}

  /** Takes the bot's habits: a right answer that its mistakes' habit gives too shows no skill. */
  Regions(Ruleset rules, Openings openings, List<Predicate<Policy.Answer>> habits) {
    this.rules = rules;
    this.openings = openings;
    lucky =
        habits.stream()
            .filter(habit -> won().filter(this::isWrong).allMatch(habit))
            .findFirst()
            .orElse(answer -> rules.takeCount(answer.at().stones(), answer.at().m()) == 1);
  }

  Optional<Slip> find() {
    return (rules.takes().equals(Rulesets.ANY)
            ? Stream.of(Measure.values())
            : Stream.of(Measure.STONES))
        .flatMap(measure -> region(measure).stream())
        .max(Comparator.comparingDouble(Region::bits))
        .flatMap(this::slip);
  }

  private Optional<Region> region(Measure measure) {
    ToIntFunction<Policy.Answer> of = answer -> of(measure, answer.at());
    IntSummaryStatistics wrong = won().filter(this::isWrong).mapToInt(of).summaryStatistics();
    int[] right = won().filter(lucky.or(this::isWrong).negate()).mapToInt(of).toArray();
    long inside = 0;
    for (int value : right) {
      inside += value >= wrong.getMin() && value <= wrong.getMax() ? 1 : 0;
    }
    double bits = 0;
    for (long i = 1; i <= wrong.getCount(); i++) {
      bits += Math.log((double) (right.length + i) / (inside + i)) / Math.log(2);
    }
    return bits >= MIN_BITS && inside <= 2 * wrong.getCount()
        ? Optional.of(new Region(measure, wrong.getMin(), wrong.getMax(), bits))
        : Optional.empty();
  }

  private int of(Measure measure, Position at) {
    int best = rules.solver().bestTake(at.stones(), at.m());
    return switch (measure) {
      case STONES -> at.stones();
      case ROUNDS -> (at.stones() - best) / (at.m() + 1);
      case BELOW_LARGEST_TAKE -> at.m() - best;
      case WINNING_TAKE -> best;
      case M -> at.m();
    };
  }

  private Optional<Slip> slip(Region region) {
    int low = region.low;
    int high = region.high;
    boolean toTheTop =
        won()
                .filter(lucky.negate())
                .filter(answer -> of(region.measure, answer.at()) > high)
                .count()
            <= LUCK;
    if (toTheTop && region.measure == Measure.STONES && low <= LUCK) {
      return Optional.empty();
    }
    String span = low == high ? "" + low : "from " + low + " to " + high;
    String only = "Where it could win, your bot goes wrong only when ";
    return Optional.ofNullable(
        switch (region.measure) {
          case STONES ->
              toTheTop
                  ? new Slip(
                      MistakeKind.LARGER_PILES,
                      "Your bot finds every win up to "
                          + Amounts.of(lastPileBelow(low), "stone")
                          + ", and goes wrong on larger piles. Look for a search depth, a table"
                          + " size or a loop cap, or a search that grows too fast.")
                  : new Slip(MistakeKind.SPECIAL_CASE, only + "stones is " + span + "." + SPECIAL);
          case ROUNDS ->
              toTheTop
                  ? new Slip(
                      MistakeKind.LOOKAHEAD,
                      "Your bot finds every win that needs at most "
                          + Amounts.of(low, "move")
                          + " of its own to reach the end of the pile, and goes wrong further"
                          + " from the end. Look for a search depth, a loop cap, or a rule that"
                          + " covers only the end. The lost piles repeat all the way up.")
                  : high == 0
                      ? new Slip(
                          MistakeKind.SMALL_PILES,
                          only + "one take could decide the game." + SPECIAL + " " + rules.goal())
                      : null;
          case BELOW_LARGEST_TAKE ->
              high == 0
                  ? new Slip(MistakeKind.LARGEST_TAKE, only + "the winning take is maxTake." + LOOP)
                  : null;
          case WINNING_TAKE ->
              new Slip(
                  toTheTop
                      ? MistakeKind.LARGER_TAKES
                      : high == 1 ? MistakeKind.SMALLEST_TAKE : MistakeKind.SPECIAL_CASE,
                  only + "the winning take is " + span + ". Does it try every legal take?");
          case M ->
              new Slip(
                  MistakeKind.SPECIAL_CASE,
                  only + "maxTake is " + span + ". It must work for every maxTake." + SPECIAL);
        });
  }

  private int lastPileBelow(int pile) {
    return openings.answers().mapToInt(a -> a.at().stones()).filter(n -> n < pile).max().orElse(0);
  }

  private Stream<Policy.Answer> won() {
    return openings.answers().filter(answer -> rules.isWon(answer.at().stones(), answer.at().m()));
  }

  private boolean isWrong(Policy.Answer answer) {
    return !rules.isRight(answer.at(), answer.take());
  }
}
