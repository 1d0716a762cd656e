package dev.ishitori.submission;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ishitori.common.text.ShellWords;
import dev.ishitori.support.Ended;
import dev.ishitori.support.Jars;
import dev.ishitori.support.Learners;
import dev.ishitori.support.Shapes;
import dev.ishitori.support.Workspace;
import java.io.File;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What an instructor does with a class. */
class DownloadsIT extends Workspace {
  private static final byte[] PERFECT = Jars.utf8(Jars.bot(Jars.PERFECT));
  private static final byte[] TIMID = Jars.utf8(Jars.bot("return 1;"));

  private static byte[] compiled(String body) {
    return Jars.compile(Jars.bot(body)).get("MyBot.class");
  }

  /** Canvas does not say which files make an attempt, so only the marks show what was chosen. */
  @Test
  void onCanvasTheLatestWorkCountsWithAllItsFiles() {
    byte[] perfectJar = Jars.jar(Jars.bot(Jars.PERFECT));
    Map<String, byte[]> stale = Jars.compile(Jars.bot("return 1;"));
    byte[] asksHelper = Jars.utf8(Jars.bot("return Helper.best(s, m);"));
    byte[] helper =
        Jars.utf8("class Helper { static int best(int s, int m) { " + Jars.PERFECT + " } }");
    // Attempts, several files, an anonymous student and a text entry.
    write("class/leeann_11_500_MyBot.java", TIMID);
    write("class/leeann_LATE_11_600_MyBot-1.java", PERFECT);
    write("class/ngbo_12_501_MyBot.java", asksHelper);
    write("class/ngbo_12_502_Helper.java", helper);
    write("class/LATE_anon_aB3x_503_My_Bot.java", PERFECT);
    write("class/roecy_14_text.html", "<p>Sorry</p>");
    // A later attempt counts whatever its file is called.
    write("class/a_1_100_MyBot.java", TIMID);
    write("class/a_1_200_final.jar", perfectJar);
    write("class/b_2_101_MyBot.jar", perfectJar);
    write("class/b_LATE_2_201_Other.java", TIMID);
    write("class/c_3_102_hw.zip", Jars.zip(Map.of("MyBot.java", TIMID)));
    write(
        "class/c_3_202_hw_fixed.zip",
        Jars.zip(Map.of("src/MyBot.java", PERFECT, ".history/MyBot_1.java", TIMID)));
    write("class/d_4_103_hw-1.zip", perfectJar);
    write("class/d_4_203_hw-2.zip", Jars.zip(Map.of("report.pdf", TIMID)));
    // Files that were handed in together count together, in either order.
    write("class/e_5_301_MyBot.java", PERFECT);
    write("class/e_5_302_MyBot.class", stale.get("MyBot.class"));
    write("class/f_6_303_MyBot.class", stale.get("MyBot.class"));
    write("class/f_6_304_MyBot.java", PERFECT);
    write("class/g_7_305_MyBot.java", PERFECT);
    write("class/g_7_306_MyBot.jar", Jars.zip(stale));
    write(
        "class/h_8_307_hw.zip", Jars.zip(Map.of("MyBot.java", asksHelper, "Helper.java", helper)));
    write("class/h_8_308_Helper.java", helper);

    ishitori("audit --submissions class -n 1..9 --out o").ok();

    assertThat(rows("o/marks.csv", "bot,id,late,mark"))
        .containsExactly(
            "a,1,false,100.00",
            "anon_aB3x,aB3x,true,100.00",
            "b,2,true,0.00",
            "c,3,false,100.00",
            "d,4,false,100.00",
            "e,5,false,100.00",
            "f,6,false,100.00",
            "g,7,false,100.00",
            "h,8,false,100.00",
            "leeann,11,true,100.00",
            "ngbo,12,false,100.00",
            "roecy,14,false,");
  }

