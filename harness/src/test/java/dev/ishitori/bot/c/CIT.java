package dev.ishitori.bot.c;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Needs;
import dev.ishitori.support.Workspace;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** C and C++ submissions, with the machine's compilers. */
class CIT extends Workspace {
  /**
   * Under the default rules the last stone loses, so a winner leaves 1 more than a multiple of m +
   * 1.
   */
  private static final String BEST = "((n - 1) % (m + 1) ? (n - 1) % (m + 1) : 1)";

  private static final String PERFECT = "int take(int n, int m) { return " + BEST + "; }\n";
  private static final String GRID = " -n 1..12 -m 2..3";

  @BeforeEach
  void needCompilers() {
    Needs.program("cc");
    Needs.program("c++");
    Needs.bubblewrap();
  }

  private void submit(String path, String text) {
    write("class/" + path, text.replace("BEST", BEST));
  }

  private void audit(String options) {
    ishitori("audit --submissions class --out out" + GRID + " " + options).ok();
  }

  private void assertPerfect(String... students) {
    for (String student : students) {
      assertThat(byBot("out/audit.csv", "correct,positions"))
          .as(read("out/entrants.csv"))
          .containsEntry(student, "24,24");
    }
  }

  private void assertOutcome(String student, String status, String... words) {
    assertThat(byBot("out/entrants.csv", "status,reason").get(student))
        .startsWith(status + ",")
        .contains(words);
  }

  private String feedback(String student) {
    return read("out/feedback/" + student + ".html");
  }

  private void submitTextbookCode() {
    submit(
        "old/nim.c",
        """
        #include <conio.h>
        #include <windows.h>
        take(n, m) long n; { show(n); Sleep(9000); getch(); return BEST + (int) sqrt(n * 0.0); }
        show(n) { printf("%d", n); sleep(9); system("cls"); }
        void main() { char s[9]; gets(s); scanf_s("%s", s); nowhere(); }
        """);
    submit(
        "clash/nim.c",
        """
        #include <stdlib.h>
        typedef unsigned long count;
        int random(int n) { return n; }
        static count take(const count n, unsigned m) { bool one = true; return random(BEST) * one; }
        main() { }
        """);
    write(
        "class/japanese/nim.c",
        ("// 石を取るゲームです。最後の石を取った人が負けになります。結果を表\n" + PERFECT + "char *s = \"可能\";\n")
            .getBytes(Charset.forName("windows-31j")));
    submit(
        "method/nim.cpp",
        """
        #include <iostream>
        using namespace std;
        class Player { int take(const int &n, int m); vector<int> seen; };
        int Player::take(const int &n, int m) { cout << n; seen.push_back(n); return BEST; }
        main() { int n; cin >> n; }
        """);
  }

  @Test
  void buildsTextbookCode() {
    submitTextbookCode();
    submit("files/main.c", "#include \"inc\\Nim.h\"\nint main() { return take(1, 2); }");
    submit("files/nim.h", "int take(int, int); int best(int, int); extern int one;");
    submit(
        "files/bot.c", "#include \"nim.h\"\nint take(int n, int m) { return best(n, m) * one; }");
    submit("files/best.c", "int one = 1; int best(int n, int m) { return BEST; } int main() {}");
    submit("files/window.c", "#include <gtk/gtk.h>\nvoid draw() {}");
    submit("files/old/bot.c", "int take(int n, int m) { return 1; }");
    audit("");
    assertPerfect("old", "clash", "japanese", "method", "files");
    assertThat(byBot("out/entrants.csv", "language,call"))
        .containsEntry("clash", "c,take(stones, maxTake)")
        .containsEntry("method", "c++,Player().take(stones, maxTake)");
    assertThat(feedback("files")).contains("bot.c and old/bot.c differ");
  }

