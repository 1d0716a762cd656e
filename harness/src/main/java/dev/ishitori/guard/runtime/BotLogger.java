package dev.ishitori.guard.runtime;

import java.util.logging.Filter;
import java.util.logging.Handler;
import java.util.logging.LogManager;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for {@code java.util.logging}'s loggers, which the whole JVM shares. Each is its bot's
 * own, and only prints and calls the handlers that were added to it.
 */
@SuppressWarnings("UnusedVariable") // The signatures are the JDK's.
public final class BotLogger {
  private static final SimpleFormatter FORMATTER = new SimpleFormatter();

  private BotLogger() {}

  public static Logger getLogger(String name) {
    Logger logger = new Own(name);
    if (name.isEmpty()) {
      // Programs expect the root logger to have a handler.
      logger.setUseParentHandlers(false);
      logger.addHandler(new Printer());
    }
    return logger;
  }

  public static Logger getLogger(LogManager manager, String name) {
    return getLogger(name);
  }

  public static Logger getGlobal() {
    return getLogger(Logger.GLOBAL_LOGGER_NAME);
  }

  public static Logger getAnonymousLogger() {
    return getLogger("");
  }

  public static void reset(LogManager manager) {}

  private static void print(LogRecord record) {
    System.err.println(record.getLevel() + ": " + FORMATTER.formatMessage(record));
  }

  private static final class Own extends Logger {
    Own(String name) {
      super(name, null);
    }

    @Override
    public @Nullable Logger getParent() {
      return getName().isEmpty() ? null : BotLogger.getLogger("");
    }

    @Override
    public void log(LogRecord record) {
      record.setInstant(Time.lastReading());
      record.setSequenceNumber(0);
      record.setLongThreadID(1);
      Filter filter = getFilter();
      if (filter != null && !filter.isLoggable(record)) {
        return;
      }
      Handler[] handlers = getHandlers();
      for (Handler handler : handlers) {
        handler.publish(record);
      }
      if (getUseParentHandlers() || handlers.length == 0) {
        print(record);
      }
    }
  }

  private static final class Printer extends Handler {
    @Override
    public void publish(LogRecord record) {
      print(record);
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
  }
}
