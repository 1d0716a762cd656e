package dev.ishitori.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Jars;
import dev.ishitori.support.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;

/**
 * The names are held to the rules in Canvas's {@code infer_comment_context_from_filename} and
 * Moodle's {@code importziplib.php}.
 */
class FeedbackZipIT extends Workspace {
  private static final byte[] PERFECT = Jars.jar(Jars.bot(Jars.PERFECT));
  private static final byte[] TIMID = Jars.jar(Jars.bot("return 1;"));
  private static final String AUDIT =
      "audit --submissions class.zip -n 1..9 -m 3 --samples 1 --points 20 --out o ";

  private Map<String, String> upload() throws IOException {
    Map<String, String> files = new TreeMap<>();
    try (ZipFile zip = new ZipFile(dir.resolve("o/feedback.zip").toFile())) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        assertThat(entry.getTimeLocal()).hasYear(2000);
        files.put(entry.getName(), new String(zip.getInputStream(entry).readAllBytes(), UTF_8));
      }
    }
    return files;
  }

  @Test
  void canvasGetsTextUnderEachStudentsOwnIds() throws IOException {
    write(
        "class.zip",
        Jars.zip(
            Map.of(
                "leeann_LATE_1001_50001_MyBot.java",
                    Jars.utf8("class MyBot { int take(int s, int m) {" + Jars.PERFECT + "} }"),
                "leeann_LATE_1001_50002_report.pdf", Jars.utf8("%PDF"),
                "team_2_1002_50003_MyBot.jar", TIMID,
                "anon_aB3xy_50004_MyBot.jar", PERFECT,
                "7_LATE_1005_50005_MyBot.jar", PERFECT,
                "ohdi_1006_50006_hw.zip", Jars.utf8("cut short"),
                "roecy_1007_text.html", Jars.utf8("<p>Sorry</p>"))));
    ishitori(AUDIT).ok();

    Map<String, String> files = upload();
    assertThat(files)
        .containsOnlyKeys(
            "leeann_1001_50001_feedback.txt",
            "team2_1002_50003_feedback.txt",
            "anon_aB3xy_50004_feedback.txt",
            "student_1005_50005_feedback.txt",
            "ohdi_1006_50006_feedback.txt");
    assertThat(files.get("ohdi_1006_50006_feedback.txt"))
        .contains("hw.zip")
        .doesNotContain("Mark: 0");
    assertThat(files.get("leeann_1001_50001_feedback.txt"))
        .startsWith("perfect")
        .contains("Mark: 20.00")
        .doesNotContain("</");
    assertThat(files.get("team2_1002_50003_feedback.txt"))
        .contains("Mark: 0.00")
        .doesNotContain("leeann");

    assertThat(names(dir.resolve("o/feedback")))
        .filteredOn(name -> name.startsWith("leeann"))
        .singleElement()
        .extracting(name -> read("o/feedback/" + name))
        .asString()
        .contains(
            "Your id</dt><dd>1001<",
            "late; this does not change the mark",
            "<code>new MyBot().take(")
        .containsPattern("SHA-256 of your submission</dt><dd>\\p{XDigit}{64}<");
    byte[] first = bytes(dir.resolve("o/feedback.zip"));
    Files.delete(dir.resolve("o/feedback.zip"));
    ishitori("report o").ok();
    assertThat(dir.resolve("o/feedback.zip")).hasBinaryContent(first);

    ishitori(AUDIT + "--only 1002").ok();
    assertThat(upload()).containsOnlyKeys("team2_1002_50003_feedback.txt");
    ishitori(AUDIT + "--only 1007").ok();
    assertThat(dir.resolve("o/feedback.zip")).doesNotExist();
  }

  @Test
  void moodleGetsEachStudentsPage() throws IOException {
    write(
        "class.zip",
        Jars.zip(
            Map.of(
                "ann_12_Lee_11_assignsubmission_file/MyBot.jar",
                PERFECT,
                "Bo Ng_12_assignsubmission_file_MyBot.jar",
                TIMID)));
    ishitori(AUDIT).ok();

    Map<String, String> files = upload();
    assertThat(files)
        .containsOnlyKeys(
            "ann 12 Lee_11_assignsubmission_file/feedback.html",
            "Bo Ng_12_assignsubmission_file/feedback.html");
    assertThat(files.get("Bo Ng_12_assignsubmission_file/feedback.html"))
        .contains("Bo Ng", "</html>")
        .doesNotContain("Lee");
    assertThat(files.values())
        .containsExactlyInAnyOrderElementsOf(
            names(dir.resolve("o/feedback")).stream()
                .map(page -> read("o/feedback/" + page))
                .toList());

    write("plain/Ann.jar", PERFECT);
    ishitori("audit --submissions plain -n 1..9 -m 3 --samples 1 --out o --overwrite").ok();
    assertThat(dir.resolve("o/feedback.zip")).doesNotExist();
    write("o/feedback.zip", "the instructor's own");
    ishitori("audit --submissions plain -n 1..9 -m 3 --samples 1 --out o --overwrite").ok();
    assertThat(read("o/feedback.zip")).isEqualTo("the instructor's own");
  }

  @Test
  void aMoodleTeamIsLeftOutUnlessEveryMemberHasItsMark() throws IOException {
    write(
        "class.zip",
        Jars.zip(
            Map.of(
                "Red_12_assignsubmission_file/MyBot.jar",
                PERFECT,
                "Blue_13_assignsubmission_file/MyBot.jar",
                PERFECT,
                "Default group_assignsubmission_file/MyBot.jar",
                PERFECT)));
    write(
        "grades.csv",
        """
        Identifier,Full name,Status,Group,Grade,Maximum Grade,Grade can be changed,Last modified (submission),Last modified (grade)
        Participant 21,Ann Lee,Submitted,Red,,20.00,Yes,-,-
        Participant 22,Bo Ng,Submitted,Blue,,20.00,Yes,-,-
        Participant 23,Cy Oh,Submitted,Red,,20.00,Yes,-,-
        Participant 24,Di Wu,Submitted,Blue,,20.00,Yes,-,-
        Participant 25,Ed Yu,Submitted,Default group,,20.00,Yes,-,-
        """);
    write("adjust.csv", "Di Wu,-5,absent\n");
    String audit = AUDIT + "--gradebook grades.csv --adjust adjust.csv ";

    assertThat(ishitori(audit).ok().err())
        .contains("feedback.zip is for Moodle", "Not in feedback.zip: Blue, Default group.");
    assertThat(upload()).containsOnlyKeys("Red_12_assignsubmission_file/feedback.html");
    ishitori(audit + "--only 'Bo Ng' --only Red").ok();
    assertThat(upload()).containsOnlyKeys("Red_12_assignsubmission_file/feedback.html");

    write("grades.csv", read("grades.csv").replace("Participant 25", "Participant 12"));
    assertThat(ishitori(audit + "--only Red").ok().err()).contains("Not in feedback.zip: Red.");
    assertThat(dir.resolve("o/feedback.zip")).doesNotExist();
  }

  @Test
  void aDownloadThatHoldsItsGradebookSaysHowToUseIt() {
    write(
        "class.zip",
        Jars.zip(
            Map.of("26A001@ann/MyBot.jar", PERFECT, "reportlist.xlsx", Jars.utf8("a workbook"))));
    assertThat(ishitori(AUDIT).ok().err())
        .contains("unpack it and add --gradebook reportlist.xlsx");
    assertThat(dir.resolve("o/feedback.zip")).doesNotExist();
  }
}