  @Test
  void findsWhatOnlyACompilerCanSee() {
    submit(
        "branches/nim.c",
        """
        int report(int n) {
        #if defined(LOUD)
          while (n > 9) {
        #else
          while (n > 99) {
        #endif
            n /= 2; }
          return n; }
        #ifdef FIRST_TRY
        int take(int n, int m) { return 1; }
        #else
        int take(int n, int m) { return BEST; }
        #endif
        """);
    submit("macro/nim.c", "#define BOT(name) int name(int n, int m)\nBOT(take) { return BEST; }");
    submit("inline/nim.cpp", "static inline auto take(int n, int m, int k = 1) { return BEST; }");
    submit(
        "spaces/nim.cpp",
        "namespace a { struct B { static int take(int n, int m) { return BEST; } }; }\n"
            + "void main() {}");
    submit("flags/nim.cpp", "int take(int n, int m) { bool a = n < 0, b; return !a * b * BEST; }");
    submit("table/bot.c", "int best(); int (*t[])() = {best}; take(n, m) { return t[0](n, m); }");
    submit("table/help.c", "int best(int n, int m) { return BEST; }");
    submit("keys/nim.c", "char getch(void) { return 1; }\ntake(n, m) { return BEST * getch(); }");
    submit("draft/nim.c", PERFECT);
    submit("draft/old/nim.c", "int take(int n, int m) { return oops; }");
    submit("draft/main.c", "#include <gtk/gtk.h>\nint main() { return take(1, 2); }");
    submit("slip/nim.c", "#include <cs50.h>\nint take(int n, int m) { return oops; }");
    submit("slip/old/nim.c", PERFECT);
    submit("helper/bot.c", "int take(int n, int m) { return best(n, m); }");
    submit("helper/best.c", "int best(int n, int m) { return oops; }");
    submit("helper/old/best.c", PERFECT.replace("take", "best"));
    submit("library/nim.c", "#include <stdlib.h>\ntake(n, m) { srand(); return BEST; }");
    audit("");
    assertPerfect("branches", "macro", "inline", "spaces", "flags", "table", "keys", "draft");
    assertOutcome("slip", "rejected", "nim.c:1: cs50.h");
    assertOutcome("helper", "rejected", "best.c:1: 'oops' undeclared");
    assertOutcome("library", "rejected", "nim.c:2: too few arguments");
  }

  @Test
  @Tag("slow")
  void buildsTextbookCodeWithANewGcc() {
    String home = System.getenv("NEW_GCC_HOME");
    Needs.that(home != null, "GCC 14 or later in NEW_GCC_HOME");
    environment.put("CC", home + "/bin/gcc -Wall");
    environment.put("CXX", home + "/bin/g++");
    submitTextbookCode();
    submit("null/nim.c", "int take(int n, int m) {\nreturn *(int *) 0; }");
    audit("");
    assertPerfect("old", "clash", "japanese", "method");
    assertThat(feedback("null")).contains("SIGSEGV", "at nim.c:2");
  }

  @Test
  void rejectsWhatDoesNotBuild() {
    submit("slip/nim.c", "int take(int n, int m) {\n  return n + oops;\n}");
    submit("brace/nim.c", "int take(int n, int m) { if (n) { return 1; }");
    submit("pointer/nim.c", "int take(int *n, int m) { return 1; }");
    submit("stray/nim.c", "\033 int take(int n, int m) { return 1; }");
    submit("real/nim.c", "double take(int n, int m) { return 1.5; }");
    submit("other/nim.c", "void think(int n) {}");
    submit("library/nim.c", "#include <cs50.h>\n" + PERFECT);
    submit("windows/nim.c", "#include <windows.h>\nHANDLE screen;\n" + PERFECT);
    submit("unlinked/nim.c", "int take(int n, int m) { return given(n); }");
    submit("twice/a.c", PERFECT);
    submit("twice/b.c", "int take(int n, int m) { return 1; }");
    submit("unset/nim.c", "int k; int take(int n, int m) { return k; } int main() { k = 1; }");
    audit("");
    assertOutcome("slip", "rejected", "nim.c:2: 'oops' undeclared");
    assertThat(feedback("slip")).contains("    return n + oops;\n               ^");
    assertOutcome("brace", "rejected", "nim.c:1: expected");
    assertThat(feedback("pointer")).contains("its call was worked out");
    assertOutcome("stray", "rejected", "nim.c:1: stray");
    assertOutcome("real", "unjudged", "wrong signature, double take");
    assertOutcome("other", "unjudged", "no function called take");
    assertOutcome("library", "rejected", "nim.c:1: cs50.h: No such file");
    assertOutcome("windows", "rejected", "nim.c:2: unknown type name 'HANDLE'");
    assertOutcome("unlinked", "rejected", "undefined reference to given");
    assertOutcome("twice", "unjudged", "different copies of take (a.c and b.c)");
    assertThat(feedback("unset")).contains("it uses k, which is set in main");
  }

