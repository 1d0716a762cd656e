package dev.ishitori.course.site;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CanvasNameTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          duo_1_2001_7001_A.java duo_2_2002_7002_A.java duo_3_LATE_2003_7003_A.java | 2001 2002 2003
          duo_1_2001_7001_A.java lab_1_2002_7002_A.java duo_2_2003_7003_A.java | 2001 2002 2003
          duo_1_21_701_A.java duo_2_22_702_A.java | 21 22
          cs_2026_2001_7001_A.java reds_2002_7002_A.java | 2001 2002
          duo_1_2001_text.html reds_2002_7002_A.java | 2001 2002
          leeann_2001_7001_2_A.java ngbo_2002_7002_A.java | 2001 2002
          leeann_2001_7001_7002_A.java ngbo_2002_7002_A.java | 2001 2002
          leeann_LATE_11_7001_7002_A.java | 11
          leeann_11_880001_2600101_A.java ngbo_70002_880002_A.java | 11 70002
          leeann_70001_880001_2600101_A.java ngbo_70002_880002_2600102_A.java | 70001 70002
          """)
  void aNumberInAGroupsNameOrAFilesIsNotTheId(String download, String ids) {
    List<String> files = List.of(download.split(" "));
    Map<String, CanvasName> names = CanvasName.read(files);
    assertThat(files.stream().map(file -> names.get(file).student().id()))
        .containsExactly(ids.split(" "));
  }
}
