package dev.ishitori.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Workspace;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The folders under {@code stored/2} hold format 2, and must never be written again. */
class Format2IT extends Workspace {
  @ParameterizedTest
  @ValueSource(strings = {"run", "exact", "audit", "duel", "marks", "check", "iso-dates"})
  void aFolderGivesTheTablesThatItWasWrittenWith(String job) {
    Path stored = ROOT.resolve("harness/src/test/resources/stored/2").resolve(job);
    for (String name : List.of("run.json", "journal")) {
      write(job + "/" + name, bytes(stored.resolve(name)));
    }
    ishitori("report " + job).ok();
    assertThat(names(stored).stream().filter(name -> name.endsWith(".csv")))
        .isNotEmpty()
        .allSatisfy(
            name -> {
              String table = stored.resolve(name).toString();
              String columns = read(table).lines().findFirst().orElseThrow();
              assertThat(rows(job + "/" + name, columns)).isEqualTo(rows(table, columns));
            });
  }

  @Test
  void aWorkbookAndTheFeedbacksNamesComeBackFromTheJournal() throws IOException {
    Path stored = ROOT.resolve("harness/src/test/resources/stored/2/marks");
    for (String name : List.of("run.json", "journal")) {
      write("o/" + name, bytes(stored.resolve(name)));
    }
    ishitori("report o").ok();
    try (XSSFWorkbook book =
        new XSSFWorkbook(new ByteArrayInputStream(bytes(dir.resolve("o/gradebook.xlsx"))))) {
      // 5 and five sixths of 15, less a tenth.
      assertThat(book.getSheetAt(0).getRow(2).getCell(2).getNumericCellValue()).isEqualTo(15.75);
    }
    try (ZipFile upload = new ZipFile(dir.resolve("o/feedback.zip").toFile())) {
      assertThat(upload.stream().map(ZipEntry::getName))
          .containsExactly("leeann_101_1_feedback.txt", "ngbo_102_2_feedback.txt");
    }
  }

  /** Only in format 2 does a key cover the bot's own version of play. */
  @Test
  void theResultsOfABotThatAskedForHashesAreFound() {
    Path stored = ROOT.resolve("harness/src/test/resources/stored/2/hashes");
    for (String name : List.of("run.json", "journal")) {
      write("o/" + name, bytes(stored.resolve(name)));
    }
    ishitori("report o").ok();
    assertThat(read("o/matches.csv")).isEqualTo(text(stored.resolve("matches.csv")));
  }

  @Test
  void itsBaselineStillGates() {
    write("b.json", bytes(ROOT.resolve("harness/src/test/resources/stored/2/baseline.json")));
    ishitori("check x=optimal --baseline b.json").ok();
    ishitori("check x=greedy --baseline b.json").exits(1);
  }
}
