package dev.ishitori.course.marks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.api.Rules;
import dev.ishitori.game.Grid;
import dev.ishitori.game.Rulesets;
import java.math.BigDecimal;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MarkingTest {
  private static final Marking HUNDRED =
      new Marking(new BigDecimal("100"), false, List.of(), List.of());

  @ParameterizedTest
  @CsvSource({
    "1000, true, 100.00",
    "1000, false, 95.00",
    "999, false, 95.00",
    "794, false, 65.14",
    "451, false, 7.10",
    "409, false, 0.00",
    "256, false, 0.00"
  })
  void theMarkIsTheShareAboveTheFloorRoundedDown(int correct, boolean perfect, String mark) {
    assertThat(HUNDRED.mark(correct, 1000, 409, perfect)).hasToString(mark);
  }

  @Test
  void theFloorIsWhatTimidGetsRightUnlessThatIsAll() {
    assertThat(HUNDRED.floor(Rulesets.of(Rules.MISERE), Grid.parse("1..100", "1..10")))
        .isEqualTo(409);
    assertThat(HUNDRED.floor(Rulesets.of(Rules.LEAVE_ONE), Grid.parse("1..100", "1..10")))
        .isEqualTo(399);
    assertThat(HUNDRED.floor(Rulesets.of(Rules.MISERE), Grid.parse("1..100", "1"))).isZero();
    assertThat(
            new Marking(BigDecimal.TEN, true, List.of(), List.of())
                .floor(Rulesets.of(Rules.MISERE), Grid.parse("1..100", "1..10")))
        .isZero();
  }
}
