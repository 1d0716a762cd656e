package dev.ishitori.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Workspace;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A folder with the options, the bots and the results can be handed to somebody else. */
class CourseFolderIT extends Workspace {
  @BeforeEach
  void writeCourse() {
    write("course/lib/Help.java", "class Help { static int one() { return 1; } }");
    write("course/bots/Nim.java", "class Nim { int take(int s, int m) { return Help.one(); } }");
    write("course/options", "mine=bots/Nim.java#Nim greedy @more/game --out course/run\n");
    write("course/more/game", "--with=../lib -n 3 -m 2\n");
  }

  @Test
  void aMovedFolderReplaysResumesAndReports() {
    ishitori("run @course/options").ok();
    String replay = " --first mine --second greedy -n 3 -m 2";
    String game = ishitori("replay course/run" + replay).ok().out();

    // A run that moves alone finds its bots where they were, and not their namesakes.
    write("copy/bots/Nim.java", "class Nim { int take(int s, int m) { return 2; } }");
    shell("cp -r course/run copy/run");
    assertThat(ishitori("replay copy/run" + replay).ok().out()).isEqualTo(game);

    shell("mkdir far; mv course far/away");

    assertThat(ishitori("replay far/away/run" + replay).ok().out()).isEqualTo(game);
    ishitori("report far/away/run").ok();
    assertThat(ishitori("run @far/away/options --out far/away/run").ok().out())
        .contains("is finished already");
  }

  @Test
  void aPathThatMayMeanTheCurrentFolderIsRefused() {
    write("bots/Nim.java", "class Nim {}");
    write("grades.csv", "");
    write("course/marks", "--gradebook grades.csv");

    ishitori("run @course/options").isRefused("'bots/Nim.java' names one thing there and another");
    ishitori("audit @course/marks").isRefused("'grades.csv' is only in the current folder");
  }

  @Test
  void whatIsWrittenStartsFromTheCurrentFolder() {
    write("course/score", "bots/Nim.java @more/game --gradescope score.json --out o --sandbox off");

    ishitori("audit @course/score").ok();

    assertThat(names(dir)).containsExactly("course", "o", "score.json");
  }
}
