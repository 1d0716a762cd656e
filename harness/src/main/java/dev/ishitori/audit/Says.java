package dev.ishitori.audit;

import static dev.ishitori.game.match.Player.NO_ANSWER;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import dev.ishitori.failure.BadInput;
import dev.ishitori.game.match.Player;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/**
 * Reads a console program's move with the pattern of {@code --says}. RE2 does the matching, in time
 * that is linear in the output, so no student's text can stall it or overflow the stack.
 */
final class Says {
  /** Each character of output can cost a step for each of a pattern's instructions. */
  private static final int MAX_INSTRUCTIONS = 5_000;

  /** Short screens come again and again, and are matched only once. */
  private static final int MAX_REMEMBERED = 500;

  private final Pattern everyMatch;
  private final Set<String> groups;
  private final Map<String, Heard> heard = new HashMap<>();

  /** Throws {@link BadInput} if the pattern cannot give a move. */
  Says(String pattern) {
    try {
      // Brackets around it could hide one that it lacks.
      var unused = Pattern.compile(pattern);
      // One pass goes through all the matches, and a group keeps its last. A search for each match
      // could read to the end of the output every time. Without the anchor, RE2/J can lose the
      // groups' names.
      everyMatch = Pattern.compile("\\A(?:(?s:.*?)(?:" + pattern + "))*", Pattern.MULTILINE);
    } catch (PatternSyntaxException e) {
      throw new BadInput(
          "--says: '"
              + pattern
              + "' is not a regular expression in RE2's syntax ("
              + e.getDescription()
              + "), which has no look-ahead, look-behind or back-references; match the words around"
              + " the number, as in 'I take (?<take>\\d+)'");
    }
    groups = everyMatch.namedGroups().keySet();
    if (!namesTake() && !namesPile()) {
      throw new BadInput("--says needs a group named take or left, as in 'I take (?<take>\\d+)'");
    }
    if (everyMatch.programSize() > MAX_INSTRUCTIONS) {
      throw new BadInput("--says is too large a pattern; use * or + in place of large counts");
    }
  }

  boolean namesTake() {
    return groups.contains("take");
  }

  boolean namesPile() {
    return groups.contains("left") || groups.contains("total");
  }

  /**
   * The last amounts that some output shows. Each is {@link Player#NO_ANSWER} if it shows none.
   *
   * @param total the stones taken so far, where the program counts upwards
   * @param start the pile before the first move
   * @param pileIsLast whether the pile follows the take
   */
  record Heard(long take, long left, long total, long start, boolean pileIsLast) {
    /** Returns the pile in a game that began with {@code n} stones. */
    long pile(int n) {
      return left != NO_ANSWER || total == NO_ANSWER ? left : n - total;
    }

    /** Returns whether the opening of a game from {@code n} stones holds a move. */
    boolean showsMove(int n) {
      return take != NO_ANSWER || (pile(n) != NO_ANSWER && pile(n) < n);
    }
  }

  Heard read(String output) {
    return output.length() > MAX_REMEMBERED
        ? parse(output)
        : heard.computeIfAbsent(output, this::parse);
  }

  private Heard parse(String output) {
    Matcher match = match(output);
    long take = offset(match, "one") > offset(match, "take") ? 1 : number(match, "take");
    return new Heard(
        take,
        pile(match, "left"),
        number(match, "total"),
        pile(match, "start"),
        offset(match, "left") > Math.max(offset(match, "take"), offset(match, "one")));
  }

  /** Returns the pile that a game's opening shows before any move, or {@link Player#NO_ANSWER}. */
  long start(String opening) {
    long start = read(opening).start;
    if (start != NO_ANSWER || read(opening).left == NO_ANSWER) {
      return start;
    }
    String text = new Screen(opening).text() + "\n";
    for (int end = text.indexOf('\n');
        start == NO_ANSWER && end >= 0;
        end = text.indexOf('\n', end + 1)) {
      Heard so = read(text.substring(0, end));
      boolean moved = so.left != NO_ANSWER && so.take != NO_ANSWER && so.pileIsLast;
      start = moved ? so.left + so.take : so.left;
    }
    return start;
  }

  /** Returns whether the output ends by waiting for Enter. */
  boolean pauses(String output) {
    if (!groups.contains("pause")) {
      return false;
    }
    Matcher match = match(output);
    return offset(match, "pause") >= 0 && output.substring(match.end("pause")).isBlank();
  }

  private Matcher match(String output) {
    Matcher match = everyMatch.matcher(output);
    // The loop may go round no time, so it always matches.
    var unused = match.lookingAt();
    return match;
  }

  private int offset(Matcher match, String group) {
    return groups.contains(group) ? match.start(group) : -1;
  }

  private long number(Matcher match, String group) {
    String text = offset(match, group) < 0 ? "" : match.group(group).strip();
    return text.matches("[+-]?[0-9]{1,18}") ? Long.parseLong(text) : NO_ANSWER;
  }

  /** Reads a number, or counts a row of marks. */
  private long pile(Matcher match, String group) {
    long number = number(match, group);
    if (number != NO_ANSWER || offset(match, group) < 0) {
      return number;
    }
    int marks = Screen.marks(match.group(group));
    return marks > 0 ? marks : NO_ANSWER;
  }
}
