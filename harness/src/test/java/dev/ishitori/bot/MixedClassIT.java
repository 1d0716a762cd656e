package dev.ishitori.bot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.common.text.ShellWords;
import dev.ishitori.support.Jars;
import dev.ishitori.support.Needs;
import dev.ishitori.support.Workspace;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Java, Python, C, C++ and a runner's language together, as students write them. */
class MixedClassIT extends Workspace {
  private static final String MENU =
"""
import random
def take(stones, max_take):
    print("The computer is thinking...")
    return (stones - 1) % (max_take + 1) or random.randint(1, min(stones, max_take))
print("1. Play  2. Quit")
while input("Choice? ") != "2":
    pass
""";
  private static final String TEXTBOOK =
"""
/* 石取りゲーム */
#include <stdio.h>
#include <time.h>
int take(int n, int m) {
  int t = (n - 1) % (m + 1);
  srand(time(NULL));
  return t ? t : 1 + rand() % (n < m ? n : m);
}
main() { char line[80]; for (;;) { printf("いくつ? "); gets(line); } }
""";
  private static final String NOTEBOOK =
"""
{"nbformat": 4, "nbformat_minor": 5, "metadata": {}, "cells": [
 {"cell_type": "markdown", "metadata": {}, "source": ["# My bot"]},
 {"cell_type": "code", "metadata": {}, "outputs": [], "execution_count": 1, "source":
  ["%matplotlib inline\\n", "!pip install numpy\\n", "def take(s, m):\\n", "    return max(1, (s - 1) % (m + 1))"]}]}
""";

  @BeforeEach
  void needs() {
    Needs.bubblewrap();
    Stream.of("python3", "cc", "c++").forEach(Needs::program);
  }

  @Test
  void aCanvasDownloadGetsTheRightMarksAndTheSameBytesTwice() {
    Map<String, byte[]> files = new TreeMap<>();
    Map.of(
            "ann_101_1_MyBot.java",
            Jars.bot(Jars.PERFECT),
            "bo_LATE_102_2_nim-1.py",
            MENU,
            "di_104_4_Untitled0.ipynb",
            NOTEBOOK,
            "ed_105_5_nim.cpp",
            """
            #include <iostream>
            using namespace std;
            int take(int s, int m) { return max(1, (s - 1) % (m + 1)); }
            int main() { int s; cin >> s; }
            """,
            "flo_106_6_bot.py",
            "def take(s, m):\n    return 1\n",
            "gus_107_7_bot.py",
            "def take(s, m)\n    return 1\n",
            "hal_108_8_bot.py",
            "import course_library\ndef take(s, m):\n    return course_library.best(s, m)\n",
            "ida_109_9_bot.c",
            "int take(int s, int m) { int t = (s - 1) % (m + 1); return s > 8 ? *(volatile int"
                + " *) 0 : t ? t : 1; }\n",
            "jo_110_10_bot.sh",
            "while read s m turn; do t=$(( (s - 1) % (m + 1) )); echo $(( t ? t : 1 )); done\n",
            "kit_111_11_bot.rb",
            "def take(s, m) = 1\n")
        .forEach((name, text) -> files.put(name, Jars.utf8(text)));
    files.put("cy_103_3_ishitori.c", TEXTBOOK.getBytes(Charset.forName("Shift_JIS")));
    write("class.zip", Jars.zip(files));
    String audit = "audit --submissions class.zip --runner '*.sh=sh {}' -n 1..32 -m 3 --points 100";
    ishitori(audit + " --jobs 1 --out one");
    ishitori(audit + " --jobs 2 --out two");
    assertThat(rows("one/entrants.csv", "bot,language,status"))
        .containsExactly(
            "ann,java,accepted",
            "bo,python,accepted",
            "cy,c,accepted",
            "di,python,accepted",
            "ed,c++,accepted",
            "flo,python,accepted",
            "gus,python,rejected",
            "hal,python,rejected",
            "ida,c,accepted",
            "jo,other,accepted",
            "kit,ruby,unjudged");
    // Taking 1 is right in half the positions, which is the floor. The crashes leave 8 of 32.
    assertThat(byBot("one/audit.csv", "correct"))
        .containsAllEntriesOf(Map.of("flo", "16", "ida", "8"));
    assertThat(
            rows("one/marks.csv", "proposed").stream().map(mark -> mark.replaceFirst("\\.0+$", "")))
        .containsExactly("100", "100", "100", "100", "100", "0", "0", "0", "0", "100", "");
    assertSameReports("one", "two");
  }

  @Tag("slow")
  @Test
  void everyCommandTakesThem() {
    write("menu.py", MENU);
    write("textbook.c", TEXTBOOK);
    String grid = " -n 5..12 -m 3";
    ishitori("run menu.py textbook.c --out run" + grid).ok();
    // Two perfect bots: the first seat wins all piles but 5 and 9, and each has both seats.
    assertThat(rows("run/standings.csv", "wins")).containsExactly("8", "8");
    assertThat(ishitori("replay run --first menu --second textbook -n 7 -m 3").ok().out())
        .contains("menu wins");
    ishitori("duel textbook.c timid --out duel" + grid).ok();
    ishitori("check menu.py textbook.c --baseline base.json --update" + grid).ok();
    ishitori("check menu.py textbook.c --baseline base.json").ok();
    for (String bot : List.of("menu.py", "textbook.c")) {
      assertThat(
              shell(
                      "echo 1 | "
                          + ShellWords.forShell(command("play " + bot + " -n 4 -m 3 --first bot")))
                  .ok()
                  .out())
          .contains("takes 3");
    }
    write("menu.py", "def take(s, m): return 1");
    ishitori("check menu.py textbook.c --baseline base.json").exits(1);
  }
}