  @Test
  void aMissingStudentsWorkCanBeAddedUnderTheNameInTheGradebook() {
    write("class/Ann Lee.java", PERFECT);
    write(
        "late/My Bot+.java",
        "class MyBot { private static class Helper { static int take(int s, int m) { return s / (m"
            + " - 1); } }\n"
            + " int take(int s, int m) { return Helper.take(s, m); } }");
    write("grades.csv", "name,grade\n\"Lee, Ann\",\n\"Wu, Cy\",\n");
    ishitori(
            "audit --submissions class 'Wu, Cy=late' --gradebook grades.csv --points 100 --out o"
                + " -n 1..9")
        .ok();
    assertThat(rows("o/gradebook.csv", "grade")).containsExactly("100.00", "0.00");
    assertThat(read("o/faults.csv")).contains("/ by zero at My Bot+.java:1");
  }

  @Test
  void aFolderHoldsOneFileOrOneFolderForEachAndAnAppealReplacesOne() {
    write("class/ann.java", PERFECT);
    write("class/bo/src/MyBot.java", "class MyBot { int take(int s, int m) { return <b>x</b>; } }");
    write("class/bo/.git/HEAD", "ref");
    write("class/notes.txt", "mine");
    Ended audit = ishitori("audit --submissions class --points 20 --out o").ok();
    assertThat(rows("o/marks.csv", "bot,status,mark"))
        .containsExactly("ann,accepted,20.00", "bo,rejected,");
    assertThat(audit.err()).contains("belong to no one: notes.txt");
    assertThat(read("o/feedback/bo.html"))
        .contains(
            "MyBot.java:1: illegal start of expression",
            byBot("o/entrants.csv", "sha256").get("bo"))
        .doesNotContainPattern("\\bann\\b");
    ishitori("audit --submissions class --points 20 --out o --strict").exits(1);

    write("fixed/MyBot.java", Jars.bot("return Math.max(1, Math.min(s - 1, m));"));
    ishitori("audit --submissions class bo=fixed --mark raw --out appeal").ok();
    assertThat(rows("appeal/entrants.csv", "bot,status,replaced"))
        .containsExactly("ann,accepted,false", "bo,accepted,true");
    assertThat(read("appeal/feedback/bo.html"))
        .contains("Mark: 45.10 of 100", "5 stones, take up to 2", "replaced by your instructor");
  }

  @Test
  void zipEncodingOverridesTheGuess() {
    write(
        "class.zip",
        Jars.zip(
            Map.of(
                "Иван/MyBot.class",
                compiled(Jars.PERFECT),
                "Ольга/MyBot.class",
                compiled("return 1;")),
            Charset.forName("IBM866")));
    ishitori("run --submissions class.zip --zip-encoding IBM866 -n 1..9 --out o").ok();
    assertThat(rows("o/standings.csv", "bot")).containsExactly("Иван", "Ольга");
  }

  @Test
  void anotherMethodAndAnotherClassCanBeNamed() {
    jar(
        "Old",
        "public class Old { static int choose(int s, int m) { "
            + Jars.PERFECT
            + " } } class Other { int choose(int s, int m) { return 1; } }");
    ishitori("audit Old.jar --no-infer").isRefusedWithDetails("--method");
    ishitori("audit Old.jar --method choose").isRefused("several bots (Old, Other)");
    ishitori("audit Old.jar#Old --method choose -n 1..9").ok();
  }

  @Test
  void eachShapeLoadsAloneAsItDoesInAClass() {
    List<Shapes.Upload> uploads =
        Stream.concat(
                Shapes.ofClasses(Learners.FLAWLESS.source()).stream(),
                Shapes.ofSource(Learners.FLAWLESS.source()).stream())
            .toList();
    uploads.forEach(upload -> write(upload.name(), upload.bytes()));
    ishitori(
            "audit -n 1..9 "
                + uploads.stream()
                    .filter(upload -> upload.rejection().isEmpty())
                    .map(upload -> "'" + upload.name() + "'")
                    .collect(joining(" ")))
        .ok();
    uploads.stream()
        .filter(upload -> !upload.rejection().isEmpty())
        .forEach(
            upload -> ishitori("audit " + upload.name()).isRefusedWithDetails(upload.rejection()));
  }

