package dev.ishitori.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.common.text.ShellWords;
import dev.ishitori.support.Jars;
import dev.ishitori.support.Workspace;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Bad input gets exit code 2 and one line, before anything is played or written. */
class BadInputIT extends Workspace {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
              run -n 10..5 | write 5..10
              run -m 0 | use 1 to 1000000
              run -n abc | is not a range
              run --rounds 0 | --rounds: '0'
              run --jobs x | --jobs: 'x'
              run --rules nim | use misere, leave-one or normal
              run --move-time 5 | such as 500ms
              run --memory 1m | from 32m
              run optimal | at least two bots
              run optimla greedy | did you mean 'optimal'
              run noisy:2 greedy | probability from 0 to 1
              run missing.jar greedy | 'missing.jar' is neither a file
              run --round 2 | did you mean --rounds
              run --shard 0/2 | I from 1 to N
              run --gauntlet nobody | give one of: random, greedy, optimal
              run --trust nobody | no bot is called 'nobody'
              run --wait | add --slurm
          run --out '' | --out is empty
              run @nowhere | cannot read the argument file
              run -n 1..1000000 -m 1..1000000 | 20 million
              run --submissions nowhere | there is no file or folder
              rnu | did you mean
              audit | nothing to audit
              audit timid -n 1 --rules leave-one | nothing to judge
              audit timid --gradebook x.csv | add --submissions
              check timid | --baseline
              duel timid greedy --elo1 0 | not above --elo0
              report . | holds no run
          """)
  void theCauseAndTheFixAreNamed(String arguments, String words) {
    ishitori(arguments).isRefused(words);
    assertThat(dir).isEmptyDirectory();
  }

  @Test
  void aBotThatCannotBeLoadedIsNamed() {
    byte[] good = Jars.jar(Jars.bot("return 1;"));
    write("empty.jar", new byte[0]);
    write("cut.jar", Arrays.copyOf(good, good.length / 2));
    jar("none", "public class Helper {}");
    jar(
        "two",
        "public class A { int take(int s, int m) { return 1; } }",
        "public class B { int take(int s, int m) { return 1; } }");
    Map<String, byte[]> newer = Jars.compile(Jars.bot("return 1;"));
    newer.get("MyBot.class")[7] = 44 + 60;
    write("newer.jar", Jars.zip(newer));
    Map.of(
            "empty.jar",
            "is empty",
            "cut.jar",
            "damaged or cut short",
            "none.jar",
            "no bot class",
            "two.jar",
            "several bots (A, B)",
            "newer.jar",
            "built for Java 60")
        .forEach(
            (file, words) -> ishitori("run greedy " + file + " --out o").isRefused(file, words));
    assertThat(dir.resolve("o")).doesNotExist();
  }

  @Test
  void helpVersionAndCompletionWork() {
    assertThat(ishitori("--help").ok().out())
        .contains("Examples:", "ishitori audit MyBot.java", "replay");
    assertThat(ishitori("run --help").ok().out()).contains("--max-faults", "Examples:");
    // In a JVM of its own: in this one, a test class may have defined the package without a
    // version.
    List<String> version =
        List.of(jdk.resolve("bin/java").toString(), "-jar", JAR.toString(), "--version");
    assertThat(shell(ShellWords.forShell(version)).ok().out())
        .matches("ishitori \\d+\\.\\d+\\.\\d+\\R");
    assertThat(ishitori("bots").ok().out().lines().map(line -> line.split(" ", -1)[0]))
        .containsExactly("random", "greedy", "optimal", "timid", "finisher", "noisy:P");
    write("completion.sh", ishitori("completion").ok().out());
    assertThat(
            shell(
                    "set +e; . ./completion.sh; COMP_WORDS=(ishitori run --ga); COMP_LINE='ishitori"
                        + " run --ga'; COMP_CWORD=2; _complete_ishitori; echo \"${COMPREPLY[@]}\"")
                .out())
        .contains("--games", "--gauntlet");
  }
}