  @Test
  void aCrashCostsItsOwnPositionAlone() {
    Map<String, String> slips =
        Map.of(
            "null",
            "*(int *) 0 = 1",
            "zero",
            "return 1 / (n - 7)",
            "exit",
            "exit(3)",
            "deep",
            "return take(n, m) + 1",
            "keys",
            "scanf(\"%d\", &n)",
            "value",
            "goto end");
    slips.forEach(
        (student, slip) ->
            submit(
                student + "/nim.c",
                "int take(int n, int m) {\nif (n == 7) " + slip + ";\nreturn BEST;\nend:; }"));
    submit(
        "thrown/nim.cpp",
        """
        #include <stdexcept>
        int take(int n, int m) {
        if (n == 7) throw std::range_error("seven"); return BEST; }
        """);
    submit(
        "cin/nim.cpp",
        "#include <iostream>\nint take(int n, int m) { if (n == 7) std::cin >> n; return BEST; }");
    audit("");
    assertThat(rows("out/audit.csv", "correct,positions")).hasSize(8).containsOnly("22,24");
    assertThat(feedback("null")).contains("SIGSEGV", "at nim.c:2");
    assertThat(feedback("zero")).contains("division by zero", "at nim.c:2");
    assertThat(feedback("exit")).contains("status 3");
    assertThat(feedback("deep")).contains("endless recursion");
    assertThat(feedback("keys")).contains("read the keyboard");
    assertThat(feedback("cin")).contains("read the keyboard");
    assertThat(feedback("value")).contains("without returning a value, at nim.c:4");
    assertThat(feedback("thrown")).contains("std::range_error: seven, at nim.cpp:3");
  }

  @Test
  void buildsVisualStudiosTemplateAndOtherEncodings() {
    String source =
        "#include \"stdafx.h\"\r\n"
            + PERFECT
            + "int _tmain(int argc, _TCHAR *argv[]) { int n; scanf_s(\"%d\", &n);"
            + " _tprintf(_T(\"%d\"), take(n, 3)); }";
    Map<String, String> project =
        Map.of(
            "nim.cpp", source,
            "stdafx.cpp", "#include \"stdafx.h\"\r\n",
            "stdafx.h", "#include \"targetver.h\"\r\n#include <tchar.h>",
            "targetver.h", "#pragma once\r\n#include <SDKDDKVer.h>\r\n");
    project.forEach(
        (name, text) -> write("class/whole/" + name, ("\ufeff" + text).getBytes(UTF_16LE)));
    submit("alone/nim.c", source.replace("stdafx", "pch"));
    submit("part/nim.c", source);
    submit("part/stdafx.h", "#include \"targetver.h\"\n#include <tchar.h>");
    // In Big5 the last of these characters ends with the byte of a backslash.
    Map<String, String> sayings =
        Map.of(
            "Big5", "輪到電腦取石子，拿到最後一顆的人就輸了。成功",
            "GBK", "轮到电脑取石子，拿到最后一颗的人就输了",
            "x-windows-949", "마지막 돌을 가져가는 사람이 집니다",
            "EUC-JP", "最後の石を取った人が負けになります",
            "windows-1251", "Кто берёт последний камень, тот проиграл");
    sayings.forEach(
        (charset, saying) ->
            write(
                "class/" + charset + "/nim.c",
                ("char *s = \"" + saying + "\";\n" + PERFECT).getBytes(Charset.forName(charset))));
    audit("");
    assertPerfect("whole", "alone", "part");
    assertPerfect(sayings.keySet().toArray(String[]::new));
  }

