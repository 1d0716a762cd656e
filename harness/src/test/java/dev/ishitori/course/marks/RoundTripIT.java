package dev.ishitori.course.marks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Jars;
import dev.ishitori.support.Workspace;
import java.io.IOException;
import java.util.stream.Stream;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;

/**
 * A workbook goes in, and comes out with marks and comments. With m = 3, taking 1 wins from 2
 * stones and loses from 3.
 */
class RoundTripIT extends Workspace {
  @Test
  void aWorkbookGetsMarksAndComments() throws IOException {
    write("class/leeann_101_1_MyBot.jar", Students.jar(Jars.PERFECT));
    write("class/ngbo_102_2_MyBot.jar", Students.jar("return 1;"));
    write("class/ohcy_103_3_MyBot.java", Jars.bot("return one;"));
    write("class/wudi_104_4_MyBot.jar", Students.jar(Jars.PERFECT));
    write(
        "book.xlsx",
        WorkbookTest.workbook(
            "ID|Name|Mark|Comment",
            "101|Ann Lee",
            "102|Bo Ng",
            "103|Cy Oh",
            "104|Di Wu",
            "105|Eli Voss"));
    write("changes.xlsx", WorkbookTest.workbook("Bo Ng|+2|appeal", "104|-1.5|a day late"));
    write("book.csv", "ID,Mark\n101,\n");
    String audit = "audit --submissions class -n 1..20 -m 3 --points 20 --out o --gradebook ";
    ishitori(audit + "book.csv").ok();
    ishitori(audit + "book.xlsx --adjust changes.xlsx --accept").ok();
    assertThat(dir.resolve("o/gradebook.csv")).doesNotExist();

    XSSFWorkbook book = WorkbookTest.opened(bytes(dir.resolve("o/gradebook.xlsx")));
    assertThat(
            Stream.of("C2", "C3", "C4", "C5")
                .map(place -> WorkbookTest.cell(book, place).getNumericCellValue()))
        .containsExactly(20.0, 2.0, 0.0, 18.5);
    assertThat(Stream.of("D2", "C6", "D6").map(place -> WorkbookTest.cell(book, place)))
        .containsOnlyNulls();
    assertThat(WorkbookTest.cell(book, "D3").getStringCellValue())
        .startsWith("Smallest mistake: ")
        .contains("3 stones", "you took 1")
        .endsWith(". Adjusted: plus 2 (appeal).");
    assertThat(WorkbookTest.cell(book, "D4").getStringCellValue())
        .startsWith("Rejected: ")
        .contains("compile");
    assertThat(WorkbookTest.cell(book, "D5").getStringCellValue())
        .isEqualTo("Adjusted: less 1.5 (a day late).");

    shell("mkdir copy; cp o/run.json o/journal copy").ok();
    ishitori("report copy").ok();
    assertSameReports("o", "copy");
  }
}
