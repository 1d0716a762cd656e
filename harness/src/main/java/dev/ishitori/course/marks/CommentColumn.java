package dev.ishitori.course.marks;

import static java.util.stream.Collectors.joining;

import dev.ishitori.common.text.SafeText;
import dev.ishitori.course.sheet.Edits;
import dev.ishitori.course.sheet.Sheet;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The column for a comment on each mark, and the form that a comment takes in it. */
final class CommentColumn {
  /** Moodle stores what it imports from this column as HTML. */
  private static final Pattern MOODLE =
      Pattern.compile(
          "feedback comments|フィードバックコメント|feedback als kommentar|feedback par"
              + " commentaires|comentarios de retroalimentación");

  private static final String BLACKBOARD = "feedback to learner";
  private static final Pattern PLAIN =
      Pattern.compile("comments?|feedback|kommentar|commentaires?|comentarios?|コメント|講評");

  /**
   * A spreadsheet that expects another separator would start a cell here, and run it as a formula.
   */
  private static final Pattern BEFORE_FORMULA = Pattern.compile("(?:^|(?<=[,;]))(?=\"*+[-=+@])");

  private final Sheet sheet;
  private final List<String> titles;
  private final int column;

  private CommentColumn(Sheet sheet, List<String> titles, int column) {
    this.sheet = sheet;
    this.titles = titles;
    this.column = column;
  }

  /** Returns the column that goes with the marks, and none that could be another assignment's. */
  static Optional<CommentColumn> of(Sheet sheet, int header, int marks) {
    List<String> titles =
        IntStream.range(0, sheet.width(header))
            .mapToObj(each -> MatchKeys.plain(sheet.get(header, each)))
            .toList();
    String ownPrefix = MatchKeys.plain(sheet.get(header, marks)) + " ";
    List<Integer> named =
        where(
            titles,
            marks,
            title ->
                title.startsWith(ownPrefix)
                    && PLAIN.matcher(title.substring(ownPrefix.length())).matches());
    List<Integer> sites =
        where(titles, marks, title -> title.equals(BLACKBOARD) || MOODLE.matcher(title).matches());
    List<Integer> general =
        !sites.isEmpty() ? sites : where(titles, marks, PLAIN.asMatchPredicate());
    List<Integer> others = where(titles, marks, title -> ColumnTitles.maximum(title).isPresent());
    return Stream.concat(
            named.stream(),
            general.stream()
                .filter(
                    each ->
                        each == marks + 1
                            || (general.size() == 1
                                && others.stream()
                                    .noneMatch(
                                        other -> each < marks || (other > marks && other < each)))))
        .findFirst()
        .map(each -> new CommentColumn(sheet, titles, each));
  }

  private static List<Integer> where(List<String> titles, int marks, Predicate<String> test) {
    return IntStream.range(0, titles.size())
        .filter(each -> each != marks && test.test(titles.get(each)))
        .boxed()
        .toList();
  }

  boolean isInUse(int row) {
    return !sheet.get(row, column).isEmpty();
  }

  /** Puts a comment on one line into a row, unless the cell is in use. */
  void write(int row, String comment, Edits edits) {
    if (comment.isEmpty() || isInUse(row) || sheet.obstacle(row, column).isPresent()) {
      return;
    }
    boolean html = isHtml(row);
    String text =
        SafeText.line(comment).codePoints().mapToObj(c -> spelled(c, html)).collect(joining());
    edits.put(row, column, BEFORE_FORMULA.matcher(text).replaceAll(" "));
  }

  /** Blackboard has a column for each comment's format. */
  private boolean isHtml(int row) {
    return MOODLE.matcher(titles.get(column)).matches()
        || (titles.get(column).equals(BLACKBOARD)
            && !MatchKeys.plain(sheet.get(row, titles.indexOf("feedback format")))
                .startsWith("plain"));
  }

  private String spelled(int c, boolean html) {
    String character = Character.toString(c);
    if (!sheet.canHold(character)) {
      return html ? "&#" + c + ";" : "?";
    }
    return !html
        ? character
        : switch (c) {
          case '&' -> "&amp;";
          case '<' -> "&lt;";
          case '>' -> "&gt;";
          default -> character;
        };
  }
}
