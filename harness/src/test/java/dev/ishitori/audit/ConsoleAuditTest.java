package dev.ishitori.audit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ishitori.bot.Console;
import dev.ishitori.bot.ConsoleSession;
import dev.ishitori.bot.OwnSources;
import dev.ishitori.course.marks.Marking;
import dev.ishitori.plan.Settings;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * The choice of replies and the reading of a dialogue, against programs that are played out in this
 * JVM.
 */
class ConsoleAuditTest {
  private interface Strategy {
    int take(int stones, int m, int ourLast, Random random);
  }

  private static final Strategy PERFECT = (s, m, last, random) -> Math.max(1, (s - 1) % (m + 1));

  /**
   * Asks for "n m", moves first, and ends when the pile is below {@code endsBelow}. It shows its
   * pile plus {@code offset}.
   */
  private static ConsoleSession program(Strategy strategy, int endsBelow, int offset) {
    return new ConsoleSession() {
      Random random = new Random(0);
      int stones;
      int m;

      @Override
      public Turn start(long key) {
        random = new Random(key);
        m = 0;
        return new Turn("Size? ".getBytes(UTF_8), null);
      }

      @Override
      public Turn type(String line) {
        int[] numbers = Stream.of(line.split(" ", -1)).mapToInt(Integer::parseInt).toArray();
        int last = m == 0 ? 0 : numbers[0];
        stones = m == 0 ? numbers[0] : stones - last;
        m = m == 0 ? numbers[1] : m;
        if (stones < endsBelow) {
          return Turn.exited("Bye".getBytes(UTF_8), 0);
        }
        int take = strategy.take(stones, m, last, random);
        stones -= take;
        return new Turn(
            ("\u001b[31m私は" + take + "個取ります。\u001b[0m残り" + (stones + offset) + "\r\n> ")
                .getBytes(Charset.forName("windows-31j")),
            null);
      }

      @Override
      public void close() {}
    };
  }

  private static Findings audit(String n, String m, String says, ConsoleSession program) {
    Settings settings = Audits.ofConsole("misere", n, m, new Console("{n} {m}", says, true));
    var unused = DialogueFinder.workOut(settings, program, OwnSources.NONE, () -> {});
    return ConsoleAudit.run(settings, program, "x", () -> {});
  }

  private static Findings audit(String n, String m, ConsoleSession program) {
    return audit(n, m, "私は(?<take>\\d+)個", program);
  }

  private static BigDecimal mark(Findings findings) {
    return new Marking(BigDecimal.valueOf(100), true, List.of(), List.of()).mark(findings, 0);
  }

  @Test
  void aPerfectProgramFacesEveryWonPileBelowItsFirstMove() {
    // From 20 it leaves 17, 13, 9, 5 and 1, and we can leave it any of the three piles below each
    // but the last.
    for (String says : List.of("私は(?<take>\\d+)個", "残り(?<left>\\d+)")) {
      Findings findings = audit("20", "3", says, program(PERFECT, 0, 0));
      assertThat(List.of(findings.positions(), findings.correct())).containsOnly(13);
      assertThat(findings.console().games()).isLessThanOrEqualTo(8);
    }
  }

  @Test
  void howALostPositionIsPlayedCostsNoMark() {
    assertThat(
            mark(
                audit(
                    "21",
                    "3",
                    program(
                        (s, m, last, random) -> s == 21 ? 3 : PERFECT.take(s, m, last, random),
                        0,
                        0))))
        .isEqualByComparingTo("100");
  }

  @Test
  void quittingEarlyNeverPays() {
    Findings findings = audit("20", "3", program(PERFECT, 13, 0));
    assertThat(findings.correct()).isEqualTo(4);
    assertThat(mark(findings)).isEqualByComparingTo("30.76");
    assertThat(findings.openings().first().detail()).contains("the game was not over");
    assertThat(findings.console().example().screen()).last().isEqualTo("Bye");
  }

  @Test
  void aRareSlipOfAProgramWhoseMovesVaryIsFound() {
    Findings findings =
        audit(
            "5..30",
            "3",
            program(
                (s, m, last, random) ->
                    (s - 1) % 4 == 0
                        ? 1 + random.nextInt(Math.min(s, m))
                        : s == 7 && random.nextInt(4) == 0 ? 1 : PERFECT.take(s, m, last, random),
                0,
                0));
    assertThat(findings.positions()).isEqualTo(30);
    assertThat(findings.correct()).isEqualTo(29);
    assertThat(findings.openings().first().stones()).isEqualTo(7);
  }

  @Test
  void aProgramThatGoesByOurLastTakeIsMetInSeveralWays() {
    Findings findings =
        audit(
            "9..10",
            "3",
            program((s, m, last, random) -> last == 0 ? 1 : Math.min(s, 4 - last), 0, 0));
    // After 9, 8 and our 2 it faces 6 and takes 2. After 10, 9 and our 3 it faces 6 and rightly
    // takes 1.
    assertThat(findings.grade(5)).isEqualTo(Grade.BLUNDER);
    assertThat(findings.varies()).isTrue();
  }

  @Test
  void aDialogueThatIsMisreadGivesNoFindings() {
    assertThatThrownBy(() -> audit("5..100", "3", "I take (?<take>\\d)", program(PERFECT, 0, 0)))
        .hasMessageContaining("no game got past our first reply")
        .hasMessageContaining("個取ります");
    assertThatThrownBy(() -> audit("20", "3", program(PERFECT, 0, 4)))
        .hasMessageContaining("never ours");
  }

  @Test
  void theSmallestMistakeComesWithTheShortestDialogue() {
    Findings findings =
        audit(
            "5..100",
            "2",
            program((s, m, last, random) -> s == 3 ? 1 : PERFECT.take(s, m, last, random), 0, 0));
    // From 5 it leaves 4, and our 1 leaves 3.
    assertThat(findings.console().example().typed()).containsExactly("5 2", "1");
  }
}
