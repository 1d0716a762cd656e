package dev.ishitori.bot.exec;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Needs;
import dev.ishitori.support.Workspace;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** From 4 stones with m = 3, a program that moves second meets 1, 2 and 3. */
class WholeLanguageIT extends Workspace {
  private static final String AUDIT =
      "audit --submissions class -n 4 -m 3 --console Ann --console-first me"
          + " --says 'I take (?<take>\\d+)' --out ";

  /** It pauses for longer than a move may take. */
  private static final String CSHARP =
      """
      using System;
      class Game {
        static void Main() {
          Console.Clear();
          Console.ReadLine();
          for (int left = 4; left > 0; ) {
            left -= Console.ReadKey().KeyChar - '0';
            System.Threading.Thread.Sleep(60000);
            int take = Math.Max(1, left - 1);
            left -= take;
            Console.WriteLine("\\nI take " + take);
          }
        }
      }
      """;

  private static final String RUBY =
      """
      gets
      left = 4
      while left > 0
        left -= gets.to_i
        sleep 60
        take = [1, left - 1].max
        left -= take
        puts "I take #{take}"
      end
      """;

  private static final String JAVASCRIPT =
      """
      const ask = require("prompt-sync")();
      ask("Name? ");
      for (let left = 4; left > 0; ) {
        left -= ask("Take? ");
        const take = Math.max(1, left - 1);
        left -= take;
        console.log("I take " + take);
      }
      """;

  @BeforeEach
  void needTools() {
    Needs.bubblewrap();
    List.of("python3", "mono", "mcs", "node", "ruby").forEach(Needs::program);
  }

  @Test
  void aClassNeedsNoRunner() {
    write("class/ann/Game/Program.cs", CSHARP);
    write("class/ann/Game/obj/Debug/Made.cs", "class Made { static void Main() { oops } }");
    write("class/bo.rb", RUBY);
    write("class/cy/game.js", JAVASCRIPT);
    write("class/cy/web/page.js", "document.title = prompt('Name?');");
    write(
        "class/di.js",
        """
        const io = require("readline").createInterface(process.stdin, process.stdout);
        const turn = (left) => io.question("Take? ", (line) => setTimeout(() => {
          const take = Math.max(1, left - line - 1);
          console.log("I take " + take);
          turn(left - line - take);
        }, 4000));
        io.question("Name? ", () => turn(4));
        """);
    write("class/ed.cs", CSHARP.replace("left -= take;", "left -= take"));
    write("class/flo.rb", RUBY + "end\n");
    write("class/gus.js", JAVASCRIPT + "}\n");
    write(
        "class/hal.cs",
        "using System.Windows.Forms;\n" + CSHARP.replace("Console.Clear", "new Form"));
    write("class/ida.pl", "$| = 1; <>; $n = <>; print 'I take ', 3 - $n || 1, \"\\n\"; <>;");
    write("class/jo/game.rb", RUBY);
    ishitori(AUDIT + "o --runner '*.pl=perl {}' --runner 'game.rb=/bin/false {}'");
    assertThat(rows("o/entrants.csv", "bot,status,language"))
        .containsExactly(
            "ann,accepted,c#",
            "bo,accepted,ruby",
            "cy,accepted,javascript",
            "di,accepted,javascript",
            "ed,rejected,c#",
            "flo,rejected,ruby",
            "gus,rejected,javascript",
            "hal,rejected,c#",
            "ida,accepted,other",
            "jo,unjudged,other");
    Map<String, String> verdicts = byBot("o/audit.csv", "verdict,correct");
    assertThat(List.of("ann", "bo", "cy", "di", "ida"))
        .allSatisfy(bot -> assertThat(verdicts).containsEntry(bot, "perfect,3"));
    assertThat(read("o/feedback/ed.html")).contains("error CS");
  }

