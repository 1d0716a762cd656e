package dev.ishitori.audit;

import dev.ishitori.bot.ConsoleSession;
import dev.ishitori.common.text.Encoding;
import dev.ishitori.common.text.SafeText;
import dev.ishitori.game.match.FaultCause;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/** One run of a console program, as text: what is typed, and what it prints. It knows no game. */
final class ProgramRun {
  private static final Pattern ESCAPES =
      Pattern.compile("\\e\\[[0-?]*[ -/]*[@-~]|\\e[@-_c]|[\\r\\f\\a]");
  private static final int SCREEN_LINES = 8;
  private static final int MAX_WIDTH = 160;
  private static final int SAMPLE_BYTES = 4_096;
  private static final int MAX_PAUSES = 3;

  private final ConsoleSession session;
  private final @Nullable Charset stated;
  private final Predicate<String> pauses;
  private final List<String> typed = new ArrayList<>();
  private final StringBuilder screen = new StringBuilder();
  private final StringBuilder printed = new StringBuilder();
  private byte[] sample = new byte[0];
  private String output = "";
  private @Nullable FaultCause end;
  private boolean endedPlainly;

  /** Starts the program. Whenever its output {@code pauses}, Enter is pressed. */
  ProgramRun(ConsoleSession session, @Nullable Charset stated, Predicate<String> pauses, long key) {
    this.session = session;
    this.stated = stated;
    this.pauses = pauses;
    hear(session.start(key));
  }

  void type(String line) {
    output = "";
    if (end == null) {
      hear(send(line));
    }
  }

  private ConsoleSession.Turn send(String line) {
    typed.add(line);
    screen.append(line).append('\n');
    return session.type(line);
  }

  private void hear(ConsoleSession.Turn turn) {
    String text = decode(turn);
    output = text;
    for (int i = 0; i < MAX_PAUSES && end == null && pauses.test(text); i++) {
      text = decode(send(""));
      output += "\n" + text;
    }
  }

  private String decode(ConsoleSession.Turn turn) {
    end = turn.end();
    endedPlainly = turn.isPlainEnd();
    byte[] bytes = turn.output();
    // One prompt is often too short to show its encoding, so the game's opening goes with it.
    byte[] heard = ArrayUtils.addAll(sample, bytes);
    sample = heard.length <= SAMPLE_BYTES ? heard : sample;
    StringBuilder text =
        new StringBuilder(ESCAPES.matcher(Encoding.of(heard, stated).decode(bytes)).replaceAll(""));
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      text.setCharAt(i, Character.isDigit(c) ? Character.forDigit(Character.digit(c, 10), 10) : c);
    }
    printed.append(text).append('\n');
    printed.delete(0, Math.max(0, printed.length() - SAMPLE_BYTES));
    screen.append(text);
    screen.delete(0, Math.max(0, screen.length() - 4 * SCREEN_LINES * MAX_WIDTH));
    return text.toString();
  }

  /** Returns what it has printed since the last line was typed. */
  String output() {
    return output;
  }

  /** Returns the end of all that it has printed, without what was typed. */
  String printed() {
    return printed.toString();
  }

  /** Returns why it stopped, or null if it waits. */
  @Nullable FaultCause end() {
    return end;
  }

  boolean endedPlainly() {
    return endedPlainly;
  }

  /** Returns whether it crashed or was stopped. */
  boolean failed() {
    return end != null && !endedPlainly;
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

  /** Gives the program up, and shows how its screen stood. */
  GivenUp givenUp(String why) {
    return new GivenUp(
        why
            + ". "
            + (screen().isEmpty()
                ? "It printed nothing"
                : "The screen ended: " + String.join(" | ", screen()))
            + (end == null ? "" : " (" + end.detail().get() + ")"));
  }
}
