package dev.ishitori.course.marks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Ended;
import dev.ishitori.support.Jars;
import dev.ishitori.support.Workspace;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/**
 * Parts, adjustments and single students. With m = 3 the piles 1, 5, 9 and so on are lost, and
 * taking 1 wins the next ones.
 */
class RubricIT extends Workspace {
  private static final String AUDIT =
      "audit --submissions class --gradebook grades.csv -n 1..20 -m 3 --out o ";

  @BeforeEach
  void writeClass() {
    write("class/leeann_101_1_MyBot.jar", Students.jar(Jars.PERFECT));
    write("class/ngbo_102_2_MyBot.jar", Students.jar("if (s == 20) return 1;" + Jars.PERFECT));
    write("class/ohcy_103_3_MyBot.jar", Students.jar("if (s > 8) return 1;" + Jars.PERFECT));
    write("class/wudi_104_4_MyBot.jar", Jars.jar("class MyBot { String play() { return null; } }"));
    write(
        "grades.csv",
        """
        Student,ID,SIS Login ID,Section,Stone game (7)
        Points Possible,,,,20.00
        "Lee, Ann",101,alee,A,
        "Ng, Bo",102,bng,A,3
        "Oh, Cy",103,coh,A,
        "Wu, Di",104,dwu,A,7
        "Voss, Eli",105,evoss,A,
        """);
  }

  private List<String> cells() {
    return rows("o/gradebook.csv", "Stone game (7)").subList(1, 6);
  }

  @Test
  void eachPartHasItsOwnFloorAndTheCapAppliesOnce() {
    ishitori(AUDIT + "--part 'Small piles=5 -n 1..8' --part 'Large piles=15 -n 9..20 -m 3'").ok();
    // 11 of 12 over a floor of 6 earns 5/6 of 15.
    assertThat(cells()).containsExactly("20.00", "17.50", "5.00", "7", "");
    assertThat(rows("o/parts.csv", "bot,part,points,positions,correct,floor,mark"))
        .contains(
            "ngbo,Small piles,5,8,8,4,5.00",
            "ngbo,Large piles,15,12,11,6,12.50",
            "ohcy,Large piles,15,12,6,6,0.00");
    assertThat(read("o/feedback/ngbo.html"))
        .contains(
            "Mark: 17.50 of 20",
            "Small piles (-n 1..8): 5.00 of 5",
            "12.50 of 15, for 11 of 12 positions right");
    shell("mkdir copy; cp o/run.json o/journal copy").ok();
    ishitori("report copy").ok();
    assertSameReports("o", "copy");

    assertThat(ishitori(AUDIT + "--part 'a=19 -n 1..8' --part 'b=1 -n 10..99'").ok().err())
        .contains("'b' reaches beyond", "No part has 1 position");
    // 10 of 11 over a floor of 5.
    assertThat(cells()).startsWith("20.00", "19.00", "19.00");
    assertThat(read("o/feedback/ngbo.html"))
        .contains("The parts add up to 19.83, which is capped at 19.00.");
    ishitori(AUDIT).ok();
    assertThat(dir.resolve("o/parts.csv")).doesNotExist();
  }

  @Test
  void partsThatCannotBeMarkedAreRefused() {
    ishitori(AUDIT + "--part a=5").isRefused("add up to 5", "out of 20");
    ishitori("audit optimal --part a=5 --part b=6 --points 10")
        .isRefused("add up to 11", "--points is 10");
    ishitori("audit optimal --part 'a=5 -n 200'").isRefused("'a' has no position");
    ishitori("audit optimal --part a=5 --part a=5").isRefused("two parts are called 'a'");
    ishitori("audit optimal --part 'a=5 -x 3'").isRefused("NAME=POINTS -n RANGE");
    ishitori("audit optimal --part 'a=5 -n 9..1'").isRefused("runs backwards");
    assertThat(dir.resolve("o")).doesNotExist();
    write("options", "--part 'All of it=7.5'\n");
    ishitori("audit optimal @options --out p").ok();
    assertThat(rows("p/marks.csv", "mark,out_of")).containsExactly("7.50,7.5");
  }

