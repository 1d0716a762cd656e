package dev.ishitori.course.marks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Jars;
import dev.ishitori.support.Workspace;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Late work and parts that a person marks. On this grid the floor is 10 of 20 positions. */
class WholeMarkIT extends Workspace {
  private static final String AUDIT =
      "audit --submissions class --gradebook grades.csv -n 1..20 -m 3 --out o ";
  private static final String BY_HAND =
      AUDIT + "--part Play=15 --part 'Style=5 by-hand' --by-hand style.csv ";

  @BeforeEach
  void writeClass() {
    write("class/leeann_101_1_MyBot.jar", Students.jar(Jars.PERFECT));
    write("class/ngbo_LATE_102_2_MyBot.jar", Students.jar("if (s == 20) return 1;" + Jars.PERFECT));
    write(
        "class/ohcy_LATE_103_3_MyBot.jar",
        Students.jar("if (s == 20) throw new Error();" + Jars.PERFECT));
    write(
        "grades.csv",
        """
        Student,ID,SIS Login ID,Section,Stone game (7)
        Points Possible,,,,20.00
        "Lee, Ann",101,alee,A,
        "Ng, Bo",102,bng,A,
        "Oh, Cy",103,coh,A,
        "Wu, Di",104,dwu,A,
        """);
  }

  private List<String> cells() {
    return rows("o/gradebook.csv", "Stone game (7)").subList(1, 5);
  }

  @Test
  void lateWorkIsAdjustedUnlessTheStudentHasRows() {
    ishitori(AUDIT + "--late -10%").ok();
    assertThat(cells()).containsExactly("20.00", "16.20", "", "");
    assertThat(rows("o/marks.csv", "bot,proposed,held")).contains("ohcy,16.20,exception");
    assertThat(read("o/feedback/ngbo.html")).contains("less 10% (late), which makes 16.20");

    ishitori(AUDIT + "--late =0").ok();
    assertThat(cells()).containsExactly("20.00", "0.00", "", "");

    write("changes.csv", "bng,+0,had an extension\n");
    assertThat(ishitori(AUDIT + "--late -10% --adjust changes.csv").ok().err())
        .contains("replace --late for: ngbo.");
    assertThat(cells()).containsExactly("20.00", "18.00", "", "");
    ishitori(AUDIT + "--late 10%").isRefused("has no sign", "-10%");
    ishitori(AUDIT + "--late soon").isRefused("--late: 'soon' is no change");
    ishitori("audit optimal --late -1").isRefused("add --submissions");
  }

  @Test
  void aPartByHandIsAddedAfterTheCapAndHeldUntilItIsMarked() {
    write(
        "style.csv",
        "Student,Part,Mark,Comment\nbng,style,5,<b>Clear</b>, and short\n103,Style,,\n");
    ishitori(BY_HAND + "--accept").ok();
    // 9 of 10 over the floor earn 13.50 of 15.
    assertThat(cells()).containsExactly("", "18.50", "", "");
    assertThat(rows("o/marks.csv", "bot,proposed,held"))
        .contains("leeann,15.00,by-hand", "ohcy,13.50,by-hand");
    assertThat(rows("o/parts.csv", "bot,part,positions,mark"))
        .contains("ngbo,Style,,5.00", "leeann,Style,,");
    assertThat(read("o/feedback/ngbo.html"))
        .contains("Style: 5.00 of 5, marked by hand. &lt;b&gt;Clear&lt;/b&gt;, and short");
    shell("mkdir copy; cp o/run.json o/journal copy").ok();
    ishitori("report copy").ok();
    assertSameReports("o", "copy");

    // The small part is full, so the cap of 95% of 15 binds.
    ishitori(BY_HAND.replace("Play=15", "'Play=15 -n 1..8'") + "--accept=by-hand --late -10%").ok();
    assertThat(rows("o/marks.csv", "bot,earned,mark"))
        .contains("leeann,15.00,15.00", "ngbo,19.25,17.32");
  }

