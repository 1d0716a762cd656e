package dev.ishitori.audit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.common.text.ShellWords;
import dev.ishitori.support.Ended;
import dev.ishitori.support.Jars;
import dev.ishitori.support.Learners;
import dev.ishitori.support.Workspace;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class AuditIT extends Workspace {
  @Test
  void theReferenceTable() {
    String bots =
        jars(
            Map.of(
                "zero",
                Jars.bot("return (s - 1) % (m + 1);"),
                "normal",
                Jars.bot("return Math.max(1, s % (m + 1));")));
    ishitori(
            "audit "
                + example("01-formula")
                + " "
                + example("04-slip")
                + " "
                + bots
                + " greedy timid --out o")
        .exits(1);
    assertThat(
            rows(
                "o/audit.csv",
                "bot,verdict,positions,correct,blunders,faults,first_stones,first_m,first_take,best_take"))
        .containsExactly(
            "01-formula,perfect,1000,1000,0,0,,,,",
            "04-slip,faulty,1000,344,556,100,1,1,,",
            "normal,imperfect,1000,256,744,0,2,2,2,1",
            "zero,faulty,1000,794,0,206,1,1,0,",
            "greedy,imperfect,1000,451,549,0,5,2,2,1",
            "timid,imperfect,1000,409,591,0,3,2,1,2");
    Map<String, String> hints = byBot("o/audit.csv", "hint");
    assertThat(hints.get("greedy")).startsWith("Your bot took as much as it could every time.");
    assertThat(hints.get("timid")).startsWith("Your bot took the least every time.");
    assertThat(byBot("o/faults.csv", "detail").get("04-slip"))
        .matches("java.lang.ArithmeticException: / by zero at E04Slip.java:\\d+");
  }

  @Test
  void aStudentIsToldWhatToFixAndTheCommandThatIsShownReproducesIt() {
    Ended audit = ishitori("audit '" + dir.resolve(example("04-slip")) + "' -m 2..10").exits(1);
    assertThat(audit.out())
        .contains(
            "3 stones, take up to 2: you took 1; taking 2 leaves 1 and wins",
            "(stones - 1) % (maxTake - 1)",
            "m=2  -.x-.x-.x");
    String again =
        audit
            .out()
            .lines()
            .filter(line -> line.contains("To see it again"))
            .findFirst()
            .orElseThrow()
            .replaceFirst(".*?: ishitori ", "");
    shell(ShellWords.forShell(command("")) + " " + again + " --out again").exits(1);
    assertThat(rows("again/audit.csv", "positions,blunders,first_stones,first_m"))
        .containsExactly("1,1,3,2");
  }

  @Test
  void everySlipOfLearnersGetsItsVerdictAndItsHint() {
    ishitori(
            "audit "
                + jars(
                    Learners.ALL.stream()
                        .collect(Collectors.toMap(Learners.Slip::name, Learners.Slip::source)))
                + " random sometimes=noisy:0.01 --max-steps 100000 --sandbox off --out o")
        .exits(1);
    Map<String, String> faults = byBot("o/faults.csv", "kind");
    Map<String, String> hints = byBot("o/audit.csv", "hint");
    assertThat(Learners.ALL)
        .allSatisfy(
            slip -> {
              assertThat(
                      byBot("o/audit.csv", "verdict").get(slip.name())
                          + " "
                          + faults.getOrDefault(slip.name(), ""))
                  .isEqualTo(slip.verdict() + " " + slip.fault());
              assertThat(hints.get(slip.name()))
                  .contains(slip.hint())
                  .matches(hint -> hint.isEmpty() == slip.hint().isEmpty());
            });
    assertThat(List.of(hints.get("random"), hints.get("sometimes")))
        .allMatch(hint -> hint.startsWith("Asked the same position again"));
    assertThat(byBot("o/audit.csv", "correct").get("flag")).isEqualTo("1000");
  }

  @Test
  void underLeaveOneNobodyIsAskedAtOneStone() {
    jar("bot", Jars.bot("return s == 1 ? 0 : Math.max(1, (s - 1) % (m + 1));"));
    ishitori("audit bot.jar --rules leave-one -n 1..10 -m 1..3 --out o").ok();
    assertThat(rows("o/audit.csv", "verdict,positions")).containsExactly("perfect,27");
  }

  @Test
  void neitherANameNorAClassmateMovesAResult() {
    jar(
        "bot",
        Jars.bot(
            "static int calls;",
            "return Math.random() < 0.02 || calls++ % 97 == 0 ? 1 : Math.max(1, (s - 1) % (m +"
                + " 1));"));
    ishitori("audit bot.jar -n 1..30 -m 2..4 --out alone").exits(1);
    ishitori("audit random one=bot.jar two=bot.jar -n 1..30 -m 2..4 --jobs 1 --out class").exits(1);
    assertThat(rows("class/audit.csv", "correct,game_mistakes").subList(1, 3))
        .containsOnly(rows("alone/audit.csv", "correct,game_mistakes").get(0));
  }

  @Test
  void aModulusThatIsRightForTheOnlyMIsNotBlamed() {
    jar("right", Jars.bot("return (s - 1) % 4 == 0 ? 7 : (s - 1) % 4;"));
    jar("wrong", Jars.bot("return Math.max(1, (s - 1) % 5 % 4);"));
    ishitori("audit right.jar wrong.jar -n 1..30 -m 3 --out o").exits(1);
    assertThat(byBot("o/audit.csv", "hint").get("right")).doesNotContain("modulus");
    assertThat(byBot("o/audit.csv", "hint").get("wrong")).contains("the modulus is wrong");
  }

  @Test
  void aCheckOnTheTotalTimeDoesNotTripInAnAudit() {
    jar(
        "bot",
        Jars.bot(
            "static final long START = System.currentTimeMillis();",
            "if (System.currentTimeMillis() - START > 60_000) return 1;" + Jars.PERFECT));
    ishitori("audit bot.jar -n 1..300").ok();
  }
}