  @Test
  void aPauseCostsNothing() {
    submit(
        "c/nim.c",
        """
        #include <threads.h>
        #include <time.h>
        #include <unistd.h>
        #include <windows.h>
        int take(int n, int m) {
          struct timespec minute = {60};
          sleep(60); usleep(60000000); Sleep(60000); system("pause");
          nanosleep(&minute, 0); thrd_sleep(&minute, 0); clock_nanosleep(CLOCK_MONOTONIC, 0, &minute, 0);
          for (time_t end = time(0) + 60; time(0) < end; ) {}
          for (clock_t end = clock() + 60 * CLOCKS_PER_SEC; clock() < end; ) {}
          for (unsigned start = GetTickCount(); GetTickCount() - start < 60000; ) {}
          return BEST;
        }
        """);
    submit(
        "cpp/nim.cpp",
        """
        #include <chrono>
        #include <thread>
        using namespace std::chrono;
        int take(int n, int m) {
          std::this_thread::sleep_for(minutes(1));
          std::this_thread::sleep_until(system_clock::now() + minutes(1));
          for (auto end = steady_clock::now() + minutes(1); steady_clock::now() < end; ) {}
          return BEST;
        }
        """);
    audit("--samples 2");
    assertPerfect("c", "cpp");
  }

  @Test
  void fillingTheMemoryIsAFaultOfMemory() {
    submit("crash/nim.c", "int take(int n, int m) { for (;;) *(int *) malloc(1 << 24) = 1; }");
    submit("checks/nim.c", "int take(int n, int m) { return calloc(1 << 30, 4) ? 1 : -1; }");
    submit("new/nim.cpp", "int take(int n, int m) { for (;;) *new char[1 << 24] = 1; }");
    ishitori("audit --submissions class --out out -n 6 -m 3").ok();
    assertThat(rows("out/faults.csv", "bot,kind"))
        .containsOnly("crash,memory", "checks,memory", "new,memory");
  }

  @Test
  void aLocalThatWasNeverSetIsNotZero() throws IOException {
    submit("number/nim.c", "int take(int n, int m) { int k; return k ? 0 : BEST; }");
    submit("table/nim.c", "int take(int n, int m) { int t[99999]; return t[n] ? 0 : BEST; }");
    submit("flag/nim.c", "int take(int n, int m) { _Bool a = 0, b; return b ? 0 : BEST; }");
    submit("set/nim.c", "int take(int n, int m) { _Bool a = 0, b; b = a; return b ? 0 : BEST; }");
    write("old-cc", "#!/bin/sh\ncase \"$*\" in *auto-var-init*) exit 1;; esac\nexec cc \"$@\"\n");
    Files.setPosixFilePermissions(
        dir.resolve("old-cc"), PosixFilePermissions.fromString("rwxr-xr-x"));
    for (String compiler : List.of("cc", dir.resolve("old-cc").toString())) {
      environment.put("CC", compiler);
      audit("--overwrite");
      assertThat(rows("out/audit.csv", "bot,correct"))
          .as(compiler)
          .containsExactlyInAnyOrder("number,0", "table,0", "flag,0", "set,24");
    }
  }

  @Test
  void chanceFollowsTheSeed() {
    write(
        "clock.c",
        "int take(int n, int m) { srand(time(0)); return 1 + rand() % (n < m ? n : m); }");
    write(
        "device.cpp",
        "#include <random>\n"
            + "int take(int n, int m) { return 1 + std::random_device()() % (n < m ? n : m); }");
    String run = "run clock.c device.cpp timid -n 20..40 -m 3 ";
    ishitori(run + "--seed 1 --out a").ok();
    ishitori(run + "--seed 1 --out b").ok();
    assertSameReports("a", "b");

    // One take in three is right here, so a bot that always drew the same would get some.
    ishitori("audit clock.c device.cpp -n 6,10,14,18,22,26 -m 3 --out c").exits(1);
    assertThat(rows("c/audit.csv", "correct")).containsExactly("0", "0");
  }

