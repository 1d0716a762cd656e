package dev.ishitori.store;

import dev.ishitori.api.Rules;
import dev.ishitori.bot.FindOptions;
import dev.ishitori.common.json.Json;
import dev.ishitori.common.text.Sha256;
import dev.ishitori.game.Rulesets;
import dev.ishitori.game.match.Limits;
import dev.ishitori.plan.GateOptions;
import dev.ishitori.plan.Job;
import dev.ishitori.plan.Plan;
import dev.ishitori.plan.Settings;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Gives a folder of an earlier format today's form as it is read. Nothing else knows how the
 * formats differ, and no old folder is rewritten.
 */
final class OldFormats {
  private OldFormats() {}

  /** Reads a {@code run.json} of any format up to today's. */
  static RunFile runFile(String text, int format) throws IOException {
    return format == 1
        ? Json.read(text, RunFile.class, "/plan/settings", OldSettings.class, OldSettings::upgraded)
        : Json.read(text, RunFile.class);
  }

  /** Returns what gives each record of a plan's journal today's form. */
  static UnaryOperator<Journal.Entry> upgrader(Plan plan) {
    return new Format1Journal(plan)::upgraded;
  }

  /**
   * Returns the keys that the bots may have had in format 2. Such a key also covers a version of
   * play of the bot's own, which was 1 or 2.
   */
  static List<long[]> resultKeys(Plan plan) {
    return List.of(plan.resultKeys("1"), plan.resultKeys("2"));
  }

  /** Returns the hashes by which earlier formats tied a journal to a plan. */
  static List<String> fingerprints(Plan plan) {
    return List.of(fingerprintInFormat1(plan));
  }

  /** Format 1 had one record for the settings of all jobs. */
  public record OldSettings(
      String job,
      Rules rules,
      String n,
      String m,
      long rounds,
      int samples,
      long seed,
      Limits limits,
      String method,
      boolean games,
      @Nullable String gauntlet,
      boolean anonymize,
      @Nullable OldDuel duel) {
    Settings upgraded() throws IOException {
      Job typed =
          switch (job) {
            case "run" -> new Job.Run(rounds, games, gauntlet, anonymize, false);
            case "audit" -> new Job.Audit(samples, null, null);
            case "check" -> new Job.Audit(samples, null, GateOptions.DEFAULT);
            default -> {
              if (duel == null) {
                throw new IOException("its job is unknown");
              }
              yield new Job.Duel(duel.elo0, duel.elo1, duel.alpha, duel.beta, duel.maxGames);
            }
          };
      return new Settings(
          typed, Rulesets.of(rules).name(), n, m, seed, limits, FindOptions.plain(method, null));
    }
  }

  /** The settings of a duel in format 1. */
  public record OldDuel(double elo0, double elo1, double alpha, double beta, long maxGames) {}

  private static String fingerprintInFormat1(Plan plan) {
    Settings settings = plan.settings();
    Job job = settings.job();
    Sha256 hash = new Sha256();
    for (Object part :
        List.of(
            job.label().toUpperCase(Locale.ROOT),
            settings.rules().ending(),
            settings.n(),
            settings.m(),
            job instanceof Job.Run run ? run.rounds() : 1,
            job instanceof Job.Audit audit ? audit.samples() : 0,
            settings.seed(),
            settings.limits().maxFaults(),
            job instanceof Job.Run run && run.games(),
            String.valueOf(settings.gauntlet()))) {
      hash.add(part.toString());
    }
    plan.entrants().forEach(each -> hash.add(each.name() + each.identity()));
    return hash.hex();
  }
}
