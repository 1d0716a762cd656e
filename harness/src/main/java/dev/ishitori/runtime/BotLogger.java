package dev.ishitori.runtime;

import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;

/**
 * Stands in for {@code java.util.logging}'s loggers, which the whole JVM shares. Each is its bot's
 * own, and only prints.
 */
public final class BotLogger {
  private static final SimpleFormatter FORMATTER = new SimpleFormatter();

  private BotLogger() {}

  public static Logger getLogger(String name) {
    return new Logger(name, null) {
      @Override
      public void log(LogRecord record) {
        System.err.println(record.getLevel() + ": " + FORMATTER.formatMessage(record));
      }
    };
  }

  public static Logger getGlobal() {
    return getLogger(Logger.GLOBAL_LOGGER_NAME);
  }

  public static Logger getAnonymousLogger() {
    return getLogger("");
  }
}
