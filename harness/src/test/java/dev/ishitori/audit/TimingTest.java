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
    assertThat(Timing.of(LongStream.rangeClosed(1, 200).map(i -> 2 * (201 - i)).toArray()))
        .isEqualTo(new Timing(200, 201, 396, 400));
    assertThat(Timing.of(9, 1, 2)).isEqualTo(new Timing(3, 4, 9, 9));
    assertThat(Timing.of().moves()).isZero();
  }
}
