package dev.ishitori.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.api.Rules;
import dev.ishitori.game.Grid;
import dev.ishitori.game.Rulesets;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShowpiecesTest {
  @ParameterizedTest
  @CsvSource({"5..100, 1..10", "1000..2000, 3"})
  void theWinnerMustFindSeveralMovesOnASmallPile(String piles, String limits) {
    Showpieces positions = new Showpieces(Rulesets.of(Rules.MISERE), Grid.parse(piles, limits));
    for (long key = 0; key < 50; key++) {
      Grid grid = positions.draw(key);
      assertThat(grid.cells()).isEqualTo(3);
      for (int cell = 0; cell < 3; cell++) {
        // The winner leaves each pile of the form k(m+1)+1 below the start.
        assertThat(Math.ceil((grid.n(cell) - 1.0) / (grid.m(cell) + 1))).isBetween(3.0, 8.0);
        assertThat(grid.n(cell)).isLessThanOrEqualTo(40);
        assertThat(grid.m(cell)).isGreaterThan(1);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"21, 3, 21", "4..5, 3, 4..5", "7..9, 1, 7"})
  void aSmallLeagueKeepsItsOwnPositions(String piles, String limit, String expected) {
    assertThat(new Showpieces(Rulesets.of(Rules.MISERE), Grid.parse(piles, limit)).draw(0))
        .isEqualTo(Grid.parse(expected, limit));
  }
}
