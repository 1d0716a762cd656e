package dev.ishitori;

import dev.ishitori.job.JobOptions;
import dev.ishitori.plan.Job;
import dev.ishitori.plan.Options;
import java.nio.file.Path;

/** A round-robin. With no bots it is one of {@code random}, {@code greedy} and {@code optimal}. */
public final class RunRequest extends JobRequest<RunRequest> {
  /**
   * Enters each student of a class's download or folder. Work in a later one replaces earlier work.
   */
  public RunRequest submissions(Path download) {
    return set(Options.SUBMISSIONS, download);
  }

  /** Says how the downloads' files are named: by a site, as {@code plain}, or by a pattern. */
  public RunRequest layout(String name) {
    return set(Options.LAYOUT, name);
  }

  /**
   * Uses again what a finished job of the same settings knows of unchanged bots, and keeps its
   * pseudonyms.
   */
  public RunRequest from(Path folder) {
    return set(Options.FROM, folder);
  }

  /** Sets how often a match plays each position. */
  public RunRequest rounds(long count) {
    return set(Job.Run.ROUNDS, count);
  }

  /** Says whether every game is written to {@code games.csv}. */
  public RunRequest games(boolean wanted) {
    return set(Job.Run.GAMES, wanted);
  }

  /** Plays only the matches of this bot. */
  public RunRequest gauntlet(String bot) {
    return set(Job.Run.GAUNTLET, bot);
  }

  /** Says whether each bot is asked once, and the matches are computed. */
  public RunRequest exact(boolean wanted) {
    return set(Job.Run.EXACT, wanted);
  }

  /** Says whether reports show pseudonyms. */
  public RunRequest anonymize(boolean wanted) {
    return set(Job.Run.ANONYMIZE, wanted);
  }

  /** Plays one share of the run, written as {@code 1/4}, for {@link Ishitori#merge} to join. */
  public RunRequest shard(String share) {
    return set(JobOptions.SHARD, share);
  }

  /** Submits the run as a Slurm job array of so many shards, and their merge. */
  public RunRequest slurm(int shards) {
    return set(JobOptions.SLURM, shards);
  }

  /** Adds one argument for sbatch. */
  public RunRequest sbatchOption(String option) {
    return set(JobOptions.SBATCH_OPTION, option);
  }

  /** Says whether the call returns only when Slurm has finished. */
  public RunRequest waitForSlurm(boolean wanted) {
    return set(JobOptions.WAIT, wanted);
  }

  /** Says whether each bot's time for a move is measured too, into {@code timings.csv}. */
  public RunRequest timings(boolean wanted) {
    return set(JobOptions.TIMINGS, wanted);
  }
}
