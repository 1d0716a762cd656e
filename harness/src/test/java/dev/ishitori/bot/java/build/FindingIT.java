package dev.ishitori.bot.java.build;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Jars;
import dev.ishitori.support.Packs;
import dev.ishitori.support.Workspace;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** Correct work is found in whatever shape it comes. */
class FindingIT extends Workspace {
  private static final String RIGHT = plain("MyBot", Jars.PERFECT);
  private static final String WRONG = plain("MyBot", "return 0;");
  private static final String AUDIT = "audit -n 1..12 -m 2..3 --out o --overwrite ";

  private static String plain(String name, String body) {
    return "public class " + name + " { public int take(int s, int m) { " + body + " } }";
  }

  private static String withMain(String source, String main) {
    return source.replaceFirst("\\}$", "public static void main(String[] a) { " + main + " } }");
  }

  private void hand(String student, String... pathsAndTexts) {
    for (int i = 0; i < pathsAndTexts.length; i += 2) {
      write("class/" + student + "/" + pathsAndTexts[i], pathsAndTexts[i + 1]);
    }
  }

  private void assertAllPerfect(int count) {
    assertThat(byBot("o/entrants.csv", "status,reason"))
        .hasSize(count)
        .allSatisfy((name, status) -> assertThat(status).as(name).isEqualTo("accepted,"));
    assertThat(byBot("o/audit.csv", "correct"))
        .hasSize(count)
        .allSatisfy((name, correct) -> assertThat(correct).as(name).isEqualTo("24"));
  }

  private Map<String, String> choices() {
    Map<String, String> choices = new TreeMap<>();
    json("o/run.json").findParents("choices").stream()
        .filter(entrant -> !entrant.get("choices").isEmpty())
        .forEach(entrant -> choices.put(entrant.get("name").asText(), "" + entrant.get("choices")));
    return choices;
  }

  @Test
  void correctWorkIsFoundAmongWhatLiesBesideIt() {
    String delegating = plain("MyBot", "return new Helper().take(s, m);");
    hand("demo", "MyBot.java", RIGHT, "Demo.java", "class Demo { int x = new MyBot().take(5, 3) }");
    hand(
        "window",
        "MyBot.java",
        RIGHT,
        "Window.java",
        "class Window extends javafx.application.Application { void take(int pile, int n) {} }");
    hand(
        "served",
        "MyBot.java",
        delegating,
        "Helper.java",
        withMain(plain("Helper", Jars.PERFECT), "new MyBot();"));
    hand("named", "MyBot.java", RIGHT, "MyBot - Copy.java", WRONG);
    hand("shallow", "src/MyBot.java", RIGHT, "src/old/MyBot.java", "package old; " + WRONG);
    hand("same", "a/MyBot.java", RIGHT, "b/MyBot.java", RIGHT + "\r\n");
    hand("long", "MyBot.java", RIGHT.replace("int ", "long "));
    hand(
        "boxed",
        "MyBot.java",
        RIGHT.replace("int take(int s, int m)", "static Long take(Integer s, Long m)"));
    hand("test", "src/test/MyBot.java", "package test; " + RIGHT);
    hand(
        "packages",
        "a/MyBot.java",
        "package a; import b.*; " + plain("MyBot", "return Sum.of(s, m);"),
        "b/Sum.java",
        "package b; public class Sum { public static int of(int s, int m) { "
            + Jars.PERFECT
            + " } }");
    hand("stale", "MyBot.java", RIGHT);
    write("class/stale/MyBot.class", Jars.compile(WRONG).get("MyBot.class"));
    write("class/notepad.java.txt", RIGHT);
    write(
        "class/main/MyBot.class",
        Jars.compile(
                withMain(RIGHT, "try { new Object(); } catch (Oops e) { new Oops(); }"),
                "class Oops extends RuntimeException {}")
            .get("MyBot.class"));
    Map<String, byte[]> project =
        Map.of("./hw/MyBot.java", Jars.utf8(RIGHT), "hw/a.md", new byte[0]);
    write("class/tar.tar", Packs.tar("", project));
    write("class/gz.tar.gz", Packs.tar("gz", project));
    write("class/xz.tar.xz", Packs.tar("xz", project));
    write("class/bz.tar.bz2", Packs.tar("bzip2", project));
    write("class/seven/hw.7z", Packs.sevenZip(project));
    hand("seven", "report.pdf", "%PDF");
    ishitori(AUDIT + "--submissions class").ok();
    assertAllPerfect(18);
    assertThat(byBot("o/entrants.csv", "status")).containsKeys("notepad", "gz", "bz");
    assertThat(choices()).containsOnlyKeys("named", "served", "shallow");
    assertThat(choices().get("named")).contains("MyBot.java and MyBot - Copy.java differ");
    assertThat(choices().get("served")).contains("the bot is MyBot");
  }

