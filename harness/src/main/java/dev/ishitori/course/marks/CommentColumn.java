package dev.ishitori.course.marks;

import static java.util.stream.Collectors.joining;

import dev.ishitori.common.text.SafeText;
import dev.ishitori.course.sheet.Edits;
import dev.ishitori.course.sheet.Sheet;
import dev.ishitori.course.site.SiteSheet;
import dev.ishitori.course.site.Table;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The column for a comment on each mark, and the form that a comment takes in it. */
record CommentColumn(SiteSheet site, int column) {
  private static final Pattern TITLE =
      Pattern.compile(
          "(feedback )?comments?|feedback|kommentar|commentaires?|comentarios?|コメント|講評");

  /** Returns the column that goes with the marks, and none that could be another assignment's. */
  static Optional<CommentColumn> of(SiteSheet site, int marks) {
    Table table = site.table();
    String prefix = site.assignment(table.title(marks)) + " ";
    List<Integer> named =
        table.columns(
            title ->
                title.startsWith(prefix)
                    && TITLE.matcher(title.substring(prefix.length())).matches());
    List<Integer> general =
        site.commentColumns().isEmpty()
            ? table.columns(TITLE.asMatchPredicate())
            : site.commentColumns();
    List<Integer> others =
        table.columns(title -> site.maximum(title).isPresent()).stream()
            .filter(other -> other != marks)
            .toList();
    Predicate<Integer> isAnothers =
        each -> others.stream().anyMatch(other -> each < marks || (other > marks && other < each));
    return Stream.concat(
            named.stream(),
            general.stream()
                .filter(
                    each -> each == marks + 1 || (general.size() == 1 && !isAnothers.test(each))))
        .filter(each -> each != marks)
        .findFirst()
        .map(each -> new CommentColumn(site, each));
  }

  /** Returns whether a row has a comment that a person wrote, or added to. */
  boolean isAPersons(int row) {
    String old = site.table().sheet().get(row, column);
    return !old.isEmpty() && !OwnComment.isOne(old);
  }

  /** Puts a comment, which may be empty, on one line into a row, unless a person's is there. */
  void write(int row, String comment, Edits edits) {
    Sheet sheet = site.table().sheet();
    boolean nothingToDo = comment.isEmpty() && sheet.get(row, column).isEmpty();
    if (nothingToDo || isAPersons(row) || sheet.obstacle(row, column).isPresent()) {
      return;
    }
    boolean html = site.takesHtml(row);
    String text =
        SafeText.line(comment).codePoints().mapToObj(c -> spelled(c, html)).collect(joining());
    edits.put(row, column, OwnComment.recognisable(text));
  }

  private String spelled(int c, boolean html) {
    String character = Character.toString(c);
    if (!site.table().sheet().canHold(character)) {
      return html ? "&#" + c + ";" : "?";
    }
    return switch (html ? character : "") {
      case "&" -> "&amp;";
      case "<" -> "&lt;";
      case ">" -> "&gt;";
      default -> character;
    };
  }
}
