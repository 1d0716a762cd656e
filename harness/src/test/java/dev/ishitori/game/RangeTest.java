package dev.ishitori.game;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ishitori.failure.BadInput;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RangeTest {
  private static List<Integer> values(Range range) {
    return IntStream.range(0, range.size()).map(range::get).boxed().toList();
  }

  @Test
  void everyFormIsRead() {
    assertThat(values(Range.parse("21"))).containsExactly(21);
    assertThat(values(Range.parse("5..7,6-9,1"))).containsExactly(1, 5, 6, 7, 8, 9);
    assertThat(values(Range.parse("10..35:10"))).containsExactly(10, 20, 30);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "0",
        "10..5",
        "1..",
        "1,,2",
        "1..9:0",
        "-3",
        "1000001",
        "99999999999999999999",
        "2.5"
      })
  void anythingElseIsRefused(String text) {
    assertThatThrownBy(() -> Range.parse(text)).isInstanceOf(BadInput.class);
  }

  @Property(seed = "1", tries = 300)
  void itsTextReadsBack(
      @ForAll @Size(min = 1, max = 40) Set<@IntRange(min = 1, max = 60) Integer> chosen) {
    Range range = Range.parse(chosen.stream().map(String::valueOf).collect(joining(",")));
    assertThat(values(Range.parse(range.toString()))).isEqualTo(chosen.stream().sorted().toList());
  }
}
