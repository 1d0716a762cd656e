package dev.ishitori.course.marks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Ended;
import dev.ishitori.support.Jars;
import dev.ishitori.support.Workspace;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Work that is given as {@code NAME=PATH} for a student who has no submission of their own. */
class AppealIT extends Workspace {
  private static final String AUDIT =
      "audit --submissions class --gradebook grades.csv -n 1..20 -m 3 --out o --overwrite ";

  /** The teams' bots are wrong at 20 stones alone, which earns 9 tenths. */
  @BeforeEach
  void writeClass() {
    for (String team : List.of("Red_31", "Blue_32")) {
      write(
          "class/" + team + "_assignsubmission_file/MyBot.jar",
          Students.jar("if (s == 20) return 1;" + Jars.PERFECT));
    }
    write("Fixed.jar", Students.jar(Jars.PERFECT));
    write(
        "grades.csv",
        """
        Identifier,Full name,Status,Group,Grade,Maximum Grade,Feedback comments
        Participant 11,Ada Quill,Submitted,Red,,20.00,
        Participant 12,Ann Lee,Submitted,Red,,20.00,
        Participant 13,Ann Lee,Submitted,Blue,,20.00,
        Participant 14,Cy Fenn,No submission,Pink,,20.00,
        Participant 15,Cy Fenn,No submission,Pink,3,20.00,See me
        """);
  }

  private List<String> cells() {
    return rows("o/gradebook.csv", "Grade");
  }

  @Test
  void aMemberWithWorkOfTheirOwnKeepsTheTeamsAdjustmentAndGetsNoneOfItsFeedback() {
    write("changes.csv", "Red,-10%,late\n");
    ishitori(
            "audit --submissions class --gradebook grades.csv -n 1..20 -m 3 --out before --adjust"
                + " changes.csv")
        .ok();
    assertThat(ishitori(AUDIT + "'Ada Quill=Fixed.jar' --adjust changes.csv").ok().err())
        .contains("Not in feedback.zip: Red.");
    assertThat(cells()).containsExactly("18.00", "16.20", "18.00", "", "3");
    assertThat(read("o/feedback/Ada_Quill.html"))
        .contains("18.00", "late", "replaced by your instructor");
    assertThat(byBot("o/entrants.csv", "id,replaced")).containsEntry("Ada Quill", "11,true");
    assertThat(ishitori("compare before o --csv").ok().out())
        .contains("Ada Quill,rose,mark,16.20,18.00");
    ishitori(AUDIT + "'Ada Quill=Fixed.jar' --only Red").ok();
    assertThat(cells()).containsExactly("20.00", "18.00", "", "", "3");
  }

  @Test
  void namesakesAreToldApartByTheirIdsOrTheirNumberedNames() {
    Ended audit = ishitori(AUDIT + "12=Fixed.jar 'Cy Fenn-2=Fixed.jar'").ok();
    assertThat(cells()).containsExactly("18.00", "20.00", "18.00", "", "20.00");
    assertThat(audit.err())
        .contains("Cy Fenn had 3 and gets 20.00, but keeps the old comment")
        .doesNotContain("replaces nothing");
  }

  @Test
  void aNameThatTwoStudentsHaveMovesNoMark() {
    Ended audit = ishitori(AUDIT + "'Ann Lee=Fixed.jar' 'Cy Fenn=Fixed.jar'").ok();
    assertThat(cells()).containsExactly("18.00", "18.00", "18.00", "", "3");
    assertThat(audit.err())
        .contains(
            "'Ann Lee=' replaces nothing",
            "Ann Lee (row 3) or Ann Lee (row 4)",
            "'Cy Fenn=' replaces nothing");
    assertThat(rows("o/marks.csv", "id,mark")).contains("12,18.00", "13,18.00", "14,", "15,");
  }

  @Test
  void theIdOfAStudentWhoHandedInLeadsToTheRightNameAndTheExcusedGetNoUpload() {
    write("canvas/leeann_1001_1_MyBot.jar", Students.jar("return 1;"));
    write("grades.csv", "Student,ID,Section,Stones (5)\n\"Lee, Ann\",1001,A,EX\n");
    assertThat(
            ishitori(
                    "audit --submissions canvas --gradebook grades.csv -n 1..9 1001=Fixed.jar"
                        + " --points 20 --out o")
                .ok()
                .err())
        .contains("To replace that student's work, give 'leeann='.");
    assertThat(dir.resolve("o/feedback.zip")).doesNotExist();
  }
}
