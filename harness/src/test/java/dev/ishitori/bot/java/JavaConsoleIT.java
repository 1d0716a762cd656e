package dev.ishitori.bot.java;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Ended;
import dev.ishitori.support.Jars;
import dev.ishitori.support.Workspace;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Whole Java programs, played through their standard input and output. */
class JavaConsoleIT extends Workspace {
  private static final String SAYS = " --says 'I take (?<take>\\d+)'";
  private static final String ASKS = " --console 'Ann,{n},{m}'" + SAYS + " -n 3..12 -m 2..3";
  private static final String BEST = "Math.max(1, (left - 1) % (m + 1))";

  /**
   * The textbook game. It asks for a name, n and m, never ends a prompt with a newline, asks again
   * after a bad take and at the end of input, and offers another game.
   */
  private static String game(String name, String take) {
    return """
    import java.io.*;
    import java.util.*;
    class NAME {
      static Scanner in = new Scanner(System.in);
      static int left, games;
      static void say(String text) { System.out.print(text); }
      static String line() { return in.nextLine(); }
      static int number(int most) {
        while (true) {
          try {
            int number = Integer.parseInt(line());
            if (number >= 1 && number <= most) return number;
          } catch (Throwable e) {}
          say("Again: ");
        }
      }
      public static void main(String[] arguments) throws Exception {
        do {
          if (games++ > 0) throw new IllegalStateException("stale");
          say("Name? ");
          line();
          say("Stones? ");
          left = number(99);
          say("Limit? ");
          int m = number(9);
          while (left > 0) {
            int take = TAKE;
            left -= take;
            say("I take \\033[31m" + take + "\\033[0m, leaving " + left + ". You: ");
            if (left > 0) left -= number(Math.min(left, m));
          }
          say("Another game? ");
        } while (line().equals("y"));
      }
      static int quit() { System.exit(4); return 1; }
      static int spin() { while (true) {} }
      static int chatter() { while (true) say("thinking "); }
    }
    """
        .replace("NAME", name)
        .replace("TAKE", take);
  }

  private void student(String name, String source) {
    write("class/" + name + "/Nim.java", source);
  }

  private static String perfect() {
    return game("Nim", BEST);
  }

