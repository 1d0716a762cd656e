package dev.ishitori.audit;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * What a program printed in one turn, cut into the places where it shows an amount. Words are only
 * compared, never understood.
 */
final class Screen {
  private static final int MAX_TEXT = 3_000;
  private static final int MAX_CONTEXT = 60;
  private static final Pattern NUMBER = Pattern.compile("(?<![0-9])[0-9]{1,6}(?![0-9])");
  private static final Pattern TOKEN = Pattern.compile("[\\p{L}\\p{M}]+|\\S");
  private static final Pattern LETTER = Pattern.compile("\\p{L}");
  private static final Pattern REPEATS = Pattern.compile("(\\S{1,3}?)(?:\\s*+\\1)++");
  private static final Pattern LAST_SENTENCE = Pattern.compile("^.*[.!?。！](?=.*\\p{L})");
  private static final Pattern SPECIAL = Pattern.compile("[\\\\.+*?()|\\[\\]{}^$]");
  private static final Pattern BLANKS = Pattern.compile("\\s{2,}|\\t");
  private static final Pattern PHRASE_END = Pattern.compile("[0-9\n.,!?。、！]");
  private static final Pattern LISTED = Pattern.compile("[0-9][^0-9.!\n]{1,6}[0-9]");
  private static final List<Rows> ROWS = List.of(new Rows(" "), new Rows("\\s"));

  /** Finds rows of equal marks, which may have {@code gap} between them. */
  private record Rows(String gap, Pattern pattern) {
    Rows(String gap) {
      this(gap, Pattern.compile("([^\\s0-9]{1,3}?)(?:" + gap + "*+\\1)++"));
    }
  }

  /**
   * A place for an amount, as the parts of a pattern.
   *
   * @param rank how well its words set it apart from other places
   */
  record Slot(String before, String amount, String after, int rank) {
    String pattern(String group) {
      return before + "(?<" + group + ">" + amount + ")" + after;
    }

    boolean isNumber() {
      return amount.equals("\\d+");
    }
  }

  /**
   * The last amount in one slot.
   *
   * @param offset where it stands
   * @param listed whether another number is close by, as in "1 to 3"
   */
  record Shown(int value, int offset, boolean listed) {}

  private final String text;
  private @Nullable Map<Slot, Shown> slots;

  Screen(String output) {
    text = output.substring(Math.max(0, output.length() - MAX_TEXT));
  }

  String text() {
    return text;
  }

  List<Integer> numbers() {
    return NUMBER.matcher(text).results().map(found -> Integer.valueOf(found.group())).toList();
  }

  /** Returns the last line with words, or else the last with anything. */
  String lastLine() {
    List<String> lines = text.lines().filter(line -> !line.isBlank()).toList();
    return lines.stream()
        .filter(Screen::hasWords)
        .reduce((earlier, later) -> later)
        .orElse(lines.isEmpty() ? "" : lines.get(lines.size() - 1));
  }

  /** Returns its question, in a form that is the same whatever the pile. */
  String prompt() {
    String line = NUMBER.matcher(lastLine()).replaceAll("0");
    return StringUtils.deleteWhitespace(REPEATS.matcher(line).replaceAll("$1"));
  }

  /** Returns the runs of words between its numbers and line ends. */
  List<String> phrases() {
    return PHRASE_END.splitAsStream(text).map(String::strip).filter(Screen::hasWords).toList();
  }

  Map<Slot, Shown> slots() {
    if (slots == null) {
      Map<Slot, Shown> found = new LinkedHashMap<>();
      NUMBER
          .matcher(text)
          .results()
          .forEach(number -> add(found, number, "\\d+", Integer.parseInt(number.group())));
      ROWS.forEach(rows -> addRows(found, rows));
      slots = found;
    }
    return slots;
  }

  private void addRows(Map<Slot, Shown> found, Rows rows) {
    Matcher row = rows.pattern.matcher(text);
    while (row.find()) {
      String around =
          text.substring(Math.max(0, row.start() - 1), row.start())
              + text.substring(row.end(), Math.min(text.length(), row.end() + 1));
      if (!hasWords(around)) {
        String mark = literal(row.group(1));
        add(found, row, mark + "(?:" + rows.gap + "*" + mark + ")*", marks(row.group()));
      }
    }
  }

