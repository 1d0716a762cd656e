package dev.ishitori.bot.starter;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.common.text.ShellWords;
import dev.ishitori.support.Needs;
import dev.ishitori.support.Workspace;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;
import org.junit.jupiter.api.Test;

/** The kit that an instructor hands out, and the command that a student gives in it. */
class KitIT extends Workspace {
  private static final String ADAPTER =
      "class Secret { int take(int s, int m) { return new Nim().take(s, m); } }";

  @Test
  void aKitHasOnlyWhatStudentsMaySee() {
    write("course/support/lib/help.py", "LEAST = 2\n");
    write("course/Secret.java", ADAPTER);
    write("course/grades.csv", "name\n");
    write(
        "course/options",
        """
        optimal --submissions class.zip --gradebook grades.csv --column Stones --adjust late.csv
        --adapter Secret.java --with '%s' --out marked --seed 77 --sandbox off --accept
        --takes 2,5 --rules normal -n 1..300 -m 5 --method move --move-time 2s
        --part "Ann's piles=5 -n 1..20" --part 'Large=5 -n 101..300 hidden' --part 'Style=5 by-hand'
        """
            .formatted(dir.resolve("course/support/lib")));

    ishitori("new kit --language python @course/options").ok();

    assertThat(ShellWords.split(read("kit/game.txt")))
        .containsExactlyElementsOf(
            ShellWords.split(
                "--rules normal --takes 2,5 -n 1..20 -m 5 --move-time 2s --method move --with lib"
                    + " --part \"Ann's piles=5 -n 1..20\""));
    assertThat(names(dir.resolve("kit")))
        .containsExactly(
            ".gitignore", "README.md", "bot.py", "game.txt", "lib", "moves.txt", "test_bot.py");
    assertThat(read("kit/lib/help.py")).isEqualTo("LEAST = 2\n");
    assertThat(read("kit/bot.py"))
        .contains("def move(", "A take must be 2 or 5.", "no legal take loses");
    Needs.program("python3");
    assertThat(shell("cd kit; python3 -B -m unittest 2>&1").out()).contains("another take wins");
    ishitori("audit kit/bot.py @kit/game.txt --no-infer --out o").exits(1);
    assertThat(rows("o/audit.csv", "positions,faults")).containsExactly("19,0");
  }

  @Test
  void aSharedFolderThatHoldsASecretGivesNoKit() {
    write("course/lib/Secret.java", ADAPTER);
    write("course/options", "--with lib --adapter lib/Secret.java");
    write("course/all", "--with ../course");

    ishitori("new kit @course/options").isRefused("course/lib/Secret.java (--adapter)");
    ishitori("new kit @course/all").isRefused("course/all (@FILE)");

    assertThat(dir.resolve("kit")).doesNotExist();
  }

  @Test
  void thePagesCommandShowsTheSameMistakeInTheKit() {
    Needs.program("python3");
    Needs.program("gcc");
    write("course/support/lib/Help.java", "class Help { static int one() { return 1; } }");
    Map<String, String> work =
        Map.of(
            "ann/MyBot.java",
            "class MyBot { int move(int s, int m) { return Math.min(s, Help.one() + 1); } }",
            "bo/nim.py",
            "def move(s, m):\n    return min(s, m)\n",
            "cy/nim.c",
            "int move(int s, int m) { return s == 4 ? 2 : s == 3 ? 2 : 1; }",
            "di/game.py",
            """
            n = int(input("How many stones? "))
            while True:
                n -= 1
                print("Computer takes 1. Stones left:", n)
                if n == 0:
                    print("You win")
                    break
                take = int(input("Your move (1-3): "))
                if not 1 <= take <= min(3, n):
                    raise SystemExit("Illegal move")
                n -= take
                print("Stones left:", n)
                if n == 0:
                    print("Computer wins")
                    break
            """,
            "eli/MyBot.java",
            "class MyBot { int move(int s, int m) { return Other.most(s, m); } }",
            "eli/Other.java",
            "class Other { static int most(int s, int m) { return Math.min(s, m); } }");
    work.forEach((path, source) -> write("course/class/" + path, source));
    write("course/options", "--submissions class --with support/lib --method move -n 1..8 -m 3");
    ishitori("audit @course/options --out o");
    ishitori("new kit @course/options").ok();

    for (String student : names(dir.resolve("course/class"))) {
      String page = read("o/feedback/" + student + ".html");
      String command = element(page, "command");
      String place = student.equals("eli") ? "my-work" : ".";
      String again =
          shell(
                  "cp -r kit %1$s; mkdir -p %1$s/%2$s; cp course/class/%1$s/* %1$s/%2$s; cd %1$s; %3$s"
                      .formatted(
                          student,
                          place,
                          command.replaceFirst("^ishitori", ShellWords.forShell(command("")))))
              .exits(1)
              .out();
      assertThat(again).as(command).containsIgnoringWhitespaces(element(page, "mistake"));
    }
  }

  @Test
  void withAnAdapterThePageHasThePositionAndNoCommand() {
    write("Secret.java", ADAPTER);
    write("class/ann/Nim.java", "class Nim { int take(int s, int m) { return 1; } }");

    ishitori("audit --submissions class --adapter Secret.java -n 1..3 -m 2 --out o");

    assertThat(read("o/feedback/ann.html"))
        .contains("3 stones")
        .doesNotContain("ishitori audit", "Secret", "see it again");
  }

  private static String element(String page, String id) {
    Matcher found = Pattern.compile("id=\"" + id + "\"[^>]*>([^<]*)<").matcher(page);
    assertThat(found.find()).as(id).isTrue();
    return StringEscapeUtils.unescapeHtml4(found.group(1));
  }
}
