package dev.ishitori.course.site;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Who gets which files in a download from each site. */
class SiteLayoutsTest extends DownloadFixture {
  private static final String STAMP = "2026-10-05T09:00:00Z";

  @ParameterizedTest
  @ValueSource(strings = {"/", " - "})
  void brightspacesLatestAttemptWithCodeCounts(String then) throws IOException {
    assertThat(
            read(
                "index.html",
                "71-55 - Ada Quill - Oct 5, 2026 926 AM" + then + "Old.java",
                "71-55 - Ada Quill - Oct 5, 2026 1015 PM" + then + "New - final.java",
                "71-55 - Ada Quill - Oct 5, 2026 1015 PM" + then + "Helper.java",
                "71-55 - Ada Quill - Sep 30, 2026 1159 PM" + then + "Oldest.java",
                "71-55 - Ada Quill - Oct 6, 2026 800 AM" + then + "report.pdf",
                "72-55 - Ada Quill - Oct 1, 2026 800 AM" + then + "Namesake.java",
                "73-55 - N0123456 - Bo Marsh - 05-10-2026 0800" + then + "Only.java",
                "74-55 - Cy Fenn - 05-10-2026 0800" + then + "A.java",
                "74-55 - Cy Fenn - 10-05-2026 0800" + then + "B.java"))
        .containsExactly(
            "Ada Quill||Helper.java New - final.java" + earlierCounts("Oct 5, 2026 1015 PM"),
            "Ada Quill||Namesake.java",
            "Bo Marsh|N0123456|Only.java",
            "Cy Fenn||it cannot be told which attempt is the latest (05-10-2026 0800; 10-05-2026"
                + " 0800)");
  }

  @Test
  void aClassOfOneIsNotTakenForAWrapper() throws IOException {
    assertThat(
            read(
                "71-55 - Ada - Oct 5, 2026 926 AM/A.java",
                "71-55 - Ada - Oct 5, 2026 926 AM/B.java"))
        .containsExactly("Ada||A.java B.java");
    assertThat(
            read(
                "Hw (1)/Quill, Ada(aq)/timestamp.txt=" + STAMP,
                "Hw (1)/Quill, Ada(aq)/Submission attachment(s)/A.java"))
        .containsExactly("Quill, Ada|aq|A.java");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Submission attachment(s) | Feedback Attachment(s) | Late | ,
          Einreichungsanhange | Feedback-Anh\u00e4nge | S\u00e4t | ;
          \u63d0\u51fa\u7269\u306e\u6dfb\u4ed8\u30d5\u30a1\u30a4\u30eb | \u30d5\u30a3\u30fc\u30c9\u30d0\u30c3\u30af\u306e\u6dfb\u4ed8\u30d5\u30a1\u30a4\u30eb | \u9045\u5ef6 | ,
          """)
  void sakaisOwnFilesAreNotWork(String work, String feedback, String late, String separator)
      throws IOException {
    String grades =
        "'Hw','SCORE'\n''\n'a','b','c','d','e','f','g'\n'1','aq','Quill','Ada','','t','"
            + late
            + "'\n'2','bm','Late','Bo','','t','On time'\n";
    assertThat(
            read(
                "Hw/grades.csv=" + grades.replace("'", "\"").replace(",", separator),
                "Hw/Quill, Ada (Addy)(aq)/timestamp.txt=" + STAMP,
                "Hw/Quill, Ada (Addy)(aq)/comments.txt",
                "Hw/Quill, Ada (Addy)(aq)/Quill, Ada (Addy)(aq)_submissionText.html=Hello",
                "Hw/Quill, Ada (Addy)(aq)/" + work + "/A.java",
                "Hw/Quill, Ada (Addy)(aq)/" + feedback + "/Solution.java",
                "Hw/Late,(bm)/timestamp.txt=" + STAMP,
                "Hw/Late,(bm)/Late,(bm)_submissionText.html=Sorry",
                "Hw/Fenn, Cy(cf)/comments.txt=Where is it?",
                "Hw/Fenn, Cy(cf)/feedbackText.html",
                "Hw/Fenn, Cy(cf)/Fenn, Cy(cf)_submissionText.html",
                "Hw/Fenn, Cy(cf)/" + feedback + "/Solution.java",
                "Hw/Voss, Eli(ev)/" + work + "/Draft.java"))
        .containsExactly(
            "Late|bm|text.html",
            "Quill, Ada (Addy)|aq|late|A.java",
            "Voss, Eli|ev|draft|Draft.java");
  }

  @Test
  void sakaisColumnsAreFoundByTitle() throws IOException {
    assertThat(
            read(
                "Hw/grades.csv=Late submission,Last Name,ID\nLate,Quill,aq\nOn time,Late,bm\n",
                "Hw/Quill(aq)/Submission attachment(s)/A.java",
                "Hw/Late(bm)/Submission attachment(s)/B.java"))
        .containsExactly("Late|bm|B.java", "Quill|aq|late|A.java");
  }

  @Test
  void sakaiHasFlatGroupAndAnonymousDownloads() throws IOException {
    assertThat(
            read(
                "Hw/Quill, Ada(a_q)_Submission attachment(s)_My_Bot.java",
                "Hw/Quill, Ada(a_q)_Feedback Attachment(s)Solution.java",
                "Hw/Fenn, Cy(cf)_comments.txt",
                "Hw/Fenn, Cy(cf)__submissionText.html"))
        .containsExactly("Quill, Ada|a_q|My_Bot.java");
    String anonymous = "0f8fad5b-d9cb-469f-a165-70867728950e anonymous";
    assertThat(
            read(
                "Hw/Team 1 (g-1)/members.txt",
                "Hw/Team 1 (g-1)/Submission attachment(s)/A.java",
                "Hw/" + anonymous + "/Submission attachment(s)/B.java"))
        .containsExactly(anonymous + "|" + anonymous + "|B.java", "Team 1|g-1|A.java");
  }

  @Test
  void sakaiInAnUnknownLanguageIsReadOnlyWithoutFeedback() throws IOException {
    String stamp = "Hw/Quill, Ada(aq)/timestamp.txt=" + STAMP;
    assertThat(read(stamp, "Hw/Quill, Ada(aq)/Bijlagen/A.java"))
        .containsExactly("Quill, Ada|aq|A.java");
    assertThat(read(stamp, "Hw/Quill, Ada(aq)/Bijlagen/A.java", "Hw/Quill, Ada(aq)/Reactie/B.java"))
        .containsExactly(
            "Quill, Ada|aq|it cannot be told what is work and what is feedback (Bijlagen;"
                + " Reactie)");
  }

  @ParameterizedTest
  @ValueSource(strings = {"/", "@"})
  void manabaHasTheNumberFirstOrSecond(String then) throws IOException {
    List<String> wanted = List.of("a26q|26A001|A.java B@2.java", "bm|26A002|C.java");
    assertThat(
            read(
                "reportlist.xlsx",
                "26A001@a26q" + then + "A.java",
                "26A001@a26q" + then + "B@2.java",
                "26A002@bm" + then + "C.java"))
        .isEqualTo(wanted);
    assertThat(
            read(
                "a26q@26A001" + then + "A.java",
                "a26q@26A001" + then + "B@2.java",
                "bm@26A002" + then + "C.java"))
        .isEqualTo(wanted);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2600101@example.edu | 2600102@example.org
          2600101@cs | 2600102@cs
          ada@red | bo@blue
          Marsh, Bo(bm) | Quill, Ada(aq)
          2026-10 - Ada - final | 2026-10 - Bo - Oct 2026
          """)
  void plainFoldersStayPlain(String one, String other) throws IOException {
    assertThat(
            read(
                one + "/A.java",
                one + "/timestamp.txt=Monday",
                other + "/src/B.java",
                "grades.csv"))
        .containsExactly(
            one + "||A.java timestamp.txt", other + "||src/B.java", "stray grades.csv");
    assertThat(read(one + "/A.java", other + "/B.java"))
        .containsExactly(one + "||A.java", other + "||B.java");
  }

