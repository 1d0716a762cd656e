package dev.ishitori.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Ended;
import dev.ishitori.support.Jars;
import dev.ishitori.support.Launch;
import dev.ishitori.support.Wine;
import dev.ishitori.support.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * Commands that are typed into Wine's cmd.exe, and reach the JDK for Windows through ishitori.cmd.
 */
@Tag("slow")
class WindowsIT extends Workspace {
  private static final String KIT = "Tom & Ann's kit (1)";
  private static final String WRONG_ENDING = "return Math.max(1, s % (m + 1));";

  private static Wine wine;

  @BeforeAll
  static void startWine() throws IOException {
    wine = new Wine();
  }

  @AfterAll
  static void stopWine() {
    if (wine != null) {
      wine.close();
    }
  }

  @Override
  protected boolean needsFolderOutsideProject() {
    return true;
  }

  @BeforeEach
  void handOutTheKit() {
    write(KIT + "/ishitori.cmd", bytes(ROOT.resolve("ishitori.cmd")));
    write(KIT + "/ishitori.jar", bytes(JAR));
  }

  @Test
  void aTournamentHasTheSameReportsAsOnLinux() {
    jar(
        "counter",
        Jars.bot(
            "static int calls;",
            "return 1 + (calls++ + (int) (2 * Math.random())) % Math.min(s, m);"));
    jar("my bots/talker", Jars.bot("System.out.println(s); return s == 9 ? 1 / (s - 9) : 1;"));
    assertSameAsOnLinux(
        0, "run random noisy:0.3 counter.jar 'COM1=my bots/talker.jar' -n 5..20 -m 2,3,5 --games");
    assertThat(names(dir.resolve("windows/logs"))).containsExactly("COM1-2.txt");
  }

  @Test
  void aClassGetsTheSameMarksAndFeedbackAsOnLinux() {
    write(
        "class.zip",
        Jars.zip(
            Map.of(
                "山田/MyBot.java", Jars.bot(Jars.PERFECT).getBytes(UTF_8),
                "lpt1/MyBot.java", Jars.bot(WRONG_ENDING).replace("\n", "\r\n").getBytes(UTF_8),
                "who?/aux/MyBot.java",
                    "class MyBot {\r\n int take(int s, int m) { return 1 }\r\n}".getBytes(UTF_8))));
    assertSameAsOnLinux(0, "audit --submissions class.zip -n 2..20 -m 2..4");
    assertThat(byBot("windows/entrants.csv", "status"))
        .isEqualTo(Map.of("山田", "accepted", "lpt1", "accepted", "who?", "rejected"));
    assertThat(names(dir.resolve("windows/feedback")))
        .containsExactly("lpt1-2.html", "who_.html", "山田.html");
  }

  @Test
  void anAuditGivesACommandThatCanBePasted() {
    write("my bots/Nim.java", "class Nim { int move(int m, int s) { " + WRONG_ENDING + " } }");
    String said =
        assertSameAsOnLinux(
            1,
            "audit 'my bots/Nim.java' --call 'new Nim().move(maxTake, stones)' -n 2..20 -m 2..4");
    assertThat(said).contains("2 stones, take up to 2: you took 2");
    String again = said.replaceFirst("(?s).*To see it again: ishitori ([^\r\n]*).*", "$1");
    windows(again + " --out again").exits(1);
    assertThat(rows("again/audit.csv", "positions,blunders,first_stones,first_m"))
        .containsExactly("1,1,2,2");
  }

