package dev.ishitori.course.marks;

import static dev.ishitori.course.marks.Students.NO_COMMENTS;
import static dev.ishitori.course.marks.Students.student;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ishitori.plan.Entrant;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which cell gets a mark, and which is left. What stands in braces is to be written. */
class RightCellTest {
  private static final BigDecimal TWENTY = new BigDecimal("20");
  private static final Map<String, BigDecimal> MARKS =
      Map.of("ida", new BigDecimal("17"), "max", TWENTY);
  private static final List<Entrant> CLASS =
      List.of(student("ida", "Ida Voss", "11"), student("max", "Max Orr", "12"));
  private static final String MOODLE =
      """
      Identifier,Full name,Status,Grade,Maximum grade,Grade can be changed
      Participant 11,Ida Voss,Submitted for grading - 2 days late,{17},20,Yes
      Participant 12,Max Orr,Draft (not submitted),,20,No
      """;

  private static Gradebook open(String file, String column, List<Entrant> students) {
    return new Gradebook(file.replaceAll("\\{.*?}", "").getBytes(UTF_8), null, column, students);
  }

  private static Gradebook assertFilled(String file, List<Entrant> students) {
    Gradebook book = open(file, null, students);
    assertThat(book.filled(MARKS, NO_COMMENTS))
        .asString(UTF_8)
        .isEqualTo(file.replaceAll("[{}]", ""));
    return book;
  }

