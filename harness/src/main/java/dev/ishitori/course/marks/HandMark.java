package dev.ishitori.course.marks;

import static java.util.stream.Collectors.joining;

import dev.ishitori.course.sheet.Sheet;
import dev.ishitori.course.site.MatchKeys;
import dev.ishitori.failure.BadInput;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a person gave one student for one part: a row of {@code --by-hand}.
 *
 * @param student the entrant's name
 * @param mark null if it is still to be marked
 */
public record HandMark(String student, Part part, @Nullable BigDecimal mark, String comment) {
  private static final List<String> TITLES = List.of("student", "part", "mark", "comment");

  /** Reads the file, for the parts that are marked by hand. */
  public static List<HandMark> read(
      byte[] file, @Nullable Charset encoding, ClassList students, List<Part> parts) {
    return InstructorTable.parse(
        "--by-hand", file, encoding, sheet -> read(sheet, students, parts));
  }

  private static List<HandMark> read(Sheet sheet, ClassList students, List<Part> parts) {
    Set<List<String>> cells = new HashSet<>();
    return new InstructorTable(sheet, students, TITLES)
        .read(
            row -> {
              HandMark each = of(row, parts);
              if (!cells.add(List.of(each.student, each.part.name()))) {
                throw new BadInput(
                    "%s has an earlier row for '%s'; keep one of them"
                        .formatted(each.student, each.part.name()));
              }
              return each;
            });
  }

  private static HandMark of(InstructorTable.Row row, List<Part> parts) {
    String name = MatchKeys.plain(row.get("part"));
    List<Part> named =
        parts.stream().filter(each -> MatchKeys.plain(each.name()).equals(name)).toList();
    if (named.size() != 1) {
      String names = parts.stream().map(Part::name).collect(joining("' or '", "'", "'"));
      throw row.refusal("part", "write one that is marked by hand, " + names + ",");
    }
    Part part = named.get(0);
    return new HandMark(row.student(), part, mark(row, part), row.words());
  }

  private static @Nullable BigDecimal mark(InstructorTable.Row row, Part part) {
    String text = MatchKeys.plain(row.get("mark"));
    String most = part.points().toPlainString();
    if (text.isEmpty()) {
      return null;
    }
    if (!text.matches(Adjustment.AMOUNT)) {
      throw row.refusal("mark", "write a number from 0 to " + most + " with at most 2 decimals");
    }
    BigDecimal mark = new BigDecimal(text.replace(',', '.')).setScale(2);
    if (mark.compareTo(part.points()) > 0) {
      throw new BadInput(
          "%s is over the %s that '%s' is out of; give extra points with --adjust"
              .formatted(text, most, part.name()));
    }
    return mark;
  }

  /** Returns what it adds to the student's mark. */
  public BigDecimal earned() {
    return mark == null ? Marking.NOTHING : mark;
  }
}
