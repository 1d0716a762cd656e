package dev.ishitori.guard.worker;

import dev.ishitori.common.text.SafeText;
import dev.ishitori.game.match.FaultCount;
import dev.ishitori.guard.runtime.FaultError;

/** Puts what a bot threw into words, with the bot's own source line. */
final class Explanation {
  static final int MAX_LENGTH = 600;

  private static final int MAX_MESSAGE = 200;
  private static final String IN_ADAPTER = " at --adapter:";
  private static final String NO_LIBRARY =
      "; no library that was given has that class"
          + FaultCount.BEFORE_REMEDY
          + "give the library with --with";

  private Explanation() {}

  /** May run the bot's own {@code getMessage}, so the caller must have the meter running. */
  static String of(Throwable thrown) {
    try {
      if (thrown instanceof FaultError stop) {
        return stop.getMessage()
            + place(stop)
            + (stop.advice().isEmpty() ? "" : "; " + stop.advice());
      }
      if (thrown.getClass() == ExceptionInInitializerError.class && thrown.getCause() != null) {
        return described(thrown.getCause()) + ", in a static initialiser";
      }
      return described(thrown);
    } catch (Throwable e) {
      return SafeText.clipped(thrown.getClass().getName(), MAX_MESSAGE);
    }
  }

  private static String described(Throwable thrown) {
    String place = place(thrown);
    if (place.startsWith(IN_ADAPTER)) {
      // The message, and the name of a class that is not the JDK's, may be the adapter's text.
      return (thrown.getClass().getModule().isNamed()
              ? thrown.getClass().getName()
              : "an exception")
          + place;
    }
    String message = thrown.getMessage();
    String text = thrown.getClass().getName() + (message == null ? "" : ": " + message);
    // A lambda's class is named after its address, which differs in every JVM.
    return SafeText.clipped(
            text.replaceAll("(\\$\\$Lambda)(\\$\\d+)?/0x\\p{XDigit}+", "$1"), MAX_MESSAGE)
        + place
        + (lacksClass(thrown) ? NO_LIBRARY : "");
  }

  /** The JVM, and libraries that load classes by name, wrap that exception in one of their own. */
  private static boolean lacksClass(Throwable thrown) {
    return thrown instanceof ClassNotFoundException
        || thrown.getCause() instanceof ClassNotFoundException;
  }

  private static String place(Throwable thrown) {
    String unnumbered = "";
    for (StackTraceElement frame : thrown.getStackTrace()) {
      if (BotLoader.NAME.equals(frame.getClassLoaderName())
          && !frame.getClassName().equals(Image.FACTORY)) {
        if (frame.getLineNumber() > 0 && frame.getFileName() != null) {
          return " at " + SafeText.clipped(frame.getFileName(), 80) + ":" + frame.getLineNumber();
        }
        if (unnumbered.isEmpty() && !frame.getMethodName().contains("ishitori$")) {
          unnumbered =
              " in " + SafeText.clipped(frame.getClassName() + "." + frame.getMethodName(), 80);
        }
      }
    }
    return unnumbered;
  }
}
