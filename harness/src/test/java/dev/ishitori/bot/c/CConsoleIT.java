package dev.ishitori.bot.c;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Needs;
import dev.ishitori.support.Workspace;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Whole console games in C and C++, with the machine's compilers. */
class CConsoleIT extends Workspace {
  /** The last stone loses, so a winner leaves 1 more than a multiple of m + 1. */
  private static final String BEST = "((n - 1) % (m + 1) ? (n - 1) % (m + 1) : 1)";

  private static final String SAYS = " --says 'I take (?<take>\\d+)'";

  /** It offers another game, and at the end of input it would ask for ever. */
  private static final String GAME =
"""
#include <stdio.h>
int games;
int ask(void) { int k = 0; READ; return k; }
main() {
  int n, m, k;
  if (games++) return 3;
  do {
    system("cls");
    printf("Stones: "); n = ask();
    printf("Limit: "); m = ask();
    while (n > 0) {
      sleep(5);
      k = MOVE;
      printf("I take \\033[1;31m%d\\033[0m, leaving %d. ", k, n - k);
      if ((n -= k) == 0) break;
      system("pause");
      do { printf("You: "); k = ask(); } while (k < 1 || k > m || k > n);
      n -= k;
    }
    printf("Again? ");
  } while (ask() != 9);
}
""";

  private static final String SCANF = "scanf(\"%d\", &k)";

  @BeforeEach
  void needCompilers() {
    Needs.program("cc");
    Needs.program("c++");
    Needs.bubblewrap();
  }

  private void submit(String student, String read, String move) {
    write(
        "class/" + student + "/nim.c",
        GAME.replace("READ", read).replace("MOVE", move).replace("BEST", BEST));
  }

  private void assertPerfect(String... students) {
    for (String student : students) {
      assertThat(byBot("out/audit.csv", "correct,positions").get(student))
          .as(student + " in " + read("out/entrants.csv"))
          .matches("([1-9]\\d*),\\1");
    }
  }

  private String page(String student) {
    return read("out/feedback/" + student + ".html");
  }

  @Test
  void playsAClassThatReadsInEveryWay() {
    submit("scanf", SCANF, "BEST");
    submit("gets", "char s[9]; k = atoi(gets(s))", "BEST");
    submit(
        "fgets",
        "char s[9]; setvbuf(stdout, 0, _IOFBF, 999); k = atoi(fgets(s, 9, stdin))",
        "BEST");
    submit("getchar", "int c; while ((c = getchar()) != 10) k = 10 * k + c - 48", "BEST");
    submit("read", "char c; while (read(0, &c, 1) && c != 10) k = 10 * k + c - 48", "BEST");
    submit("getch", "getch(); k = getch() - 48", "BEST");
    submit(
        "studio", "char c; ungetc('x', stdin); scanf_s(\"%c%d\", &c, 1, &k); Sleep(60000)", "BEST");
    submit("tested", SCANF, "BEST");
    write("class/tested/main.c", "int main(void) { return 0; }");

    submit("demo", SCANF, "BEST");
    write("class/demo/demo.c", "int main(void) { return 1 +; }");
    submit("quits", SCANF, "n == 4 ? (exit(0), 0) : BEST");
    submit("crashes", SCANF, "n == 4 ? *(int *) 0 : BEST");
    submit("babbles", SCANF, "BEST; while (n == 4) puts(\"hm\")");
    submit("broken", SCANF, "1 +");
    write("class/function/nim.c", "int take(int n, int m) { return 1; }");
    submit("two", SCANF, "BEST");
    write("class/two/other.c", "int main(void) { return getchar(); }");
    ishitori("audit --submissions class --out out -n 5..9 -m 2..3 --console {n},{m}" + SAYS).ok();

    assertPerfect("scanf", "gets", "fgets", "getchar", "read", "getch", "studio", "tested", "demo");
    assertThat(page("quits")).contains("it ended, though the game was not over");
    assertThat(page("crashes")).contains("SIGSEGV");
    assertThat(page("babbles")).contains("it printed without end");
    Map<String, String> entrants = byBot("out/entrants.csv", "status,reason");
    assertThat(entrants.get("broken")).startsWith("rejected,").contains("nim.c:13");
    assertThat(entrants.get("function")).startsWith("unjudged,").contains("no main");
    assertThat(entrants.get("two")).startsWith("unjudged,").contains("nim.c", "other.c");
  }

