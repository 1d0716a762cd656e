package dev.ishitori.job;

import dev.ishitori.Sandboxing;
import dev.ishitori.audit.MoveTimer;
import dev.ishitori.audit.Timing;
import dev.ishitori.bot.Logs;
import dev.ishitori.bot.Program;
import dev.ishitori.bot.java.Workers;
import dev.ishitori.bot.pool.Pool;
import dev.ishitori.common.text.ShellWords;
import dev.ishitori.failure.BadInput;
import dev.ishitori.failure.HarnessFailure;
import dev.ishitori.failure.Shutdown;
import dev.ishitori.plan.BotList;
import dev.ishitori.plan.Given;
import dev.ishitori.plan.Job;
import dev.ishitori.plan.Options;
import dev.ishitori.plan.Plan;
import dev.ishitori.plan.Roster;
import dev.ishitori.plan.Settings;
import dev.ishitori.plan.Shard;
import dev.ishitori.store.RecordKind;
import dev.ishitori.store.RunFile;
import dev.ishitori.store.RunFolder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A job whose bots have loaded. Nothing has been played or written yet. */
record LoadedJob(
    JobContext context, Given given, Plan plan, BotList botList, Roster roster, Workers workers) {
  static LoadedJob of(JobContext context, Given given, Settings settings, BotList botList) {
    if (given.isOn(JobOptions.TIMINGS) && settings.playsConsole()) {
      throw new BadInput(
          "--timings measures a bot's moves, which cannot be told from the rest of a --console"
              + " program; leave one of them out");
    }
    return of(context, given, settings, botList, context.workers(given, settings, botList));
  }

  /** Returns the same job, with the same workers, for another bot. */
  LoadedJob withBot(String bot) {
    Given other = given.with(Options.BOT, List.of(bot));
    return of(context, other, plan.settings(), BotList.of(other), workers);
  }

  private static LoadedJob of(
      JobContext context, Given given, Settings settings, BotList botList, Workers workers) {
    Roster loaded =
        context.load(
            botList,
            workers,
            settings,
            // On Gradescope the BOT is a student's work, which gets a score even if it does not
            // load.
            loader ->
                given.has(MarkingOptions.GRADESCOPE)
                    ? loader.loadWhatLoads(name -> true)
                    : loader.loadAll(jobs(given, settings)));
    Roster roster = new Screening(settings, workers).apply(loaded, jobs(given, settings));
    return new LoadedJob(
        context, given, Plan.of(settings, botList, roster), botList, roster, workers);
  }

  int jobs() {
    return jobs(given, plan.settings());
  }

  private static int jobs(Given given, Settings settings) {
    return given
        .find(Options.JOBS)
        .orElseGet(() -> Pool.defaultJobs(settings.limits().memoryMegabytes()));
  }

  boolean hasWholeProgram() {
    return plan.accepted().stream().anyMatch(each -> plan.settings().of(each).playsConsole());
  }

  OutputFolder output() {
    return new OutputFolder(given);
  }

  /** Returns the code of the bots that have loaded, in the plan's order. */
  List<Program> programs() {
    return roster.programsOf(plan.accepted());
  }

  /** Returns it with the pseudonyms of the run that {@code --from} names, if it may follow that. */
  LoadedJob followingEarlierRun() {
    Plan adopted = EarlierRun.of(given).map(earlier -> earlier.adopt(plan)).orElse(plan);
    return new LoadedJob(context, given, adopted, botList, roster, workers);
  }

  /** Claims the job's folder, in which it may write the given files. */
  RunFolder start(List<String> reports) {
    List<String> files = new ArrayList<>(reports);
    if (given.isOn(JobOptions.TIMINGS) && !plan.settings().anonymize()) {
      files.add("timings.csv");
    }
    Shard shard = given.find(JobOptions.SHARD).orElse(null);
    RunFolder folder =
        output()
            .start(
                RunFile.starting(plan, botList, jobs(), shard, whyNoSandbox().orElse(null), files),
                context.listener());
    try {
      EarlierRun.of(given).ifPresent(earlier -> earlier.copyInto(folder, context.listener()));
      return folder;
    } catch (RuntimeException e) {
      folder.close();
      throw e;
    }
  }

  private Optional<String> whyNoSandbox() {
    return botList.hasOnlyBuiltIns() && workers.mode() != Sandboxing.REQUIRED
        ? Optional.of("built-in bots need none")
        : workers.whyNoSandbox();
  }

  /**
   * Times the bots that the folder has no time for, if the user asks. Nothing else may be running.
   */
  void time(RunFolder folder) {
    if (!given.isOn(JobOptions.TIMINGS)) {
      return;
    }
    List<Program> bots = programs();
    for (int id = 0; id < bots.size(); id++) {
      if (!folder.results().has(RecordKind.TIMING, id)) {
        // A whole program's moves cannot be told from the rest of it, so none is timed.
        Timing timing =
            plan.settings().of(plan.accepted().get(id)).playsConsole()
                ? new Timing(0, 0, 0, 0)
                : MoveTimer.measure(workers, plan.settings().matchSettings(), bots.get(id));
        folder.results().put(RecordKind.TIMING, timing, id);
      }
    }
  }

  /** Does some work with a pool of all the bots that have loaded. */
  <T> T play(RunFolder folder, Function<Pool, T> work) {
    return play(folder, jobs(), programs(), work);
  }

  /** Likewise, in processes and with logs that nothing which a student sees comes from. */
  <T> T playUnseen(RunFolder folder, Function<Pool, T> work) {
    return play(folder, folder.unseenLogs(), jobs(), programs(), work);
  }

  /** Does some work with a pool. If it is cut short, the user is told how to go on. */
  <T> T play(RunFolder folder, int slots, List<Program> programs, Function<Pool, T> work) {
    return play(folder, folder.logs(), slots, programs, work);
  }

  private <T> T play(
      RunFolder folder, Logs logs, int slots, List<Program> programs, Function<Pool, T> work) {
    String advice =
        plan.settings().job() instanceof Job.Duel
            ? "A duel keeps no games; give the same command to play it from the start"
            : "What was finished is kept; to go on, give the same command with --out "
                + ShellWords.forShell(List.of(folder.path().toString()))
                + " and without --overwrite";
    Thread hook = new Thread(() -> context.listener().warning("Interrupted. " + advice + "."));
    Runtime.getRuntime().addShutdownHook(hook);
    try (Pool pool = new Pool(workers, slots, programs, logs)) {
      context.processes().requireOpen();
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
