package dev.ishitori.bot.java.build;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.bot.BuildRequest;
import dev.ishitori.bot.BuildResult;
import dev.ishitori.bot.BuildResult.Built;
import dev.ishitori.bot.BuildResult.Rejected;
import dev.ishitori.bot.BuildResult.Unjudged;
import dev.ishitori.bot.Code;
import dev.ishitori.bot.CourseFiles;
import dev.ishitori.bot.FindOptions;
import dev.ishitori.bot.Finder;
import dev.ishitori.bot.NotLoaded;
import dev.ishitori.bot.Parameters;
import dev.ishitori.bot.Program;
import dev.ishitori.bot.java.JavaLanguage;
import dev.ishitori.failure.BadInput;
import dev.ishitori.guard.worker.OwnCompiler;
import dev.ishitori.submission.SubmittedFile;
import dev.ishitori.submission.Unpacked;
import dev.ishitori.support.Jars;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the finder makes of Java sources, with a real compiler. Nothing here is played. */
class JavaCodeTest {
  private static final String RIGHT = plain("MyBot", Jars.PERFECT);
  private static final String RIVAL = plain("Rival", "return 1;");
  private static final String WINDOW = "class Window extends javafx.application.Application {}";

  @TempDir Path dir;
  private final Set<String> choices = new TreeSet<>();
  private FindOptions options = FindOptions.DEFAULT;

  private static String plain(String name, String body) {
    return "public class " + name + " { public int take(int s, int m) { " + body + " } }";
  }

  private static String withMain(String source, String main) {
    return source.replaceFirst("\\}$", "public static void main(String[] a) { " + main + " } }");
  }

  private static FindOptions options(List<String> calls, List<String> adapters, List<String> with) {
    return new FindOptions(
        "take", null, calls, adapters, with, FindOptions.Infer.NONE, List.of(), null, null, null);
  }

