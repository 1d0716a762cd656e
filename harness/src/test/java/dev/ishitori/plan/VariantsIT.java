package dev.ishitori.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Jars;
import dev.ishitori.support.Needs;
import dev.ishitori.support.Workspace;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** One argument may enter several bots. Most here take what they are set to, so that it shows. */
class VariantsIT extends Workspace {
  private static final String ONE_POSITION = " -n 9 -m 8 --out o";
  private static final String FIELD =
      "public class Field { private int size = 1; int take(int s, int m) { return Math.min(s,"
          + " size); } }";

  private Map<String, String> takes() {
    return byBot("o/positions.csv", "take");
  }

  @Test
  void javaFieldsAndSettersAreSet() {
    jar(
        "all",
        FIELD,
        "class Static { static long size = 1, next = size + 1;"
            + " static long take(int s, int m) { return next; } }",
        "class Base { private Integer size; int size() { return size; } }",
        "class Heir extends Base { int take(int s, int m) { return size(); } }",
        "class Setter { int size, twice; Setter setSize(double size) { twice = (int) (2 * size);"
            + " return this; } int take(int s, int m) { return twice; } }");
    ishitori(
            "audit all.jar#Field all.jar#Static all.jar#Heir all.jar#Setter t=all.jar#Field timid"
                + " --trust t --param size=2..3 --param Setter.size=2.5"
                + ONE_POSITION)
        .exits(1);
    assertThat(rows("o/positions.csv", "bot,take"))
        .containsExactlyInAnyOrder(
            "Field[size=2],2",
            "Field[size=3],3",
            "Static[size=2],3",
            "Static[size=3],4",
            "Heir[size=2],2",
            "Heir[size=3],3",
            "Setter[size=2.5],5",
            "t[size=2],2",
            "t[size=3],3",
            "timid,1");
    assertThat(byBot("o/audit.csv", "param.size"))
        .containsEntry("Setter[size=2.5]", "2.5")
        .containsEntry("timid", "");
    assertThat(json("o/results.json").at("/audit/0/param.size").isInt()).isTrue();
  }

  @Test
  void severalGiveEveryCombinationEvenThroughACall() {
    write(
        "Ai.java",
        "class Ai { enum Mood { SHY, BOLD } Mood mood; boolean more; String word;"
            + " int pick() { return word.length() + 2 * mood.ordinal() + (more ? 1 : 0); } }");
    ishitori(
            "audit Ai.java --call 'new Ai().pick()' --param mood=SHY,BOLD --param more=false,true"
                + " --param word=ab"
                + ONE_POSITION)
        .exits(1);
    assertThat(takes())
        .isEqualTo(
            Map.of(
                "Ai[mood=SHY,more=false,word=ab]", "2",
                "Ai[mood=SHY,more=true,word=ab]", "3",
                "Ai[mood=BOLD,more=false,word=ab]", "4",
                "Ai[mood=BOLD,more=true,word=ab]", "5"));
  }

  @Test
  void globalsMacrosAndCommandsAreSet() {
    Needs.program("python3");
    Needs.program("gcc");
    write("config.py", "size: int = 1\n");
    write("py.py", "from config import size\ndef take(s, m, usual=size):\n    return usual\n");
    write("c.c", "#define size 1 /* a\n comment */\nint take(int s, int m) { return size; }\n");
    write("line.sh", "while read line; do echo $2; done\n");
    ishitori("audit py.py c.c 'exec:sh line.sh --size {size}' --param size=2,3" + ONE_POSITION)
        .exits(1);
    assertThat(takes())
        .isEqualTo(
            Map.of(
                "py[size=2]", "2",
                "py[size=3]", "3",
                "c[size=2]", "2",
                "c[size=3]", "3",
                "line[size=2]", "2",
                "line[size=3]", "3"));
    ishitori("audit py.py --param size=1,big").isRefused("size=big", "is a number");
    ishitori("audit c.c --param size=0.5").isRefused("size=0.5", "is a whole number");
  }

