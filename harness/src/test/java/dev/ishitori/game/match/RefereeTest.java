package dev.ishitori.game.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.api.Rules;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.Rulesets;
import dev.ishitori.support.Induction;
import dev.ishitori.support.Scripted;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class RefereeTest {
  private static Scripted always(long take) {
    return new Scripted((stones, m, turn) -> take);
  }

  @ParameterizedTest
  @EnumSource(Rules.class)
  void perfectPlayersWinWhatInductionGivesThem(Rules rules) {
    Scripted.Strategy perfect = (stones, m, turn) -> Scripted.best(rules, stones, m);
    Referee referee = new Referee(Rulesets.of(rules), new Scripted(perfect), new Scripted(perfect));
    for (int m = 1; m <= 4; m++) {
      for (int n : List.of(2, 3, 4, 5, 6, 7, 129, 300)) {
        int winner = Induction.wins(rules, n, m)[n] ? 0 : 1;
        assertThat(referee.play(n, m, 0)).isEqualTo(winner);
        assertThat(referee.transcript(false).winner(Rulesets.of(rules))).isEqualTo(winner);
        assertThat(Arrays.stream(referee.transcript(false).takes()).sum())
            .isEqualTo(rules == Rules.LEAVE_ONE ? n - 1 : n);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "MISERE, 9, 0",
    "MISERE, 9, -1",
    "MISERE, 9, 4",
    "MISERE, 2, 3",
    "NORMAL, 2, 3",
    "LEAVE_ONE, 3, 3",
    "MISERE, 9, 4294967297"
  })
  void anIllegalTakeForfeitsFromEitherSeat(Rules rules, int stones, long take) {
    Referee home = new Referee(Rulesets.of(rules), always(take), always(1));
    assertThat(home.play(stones, 3, 0)).isEqualTo(1);
    assertThat(home.transcript(false).fault()).isEqualTo(new Fault(FaultKind.ILLEGAL, 0, take, ""));
    Referee away = new Referee(Rulesets.of(rules), always(1), always(take));
    assertThat(away.play(stones + 1, 3, 0)).isZero();
    assertThat(away.transcript(false).fault()).isEqualTo(new Fault(FaultKind.ILLEGAL, 1, take, ""));
    assertThat(away.transcript(false).takes()).containsExactly(1);
    assertThat(away.transcript(false).winner(Rulesets.of(rules))).isZero();
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1})
  void aBotThatCannotStartForfeitsThatGameOnly(int seat) {
    List<Scripted> bots = List.of(always(1), always(1));
    Referee referee = new Referee(Rulesets.of(Rules.MISERE), bots.get(0), bots.get(1));
    bots.get(seat).starts = false;
    assertThat(referee.play(4, 2, 0)).isEqualTo(1 - seat);
    assertThat(referee.transcript(true).fault())
        .isEqualTo(new Fault(FaultKind.EXCEPTION, seat, Player.NO_ANSWER, "threw"));
    bots.get(seat).starts = true;
    assertThat(referee.play(4, 2, 0)).isZero();
    assertThat(referee.faultCause()).isNull();
  }

  @Test
  void movesWonPositionsAndBlundersAreCounted() {
    // With m=2 the lost piles are 1, 4 and 7. The first seat faces 9, 7, 5 and 3, where it takes 0.
    Referee referee =
        new Referee(
            Rulesets.of(Rules.MISERE),
            new Scripted((stones, m, turn) -> stones == 3 ? 0 : 1),
            always(1));
    referee.play(9, 2, 0);
    assertThat(referee.grades(0))
        .extracting("moves", "wonPositions", "blunders")
        .containsExactly(4L, 3L, 2L);
    assertThat(referee.grades(1))
        .extracting("moves", "wonPositions", "blunders")
        .containsExactly(3L, 2L, 1L);
    assertThat(
            List.of(
                referee.transcript(false).takes().length,
                referee.stonesAtFault(),
                referee.mAtFault()))
        .containsExactly(6, 3, 2);
  }

  @Test
  void gradesAreTheSameWhetherTheyAreRememberedOrWorkedOut() {
    Ruleset rules = Rulesets.of(Rules.MISERE);
    MoveGrader grader = new MoveGrader(rules);
    for (int pass = 0; pass < 2; pass++) {
      for (int m : List.of(1, 3, 15, 16, 17)) {
        for (int pile : List.of(1, 2, 17, 127, 128, 129)) {
          for (long take = -1; take <= 18; take++) {
            long grade = grader.grade(pile, m, take);
            boolean legal = take >= 1 && take <= Math.min(pile, m);
            boolean won = pile % (m + 1) != 1;
            assertThat(
                    List.of(
                        MoveGrader.moves(grade),
                        MoveGrader.wonPositions(grade),
                        MoveGrader.blunders(grade)))
                .as("%d of %d, up to %d", take, pile, m)
                .containsExactly(
                    legal ? 1L : 0L,
                    legal && won ? 1L : 0L,
                    legal && won && (pile - take) % (m + 1) != 1 ? 1L : 0L);
          }
        }
      }
    }
    assertThat(new MoveGrader(rules).grade(2, 3, 1 + (1L << 32))).isEqualTo(MoveGrader.ILLEGAL);
    assertThat(MoveGrader.blunders(new MoveGrader(Rulesets.of(Rules.NORMAL)).grade(2, 3, 1)))
        .isOne();
  }
}