  @Test
  void endsALoopAndGoesOnWithANewDriver() {
    submit("loops", SCANF, "BEST; while (n == 4 && m == 3) {}");
    ishitori(
            "audit --submissions class --out out -n 4..9 -m 3 --move-time 300ms --console {n},{m}"
                + SAYS)
        .ok();
    assertThat(page("loops")).contains("gave no answer in time");
    assertThat(byBot("out/audit.csv", "correct").get("loops")).isNotEqualTo("0");
  }

  @Test
  void playsARandomProgramAlikeTwice() {
    submit("random", SCANF + "; srand(time(0))", "1 + rand() % (m < n ? m : n)");
    for (String out : List.of("one", "two")) {
      ishitori("audit --submissions class -n 5..9 -m 3 --console {n},{m} --out " + out + SAYS).ok();
    }
    assertSameReports("one", "two");
  }

  @Test
  void readsAJapaneseGameThatEndsAtOneStone() {
    String game =
"""
#include <stdio.h>
int main(void) {
  int n, m, k, retry;
  do {
    printf("石の総数："); scanf("%d", &n);
    printf("一度に取れる可能な数："); scanf("%d", &m);
    while (n > 1) {
      k = MOVE;
      printf("私は%d個取ります。残り%d個を表示\\n", k, n - k);
      if ((n -= k) == 1) break;
      do { printf("何個取りますか："); scanf("%d", &k); } while (k < 1 || k > m || k >= n);
      n -= k;
    }
    printf("もう一度？（1…はい／0…いいえ）："); scanf("%d", &retry);
  } while (retry == 1);
}
""";
    Charset shiftJis = Charset.forName("windows-31j");
    write("class/right/ishi.c", game.replace("MOVE", BEST).getBytes(shiftJis));
    write(
        "class/slip/ishi.c",
        game.replace("MOVE", "(n - 1) % m ? (n - 1) % m : 1").getBytes(shiftJis));
    ishitori(
            "audit --submissions class --out out --rules leave-one -n 5..20 -m 2..4 --console"
                + " {n},{m} --says '私は(?<take>\\d+)個'")
        .ok();
    assertPerfect("right");
    assertThat(page("slip")).contains("3 stones, take up to 2", "何個取りますか");
  }

  @Test
  void playsCppWithAFixedPileAfterANameAndAMenu() {
    String game =
"""
#include <iostream>
#include <string>
using namespace std;
struct Player { string name; Player() { cout << "Name? "; getline(cin, name); } };
GLOBAL
int main(int argc, const char *argv[]) {
  START
  int n = 21, m = 3, k;
  cout << "1) Play 2) Quit: "; cin >> k;
  while (k == 1 || n < 21) {
    do { cout << n << " left. " << you.name << ": "; cin >> k; } while (k < 1 || k > m);
    if ((n -= k) < 1) break;
    k = BEST;
    cout << "I take " << k << ". ";
    if ((n -= k) < 2) break;
  }
}
"""
            .replace("BEST", BEST);
    write("class/global/nim.cpp", game.replace("GLOBAL", "Player you;").replace("START", ""));
    write(
        "class/untied/nim.cpp",
        game.replace("GLOBAL", "")
            .replace("START", "ios::sync_with_stdio(false); cin.tie(0); Player you;"));
    ishitori(
            "audit --submissions class --out out -n 21 -m 3 --console 'Ann Lee,1' --console-first"
                + " me"
                + SAYS)
        .ok();
    // It leaves 17, 13, 9 and 5, and each of those and 21 has three replies.
    assertThat(byBot("out/audit.csv", "correct,positions"))
        .containsEntry("global", "15,15")
        .containsEntry("untied", "15,15");
  }
}
