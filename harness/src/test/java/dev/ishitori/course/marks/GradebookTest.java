package dev.ishitori.course.marks;

import static dev.ishitori.course.marks.Students.NO_COMMENTS;
import static dev.ishitori.course.marks.Students.student;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ishitori.failure.BadInput;
import dev.ishitori.plan.Entrant;
import dev.ishitori.submission.Student;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * In each file, {@code <1>} and {@code <2>} stand where the two students' marks must appear, and
 * nothing else may change.
 */
class GradebookTest {
  private static final Map<String, BigDecimal> MARKS =
      Map.of("1", new BigDecimal("65.14"), "2", new BigDecimal("100.00"));

  private static final List<Entrant> CANVAS =
      List.of(student("1", "leeann", "101"), student("2", "müllerzoë", "102"));
  private static final List<Entrant> MOODLE =
      List.of(student("1", "山田 太郎", "51"), student("2", "山田 太郎", "52"));
  private static final List<Entrant> FOLDERS =
      List.of(student("1", "Ann Lee", ""), student("2", "zoë_müller", ""));

  private static Gradebook open(String text, String column, List<Entrant> students) {
    return new Gradebook(text.getBytes(UTF_8), null, column, students);
  }

  private static Gradebook assertFilled(
      String file,
      String charset,
      String column,
      List<Entrant> students,
      String first,
      String second) {
    Charset encoding = Charset.forName(charset);
    Gradebook book =
        new Gradebook(file.replaceAll("<\\d>", "").getBytes(encoding), null, column, students);
    String expected = file.replace("<1>", first).replace("<2>", second);
    Map<String, BigDecimal> marks = new HashMap<>(MARKS);
    for (Entrant team : students) {
      book.owners().membersOf(team).forEach(each -> marks.put(each.name(), MARKS.get(team.name())));
    }
    assertThat(new String(book.filled(marks, NO_COMMENTS), encoding)).isEqualTo(expected);
    assertThat(book.filled(marks, NO_COMMENTS)).isEqualTo(expected.getBytes(encoding));
    return book;
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16", "x-UTF-16LE-BOM", "windows-1252"})
  void canvasKeepsItsOtherRowsAndColumns(String charset) {
    Gradebook book =
        assertFilled(
            """
            Student,ID,SIS User ID,Section,Essay (7),Stones (8),Current Score\r
            ,,,,,Manual Posting,\r
                Points Possible,,,,10.00,100.00,(read only)\r
            "Lee, Ann",101,102,"A ""1""\",7.50,<1>,75.00\r
            "Müller, Zoë",102,101,B,,<2>,\r
            "Ng, Bo",103,9,B,,EX,\r
            """,
            charset,
            "stones",
            CANVAS,
            "65.14",
            "100.00");
    assertThat(book.owners().missing())
        .map(Entrant::student)
        .containsExactly(new Student("Ng, Bo", "103", false));
    assertThat(book.warnings(MARKS, new BigDecimal("100"), name -> true))
        .singleElement()
        .asString()
        .contains("Ng, Bo (row 6) has no submission");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "windows-31j"})
  void aJapaneseMoodleWorksheetIsMatchedByParticipant(String charset) {
    assertFilled(
        """
        ID,フルネーム,ステータス,評点,最大評点,フィードバックコメント
        参加者52,"山田 太郎",提出済み,<2>,100.00,"一行目
        二行目"
        参加者51,"山田 太郎",提出済み,<1>,100.00,\
        """,
        charset,
        null,
        MOODLE,
        "65.14",
        "100.00");
  }

  @Test
  void moodlesGradeColumnIsFoundInAnyLanguageWithItsDecimalComma() {
    assertFilled(
        """
        \ufeffTunniste;Nimi;Tila;Arvosana;Enimmäisarvosana
        Osallistuja 51;x;ok;<1>;100,00
        Osallistuja 52;y;ok;<2>;100,00
        """,
        "UTF-8",
        null,
        MOODLE,
        "65,14",
        "100,00");
    assertFilled(
        """
        Kennung,Name,Status,Bewertung,Bestwertung
        Teilnehmer/in51,x,ok,<1>,"100,00"
        Teilnehmer/in52,y,ok,<2>,"100,00"
        """,
        "UTF-8",
        null,
        MOODLE,
        "\"65,14\"",
        "\"100,00\"");
  }

  @Test
  void aTitleAndBlankRowsAndSplitNamesAreUnderstood() {
    assertFilled(
        """
        Course\tGames 101

        Last name\tFirst name\tScore

        LEE\tAnn\t<1>
        \t\t
        Müller\tZoë\t<2>
        """,
        "x-UTF-16LE-BOM",
        null,
        FOLDERS,
        "65.14",
        "100.00");
  }

