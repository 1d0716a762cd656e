package dev.ishitori.tournament.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.ishitori.common.text.Amounts;
import dev.ishitori.common.text.Encoding;
import dev.ishitori.common.text.ShellWords;
import dev.ishitori.common.text.SmallFiles;
import dev.ishitori.failure.BadInput;
import dev.ishitori.failure.HarnessFailure;
import dev.ishitori.game.Range;
import dev.ishitori.process.OwnJava;
import dev.ishitori.store.RunFile;
import dev.ishitori.store.RunFolder;
import dev.ishitori.store.WholeFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * A run as Slurm job arrays and a merge that follows them. The run's folder must be on a file
 * system that the nodes share.
 */
public final class ArrayRun {
  /** The names that it adds to the run's folder. */
  public static final List<String> FOLDERS = List.of("shards", "slurm");

  private static final long LONGEST_POLL_MILLIS = 15_000;
  private static final int MAX_SILENT_POLLS = 20;

  /** The highest index that Slurm's default {@code MaxArraySize} allows. */
  private static final int USUAL_ARRAY_WIDTH = 1000;

  private final Path out;
  private final int count;
  private final Slurm slurm;
  private final Path jobsFile;

  public ArrayRun(Path out, int count) {
    this.out = out.toAbsolutePath();
    this.count = count;
    this.slurm = new Slurm(this.out.resolve("slurm"));
    this.jobsFile = this.out.resolve("slurm").resolve("jobs");
  }

  public static void requireSlurm() {
    Slurm.requireInstalled();
  }

  /** Returns the jobs of an earlier command that are still waiting or running. */
  public List<String> activeJobs() {
    return !Files.exists(jobsFile)
        ? List.of()
        : slurm
            .active(submitted())
            .orElseThrow(() -> new HarnessFailure("squeue does not answer; check the cluster"))
            .stream()
            .map(SlurmId::toString)
            .toList();
  }

  private List<SlurmId> submitted() {
    return Encoding.text(SmallFiles.read(jobsFile, "the list of jobs", 1))
        .lines()
        .map(SlurmId::parse)
        .toList();
  }

  /** Returns the shards that have no finished folder of this plan. */
  public List<Integer> missing(RunFile run) {
    return IntStream.rangeClosed(1, count).filter(index -> !isDone(index, run)).boxed().toList();
  }

  private boolean isDone(int index, RunFile run) {
    try (RunFolder shard = RunFolder.openToRead(shard(index))) {
      return shard.results().isFinished() && shard.run().differenceTo(run).isEmpty();
    } catch (BadInput e) {
      return false;
    }
  }

  /** Deletes the runs of all the shards, for {@code --overwrite}. */
  public void discardShards() {
    for (int index = 1; index <= count; index++) {
      RunFolder.discard(shard(index));
    }
  }

  private Path shard(int index) {
    return out.resolve("shards").resolve(index + "-of-" + count);
  }

  /**
   * Submits the given shards and the merge, and says so.
   *
   * @param arguments the arguments of {@code run} for a shard, less {@code --shard} and {@code
   *     --out}
   * @param mergeOptions the options of {@code merge}, less {@code --out}
   */
  public void submit(
      List<Integer> shards,
      Path workingFolder,
      List<String> arguments,
      List<String> mergeOptions,
      List<String> sbatchOptions,
      Consumer<String> say) {
    WholeFile.write(jobsFile, new byte[0]);
    List<SlurmId> jobs = new ArrayList<>();
    // Limits differ between clusters, and only the one that gets the job knows its own.
    int width = count;
    for (List<Integer> left = shards; !left.isEmpty(); ) {
      int offset = (left.get(0) - 1) / width * width;
      int last = offset + width;
      List<Integer> part = left.stream().takeWhile(shard -> shard <= last).toList();
      String script = shardScript(workingFolder, arguments, offset);
      List<String> array = List.of("--array=" + indices(part, offset));
      SlurmId id;
      try {
        id = submit(jobs, "shards", script, sbatchOptions, array);
      } catch (Slurm.ArrayTooLarge e) {
        if (width == 1) {
          throw new BadInput("--slurm: this cluster takes no job arrays; use --shard and merge");
        }
        width = width > USUAL_ARRAY_WIDTH ? USUAL_ARRAY_WIDTH : width / 2;
        continue;
      }
      say.accept(
          "Submitted job "
              + id
              + " for "
              + Amounts.of(part.size(), "shard")
              + " of "
              + count
              + ": "
              + indices(part, 0));
      left = left.subList(part.size(), left.size());
    }
    submitMerge(jobs, mergeOptions, sbatchOptions, say);
  }

