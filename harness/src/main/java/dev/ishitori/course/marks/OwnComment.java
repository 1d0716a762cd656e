package dev.ishitori.course.marks;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Tells a comment that Ishitori wrote from one that a person wrote or added to. The usual comments
 * begin and end in fixed words. Any other is given a check code, which an edit makes wrong.
 */
final class OwnComment {
  private static final String MISTAKE =
      "Smallest mistake(, in the middle of a game)?: [\\d,]+ stones?, take up to [\\d,]+: "
          + "(you took -?\\d+|(?!you took \\d+;).+); "
          + "(taking \\d+ leaves \\d+ and wins|the position is lost, so any legal take will do)\\.";
  private static final String REJECTION =
      "Rejected: it does not compile \\(.+\\); fix that error( and the ones after it)?\\.";
  private static final String CHANGE = "(set to|less|plus) [\\d.]+%?( \\([^()]*\\))?";
  private static final Pattern USUAL =
      Pattern.compile(
          "(%s|%s)?( ?Adjusted: %3$s(, %3$s)*\\.)?".formatted(MISTAKE, REJECTION, CHANGE));
  private static final Pattern CODED = Pattern.compile("(.+) \\[#(\\p{XDigit}{4})\\]");

  private OwnComment() {}

  /** Returns a comment in a form that {@link #isOne} will know. */
  static String recognisable(String comment) {
    return USUAL.matcher(comment).matches() ? comment : comment + " [#" + code(comment) + "]";
  }

  static boolean isOne(String cell) {
    // A course site may have made a paragraph of it.
    String text = cell.replaceAll("^<p>|</p>$", "");
    Matcher coded = CODED.matcher(text);
    return coded.matches()
        ? coded.group(2).equals(code(coded.group(1)))
        : USUAL.matcher(text).matches();
  }

  /** Only letters and digits count: spaces and quotes change on the way into a cell. */
  private static String code(String comment) {
    return "%04x".formatted(comment.replaceAll("[^\\p{L}\\p{N}]", "").hashCode() & 0xffff);
  }
}
