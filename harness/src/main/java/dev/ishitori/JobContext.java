package dev.ishitori;

import dev.ishitori.bot.Languages;
import dev.ishitori.bot.java.Workers;
import dev.ishitori.plan.BotList;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.EntrantLoader;
import dev.ishitori.plan.Progress;
import dev.ishitori.plan.Roster;
import dev.ishitori.plan.Settings;
import dev.ishitori.process.Processes;
import java.util.function.Predicate;

/** One call of the API: its listener, and the processes that it starts. */
final class JobContext implements AutoCloseable {
  private final Listener listener;
  private final Processes processes = new Processes();

  JobContext(Listener listener) {
    this.listener = listener;
  }

  Listener listener() {
    return listener;
  }

  Progress progress() {
    return new Progress() {
      @Override
      public void begin(String task, long done, long total) {
        processes.requireOpen();
        listener.begin(task, done, total);
      }

      @Override
      public void advance(long amount) {
        listener.advance(amount);
      }

      @Override
      public void waitingFor(String bot) {
        listener.waitingFor(bot);
      }

      @Override
      public void end() {
        listener.end();
      }
    };
  }

  /** Starts the first worker, which comes up while the bots are being loaded. */
  Workers workers(Sandboxing sandbox, Settings settings, boolean hasClassWork) {
    return new Workers(processes, sandbox, settings.limits().memoryMegabytes(), hasClassWork);
  }

  /**
   * Loads the bots that {@code wanted} picks by name. If {@code lenient}, a bad {@code BOT} is left
   * out and is no error.
   */
  Roster load(
      BotList botList,
      Workers workers,
      Settings settings,
      boolean lenient,
      Predicate<String> wanted,
      int jobs) {
    try (Languages languages = new Languages(workers)) {
      Roster roster =
          new EntrantLoader(botList, settings, languages, processes).enter(lenient, wanted, jobs);
      if (workers.mode() == Sandboxing.REQUIRED) {
        roster.entrants().stream()
            .filter(each -> each.kind() == Entrant.Kind.EXEC)
            .forEach(
                each ->
                    listener.warning(
                        "Warning: "
                            + (settings.anonymize() ? "One entrant" : each.name())
                            + " is an exec: bot, and runs outside the sandbox with your rights,"
                            + " even with --sandbox required."));
      }
      return roster;
    }
  }

  /** Ends the job's processes. If the job is still running, on another thread, it then fails. */
  @Override
  public void close() {
    processes.close();
  }
}
