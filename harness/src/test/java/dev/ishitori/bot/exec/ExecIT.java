package dev.ishitori.bot.exec;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Launch;
import dev.ishitori.support.Needs;
import dev.ishitori.support.Workspace;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Bots in other languages. */
class ExecIT extends Workspace {
  private static final Path EXAMPLES = ROOT.resolve("bots/examples/exec");

  @ParameterizedTest
  @ValueSource(strings = {"misere", "normal"})
  void theExamplesArePerfect(String rules) {
    Needs.program("python3");
    Needs.program("cc");
    write("a folder/formula.py", bytes(EXAMPLES.resolve("formula.py")));
    write("formula.c", bytes(EXAMPLES.resolve("formula.c")));
    shell("cc -Wall -Werror -o formula formula.c").ok();
    ishitori(
            "audit 'exec:python3 \"a folder/formula.py\"' exec:./formula -n 1..20 --samples 2 --out"
                + " o --rules "
                + rules)
        .ok();
    assertThat(rows("o/audit.csv", "bot,verdict"))
        .containsExactly("formula,perfect", "formula-2,perfect");
  }

  @Test
  void itIsToldThePositionItsTurnTheRulesAndASeed() {
    write(
        "bot.sh",
        "echo \"$ISHITORI_RULES $ISHITORI_SEED\" >&2; while read line; do echo \"$line\" >&2; echo"
            + " 1; done\n");
    ishitori("run 'exec:sh bot.sh' timid -n 4 -m 2 --rules normal --max-faults 0 --jobs 1 --out o")
        .ok();
    assertThat(read("o/logs/bot.txt"))
        .matches("normal \\d+\n4 2 0\n2 2 1\nnormal \\d+\n3 2 0\n1 2 1\n");
  }

  @Test
  void aLateAnswerIsATimeoutAndIsNeverReadAsTheNextMove() {
    write(
        "late.sh",
        "while read s m t; do if [ $s = 6 ] && [ $t = 1 ]; then sleep 2; echo 99; else echo 1; fi;"
            + " done\n");
    ishitori(
            "run 'exec:sh late.sh' timid -n 8..9 -m 2 --move-time 300ms --max-faults 0 --games"
                + " --out o")
        .ok();
    assertThat(rows("o/games.csv", "first,n,ending"))
        .containsExactly(
            "late,8,timeout", "late,9,last-stone", "timid,8,last-stone", "timid,9,timeout");
  }

  @Test
  void eachWayOfGoingWrongHasItsKind() {
    write("quits.sh", "exit 7\n");
    write("words.sh", "while read line; do echo one; done\n");
    write("flood.sh", "while read line; do head -c 3000000 /dev/zero >&2; echo 1; done\n");
    write("parent.sh", "read line; sleep 600 & echo $! >>children; exit 0\n");
    ishitori(
            "run timid 'exec:sh quits.sh' 'exec:sh words.sh' 'exec:sh flood.sh' 'exec:sh parent.sh'"
                + " --gauntlet timid -n 4 -m 2 --max-faults 0 --out o")
        .ok();
    assertThat(byBot("o/faults.csv", "kind,count"))
        .isEqualTo(Map.of("quits", "exit,2", "words", "illegal,2", "parent", "exit,2"));
    assertThat(byBot("o/faults.csv", "detail").get("quits")).contains("status 7");
    assertThat(byBot("o/standings.csv", "wins")).containsEntry("quits", "0");
    assertThat(dir.resolve("o/logs/flood.txt")).hasSize(16 * 1024);
    assertThat(read("children").lines())
        .hasSize(2)
        .noneMatch(
            pid -> ProcessHandle.of(Long.parseLong(pid)).filter(Launch::isRunning).isPresent());
  }

  @Test
  void aStrayNumberIsNotTakenForAMove() {
    write("bot.sh", "while read line; do printf '1\\n2\\n'; done\n");
    ishitori("run 'exec:sh bot.sh' timid -n 5..9 -m 2 --games --out o").ok();
    assertThat(rows("o/games.csv", "ending,moves")).containsOnly("illegal,", "illegal,1");
  }

  @Test
  void aProgramThatCannotStartIsBadInput() {
    ishitori("run timid exec:./nowhere").isRefused("cannot run './nowhere'");
    write("crlf.sh", "#!/bin/sh\r\necho 1\r\n").toFile().setExecutable(true);
    ishitori("run timid exec:./crlf.sh").isRefused("LF line ends");
  }
}
