package dev.ishitori.tournament;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class RatingTest {
  private record RoundRobin(int bots) implements BradleyTerry.Matches {
    @Override
    public int count() {
      return bots * (bots - 1) / 2;
    }

    @Override
    public int first(int match) {
      return (int) ((1 + Math.sqrt(1 + 8.0 * match)) / 2);
    }

    @Override
    public int second(int match) {
      return match - first(match) * (first(match) - 1) / 2;
    }
  }

  @Test
  void twoBotsDifferByTheLogOfTheirOdds() {
    // With the extra half game each the odds are 75.5 to 25.5, and 400 log10 of that is 188.563.
    assertThat(BradleyTerry.rate(2, new RoundRobin(2), new double[] {75}, 100))
        .containsExactly(new double[] {1500 - 94.281, 1500 + 94.281}, within(0.001));
  }

  @Test
  void knownStrengthsAreRecovered() {
    double[] truth = {1100, 1450, 1500, 1550, 1900};
    RoundRobin all = new RoundRobin(truth.length);
    double[] wins =
        IntStream.range(0, all.count())
            .mapToLong(
                match ->
                    Math.round(
                        1e12
                            / (1
                                + Math.pow(
                                    10,
                                    (truth[all.second(match)] - truth[all.first(match)]) / 400))))
            .asDoubleStream()
            .toArray();
    assertThat(BradleyTerry.rate(truth.length, all, wins, 1_000_000_000_000L))
        .containsExactly(truth, within(0.01));
  }

  @Property(seed = "1", tries = 60)
  void ratingsAreFiniteAndInOrderWhenEveryMatchIsOneSided(
      @ForAll @IntRange(min = 2, max = 60) int bots, @ForAll @IntRange(max = 14) int digits) {
    long games = (long) Math.pow(10, digits);
    double[] wins = new double[new RoundRobin(bots).count()];
    Arrays.fill(wins, (double) games);
    double[] ratings = BradleyTerry.rate(bots, new RoundRobin(bots), wins, games);
    assertThat(Arrays.stream(ratings).allMatch(Double::isFinite)).isTrue();
    assertThat(ratings).isSorted().doesNotHaveDuplicates();
    assertThat(ratings[0] + ratings[bots - 1]).isCloseTo(3000, within(0.1));
  }
}
