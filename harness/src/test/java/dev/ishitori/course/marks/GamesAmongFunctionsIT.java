package dev.ishitori.course.marks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Ended;
import dev.ishitori.support.Jars;
import dev.ishitori.support.Needs;
import dev.ishitori.support.Workspace;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Functions and whole console games in one job, with no option that says which is which. */
class GamesAmongFunctionsIT extends Workspace {
  private static final String RIGHT = "Math.max(1, (s - 1) % 4)";

  /** With 8 stones it leaves 7, where it should leave 5. */
  private static final String WRONG_AT_8 = "s == 8 ? 1 : " + RIGHT;

  private static final String ASKED = "in.nextInt()";

  private static String game(String pile, String take) {
    return """
    public class Game { public static void main(String[] a) {
      java.util.Scanner in = new java.util.Scanner(System.in);
      System.out.println("Stones to start with:");
      for (int s = %s; s > 0; s -= in.nextInt()) {
        System.out.println("There are " + s);
        int t = %s;
        s -= t;
        System.out.println("I take " + t + ", which leaves " + s);
        if (s == 0) return;
      } } }
    """
        .formatted(pile, take);
  }

  private void student(String name, String source) {
    write("class/" + name + "/Game.jar", Jars.jar(source));
  }

  @Test
  void eachIsMarkedOnItsOwnGame() {
    student("function", "class Game { int take(int s, int m) { return " + WRONG_AT_8 + "; } }");
    student("asks", game(ASKED, RIGHT));
    student("fixed", game("16", WRONG_AT_8));
    student(
        "demo",
        "class Game { public static void main(String[] a) { System.out.println(\"I take 2, which"
            + " leaves 9\"); } }");
    student("people", game("12", ASKED));
    write("class/typo/Game.java", game("12", "1 +"));
    String audit = "audit --submissions class --mark raw --points 100 -n 1..10 -m 3 --timings";

    Ended first = ishitori(audit + " --out o");

    // From 16 the program leaves 13, and can then face 2-4, 6-8, 10-12 and, after its slip, 1 and
    // 5.
    assertThat(byBot("o/marks.csv", "mark,held"))
        .containsExactlyInAnyOrderEntriesOf(
            Map.of(
                "function",
                "90.00,",
                "asks",
                "100.00,",
                "fixed",
                "91.66,",
                "demo",
                ",unjudged",
                "people",
                ",unjudged",
                "typo",
                ",rejected"));
    assertThat(first.out() + first.err())
        .contains("fixed was played as a whole program, with -n 16 -m 3");
    assertThat(read("o/positions.csv"))
        .contains("fixed,16,3,right,3,3", "fixed,8,3,blunder,1,3")
        .doesNotContain("function,16");
    assertThat(read("o/feedback/fixed.html")).contains("n 16, m 3", "which leaves 7");
    assertThat(byBot("o/timings.csv", "moves")).containsEntry("fixed", "0");

    String marks = read("o/marks.csv");
    ishitori(audit + " --from o --out p");
    ishitori("report p");

    assertThat(read("p/marks.csv")).isEqualTo(marks);

    String options = byBot("o/entrants.csv", "call").get("fixed");
    ishitori("audit fixed=class/fixed --out q" + options.replace('"', '\''));

    assertThat(byBot("q/positions.csv", "stones,grade,take").get("fixed"))
        .isEqualTo(byBot("o/positions.csv", "stones,grade,take").get("fixed"));
  }

  @Test
  void aPartOutsideItsOwnGameHoldsTheMark() {
    student("small", game("12", RIGHT));
    student("asks", game(ASKED, RIGHT));

    ishitori(
        "audit --submissions class -n 1..20 -m 3 --out o --part 'Small=6 -n 1..12' --part 'Large=4"
            + " -n 13..20'");

    assertThat(byBot("o/marks.csv", "mark,proposed,held"))
        .containsExactlyInAnyOrderEntriesOf(
            Map.of("small", ",6.00,out-of-reach", "asks", "10.00,10.00,"));
  }

  @Test
  void aBaselineHoldsItToItsOwnGame() {
    String check = "check Game.jar --baseline b.json --overwrite --out o";
    jar("Game", game("16", RIGHT));
    ishitori(check + " --update --infer -n 1..10 -m 3");

    assertThat(ishitori(check).out()).contains("unchanged");

    jar("Game", game("16", WRONG_AT_8));

    assertThat(ishitori(check).out()).contains("got worse", "8 stones");

    jar("Game", game("12", RIGHT));

    assertThat(ishitori(check).out())
        .contains("got worse", "is now a whole program with -n 12 -m 3");
  }

  @Test
  void itCannotPlayOtherBots() {
    jar("Game", game("16", RIGHT));

    assertThat(ishitori("run Game.jar optimal -n 5..9 -m 3").err())
        .contains("it is a whole console game", "ishitori audit");
  }

  @Test
  void aGameThatDoesNotLinkIsRejected() {
    Needs.program("cc");
    write("class/loose/game.c", "int play(void); int main(void) { return play(); }");
    student("function", "class Game { int take(int s, int m) { return 1; } }");

    ishitori("audit --submissions class --points 10 -n 1..5 -m 3 --out o");

    assertThat(byBot("o/marks.csv", "proposed,held")).containsEntry("loose", "0.00,rejected");
  }
}
