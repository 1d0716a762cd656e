package dev.ishitori.audit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class TimingTest {
  @Test
  void aSlowdownNeedsBothTheFactorAndAMicrosecond() {
    assertThat(new Slowdown(1_000, 2_000).reaches(2)).isTrue();
    assertThat(new Slowdown(2_000, 3_999).reaches(2)).isFalse();
    assertThat(new Slowdown(100, 1_099).reaches(2)).isFalse();
  }

  @Test
  void thePercentileIsTheNearestRank() {
    assertThat(timing(LongStream.rangeClosed(1, 200).map(i -> 2 * (201 - i)).toArray()))
        .isEqualTo(new Timing(200, 201, 396, 400));
    assertThat(timing(9, 1, 2)).isEqualTo(new Timing(3, 4, 9, 9));
    assertThat(timing().moves()).isZero();
  }

  @Test
  void aHiccupIsTheLongestMoveAndLeavesTheMeanAlone() {
    Laps laps = new Laps();
    laps.add(0, 100, 12_000_000);
    laps.add(1, 800);
    laps.add(0, 110, 300);
    assertThat(laps.timing()).isEqualTo(new Timing(5, 400, 12_000_000, 12_000_000));
  }

  private static Timing timing(long... nanos) {
    Laps laps = new Laps();
    laps.add(0, nanos);
    return laps.timing();
  }
}
