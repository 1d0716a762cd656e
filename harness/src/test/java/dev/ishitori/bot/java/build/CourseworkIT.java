package dev.ishitori.bot.java.build;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.common.text.ShellWords;
import dev.ishitori.support.Ended;
import dev.ishitori.support.Jars;
import dev.ishitori.support.Workspace;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Java coursework in the shapes that courses prescribe, judged as it was written. */
class CourseworkIT extends Workspace {
  private static final String GRID = " -n 1..24 -m 2..4 --samples 2 --out o --overwrite";
  private static final String BEST = "Math.max(1, (n - 1) % (m + 1))";
  private static final String ASK = "new java.util.Scanner(System.in).nextInt()";

  /** Writes a student's sources, in which BEST is the perfect take from n and m. */
  private void student(String name, String... sources) {
    for (String source : sources) {
      write(
          "class/"
              + name
              + "/"
              + source.replaceFirst("(?s).*?(?:class|interface) (\\w+).*", "$1")
              + ".java",
          source.replace("BEST", BEST).replace("ASK", ASK));
    }
  }

  private Ended mark(String options) {
    return ishitori("audit --submissions class " + options + GRID).ok();
  }

  private Map<String, String> marks() {
    return byBot("o/marks.csv", "status,mark");
  }

  private void assertFullMarks(String... students) {
    assertThat(marks().entrySet())
        .filteredOn(each -> each.getValue().equals("accepted,100.00"))
        .as(read("o/marks.csv"))
        .extracting(Map.Entry::getKey)
        .containsExactlyInAnyOrder(students);
  }

  @Test
  void inferFindsEachStudentsOwnParameters() {
    student("plain", "class Ai { int remove(int n, int m) { return BEST; } }");
    student(
        "swapped",
        "package nim; class Ai { private static int remove(int m, int n) { return BEST; } }");
    student(
        "scanner",
        "import java.util.*; class Player { Player(String a, String b, String c, int games, int"
            + " wins, double rate) {} int remove(Scanner in, int m, int n) { return in.nextInt(); }"
            + " }",
        "import java.util.*; class Ai extends Player { Ai(String a, String b, String c, int games,"
            + " int wins, double rate) { super(a, b, c, games, wins, rate); } int remove(Scanner"
            + " in, int m, int n) { return BEST; } }");
    student(
        "player",
        "class Who { String name; Who(String name) { this.name = name; } }",
        "class Ai { int remove(Who who, int n, int m, java.util.Scanner in) {"
            + " System.out.println(who.name.length()); return BEST; } }",
        "class HumanPlayer { int remove(int n, int m) { return BEST + 1; } }");
    student(
        "setter",
        "class Ai { int n; int m; void setBoard(int m, int n) { this.n = n; this.m = m; } int"
            + " remove() { return BEST; } }");
    student(
        "constructor",
        "class Ai { final int m; Ai(String name, int m) { this.m = m; } int remove(int n) { return"
            + " BEST; } }");
    student(
        "left",
        "class Ai { long remove(long n, Long m) { return n - BEST; } }",
        "class Window extends javafx.application.Application {}");
    student(
        "board",
        "class Pile { final int n; Pile(int n) { this.n = n; } }",
        "class Ai { int remove(Pile pile, int m) { int n = pile.n; return BEST; } }");
    student("packed", "class Ai { int remove(int n, int m) { return BEST; } }");
    write("class/packed/a/b/Ai.java", read("class/packed/Ai.java"));
    dir.resolve("class/packed/Ai.java").toFile().delete();
    write(
        "class/packed/starter.zip",
        Jars.zip(
            Map.of("Ai.java", Jars.utf8("class Ai { int remove(int n, int m) { return 0; } }"))));
    student("wrong", "class Ai { int remove(int m, int n) { return n == 7 ? 1 : BEST; } }");
    student("timid", "class Ai { int remove(int n, int m) { return 1; } }");
    student("broken", "class Ai { int remove(int n, int m) { return BEST } }");
    write(
        "class/jar.jar",
        Jars.jar("class Ai { private int remove(int m, int n) { return " + BEST + "; } }"));
    Ended marking = mark("--method remove --infer");
    assertFullMarks(
        "plain",
        "swapped",
        "scanner",
        "player",
        "setter",
        "constructor",
        "left",
        "jar",
        "board",
        "packed");
    assertThat(marks())
        .containsEntry("timid", "accepted,0.00")
        .containsEntry("broken", "rejected,");
    Map<String, String> calls = byBot("o/entrants.csv", "language,call");
    assertThat(calls)
        .containsEntry("plain", "java,new Ai().remove(stones, maxTake)")
        .containsEntry("swapped", "java,Ai.remove(maxTake, stones)")
        .containsEntry("constructor", "java,new Ai(\"x\", maxTake).remove(stones)");
    assertThat(marking.err())
        .contains("swapped: its call was worked out as Ai.remove(maxTake, stones)")
        .doesNotContain("plain:");
    assertThat(read("o/feedback/wrong.html"))
        .contains("7 stones, take up to 3", "--call &quot;new Ai().remove(maxTake, stones)&quot;");
    write(
        "calls",
        Stream.of("setter", "left")
            .map(name -> "--call '" + calls.get(name).substring("java,".length()) + "'\n")
            .collect(joining()));
    ishitori("audit class/setter class/left -n 1..9 @calls").ok();
  }

