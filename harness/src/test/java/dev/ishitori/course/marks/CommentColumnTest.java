package dev.ishitori.course.marks;

import static dev.ishitori.course.marks.Students.student;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.plan.Entrant;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommentColumnTest {
  private static final List<Entrant> CLASS =
      List.of(
          student("ann", "Ann Lee", "101"),
          student("bo", "Bo Ng", "102"),
          student("cy", "Cy Oh", "103"));
  private static final Map<String, BigDecimal> MARKS =
      Map.of("ann", BigDecimal.ONE, "bo", BigDecimal.TEN);

  private static String filled(String file, Charset charset, String column, String comment) {
    byte[] filled =
        new Gradebook(file.getBytes(charset), charset, column, CLASS)
            .filled(MARKS, name -> comment);
    return new String(filled, charset).replaceAll(" \\[#\\p{XDigit}{4}]", "");
  }

  /** Returns the file after Ann was marked with a comment. */
  private static String marked(String file, String comment) {
    return new String(
        new Gradebook(file.getBytes(UTF_8), null, null, CLASS).filled(MARKS, name -> comment),
        UTF_8);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Smallest mistake: 3 stones, take up to 3: you took 1; taking 2 leaves 1 and wins.",
        "Smallest mistake: 1 stone, take up to 2: / by zero (exception); the position is lost, so"
            + " any legal take will do. Adjusted: plus 2.",
        "Rejected: it does not compile (A.java:1: ';' expected); fix that error.",
        "Adjusted: less 10% (late, again), set to 3.5."
      })
  void theUsualCommentsAreKnownByTheirWords(String comment) {
    String file = "ID\tMark\tComment\n101\t1\t%s\n";
    assertThat(marked(file.formatted(""), comment)).isEqualTo(file.formatted(comment));
    assertThat(marked(file.formatted(comment), "")).isEqualTo(file.formatted(""));
    for (String persons :
        List.of(
            comment + " See me.",
            comment + " See me (soon).",
            "Good. " + comment,
            "Rejected: it is copied; see me.")) {
      assertThat(marked(file.formatted(persons), "x")).isEqualTo(file.formatted(persons));
    }
  }

  @Test
  void anyOtherCommentIsOursUntilItIsEdited() {
    String empty = "ID\tMark\tComment\n101\t1\t\n";
    String first = marked(empty, "Rejected: it holds no code; =1.");
    assertThat(marked(first, "")).isEqualTo(empty);
    assertThat(marked(first, "Adjusted: plus 1.")).endsWith("\t1\tAdjusted: plus 1.\n");
    for (String edited :
        List.of(first.replace("no code", "no good code"), first.replace("]", "] Ask me"))) {
      assertThat(marked(edited, "")).isEqualTo(edited);
    }
  }

  @Test
  void onlyEmptyCellsBesideANewMarkAreFilled() {
    assertThat(filled("ID,Mark,Comment\n101,,See me\n102\n103,,\n", UTF_8, null, "x"))
        .isEqualTo("ID,Mark,Comment\n101,1,See me\n102,10,x\n103,,\n");
    assertThat(filled("ID,Mark,Comment\n101,EX,\n", UTF_8, null, "x")).endsWith("101,EX,\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '/',
      textBlock =
          """
          Feedback,Stones / x,1
          Feedback / x,1
          Stones,Total,Comments / 1,,x
          Essay,Comment,Stones,Comment / ,,1,x
          Essay,Comment,Stones,Quiz,Comment / ,,1
          Stones,Comment,Stones feedback / 1,,x
          Stones,Submission comments / 1
          Stones [Total Pts: 9 Score] |1,Grading Notes,Feedback to Learner / 1,,x
          Stones [Total Pts: 9 Score] |1,Essay [Total Pts: 9 Score] |2,Feedback to Learner / 1
          Essay [Total Pts: 9 Score] |2,Feedback to Learner / ,,1
          """)
  void anotherAssignmentsCommentsAreLeftAlone(String titles, String cells) {
    assertThat(filled("ID," + titles + "\n101\n", UTF_8, "Stones", "x"))
        .endsWith("\n101," + cells + "\n");
  }

  @Test
  void textStaysText() {
    String comment = "List<é> & 石\n;=1+1";
    Charset western = Charset.forName("windows-1252");
    assertThat(filled("ID,Né,Grade,Comment\n101\n", western, null, comment))
        .endsWith(",1,List<é> & ?\\n; =1+1\n");
    assertThat(
            filled(
                "Identifier,Né,Grade,Feedback comments\nParticipant 101\n", western, null, comment))
        .endsWith(",1,List&lt;é&gt; &amp; &#30707;\\n; =1+1\n");
    assertThat(
            filled(
                "ID,Grade,Feedback to Learner,Feedback Format\n101,,,HTML\n102,,,PLAIN_TEXT\n",
                UTF_8,
                null,
                "=\"<\""))
        .endsWith("101,1,\"'=\"\"&lt;\"\"\",HTML\n102,10,\"'=\"\"<\"\"\",PLAIN_TEXT\n");
  }
}
