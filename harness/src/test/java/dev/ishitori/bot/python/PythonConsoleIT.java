package dev.ishitori.bot.python;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Ended;
import dev.ishitori.support.Needs;
import dev.ishitori.support.Workspace;
import java.util.List;
import java.util.Map;
import org.apache.commons.text.StringEscapeUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Whole Python programs. From 21 stones with m = 3, the piles 1, 5, 9, 13, 17 and 21 are lost. */
class PythonConsoleIT extends Workspace {
  private static final String SAYS = " --says 'I take (?<take>\\d+)' ";
  private static final String RIGHT = "(left - 1) % 4 or 1";
  private static final String FUNCTION =
      """
      def play():
          input("Your name? ")
          left = 21
          while left > 0:
              take = ASK
              while not 1 <= take <= min(3, left):
                  take = int(input("Again: "))
              left -= take
              if left:
                  take = MOVE
                  left -= take
                  print(f"I take {take}, leaving {left}")
      """;

  @BeforeEach
  void needPython() {
    Needs.program("python3");
  }

  private static String function(String move) {
    return FUNCTION.replace("ASK", "int(input('Take: '))").replace("MOVE", move);
  }

  private static String game(String move) {
    return function(move) + "play()\n";
  }

  private void submit(String path, String source) {
    write("class/" + path, source);
  }

  private void audit(String out) {
    Ended ended =
        ishitori(
            "audit --submissions class -n 21 -m 3 --console Ann --console-first me --out "
                + out
                + SAYS);
    assertThat(dir.resolve(out + "/audit.csv")).as(ended.toString()).exists();
  }

  private String feedback(String bot) {
    return StringEscapeUtils.unescapeHtml4(read("out/feedback/" + bot + ".html"));
  }

  @Test
  void readsTheHabitsOfAClass() {
    submit("plain.py", game(RIGHT));
    submit("guarded.py", function(RIGHT) + "if __name__ == '__main__':\n    play()\n");
    submit("again.py", function(RIGHT) + "play()\nwhile input('Again? ') != 'n':\n    play()\n");
    submit(
        "stubborn.py",
        function(RIGHT) + "while True:\n    try:\n        play()\n    except:\n        pass\n");
    submit("coloured.py", game(RIGHT).replace("{take}", "\\033[31m{take}\\033[0m"));
    submit("sleepy.py", "import time\n" + game("time.sleep(60) or " + RIGHT));
    submit(
        "wrapped.py",
        """
        import io, sys
        sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding="cp932")
        print("石取りゲーム")
        """
            + game(RIGHT).replace("input('Take: ')", "sys.stdin.readline()"));
    submit(
        "fresh.py", "import math\nassert not hasattr(math, 'seen')\nmath.seen = 1\n" + game(RIGHT));
    submit("modules/start.py", "from game import play\nplay()\n");
    submit("modules/game.py", function(RIGHT));
    submit("early.py", game("exit() if left < 4 else " + RIGHT));
    submit("loops.py", game("[print('hm') for _ in iter(int, 1)] if left == 2 else " + RIGHT));
    submit("crashes.py", game("1 // 0 if left == 2 else " + RIGHT));
    submit("library.py", "import no_such_library\n" + game(RIGHT));
    submit("waits.py", "import threading\n" + game("threading.Event().wait(600) or " + RIGHT));
    submit(
        "book.ipynb",
        """
        {"cells": [{"cell_type": "code", "source": "from google.colab import drive"},
                   {"cell_type": "code", "source": "%s"}]}
        """
            .formatted(StringEscapeUtils.escapeJson(game(RIGHT).replace("print", "display"))));
    submit("broken.py", game("1 +"));
    submit("idle.py", function(RIGHT));
    submit("two/one.py", game(RIGHT));
    submit("two/other.py", game("1"));
    audit("out");
    // A perfect program meets every pile from 2 to 20 that is not lost.
    Map<String, String> counts = byBot("out/audit.csv", "positions,correct");
    assertThat(
            List.of(
                "plain",
                "guarded",
                "again",
                "stubborn",
                "coloured",
                "sleepy",
                "waits",
                "book",
                "wrapped",
                "fresh",
                "modules"))
        .allSatisfy(bot -> assertThat(counts).containsEntry(bot, "15,15"));
    assertThat(counts)
        .containsEntry("early", "15,13")
        .containsEntry("loops", "15,14")
        .containsEntry("crashes", "15,14");
    assertThat(feedback("early")).contains("it ended, though the game was not over");
    assertThat(feedback("loops")).contains("it printed without end");
    assertThat(feedback("crashes")).contains("threw ZeroDivisionError", "at crashes.py:10");
    Map<String, String> reasons = byBot("out/entrants.csv", "status,reason");
    assertThat(reasons.get("broken")).startsWith("rejected").contains("syntax error (broken.py:10");
    assertThat(reasons.get("library")).startsWith("rejected").contains("no_such_library");
    assertThat(reasons.get("idle")).startsWith("unjudged").contains("no program that reads input");
    assertThat(reasons.get("two")).startsWith("unjudged").contains("one.py and other.py");
  }

  @Test
  void drawsFollowTheSeed() {
    submit("dice.py", "import random\n" + game("random.randint(1, min(3, left))"));
    audit("out");
    audit("second");
    assertSameReports("out", "second");
    // Only a program whose moves vary can be made to face every pile below 21.
    assertThat(byBot("out/audit.csv", "positions")).containsEntry("dice", "20");
  }

  @Test
  void findsTheSmallestSlip() {
    write(
        "slip.py",
        """
        left, m = int(input("Stones? ")), int(input("Most? "))
        while left > 0:
            take = (left - 1) % (m - 1) or 1
            left -= take
            left -= int(input(f"I take {take}. You: "))
        """);
    assertThat(ishitori("audit slip.py -n 3..12 -m 2..3 --console {n},{m}" + SAYS).out())
        .contains("Smallest mistake: 3 stones, take up to 2");
  }
}
