package dev.ishitori.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ishitori.failure.BadInput;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ParamTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          depth=1..3           |        | 1 2 3
          depth=6, 4,06        |        | 6 4
          depth=1-2,10..30:10  |        | 1 2 10 20 30
          my.bot.bias=-2..0    | my.bot | -2 -1 0
          noise=0..1:0.25      |        | 0 0.25 0.5 0.75 1
          A.book=../a.txt,b=c  | A      | ../a.txt b=c
          """)
  void valuesAreRangesAndLists(String text, String bot, String values) {
    Param param = Param.OPTION.read(text);
    assertThat(param.bot()).isEqualTo(bot);
    assertThat(param.values()).containsExactly(values.split(" "));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"d", "=1", "d=", "d=1,,2", "d=3..1", "d=1..", "d=0..0.5", "d=1..2:0", "d=0..5000"})
  void nonsenseIsRefused(String text) {
    assertThatThrownBy(() -> Param.OPTION.read(text))
        .isInstanceOf(BadInput.class)
        .hasMessageStartingWith("--param: ");
  }
}
