package dev.ishitori.course.site;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** A class whose work comes in several downloads. */
class DownloadsTest extends DownloadFixture {
  @Test
  void laterCodeReplacesEarlierWorkOfTheSameId() throws IOException {
    Path first =
        zip(
            "first.zip",
            "fenn_1_701_A.java",
            "marsh_2_702_B.java",
            "quill_3_703_C.java",
            "voss_4_704_D.java");
    Path second =
        zip(
            "second.zip",
            "fenn_1_701_A.java",
            "marsh_LATE_2_802_New.java",
            "quill_LATE_3_803_hw.zip=report.pdf",
            "voss_5_805_E.java");
    assertThat(describe(first, second))
        .containsExactly(
            "fenn|1|A.java",
            "marsh|2|late|New.java; the work in second.zip replaces the earlier work",
            "quill|3|C.java; the work in second.zip holds no code, so the earlier work counts",
            "voss|4|D.java",
            "voss|5|E.java");
  }

  @Test
  void aDraftReplacesNothing() throws IOException {
    String stamp = "/timestamp.txt=2026-10-05T09:00:00Z";
    String work = "/Submission attachment(s)/";
    assertThat(
            describe(
                zip("first.zip", "Ada(aq)" + stamp, "Ada(aq)" + work + "A.java"),
                zip(
                    "second.zip",
                    "Ada(aq)" + work + "Draft.java",
                    "Bo(bm)" + stamp,
                    "Bo(bm)" + work + "B.java")))
        .containsExactly(
            "Ada|aq|A.java; the work in second.zip is a draft, so the earlier work counts",
            "Bo|bm|B.java");
  }

  @Test
  void equalNamesWithoutIdsAreInDoubt() throws IOException {
    assertThat(
            describe(
                zip("first.zip", "ada/A.java", "bo/B.java"),
                zip("second.zip", "Ada.java", "cy.java")))
        .containsExactly(
            "ada||there is more work under this name in second.zip, and no id says that it is the"
                + " same student's",
            "bo||B.java",
            "cy||cy.java");
  }

  @Test
  void anIdCountsOnlyOnItsOwnSite() throws IOException {
    assertThat(
            describe(
                zip("first.zip", "quill_5_701_A.java"),
                zip("second.zip", "Bo_5_assignsubmission_file/B.java")))
        .containsExactly("Bo|5|B.java", "quill|5|A.java");
    assertThat(
            describe(
                zip("first.zip", "71-55 - Ada - Oct 5, 2026 926 AM/A.java"),
                zip("second.zip", "71-56 - Ada - Oct 9, 2026 926 AM/B.java")))
        .containsExactly("Ada||B.java; the work in second.zip replaces the earlier work");
  }
}
