package dev.ishitori.bot.driver;

/** Plain words for the signals that end a program, by their numbers on Linux. */
public final class Signals {
  static final int SIGSEGV = 11;
  static final int SIGPROF = 27;

  private Signals() {}

  public static String describe(int signal) {
    return switch (signal) {
      case 4 ->
          "it crashed on an illegal instruction (SIGILL), as a function that returns no value can";
      case 5 -> "it crashed on a trap (SIGTRAP), as a function that returns no value can";
      case 6 -> "it aborted (SIGABRT), after a failed assertion or damage to its memory";
      case 7 -> "it crashed on a bad address (SIGBUS)";
      case 8 -> "it crashed on a division by zero or a like error of arithmetic (SIGFPE)";
      case 9 -> "it was killed (SIGKILL)";
      case SIGSEGV ->
          "it crashed on memory that is not its own (SIGSEGV): look for a bad pointer or index, or"
              + " endless recursion";
      case 25 -> "it wrote a file over the limit on size (SIGXFSZ)";
      default -> "it crashed with signal " + signal;
    };
  }
}
