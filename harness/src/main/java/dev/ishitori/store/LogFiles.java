package dev.ishitori.store;

import dev.ishitori.bot.Logs;
import dev.ishitori.common.text.SmallFiles;
import dev.ishitori.failure.HarnessFailure;
import dev.ishitori.failure.Shutdown;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.Plan;
import java.io.ByteArrayOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Keeps the start of each bot's output in {@code logs/}. */
public final class LogFiles implements Logs {
  public static final String FOLDER = "logs";
  private static final int MAX_BYTES = 16 * 1024;

  private final Path run;
  private final OwnFiles files;
  private final Plan plan;
  private final String extension;
  private final List<Entrant> bots;
  private final Map<Integer, Log> logs = new HashMap<>();
  private @Nullable BotFileNames names;

  /** What a bot has printed, and how many bytes of it its file has. */
  private static final class Log {
    final ByteArrayOutputStream output = new ByteArrayOutputStream();
    int written;
  }

  LogFiles(Path run, OwnFiles files, Plan plan, String extension) {
    this.extension = extension;
    this.run = run;
    this.files = files;
    this.plan = plan;
    this.bots = plan.accepted();
  }

  /** A file is written whole, so that is done only each time that a log has doubled. */
  @Override
  public synchronized void add(int bot, byte[] output) {
    Log log = logs.computeIfAbsent(bot, this::earlierLog);
    log.output.write(output, 0, Math.min(output.length, MAX_BYTES - log.output.size()));
    if (log.output.size() >= 2 * log.written) {
      write(bot, log);
    }
  }

  private Log earlierLog(int bot) {
    Log log = new Log();
    if (files.isUnedited(file(run, bot))) {
      log.output.writeBytes(SmallFiles.read(file(run, bot), "the log", 1));
      log.written = log.output.size();
    }
    return log;
  }

  /** Writes what the files still lack. */
  public synchronized void flush() {
    logs.forEach(this::write);
  }

  private void write(int bot, Log log) {
    if (log.written == log.output.size() || Shutdown.underway()) {
      return;
    }
    log.written = log.output.size();
    try {
      files.write(file(run, bot), log.output::writeTo);
    } catch (HarnessFailure e) {
      // A log is no result. If the disk is full, the journal says so.
    }
  }

  /** Adds the logs of another run of the same plan. */
  public synchronized void addAll(Path other) {
    for (int bot = 0; bot < bots.size(); bot++) {
      if (Files.isRegularFile(file(other, bot))) {
        add(bot, SmallFiles.read(file(other, bot), "the log", 1));
      }
    }
  }

  /** Returns where a bot's log is, if it has one. */
  public Path fileOf(Entrant bot) {
    return file(run, bots.indexOf(bot));
  }

  private Path file(Path folder, int bot) {
    names = names == null ? new BotFileNames(plan.entrants()) : names;
    return names.in(folder.resolve(FOLDER), bots.get(bot), extension);
  }
}