  private BuildResult find(String... pathsAndTexts) {
    List<SubmittedFile> items = new ArrayList<>();
    for (int i = 0; i < pathsAndTexts.length; i += 2) {
      byte[] bytes = Jars.utf8(pathsAndTexts[i + 1]);
      items.add(
          new SubmittedFile(
              pathsAndTexts[i], bytes.length, () -> new ByteArrayInputStream(bytes), null));
    }
    Program unplayed =
        (Program)
            Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {Program.class},
                (self, method, arguments) -> "unplayed");
    choices.clear();
    try (Unpacked files = Unpacked.of(items, null);
        CourseFiles course = new CourseFiles(options, dir)) {
      BuildRequest request =
          new BuildRequest(
              files,
              null,
              options,
              new Parameters(Map.of()),
              course,
              null,
              false,
              false,
              choices,
              null);
      Code code = new JavaCode(new OwnCompiler(), request, bot -> unplayed, probe -> unplayed);
      return Finder.find(new JavaLanguage(), code, request, null);
    } catch (NotLoaded e) {
      return e.result();
    } catch (BadInput e) {
      return new Unjudged(e.getMessage());
    }
  }

  private String botOf(String... pathsAndTexts) {
    return as(Built.class, pathsAndTexts).botClass();
  }

  private String rejection(String... pathsAndTexts) {
    Rejected rejected = as(Rejected.class, pathsAndTexts);
    return (rejected.reason() + " " + rejected.forInstructor()).strip();
  }

  private String refusal(String... pathsAndTexts) {
    return as(Unjudged.class, pathsAndTexts).reason();
  }

  private <T> T as(Class<T> kind, String... pathsAndTexts) {
    BuildResult result = find(pathsAndTexts);
    assertThat(result).as(pathsAndTexts[1].replace("%", "%%")).isInstanceOf(kind);
    return kind.cast(result);
  }

  @Test
  void aBotThatDoesNotCompileIsRejected() {
    for (String body :
        List.of(
            "return 1",
            "return stnes;",
            "Sytem.out.println(); return 1;",
            "return new Random().nextInt();",
            "return StdRandom.uniform(m);")) {
      assertThat(rejection("MyBot.java", plain("MyBot", body)))
          .contains("does not compile (MyBot.java:1");
    }
    assertThat(rejection("MyBot.java", RIGHT.replaceFirst("\\}$", ""))).contains("end of file");
    assertThat(
            rejection(
                "MyBot.java",
                plain("MyBot", "return Sum.ONE;"),
                "Sum.java",
                "class Sum { static int ONE = \"1\"; }"))
        .contains("Sum.java:1");
    assertThat(rejection("MyBot.java", "import org.acme.Dice; " + RIGHT))
        .contains("org.acme does not exist", "--with");
    assertThat(rejection("MyBot.java", RIGHT.replace("MyBot", "MyBot extends Player")))
        .contains("MyBot.java:1: cannot find symbol", "Player");
    assertThat(rejection("MyBot.java", plain("MyBot", "return Math.fromTheFuture(s);")))
        .contains("fromTheFuture")
        .doesNotContain("newer");
    assertThat(rejection("MyBot.java", plain("MyBot", "return 1").replace("take", "choose")))
        .contains("';' expected");
    assertThat(rejection("MyBot.java", "\n")).contains("it holds no bot");
  }

  @Test
  void noOtherClassPlaysInPlaceOfABrokenBot() {
    String take = "public int take(int s, int m) { return 1; }";
    for (String broken :
        List.of(
            plain("MyBot", "return 1"),
            RIGHT.replace("int s, int m", "s, m"),
            RIGHT.replace("int take", "take"),
            "class MyBot { void greet() { if (true) { } " + take + " }",
            "class MyBot { void greet() { } } " + take + " }",
            "class MyBot { String name = \"Ann;\n " + take + " }",
            "clas MyBot { " + take + " }")) {
      assertThat(rejection("MyBot.java", broken, "Rival.java", RIVAL))
          .as(broken)
          .contains("MyBot.java:1");
    }
  }

  @Test
  void aBrokenFileThatTheBotDoesNotNeedIsPassedOver() {
    assertThat(
            botOf(
                "MyBot.java",
                RIGHT,
                "Game.java",
                "class Game { String ask = \"How many do you take?\" }"))
        .isEqualTo("MyBot");
    assertThat(
            botOf(
                "Sticks.java",
                "class Sticks { static int take(int n) { return 1; } }",
                "Demo.java",
                "class Demo { int x }"))
        .isEqualTo("Sticks");
    assertThat(choices).isEmpty();
  }

  @Test
  void sourcesAreReadAsTheCompilerReadsThem() {
    String escaped = "class MyBot { int \\u0074ake(int s, int m) { return 1; } }";
    String quoted =
        "class Notes extends Gone { String text = \"\"\"\n int take(int s, int m) {\"\"\"; }";
    assertThat(botOf("MyBot.java", escaped, "Notes.java", quoted, "Window.java", WINDOW))
        .isEqualTo("MyBot");
    assertThat(
            botOf(
                "a/MyBot.java",
                "package a; import b . /* the sum */ *; " + plain("MyBot", "return Sum\n.ONE;"),
                "b/Sum.java",
                "package\nb ; public class Sum { public static int ONE = 1; }"))
        .isEqualTo("a.MyBot");
  }

  @Test
  void workInWhichTheBotCannotBeToldIsUnjudged() {
    String renamed = RIGHT.replace("take", "choose");
    assertThat(as(Unjudged.class, "MyBot.java", renamed).remedy())
        .containsExactly("--method", "choose", "--infer");
    assertThat(refusal("MyBot.java", renamed, "Window.java", WINDOW))
        .contains("no method called take");
    assertThat(refusal("MyBot.java", renamed, "old/MyBot.java", RIGHT)).contains("no bot class");
    assertThat(refusal("MyBot.java", withMain(RIGHT, "new Rival();"), "Rival.java", RIVAL))
        .contains("several bots (MyBot, Rival)");
    assertThat(refusal("v1/MyBot.java", plain("MyBot", "return 0;"), "v2/MyBot.java", RIGHT))
        .contains("different copies of MyBot");
    assertThat(refusal("src/test/java/MyBot.java", RIGHT)).contains("tests aside");
  }

  @Test
  void aHelperDoesNotPlayInPlaceOfABotThatCannotBeMade() {
    String bot =
        "class Ai { Ai(String name) {} int take(int s, int m) { return new Rival().take(s, m); } }";
    assertThat(refusal("Ai.java", bot, "Rival.java", RIVAL))
        .contains("Ai has no constructor without parameters");
  }

  @Test
  void aChoiceAmongRivalsIsNoted() {
    assertThat(
            botOf(
                "Ints.java",
                plain("Ints", "return 1;"),
                "Longs.java",
                "class Longs { long take(long s, long m) { return 0; } }"))
        .isEqualTo("Ints");
    assertThat(choices)
        .containsExactly("of Ints, Longs, the bot is Ints, as its method takes and gives ints");
    assertThat(botOf("Human.java", plain("Human", "return 0;"), "Rival.java", RIVAL))
        .isEqualTo("Rival");
    assertThat(choices).singleElement().asString().contains("a person's move");
    assertThat(
            botOf(
                "UserBot.java",
                plain("UserBot", "return 1;"),
                "Pile.java",
                "class Pile { int take(int n) { return n; } }"))
        .isEqualTo("UserBot");
    assertThat(choices).isEmpty();
  }

  @Test
  void aClassThatWasNamedIsToldWhyItIsNoBot() {
    String source =
        "class Ai { abstract static class Base { int take(int s, int m) { return 1; } } }";
    options = FindOptions.DEFAULT.withClass("Base");
    assertThat(refusal("Ai.java", source)).contains("Ai$Base is abstract");
    options = FindOptions.DEFAULT.withClass("Ai");
    assertThat(refusal("Ai.java", source)).contains("Ai has no method called take");
    assertThat(refusal("Ai.java", "class Ai { void take(String n) {} }"))
        .contains("wrong signature, void Ai.take(String n)");
  }

  @Test
  void aFieldThatMainWouldHaveSetIsNoted() {
    String bot =
        "class MyBot { static int k; static int[] t = new int[2]; int take(int s, int m) { %s } }";
    botOf("MyBot.java", withMain(bot.formatted("return k;"), "k = 1;"));
    assertThat(choices)
        .singleElement()
        .asString()
        .contains("it uses MyBot.k, which is set in main");
    botOf("MyBot.java", withMain(bot.formatted("return t[0];"), "t[0] = 1;"));
    assertThat(choices).singleElement().asString().contains("it uses MyBot.t");
    botOf("MyBot.java", withMain(bot.formatted("return 1;"), "k = 1;"));
    assertThat(choices).isEmpty();
    botOf("MyBot.java", withMain(bot.formatted("k = 1; return k;"), "k = 2;"));
    assertThat(choices).isEmpty();
  }

  @Test
  void compileErrorsComeWithTheirLineAndACaret() {
    String source = "class MyBot {\r\n\tint take(int s, int m) {\r\n\t\treturn one + two;\r\n}}";
    assertThat(as(Rejected.class, "MyBot.java", source).errors())
        .containsExactly(
            "MyBot.java:3: cannot find symbol; symbol: variable one; location: class MyBot",
            "    return one + two;",
            "           ^",
            "MyBot.java:3: cannot find symbol; symbol: variable two; location: class MyBot",
            "    return one + two;",
            "                 ^");
  }

  @Test
  void theInstructorSeesWhyGlueDoesNotFit() throws IOException {
    String source = "class Ai { String go(int n) { return null; } }";
    options = options(List.of("1"), List.of(), List.of());
    assertThat(refusal("Ai.java", source)).contains("uses none of its classes");
    Files.writeString(
        dir.resolve("Adapter.java"),
        "class Adapter { int take(int s, int m) { int secret = new Ai().go(s, m); return secret; }"
            + " }");
    options = options(List.of(), List.of("Adapter.java"), List.of());
    assertThat(String.join("\n", as(Unjudged.class, "Ai.java", source).errors()))
        .contains("cannot be applied", "int secret = ");
  }

  private String mistakesIn(String call) {
    try (CourseFiles course = new CourseFiles(options, dir)) {
      return String.join("\n", CourseCheck.ofCall(call, new OwnCompiler(), course));
    }
  }

  private String mistakesInFiles() {
    try (CourseFiles course = new CourseFiles(options, dir)) {
      return String.join(
          "\n",
          CourseCheck.ofFiles(course.adapters().stream().findFirst(), new OwnCompiler(), course));
    }
  }

  @Test
  void aMistakeInACallIsOneThatNoSubmissionCouldMend() {
    assertThat(mistakesIn("new Ai().go(stones, maxTake")).contains("')' expected");
    assertThat(mistakesIn("new Ai().go(stone, maxTake)")).contains("variable stone");
    assertThat(mistakesIn("Nim.go(stones - 1, limit + 1)"))
        .contains("variable limit")
        .doesNotContain("variable Nim");
    assertThat(mistakesIn("Nim.go(stones, (Level) Level.HARD, Nim::score)")).isEmpty();
  }

  @Test
  void aMistakeInTheCoursesFilesIsFound() throws IOException {
    Files.writeString(
        dir.resolve("Adapter.java"),
        "class Adapter {\n int take(int s, int m) { String x = 1; return new Ai().go(s, m); } }");
    Files.writeString(
        dir.resolve("Heir.java"),
        "class Heir extends Ai { int take(int s, int m) { return limit; } }");
    Files.writeString(dir.resolve("Course.java"), "class Course { int x }");
    options = options(List.of(), List.of("Adapter.java"), List.of());
    assertThat(mistakesInFiles()).contains("--adapter:2: incompatible types");
    options = options(List.of(), List.of("Heir.java"), List.of());
    assertThat(mistakesInFiles()).isEmpty();
    options = options(List.of(), List.of(), List.of("Course.java"));
    assertThat(mistakesInFiles()).contains("Course.java:1: ';' expected");
  }
}
