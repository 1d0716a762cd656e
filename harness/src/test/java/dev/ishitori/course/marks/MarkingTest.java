package dev.ishitori.course.marks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.api.Rules;
import dev.ishitori.audit.Findings;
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
    "1000, PERFECT, 100.00",
    "1000, IMPERFECT, 95.00",
    "999, IMPERFECT, 95.00",
    "794, IMPERFECT, 65.14",
    "451, IMPERFECT, 7.10",
    "409, IMPERFECT, 0.00",
    "256, IMPERFECT, 0.00"
  })
  void theMarkIsTheShareAboveTheFloorRoundedDown(
      int correct, Findings.Verdict verdict, String mark) {
    assertThat(HUNDRED.mark(correct, 1000, 409, verdict)).hasToString(mark);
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
