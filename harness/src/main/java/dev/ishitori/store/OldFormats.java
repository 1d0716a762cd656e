package dev.ishitori.store;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ishitori.api.Rules;
import dev.ishitori.bot.Console;
import dev.ishitori.bot.FindOptions;
import dev.ishitori.common.json.Json;
import dev.ishitori.common.text.Amounts;
import dev.ishitori.common.text.Sha256;
import dev.ishitori.game.Rulesets;
import dev.ishitori.game.match.Limits;
import dev.ishitori.plan.GateOptions;
import dev.ishitori.plan.Job;
import dev.ishitori.plan.Plan;
import dev.ishitori.plan.Settings;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gives a folder of an earlier format today's form as it is read. Nothing else knows how the
 * formats differ, and no old folder is rewritten.
 */
final class OldFormats {
  private OldFormats() {}

  /** Reads a {@code run.json} of any format up to today's. */
  static RunFile runFile(String text, int format) throws IOException {
    if (format == RunFile.FORMAT) {
      return Json.read(text, RunFile.class);
    }
    JsonNode run = OldJson.runFile(text);
    if (format == 1 && run.path("plan") instanceof ObjectNode plan) {
      OldSettings settings = Json.read(plan.path("settings").toPrettyString(), OldSettings.class);
      plan.set("settings", Json.tree(settings.upgraded()));
    }
    return Json.read(run.toString(), RunFile.class);
  }

  /** Returns what gives each record of a plan's journal today's form. */
  static UnaryOperator<Journal.Entry> upgrader(Plan plan) {
    Format1Journal format1 = new Format1Journal(plan);
    return entry -> OldJson.record(format1.upgraded(entry));
  }

  /**
   * Returns the keys that the bots may have had in format 2. Such a key also covers a version of
   * play of the bot's own, which was 1 or 2.
   */
  static List<long[]> resultKeys(Plan plan) {
    Map<String, Object> options = new TreeMap<>(optionsInFormat2(plan.settings()));
    options.keySet().removeAll(Set.of("--gauntlet", "--anonymize", "--gate", "--max-slowdown"));
    String shared = plan.settings().job().label() + " " + options;
    return Stream.of("1", "2")
        .map(
            version ->
                plan.accepted().stream()
                    .mapToLong(
                        bot -> new Sha256().add(shared, bot.name(), bot.identity(), version).key())
                    .toArray())
        .toList();
  }

  /** Returns the hashes by which earlier formats tied a journal to a plan. */
  static List<String> fingerprints(Plan plan) {
    return List.of(fingerprintInFormat1(plan), fingerprintInFormat2(plan));
  }

  private static String fingerprintInFormat2(Plan plan) {
    Sha256 hash = new Sha256().add(plan.settings().job().label());
    optionsInFormat2(plan.settings()).forEach((option, value) -> hash.add(option + " " + value));
    plan.entrants().forEach(each -> hash.add(each.name() + each.identity()));
    return hash.hex();
  }

  /** Format 2 hashed the options as they were spelt then, in this order. */
  private static Map<String, Object> optionsInFormat2(Settings settings) {
    Map<String, @Nullable Object> options = new LinkedHashMap<>();
    options.put("-n", settings.n());
    options.put("-m", settings.m());
    String[] game = settings.game().split(" ", 2);
    options.put("--rules", game[0]);
    options.put("--takes", game.length == 1 ? null : game[1]);
    if (settings.job() instanceof Job.Run run) {
      options.put("--rounds", run.rounds());
    } else if (settings.job() instanceof Job.Audit audit) {
      options.put("--samples", audit.samples());
    } else if (settings.job() instanceof Job.Duel duel) {
      options.put("--elo0", Amounts.plain(duel.elo0()));
      options.put("--elo1", Amounts.plain(duel.elo1()));
      options.put("--alpha", Amounts.plain(duel.alpha()));
      options.put("--beta", Amounts.plain(duel.beta()));
      options.put("--max-games", duel.maxGames());
    }
    options.put("--seed", settings.seed());
    addAsInFormat2(settings.findOptions().portable(), options);
    options.put("--move-time", Amounts.time(settings.limits().moveMillis()));
    options.put("--max-steps", settings.limits().maxSteps());
    options.put("--max-faults", settings.limits().maxFaults());
    options.put("--memory", settings.limits().memoryMegabytes() + "m");
    if (settings.job() instanceof Job.Run run) {
      options.put("--games", run.games());
      options.put("--anonymize", run.anonymize());
      options.put("--exact", run.exact() ? true : null);
      options.put("--gauntlet", run.gauntlet());
    } else if (settings.job() instanceof Job.Audit audit) {
      GateOptions gate = requireNonNullElse(audit.gate(), GateOptions.DEFAULT);
      options.put("--bot-time", audit.botMillis() == null ? null : Amounts.time(audit.botMillis()));
      options.put("--gate", gate.scores() ? null : "correctness");
      options.put("--max-slowdown", gate.maxSlowdown());
    }
    options.values().removeIf(value -> value == null || value.equals(List.of()));
    return options;
  }

  private static void addAsInFormat2(FindOptions find, Map<String, @Nullable Object> options) {
    options.put("--method", find.infer() == FindOptions.Infer.ANY ? null : find.method());
    options.put("--class", find.botClass());
    options.put("--call", find.calls());
    options.put("--adapter", find.adapters());
    options.put("--with", find.with());
    options.put("--runner", find.runners());
    Console console = find.console();
    if (console != null) {
      options.put("--console", console.answers());
      options.put("--says", console.says());
      options.put("--console-first", console.first());
    }
    options.put("--infer", find.infers() ? true : null);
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
          typed, Rulesets.of(rules).name(), n, m, seed, limits, FindOptions.plain(method));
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
