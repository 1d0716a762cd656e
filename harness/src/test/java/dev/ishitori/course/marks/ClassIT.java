package dev.ishitori.course.marks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Ended;
import dev.ishitori.support.Induction;
import dev.ishitori.support.Jars;
import dev.ishitori.support.Learners;
import dev.ishitori.support.Shapes;
import dev.ishitori.support.Workspace;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * A class of 300, half JARs and half sources, with every shape and every slip: from the download to
 * the gradebook.
 */
@Tag("slow")
class ClassIT extends Workspace {
  private static final List<Work> CLASS = new ArrayList<>();
  private static final Map<String, String> MARKS =
      Map.of("accepted", "100.00", "rejected", "0.00", "unjudged", "");

  /**
   * Stands for the mark of the bot whose whole games decide it, in some of which chance has a part.
   */
  private static final String REMEMBERS = "0.0.0";

  private record Work(Shapes.Upload upload, String mark) {}

  @BeforeAll
  static void doTheCoursework() {
    for (Function<String, List<Shapes.Upload>> shapes :
        List.<Function<String, List<Shapes.Upload>>>of(Shapes::ofClasses, Shapes::ofSource)) {
      List<Work> half =
          new ArrayList<>(
              shapes.apply(Learners.FLAWLESS.source()).stream()
                  .map(upload -> new Work(upload, MARKS.get(upload.status())))
                  .toList());
      List<List<Work>> bySlip =
          Learners.ALL.stream()
              .map(
                  slip ->
                      shapes.apply(slip.source()).stream()
                          .filter(upload -> upload.rejection().isEmpty())
                          // A JVM of its own needs its files on disk, which Java in the C locale
                          // cannot name.
                          .filter(
                              upload ->
                                  !(slip.fault().equals("forbidden")
                                      && upload.name().equals("cp437.jar")))
                          .map(upload -> new Work(upload, mark(slip)))
                          .toList())
              .toList();
      for (int i = 0; half.size() < 150; i++) {
        int slip = i % bySlip.size();
        // Each half has every slip, but only one student for each that burns its whole budget.
        List<Work> choices =
            bySlip.get(
                i >= bySlip.size() && Learners.ALL.get(slip).fault().equals("steps") ? 0 : slip);
        half.add(choices.get(i / bySlip.size() % choices.size()));
      }
      CLASS.addAll(half);
    }
  }

  private static String mark(Learners.Slip slip) {
    if (slip.name().equals("flag")) {
      return REMEMBERS;
    }
    long hundredths =
        Math.min(
            slip.verdict().equals("perfect") ? 10_000 : 9_500,
            10_000L * Math.max(0, Induction.correct(slip.twin()) - 409) / 591);
    return BigDecimal.valueOf(hundredths, 2).toString();
  }

  private void assertGraded(String gradebook, Charset encoding, String options) {
    write("grades.csv", gradebook.replaceAll("<[\\d.]*>", "").getBytes(encoding));
    long start = System.nanoTime();
    Ended audit =
        // The slips' twins are worked out for a million steps.
        ishitori(
                "audit --submissions class.zip --gradebook grades.csv --accept --max-steps 1000000"
                    + " --out o"
                    + options)
            .ok();
    System.out.println(
        "Graded 300 students in " + (System.nanoTime() - start) / 1_000_000_000 + " s");
    Map<String, String> reasons =
        csv("o/entrants.csv").stream()
            .collect(
                Collectors.toMap(
                    row -> row.get("id"), row -> row.get("status") + ": " + row.get("reason")));
    for (int i = 0; i < CLASS.size(); i++) {
      Shapes.Upload upload = CLASS.get(i).upload;
      assertThat(reasons.get("" + (1000 + i)))
          .as(upload.name())
          .startsWith(upload.status())
          .contains(upload.rejection());
    }
    assertThat(reasons)
        .hasSize(301)
        .hasEntrySatisfying("999", reason -> assertThat(reason).startsWith("missing"));
    String filled = new String(bytes(dir.resolve("o/gradebook.csv")), encoding);
    assertThat(filled.replaceAll("(?m),\"?(Smallest mistake|Rejected).*", ","))
        .isEqualTo(
            gradebook.replace(REMEMBERS, markOfTheBotThatRemembers()).replaceAll("[<>]", ""));
    assertThat(audit.err()).contains("has no submission");
    assertThat(read("o/report.html")).contains("belong to no one: index.html");
    assertThat(names(dir.resolve("o/feedback"))).hasSize(300);
    assertThat(names(dir.getParent())).doesNotContain("escaped.txt");
  }

