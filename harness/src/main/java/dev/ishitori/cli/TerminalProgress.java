package dev.ishitori.cli;

import dev.ishitori.Listener;
import dev.ishitori.common.text.SafeText;
import dev.ishitori.common.text.Terminal;
import java.time.Duration;
import java.util.function.IntSupplier;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/**
 * A progress bar with the time left. It appears only once the work has lasted a moment, and is
 * wiped at the end.
 */
final class TerminalProgress implements Listener {
  private static final long PATIENCE_NANOS = 300_000_000;
  private static final int MAX_WIDTH = 78;

  private final Terminal terminal;
  private final IntSupplier columns;
  private int width;
  private String task = "";
  private String slowBot = "";
  private long done;
  private long total;
  private long begun;
  private @Nullable ProgressBar bar;

  TerminalProgress(Terminal terminal, IntSupplier columns) {
    this.columns = columns;
    this.terminal = terminal;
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
    if (bar == null && System.nanoTime() - begun > PATIENCE_NANOS) {
      // A line that wraps could not be wiped.
      width = Math.max(1, Math.min(MAX_WIDTH, columns.getAsInt() - 2));
      bar =
          new ProgressBarBuilder()
              .setTaskName(task)
              .setInitialMax(total)
              .startsFrom(done, Duration.ZERO)
              .setStyle(ProgressBarStyle.ASCII)
              .setUpdateIntervalMillis(200)
              .setConsumer(new DelegatingProgressBarConsumer(this::draw, width))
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
      draw(" ".repeat(width + 1));
    }
  }

  private void draw(String line) {
    terminal.err().print(line + "\r");
    terminal.err().flush();
  }
}