  @Test
  void workThatLacksAClassOrHoldsNoCodeIsRejected() {
    jar("class/accepted", RIGHT);
    hand("rejected-essay", "essay.pdf", "%PDF", "notes.txt", "Sorry, I ran out of time.");
    hand("unjudged-pasted", "answer.txt", RIGHT);
    hand("unjudged-link", "link.html", "<a href='https://example.invalid/bot'>here</a>");
    write("class/unjudged-haskell.hs", "move s m = 1");
    write("class/unjudged-rar.rar", "Rar!");
    byte[] tar = Packs.tar("gz", Map.of("MyBot.java", Jars.utf8(RIGHT)));
    write("class/unjudged-cut.tgz", Arrays.copyOf(tar, tar.length - 20));
    write(
        "class/rejected-class/MyBot.class",
        Jars.compile(
                plain("MyBot", "return Dice.roll();"),
                "class Dice { static int roll() { return 1; } }")
            .get("MyBot.class"));
    ishitori(AUDIT + "--submissions class").ok();
    Map<String, String> outcomes = byBot("o/entrants.csv", "status,reason");
    assertThat(outcomes)
        .hasSize(8)
        .allSatisfy((name, got) -> assertThat(got).as(name).startsWith(name.split("-", -1)[0]));
    assertThat(outcomes.get("rejected-class")).contains("needs the class Dice");
    assertThat(outcomes.get("unjudged-haskell")).contains("unjudged-haskell.hs");
  }

  @Test
  void aSingleSourceBringsWhatItNeedsAndNothingElse() {
    write(
        "hw/MyBot.java",
        "package hw; import lib.Sum; "
            + withMain(plain("MyBot", "return Sum.of(s, m);"), "new Rival();"));
    write("hw/Rival.java", "package hw; " + plain("Rival", "return 0;"));
    write("hw/Broken.java", "package hw; " + plain("Broken", "return"));
    write(
        "lib/Sum.java",
        "package lib; public class Sum { public static int of(int s, int m) { "
            + Jars.PERFECT
            + " } }");
    ishitori(AUDIT + "hw/MyBot.java").ok();
    assertAllPerfect(1);
  }

  @Test
  void theClassOptionPicksTheBotUnlessTheArgumentDoes() {
    hand("ann", "MyBot.java", "package hw; " + RIGHT, "Rival.java", plain("Rival", "return"));
    hand("bo", "MyBot.java", RIGHT, "Rival.java", plain("Rival", "return 0;"));
    write("Two.java", plain("Two", Jars.PERFECT) + WRONG.replace("public class", "class"));
    ishitori(AUDIT + "Two.java#Two --submissions class --class MyBot").ok();
    assertAllPerfect(3);
  }

  @Test
  void aLongTakeDoesNotWrapRoundToALegalOne() {
    jar("MyBot", "class MyBot { long take(long s, long m) { return (1L << 32) + 1; } }");
    ishitori(AUDIT + "MyBot.jar").exits(1);
    assertThat(rows("o/audit.csv", "correct")).containsExactly("0");
  }

  @Test
  void namesThatDifferOnlyInUnicodeFormStayTwoStudents() {
    byte[] right = Jars.compile(RIGHT).get("MyBot.class");
    byte[] wrong = Jars.compile(WRONG).get("MyBot.class");
    Map<String, byte[]> files =
        Map.of(
            "Zo\u00eb/MyBot.class", right,
            "Zoe\u0308/MyBot.class", wrong,
            "Rene\u0301/MyBot.class", right);
    write("class.zip", Jars.zip(files));
    write("class.tar.gz", Packs.tar("gz", files));
    write("class.7z", Packs.sevenZip(files));
    shell("mkdir class && tar xzf class.tar.gz -C class").ok();
    for (String download : List.of("class", "class.zip", "class.tar.gz", "class.7z")) {
      ishitori(AUDIT + "--submissions " + download).ok();
      assertThat(rows("o/audit.csv", "bot,correct"))
          .as(download)
          .containsExactlyInAnyOrder("Ren\u00e9,24", "Zo\u00eb,0", "Zo\u00eb-2,24");
    }
  }
}