  /** It soon takes 1 for good. That keeps the tenth of the games with m=1 clean, and few others. */
  private String markOfTheBotThatRemembers() {
    write(
        "alone/flag.jar",
        Jars.jar(
            Learners.ALL.stream()
                .filter(slip -> slip.name().equals("flag"))
                .findFirst()
                .orElseThrow()
                .source()));
    ishitori("audit --submissions alone --out flag").ok();
    String mark = rows("flag/marks.csv", "proposed").get(0);
    assertThat(Double.parseDouble(mark)).isBetween(10.0, 35.0);
    return mark;
  }

  @Test
  void canvas() {
    Map<String, byte[]> files = new HashMap<>(Map.of("index.html", new byte[1]));
    StringBuilder gradebook =
        new StringBuilder(
            """
            Student,ID,SIS User ID,SIS Login ID,Section,Stones (77)
                Points Possible,,,,,100.00
            "Absent, Al",999,s0,al,A,
            """);
    for (int i = 0; i < CLASS.size(); i++) {
      String name = "" + (char) ('a' + i % 26) + (char) ('a' + i / 26 % 10);
      Shapes.Upload upload = CLASS.get(i).upload;
      files.put(
          name
              + "kim"
              + (i % 7 == 0 ? "_LATE_" : "_")
              + (1000 + i)
              + "_"
              + (5000 + i)
              + "_"
              + upload.name(),
          upload.bytes());
      gradebook.append(
          "\"%s, Kim\",%d,s%d,k%d,A,<%s>\n".formatted(name, 1000 + i, i, i, CLASS.get(i).mark));
    }
    write("class.zip", Jars.zip(files));
    assertGraded(gradebook.toString(), UTF_8, "");
    assertThat(rows("o/entrants.csv", "bot,id,late"))
        .contains("aakim,1000,true", "aakim-2,1260,false");
  }

  @Test
  void moodleInJapanese() {
    Map<String, byte[]> files = new HashMap<>(Map.of("index.html", new byte[1]));
    StringBuilder gradebook =
        new StringBuilder(
            "ID,フルネーム,ステータス,評点,最大評点,フィードバックコメント\r\n参加者999,\"欠席 一郎\",未提出,,100.00,\r\n");
    for (int i = 0; i < CLASS.size(); i++) {
      String name =
          List.of("山田", "佐藤", "髙橋", "能登", "表").get(i % 5)
              + " "
              + List.of("太郎", "花子", "ソラ", "十和").get(i % 4);
      Shapes.Upload upload = CLASS.get(i).upload;
      files.put(
          name
              + "_"
              + (1000 + i)
              + "_assignsubmission_file"
              + (i % 2 == 0 ? "_/" : "/")
              + upload.name(),
          upload.bytes());
      gradebook.append(
          "参加者%d,\"%s\",提出済み,<%s>,100.00,\r\n".formatted(1000 + i, name, CLASS.get(i).mark));
    }
    Charset cp932 = Charset.forName("windows-31j");
    write("class.zip", Jars.zip(files, cp932));
    environment.put("LC_ALL", "C");
    // Names in kanji alone are too little to tell the encoding by.
    assertThat(ishitori("audit --submissions class.zip").exits(2).err()).contains("--zip-encoding");
    assertGraded(gradebook.toString(), cp932, " --zip-encoding cp932");
    assertThat(new String(bytes(dir.resolve("o/gradebook.csv")), cp932))
        .containsPattern("(?m)^参加者1020,.*,65.14,100.00,\"Smallest mistake: ");
    assertThat(rows("o/entrants.csv", "bot,student,id"))
        .contains("山田 太郎,山田 太郎,1000", "山田 太郎-2,山田 太郎,1020");
    assertThat(shell("cat o/feedback/*-15.html").ok().out()).contains("<h1>髙橋 ソラ</h1>");
  }
}