  @Test
  void hangingBotsAreBenchedAndLeaveNoProcess() {
    jar("loop", Jars.bot("while (true) {}"));
    jar(
        "stuck",
        Jars.bot(
            "var x = java.math.BigInteger.ONE.shiftLeft(200_000).setBit(0); return"
                + " x.flipBit(7).modPow(x, x).signum();"));
    // The guard counts no steps in a trusted bot or inside the JDK, so only the clock ends these.
    assertSameAsOnLinux(
        0,
        "run optimal greedy loop.jar stuck.jar --trust loop -n 5 -m 2 --move-time 1s --max-faults"
            + " 1");
    assertThat(byBot("windows/entrants.csv", "status,reason"))
        .hasEntrySatisfying("loop", row -> assertThat(row).startsWith("benched,timeout"))
        .hasEntrySatisfying("stuck", row -> assertThat(row).startsWith("benched,timeout"));
    assertThat(rows("windows/standings.csv", "bot")).containsExactly("optimal", "greedy");
    awaitNoProcess();
  }

  @Test
  void aKilledRunResumesToTheSameBytes() {
    String run = "run random noisy:0.3 " + example("05-gambler") + " --rounds 250 --jobs 1 --out ";
    ishitori(run + "linux").ok();
    long size = dir.resolve("linux/journal").toFile().length();
    Launch cut = startOnWindows(run + "windows");
    Launch.await("the start", () -> dir.resolve("windows/journal").toFile().exists());
    ProcessHandle harness = Wine.processes("-jar " + Wine.path(dir)).get(0);
    Launch.await("some games", () -> dir.resolve("windows/journal").toFile().length() > size / 5);
    harness.destroyForcibly();
    cut.finish();
    awaitNoProcess();
    windows("report windows").isRefused("unfinished");
    assertThat(windows(run + "windows").ok().out()).contains("Resuming");
    assertSameReports("linux", "windows");
  }

  @Test
  void aFolderInUseCanBeReadButNotWritten() {
    String run = "run --rounds 1000000 --jobs 1 --out o";
    Launch going = startOnWindows(run);
    try {
      Launch.await("the run", () -> dir.resolve("o/journal").toFile().length() > 0);
      windows(run).isRefused("in use by another run");
      windows("compare o o").isRefused("unfinished", "wait");
    } finally {
      Wine.processes("-jar " + Wine.path(dir)).forEach(ProcessHandle::destroyForcibly);
      going.finish();
    }
  }

  @Test
  void aTableThatIsOpenInExcelIsNamedAndNothingIsLost() {
    String run = "run -n 5..9 --out ";
    ishitori(run + "whole").ok();
    ishitori(run + "o").ok();
    // Excel opens a file for writing, and lets others do nothing but read it.
    jar(
        "excel",
"""
public class Excel {
  public static void main(String[] files) throws Exception {
    java.nio.channels.FileChannel file = java.nio.channels.FileChannel.open(
        java.nio.file.Path.of(files[0]), java.nio.file.StandardOpenOption.WRITE,
        com.sun.nio.file.ExtendedOpenOption.NOSHARE_WRITE,
        com.sun.nio.file.ExtendedOpenOption.NOSHARE_DELETE);
    System.out.println("open");
    System.in.read();
    file.close();
  }
}
""");
    Launch excel =
        wine.start(dir, "\"%JAVA_HOME%\\bin\\java\" -cp excel.jar Excel o\\standings.csv");
    try {
      Launch.await("the file to be open", () -> excel.outputSoFar().contains("open"));
      assertThat(windows(run + "o").exits(3).err())
          .contains("cannot replace o\\standings.csv", "Excel, close it")
          .hasLineCount(1);
      assertThat(windows(run + "o --seed 1 --overwrite").exits(3).err())
          .contains("cannot delete o\\standings.csv", "Excel, close it")
          .hasLineCount(1);
    } finally {
      excel.finish().ok();
    }
    windows("report o").ok();
    assertSameReports("whole", "o");
  }

  @Test
  void pythonAndCAreLeftUnjudgedAndSentToWsl() {
    write("class/ann.py", "def take(stones, max_take):\n    return 1\n");
    write("class/bo.c", "int take(int stones, int max_take) { return 1; }");
    jar("class/cy", Jars.bot(Jars.PERFECT));
    windows("audit --submissions class --sandbox off -n 5 -m 2 --out o").ok();
    assertThat(byBot("o/entrants.csv", "status,reason"))
        .hasSize(3)
        .allSatisfy(
            (bot, row) ->
                assertThat(row).matches(bot.equals("cy") ? "accepted," : "unjudged,.*use WSL"));
  }