  @Test
  void withoutAMethodsNameInferNeedsOneClearBot() {
    student(
        "one",
        "class Nim { static int raw(int n, int m) { return n % 5 == 0 ? 0 : (n - 1) % (m + 1); }"
            + " static int think(int n, int m) { return raw(n, m) == 0 ? BEST : raw(n, m); } static"
            + " int userMove(int n) { return ASK; } static int max(int a, int b) { return a > b ? a"
            + " : b; } }");
    student(
        "two",
        "class Nim { static int hard(int n, int m) { return BEST; } static int easy(int n, int m) {"
            + " return n < 12 ? BEST : 1; } }");
    mark("--infer");
    assertFullMarks("one");
    assertThat(byBot("o/marks.csv", "reason").get("two"))
        .contains("several methods", "Nim.hard", "Nim.easy");
  }

  @Test
  void aSubmissionGetsTheFirstCallThatFitsIt() {
    student(
        "move",
        "package a.b; class Ai { record Move(int count) {} private Move next(int n, int m) { return"
            + " new Move(BEST); } }");
    student(
        "field",
        "package other; public class Game { private static int n; private static void computer(int"
            + " m) { n -= BEST; } }");
    student(
        "count",
        "class Race { int say(int count, int m) { int n = 31 - count; return count + BEST; } }");
    student(
        "list",
        "class Piles { static int[] move(java.util.List<Integer> piles, int m) { int n ="
            + " piles.get(0); return new int[] {0, BEST}; } }");
    student("other", "class Mine { int go(int n, int m) { return BEST; } }");
    student(
        "nothing",
        "package a; class Ai { record Move(int count) {} Move next(int n, int m) { return null; }"
            + " }");
    write(
        "calls",
        """
        --call 'new Ai().next(stones, maxTake).count()'
        --call 'switch (0) { default -> { Game.n = stones; Game.computer(maxTake); yield stones - Game.n; } }'
        --call 'new Race().say(31 - stones, maxTake) - (31 - stones)'
        --call 'Piles.move(List.of(stones), maxTake)[1]'
        """);
    mark("@calls");
    assertFullMarks("move", "field", "count", "list");
    assertThat(marks()).containsEntry("other", "unjudged,").containsEntry("nothing", "accepted,");
    assertThat(byBot("o/faults.csv", "detail").get("nothing"))
        .contains("NullPointerException", "--call");
    mark("@calls --infer");
    assertFullMarks("move", "field", "count", "list", "other");
  }

  @Test
  void anAdapterAndTheCoursesClassesAreBuiltWithEverySubmission() {
    String base =
        "public abstract class Player { protected int m; public abstract int move(Board board);"
            + " public int take(int s, int m) { return 1; } }";
    String board = "public class Board { private int n; public int left() { return n; } }";
    String ai =
        "public class Ai extends Player { public int move(Board board) { int n = board.left();"
            + " return "
            + BEST
            + "; } }";
    write("course/Player.java", base);
    write("board.jar", Jars.jar(board));
    student("bare", ai);
    student("copy", ai, board.replace("return n", "return 0"));
    student("onefile", ai + board.replace("public class", "class").replace("return n", "return 0"));
    write(
        "class/jar.jar",
        Jars.zip(Map.of("Ai.class", Jars.compile(ai, base, board).get("Ai.class"))));
    student("none", base, "class Notes {}");
    write(
        "Adapter.java",
        "package course; class Adapter { Ai ai = new Ai(); int take(int stones, int maxTake) {"
            + " Board board = new Board(); board.n = stones; ai.m = maxTake; return ai.move(board);"
            + " } }");
    String options = "--adapter Adapter.java --with course --with board.jar";
    mark(options);
    assertFullMarks("bare", "copy", "onefile", "jar");
    assertThat(marks()).containsEntry("none", "unjudged,");

    String before = byBot("o/entrants.csv", "sha256").get("bare");
    ishitori("check class/bare --baseline base.json --update -n 1..9 " + options).ok();
    ishitori("check class/bare --baseline base.json").ok();
    ishitori("run class/bare optimal -n 6 -m 3 --out run " + options).ok();
    assertThat(ishitori("replay run --first bare --second optimal -n 6 -m 3").ok().out())
        .contains("bare wins");
    write("course/Player.java", base + "\n");
    ishitori("run class/bare optimal -n 6 -m 3 --out run " + options).isRefused("bare has changed");
    mark(options);
    assertThat(byBot("o/entrants.csv", "sha256").get("bare")).isNotEqualTo(before);
  }

