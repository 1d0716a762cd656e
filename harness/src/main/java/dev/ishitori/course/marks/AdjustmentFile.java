package dev.ishitori.course.marks;

import dev.ishitori.course.sheet.Sheet;
import dev.ishitori.failure.BadInput;
import java.nio.charset.Charset;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the file of {@code --adjust}. */
final class AdjustmentFile {
  private static final List<String> TITLES = List.of("student", "change", "reason");

  private AdjustmentFile() {}

  static List<Adjustment> read(byte[] file, @Nullable Charset encoding, ClassList students) {
    try {
      List<Adjustment> all =
          new InstructorTable(Sheet.parse(file, encoding), students, TITLES)
              .read(AdjustmentFile::adjustment);
      if (all.isEmpty()) {
        throw new BadInput(
            "it has no row of student,change,reason; add one, or leave the option out");
      }
      return all;
    } catch (BadInput e) {
      throw new BadInput("--adjust: " + e.getMessage());
    }
  }

  private static Adjustment adjustment(InstructorTable.Row row) {
    Adjustment change =
        Adjustment.parse(
                row.get("change"),
                "has no sign, which a spreadsheet may have dropped",
                ", in a column formatted as text")
            .orElseThrow(() -> row.refusal("change", "write one " + Adjustment.EXAMPLES));
    String reason = row.words();
    return change.of(row.student(), reason);
  }
}
