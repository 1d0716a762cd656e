package dev.ishitori.cli;

import dev.ishitori.Listener;
import dev.ishitori.common.text.SafeText;
import dev.ishitori.common.text.Terminal;
import java.io.IOException;
import java.time.Duration;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jline.terminal.impl.exec.ExecTerminalProvider;
import org.jline.terminal.spi.SystemStream;
import org.jspecify.annotations.Nullable;

/**
 * Shows how a job is going. Its progress bar, with the time left, appears only once the work has
 * lasted a moment, and is wiped at the end.
 */
final class TerminalProgress implements Listener {
  private static final long PATIENCE_NANOS = 300_000_000;
  private static final int MAX_WIDTH = 78;
  private static final int USUAL_WIDTH = 80;

  private final Terminal terminal;
  private final boolean quiet;
  private int barWidth;
  private String task = "";
  private String slowBot = "";
  private long done;
  private long total;
  private long begun;
  private @Nullable ProgressBar bar;

  TerminalProgress(Terminal terminal, boolean quiet) {
    this.terminal = terminal;
    this.quiet = quiet;
  }

  @Override
  public synchronized void begin(String newTask, long alreadyDone, long newTotal) {
    task = newTask;
    done = alreadyDone;
    total = newTotal;
    begun = System.nanoTime();
  }

  @Override
  public synchronized void advance(long amount) {
    done += amount;
    show();
  }

  @Override
  public synchronized void waitingFor(String bot) {
    if (!bot.equals(slowBot)) {
      slowBot = bot;
      show();
    }
  }

  private void show() {
    boolean wanted = !quiet && terminal.isInteractive();
    if (wanted && bar == null && System.nanoTime() - begun > PATIENCE_NANOS) {
      // A line that wraps could not be wiped.
      barWidth = Math.max(1, Math.min(MAX_WIDTH, width() - 2));
      bar =
          new ProgressBarBuilder()
              .setTaskName(task)
              .setInitialMax(total)
              .startsFrom(done, Duration.ZERO)
              .setStyle(ProgressBarStyle.ASCII)
              .setUpdateIntervalMillis(200)
              .setConsumer(new DelegatingProgressBarConsumer(this::draw, barWidth))
              .build();
    }
    if (bar != null) {
      bar.stepTo(done);
      bar.setExtraMessage(
          slowBot.isEmpty() ? "" : "slow: " + SafeText.clipped(Terminal.safe(slowBot), 24));
    }
  }

  @Override
  public synchronized void end() {
    if (bar != null) {
      bar.close();
      bar = null;
      draw(" ".repeat(barWidth + 1));
    }
  }

  private void draw(String line) {
    terminal.err().print(line + "\r");
    terminal.err().flush();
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
}
