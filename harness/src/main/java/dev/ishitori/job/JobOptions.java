package dev.ishitori.job;

import dev.ishitori.plan.Option;
import dev.ishitori.plan.Shard;
import java.nio.file.Path;

/** The options that belong to one command, and decide none of its stored results. */
public final class JobOptions {
  public static final Option<Shard> SHARD =
      Option.of("--shard", Shard::parse)
          .described("I/N", "Play share I of N, for 'merge' to join.");
  public static final Option<Integer> SLURM =
      Option.count("--slurm", 1, Shard.MAX)
          .described("N", "Submit N shards as a Slurm job array, and their merge.");
  public static final Option<String> SBATCH_OPTION =
      Option.text("--sbatch-option")
          .described("OPTION", "One argument for sbatch, as in --sbatch-option=--time=30.");
  public static final Option<Boolean> WAIT =
      Option.flag("--wait", "Wait for Slurm, and show the result.");

  public static final Option<Boolean> TIMINGS =
      Option.flag("--timings", "Also measure each bot's time for a move, into timings.csv.");

  public static final Option<Path> BASELINE =
      Option.path("--baseline").described("FILE", "How the bots did before.");
  public static final Option<String> AGAINST =
      Option.text("--against")
          .naming(Option.Input.BOT)
          .described("BOT", "An earlier bot to hold the one BOT to, in place of a baseline.");
  public static final Option<Boolean> UPDATE =
      Option.flag("--update", "Write the baseline, and compare nothing.");

  public static final Option<String> FIRST =
      Option.text("--first").described("NAME", "The bot that moved first.");
  public static final Option<String> SECOND =
      Option.text("--second").described("NAME", "Its opponent.");
  public static final Option<Long> ROUND =
      Option.whole("--round", 1, 1_000_000_000).described("R", "The round (1).");

  public static final Option<Integer> TOP =
      Option.count("--top", 2, 64).described("N", "How many of the league's best play (8).");
  public static final Option<Boolean> PERSON_FIRST =
      Option.of("--first", JobOptions::isPerson).described("WHO", "Who starts: me or bot.");

  /** Whether what a person types shows by itself. The terminal says so. */
  public static final Option<Boolean> ECHOED = Option.flag("echoed", "");

  private JobOptions() {}

  private static boolean isPerson(String who) {
    if (!who.matches("(?i)me|you|human|y|bot|n")) {
      throw Option.refusal("--first", who, "me or bot");
    }
    return !who.matches("(?i)bot|n");
  }
}
