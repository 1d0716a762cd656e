package dev.ishitori.cli;

import dev.ishitori.Listener;
import dev.ishitori.Summary;
import dev.ishitori.common.text.Terminal;
import dev.ishitori.job.Jobs;
import java.io.IOException;
import java.util.List;
import org.jline.terminal.impl.exec.ExecTerminalProvider;
import org.jline.terminal.spi.SystemStream;
import org.jspecify.annotations.Nullable;

/** Shows a job in the terminal: how it goes, and how it ends. */
final class Screen implements Listener, AutoCloseable {
  private static final int MAX_LOOK_AT = 30;
  private static final int USUAL_WIDTH = 80;

  private final Terminal terminal;
  private final boolean quiet;
  private final Listener bar;
  private final Jobs jobs = new Jobs(this);

  Screen(Terminal terminal, boolean quiet) {
    this.terminal = terminal;
    this.quiet = quiet;
    this.bar =
        quiet || !terminal.isInteractive()
            ? new Listener() {}
            : new TerminalProgress(terminal, this::width);
  }

  /** Returns the jobs that report to this screen. */
  Jobs jobs() {
    return jobs;
  }

  Terminal terminal() {
    return terminal;
  }

  @Override
  public void close() {
    jobs.close();
  }

  @Override
  public void begin(String task, long done, long total) {
    bar.begin(task, done, total);
  }

  @Override
  public void advance(long amount) {
    bar.advance(amount);
  }

  @Override
  public void waitingFor(String bot) {
    bar.waitingFor(bot);
  }

  @Override
  public void end() {
    bar.end();
  }

  @Override
  public void info(String line) {
    if (!quiet) {
      submitted(line);
    }
  }

  @Override
  public void warning(String line) {
    terminal.warn(line);
  }

  /** The job ids are the command's result, so they are shown even with {@code --quiet}. */
  @Override
  public void submitted(String line) {
    terminal.say(line);
    terminal.flush();
  }

  /** Output to a file or a pipe has the same width everywhere. */
  @Override
  public int width() {
    if (!terminal.isInteractive()) {
      return Listener.super.width();
    }
    try {
      int columns = new ExecTerminalProvider().current(SystemStream.Output).getSize().getColumns();
      return columns > 0 ? columns : USUAL_WIDTH;
    } catch (IOException e) {
      // JLine asks stty, which Windows lacks.
      return USUAL_WIDTH;
    }
  }

  /** Shows the answer of a command that has no verdict, and returns the exit code. */
  int print(List<String> lines, List<String> notes) {
    lines.forEach(terminal::say);
    notes.forEach(note -> terminal.warn("Note: " + note));
    return Exit.DONE;
  }

  /** Shows the outcome, if there is one yet, and returns the exit code. */
  int conclude(@Nullable Summary summary) {
    if (summary == null) {
      return Exit.DONE;
    }
    if (!quiet) {
      summary.text().forEach(terminal::say);
      terminal.say("");
    }
    boolean inFull = summary.digest().isEmpty();
    if (inFull) {
      summary.notes().forEach(note -> terminal.warn("Note: " + note));
    }
    summary.digest().forEach(terminal::warn);
    info(summary.layers());
    info("Results are in " + summary.folder());
    List<String> lookAt = inFull ? summary.lookAt() : List.of();
    if (!lookAt.isEmpty()) {
      terminal.warn("Look at these:");
      lookAt.stream().limit(MAX_LOOK_AT).forEach(line -> terminal.warn("  " + line));
    }
    if (lookAt.size() > MAX_LOOK_AT) {
      terminal.warn("  and " + (lookAt.size() - MAX_LOOK_AT) + " more in report.html");
    }
    summary.held().forEach(terminal::warn);
    return summary.passed() ? Exit.DONE : Exit.NO;
  }
}