  @Test
  void anyOtherFileGetsAColumn() {
    assertThat(
            open("No.;Who\n1;Lee, Ann\n2;Bo Ng\n3;Zoë Müller", "Stones; v2", FOLDERS)
                .filled(MARKS, NO_COMMENTS))
        .asString(UTF_8)
        .isEqualTo("No.;Who;\"Stones; v2\"\n1;Lee, Ann;65,14\n2;Bo Ng;\n3;Zoë Müller;100,00");
    assertThat(open("id\n102\n101\n", null, CANVAS).filled(MARKS, NO_COMMENTS))
        .asString(UTF_8)
        .isEqualTo("id,Mark\n102,100.00\n101,65.14\n");
  }

  @Test
  void bytesThatDoNotSurviveDecodingStayAsTheyAre() {
    // FA 54 and 81 CA are the same character in CP932.
    byte[] head = "番号,氏名,備考,評点\n51,山田 太郎,".getBytes(Charset.forName("windows-31j"));
    String file = new String(head, ISO_8859_1) + "úT,";
    assertThat(
            new Gradebook(file.getBytes(ISO_8859_1), Charset.forName("windows-31j"), null, MOODLE)
                .filled(MARKS, NO_COMMENTS))
        .asString(ISO_8859_1)
        .isEqualTo(file + "65.14");
  }

  @Test
  void whatIsInDoubtIsLeftAlone() {
    String namesakes = "name,grade\n山田 太郎,old\n";
    assertThat(open(namesakes, null, MOODLE).filled(MARKS, NO_COMMENTS))
        .asString(UTF_8)
        .isEqualTo(namesakes);
    assertThat(open(namesakes, null, MOODLE).warnings(MARKS, new BigDecimal("100"), name -> true))
        .singleElement()
        .asString()
        .contains("ambiguous");
    String crossed = "id,name,grade\n102,Ann Lee,\n101,Zoë Müller,\n";
    assertThat(open(crossed, null, CANVAS).filled(MARKS, NO_COMMENTS))
        .asString(UTF_8)
        .isEqualTo(crossed);
    assertFilled(
        "id,name,grade\n102,Zoë Müller,<2>\n999,Ann Lee,\n", "UTF-8", null, CANVAS, "", "100.00");
    assertThat(
            open("id,grade\n101,7\n102,8\n", null, CANVAS)
                .filled(Map.of("2", BigDecimal.ONE), NO_COMMENTS))
        .asString(UTF_8)
        .isEqualTo("id,grade\n101,7\n102,1\n");
  }

  @Test
  void loginsThatEndInTheSameNumberAreDifferentStudents() {
    assertFilled(
        "login,grade\nsmith_12,\nlee_12,<1>\n7,<2>\n",
        "UTF-8",
        null,
        List.of(student("1", "Ann", "lee_12"), student("2", "Bo", "007")),
        "65.14",
        "100.00");
  }

  @Test
  void canvasIsKnownByMoreThanAnIdAndASection() {
    assertThat(open("ID,Section,Quiz (10)\n101,A,7\n", null, CANVAS).filled(MARKS, NO_COMMENTS))
        .asString(UTF_8)
        .isEqualTo("ID,Section,Quiz (10),Mark\n101,A,7,65.14\n");
    assertThat(
            assertFilled(
                    """
                    STONES （8）,SECTION,ID,STUDENT
                    100,,,Points Possible
                    <1>,A,101,Ann Lee
                    <2>,A,102,Zoë Müller
                    """,
                    "UTF-8",
                    "Stones",
                    CANVAS,
                    "65.14",
                    "100.00")
                .owners()
                .missing())
        .isEmpty();
  }

  @Test
  void rowNumbersAreNotIdsAndPartnersAreNotTheStudents() {
    List<Entrant> small = List.of(student("1", "Ann Lee", "1"), student("2", "José Ng", "2"));
    assertFilled(
        "No,Name,Grade\n1,Jose Ng,<2>\n2,Ann Lee,<1>\n", "UTF-8", null, small, "65.14", "100.00");
    assertThatThrownBy(
            () -> open("No,Email,Grade\n1,j@example.org,\n2,a@example.org,\n", null, small))
        .hasMessageContaining("no row has");
    assertFilled(
        "Partner,Name,Grade\nJosé Ng,Ann Lee,<1>\nAnn Lee,José Ng,<2>\nAnn Lee,Di Fox,\n",
        "UTF-8",
        null,
        small,
        "65.14",
        "100.00");
    assertThatThrownBy(
            () -> open("Partner,Who,Grade\nJosé Ng,Ann Lee,\nAnn Lee,José Ng,\n", null, small))
        .hasMessageContaining("several columns hold students' names");
  }

