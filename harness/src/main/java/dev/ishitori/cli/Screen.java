package dev.ishitori.cli;

import dev.ishitori.Ishitori;
import dev.ishitori.Listener;
import dev.ishitori.Summary;
import dev.ishitori.common.text.Terminal;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import org.jline.terminal.impl.exec.ExecTerminalProvider;
import org.jline.terminal.spi.SystemStream;
import org.jspecify.annotations.Nullable;

/** Shows a job in the terminal: how it goes, and how it ends. */
final class Screen implements Listener {
  private static final int MAX_LOOK_AT = 30;
  private static final int USUAL_WIDTH = 80;

  private final Terminal terminal;
  private final boolean quiet;
  private final @Nullable TerminalProgress bar;

  Screen(Terminal terminal, boolean quiet) {
    this.terminal = terminal;
    this.quiet = quiet;
    this.bar =
        quiet || !terminal.isInteractive() ? null : new TerminalProgress(terminal, this::width);
  }

  /** Does one job through the API. */
  <T> T show(Function<Ishitori, T> job) {
    try (Ishitori ishitori = new Ishitori(this)) {
      return job.apply(ishitori);
    }
  }

  @Override
  public void begin(String task, long done, long total) {
    if (bar != null) {
      bar.begin(task, done, total);
    }
  }

  @Override
  public void advance(long amount) {
    if (bar != null) {
      bar.advance(amount);
    }
  }

  @Override
  public void waitingFor(String bot) {
    if (bar != null) {
      bar.waitingFor(bot);
    }
  }

  @Override
  public void end() {
    if (bar != null) {
      bar.end();
    }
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

  /** Shows the outcome, if there is one yet, and returns the exit code. */
  int conclude(@Nullable Summary summary) {
    if (summary == null) {
      return Exit.DONE;
    }
    if (!quiet) {
      summary.text().forEach(terminal::say);
      terminal.say("");
    }
    summary.notes().forEach(note -> terminal.warn("Note: " + note));
    info(summary.layers());
    info("Results are in " + summary.folder());
    List<String> lookAt = summary.lookAt();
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
