package dev.ishitori.common.text;

import static java.util.stream.Collectors.joining;

import dev.ishitori.failure.BadInput;
import java.util.List;
import java.util.regex.Pattern;

/** Command lines, to and from their words. */
public final class ShellWords {
  private static final Pattern QUOTED = Pattern.compile("\"([^\"]*+)\"|'([^']*+)'");
  private static final Pattern WORD =
      Pattern.compile("(?:" + QUOTED + "|[^\"'\\p{javaWhitespace}])++");
  private static final Pattern PLAIN =
      Pattern.compile("[A-Za-z0-9_./:,=+-][A-Za-z0-9_./:,=+#@%-]*");

  /** What a POSIX shell or PowerShell would not leave alone between double quotes. */
  private static final Pattern SPECIAL_IN_DOUBLE_QUOTES =
      Pattern.compile("[\"$`!\\p{Cntrl}\u201c-\u201e]|\\\\(\\\\|\\z)");

  private ShellWords() {}

  /** Splits at spaces. Single or double quotes group; nothing else is special. */
  public static List<String> split(String command) {
    String stray = WORD.matcher(command).replaceAll("").strip();
    if (!stray.isEmpty()) {
      throw new BadInput("the command has an unclosed " + stray.charAt(0) + "; close it");
    }
    return WORD.matcher(command)
        .results()
        .map(word -> QUOTED.matcher(word.group()).replaceAll("$1$2"))
        .toList();
  }

  /**
   * Joins words so that a POSIX shell reads the same words back. It prefers double quotes, which
   * cmd.exe and PowerShell understand too.
   */
  public static String forShell(List<String> words) {
    return words.stream()
        .map(word -> PLAIN.matcher(word).matches() ? word : quoted(word))
        .collect(joining(" "));
  }

  private static String quoted(String word) {
    return SPECIAL_IN_DOUBLE_QUOTES.matcher(word).find()
        ? "'" + word.replace("'", "'\\''") + "'"
        : '"' + word + '"';
  }
}
