package dev.ishitori.audit;

import dev.ishitori.bot.ConsoleSession;
import dev.ishitori.common.text.Encoding;
import dev.ishitori.common.text.SafeText;
import dev.ishitori.game.Position;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.match.Fault;
import dev.ishitori.game.match.FaultCause;
import dev.ishitori.game.match.FaultKind;
import dev.ishitori.game.match.Player;
import dev.ishitori.plan.Settings;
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

  /** A move that the program announced, or its fault in place of one. */
  record Move(Position at, long take, @Nullable Fault fault) {}

  private final Ruleset rules;
  private final Position start;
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
  private boolean endedPlainly;
  private Position at;
  private int lastReply;

  /** Starts the program, and answers its opening questions. */
  Dialogue(Settings settings, ConsoleSession session, Says says, Position start, long key) {
    this.rules = settings.rules();
    this.stated = settings.findOptions().charset();
    this.session = session;
    this.says = says;
    this.start = start;
    this.at = start;
    hear(session.start(key));
    var console = settings.findOptions().console();
    String answers = console == null ? null : console.answers();
    if (answers != null && !answers.isEmpty()) {
      List.of(
              answers
                  .replace("{n}", "" + start.stones())
                  .replace("{m}", "" + start.m())
                  .split(",", -1))
          .forEach(this::type);
    }
  }

  /** Returns the position that the legal moves so far have left. */
  Position at() {
    return at;
  }

  /** Makes a legal take of ours. */
  void reply(int take) {
    at = at.after(rules, take);
    lastReply = take;
    type("" + take);
  }

  private void type(String line) {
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
    endedPlainly = turn.isPlainEnd();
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

  /** Reads the move that it has announced since the last line was typed. */
  Move move() {
    // What a loop prints is cut off anywhere, and is no move.
    boolean cutOff =
        end != null
            && end.kind() == FaultKind.TIMEOUT
            && output.length() > ConsoleSession.MAX_OUTPUT / 4;
    Position from = at;
    long take = cutOff ? Player.NO_ANSWER : says.take(output, from.stones());
    if (!rules.allows(from, take)) {
      return new Move(from, take, fault(take));
    }
    at = from.after(rules, (int) take);
    // The last turns often show a result in place of the pile.
    if (at.stones() > 1) {
      comparePiles(from.stones(), at.stones());
    }
    return new Move(from, take, null);
  }

  private Fault fault(long take) {
    if (take != Player.NO_ANSWER) {
      return new Fault(
          FaultKind.ILLEGAL,
          0,
          take,
          FaultCause.illegal(rules, at.stones(), at.m(), take).detail().get());
    }
    if (end != null) {
      return new Fault(
          end.kind(),
          0,
          take,
          end.detail().get() + (endedPlainly ? ", though the game was not over" : ""));
    }
    String refused = lastReply == 0 ? "" : ", so perhaps refused our legal take of " + lastReply;
    return new Fault(
        FaultKind.ILLEGAL, 0, take, "announced no move before asking for input" + refused);
  }

  /** Returns why it stopped, or null if it waits. */
  @Nullable FaultCause end() {
    return end;
  }

  /**
   * Notes by how much the numbers of its last turn differ from the pile before and after its move.
   */
  private void comparePiles(int before, int after) {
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

  Findings.Example asExample() {
    return new Findings.Example(start, List.copyOf(typed), screen());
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
