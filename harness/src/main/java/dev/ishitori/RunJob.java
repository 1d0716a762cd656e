package dev.ishitori;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.ishitori.common.text.SafeText;
import dev.ishitori.failure.BadInput;
import dev.ishitori.game.Grid;
import dev.ishitori.game.Reachable;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.Plan;
import dev.ishitori.plan.Shard;
import dev.ishitori.report.Reports;
import dev.ishitori.store.RunFolder;
import dev.ishitori.tournament.Merge;
import dev.ishitori.tournament.Results;
import dev.ishitori.tournament.Tournament;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Plays a round-robin here, or hands it to Slurm. */
final class RunJob {
  private static final long MAX_GAMES = 1_000_000_000_000_000L;

  /** Built-ins play this many stones' worth of games before a second worker would have started. */
  private static final double STONES_FOR_ONE_WORKER = 5e6;

  private static final double LONG_RUN_SECONDS = 600;

  private RunJob() {}

  static RunResult run(JobContext context, RunRequest request) {
    SlurmJob.validate(request);
    if (request.shard != null && request.output.strict) {
      throw new BadInput("--strict needs the whole run; give it to 'merge', not to a shard");
    }
    if (request.earlier != null && (request.shard != null || request.slurmShards != null)) {
      throw new BadInput(
          "--from plays only what is new, on this machine; leave out --shard and --slurm");
    }
    LoadedJob job =
        LoadedJob.of(
            context,
            request,
            request.settings(),
            request.form("random", "greedy", "optimal"),
            false);
    requirePlayable(job.plan());
    if (job.plan().settings().exact()) {
      var unused = new Reachable(job.plan().settings().rules(), job.plan().settings().grid());
    }
    if (request.earlier != null) {
      job = request.earlier.adopt(job, request.output);
    }
    return request.slurmShards == null
        ? play(job, request)
        : new SlurmJob(job, request, request.slurmShards).run();
  }

  private static RunResult play(LoadedJob job, RunRequest request) {
    Plan plan = job.plan();
    Shard shard = request.shard;
    try (RunFolder folder =
        job.start(
            request.output,
            shard,
            shard == null ? Reports.files(plan.settings()) : List.of("logs"))) {
      if (request.earlier != null) {
        request.earlier.copyInto(folder, job.context().listener());
      } else if (shard == null
          && !plan.settings().exact()
          && !folder.results().isFinished()
          && seconds(job) > LONG_RUN_SECONDS) {
        job.context()
            .listener()
            .warning(
                "Note: This league may take some "
                    + Math.round(seconds(job) / 60)
                    + " minutes. --exact asks each bot once and computes the rest, without luck.");
      }
      Tournament tournament =
          job.play(
              folder,
              isTiny(plan) ? 1 : job.jobs(),
              Tournament.programs(plan, job.roster()),
              pool ->
                  Tournament.play(
                      folder.plan(),
                      requireNonNullElse(shard, Shard.WHOLE),
                      pool,
                      folder.results(),
                      job.context().progress()));
      folder.finish();
      if (shard == null) {
        return report(folder, tournament, request.output);
      }
      job.context().listener().info(OutputFolder.layers(folder.run()));
      job.context()
          .listener()
          .info(
              "Shard "
                  + shard
                  + " is finished in "
                  + folder.path()
                  + ". Join all the shards with 'ishitori merge'.");
      return new RunResult(folder.path(), null, List.of());
    }
  }

  static RunResult merge(JobContext context, MergeRequest request) {
    Merge merge = new Merge(request.shards);
    Path out = request.output.folder;
    for (Path shard : request.shards) {
      try {
        if (out != null && Files.exists(out) && Files.isSameFile(shard, out)) {
          throw new BadInput("--out: " + shard + " is one of the shards; use another folder");
        }
      } catch (IOException e) {
        throw BadInput.cannot("read " + shard, e);
      }
    }
    try (RunFolder folder =
        request.output.start(
            merge.runFile(Reports.files(merge.plan().settings())), context.listener())) {
      if (!folder.results().isFinished()) {
        merge.into(folder);
        folder.finish();
      }
      return report(folder, new Tournament(folder.plan(), folder.results()), request.output);
    }
  }

  /** Writes the reports of a finished run. */
  static RunResult report(RunFolder folder, Tournament tournament, OutputFolder output) {
    Results results = new Results(tournament);
    return new RunResult(
        folder.path(),
        output.summary(folder, Reports.write(folder, results)),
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

  private static void requirePlayable(Plan plan) {
    String gauntlet = plan.settings().gauntlet();
    List<Entrant> accepted = plan.accepted();
    if (accepted.size() < 2) {
      throw new BadInput(
          "a run needs at least two bots, but has "
              + accepted.size()
              + "; add one, such as random"
              + plan.entrants().stream()
                  .filter(each -> !each.accepted())
                  .findFirst()
                  .map(each -> " (" + each.name() + " was rejected: " + each.reason() + ")")
                  .orElse(""));
    }
    if (gauntlet != null && accepted.stream().noneMatch(each -> each.name().equals(gauntlet))) {
      throw new BadInput(
          "--gauntlet: no bot that has loaded is called '"
              + gauntlet
              + "'; give one of: "
              + SafeText.clipped(accepted.stream().map(Entrant::name).collect(joining(", ")), 300));
    }
    if (totalGames(plan) > MAX_GAMES) {
      throw new BadInput("the run is over the limit of 10^15 games; give fewer --rounds");
    }
  }

  /**
   * Guesses how long the games will take. A move costs a thousand times more where it crosses a
   * pipe.
   */
  private static double seconds(LoadedJob job) {
    Plan plan = job.plan();
    Grid grid = plan.settings().grid();
    double middle = grid.ns().get(grid.ns().size() / 2);
    double moves =
        1
            + middle
                / (0.5
                    + 0.5
                        * Math.max(
                            1,
                            plan.settings()
                                .rules()
                                .takeCount((int) middle, grid.ms().get(grid.ms().size() / 2))));
    double apart =
        plan.accepted().stream()
                .filter(
                    each ->
                        each.kind() != Entrant.Kind.BUILT_IN && each.kind() != Entrant.Kind.GUARDED)
                .count()
            / (double) plan.accepted().size();
    return totalGames(plan)
        * moves
        * (30e-9 + 25e-6 * (1 - (1 - apart) * (1 - apart)))
        / job.jobs();
  }

  private static double totalGames(Plan plan) {
    double bots = plan.accepted().size();
    return (plan.settings().gauntlet() == null ? bots : 2)
        * (bots - 1)
        * (double) plan.settings().grid().size()
        * (double) plan.settings().run().rounds();
  }

  private static boolean isTiny(Plan plan) {
    return plan.accepted().stream().allMatch(each -> each.kind() == Entrant.Kind.BUILT_IN)
        && totalGames(plan) * plan.settings().grid().ns().last() < STONES_FOR_ONE_WORKER;
  }
}
