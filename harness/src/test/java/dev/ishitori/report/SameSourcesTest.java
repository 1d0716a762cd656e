package dev.ishitori.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.bot.OwnSources;
import dev.ishitori.bot.starter.StarterSources;
import java.util.List;
import org.junit.jupiter.api.Test;

class SameSourcesTest {
  private static final String PLAIN =
      """
      if (stones == 1) { return 1; }
      int remainder = (stones - 1) % (maxTake + 1);
      if (remainder == 0) { return 1; } else { return Math.min(remainder, maxTake); }
      """;
  private static final String ODD =
      """
      int heap = stones, laps = 0;
      do { heap -= maxTake; heap--; laps++; } while (heap > 0);
      int back = heap + maxTake;
      String path = "";
      while (path.length() < back) path += "*";
      return path.isEmpty() || laps < 0 ? 1 : path.length();
      """;

  /** What a course might hand out beside the function. */
  private static final String COURSES =
      """
      public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        int pile = in.nextInt(), limit = in.nextInt();
        while (pile > 0) { pile -= new MyBot().take(pile, limit); System.out.println(pile); }
      }
      """;

  private final SameSources sources = new SameSources();

  private void add(String author, String body, String rest) {
    String text = "public class MyBot { public int take(int stones, int maxTake) {" + body + "}";
    sources.add(
        author,
        "java",
        new OwnSources(List.of(new OwnSources.File("MyBot.java", text + rest + "}")), false));
  }

  @Test
  void onlyTheOddSolutionIsEvidence() {
    add("ann", ODD, "");
    add("bo", PLAIN, "");
    add("cy", "// Mine.\n" + ODD.replace(";", " ;\n\t/* so */"), "");
    add("di", PLAIN, "");
    add("ed", ODD.replace("\"*\"", "\"* \""), "");
    assertThat(sources.groups()).containsExactly(List.of("ann", "cy"));
  }

  @Test
  void ourStartersAreNoEvidence() {
    for (String author : List.of("ann", "bo")) {
      sources.add(author, "java", new OwnSources(StarterSources.all(), false));
    }
    assertThat(sources.groups()).isEmpty();
  }

  @Test
  void aCoursesOwnStarterIsKnownByHowManyHaveIt() {
    List.of("ann", "bo", "cy").forEach(author -> add(author, "return 1;", COURSES));
    List.of("di", "ed").forEach(author -> add(author, PLAIN, COURSES));
    List.of("flo", "gus").forEach(author -> add(author, ODD, COURSES));
    add("hal", "return maxTake;", COURSES);
    assertThat(sources.groups()).containsExactly(List.of("flo", "gus"));
  }
}
