package dev.ishitori.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Ended;
import dev.ishitori.support.Jars;
import dev.ishitori.support.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What somebody has changed in a run's folder is never overwritten or deleted. */
class EditedFilesIT extends Workspace {
  private static final String GRID = " -n 1..6 -m 2 ";
  private static final String RUN = "run greedy timid" + GRID;

  private String edit(String name) {
    write(name, read(name) + "by hand\n");
    return read(name);
  }

  @ParameterizedTest
  @ValueSource(strings = {RUN + "--out o", "report o", RUN + "--seed 1 --out o --overwrite"})
  void anEditedReportIsKeptAndNamedOnce(String command) {
    ishitori(RUN + "--out o").ok();
    String edited = edit("o/standings.csv");

    assertThat(ishitori(command).ok().err()).contains("kept-1", "standings.csv");
    assertThat(names(dir.resolve("o/kept-1"))).containsExactly("standings.csv");
    assertThat(read("o/kept-1/standings.csv")).isEqualTo(edited);
    assertThat(read("o/standings.csv")).contains("greedy").doesNotContain("by hand");
    assertThat(ishitori(command).ok().err()).doesNotContain("kept");

    write("o/standings.csv", "again");
    ishitori(command).ok();
    assertThat(read("o/kept-1/standings.csv")).isEqualTo(edited);
    assertThat(read("o/kept-2/standings.csv")).isEqualTo("again");
  }

  @Test
  void aMergeKeepsItToo() {
    ishitori(RUN + "--shard 1/1 --out part").ok();
    ishitori("merge part --out o").ok();
    String edited = edit("o/matches.csv");
    ishitori("merge part --out o").ok();
    assertThat(read("o/kept-1/matches.csv")).isEqualTo(edited);
  }

  @Test
  void ofMarksAndLogsThatAreNoLongerWantedTheEditedOnesAreKept() {
    write("class/ann.jar", Jars.jar(Jars.bot("System.out.println(s); return 1;")));
    write("class/bo.jar", Jars.jar(Jars.bot("System.out.println(m); return 1;")));
    write("grades.csv", "Name,Grade\nann,\nbo,\n");
    String audit = "audit --submissions class --points 20 --out o" + GRID;
    ishitori(audit + "--gradebook grades.csv").ok();
    String gradebook = edit("o/gradebook.csv");
    String page = edit("o/feedback/ann.html");
    String log = edit("o/logs/bo.txt");

    ishitori(audit).ok();
    assertThat(dir.resolve("o/gradebook.csv")).doesNotExist();
    assertThat(names(dir.resolve("o/kept-1"))).containsExactly("feedback", "gradebook.csv");
    assertThat(read("o/kept-1/gradebook.csv")).isEqualTo(gradebook);
    assertThat(read("o/kept-1/feedback/ann.html")).isEqualTo(page);

    write("o/gradebook.csv", "mine");
    ishitori(RUN + "--out o --overwrite").ok();
    assertThat(read("o/gradebook.csv")).isEqualTo("mine");
    assertThat(names(dir.resolve("o"))).doesNotContain("feedback", "logs", "marks.csv");
    assertThat(names(dir.resolve("o/kept-2"))).containsExactly("logs");
    assertThat(names(dir.resolve("o/kept-2/logs"))).containsExactly("bo.txt");
    assertThat(read("o/kept-2/logs/bo.txt")).isEqualTo(log);
  }

  @Test
  void aCommandThatStoppedHalfwayLeavesNoDoubt() throws IOException {
    ishitori(RUN + "--out o").ok();
    // With a folder in its place this report cannot be written, and the command stops.
    Files.delete(dir.resolve("o/grid.csv"));
    write("o/grid.csv/blocked", "");
    ishitori(RUN + "--rounds 2 --out o --overwrite").exits(3);
    Files.delete(dir.resolve("o/grid.csv/blocked"));
    Files.delete(dir.resolve("o/grid.csv"));
    write("o/ishitori-hashes", read("o/ishitori-hashes") + "0a1b logs/%C");
    String edited = edit("o/summary.md");

    ishitori(RUN + "--rounds 3 --out o --overwrite").ok();
    assertThat(names(dir.resolve("o/kept-1"))).containsExactly("summary.md");
    assertThat(read("o/kept-1/summary.md")).isEqualTo(edited);
  }

  @ParameterizedTest
  @ValueSource(strings = {"1/audit", "2/marks"})
  void aFolderWithoutHashesKeepsWhateverWouldChange(String old) {
    Path stored = ROOT.resolve("harness/src/test/resources/stored").resolve(old);
    for (String copy : List.of("o", "p")) {
      names(stored).forEach(name -> write(copy + "/" + name, bytes(stored.resolve(name))));
      write(copy + "/marks.csv", "by hand");
      write(copy + "/feedback/gone.html", "by hand too");
    }
    Ended report = ishitori("report o").ok();
    ishitori(RUN + "--out p --overwrite").ok();

    assertThat(report.err()).contains("kept-1", "marks.csv");
    for (String copy : List.of("o", "p")) {
      assertThat(read(copy + "/kept-1/marks.csv")).isEqualTo("by hand");
      assertThat(read(copy + "/kept-1/feedback/gone.html")).isEqualTo("by hand too");
    }
    assertThat(ishitori("report o").ok().err()).doesNotContain("kept");
  }

  @Test
  void nothingOutsideTheFolderIsTouched() {
    ishitori(RUN + "--out o").ok();
    write("mine.txt", "mine");
    write("o/ishitori-hashes", read("o/ishitori-hashes") + "unknown logs/../../mine.txt\n");
    ishitori(RUN + "--out o --overwrite").ok();
    assertThat(read("mine.txt")).isEqualTo("mine");
  }
}
