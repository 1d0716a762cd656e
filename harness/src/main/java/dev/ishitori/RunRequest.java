package dev.ishitori;

import dev.ishitori.failure.BadInput;
import dev.ishitori.plan.Defaults;
import dev.ishitori.plan.Job;
import dev.ishitori.plan.Options;
import dev.ishitori.plan.Settings;
import dev.ishitori.plan.Shard;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A round-robin. With no bots it is one of {@code random}, {@code greedy} and {@code optimal}. */
public final class RunRequest extends JobRequest<RunRequest> {
  @Nullable Shard shard;
  @Nullable EarlierRun earlier;
  @Nullable Integer slurmShards;
  final List<String> sbatchOptions = new ArrayList<>();
  boolean waitForSlurm;
  private long rounds = Defaults.RUN.run().rounds();
  private boolean games;
  private @Nullable String gauntlet;
  private boolean anonymize;
  private boolean exact;

  /**
   * Enters each student of a class's download or folder. Work in a later one replaces earlier work.
   */
  public RunRequest submissions(Path download) {
    downloads.add(download);
    return this;
  }

  /** Says how the downloads' files are named: by a site, as {@code plain}, or by a pattern. */
  public RunRequest layout(String name) {
    layout = name;
    return this;
  }

  /**
   * Uses again what a finished job of the same settings knows of unchanged bots, and keeps its
   * pseudonyms.
   */
  public RunRequest from(Path folder) {
    earlier = new EarlierRun(folder);
    return this;
  }

  /** Sets how often a match plays each position. */
  public RunRequest rounds(long count) {
    rounds = Options.ROUNDS.check(count);
    return this;
  }

  /** Says whether every game is written to {@code games.csv}. */
  public RunRequest games(boolean wanted) {
    games = wanted;
    return this;
  }

  /** Plays only the matches of this bot. */
  public RunRequest gauntlet(String bot) {
    gauntlet = bot;
    return this;
  }

  /** Says whether each bot is asked once, and the matches are computed. */
  public RunRequest exact(boolean wanted) {
    exact = wanted;
    return this;
  }

  /** Says whether reports show pseudonyms. */
  public RunRequest anonymize(boolean wanted) {
    anonymize = wanted;
    return this;
  }

  /** Plays one share of the run, written as {@code 1/4}, for {@link Ishitori#merge} to join. */
  public RunRequest shard(String share) {
    shard = Shard.parse(share);
    return this;
  }

  /** Submits the run as a Slurm job array of so many shards, and their merge. */
  public RunRequest slurm(int shards) {
    slurmShards = Options.SLURM.checkInt(shards);
    return this;
  }

  /** Adds one argument for sbatch. */
  public RunRequest sbatchOption(String option) {
    sbatchOptions.add(option);
    return this;
  }

  /** Says whether the call returns only when Slurm has finished. */
  public RunRequest waitForSlurm(boolean wanted) {
    waitForSlurm = wanted;
    return this;
  }

  @Override
  RunRequest self() {
    return this;
  }

  Settings settings() {
    if (exact && games) {
      throw new BadInput(
          "--exact computes the matches and plays no games to write down; leave out --games, and"
              + " see one with 'ishitori replay'");
    }
    if (exact && (shard != null || slurmShards != null)) {
      throw new BadInput(
          "--exact asks each bot once, which leaves nothing to share out; leave out --shard and"
              + " --slurm");
    }
    return settings(new Job.Run(rounds, games, gauntlet, anonymize, exact), Defaults.RUN);
  }
}