  @Test
  void adjustmentsReachTheGradebookAndTheFeedbackAlike() {
    write(
        "changes.csv",
        """
        Student,Change,Reason
        Ann Lee,+2,a <b>fine</b> report
        102,-10%,a day late
        bng,-10%,another day
        "Oh, Cy",-9,
        104,=18,marked by hand
        Eli Voss,-1,late
        Eli Voss,=11,oral exam
        """);
    Ended audit = ishitori(AUDIT + "--adjust changes.csv").ok();
    // Over a floor of 10, Bo's 19 positions earn 18 and Cy's 14 earn 8.
    assertThat(cells()).containsExactly("20.00", "14.40", "0.00", "18.00", "11.00");
    assertThat(rows("o/marks.csv", "name,earned,mark,adjustments"))
        .contains(
            "Ng, Bo,18.00,14.40,less 10% (a day late); less 10% (another day)",
            "Wu, Di,,18.00,set to 18 (marked by hand)");
    assertThat(read("o/feedback/leeann.html"))
        .contains("a &lt;b&gt;fine", "A mark stays between 0 and 20");
    assertThat(read("o/feedback/ngbo.html"))
        .contains("Mark: 14.40 of 20", "Your work earned 18.00", "(a day late), which makes 16.20");
    assertThat(read("o/feedback/wudi.html")).contains("Mark: 18.00 of 20", "marked by hand");
    assertThat(read("o/feedback/Voss__Eli.adjusted.html"))
        .contains("Mark: 11.00 of 20", "oral exam");
    assertThat(audit.err())
        .contains("Voss, Eli has no mark to change by -1", "would take ohcy below 0")
        .doesNotContain("(row 7) has no submission");
    ishitori(AUDIT).ok();
    assertThat(dir.resolve("o/feedback/Voss__Eli.adjusted.html")).doesNotExist();
  }

  @Test
  void onlyTheNamedStudentsAreAuditedAndTheirCellsFilled() {
    Ended audit = ishitori(AUDIT + "--only 103 --only 'ann lee'").ok();
    assertThat(cells()).containsExactly("20.00", "3", "8.00", "7", "");
    assertThat(rows("o/marks.csv", "bot")).containsExactly("leeann", "ohcy");
    assertThat(audit.err()).doesNotContain("Voss", "wudi");
    ishitori(AUDIT).ok();
    assertThat(cells()).containsExactly("20.00", "18.00", "8.00", "7", "");
    ishitori(AUDIT + "--only 102").ok();
    assertThat(names(dir.resolve("o/feedback"))).containsExactly("ngbo.html");
    ishitori(AUDIT + "--only Ann").isRefused("--only: 'Ann' matches no student");
  }

  @Test
  void aMemberOfATeamCanBeAdjustedAndMarkedAlone() {
    write("teams/Owls_31_assignsubmission_file/MyBot.jar", Students.jar(Jars.PERFECT));
    write(
        "grades.csv",
        """
        Identifier,Full name,Status,Group,Grade,Maximum Grade
        Participant 32,Ann Lee,Submitted for grading,Owls,,25.00
        Participant 33,Bo Ng,Submitted for grading,Owls,,25.00
        """);
    write("changes.csv", "Owls,-1,late\nBo Ng,-4,absent\n");
    String audit =
        "audit --submissions teams --gradebook grades.csv --adjust changes.csv -n 1..9 --out o";
    ishitori(audit).ok();
    assertThat(rows("o/gradebook.csv", "Grade")).containsExactly("24.00", "20.00");
    assertThat(read("o/feedback/Owls.html")).contains("Mark: 24.00").doesNotContain("absent");
    assertThat(read("o/feedback/Bo_Ng.adjusted.html")).contains("Mark: 20.00", "absent");
    ishitori(audit + " --only 33").ok();
    assertThat(rows("o/gradebook.csv", "Grade")).containsExactly("", "20.00");
  }
}
