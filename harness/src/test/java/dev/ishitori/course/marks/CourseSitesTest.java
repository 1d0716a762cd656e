package dev.ishitori.course.marks;

import static dev.ishitori.course.marks.Students.NO_COMMENTS;
import static dev.ishitori.course.marks.Students.student;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ishitori.plan.Entrant;
import dev.ishitori.submission.Student;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The gradebooks of Blackboard, Brightspace, Sakai and manaba. What stands in braces is to be
 * written.
 */
class CourseSitesTest {
  private static final Map<String, BigDecimal> MARKS =
      Map.of("ann", new BigDecimal("17.50"), "bo", new BigDecimal("20.00"));
  private static final List<Entrant> BY_LOGIN =
      List.of(student("ann", "Ann Lee", "alee"), student("bo", "Bo Ng", "bng"));
  private static final List<Entrant> BRIGHTSPACE =
      List.of(student("ann", "Ann Lee", "7001"), student("bo", "Bo Ng", "7002"));
  private static final String SAKAI =
      """
      Steine,SCORE_GRADE_TYPE
      ""
      Anzeige-ID,ID,Nachname,Vorname,Note,Abgabedatum,Verspätet
      A1,alee,Lee,Ann,{17.50},2026-10-05T09:00:00Z,Late
      A2,bng,Ng,Bo,{20.00},2026-10-04T09:00:00Z,On time
      A3,coh,Oh,Cy,,,Unknown
      """;
  private static final String MANABA =
      """
      #name,grade,report
      #course,11,Games
      #ident,12,Stones
      #comment,
      #average,
      #title role,userid,numid,name,name_en,mailaddr,grade,symgrade,comment
      # ロール,# ユーザID,# 学籍番号,# 氏名,# 氏名（英語）,# メール,# 合計点,# 評価,# 講評,# 提出,# 提出日時,# 回数,# フォルダ
      履修生,alee,26B01,李 杏,,,{17.50},,,提出済
      履修生,bng,26B02,呉 波,,,{20.00},,,提出済
      履修生,coh,26B03,王 彩,,,,,,未提出
      #end
      """;

  private static String blank(String file) {
    return file.replaceAll("\\{.*?}", "");
  }

  private static Gradebook assertFilled(String file, String column, List<Entrant> students) {
    Gradebook book = new Gradebook(blank(file).getBytes(UTF_8), null, column, students);
    book.requireImportable();
    assertThat(book.filled(MARKS, NO_COMMENTS))
        .asString(UTF_8)
        .isEqualTo(file.replaceAll("[{}]", ""));
    return book;
  }

  private static List<String> warnings(Gradebook book) {
    return book.warnings(MARKS, new BigDecimal("20"), name -> true);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Stones [Total Pts: 20 Score] |44", "Stones [Total Pts: 20] |44"})
  void blackboardsMaximumIsReadAndNeedsGradingIsNoMark(String title) {
    Gradebook book =
        new Gradebook(
            ("Username\t" + title + "\nalee\tNeeds Grading\nbng\tIn Progress\n").getBytes(UTF_8),
            null,
            null,
            BY_LOGIN);
    assertThat(book.filled(MARKS, NO_COMMENTS))
        .asString(UTF_8)
        .endsWith("|44\nalee\t17.50\nbng\t20.00\n");
    assertThat(book.maximum()).contains(new BigDecimal("20"));
    assertThat(warnings(book)).isEmpty();
  }

  @Test
  void brightspaceIsMatchedByName() {
    String file =
        """
        OrgDefinedId,Last Name,First Name,Stones Points Grade <Numeric MaxPoints:20 Weight:12.5 Category:Labs>,Stones Scheme Symbol,End-of-Line Indicator
        #7002,Lee,Ann,{17.50},,#
        #7001,Ng,Bo,{20.00},,#
        """;
    assertThat(assertFilled(file, null, BRIGHTSPACE).maximum()).contains(new BigDecimal("20"));
    assertFilled(
        file.replace("Stones Scheme Symbol", "Stones 2 Points Grade <Numeric MaxPoints:5>"),
        "stones",
        BRIGHTSPACE);
    assertThat(
            warnings(
                assertFilled(
                    file.replace("{17.50}", "") + "#7003,Lee,Ann,,,#\n", null, BRIGHTSPACE)))
        .hasSize(2)
        .allMatch(text -> text.contains("ambiguous"));
  }

  @Test
  void brightspacesEndOfLineStaysLast() {
    assertFilled(
        """
        Last Name,First Name,{Stones Points Grade,}End-of-Line Indicator
        Lee,Ann,{17.50,}#
        Oh,Cy,{,}#
        Ng,Bo,{20.00,}#
        """,
        "Stones",
        BRIGHTSPACE);
  }

  @Test
  void sakaisGradeIsFoundInAnyLanguageAndLettersAreRefused() {
    Gradebook book = assertFilled(SAKAI, null, BY_LOGIN);
    assertThat(book.owners().missing())
        .map(Entrant::student)
        .containsExactly(new Student("Oh Cy", "coh", false));
    assertThat(BY_LOGIN)
        .filteredOn(book.owners()::isLate)
        .map(Entrant::name)
        .containsExactly("ann");
    assertFilled(SAKAI, "Steine", BY_LOGIN);
    assertThatThrownBy(() -> assertFilled(SAKAI.replace("SCORE", "LETTER"), null, BY_LOGIN))
        .hasMessageContainingAll("'letter'", "Points");
  }

  @ParameterizedTest
  @CsvSource({"alee,26B01,bng,26B02", "26B01,alee,26B02,bng"})
  void manabaHasTwoHeadersAndRowsThatAreNoStudents(
      String name, String id, String otherName, String otherId) throws IOException {
    List<Entrant> students = List.of(student("ann", name, id), student("bo", otherName, otherId));
    Gradebook book = assertFilled(MANABA, null, students);
    assertThat(book.owners().nameOf(students.get(0))).isEqualTo("李 杏");
    assertThat(warnings(book))
        .singleElement()
        .asString()
        .startsWith("王 彩 (row 10) has no submission");

    byte[] file =
        WorkbookTest.workbook(blank(MANABA).replace(',', '|').lines().toArray(String[]::new));
    XSSFWorkbook result =
        WorkbookTest.opened(new Gradebook(file, null, null, students).filled(MARKS, NO_COMMENTS));
    assertThat(
            Stream.of("G8", "G9")
                .map(place -> WorkbookTest.cell(result, place).getNumericCellValue()))
        .containsExactly(17.5, 20.0);
  }
}
