package dev.ishitori.course.site;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which of a student's attempts counts, and under which names. */
class AttemptsTest extends DownloadFixture {
  @Test
  void canvasCopiesGetTheirOwnNamesBack() throws IOException {
    assertThat(
            read(
                "quill_1_701_main-1.py",
                "quill_1_702_helper-0f8fad5b-d9cb-469f-a165-708677289501.py",
                "marsh_2_703_nim-2.c=#include \"part-1.h\"",
                "marsh_2_704_part-1.h",
                "marsh_2_705_rest (1)-3.h",
                "fenn_3_706_work-1.tar.gz"))
        .containsExactly(
            "fenn|3|work.tar.gz", "marsh|2|nim.c part-1.h rest.h", "quill|1|helper.py main.py");
  }

  @Test
  void onCanvasCodeReplacesCodeButAReportDoesNot() throws IOException {
    assertThat(
            read(
                "quill_1_701_hw.zip=old.py",
                "quill_LATE_1_702_hw-1.zip=new.py",
                "marsh_2_703_hw.zip=bot.py",
                "marsh_LATE_2_704_hw-1.zip=report.pdf"))
        .containsExactly(
            "marsh|2|hw.zip" + earlierCounts("hw.zip"),
            "quill|1|late|hw.zip; hw.zip is left out, as a later file replaces it");
  }

  @ParameterizedTest
  @ValueSource(strings = {"report.pdf", "notes.txt=I forgot this", "report.zip=report.docx"})
  void aReportLeavesTheEarlierAttemptOnEverySite(String report) throws IOException {
    assertThat(
            read(
                "HW_aq_attempt_2026-03-01-10-00-00_Old.java",
                "HW_aq_attempt_2026-03-02-10-00-00_A.java",
                "HW_aq_attempt_2026-03-03-10-00-00_" + report))
        .containsExactly("aq|aq|A.java" + earlierCounts("2026-03-02-10-00-00"));
    assertThat(
            read(
                "71-55 - Ada - Oct 5, 2026 926 AM/A.java",
                "71-55 - Ada - Oct 6, 2026 926 AM/" + report))
        .containsExactly("Ada||A.java" + earlierCounts("Oct 5, 2026 926 AM"));
    String ada = "{submitters: [{name: Ada, sid: 7}]}";
    assertThat(
            read(
                "submission_9/A.java",
                "submission_10/" + report,
                "submission_metadata.yml={submission_10: " + ada + ", submission_9: " + ada + "}"))
        .containsExactly("Ada|7|A.java" + earlierCounts("submission_9"));
    layout = "{student}_{attempt}_*";
    assertThat(read("ada_9_A.java", "ada_10_" + report))
        .containsExactly("ada||A.java" + earlierCounts("9"));
  }

  @Test
  void aLinkMayLeadToNewerCodeSoItIsNoReport() throws IOException {
    assertThat(
            read(
                "HW_aq_attempt_2026-03-02-10-00-00_A.java",
                "HW_aq_attempt_2026-03-03-10-00-00_code.txt=https://example.org/ada"))
        .containsExactly("aq|aq|code.txt");
  }
}
