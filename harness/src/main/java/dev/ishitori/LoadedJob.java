package dev.ishitori;

import static java.util.Objects.requireNonNullElse;

import dev.ishitori.bot.Program;
import dev.ishitori.bot.java.Workers;
import dev.ishitori.bot.pool.Pool;
import dev.ishitori.common.text.ShellWords;
import dev.ishitori.failure.HarnessFailure;
import dev.ishitori.failure.Shutdown;
import dev.ishitori.plan.BotList;
import dev.ishitori.plan.Job;
import dev.ishitori.plan.Plan;
import dev.ishitori.plan.Roster;
import dev.ishitori.plan.Settings;
import dev.ishitori.plan.Shard;
import dev.ishitori.store.RunFile;
import dev.ishitori.store.RunFolder;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A job whose bots have loaded. Nothing has been played or written yet. */
record LoadedJob(
    JobContext context, Plan plan, BotList botList, Roster roster, Workers workers, int jobs) {
  /** Loads the bots. If {@code lenient}, a bad {@code BOT} is left out and is no error. */
  static LoadedJob of(
      JobContext context,
      JobRequest<?> request,
      Settings settings,
      BotList botList,
      boolean lenient) {
    boolean hasClassWork =
        !botList.downloads().isEmpty()
            || (request instanceof AuditRequest audit && audit.gradescope != null);
    Workers workers = context.workers(request.sandbox, settings, hasClassWork);
    int jobs =
        requireNonNullElse(request.jobs, Pool.defaultJobs(settings.limits().memoryMegabytes()));
    Roster roster = context.load(botList, workers, settings, lenient, name -> true, jobs);
    return new LoadedJob(
        context, Plan.of(settings, botList, roster), botList, roster, workers, jobs);
  }

  /** Claims the job's folder, in which it may write the given files. */
  RunFolder start(OutputFolder output, @Nullable Shard shard, List<String> files) {
    return output.start(
        RunFile.starting(plan, botList, jobs, shard, workers.whyNoSandbox().orElse(null), files),
        context.listener());
  }

  /** Does some work with a pool. If it is cut short, the user is told how to go on. */
  <T> T play(RunFolder folder, int slots, List<Program> programs, Function<Pool, T> work) {
    String advice =
        plan.settings().job() instanceof Job.Duel
            ? "A duel keeps no games; give the same command to play it from the start"
            : "What was finished is kept; to go on, give the same command with --out "
                + ShellWords.forShell(List.of(folder.path().toString()))
                + " and without --overwrite";
    Thread hook = new Thread(() -> context.listener().warning("Interrupted. " + advice + "."));
    Runtime.getRuntime().addShutdownHook(hook);
    try (Pool pool = new Pool(workers, slots, programs, folder.logs())) {
      return work.apply(pool);
    } catch (HarnessFailure e) {
      throw new HarnessFailure(e.getMessage() + ". " + advice);
    } finally {
      if (!Shutdown.underway()) {
        Runtime.getRuntime().removeShutdownHook(hook);
      }
    }
  }
}
