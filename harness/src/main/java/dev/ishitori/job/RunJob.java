package dev.ishitori.job;

import dev.ishitori.Listener;
import dev.ishitori.RunResult;
import dev.ishitori.Summary;
import dev.ishitori.failure.BadInput;
import dev.ishitori.plan.BotList;
import dev.ishitori.plan.Defaults;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.Given;
import dev.ishitori.plan.Job;
import dev.ishitori.plan.Options;
import dev.ishitori.plan.Plan;
import dev.ishitori.plan.Providers;
import dev.ishitori.plan.Settings;
import dev.ishitori.plan.Shard;
import dev.ishitori.report.Reports;
import dev.ishitori.store.RunFolder;
import dev.ishitori.tournament.Results;
import dev.ishitori.tournament.Tournament;
import java.util.List;

/** Plays a round-robin here, or hands it to Slurm. */
record RunJob(JobContext context, Given given) {
  RunResult run() {
    Settings settings = Defaults.RUN.with(given);
    validate(settings.run());
    LoadedJob loaded =
        LoadedJob.of(
            context,
            given,
            settings,
            Providers.entered(
                BotList.of(given, "random", "greedy", "optimal"), settings.findOptions()));
    Tournament.requirePlayable(loaded.plan());
    LoadedJob job = loaded.followingEarlierRun();
    return given.has(JobOptions.SLURM) ? new SlurmJob(job, given).run() : play(job);
  }

  private void validate(Job.Run run) {
    SlurmJob.validate(given);
    boolean sharedOut = given.has(JobOptions.SHARD) || given.has(JobOptions.SLURM);
    if (given.has(JobOptions.SHARD) && given.isOn(Options.STRICT)) {
      throw new BadInput("--strict needs the whole run; give it to 'merge', not to a shard");
    }
    if (given.has(Options.FROM) && sharedOut) {
      throw new BadInput(
          "--from plays only what is new, on this machine; leave out --shard and --slurm");
    }
    if (given.isOn(JobOptions.TIMINGS) && sharedOut) {
      throw new BadInput(
          "--timings compares the bots on one machine; leave out --shard and --slurm");
    }
    if (run.exact() && run.games()) {
      throw new BadInput(
          "--exact computes the matches and plays no games to write down; leave out --games, and"
              + " see one with 'ishitori replay'");
    }
    if (run.exact() && sharedOut) {
      throw new BadInput(
          "--exact asks each bot once, which leaves nothing to share out; leave out --shard and"
              + " --slurm");
    }
  }

  private RunResult play(LoadedJob job) {
    Plan plan = job.plan();
    Listener listener = context.listener();
    boolean whole = !given.has(JobOptions.SHARD);
    Shard shard = given.get(JobOptions.SHARD, Shard.WHOLE);
    try (RunFolder folder = job.start(whole ? Reports.files(plan.settings()) : List.of("logs"))) {
      if (whole && !given.has(Options.FROM) && !folder.results().isFinished()) {
        Tournament.noteOnLength(plan, job.jobs())
            .ifPresent(note -> listener.warning("Note: " + note));
      }
      Tournament tournament =
          job.play(
              folder,
              Tournament.usefulJobs(plan, job.jobs()),
              Tournament.programs(plan, job.roster()),
              pool -> Tournament.play(folder.plan(), shard, pool, folder.results(), listener));
      job.time(folder);
      folder.finish();
      if (whole) {
        return report(folder, tournament, job.output());
      }
      listener.info(OutputFolder.layers(folder.run()));
      listener.info(
          "Shard %s is finished in %s. Join all the shards with 'ishitori merge'."
              .formatted(shard, folder.path()));
      return new RunResult(folder.path(), null, List.of());
    }
  }

  /** Writes the reports of a finished run. */
  static RunResult report(RunFolder folder, Tournament tournament, OutputFolder output) {
    Results results = new Results(tournament);
    Summary summary = output.summary(folder, Reports.write(folder, results));
    if (results.ranking().isEmpty()) {
      throw new BadInput(
          "no game was played, since too few bots were left after the trial; see " + folder.path(),
          tournament.entrants().stream()
              .filter(each -> each.status() == Entrant.Status.BENCHED)
              .map(each -> "  " + each.shownAs() + ": " + each.reason())
              .toList());
    }
    return new RunResult(
        folder.path(),
        summary,
        results.ranking().stream()
            .map(
                line ->
                    new RunResult.Line(
                        line.rank(),
                        line.standing().entrant().shownAs(),
                        line.standing().games(),
                        line.standing().wins(),
                        line.standing().forfeits(),
                        line.rating()))
            .toList());
  }
}
