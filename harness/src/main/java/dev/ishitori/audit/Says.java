package dev.ishitori.audit;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import dev.ishitori.failure.BadInput;
import dev.ishitori.game.match.Player;
import java.util.Set;

/**
 * Reads a console program's move with the pattern of {@code --says}. RE2 does the matching, in time
 * that is linear in the output, so no student's text can stall it or overflow the stack.
 */
final class Says {
  /** Each character of output can cost a step for each of a pattern's instructions. */
  private static final int MAX_INSTRUCTIONS = 5_000;

  private final Pattern everyMatch;
  private final boolean namesTake;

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
    Set<String> groups = everyMatch.namedGroups().keySet();
    namesTake = groups.contains("take");
    if (namesTake == groups.contains("left")) {
      throw new BadInput(
          "--says needs one group, named take or left, as in 'I take (?<take>\\d+)'");
    }
    if (everyMatch.programSize() > MAX_INSTRUCTIONS) {
      throw new BadInput("--says is too large a pattern; use * or + in place of large counts");
    }
  }

  /** Returns the last take that the output announces, or {@link Player#NO_ANSWER}. */
  long take(String output, int stones) {
    Matcher matcher = everyMatch.matcher(output);
    String last = matcher.lookingAt() ? matcher.group(namesTake ? "take" : "left") : null;
    if (last == null || !last.strip().matches("[+-]?[0-9]{1,18}")) {
      return Player.NO_ANSWER;
    }
    long number = Long.parseLong(last.strip());
    return namesTake ? number : stones - number;
  }
}