  @Test
  void theNameOfADeviceIsRefusedAsAPlaceToWrite() {
    windows("run --out COM1").isRefused("Windows keeps the name COM1 for a device");
    windows("check optimal --update --baseline nul.json").isRefused("the name nul.json");
    windows("new aux\\bot").isRefused("the name aux");
  }

  @Test
  void theLauncherFindsJavaOrSaysWhatIsMissing() {
    assertThat(read(KIT + "/ishitori.cmd")).doesNotContainPattern("(?<!\r)\n");
    String version = launcher() + " --version";
    assertThat(
            wine.start(dir, "set \"PATH=%JAVA_HOME%\\bin\"\nset JAVA_HOME=\n" + version)
                .finish()
                .ok()
                .out())
        .startsWith("ishitori ");
    assertThat(wine.start(dir, "set JAVA_HOME=\n" + version).finish().exits(3).err())
        .contains("no java.exe on the PATH");
    assertThat(wine.start(dir, "set JAVA_HOME=C:\\gone (x86)\n" + version).finish().exits(3).err())
        .contains("C:\\gone (x86)\\bin\\java.exe", "correct JAVA_HOME");
  }

  @Test
  void theLauncherBuildsTheJarOnce() throws IOException {
    Files.move(dir.resolve(KIT + "/ishitori.jar"), dir.resolve(KIT + "/built.jar"));
    assertThat(windows("bots").exits(3).err()).contains("no ishitori.jar beside ishitori.cmd");
    write(KIT + "/harness/pom.xml", "");
    assertThat(windows("bots").exits(3).err()).contains("install Maven");

    // Stand-ins for Maven. The first leaves half a JAR.
    String bots =
        "set \"PATH=" + Wine.path(dir.resolve("my maven")) + "\"\n" + launcher() + " bots";
    write(
        "my maven/mvn.cmd",
        "echo half>harness\\target\\ishitori.jar\r\necho no repository\r\nexit /b 1\r\n");
    assertThat(wine.start(dir, bots).finish().exits(3).err())
        .contains("no repository", "the build failed");
    write(
        "my maven/mvn.cmd",
        "echo %*>goals\r\ncopy /y /b built.jar harness\\target\\ishitori.jar\r\nexit /b 0\r\n");
    Ended built = wine.start(dir, bots).finish().ok();
    assertThat(built.err()).contains("building");
    assertThat(built.out()).contains("optimal");
    assertThat(read(KIT + "/goals")).contains("-Dquick package");
    assertThat(windows("bots").ok().err()).isEmpty();
  }

  /** Runs a command on both systems, and returns what it printed on Windows. */
  private String assertSameAsOnLinux(int exit, String arguments) {
    ishitori(arguments + " --out linux").exits(exit);
    String said = windows(arguments.replace('\'', '"') + " --out windows").exits(exit).out();
    assertThat(json("windows/run.json").get("host").toString()).contains("Windows");
    assertSameReports("linux", "windows");
    return said;
  }

  private void awaitNoProcess() {
    Launch.await("the workers' end", () -> Wine.processes(Wine.path(dir)).isEmpty());
  }

  private Ended windows(String arguments) {
    Ended ended = startOnWindows(arguments).finish();
    // Wine has remarks of its own.
    return new Ended(ended.exit(), ended.out(), ended.err().replaceAll("(?m)^wine: .*\\R", ""));
  }

  private Launch startOnWindows(String arguments) {
    return wine.start(dir, launcher() + " " + arguments);
  }

  private static String launcher() {
    return '"' + KIT + "\\ishitori.cmd\"";
  }
}