  @Test
  void theCompilerDecidesWhatIsACSharpProgram() {
    write("class/ann.cs", "\uFEFF" + CSHARP.replace("using System;", ""));
    write("class/bo.cs", "using System.Text.Json;\n" + CSHARP);
    write("class/cy/Game.cs", CSHARP.replace("Math.Max(1, left - 1)", "Brain.Take(left)"));
    write(
        "class/cy/Brain.cs", "class Brain { public static int Take(int n) => n > 1 ? n - 1 : 1; }");
    write("class/di/Game.cs", CSHARP);
    write("class/di/old/Hello.cs", "class Hello { static void Main() {} }");
    write("class/ed.cs", CSHARP.replace("Console.Clear", "Absent.Clear"));
    ishitori(AUDIT + "o");
    Map<String, String> verdicts = byBot("o/audit.csv", "verdict,correct");
    assertThat(List.of("ann", "bo", "cy", "di"))
        .allSatisfy(bot -> assertThat(verdicts).containsEntry(bot, "perfect,3"));
    assertThat(byBot("o/entrants.csv", "status")).containsEntry("ed", "rejected");
    assertThat(read("o/feedback/ed.html")).contains("ed.cs(4,");
  }

  @Test
  void aRunnersGameThatIsNotUnderstoodIsUnjudged() {
    String game = "puts 'Your go'\nSTDOUT.flush\n3.times { puts 'I took a few' if gets }\n";
    write("class/ann.game", game);
    write("class/bo.rb", game);
    write("class/cy.sh", "while read n rest; do [ $n = 8 ] && echo pass || echo 1; done");
    ishitori(
        "audit --submissions class -n 1..8 -m 3 --out o --runner '*.{game,rb}=ruby {}'"
            + " --runner '*.sh=sh {}'");
    assertThat(rows("o/entrants.csv", "bot,status"))
        .containsExactly("ann,unjudged", "bo,unjudged", "cy,accepted");
    Map<String, String> reasons = byBot("o/entrants.csv", "reason");
    assertThat(List.of("ann", "bo"))
        .allSatisfy(bot -> assertThat(reasons.get(bot)).contains("I took a few", "--says"));
  }

  @Test
  void aProgramThatNeedsTheRealThreadIsSaidToRunUnseeded() {
    write(
        "class/ann.cs",
        CSHARP
            .replace("Thread.Sleep(60000)", "Thread.CurrentThread.Join(0)")
            .replace("Math.Max(1, left - 1)", "1"));
    ishitori(AUDIT + "o");
    assertThat(read("o/results.json")).contains("ran unseeded");
    assertThat(byBot("o/audit.csv", "correct")).containsEntry("ann", "2");
    assertThat(byBot("o/marks.csv", "mark")).containsEntry("ann", "");
  }

  @Test
  void drawsFollowTheSeed() {
    String shown = "I take 9, as I drew ";
    write(
        "class/ann.cs",
        CSHARP.replace(
            "\"\\nI take \" + take",
            "left > 0 ? \"\\nI take \" + take : \"\\n" + shown + "\" + new Random().Next()"));
    write(
        "class/bo.rb",
        RUBY.replace(
            "\"I take #{take}\"", "left > 0 ? \"I take #{take}\" : \"" + shown + "#{rand}\""));
    write(
        "class/cy.js",
        JAVASCRIPT.replace(
            "\"I take \" + take",
            "left > 0 ? \"I take \" + take : \"" + shown + "\" + Math.random()"));
    ishitori(AUDIT + "a");
    ishitori(AUDIT + "b");
    ishitori(AUDIT + "c --seed 1");
    for (String bot : List.of("ann", "bo", "cy")) {
      assertThat(drawn("a", bot)).isEqualTo(drawn("b", bot)).isNotEqualTo(drawn("c", bot));
    }
  }

  private String drawn(String run, String bot) {
    String page = read(run + "/feedback/" + bot + ".html");
    assertThat(page).contains("I drew ");
    return page.substring(page.indexOf("I drew ")).substring(0, 15);
  }

  @Test
  void aMissingToolchainLeavesTheWorkUnjudged() {
    write("class/ann.cs", CSHARP);
    environment.put("PATH", dir.toString());
    ishitori(AUDIT + "o --sandbox off");
    assertThat(rows("o/entrants.csv", "bot,status,language")).containsExactly("ann,unjudged,c#");
    assertThat(byBot("o/entrants.csv", "reason").get("ann")).contains("Mono", "install");
  }
}
