package dev.ishitori.course.site;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ishitori.failure.BadInput;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Nobody is lost to a guessed layout, and the user can state one. */
class LayoutChoiceTest extends DownloadFixture {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "hw_3_1001_ada.java hw_3_1002_bo.java",
        "ada_2026_1001_A.java bo_2026_1002_A.java",
        "red_1_1001_A.java red_1_1002_A.java blue_2_1003_A.java blue_2_1004_A.java"
      })
  void namesThatOnlyResembleCanvassNeedALayout(String download) throws IOException {
    String[] files = download.split(" ", -1);
    assertThatThrownBy(() -> read(files))
        .isInstanceOf(BadInput.class)
        .hasMessageContainingAll("--layout canvas", "--layout plain");
    layout = "plain";
    assertThat(read(files)).hasSameSizeAs(files);
    layout = "Canvas";
    assertThat(read(files)).hasSize(files.length / 2);
  }

  @Test
  void aSiteDoesNotLeaveWorkAsideUnlessItIsStated() throws IOException {
    String[] files = {"Ada_5_assignsubmission_file/A.java", "marsh/B.java", "index.html"};
    assertThatThrownBy(() -> read(files))
        .isInstanceOf(BadInput.class)
        .hasMessageContainingAll("marsh is nobody's", "--layout moodle");
    layout = "moodle";
    assertThat(read(files))
        .containsExactly("Ada|5|A.java", "stray index.html", "stray marsh/B.java");
  }

  @Test
  void aLoneFolderOfSourcesMayBeAStudentsOrTheClasss() throws IOException {
    Path late = folder("ada/main.py", "ada/helper.py");
    assertThatThrownBy(() -> describe(late))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("--layout plain");
    assertThat(describe(folder("ada/main.py", "ada/report.pdf")))
        .containsExactly("ada||main.py report.pdf");
    layout = "plain";
    assertThat(describe(late)).containsExactly("ada||helper.py main.py");
  }

  @Test
  void aPatternFindsStudentsAndTheirLatestAttempts() throws IOException {
    layout = "{student}_{attempt}_handin*";
    assertThat(
            read(
                "all/a_q@example.edu_9_handin.c",
                "all/a_q@example.edu_10_handin.py",
                "all/bm_1_handin/src/B.java",
                "all/cf_02_handin_main.py",
                "all/cf_2_handin_helper.py",
                "all/starter.py"))
        .containsExactly(
            "a_q@example.edu||a_q@example.edu_10_handin.py",
            "bm||src/B.java",
            "cf||main.py helper.py",
            "stray starter.py");
    assertThat(read("bm_1_handin/A.java", "bm_1_handin/B.java"))
        .containsExactly("bm||A.java B.java");
    layout = "hw_3_{student}_MyBot";
    assertThat(read("hw_3_1001_MyBot.java")).containsExactly("1001||hw_3_1001_MyBot.java");
    layout = "{student}/try{attempt}";
    assertThat(read("ada/try1/A.java", "ada/try2/B.java")).containsExactly("ada||B.java");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "canvass",
        "{name}_*",
        "{student}_{student}",
        "{attempt}*",
        "{student}_{x",
        "sakai",
        "gradescope",
        "x{student}"
      })
  void aLayoutThatIsNoneOrFitsNothingIsRefused(String stated) {
    layout = stated;
    assertThatThrownBy(() -> read("ada/A.java", "bo/B.java"))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("--layout");
  }
}