  @Test
  void classesThatEclipseExportedWithErrorsAreRejected() {
    write("MyBot.java", "public class MyBot { public int take(int s, int m) { return missing; } }");
    StringWriter errors = new StringWriter();
    org.eclipse.jdt.core.compiler.batch.BatchCompiler.compile(
        new String[] {
          "-17",
          "-proc:none",
          "-proceedOnError",
          "-d",
          dir.resolve("bin").toString(),
          dir.resolve("MyBot.java").toString()
        },
        new PrintWriter(errors),
        new PrintWriter(errors),
        null);
    ishitori("audit bin").isRefused("exported with compile errors");
  }

  @Test
  void pseudonymsChangeNoResultAndOnlyTheKeyHasTheNames() {
    write("class/Annika.java", Jars.bot("return 1 + (int) (Math.random() * Math.min(s, m));"));
    write(
        "class/Bogdan.java",
        "class Bogdan { int take(int s, int m) { if (s == 7) throw new Error(\"by Bogdan\"); return"
            + " 1; } }");
    write("class/Cecily.java", "Cecily's notes");
    write("class/Dmitri.java", "class Dmitri { int take(int s, int m) { while (true) {} } }");
    write("class/Esther.txt", "");
    ishitori("run --submissions class random -n 1..9 -m 2..3 --games --out named").ok();
    Ended run =
        ishitori("run --submissions class random -n 1..9 -m 2..3 --games --anonymize --out hidden")
            .ok();
    Map<String, String> key =
        csv("hidden/anonymize-key.csv").stream()
            .collect(Collectors.toMap(row -> row.get("pseudonym"), row -> row.get("bot")));
    for (String table : List.of("standings.csv", "matches.csv", "grid.csv", "games.csv")) {
      assertThat(
              Pattern.compile("player-\\d")
                  .matcher(read("hidden/public/" + table))
                  .replaceAll(found -> key.get(found.group()))
                  .lines()
                  .sorted())
          .isEqualTo(read("named/" + table).lines().sorted().toList());
    }
    String published =
        run.out()
            + run.err()
            + names(dir.resolve("hidden/public")).stream()
                .map(name -> read("hidden/public/" + name))
                .collect(joining());
    assertThat(
            Stream.concat(
                    Stream.of("Annika", "Bogdan", "Cecily", "Dmitri", "Esther"),
                    rows("named/entrants.csv", "sha256").stream())
                .filter(published::contains))
        .isEmpty();
  }

  @Test
  void theGradescopeExampleMarksWhateverIsHandedIn() {
    write("source/ishitori.jar", bytes(JAR));
    environment.putAll(
        Map.of(
            "AUTOGRADER",
            dir.toString(),
            "PATH",
            jdk.resolve("bin") + File.pathSeparator + System.getenv("PATH")));
    String run =
        "mkdir -p submission results; "
            + ShellWords.forShell(
                List.of(ROOT.resolve("docs/gradescope/run_autograder").toString()));
    shell(run).ok();
    assertThat(json("results/results.json").at("/tests/0/output").asText())
        .contains("holds no bot");
    write("submission/MyBot.java", "class MyBot {");
    shell(run).ok();
    assertThat(json("results/results.json").get("score").asDouble(-1)).isZero();
    assertThat(json("results/results.json").at("/tests/0/output").asText())
        .contains("MyBot.java:1: reached end of file");
    write("submission/MyBot.java", Jars.bot("return (s - 1) % (m + 1);"));
    shell(run).ok();
    JsonNode results = json("results/results.json");
    assertThat(
            Stream.of("/score", "/tests/0/score", "/tests/0/max_score", "/leaderboard/0/value")
                .map(at -> results.at(at).asDouble()))
        .containsExactly(65.14, 65.14, 100.0, 794.0);
    ishitori("audit nowhere.jar --gradescope g.json").ok();
    assertThat(json("g.json").at("/tests/0/output").asText()).contains("no file nowhere.jar");
  }
}