  private void submitMerge(
      List<SlurmId> jobs,
      List<String> mergeOptions,
      List<String> sbatchOptions,
      Consumer<String> say) {
    List<String> merge = new ArrayList<>();
    for (int index = 1; index <= count; index++) {
      merge.add("../shards/" + shard(index).getFileName());
    }
    merge.addAll(List.of("--out", ".."));
    merge.addAll(mergeOptions);
    // After afterok a failed shard would leave the merge waiting for ever. This way it runs, and
    // names the shard.
    String numbers = jobs.stream().map(SlurmId::number).collect(joining(":"));
    List<String> after = jobs.isEmpty() ? List.of() : List.of("--dependency=afterany:" + numbers);
    String script = "#!/bin/sh\nexec " + ishitori("merge", merge) + "\n";
    SlurmId id = submit(jobs, "merge", script, sbatchOptions, after);
    say.accept("Submitted job " + id + " for the merge");
  }

  /** Submits a job, and adds it to the given ones and to the file that lists them. */
  private SlurmId submit(
      List<SlurmId> jobs,
      String name,
      String script,
      List<String> sbatchOptions,
      List<String> ownOptions) {
    // Given several clusters, sbatch chooses anew each time, but a job can wait only for those of
    // its own.
    List<String> options =
        new ArrayList<>(jobs.isEmpty() ? List.of() : jobs.get(0).clusterOptions());
    options.addAll(ownOptions);
    SlurmId id = slurm.submit(name, script, sbatchOptions, options);
    jobs.add(id);
    WholeFile.write(
        jobsFile, jobs.stream().map(job -> job.line() + "\n").collect(joining()).getBytes(UTF_8));
    return id;
  }

  /** Returns the script of an array whose task 1 plays the shard after {@code offset}. */
  private String shardScript(Path workingFolder, List<String> arguments, int offset) {
    return "#!/bin/sh\ncd "
        + ShellWords.forShell(List.of(workingFolder.toString()))
        + " || exit 3\nshard=$((SLURM_ARRAY_TASK_ID + "
        + offset
        + "))\nexec "
        + ishitori("run", arguments)
        + " --shard \"$shard/"
        + count
        + "\" --out "
        + ShellWords.forShell(List.of(out.resolve("shards").toString()))
        + "/\"$shard-of-"
        + count
        + "\"\n";
  }

  private static String indices(List<Integer> shards, int offset) {
    BitSet indices = new BitSet();
    shards.forEach(shard -> indices.set(shard - offset));
    return Range.of(indices).toString().replace("..", "-");
  }

  private static String ishitori(String command, List<String> arguments) {
    String jar = OwnJava.locationOf(ArrayRun.class);
    List<String> words = new ArrayList<>(List.of(OwnJava.LAUNCHER, "-jar", jar, command));
    words.addAll(arguments);
    return ShellWords.forShell(words);
  }

  /** Returns when none of the jobs is waiting or running. */
  public void await() {
    List<SlurmId> jobs = submitted();
    int silent = 0;
    for (long pause = 500; ; pause = Math.min(LONGEST_POLL_MILLIS, pause + pause / 8)) {
      Optional<List<SlurmId>> active = slurm.active(jobs);
      silent = active.isPresent() ? 0 : silent + 1;
      if (silent > MAX_SILENT_POLLS) {
        throw new HarnessFailure(
            "squeue does not answer; the jobs go on, and the same command waits for them again");
      }
      if (active.map(List::isEmpty).orElse(false)) {
        return;
      }
      LockSupport.parkNanos(pause * 1_000_000);
    }
  }
}
