package dev.ishitori.audit;

import dev.ishitori.bot.Console;
import dev.ishitori.bot.ConsoleSession;
import dev.ishitori.common.text.Encoding;
import dev.ishitori.common.text.SafeText;
import dev.ishitori.game.Position;
import dev.ishitori.game.match.FaultCause;
import dev.ishitori.game.match.FaultKind;
import dev.ishitori.game.match.Player;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/**
 * One game with a console program: what is typed, what it prints, and the moves that are read from
 * that.
 */
final class Dialogue {
  private static final Pattern ESCAPES =
      Pattern.compile("\\e\\[[0-?]*[ -/]*[@-~]|\\e[@-_c]|[\\r\\f\\a]");
  private static final Pattern NUMBER = Pattern.compile("(?<![0-9])[0-9]{1,7}(?![0-9])");
  private static final int SCREEN_LINES = 8;
  private static final int MAX_WIDTH = 160;
  private static final int SAMPLE_BYTES = 4_096;

  /** Fewer turns than this can show a steady offset by chance. */
  private static final int TELLING_TURNS = 3;

  private final ConsoleSession session;
  private final Says says;
  private final @Nullable Charset stated;
  private final List<String> typed = new ArrayList<>();
  private final StringBuilder screen = new StringBuilder();
  private byte[] sample = new byte[0];
  private String output = "";
  private @Nullable FaultCause end;
  private @Nullable Set<Integer> offsets;
  private int turns;

  /** Starts the program, and answers its opening questions. */
  Dialogue(
      ConsoleSession session,
      Console console,
      Says says,
      @Nullable Charset stated,
      Position start,
      long key) {
    this.session = session;
    this.says = says;
    this.stated = stated;
    hear(session.start(key));
    console.linesFor(start).forEach(this::type);
  }

  void type(String line) {
    if (end == null) {
      typed.add(line);
      screen.append(line).append('\n');
      hear(session.type(line));
    } else {
      output = "";
    }
  }

  private void hear(ConsoleSession.Turn turn) {
    end = turn.end();
    byte[] bytes = turn.output();
    // One prompt is often too short to show its encoding, so the game's opening goes with it.
    byte[] heard = ArrayUtils.addAll(sample, bytes);
    sample = heard.length <= SAMPLE_BYTES ? heard : sample;
    StringBuilder text =
        new StringBuilder(ESCAPES.matcher(Encoding.of(heard, stated).decode(bytes)).replaceAll(""));
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      text.setCharAt(i, c >= '０' && c <= '９' ? (char) (c - '０' + '0') : c);
    }
    output = text.toString();
    screen.append(output);
    screen.delete(0, Math.max(0, screen.length() - 4 * SCREEN_LINES * MAX_WIDTH));
  }

  /**
   * Returns the take that it has announced since the last line was typed, or {@link
   * Player#NO_ANSWER}.
   */
  long announced(int stones) {
    // What a loop prints is cut off anywhere, and is no move.
    boolean cutOff =
        end != null
            && end.kind() == FaultKind.TIMEOUT
            && output.length() > ConsoleSession.MAX_OUTPUT / 4;
    return cutOff ? Player.NO_ANSWER : says.take(output, stones);
  }

  /** Returns why it stopped, or null if it waits. */
  @Nullable FaultCause end() {
    return end;
  }

  /**
   * Notes by how much the numbers of its last turn differ from the pile before and after its move.
   */
  void comparePiles(int before, int after) {
    Set<Integer> now = new HashSet<>();
    NUMBER
        .matcher(output)
        .results()
        .map(number -> Integer.parseInt(number.group()))
        .forEach(shown -> now.addAll(List.of(shown - before, shown - after)));
    if (offsets != null) {
      now.retainAll(offsets);
    }
    offsets = now;
    turns++;
  }

  /**
   * Returns the offsets from our pile that it showed at every turn; none if it shows no pile, or
   * the game was short.
   */
  Set<Integer> steadyOffsets() {
    return offsets == null || turns < TELLING_TURNS ? Set.of() : offsets;
  }

  List<String> typed() {
    return List.copyOf(typed);
  }

  /** Returns the last lines that a person would see. */
  List<String> screen() {
    List<String> lines = screen.toString().lines().filter(line -> !line.isBlank()).toList();
    return lines.stream()
        .skip(Math.max(0, lines.size() - SCREEN_LINES))
        .map(line -> SafeText.clipped(line.stripTrailing().replace('\t', ' '), MAX_WIDTH))
        .toList();
  }
}
