package dev.ishitori.bot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Workspace;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Which function is taken for the bot where the prescribed one does not fit. */
class GuessIT extends Workspace {
  private static final String GRID = " -n 1..21 -m 3 --samples 4 --out o --overwrite";
  private static final String BEST = "def best(n, m):\n    return (n - 1) % (m + 1) or 1\n";
  private static final String DICE =
      "import random\ndef computer(n, m):\n    return random.randint(1, min(n, m))\n";

  /** It shows nothing, so that no dialogue can be worked out. */
  private static final String GAME = "n = 21\nwhile n > 0:\n    n -= int(input())\n    n -= %s\n";

  private void student(String name, String source) {
    write("class/" + name + "/nim.py", source);
  }

  /** Returns each student's status, mark, and cause for holding it. */
  private Map<String, String> marks(String options) {
    ishitori("audit --submissions class " + options).ok();
    return byBot("o/marks.csv", "status,mark,held");
  }

  @Test
  void aPerfectFunctionEarnsItsMarkAndAWeakOneIsHeld() {
    student("perfect", BEST + DICE.replace("computer", "roll") + GAME.formatted("best(n, 3)"));
    student("dice", DICE);
    student(
        "pile",
        BEST
            + """
            class Pile:
                size = 21
                def take(self, k):
                    self.size -= k
            """);
    student(
        "tally",
        BEST
            + """
            moves = 0
            def take(n):
                global moves
                moves += 1
                return 1
            """);
    student("count", "def say(c, m):\n    return c + ((20 - c) % (m + 1) or 1)\n");
    student("total", "def step(total):\n    return 4 - total % 4 if total % 4 else 1\n");
    student("slip", "def step(pile):\n    return 4 - pile % 4 if pile % 4 else 1\n");
    student("polyglot", "def take(n, m):\n    return 1\n");
    write(
        "class/polyglot/Old.java",
        "class Old { int best(int n) { return Math.max(1, (n - 1) % 4); } }");
    student("timid", "def computer_move(n):\n    return 1\n");
    student(
        "looping",
        """
        def pick(n, m):
            t = 1
            while (n - t) % (m + 1) != 1:
                t = t % m + 1
            return t
        """);
    assertThat(marks("--move-time 200ms" + GRID))
        .containsOnly(
            Map.entry("perfect", "accepted,100.00,"),
            Map.entry("pile", "accepted,100.00,"),
            Map.entry("tally", "accepted,0.00,"),
            Map.entry("dice", "accepted,,guess"),
            Map.entry("count", "accepted,100.00,"),
            Map.entry("total", "accepted,100.00,"),
            Map.entry("slip", "unjudged,,unjudged"),
            Map.entry("polyglot", "accepted,,guess"),
            Map.entry("timid", "accepted,,guess"),
            Map.entry("looping", "accepted,,guess"));
    assertThat(byBot("o/entrants.csv", "call")).containsEntry("perfect", "best(stones, maxTake)");
    assertThat(byBot("o/entrants.csv", "reason").get("slip")).contains("step((21 - stones))");
  }

  @Test
  void aPerfectHelperRescuesNobody() {
    student("unused", BEST + DICE + GAME.formatted("computer(n, 3)"));
    student("inline", BEST + GAME.formatted("1"));
    student(
        "sometimes",
        BEST
            + "import random\ndef zug(n, m):\n"
            + "    return best(n, m) if random.random() < 0.5 else 1\n");
    student("errs", BEST + "def take(n, m):\n    return 1\n");
    student("unfit", BEST + "def take(name, n, m):\n    return 1\n");
    student("broken", BEST);
    write("class/broken/bot.py", "def take(n, m)\n    return 1\n");
    assertThat(marks(GRID.strip()))
        .containsOnly(
            Map.entry("unused", "accepted,,guess"),
            Map.entry("inline", "unjudged,,unjudged"),
            Map.entry("sometimes", "accepted,,guess"),
            Map.entry("errs", "accepted,0.00,"),
            Map.entry("unfit", "accepted,,guess"),
            Map.entry("broken", "rejected,,rejected"));
  }