  @Test
  void whatFitsNoBotIsRefused() {
    jar("f", FIELD);
    jar("fixed", FIELD.replace("private", "static final"));
    ishitori("run f.jar greedy --param sise=1..2").isRefused("no BOT has 'sise'");
    ishitori("run f.jar greedy --param greedy.size=1").isRefused("greedy has no 'size'");
    ishitori("run f.jar greedy --param g.size=1").isRefused("no bot is called 'g'");
    ishitori("run f.jar --param size=1,1.5").isRefused("size=1.5", "type int");
    ishitori("run fixed.jar --param size=1,2").isRefused("is final");
    ishitori("run f.jar greedy --call 'Other.move(stones)'").isRefused("fits no bot");
    ishitori("duel f.jar --param size=1..3").isRefused("two bots, not 3");
    assertThat(dir.resolve("results")).doesNotExist();
  }

  @Test
  void aSweepIsReplayedShardedAndExtended() {
    jar("f", FIELD);
    String run = "run f.jar timid -n 7..9 -m 3 --param size=";
    ishitori(run + "1..3 --out whole").ok();
    // 3, 1, 3, 1 leaves the last of nine stones to the first player.
    assertThat(ishitori("replay whole --first f[size=3] --second timid -n 9 -m 3").ok().out())
        .contains("f[size=3] takes 3", "timid wins");
    ishitori(run + "1..3 --shard 1/2 --out one").ok();
    ishitori(run + "1..3 --shard 2/2 --out two").ok();
    ishitori("merge one two --out merged").ok();
    ishitori(run + "1..2 --out part").ok();
    ishitori(run + "1..3 --out part").isRefused("lacks the bot f[size=3]");
    assertThat(ishitori(run + "1..3 --from part --out more").ok().out()).contains("1 new");
    assertThat(read("whole/standings.csv"))
        .isEqualTo(read("merged/standings.csv"))
        .isEqualTo(read("more/standings.csv"));
    ishitori(run + "1..3 --anonymize --out hidden").ok();
    assertThat(read("hidden/public/results.json")).doesNotContain("size");
    ishitori("replay hidden --first player-1 --second player-2 -n 9 -m 3").ok();
  }

  @Test
  void aDuelAndACheckTakeParameters() {
    jar("f", FIELD);
    ishitori("duel f.jar --param size=2,1 -n 3 -m 2 --out d");
    assertThat(rows("d/duel.csv", "first,second")).containsExactly("f[size=2],f[size=1]");
    ishitori("check f.jar --param size=2 -n 3 -m 2 --baseline b.json --update").ok();
    ishitori("check f.jar --baseline b.json").ok();
    jar("f", FIELD.replace("size)", "size - 1)"));
    ishitori("check f.jar --baseline b.json").exits(1);
  }

  @Test
  void everyProviderEntersUnderItsClassName() {
    String bot =
        "package p; public class %s implements dev.ishitori.api.Bot { public int take(int s, int m)"
            + " { return %d; } }";
    byte[] jar =
        Jars.zip(
            Jars.plus(
                Jars.compile(bot.formatted("A", 2), bot.formatted("B", 3), bot.formatted("C", 4)),
                Map.of(
                    "META-INF/services/dev.ishitori.api.Bot",
                    Jars.utf8("# ours\np.B\n\np.A # old\n"))));
    write("my.jar", jar);
    write("old.jar", jar);
    ishitori("audit my.jar old.jar#p.C v1=old.jar --trust my" + ONE_POSITION).exits(1);
    assertThat(takes()).isEqualTo(Map.of("B", "3", "A", "2", "C", "4", "v1.B", "3", "v1.A", "2"));
    ishitori("run my.jar old.jar#A -n 9 -m 3 --out both").ok();
    assertThat(rows("both/entrants.csv", "bot")).containsExactlyInAnyOrder("B", "my.A", "old");
    // A baseline may know the bot by its JAR's name.
    ishitori("check my=my.jar#A -n 3 -m 2 --baseline b.json --update").ok();
    ishitori("check my.jar#A --baseline b.json").ok();
  }
}
