package dev.ishitori.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Ended;
import dev.ishitori.support.Workspace;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Copies among honest students whose work looks alike. */
class SimilarIT extends Workspace {
  private static final String ODD =
      """
      int heap = stones, laps = 0;
      do { heap -= maxTake; heap--; laps++; } while (heap > 0);
      int back = heap + maxTake;
      String path = "";
      while (path.length() < back) path += "*";
      return path.isEmpty() || laps < 0 ? 1 : path.length();
      """;
  private static final String PLAIN =
      "int r = (stones - 1) % (maxTake + 1); if (r == 0) { return 1; } else { return r; }";

  private void handIn(String body, String... students) {
    for (String student : students) {
      write(
          "class/" + student + "/MyBot.java",
          "public class MyBot { public int take(int stones, int maxTake) {\n" + body + "\n} }");
    }
  }

  @Test
  void onlyOddWorkIsGroupedAndNoStudentIsTold() {
    handIn(ODD, "copy1", "copy2");
    handIn("// My own.\n" + ODD, "copy3");
    handIn(ODD.replace(";", " /* next */ ;\n\t"), "copy4");
    handIn("return 1 + (stones * stones * 31 >> 3 ^ 5) % Math.min(stones, maxTake);", "rare1");
    handIn(
        "int q = stones * stones * 31 >> 3; return 1 + (q ^ 5) % Math.min(stones, maxTake);",
        "rare2");
    handIn(PLAIN, "plain1", "plain2");
    handIn("return 1;", "starter1", "starter2");
    handIn("return Math.max(1, stones % (maxTake + 1));", "slip1", "slip2");
    handIn("return 1 + (int) (Math.random() * Math.min(stones, maxTake));", "dice1", "dice2");
    handIn("throw new UnsupportedOperationException();", "stub1", "stub2");
    Ended audit = ishitori("audit --submissions class -n 1..30 -m 2..4 --samples 1 --out o").ok();

    assertThat(rows("o/similar.csv", "group,bot"))
        .containsExactly("1,copy1", "1,copy2", "1,copy3", "1,copy4", "2,rare1", "2,rare2");
    assertThat(audit.err())
        .contains("2 groups whose work is alike")
        .doesNotContain("byte for byte");
    assertThat(read("o/report.html"))
        .contains("a reason to look", "4 have the same source", "copy1; copy2; copy3; copy4");
    for (String student : List.of("copy1", "rare1")) {
      assertThat(read("o/feedback/" + student + ".html")).doesNotContain("alike", "copy2", "rare2");
    }
  }
}
