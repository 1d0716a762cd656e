package dev.ishitori.cli;

import dev.ishitori.Summary;
import dev.ishitori.common.text.Terminal;
import dev.ishitori.job.Jobs;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives a command its jobs, and shows in the terminal how they end. */
final class Screen implements AutoCloseable {
  private static final int MAX_LOOK_AT = 30;

  private final Terminal terminal;
  private final boolean quiet;
  private final TerminalProgress progress;
  private final Jobs jobs;

  Screen(Terminal terminal, boolean quiet) {
    this.terminal = terminal;
    this.quiet = quiet;
    this.progress = new TerminalProgress(terminal, quiet);
    this.jobs = new Jobs(progress);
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

  /** Shows a line, unless {@code --quiet} is given. */
  void info(String line) {
    progress.info(line);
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
