package dev.ishitori.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Ended;
import dev.ishitori.support.Jars;
import dev.ishitori.support.Workspace;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What somebody with a bot, and no class of students, is told. */
class OneJarIT extends Workspace {
  private static final String OF_A_COURSE =
      "(?i)\\b(student|course|instructor|submission|marks?\\b|hand(ed)? in|a class's)";

  private static final String USES_LIBRARY =
      "public class MyBot { public int take(int s, int m) { return lib.Formula.of(s, m); } }";

  @Test
  void aMissingLibraryIsToBeGivenWithWith() {
    write("source/MyBot.java", USES_LIBRARY);
    write(
        "Formula.java",
        "package lib; public class Formula { public static int of(int s, int m) { return"
            + " Math.max(1, (s - 1) % (m + 1)); } }");
    write(
        "Late.java",
        "public class Late { public int take(int s, int m) throws Exception {"
            + " Class.forName(\"lib.Formula\"); return 1; } }");
    environment.put("BIN", jdk.resolve("bin").toString());
    shell(
            "PATH=$BIN:$PATH; javac -d . *.java source/*.java; jar cfM lib.jar lib; jar cfM"
                + " thin.jar MyBot.class; jar cfM late.jar Late.class; rm -r lib *.class *.java")
        .ok();
    environment.clear();
    for (String bot : List.of("source/MyBot.java", "thin.jar", "late.jar")) {
      Ended without = ishitori("audit " + bot + " -n 1..2 -m 2 --out without --overwrite");
      assertThat(without.out() + without.err())
          .contains("lib", "with --with")
          .doesNotContainPattern(OF_A_COURSE);
    }
    ishitori("audit source/MyBot.java thin.jar --with lib.jar -n 1..9 -m 2 --out with").ok();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "run mine.jar greedy -n 1..9",
        "audit mine.jar -n 1..9",
        "check mine.jar -n 1..9 --baseline baseline.json --update",
        "duel mine.jar optimal -m 2"
      })
  void aJobSpeaksOfNoCourse(String command) {
    jar("mine", Jars.bot("return s == 5 ? 0 : 1;"));
    Ended job = ishitori(command + " --out o");
    assertThat(job.out() + job.err() + read("o/summary.md"))
        .contains("mine")
        .doesNotContainPattern(OF_A_COURSE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"run", "audit", "check", "duel"})
  void theHelpSpeaksOfACourseOnlyUnderItsOwnHeadings(String command) {
    assertThat(ishitori(command + " --help").ok().out().replace("\r", "").split("\n\n"))
        .filteredOn(part -> !part.matches("(?s)(A class|Marks|Examples):.*"))
        .isNotEmpty()
        .allSatisfy(part -> assertThat(part).doesNotContainPattern(OF_A_COURSE));
  }
}
