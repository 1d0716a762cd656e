package dev.ishitori.course.marks;

import dev.ishitori.audit.MistakeKind;
import dev.ishitori.common.text.SafeText;
import dev.ishitori.course.sheet.Sheet;
import dev.ishitori.course.site.MatchKeys;
import dev.ishitori.course.site.Table;
import dev.ishitori.failure.BadInput;
import java.nio.charset.Charset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the file of {@code --comments}: the instructor's own words on each kind of mistake. */
public final class CommentFile {
  /** Less than a sheet gives of a cell, so that no comment is cut unnoticed. */
  private static final int MAX_COMMENT = 900;

  private static final List<String> TITLES = List.of("kind", "comment");
  private static final List<String> KINDS =
      Stream.of(MistakeKind.values()).map(MistakeKind::label).toList();

  private CommentFile() {}

  /** Returns each comment by the label of its kind. */
  public static Map<String, String> read(byte[] file, @Nullable Charset encoding) {
    return InstructorTable.parse("--comments", file, encoding, CommentFile::comments);
  }

  private static Map<String, String> comments(Sheet sheet) {
    Table table =
        IntStream.range(0, sheet.height())
            .mapToObj(row -> new Table(sheet, row))
            .filter(each -> each.titles().containsAll(TITLES))
            .findFirst()
            .orElse(new Table(sheet, -1, TITLES));
    Map<String, String> comments = new HashMap<>();
    for (int row : table.rows().toArray()) {
      String kind = kind(table, row);
      String comment = comment(table, row);
      if (!comment.isEmpty() && comments.put(kind, comment) != null) {
        throw new BadInput("row " + (row + 1) + ": " + kind + " has two comments; join them");
      }
    }
    if (comments.isEmpty()) {
      throw new BadInput("it has no row of kind,comment; add one, or leave the option out");
    }
    return comments;
  }

  private static String kind(Table table, int row) {
    int column = table.titles().indexOf("kind");
    String kind = MatchKeys.plain(table.sheet().get(row, column)).replaceAll("[\\p{Pd} _]", "-");
    if (!KINDS.contains(kind)) {
      throw new BadInput(
          "row %s: no kind of mistake is called '%s'; under the header kind,comment the kinds are %s"
              .formatted(
                  row + 1, SafeText.line(table.shown(row, column)), String.join(", ", KINDS)));
    }
    return kind;
  }

  private static String comment(Table table, int row) {
    int column = table.titles().indexOf("comment");
    String comment =
        String.join(
            ", ", InstructorTable.pieces(table.sheet(), row, column, table.titles().size()));
    if (comment.length() > MAX_COMMENT) {
      throw new BadInput("row " + (row + 1) + ": the comment has over 900 characters; shorten it");
    }
    return comment;
  }
}
