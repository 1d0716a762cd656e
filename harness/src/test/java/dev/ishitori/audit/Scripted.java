package dev.ishitori.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ishitori.bot.ConsoleSession;
import dev.ishitori.game.match.FaultCause;
import dev.ishitori.game.match.FaultKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;

/** A console program that is written as plain code. It is run again from the top for each line. */
final class Scripted implements ConsoleSession {
  private static final class Waits extends RuntimeException {
    private static final long serialVersionUID = 1;

    Waits() {
      super(null, null, false, false);
    }
  }

  private final Consumer<Scripted> main;
  private final List<String> lines = new ArrayList<>();
  private final StringBuilder out = new StringBuilder();
  private long key;
  private int read;
  Random random = new Random(0);
  int starts;

  Scripted(Consumer<Scripted> main) {
    this.main = main;
  }

  void say(String line) {
    out.append(line).append('\n');
  }

  String ask(String prompt) {
    out.append(prompt);
    if (read == lines.size()) {
      throw new Waits();
    }
    out.setLength(0);
    return lines.get(read++);
  }

  int number(String prompt) {
    return Integer.parseInt(ask(prompt));
  }

  /** Asks until the answer is in range. */
  int number(String prompt, int least, int most) {
    int number = number(prompt);
    while (number < least || number > most) {
      number = number("Nope, once more: ");
    }
    return number;
  }

  @Override
  public Turn start(long key) {
    this.key = key;
    starts++;
    lines.clear();
    return run();
  }

  @Override
  public Turn type(String line) {
    lines.add(line);
    return run();
  }

  private Turn run() {
    read = 0;
    out.setLength(0);
    random = new Random(key);
    try {
      main.accept(this);
      return Turn.exited(out.toString().getBytes(UTF_8), 0);
    } catch (Waits e) {
      return new Turn(out.toString().getBytes(UTF_8), null);
    } catch (IllegalArgumentException | ArithmeticException e) {
      return new Turn(
          out.toString().getBytes(UTF_8),
          new FaultCause(FaultKind.EXCEPTION, FaultCause.Aftermath.NONE, "it threw " + e));
    }
  }

  @Override
  public void close() {}
}