  private static String notes(Gradebook book) {
    return String.join("\n", book.warnings(MARKS, TWENTY, name -> true));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Ida Voss|VOSS, Ida Marie",
        "Ida Marie Voss|I. Voss",
        "vossida|Ida Marie Voss",
        "vossidamarie|Ida Voss",
        "Zoe Mueller|Zoë Müller",
        "leejoel|Joël Kim Lee",
        "Soren Weiss|Søren Weiß",
        "Rob Tan|Robert Tan-Oke",
        "Taro Yamada|山田 太郎",
        "s4011|Ida Voss"
      })
  void ordinaryDifferencesOfANameAreNoContradiction(String download, String row) {
    assertFilled(
        "ID;Name;Mark\n4011;" + row + ";{17}\n", List.of(student("ida", download, "4011")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"Una Pike", "Una Voss", "Ida Pike", "山田 太郎"})
  void anIdUnderAnotherNameGetsNoMark(String name) {
    assertThat(notes(assertFilled("ID,Name,Mark\n11," + name + ",\n12,Max Orr,{20}\n", CLASS)))
        .contains(name + " (row 2) has the id of ida, but another name");
  }

  @Test
  void garbledNamesLeadToTheEncoding() {
    Charset central = Charset.forName("windows-1250");
    byte[] file = "ID,Name,Mark\n11,Jiří Kříž,\n".getBytes(central);
    List<Entrant> students = List.of(student("ida", "Jiří Kříž", "11"));
    assertThat(notes(new Gradebook(file, Charset.forName("windows-1252"), null, students)))
        .contains("not UTF-8", "--encoding");
    assertThat(new Gradebook(file, central, null, students).filled(MARKS, NO_COMMENTS))
        .asString(central)
        .endsWith("Kříž,17\n");
  }

  @ParameterizedTest
  @CsvSource({
    "Stones (out of 20),20",
    "Stones /12.5,12.5",
    "Stones [max. 8],8",
    "Stones (30 points),30",
    "Stones (%),100",
    "Stones 3/20,",
    "Stones (2026),",
    "Stones,"
  })
  void aMaximumIsReadFromTheTitleOrAskedFor(String title, BigDecimal maximum) {
    Gradebook book = open("ID," + title + "\n11,\n", maximum == null ? title : "Stones", CLASS);
    assertThat(book.maximum().orElse(null)).isEqualTo(maximum);
    if (maximum == null) {
      assertThatThrownBy(() -> book.requireOutOf(null)).hasMessageContaining("add --points");
    } else {
      assertThatThrownBy(() -> book.requireOutOf(BigDecimal.TEN))
          .hasMessageContaining("is out of " + maximum);
    }
  }

  @Test
  void moodlesWorksheetIsKnownWhereverItsColumnsStand() {
    for (String file :
        List.of(
            MOODLE,
            MOODLE.replace(" - ", " – ").replaceFirst("\n", "\n,,,,-,\n") + "---\n",
            "Stones,Section A,,,,\n" + MOODLE + "Average,,,,,\n",
            MOODLE.replaceAll("(?m)^(?=.)", ","),
            MOODLE.replaceAll("(?m)^(.*?),(.*),(.*),(.*)$", "$3,$4,$2,$1"),
            MOODLE.replaceFirst(".*", "Tunniste,Nimi,Tila,Arvosana,Enintään,Muutettavissa"))) {
      Gradebook book = assertFilled(file, CLASS);
      assertThat(book.maximum()).contains(TWENTY);
      assertThat(notes(book))
          .matches("Max Orr \\(row .\\) is locked on the course site; the cell is left as it was.");
      assertThat(new ClassList(CLASS, book).everyone())
          .map(each -> each.student().late() + " " + each.student().draft())
          .containsExactly("true false", "false true");
    }
  }

  @Test
  void aConstantColumnDoesNotMakeAnInstructorsSheetMoodles() {
    List<Entrant> folders = List.of(student("ida", "Ida Voss", ""));
    assertThat(assertFilled("Seat,Name,Mark,Year\nRow 1,Ida Voss,{17},2026\n", folders).maximum())
        .isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"2026-10-05T09:00:00Z", ""})
  void sakaisGradeComesEarlierForGroups(String time) {
    List<Entrant> groups = List.of(student("ida", "Röd", "a-1"));
    Gradebook book =
        assertFilled(
            "Stenar,SCORE_GRADE_TYPE\n\nGrupp,ID,Users,betyg,Datum,Sen\nRöd,a-1,Ida; Max,{17},%s,Late\n"
                .formatted(time),
            groups);
    assertThat(book.owners().isLate(groups.get(0))).isTrue();
  }

  @Test
  void aChoiceOfColumnsIsRefusedInACommandButNotInAStoredAudit() {
    Gradebook book =
        assertFilled("ID,A [Total Pts: 5] |1,B [Total Pts: 5] |2{,Mark}\n11,,{,17}\n", CLASS);
    assertThatThrownBy(book::requireImportable).hasMessageContaining("several columns");
  }

  @Test
  void wordsStayAndPercentagesAreRefused() {
    assertThat(notes(assertFilled("ID,Mark\n11,Excused\n12,see me\n", CLASS)))
        .contains("11 (row 2) has Excused;", "12 (row 3) has see me;");
    assertThatThrownBy(() -> open("ID,Mark\n11,\n13,85%\n", null, CLASS).requireImportable())
        .hasMessageContaining("percentages");
  }

  @Test
  void aCloneGoesToTheLoginThatFollowsTheAssignment() {
    assertFilled(
        """
        identifier,github_username,grade
        Ida Voss,Voss,{17}
        Max Orr,max-orr,{20}
        Una Orr,orr,
        """,
        List.of(student("ida", "lab-1-voss", ""), student("max", "lab-1-max-orr", "")));
    assertFilled(
        "identifier,github_username,grade\nIda Voss,voss,{17}\nUna Orr,orr,\n",
        List.of(student("ida", "lab-1-voss", ""), student("max", "lab-1-max-orr", "")));
  }

  @Test
  void theWorkOfACanvasGroupIsPointedOutButAnotherStudentsNameIsNoGroup() {
    String file =
        "Student,ID,Section,Stones (7)\nIda Voss,11,A,{17}\nMax Orr,12,A,\nUna Pike,13,A,\n";
    assertThat(
            notes(
                assertFilled(
                    file,
                    List.of(student("ida", "team_red", "11"), student("max", "pikeuna", "12")))))
        .contains("the work of groups: team_red.", "Max Orr (row 3) has the id of max");
  }

  @Test
  void aWideRowMovesNoColumnAndAHugeCellIsClipped() {
    String wide = ",".repeat(16_000) + "x\n";
    Gradebook book =
        open("ID,Name\n11,Ida Voss\n13," + "y".repeat(500_000) + "\n" + wide, null, CLASS);
    assertThat(new String(book.filled(MARKS, NO_COMMENTS), UTF_8))
        .startsWith("ID,Name,Mark\n11,Ida Voss,17\n");
    assertThat(notes(book)).contains("yyy... (row 3)").hasSizeLessThan(600);
  }
}
