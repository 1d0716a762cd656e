package dev.ishitori.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Ended;
import dev.ishitori.support.Jars;
import dev.ishitori.support.Needs;
import dev.ishitori.support.Workspace;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The launcher in a fresh copy of the project, under a path with a space in it. */
@Tag("slow")
class LauncherIT extends Workspace {
  @Override
  protected boolean needsFolderOutsideProject() {
    return true;
  }

  @Test
  void itBuildsWhenItMustAndRunsFromAnywhere() {
    Needs.program("mvn");
    environment.put("PROJECT", ROOT.toString());
    shell(
            "mkdir 'my copy' elsewhere; (cd \"$PROJECT\" && tar c --exclude=target pom.xml .mvn"
                + " ishitori bots harness) | tar x -C 'my copy'; ln -s '../my copy/ishitori'"
                + " elsewhere/link")
        .ok();

    Ended first = shell("cd 'my copy'; ./ishitori run").ok();
    assertThat(first.err()).contains("building");
    assertThat(first.out()).startsWith("3 bots played 5,184 games");

    write("elsewhere/石.java", Jars.bot(Jars.PERFECT));
    Ended second = shell("cd elsewhere; LC_ALL=C ./link audit 石.java --out 結果").ok();
    assertThat(second.err()).isEmpty();
    assertThat(rows("elsewhere/結果/audit.csv", "bot,verdict")).containsExactly("石,perfect");
    shell("elsewhere/link audit timid").exits(1);

    write("my copy/bots/api/src/main/java/Broken.java", "class Broken {");
    Ended broken = shell("elsewhere/link bots").exits(3);
    assertThat(broken.err()).contains("Broken.java", "the build failed");
    assertThat(broken.out()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {17, 25})
  void sandboxedWorkersUseItsArchiveAndPlayAsTheyDoWithout(int jdk) {
    Needs.bubblewrap();
    environment.put("JAVA_HOME", Needs.jdk(jdk).toString());
    // Without sources beside it, the launcher has nothing to build.
    write("my copy/ishitori", bytes(ROOT.resolve("ishitori")));
    write("my copy/harness/target/ishitori.jar", bytes(JAR));
    write(
        "my copy/bots/examples/target/example-01-formula.jar",
        bytes(dir.resolve(example("01-formula"))));
    write(
        "Hashing.java",
        """
        public class Hashing {
          public int take(int n, int m) {
            int hash = new Object().hashCode() + String.class.hashCode();
            return 1 + Math.floorMod(hash + (int) (Math.random() * 2), Math.min(n, m));
          }
        }\
        """);
    // A JVM that refuses the archive that it is given shares no classes at all.
    write(
        "Sharing.java",
        """
        public class Sharing {
          public int take(int n, int m) {
            return System.getProperty("java.vm.info").contains("sharing") ? 1 : 0;
          }
        }\
        """);
    String job = " run Hashing.java Sharing.java random --trust Sharing -n 5..20 -m 2..4 --games";

    Ended run = shell("sh 'my copy/ishitori'" + job + " --sandbox required --out o").ok();
    shell(
            "\"$JAVA_HOME/bin/java\" -jar 'my copy/harness/target/ishitori.jar'"
                + job
                + " --out plain")
        .ok();

    assertThat(run.err()).contains("Sharing ran outside the guard").hasLineCount(1);
    shell("test -s 'my copy'/harness/target/classes-*.jsa").ok();
    assertThat(json("o/run.json").at("/host/java").asText()).startsWith(String.valueOf(jdk));
    assertThat(rows("o/standings.csv", "forfeits")).containsExactly("0", "0", "0");
    assertThat(dir.resolve("o/games.csv")).hasSameBinaryContentAs(dir.resolve("plain/games.csv"));
  }
}