  @Test
  void replacedValuesAndANewColumnArePointedOut() {
    assertThat(
            open("id,HW 1 [Total Pts: 100 Score] |12\n101,7\n102,Needs Grading\n", "HW 1", CANVAS)
                .warnings(MARKS, new BigDecimal("100"), name -> true))
        .singleElement()
        .asString()
        .contains("replace 1 value in the column 'HW 1 [");
    assertThat(
            open("id\n101\n102\n", null, CANVAS)
                .warnings(MARKS, new BigDecimal("100"), name -> true))
        .singleElement()
        .asString()
        .contains("new column, 'Mark'");
  }

  @Test
  void eachReplacedMarkIsNamedButNotOneThatStaysTheSame() {
    assertThat(
            open("name,grade\nAnn Lee,18\nZoë Müller,100\n", null, FOLDERS)
                .warnings(MARKS, BigDecimal.TEN, name -> true))
        .singleElement()
        .asString()
        .contains("Ann Lee had 18 and gets 65.14")
        .doesNotContain("Zoë");
  }

  @Test
  void whatIsNotOursToFillInCanvasStays() {
    String file =
        """
        Student,ID,Section,Stones (8),Final Score (2026)
        Points Possible,,,25.00,(read only)
        "Lee, Ann",101,A,%s,
        "Müller, Zoë",102,A,<2>,
        "Student, Test",199,A,,
        """;
    for (String exempt : List.of("EX", "ex", "N/A")) {
      Gradebook book = assertFilled(file.formatted(exempt), "UTF-8", null, CANVAS, "", "100.00");
      assertThat(book.owners().missing()).isEmpty();
      assertThat(book.maximum()).contains(new BigDecimal("25"));
    }
    assertFilled(
        file.formatted("<1>").replace("<2>", ""),
        "UTF-8",
        null,
        List.of(student("1", "team_1", "101"), student("2", "studenttest", "199")),
        "65.14",
        "");
    assertThatThrownBy(() -> open(file, "Final Score", CANVAS).requireImportable())
        .hasMessageContaining("read only");
  }