  @Test
  void noTextOfAnAdapterReachesAStudent() {
    student("misfit", "class Ai { String go(int n) { return null; } }");
    student("throws", "class Ai { int go(int n, int m) { return 0; } }");
    write(
        "Adapter.java",
        """
        class Adapter { static class Secret extends RuntimeException {} int take(int s, int m) {
          int secret = new Ai().go(s, m); // secret
          if (s == 5) throw new Secret();
          if (secret == 0) throw new IllegalStateException("secret");
          return secret; } }
        """);
    mark("--adapter Adapter.java");
    assertThat(read("o/feedback/misfit.html"))
        .contains("cannot be called in the way that the assignment describes")
        .doesNotContainIgnoringCase("secret");
    assertThat(read("o/feedback/throws.html"))
        .contains("IllegalStateException at --adapter:4")
        .doesNotContainIgnoringCase("secret");
    assertThat(read("o/faults.csv")).doesNotContainIgnoringCase("secret");
  }

  @Test
  void theInstructorsMistakeIsNoStudentsZero() {
    student("ann", "class Ai { int go(int n, int m) { return BEST; } }");
    student("bo", "class Ai { int go(int n, int m) { return BEST } }");
    write("Adapter.java", "class Adapter {}");
    write("Course.java", "class Course { int x }");
    Map.of(
            "--call 'new Ai().go(stone, maxTake)'",
            "variable stone",
            "--with Course.java",
            "Course.java:1: ';' expected",
            "--adapter gone.java",
            "no file gone.java",
            "--adapter Adapter.java --adapter Course.java",
            "one for each language")
        .forEach(
            (option, words) ->
                assertThat(ishitori("audit --submissions class --out o " + option).exits(2).err())
                    .contains(words));
    assertThat(dir.resolve("o")).doesNotExist();
  }

  @Test
  void aMethodOfThePileAloneIsABot() {
    jar("ann", "class Sticks { static int take(int n) { int m = 3; return " + BEST + "; } }");
    assertThat(ishitori("audit ann.jar -n 1..12 -m 3").ok().err()).isEmpty();
    assertThat(ishitori("audit ann.jar -n 1..12 -m 2..3").exits(1).err())
        .contains("ann is not told m");
  }

  @Test
  void aRefusalLeadsToACommandThatWorks() {
    student(
        "ann",
        "class Ai { Ai(String name) {} int removeStone(java.util.Scanner in, int m, int n) { return"
            + " BEST; } abstract static class Base { int take(int s, int m) { return 1; } } }");
    String refusal = ishitori("audit class/ann -m 2..3 --no-infer").exits(2).err();
    String command =
        refusal.substring(refusal.lastIndexOf("ishitori audit") + "ishitori ".length()).strip();
    assertThat(refusal)
        .contains("int Ai.removeStone(Scanner in, int m, int n), of a new Ai(String name)");
    assertThat(command).contains("-m 2..3");
    shell(ShellWords.forShell(command("")) + " " + command).ok();
  }

  @Test
  void aBotIsToldOfAnotherReadingOfTheKeyboardAndOfItsOutput() {
    jar("both", "class A { int take(int m, int n) { return n - " + BEST + "; } }");
    jar(
        "asker",
        "class A { int take(int n, int m) { System.out.println(\"How many?\"); return "
            + ASK
            + "; } }");
    Ended audit = ishitori("audit both.jar asker.jar --out o").exits(1);
    assertThat(byBot("o/audit.csv", "hint").get("both"))
        .contains("would be perfect", "stones - ", "take(maxTake, stones)");
    assertThat(audit.out()).contains("it read the keyboard");
    assertThat(audit.err()).contains("o/logs/asker.txt", "How many?");
  }
}