  @Test
  void reachesOtherSignatures() {
    submit("left/nim.c", "static int think(char *who, int m, int n) { return n - BEST; }");
    submit(
        "given/nim.c", "#include \"course.h\"\nint think(int m, int n) { return BEST * one(); }");
    submit("given/course.h", "#error the student's copy");
    submit(
        "object/nim.cpp",
        "struct Ai { int think(int &n, int m) { int t = BEST; n -= t; return t; } };");
    submit("generic/nim.cpp", "template <class T> T think(T m, T n) { return BEST; }");
    submit("header/ai.h", "static int think(int m, int n) { return BEST; }");
    submit("header/main.c", "#include \"ai.h\"\nint main() {}");
    submit("header/menu.c", "#include \"ai.h\"\nvoid menu() {}");
    write("course/course.h", "int one(void);");
    write("course/course.c", "int one(void) { return 1; }");
    audit("--with course --method think --infer --call 'think(maxTake, stones)'");
    assertPerfect("left", "given", "object", "generic", "header");
    assertThat(byBot("out/entrants.csv", "call"))
        .containsEntry("left", "stones - think(\"x\", maxTake, stones)")
        .containsEntry("given", "think(maxTake, stones)");
  }

  @Test
  void noTextOfAnAdapterReachesAStudent() {
    submit("good/nim.c", "int pile; void take(int m) { int n = pile; pile -= BEST; }");
    submit("fails/nim.c", "int pile; void take(int m) { pile = -1; }");
    submit("misfit/nim.c", "int pile; void take(int *m) { }");
    submit("thrown/nim.cpp", "int think(int n) { return 0; }");
    submit("unlinked/nim.cpp", "int think(long n) { return 0; } // For the secretary.");
    write(
        "adapter.c",
        """
        #include <assert.h>
        int take(int stones, int secret) { pile = stones; take(secret);
        assert(pile >= 0 * secret); return stones - pile; }
        """);
    write(
        "adapter.cpp",
        """
        int secret(int (*)(long)); int secret(int (*)(int)) { throw "secret"; }
        int take(int stones, int maxTake) { return secret(think); }
        """);
    audit("--adapter adapter.c --adapter adapter.cpp");
    assertPerfect("good");
    assertOutcome("misfit", "unjudged", "the adapter does not fit it (at --adapter:2)");
    assertOutcome("unlinked", "unjudged", "none of its files defines");
    assertThat(feedback("fails")).contains("an assertion failed, at --adapter:3");
    assertThat(feedback("thrown")).contains("uncaught exception, at --adapter:1");
    assertThat(List.of("fails", "misfit", "thrown", "unlinked"))
        .allSatisfy(
            student ->
                assertThat(feedback(student).replace("For the secretary.", ""))
                    .doesNotContain("secret"));
    assertThat(ishitori("audit class/misfit --adapter adapter.c").exits(2).err())
        .contains("makes pointer from integer", "take(secret)");
    for (String call : List.of("take(stones +)", "take(stones")) {
      ishitori("audit class/good --call '" + call + "'")
          .isRefusedWithDetails("--call does not compile");
    }
  }

  @Test
  void aNamedFileBringsWhatItIncludes() {
    write("nim.c", "#include \"best.h\"\nint take(int n, int m) { return best(n, m); }");
    write("best.h", "int best(int, int);");
    write("best.c", PERFECT.replace("take", "best"));
    write("other.c", "int take(int n, int m) { return 1; }");
    ishitori("audit nim.c" + GRID).ok();
    environment.put("CC", "no-such-compiler");
    ishitori("audit nim.c").isRefused("needs a C compiler");
  }
}