  /** Returns how many equal marks a row holds, or -1 if it is no such row. */
  static int marks(String row) {
    String marks = row.replaceAll("\\s", "");
    if (marks.isEmpty()) {
      return 0;
    }
    int length = (marks + marks).indexOf(marks, 1);
    String mark = marks.substring(0, length);
    return mark.codePointCount(0, length) <= 3 && LETTER.matcher(mark).results().count() <= 1
        ? marks.length() / length
        : -1;
  }

  private void add(Map<Slot, Shown> found, MatchResult place, String amount, int value) {
    int lineEnd = text.indexOf('\n', place.end());
    String head = text.substring(text.lastIndexOf('\n', place.start()) + 1, place.start());
    String tail = text.substring(place.end(), lineEnd < 0 ? text.length() : lineEnd);
    String near =
        text.substring(Math.max(0, place.start() - 7), Math.min(text.length(), place.end() + 7));
    Shown shown = new Shown(value, place.start(), LISTED.matcher(near).find());
    for (String before : befores(head)) {
      for (String after : afters(tail)) {
        if (!before.isEmpty() || !after.isEmpty()) {
          // Words before it are enough, and leave the words after it to the next slot.
          boolean led = hasWords(before);
          int rank =
              led
                  ? 2 * MAX_CONTEXT + before.length() - (after.isEmpty() ? 0 : MAX_CONTEXT)
                  : before.length() + after.length();
          found.put(new Slot(before, amount, after, rank), shown);
        }
      }
    }
  }

  /** Returns patterns for more and more of what stands before an amount in its line. */
  private static List<String> befores(String head) {
    String words = afterLastNumber(head.substring(Math.max(0, head.length() - MAX_CONTEXT)));
    boolean wholeLine = words.length() == head.length();
    String gap = gap(words.substring(words.stripTrailing().length()));
    List<String> patterns = new ArrayList<>(List.of(""));
    if (wholeLine && !hasWords(words)) {
      patterns.add("^" + gap(words) + literal(words.strip()) + (words.isBlank() ? "" : gap));
    }
    String sentence = LAST_SENTENCE.matcher(words).replaceFirst("").strip();
    List<MatchResult> tokens = TOKEN.matcher(sentence).results().toList();
    for (int i = 0; i < tokens.size(); i++) {
      if (i == 0 || i >= tokens.size() - 4) {
        patterns.add(literal(sentence.substring(tokens.get(i).start())) + gap);
      }
    }
    return patterns;
  }

  /** Returns patterns for what follows an amount. A word's stem fits its singular as well. */
  private static List<String> afters(String tail) {
    Matcher token = TOKEN.matcher(tail);
    if (!token.find()) {
      return List.of("", gap(tail) + "$");
    }
    String gap = gap(tail.substring(0, token.start()));
    String word = token.group();
    if (Character.isDigit(word.charAt(0))) {
      return List.of("");
    }
    List<String> patterns = new ArrayList<>(List.of(""));
    boolean hasStem = word.codePointCount(0, word.length()) > 3;
    patterns.add(gap + literal(hasStem ? word.substring(0, word.offsetByCodePoints(0, 3)) : word));
    String lead = gap + (hasWords(word) ? "\\pL+" : literal(word));
    for (int start = token.end(), more = 0; more < 2 && token.find(); more++) {
      String next = tail.substring(start, token.end());
      if (!afterLastNumber(next).equals(next)) {
        break;
      }
      patterns.add(lead + literal(next));
    }
    return patterns;
  }

  static String afterLastNumber(String line) {
    int start = line.length();
    while (start > 0 && !Character.isDigit(line.charAt(start - 1))) {
      start--;
    }
    return line.substring(start);
  }

  /** Numbers are often padded to a width. */
  private static String gap(String blank) {
    return blank.contains("\t") ? "\\s*" : " *";
  }

  static String literal(String words) {
    return BLANKS.matcher(SPECIAL.matcher(words).replaceAll("\\\\$0")).replaceAll("\\\\s+");
  }

  static boolean hasWords(String text) {
    return LETTER.matcher(text).find();
  }
}