  @Test
  void moodleMayBeFlatAndHaveAPrefix() throws IOException {
    assertThat(
            read(
                "Group_1-Ann Lee_5_assignsubmission_file_My_Bot.java",
                "Bo Ng_6_assignsubmission_onlinetext_onlinetext.html",
                "Bo Ng_6_assignsubmission_file_MyBot.java"))
        .containsExactly("Bo Ng|6|MyBot.java onlinetext.html", "Group_1-Ann Lee|5|My_Bot.java");
  }

  @Test
  void ofBlackboardsAttemptsTheLatestWithFilesCounts() throws IOException {
    String receipt = "Name: Ann Lee (alee)\r\nAssignment: HW_1\r\n";
    assertThat(
            read(
                "HW_1_alee_attempt_2026-03-01-10-00-00_MyBot.java",
                "HW_1_alee_attempt_2026-03-02-09-00-00_Other.java",
                "HW_1_alee_attempt_2026-03-02-09-00-00.txt=" + receipt,
                "HW_1_alee_attempt_2026-03-03-09-00-00.txt=" + receipt,
                "HW_1_b_ng_attempt_2026-03-01-11-00-00_MyBot.java"))
        .containsExactly(
            "Ann Lee|alee|Other.java" + earlierCounts("2026-03-02-09-00-00"),
            "b_ng|b_ng|MyBot.java");
  }

  @Test
  void gradescopeNamesItsSubmittersInYaml() throws IOException {
    String yaml =
        """
        ---
        submission_1:
          :submitters:
          - :name: Zoë Müller
            :sid: '007'
          - :name: Ann Lee
            :sid: 8
        submission_2:
          :submitters:
          - :name: Bo Ng
            :sid: 8
        """;
    assertThat(
            read(
                "assignment_9_export/submission_1/A.java",
                "assignment_9_export/submission_2/B.java",
                "assignment_9_export/submission_metadata.yml=" + yaml))
        .containsExactly("Ann Lee|8|A.java", "Bo Ng|8|B.java", "Zoë Müller|007|A.java");
  }
}
