package dev.ishitori.course.marks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Ended;
import dev.ishitori.support.Jars;
import dev.ishitori.support.Workspace;
import org.junit.jupiter.api.Test;

/** Who gets which mark, and what is left in the folder. */
class MarkingOptionsIT extends Workspace {
  private static final byte[] PERFECT = Students.jar(Jars.PERFECT);
  private static final byte[] TIMID = Students.jar("return 1;");

  @Test
  void everyMemberOfAMoodleTeamIsMarkedOutOfTheWorksheetsMaximum() {
    write("class/Owls_31_assignsubmission_file/MyBot.jar", PERFECT);
    write("class/Default group_assignsubmission_file/MyBot.jar", TIMID);
    write(
        "grades.csv",
        """
        Identifier,Full name,Status,Group,Grade,Maximum Grade
        Participant 31,Gus Roe,No submission,Larks,,25.00
        Participant 32,Ann Lee,Submitted for grading - 3 hours late,Owls,,25.00
        Participant 33,Bo Ng,"Submitted for grading - Extension granted until: 5 May 2026",Owls,,25.00
        Participant 34,Cy Wu,Submitted for grading,Default group,,25.00
        """);
    ishitori("audit --submissions class --gradebook grades.csv -n 1..9 --out o").ok();
    assertThat(rows("o/gradebook.csv", "Full name,Grade"))
        .containsExactly("Gus Roe,", "Ann Lee,25.00", "Bo Ng,25.00", "Cy Wu,0.00");
    assertThat(rows("o/marks.csv", "bot,id,late,mark"))
        .containsExactly(
            "Default group,,false,0.00",
            "Cy Wu,34,false,0.00",
            "Owls,,true,25.00",
            "Ann Lee,32,true,25.00",
            "Bo Ng,33,false,25.00",
            "Gus Roe,31,false,");
  }

  @Test
  void whatIsDroppedIsPointedOutAndARepeatLeavesNoStaleGradebook() {
    write("class/ann.jar", PERFECT);
    write("class/bo.jar", TIMID);
    write("grades.csv", "name,grade\nann,\nbo,\n");
    String audit = "audit --submissions class anne=optimal timid -n 1..9 --out o";
    Ended first = ishitori(audit + " --gradebook grades.csv --points 100").ok();
    assertThat(first.err()).contains("'anne=' matches no student").doesNotContain("'timid=");
    assertThat(dir.resolve("o/gradebook.csv")).exists();
    ishitori(audit + " --points 5").ok();
    assertThat(dir.resolve("o/gradebook.csv")).doesNotExist();
    write("o/gradebook.csv", "mine");
    ishitori(audit).ok();
    assertThat(read("o/gradebook.csv")).isEqualTo("mine");
  }

  @Test
  void oneBotShowsItsMarkOnlyIfAskedAndKeepsItsExitCode() {
    assertThat(ishitori("audit optimal --points 20 -n 1..9 --out p").ok().out()).contains("20.00");
    ishitori("audit timid --mark floor -n 1..9 --out o").exits(1);
    assertThat(rows("o/marks.csv", "bot,mark")).containsExactly("timid,0.00");
    ishitori("audit timid -n 1..9 --out o").exits(1);
    assertThat(dir.resolve("o/marks.csv")).doesNotExist();
  }

  @Test
  void anUnjudgedStudentKeepsTheirCellButScoresZeroInGradescope() {
    write("class/ann.jar", PERFECT);
    write("class/bo.jar", Jars.jar("class MyBot { String play() { return \"one\"; } }"));
    write("grades.csv", "name,grade\nann,\nbo,18\n");
    ishitori("audit --submissions class --gradebook grades.csv --points 100 -n 1..9 --out o").ok();
    assertThat(rows("o/marks.csv", "bot,status,mark"))
        .containsExactly("ann,accepted,100.00", "bo,unjudged,");
    assertThat(rows("o/gradebook.csv", "grade")).containsExactly("100.00", "18");
    ishitori("audit class/bo.jar --gradescope g.json -n 1..9").ok();
    assertThat(json("g.json").get("score").asDouble(-1)).isZero();
  }

  @Test
  void aClassOfWhichNoneLoadsIsRefusedWithTheCommonCause() {
    write("class/ann.java", "class MyBot {");
    write("class/bo.jar", Jars.jar("class MyBot { int take(int s, int m) { return 1; } }"));
    write("class/cy.jar", Jars.jar("class MyBot { int take(int s, int m) { return m; } }"));
    write("grades.csv", "name,grade\nann,\nbo,\ncy,\n");
    Ended audit =
        ishitori(
            "audit --submissions class --method choose --no-infer --gradebook grades.csv --points"
                + " 100 --out o");
    assertThat(audit.exits(2).err())
        .contains("none of the 3 submissions loads", "2 of them", "choose");
    assertThat(dir.resolve("o/gradebook.csv")).doesNotExist();
  }
}