  @Test
  void rowsThatCouldGiveAWrongMarkAreRefused() {
    Map.of(
            "101,Style,5.5", "row 1: 5.5 is over the 5",
            "101,Style,-1", "'-1' is no mark",
            "101,Play,3", "'Play' is no part",
            "Lee, Ann,Style,3", "a name that has a comma in quotes",
            "999,Style,3", "'999' matches no student",
            "101,Style,3,5", "could be one number",
            "student,part,out of,mark\n101,Style,5,3", "which column is which",
            "101,Style,3\nAnn Lee,Style,4", "row 2: leeann has an earlier row")
        .forEach(
            (rows, refusal) -> {
              write("style.csv", rows);
              ishitori(BY_HAND).isRefused("--by-hand", refusal);
            });
    ishitori(AUDIT + "--by-hand style.csv").isRefused("needs a part");
    ishitori(AUDIT + "--part 'Style=20 by-hand'").isRefused("every part is marked by hand");
    ishitori(AUDIT + "--part 'Style=20 -n 1..5 by-hand'").isRefused("has no positions");
  }

  @Test
  void aMembersOwnRowAndOwnLatenessCountBeforeTheTeams() {
    write("teams/Owls_31_assignsubmission_file/MyBot.jar", Students.jar(Jars.PERFECT));
    write(
        "grades.csv",
        """
        Identifier,Full name,Status,Group,Grade,Maximum Grade
        Participant 32,Ann Lee,Submitted for grading - 2 days late,Owls,,20.00
        Participant 33,Bo Ng,Submitted for grading,Owls,,20.00
        Participant 34,Cy Oh,Submitted for grading,Owls,,20.00
        """);
    write("style.csv", "Owls,Style,4\nCy Oh,Style,1\n");
    ishitori(BY_HAND.replace("class", "teams") + "--late -2").ok();
    assertThat(rows("o/gradebook.csv", "Grade")).containsExactly("17.00", "19.00", "16.00");
  }

  @Test
  void oneCommandKeepsOneFolderCurrentThroughTheTerm() {
    String term = BY_HAND + "--late -10% --adjust changes.csv ";
    String all = term + "--submissions later ohcy=fixed.jar ";
    write("style.csv", "101,Style,5\n102,Style,4\n103,Style,3\n104,Style,2\n");
    write("changes.csv", "101,-1,no header\n");
    // A bot that is audited prints, and its log grows.
    byte[] noisy =
        Students.jar("if (s == 20) { System.out.println(s); throw new Error(); }" + Jars.PERFECT);
    write("class/zed_105_5_MyBot.jar", noisy);
    write("class/ohcy_LATE_103_3_MyBot.jar", noisy);
    ishitori(term).ok();
    assertThat(cells()).containsExactly("19.00", "15.75", "", "");
    String printed = read("o/logs/zed.txt");

    write("later/wudi_LATE_104_7_MyBot.jar", Students.jar(Jars.PERFECT));
    write("later/ngbo_LATE_102_8_MyBot.jar", Students.jar(Jars.PERFECT));
    ishitori(term + "--submissions later").ok();
    assertThat(cells()).containsExactly("19.00", "17.10", "", "15.30");

    write("fixed.jar", Students.jar(Jars.PERFECT));
    write("style.csv", "101,Style,5\n102,Style,5\n103,Style,3\n104,Style,2\n");
    ishitori(all).ok();
    assertThat(cells()).containsExactly("19.00", "18.00", "16.20", "15.30");
    assertThat(read("o/logs/zed.txt")).isNotEmpty().isEqualTo(printed);
    assertThat(names(dir.resolve("o/logs"))).containsExactly("zed.txt");
    ishitori(all.replace("--out o", "--out fresh")).ok();
    assertSameReports("o", "fresh");

    write("changes.csv", "103,+0,excused\n");
    ishitori(all).ok();
    assertThat(read("o/logs/zed.txt")).isEqualTo(printed);
    assertThat(cells()).containsExactly("20.00", "18.00", "18.00", "15.30");
    ishitori(term + "--submissions later").isRefused("ohcy has changed");
    ishitori(term + "ohcy=fixed.jar").isRefused("holds a different run");
  }

  @Test
  void theSameFileHandedInAgainLateIsLateInTheSameFolder() {
    ishitori(AUDIT + "--late -10%").ok();
    write("later/leeann_LATE_101_9_MyBot.jar", bytes(dir.resolve("class/leeann_101_1_MyBot.jar")));
    ishitori(AUDIT + "--late -10% --submissions later").ok();
    assertThat(cells()).startsWith("18.00");
  }
}
