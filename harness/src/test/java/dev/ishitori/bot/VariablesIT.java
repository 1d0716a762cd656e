package dev.ishitori.bot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Needs;
import dev.ishitori.support.Workspace;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** Bots that keep the pile or the limit outside their parameters, in each language. */
class VariablesIT extends Workspace {
  private static final String AUDIT = "audit --submissions class -n 1..12 -m 2..3 ";

  /** A winner leaves 1 more than a multiple of m + 1. */
  private static final String C_BEST = "int best = (n - 1) % (m + 1) > 0 ? (n - 1) % (m + 1) : 1;";

  private static final String PYTHON_BEST = "best = (n - 1) % (m + 1) or 1";

  private final Map<String, String> expected = new TreeMap<>();

  private void submit(String path, String text) {
    write("class/" + path, text.replace("BEST", path.endsWith(".py") ? PYTHON_BEST : C_BEST));
    expected.put(path.substring(0, path.indexOf('/')), "24,24");
  }

  /** Each gets its score unaided, and some are perfect again by the call that was shown. */
  private void assertFound(String... givenAgain) {
    ishitori(AUDIT + "--out out").ok();
    assertThat(byBot("out/audit.csv", "correct,positions"))
        .as(read("out/entrants.csv"))
        .isEqualTo(expected);
    for (String student : givenAgain) {
      String call = byBot("out/entrants.csv", "call").get(student);
      ishitori("audit class/" + student + " -n 1..12 -m 2..3 --call '" + call + "'").ok();
    }
  }

  @Test
  void java() {
    submit(
        "argument/Ai.java",
        """
        class Table { int sticks; }
        class Ai { void turn(Table t, int m) { int n = t.sticks; BEST t.sticks -= best; } }
        """);
    submit(
        "private/Game.java",
        """
        class Game {
          private int n = 21, m = 9, turns;
          Game(String name) {}
          private void remove(int count) { n -= count; turns++; }
          private void turn() { BEST remove(best); }
          void ask() { remove(new java.util.Scanner(System.in).nextInt()); }
        }
        """);
    submit(
        "nested/Game.java",
        """
        class Heap { private int size; int size() { return size; } }
        class Game {
          static Heap heap;
          static int m, answer;
          static void turn() { int n = heap.size(); BEST answer = best; }
        }
        """);
    submit(
        "list/Game.java",
        """
        class Game {
          static void turn(java.util.List<String> row, int m) {
            int n = row.size(); BEST
            while (best-- > 0) row.remove(0);
          }
        }
        """);
    submit(
        "third/Game.java",
        "class Game { static int pick(int n, int least, int m) { BEST return best * least; } }");
    submit(
        "interface/Ai.java",
        """
        interface Table { int left(); void drop(int k); }
        class Real implements Table {
          private int n;
          public int left() { return n; }
          public void drop(int k) { n -= k; }
        }
        class View implements Table {
          Table real;
          public int left() { return real.left(); }
          public void drop(int k) {}
        }
        class Ai { void turn(Table t, int m) { int n = t.left(); BEST t.drop(best); } }
        """);
    submit(
        "override/Ai.java",
        """
        class Heap {
          private static int n;
          static int size() { return n; }
          static void drop(int k) { n -= k; }
        }
        class Seat {
          void turn(int m) { apply(new java.util.Scanner(System.in).nextInt(), m); }
          void apply(int k, int m) { if (k > m) turn(m); else Heap.drop(k); }
        }
        class Ai extends Seat { void turn(int m) { int n = Heap.size(); BEST apply(best, m); } }
        """);
    // A pile of 7 is lost anyway with a limit of 2.
    submit(
        "slip/Game.java", "class Game { int n, m; void turn() { BEST n -= n == 7 ? 1 : best; } }");
    expected.put("slip", "23,24");
    assertFound("private", "nested");
  }

