package dev.ishitori.course.marks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ishitori.failure.BadInput;
import dev.ishitori.plan.Entrant;
import dev.ishitori.submission.Student;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AdjustmentFileTest {
  private static final ClassList CLASS =
      new ClassList(
          List.of(
              Entrant.missing("Zo\u00eb Ray", new Student("Zo\u00eb Ray", "101", false)),
              Entrant.missing("Bo Ng", new Student("Bo Ng", "102", false)),
              Entrant.missing("Bo Ng-2", new Student("Bo Ng", "103", false))),
          null);

  private static List<String> read(String file) {
    return CLASS.adjustments(file.getBytes(UTF_8), null).stream()
        .map(each -> each.student() + "|" + each.change() + "|" + each.reason())
        .toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "101,-1.5,late, again",
        "\ufeffstudent,change,reason\r\n0101,-1.5,\"late, again\"\r\n\r\n",
        "Week 3;;\nName;Abzug;Grund\nRay, Zoe;-1,5;late, again\n;;\n",
        "Reason\tStudent\tChange\nlate, again\tzoe ray\t'\u2212 1.5\n"
      })
  void itIsReadAsPeopleWriteIt(String file) {
    assertThat(read(file)).containsExactly("Zo\u00eb Ray|-1.5|late, again");
  }

  @Test
  void noRowIsPassedOverAsATitleUnlessAHeaderFollows() {
    for (String above : List.of("student,change,reason\n", "\n")) {
      assertThatThrownBy(() -> read(above + "Zoe Rey,two off,late\n102,-1,style\n"))
          .hasMessageContaining("row 2: 'two off' is no change");
    }
  }

  @Test
  void eachKindOfChangeIsKnown() {
    assertThat(read("102,+2\n103,-10 %,\n101,=18,appeal"))
        .containsExactly("Bo Ng|+2|", "Bo Ng-2|-10%|", "Zo\u00eb Ray|=18|appeal");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "student,change,reason|it has no row",
        ",+2,bonus|no student is given",
        "101,2,bonus|row 1: '2' has no sign",
        "101,ten,late|row 1: 'ten' is no change",
        "101,,late|is no change",
        "Zoe Rey,2 points off,late|row 1: '2 points off' is no change",
        "101,-1,5,late|'-1,5' could be one number",
        "101,-1.234,late|is no change",
        "101,=50%,late|is no change",
        "Ray, Zoe,-1,late|a name that has a comma in quotes",
        "Al Fox,-1,late|'Al Fox' matches no student",
        "Bo Ng,-1,late|matches 2 students (Bo Ng, id 102; Bo Ng-2, id 103)"
      })
  void aRowThatCouldMeanTwoThingsIsRefused(String file, String words) {
    assertThatThrownBy(() -> read(file))
        .isInstanceOf(BadInput.class)
        .hasMessageStartingWith("--adjust: ")
        .hasMessageContaining(words);
  }
}
