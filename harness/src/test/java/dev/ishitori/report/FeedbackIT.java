package dev.ishitori.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Workspace;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.text.StringEscapeUtils;
import org.junit.jupiter.api.Test;

/** What a student reads: the page, the uploaded text, the gradebook's comment and Gradescope. */
class FeedbackIT extends Workspace {
  private static final String RIGHT = "Math.max(1, (s - 1) % (m + 1))";
  private static final String GRID = " -n 1..12 -m 2..3 --samples 2 ";

  /** Any option but those that name a limit, which the student's own kit sets too. */
  private static final String AN_OPTION = "(?<![\\w-])--(?!max-steps|memory|move-time)[a-z]";

  private final StringBuilder gradebook =
      new StringBuilder("Student,ID,Section,Stones (77),Comments\nPoints Possible,,,10,\n");
  private int id = 1000;

  private void submit(String name, String file, String text) {
    id++;
    write("class/%s_%d_%d_%s".formatted(name, id, id + 5000, file), text);
    gradebook.append(name + "," + id + ",A,,\n");
  }

  private void answers(String name, String statements) {
    submit(name, "A.java", source(statements));
  }

  private static String source(String statements) {
    return "class A {\n  static int moves;\n  int take(int s, int m) throws Exception {\n    %s\n    return %s;\n  }\n}\n"
        .formatted(statements, RIGHT);
  }

  private String page(String name) {
    return StringEscapeUtils.unescapeHtml4(
        read("o/feedback/" + name + ".html").replaceAll("(?s)<(style|script)>.*?</\\1>", ""));
  }

  private Map<String, String> uploaded() throws IOException {
    Map<String, String> texts = new HashMap<>();
    try (ZipFile zip = new ZipFile(dir.resolve("o/feedback.zip").toFile())) {
      for (ZipEntry entry : zip.stream().toList()) {
        texts.put(
            entry.getName().split("_", 2)[0],
            new String(zip.getInputStream(entry).readAllBytes(), UTF_8));
      }
    }
    return texts;
  }

  @Test
  void nobodyIsToldWhatIsMeantForTheInstructor() throws IOException {
    answers("right", "");
    answers("ending", "if (s > 0) return Math.max(1, s % (m + 1));");
    answers("one", "if (s == 1) return 0;");
    answers("left", "if (s > 0) return s - " + RIGHT + ";");
    answers("thrower", "if (s == 2) throw new ClassNotFoundException(\"org.acme.Dice\");");
    answers("exit", "if (s == 2) System.exit(0);");
    answers("loop", "while (s == 2) moves++;");
    answers("reader", "if (s == 2) new java.io.FileReader(\"x\"); if (s == 1) return 0;");
    answers("hog", "if (s == 2) return new long[Integer.MAX_VALUE - 8].length;");
    answers("typo", "Math.Max(1, 2);");
    submit("library", "A.java", "import org.acme.Dice;\n" + source(""));
    submit("swapped", "A.java", source("").replace("int s, int m", "int m, int s"));
    submit("nolimit", "A.java", "class A { int take(int s) { return Math.max(1, (s - 1) % 4); } }");
    submit("guess", "A.java", source("if (s == 7) return 1;").replace("take", "computerMove"));
    submit("words", "A.java", "class A { String take(String pile) { return pile; } }");
    submit("two", "A.java", source("") + source("").replace("class A", "class B"));
    submit("other", "nim.hs", "main = print 1\n");
    submit("broken", "A.zip", "PK\3\4 and no more");
    gradebook.append("missing,999,A,,\n");
    write("grades.csv", gradebook.toString());

    ishitori("audit --submissions class --gradebook grades.csv --sandbox off" + GRID + "--out o")
        .ok();

    assertThat(rows("o/marks.csv", "held"))
        .contains("", "unjudged", "rejected", "signature", "no-limit", "guess", "exception")
        .contains("exit", "forbidden", "steps", "memory");
    assertThat(read("o/report.html")).contains("--with", "--runner", "--class", "--trust");
    assertThat(uploaded())
        .hasSize(18)
        .allSatisfy(
            (name, text) ->
                assertThat((text + page(name)).replaceAll("ishitori audit .*", ""))
                    .as(name)
                    .doesNotContainPattern(AN_OPTION));
    assertThat(page("words")).contains("no move could be got from", "take(String");
    assertThat(page("two")).contains("it holds several bots (A, B); keep one");
    assertThat(page("other")).contains("it has nim.hs");
    assertThat(page("broken")).contains("Why: A.zip");

    ishitori(
            "audit --submissions class --gradebook grades.csv --accept --sandbox off"
                + GRID
                + "--out o")
        .ok();
    assertThat(read("o/gradebook.csv")).contains("org.acme").doesNotContainPattern(AN_OPTION);
  }

  @Test
  void theInstructorsCommentGoesToThoseWhoMadeItsMistake() throws IOException {
    answers("ending", "if (s > 0) return Math.max(1, s % (m + 1));");
    answers("timid", "if (s > 0) return 1;");
    write("comments.csv", "kind,comment\nother-ending,Read <the rules> again.\n");
    ishitori(
            "audit --submissions class --comments comments.csv -n 1..40 -m 1..6 --samples 2 --out"
                + " o")
        .ok();
    shell("rm -r comments.csv o/feedback").ok();
    ishitori("report o").ok();

    assertThat(read("o/report.html")).contains("other-ending");
    assertThat(read("o/feedback/ending.html")).contains("Read &lt;the rules&gt; again.");
    assertThat(uploaded().get("ending")).contains("From your instructor: Read <the rules> again.");
    assertThat(page("timid")).doesNotContain("From your instructor");
  }

  @Test
  void gradescopeSaysWhatTheAssignmentAsksFor() {
    write("work/A.java", "class A { String play() { return null; } }");
    ishitori("audit work --gradescope results.json" + GRID + "--out o").ok();
    assertThat(read("results.json"))
        .contains("it has no method called take")
        .doesNotContainPattern(AN_OPTION);
  }

  @Test
  void thePageHasTheSourceTheLostGameAndTheCompilersWordsFirst() throws IOException {
    answers("ann", "if (s == 3) return 1; // <b>three</b>");
    answers("typo", "Math.Max(1, 2);");
    submit("long", "A.java", source("") + "// so it goes\n".repeat(5000) + "// the end");
    write("course/Pile.java", "class Pile { /* handed out */ }");
    write("class/ann_1001_7001_Pile.java", read("course/Pile.java"));

    ishitori("audit --submissions class --with course" + GRID + "--out o").ok();
    String first = page("ann");
    shell("rm -r class o/feedback").ok();
    ishitori("report o").ok();

    assertThat(read("o/feedback/ann.html")).doesNotContain("<b>");
    assertThat(page("ann"))
        .isEqualTo(first)
        .containsSubsequence("You take 1, which leaves 2", "●●○", "You lose.", "// <b>three</b>")
        .doesNotContain("handed out");
    assertThat(page("long")).contains("so it goes", "too long to show").doesNotContain("the end");
    assertThat(page("typo"))
        .containsSubsequence("A.java:4: cannot find symbol", "^", "No mark", "Your program");
    assertThat(uploaded().get("typo")).startsWith("A.java:4: cannot find symbol");
    assertThat(uploaded().get("ann")).contains("Your opponent takes 1, which leaves 1.  ●○");
  }
}