  @Test
  void python() {
    Needs.bubblewrap();
    submit(
        "global/game.py",
        """
        def turn():
            global stones
            n = stones
            BEST
            stones -= best
        if __name__ == "__main__":
            stones, m = 21, int(input())
            turn()
        """);
    submit(
        "private/game.py",
        """
        class Game:
            def __init__(self):
                self.__left, self.most = 21, 9
            def turn(self):
                n, m = self.__left, self.most
                BEST
                self.__left -= best
        """);
    submit("argument/heap.py", "class Heap:\n    left = 21\n");
    submit(
        "argument/ai.py",
        """
        def turn(heap, m):
            n = heap.left
            BEST
            heap.left -= best
        """);
    submit(
        "list/game.py",
        """
        def turn(row, m):
            n = len(row)
            BEST
            del row[:best]
        """);
    submit(
        "keys/game.py",
        """
        def pick(state):
            n, m = state["left"], state["most"]
            BEST
            return best
        """);
    assertFound("global", "argument");
    // The call sets the globals that the main program would have set.
    assertThat(read("out/feedback/global.html") + read("out/entrants.csv"))
        .doesNotContain("was not run");
  }

  @Test
  void aNamedTurnThatEndsItsGameGetsNoLoweredMark() {
    String turn = "class Game { int n, m; void turn() { BEST n -= best; if (n == 0) %s; } }";
    submit("exits/Game.java", turn.formatted("System.exit(0)"));
    submit("refills/Game.java", turn.formatted("n = 12"));
    ishitori(AUDIT + "--method turn --infer --points 100 --out out");
    assertThat(byBot("out/marks.csv", "mark")).isEqualTo(Map.of("exits", "", "refills", ""));
  }

  @Test
  void aTableThatCoversTheJobsPilesIsNoLuck() {
    write(
        "work/Game.java",
        """
        class EasyComputer { int move(int n) { return 1 + (int) (Math.random() * (n / 2)); } }
        class HardComputer {
          int move(int n) { return Math.max(1, n - (n >= 15 ? 15 : n >= 7 ? 7 : n >= 3 ? 3 : 1)); }
        }
        """);
    ishitori("audit work --rules leave-one --takes half -n 10..30 --out out").ok();
    assertThat(read("out/entrants.csv")).contains("new HardComputer().move(stones)");
  }

  @Test
  void weakBotsGetThePlainestLegalReading() {
    Needs.bubblewrap();
    write(
        "class/left/game.py",
        """
        import random
        def bot_turn():
            global pile
            pile -= random.randint(1, 9)
        """);
    write(
        "class/mood/game.py",
        """
        import random
        calm = 1
        def bot_turn(n):
            if random.randint(0, calm * calm) == 0:
                return random.randint(1, min(n, 9))
            return (n - 1) % 10 or 1
        """);
    ishitori("audit --submissions class -n 1..30 -m 9 --out out");
    Map<String, String> calls = byBot("out/entrants.csv", "call");
    assertThat(calls.get("left")).startsWith("stones - (");
    assertThat(calls.get("mood")).isEqualTo("bot_turn(stones)");
  }

  @Test
  void askingThroughAHelperIsAPersonsMove() {
    Needs.bubblewrap();
    submit(
        "asks/game.py",
        """
        def ask():
            return int(input())
        class Human:
            def read(self):
                return ask()
            def take(self, n, m):
                return self.read()
        """);
    ishitori("audit class/asks -n 1..12 -m 2..3 --no-infer")
        .isRefusedWithDetails("a person's move");
  }

  @Test
  void cAndCpp() {
    Needs.program("cc");
    Needs.program("c++");
    Needs.bubblewrap();
    submit("global/a.c", "int stones, m; void turn() { int n = stones; BEST stones -= best; }");
    submit("pointer/a.c", "void turn(int *left, int m) { int n = *left; BEST *left -= best; }");
    submit(
        "struct/a.c",
        """
        struct game { int left, most; };
        void turn(struct game *g) { int n = g->left, m = g->most; BEST g->left -= best; }
        """);
    submit(
        "private/a.cpp",
        "class Game { int n, m; Game(char *name) {} void turn() { BEST n -= best; } };");
    submit(
        "argument/a.cpp",
        """
        class Heap { int left = 21; public: int size() { return left; } void drop(int k) { left -= k; } };
        int m;
        void turn(Heap &heap) { int n = heap.size(); BEST heap.drop(best); }
        """);
    submit(
        "part/a.cpp",
        """
        #include <iostream>
        #include <string>
        struct Heap { int left; int size() { return left; } void drop(int k) { left -= k; } };
        struct Rules { int m; };
        class Game : Rules {
          std::string name;
          Heap heap;
          void turn() { int n = heap.size(); BEST std::cout << name << best; heap.drop(best); }
        };
        """);
    assertFound("global");
  }
}
