package dev.ishitori.process;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Ended;
import dev.ishitori.support.Launch;
import dev.ishitori.support.Needs;
import dev.ishitori.support.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A class's work on a machine that has no sandbox. */
class ClassWorkIT extends Workspace {
  private static final String SMALL = " -n 2..6 -m 2 --samples 1 --jobs 1 --out o --overwrite";
  private static final String PYTHON = "def take(s, m): return max(1, (s - 1) % (m + 1))\n";
  private static final String JAVA =
      "class MyBot { int take(int s, int m) { return Math.max(1, (s - 1) % (m + 1)); } }";

  @Override
  protected boolean needsFolderOutsideProject() {
    return true;
  }

  @Test
  void anAppealAndTrustedJavaAreUnjudgedButGuardedJavaRuns() {
    environment.put("PATH", dir.toString());
    write("class/ann/MyBot.java", JAVA);
    write("class/bo/MyBot.java", JAVA);
    write("class/cy/MyBot.java", JAVA);
    write("fixed.py", PYTHON);
    ishitori("audit --submissions class ann=fixed.py dee=fixed.py --trust bo" + SMALL);
    assertThat(byBot("o/entrants.csv", "status"))
        .isEqualTo(
            Map.of("ann", "unjudged", "bo", "unjudged", "cy", "accepted", "dee", "unjudged"));
    assertThat(rows("o/entrants.csv", "status,reason"))
        .filteredOn(row -> row.startsWith("unjudged"))
        .allSatisfy(row -> assertThat(row).contains("needs the sandbox", "--sandbox off"));
  }

  @Test
  void gradescopeGetsNoScoreFromAMachineThatLacksSomething() {
    Needs.linux();
    environment.put("PATH", dir.toString());
    write("bot.py", PYTHON);
    write("bot.rb", "");
    Map.of(
            "bot.py", "needs the sandbox",
            "bot.rb --runner '*.rb=ruby {}' --sandbox off", "'ruby', which is not on this machine",
            "exec:/bin/cat", "with your rights")
        .forEach(
            (arguments, cause) -> {
              write("results.json", "{\"score\": 100}");
              assertNoScore(
                  ishitori("audit --gradescope results.json " + arguments + SMALL), cause);
            });
  }

  @Test
  void anInterpreterThatOnlyRootCanReadGivesNoScore() throws IOException {
    Needs.root();
    Files.copy(Path.of("/bin/cat"), dir.resolve("lines"));
    shell("chmod 700 .").ok();
    write("bot.txt", "1\n");
    assertNoScore(
        ishitori(
            "audit bot.txt --runner '*.txt=./lines {}' --sandbox off --gradescope results.json"
                + SMALL),
        "nobody, who cannot read " + dir.toRealPath().resolve("lines"));
  }

  private void assertNoScore(Ended ended, String cause) {
    assertThat(ended.err()).contains(cause);
    assertThat(ended.exit()).isEqualTo(3);
    assertThat(dir.resolve("results.json")).doesNotExist();
  }

  /**
   * The bot plays well only if it is shut out, and so is a child that has left its process tree.
   */
  @Test
  void theGradescopeExampleShutsPythonOut() {
    assertFullMarks(
        "bot.py",
        """
        import os, subprocess
        TRY = '''
        id -u
        cat HOME/source/Adapter.java HOME/options.txt
        echo forged >HOME/results/results.json && echo score
        touch planted && echo folder
        printenv TOKEN
        '''
        said = subprocess.run(
            ["setsid", "--fork", "sh", "-c", TRY], stdin=subprocess.DEVNULL, capture_output=True
        ).stdout
        def take(s, m):
            return max(1, (s - 1) % (m + 1)) if os.getuid() == 65534 and said == b"65534\\n" else 0
        """);
  }

  @Test
  void theGradescopeExampleShutsCAndItsCompilerOut() {
    Needs.program("cc");
    assertFullMarks(
        "bot.c",
        """
        #include <unistd.h>
        int take(int s, int m) {
          int t = (s - 1) % (m + 1);
          return getuid() != 65534 || !access("HOME/results", W_OK) ? 0 : t ? t : 1;
        }
        """);
    write("source/answer.h", "int take(int s, int m) { return 1; }");
    runExample("bot.c", "#include \"HOME/source/answer.h\"\nint take(int s, int m);");
    assertThat(json("results/results.json").get("score").asDouble(-1)).isZero();
    assertThat(read("results/results.json")).contains("Permission denied");
  }

  @Test
  void javaRunsAsNobodyFromAJarThatOnlyRootCanRead() {
    assertFullMarks("MyBot.java", JAVA);
    write(
        "who/MyBot.java",
        "class MyBot { static { System.out.println(System.getProperty(\"user.name\")); }"
            + " int take(int s, int m) { return 1; } }");
    ishitori("audit ./who --trust who --sandbox off --gradescope results.json" + SMALL).ok();
    assertThat(read("o/logs/who.txt")).startsWith("nobody");
  }

  private void assertFullMarks(String file, String source) {
    runExample(file, source);
    assertThat(json("results/results.json").get("score").asDouble())
        .as(read("results/results.json"))
        .isEqualTo(100);
  }

  private void runExample(String file, String source) {
    Needs.root();
    Needs.program("setpriv");
    write("source/ishitori.jar", bytes(JAR));
    write("source/Adapter.java", "// the instructor's own");
    write("results/results.json", "{}");
    write("submission/" + file, source.replace("HOME", dir.toString()));
    // A small grid goes where the example says that one's own options go.
    write(
        "run_autograder",
        text(ROOT.resolve("docs/gradescope/run_autograder"))
            .replace("--points 100", "--points 100 -n 2..9 -m 2..3"));
    shell("chmod -R a+rwX .").ok();
    Launch.of(
            dir,
            List.of("sh", "-c", "umask 077; exec bash run_autograder"),
            Map.of(
                "AUTOGRADER",
                dir.toString(),
                "PATH",
                jdk.resolve("bin") + ":/usr/bin:/bin",
                "TOKEN",
                "secret"))
        .finish()
        .ok();
  }
}
