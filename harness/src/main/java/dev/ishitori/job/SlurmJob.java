package dev.ishitori.job;

import dev.ishitori.Listener;
import dev.ishitori.RunResult;
import dev.ishitori.failure.BadInput;
import dev.ishitori.failure.HarnessFailure;
import dev.ishitori.plan.Given;
import dev.ishitori.plan.LimitOptions;
import dev.ishitori.plan.Options;
import dev.ishitori.plan.Settings;
import dev.ishitori.report.Reports;
import dev.ishitori.store.RunFile;
import dev.ishitori.store.RunFolder;
import dev.ishitori.tournament.Tournament;
import dev.ishitori.tournament.cluster.ArrayRun;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Hands a run to Slurm, and waits for it if asked to. */
record SlurmJob(LoadedJob job, Given given) {
  static void validate(Given given) {
    boolean wanted = given.has(JobOptions.SLURM);
    if (!wanted && (given.isOn(JobOptions.WAIT) || given.has(JobOptions.SBATCH_OPTION))) {
      throw new BadInput("--wait and --sbatch-option belong to --slurm; add --slurm N");
    }
    if (wanted && given.has(JobOptions.SHARD)) {
      throw new BadInput("--slurm makes the shards itself; leave out --shard");
    }
    if (wanted) {
      ArrayRun.requireSlurm();
    }
  }

  RunResult run() {
    int shards = given.get(JobOptions.SLURM);
    boolean overwrite = given.isOn(Options.OVERWRITE);
    if (overwrite
        && given.has(Options.OUT)
        && !new ArrayRun(given.get(Options.OUT), shards).activeJobs().isEmpty()) {
      throw new BadInput(
          "Slurm is still working on "
              + given.get(Options.OUT)
              + "; wait for its jobs or cancel them before --overwrite");
    }
    List<String> files = new ArrayList<>(Reports.files(job.plan().settings()));
    files.addAll(ArrayRun.FOLDERS);
    Path out;
    boolean finished;
    boolean again;
    RunFile run;
    // The folder is claimed and released at once, since the merge will need it.
    try (RunFolder folder = job.start(files)) {
      out = folder.path();
      run = folder.run();
      finished = folder.results().isFinished();
      again = folder.start() == RunFolder.Start.AGAIN;
    }
    ArrayRun array = new ArrayRun(out, shards);
    if (!finished) {
      submit(array, run, again || overwrite);
      if (!given.isOn(JobOptions.WAIT)) {
        job.context().listener().info("Results will be in " + out);
        return new RunResult(out, null, List.of());
      }
      array.await();
    }
    try (RunFolder folder = RunFolder.openToWrite(out)) {
      if (!folder.results().isFinished()) {
        List<Integer> missing = array.missing(run);
        String cause =
            missing.isEmpty() ? "the merge failed" : "these shards did not finish: " + missing;
        throw new HarnessFailure(
            "%s; see the logs in %s, and give the same command with --out %s to go on"
                .formatted(cause, out.resolve("slurm"), out));
      }
      return RunJob.report(folder, new Tournament(folder.plan(), folder.results()), job.output());
    }
  }

  private void submit(ArrayRun array, RunFile run, boolean afresh) {
    Listener listener = job.context().listener();
    List<String> active = array.activeJobs();
    if (!active.isEmpty()) {
      listener.info(
          "Slurm is still working on this run, in job " + String.join(" and ", active) + ".");
      return;
    }
    if (afresh) {
      array.discardShards();
    }
    List<String> arguments = new ArrayList<>(job.botList().arguments());
    arguments.addAll(Settings.arguments(job.plan().settings().optionsAsTyped()));
    arguments.addAll(List.of("--sandbox", given.get(LimitOptions.SANDBOX, "auto")));
    given
        .find(Options.JOBS)
        .ifPresent(jobs -> arguments.addAll(List.of("--jobs", jobs.toString())));
    array.submit(
        array.missing(run),
        Path.of(job.botList().folder()),
        arguments,
        given.isOn(Options.STRICT) ? List.of("--strict") : List.of(),
        given.all(JobOptions.SBATCH_OPTION),
        listener::submitted);
  }
}