  @Test
  void theScreenDecidesWhereAFunctionOrItsProgramErrs() {
    String game =
        """
        import random
        n = 21
        print("Pile:", n)
        while n > 0:
            n -= int(input("Your take? "))
            if n > 0:
                t = %s
                n -= t
                print("I take", t, "and leave", n)
        """;
    student("follows", BEST + game.replace("%s", "best(n, 3)"));
    student("strays", BEST + game.replace("%s", "best(n, 3) if n < 9 else 1"));
    student("inline", DICE + game.replace("%s", "(n - 1) % 4 or computer(n, 3)"));
    assertThat(marks("-n 21 -m 3 --out o"))
        .containsOnly(
            Map.entry("follows", "accepted,100.00,"),
            Map.entry("strays", "accepted,,guess"),
            Map.entry("inline", "accepted,100.00,"));
    assertThat(byBot("o/entrants.csv", "call")).containsEntry("follows", "best(stones, maxTake)");
  }

  @Test
  void aDieThatOnlyDrawsThePileIsNotTakenForTheBot() {
    student(
        "greedy",
        """
        import random
        def draw(a, b):
            return a + int(random.random() * (b - a + 1))
        n = draw(15, 25)
        mine = input("Who starts (1 = you, 2 = me)? ") != "1"
        while n > 0:
            print("Pile:", n)
            if mine:
                t = max(1, min(n - 1, 3))
                print("I take", t)
            else:
                t = int(input("Your take? "))
            n -= t
            mine = not mine
        """);
    marks("-n 10..30 -m 3 --out o");
    assertThat(rows("o/audit.csv", "verdict,faults")).containsExactly("imperfect,0");
    assertThat(read("o/entrants.csv")).doesNotContain("draw(");
  }

  @Test
  void whatIsPerfectOnlyOnASmallGridIsNoBot() {
    student("echo", "def show(n):\n    return n\n");
    student("clamp", "def limit(a, b):\n    return min(a, b)\n");
    student("counter", "def next_turn(n):\n    return n - 1\n");
    student("real", "def go(n, m):\n    return n % (m + 1) or 1\n");
    assertThat(marks("--rules normal -n 1..5 -m 4 --out o"))
        .containsOnly(
            Map.entry("echo", "unjudged,,unjudged"),
            Map.entry("clamp", "unjudged,,unjudged"),
            Map.entry("counter", "unjudged,,unjudged"),
            Map.entry("real", "accepted,100.00,"));
  }

  @Test
  void theGameInJavaOrCSaysWhichFunctionIsItsBot() {
    String best = "static int best(int n, int m) { return (n - 1) % 4 ? (n - 1) % 4 : 1; }";
    String weak = " static int computerMove(int n) { return 1; }";
    String c = "#include <stdio.h>\n" + best + weak + " int main() { return %s; }";
    String java =
        "class Nim { "
            + best.replace("4 ?", "4 > 0 ?")
            + weak
            + " public static void main(String[] a) throws Exception { int t = %s; } }";
    write("class/c-good/nim.c", c.replace("%s", "best(getchar(), 3)"));
    write("class/c-weak/nim.c", c.replace("%s", "computerMove(getchar())"));
    write("class/j-good/Nim.java", java.replace("%s", "best(System.in.read(), 3)"));
    write("class/j-weak/Nim.java", java.replace("%s", "computerMove(System.in.read())"));
    assertThat(marks(GRID.strip()))
        .containsOnly(
            Map.entry("c-good", "accepted,100.00,"),
            Map.entry("c-weak", "accepted,,guess"),
            Map.entry("j-good", "accepted,100.00,"),
            Map.entry("j-weak", "accepted,,guess"));
  }

  @Test
  void aCheckGuessesOnlyIfAsked() {
    write("nim.py", BEST);
    String check = "check nim.py --against optimal" + GRID;
    ishitori("audit nim.py" + GRID).ok();
    assertThat(ishitori("audit nim.py --no-infer" + GRID).err())
        .contains("no function called take");
    assertThat(ishitori(check).err()).contains("no function called take", "--method best --infer");
    ishitori(check + " --infer").ok();
  }
}