  @Test
  void blackboardsOneColumnIsFoundBesideItsTotal() {
    Gradebook book =
        assertFilled(
            """
            Username\tTotal [Total Pts: up to 30 Score] |1\tStones [Total Pts: 30 Score] |2
            alee\t\t<1>
            bng\t\t<2>
            """,
            "x-UTF-16LE-BOM",
            null,
            List.of(student("1", "alee", "alee"), student("2", "bng", "bng")),
            "65.14",
            "100.00");
    assertThat(book.maximum()).contains(new BigDecimal("30"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"Group", "Ryhmä"})
  void aTeamsMarkGoesToItsMembersAndNotToTheParticipantWithItsNumber(String title) {
    assertFilled(
        """
        Tunniste,Nimi,Tila,%s,Arvosana,Enimmäisarvosana
        Osallistuja 7,Gus Roe,-,Greens,,100
        Osallistuja 8,Ann Lee,ok,R&D_1,<1>,100
        Osallistuja 9,Bo Ng,ok,Blues,<2>,100
        Osallistuja 10,Ann Lee,ok,Blues,<2>,100
        """
            .formatted(title),
        "UTF-8",
        null,
        List.of(student("1", "Ramp;D 1", "7"), student("2", "Blues", "8")),
        "65.14",
        "100.00");
  }

  @Test
  void teamsInDoubtGetNoMarkAndMembersOwnCopiesCount() {
    String file =
        """
        Identifier,Full name,Status,Group,Grade,Maximum Grade
        Participant 7,Gus Roe,,Team 1/2,,100
        Participant 8,Ann Lee,,Team 12,,100
        Participant 9,Bo Ng,,Blues,<2>,100
        """;
    for (String name : List.of("Team 12", "Renamed")) {
      assertFilled(
          file,
          "UTF-8",
          null,
          List.of(student("1", name, "7"), student("2", "Blues-Bo Ng", "9")),
          "",
          "100.00");
    }
  }

  @Test
  void aScaleIsRefusedByNameInAnyLanguage() {
    String file = "Tunniste,Nimi,Tila,Arvosana,Asteikko\nOsallistuja 51,x,ok,,\"Hylätty\nHyvä\"\n";
    assertThatThrownBy(() -> open(file, null, MOODLE).requireImportable())
        .hasMessageContaining("scale (Hylätty, Hyvä)");
  }

  @Test
  void anotherMaximumIsPointedOut() {
    assertThat(
            open(
                    """
                    Student,ID,Section,Stones (8)
                    Points Possible,,,20
                    Ann Lee,101,A,
                    Zoë Müller,102,A,
                    """,
                    null,
                    CANVAS)
                .warnings(MARKS, new BigDecimal("100"), name -> true))
        .singleElement()
        .asString()
        .contains("out of 20", "--points");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          Student,ID,Section,A (1),B (2)/x,101,s,, | | one of: A (1), B (2)
          Student,ID,Section,A (1)/x,101,s, | Stones | no column called 'Stones'
          Student,ID,Section/x,101,s | | make the assignment on the course site
          id,grade/7, | | gradebook of this class
          Ann Lee,/Bo Ng, | | no header row
          id,grade/101,"7 | | never closed
          id,grade/101, | id | says who the students are
          `` | | it is empty
          """)
  void whatCannotBeFilledInIsRefused(String file, String column, String words) {
    assertThatThrownBy(() -> open(file.replace('/', '\n'), column, CANVAS).requireImportable())
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(words);
  }

  private static Entrant plainBot(String name) {
    return Entrant.accepted(name, Entrant.Work.of(Entrant.Kind.GUARDED, ""));
  }

  @ParameterizedTest
  @ValueSource(strings = {"Bo Ng", "103"})
  void workGivenUnderTheNameOrIdOfAMissingStudentGoesToTheirRow(String name) {
    List<Entrant> all = List.of(CANVAS.get(0), plainBot(name), plainBot("greedy"));
    Gradebook book = open("id,name,grade\n101,Ann Lee,\n103,Bo Ng,\n104,Cy Oh,\n", null, all);
    assertThat(
            book.filled(
                Map.of("1", BigDecimal.ONE, name, BigDecimal.TEN, "greedy", BigDecimal.ZERO),
                NO_COMMENTS))
        .asString(UTF_8)
        .isEqualTo("id,name,grade\n101,Ann Lee,1\n103,Bo Ng,10\n104,Cy Oh,\n");
    assertThat(book.owners().missing())
        .map(Entrant::student)
        .containsExactly(new Student("Cy Oh", "104", false));
  }

  @Test
  void aNamesakeWithoutAnIdTakesNothingFromTheRowThatHasIt() {
    assertFilled(
        "id,name,grade\n101,Ann Lee,<1>\n,Ann Lee,\n102,Zoë Müller,<2>\n",
        "UTF-8",
        null,
        CANVAS,
        "65.14",
        "100.00");
  }

  @Test
  void theColumnTitledIdBeatsAnotherWithTheSameNumbers() {
    assertFilled(
        "partner,id,grade\n102,101,<1>\n101,102,<2>\n",
        "UTF-8",
        null,
        List.of(student("1", "a", "101"), student("2", "b", "102")),
        "65.14",
        "100.00");
  }

  @Test
  void canvasInAnotherLanguageIsKnownByItsRowOfPoints() {
    Gradebook book =
        assertFilled(
            """
            Teilnehmer,ID,Abschnitt,Steine (8)
            Mögliche Punkte,,,20.00
            Ann Lee,101,A,<1>
            Zoë Müller,102,A,<2>
            """,
            "UTF-8",
            null,
            CANVAS,
            "65.14",
            "100.00");
    assertThat(book.maximum()).contains(new BigDecimal("20"));
  }

  @Test
  void moodlesMaximumAndLatenessAreRead() {
    Gradebook book =
        assertFilled(
            """
            Identifier,Full name,Status,Grade,Maximum Grade
            Participant 51,x,Submitted for grading - 2 hours late,<1>,20.00
            Participant 52,y,Submitted for grading,<2>,20.00
            """,
            "UTF-8",
            null,
            MOODLE,
            "65.14",
            "100.00");
    assertThat(book.maximum()).contains(new BigDecimal("20"));
    assertThat(MOODLE).filteredOn(book.owners()::isLate).containsExactly(MOODLE.get(0));
  }

  @Test
  void shortRowsAreLengthenedAndBlankOnesAndQuotesKept() {
    assertThat(
            open("id,note\n\"101\"\n\n102,\"a \"\", b\"\n", null, CANVAS)
                .filled(MARKS, NO_COMMENTS))
        .asString(UTF_8)
        .isEqualTo("id,note,Mark\n\"101\",,65.14\n\n102,\"a \"\", b\",100.00\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"id", "first name", "last name"})
  void marksNeverGoOverWhoTheStudentsAre(String column) {
    assertThatThrownBy(
            () ->
                open(
                    "id,first name,last name,grade\n101,Ann,Lee,\n102,Zoë,Müller,\n",
                    column,
                    CANVAS))
        .hasMessageContaining("says who the students are");
  }

  @Test
  void aSubmissionWithoutARowIsNamed() {
    assertThat(
            open("id,grade\n101,\n", null, CANVAS)
                .warnings(MARKS, new BigDecimal("100"), name -> true))
        .singleElement()
        .asString()
        .startsWith("2 has no row");
  }
}