  @Test
  void aClassIsMarkedWhateverItsHabits() {
    student("scanner", perfect());
    student(
        "buffered",
        perfect()
            .replace(
                "Scanner in = new Scanner(System.in);",
                "BufferedReader in = new BufferedReader(new InputStreamReader(System.in)); static"
                    + " PrintWriter out = new PrintWriter(new BufferedWriter(new"
                    + " OutputStreamWriter(System.out)));")
            .replace("System.out.print", "out.print")
            .replace("{ return in.nextLine(); }", "throws IOException { return in.readLine(); }"));
    student(
        "console",
        perfect()
            .replace("in.nextLine()", "System.console().readLine()")
            .replace("System.out.print", "System.console().writer().print"));
    student(
        "enum",
        perfect()
            .replace("static int left, games;", "static int left; enum Count { IT; int games; }")
            .replace("games++", "Count.IT.games++"));
    student("scratch", "package a.b; " + perfect());
    write("class/scratch/Try.java", "class Try { public static void main(String[] a) {} }");
    student("quits", game("Nim", "left == 2 ? quit() : " + BEST));
    student("spins", game("Nim", "left == 2 ? spin() : " + BEST));
    student("chatters", game("Nim", "left == 2 ? chatter() : " + BEST));
    student("crashes", game("Nim", "left == 2 ? 1 / (left - 2) : " + BEST));
    student("files", game("Nim", "left == 2 ? new FileReader(\"x\").read() : " + BEST));
    student("slip", game("Nim", "Math.max(1, (left - 1) % (m - 1))"));
    student("guarded", game("Nim", "new FileReader(\"x\").read()"));
    student("misread", perfect().replace("I take", "My move is"));
    student("method", "class Nim { int take(int stones, int m) { return 1; } }");
    student("broken", perfect().replace("left -= take;", "left -= take"));
    student("two", perfect());
    write("class/two/Old.java", game("Old", "1"));

    Map<String, byte[]> manifest = Map.of("META-INF/MANIFEST.MF", Jars.utf8("Main-Class: Nim\n"));
    write(
        "class/jar.jar", Jars.zip(Jars.plus(Jars.compile(perfect(), game("Old", "1")), manifest)));
    write(
        "class/zip.zip",
        Jars.zip(
            Map.of(
                "src/Nim.java",
                Jars.utf8(perfect()),
                "src/Start.java",
                Jars.utf8(
                    "class Start { public static void main(String[] a) throws Exception {"
                        + " Nim.main(a); } }"))));

    Ended run = ishitori("audit --submissions class --sandbox off --out run" + ASKS).ok();

    Map<String, String> marks = byBot("run/marks.csv", "status,proposed");
    for (String name : List.of("scanner", "buffered", "console", "enum", "scratch", "jar", "zip")) {
      assertThat(marks).containsEntry(name, "accepted,100.00");
    }
    assertThat(marks).containsEntry("broken", "rejected,0.00");
    // The pile of 2 is wrong at both limits. Of 24 positions, 10 need a take above 1: (22 - 14) /
    // 10.
    for (String name : List.of("quits", "spins", "chatters", "crashes", "files")) {
      assertThat(marks).containsEntry(name, "accepted,80.00");
    }
    for (String name : List.of("misread", "guarded", "method", "two")) {
      assertThat(marks).containsEntry(name, "unjudged,");
    }
    assertThat(byBot("run/audit.csv", "first_stones,first_m,first_take,best_take"))
        .containsEntry("slip", "3,2,1,2");
    assertThat(run.out())
        .contains(
            "type these lines: Ann, 3, 2\n",
            "it ended with status 4, though the game was not over",
            "ran out of steps at Nim.java:",
            "it printed without end",
            "ArithmeticException: / by zero at Nim.java:",
            "called new java.io.FileReader (files)",
            "it has no main method",
            "first reply, as it called new java.io.FileReader",
            "several programs (Nim, Old)",
            "My move is 3");
    assertThat(run.err())
        .contains(
            "the game is a.b.Nim, as no other reads the keyboard",
            "the game is Start, as it starts the others");
  }

  @Test
  void aRandomProgramWithAFixedPileGivesTheSameReportsTwice() {
    write(
        "Nim.java",
        game("Nim", "1 + new Random().nextInt(Math.min(left, m))")
            .replace("number(99)", "12")
            .replace("number(9)", "3"));
    for (String out : List.of("one", "other")) {
      assertThat(
              ishitori("audit Nim.java --console Ann -n 12 -m 3 --out " + out + SAYS)
                  .exits(1)
                  .out())
          .contains("imperfect");
    }
    assertSameReports("one", "other");
    // A take of 1 and a reply of 1 leave 10, so it can meet every pile but 11.
    assertThat(rows("one/audit.csv", "positions")).containsExactly("11");
  }

  @Test
  void aTrustedProgramStartsAfreshAndMayExit() {
    write(
        "Nim.java",
        game("Nim", "left == 2 ? quit() : new File(\"absent\").exists() ? 0 : " + BEST)
            .replace("Throwable e", "Exception e"));
    assertThat(ishitori("audit Nim.java --trust Nim --out run" + ASKS).exits(1).out())
        .contains("22 of 24 positions right", "it ended with status 4");
  }

  @Test
  void checkPassesItsBaselineAndFindsASlip() {
    write("game/Nim.java", perfect());
    write("game/Old.java", game("Old", "1"));
    ishitori("check game --class Nim --baseline base.json --update" + ASKS).ok();
    ishitori("check game --baseline base.json").ok();
    write("game/Nim.java", game("Nim", "left == 7 && m == 3 ? 1 : " + BEST));
    assertThat(ishitori("check game --baseline base.json").exits(1).out()).contains("7 stones");
  }

  @Test
  void optionsThatDoNotFitAreRefused() {
    write("Nim.java", perfect());
    ishitori("audit Nim.java --console '{n},{m}' -n 12 -m 3" + SAYS)
        .isRefused("misread", "Name? 12 | Stones? 3 | Limit?");
    ishitori("run Nim.java optimal" + ASKS).isRefused("--console", "audit");
  }
}
