package dev.ishitori.plan;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.ishitori.bot.FindOptions;
import dev.ishitori.common.text.Amounts;
import dev.ishitori.game.Grid;
import dev.ishitori.game.Range;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.Rulesets;
import dev.ishitori.game.match.Limits;
import dev.ishitori.game.match.MatchSettings;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The options that decide results.
 *
 * @param game the name of the {@link Ruleset}
 * @param n the range of piles, in its one written form; likewise {@code m}
 */
public record Settings(
    Job job,
    String game,
    String n,
    String m,
    long seed,
    Limits limits,
    @JsonProperty("lookup") FindOptions findOptions) {
  public FindOptions lookup() {
    return findOptions;
  }

  public Ruleset rules() {
    return Rulesets.named(game);
  }

  /** Returns the positions that games start from. */
  public Grid starts() {
    return Grid.parse(n, m);
  }

  /**
   * Returns the positions that results are about: the starts, or all that a console program can
   * meet from them.
   */
  public Grid grid() {
    Grid starts = starts();
    if (findOptions.console() == null) {
      return starts;
    }
    Ruleset rules = rules();
    BitSet limits = new BitSet();
    IntStream.range(0, starts.ms().size()).map(starts.ms()::get).forEach(limits::set);
    IntStream.rangeClosed(1, starts.ns().last())
        .map(take -> rules.nextM(starts.ms().last(), take))
        .forEach(limits::set);
    return new Grid(Range.parse("1.." + starts.ns().last()), Range.of(limits));
  }

  /** Returns the job of a run. */
  public Job.Run run() {
    return (Job.Run) job;
  }

  /** Returns the job of an audit or a check. */
  public Job.Audit audit() {
    return (Job.Audit) job;
  }

  /** Returns the job of a duel. */
  public Job.Duel duel() {
    return (Job.Duel) job;
  }

  public boolean exact() {
    return job instanceof Job.Run run && run.exact();
  }

  public boolean anonymize() {
    return job instanceof Job.Run run && run.anonymize();
  }

  /** Returns the one bot that plays all the others, if this is such a run. */
  public @Nullable String gauntlet() {
    return job instanceof Job.Run run ? run.gauntlet() : null;
  }

  /** Returns what a check holds its bots to, or null for any other job. */
  public @Nullable GateOptions gate() {
    return job instanceof Job.Audit audit ? audit.gate() : null;
  }

  public MatchSettings matchSettings() {
    MatchSettings.Purpose purpose =
        job instanceof Job.Duel
            ? MatchSettings.Purpose.DUEL
            : job instanceof Job.Run
                ? exact() ? MatchSettings.Purpose.EXACT : MatchSettings.Purpose.RUN
                : gate() == null ? MatchSettings.Purpose.AUDIT : MatchSettings.Purpose.CHECK;
    return new MatchSettings(
        rules(),
        grid(),
        seed,
        limits,
        job instanceof Job.Duel || (job instanceof Job.Run run && run.games()),
        purpose);
  }

  /**
   * Returns the options that give these settings, each with its value: a string, a number, a
   * boolean or a list of strings.
   */
  public Map<String, Object> options() {
    return options(true);
  }

  /** As {@link #options()}, but unless {@code portable} with paths as they were typed. */
  public Map<String, Object> options(boolean portable) {
    Map<String, Object> options = new LinkedHashMap<>();
    options.put("-n", n);
    options.put("-m", m);
    options.putAll(rules().options());
    job.addSize(options);
    options.put("--seed", seed);
    findOptions.addTo(options, portable);
    options.put("--move-time", Amounts.time(limits.moveMillis()));
    options.put("--max-steps", limits.maxSteps());
    options.put("--max-faults", limits.maxFaults());
    options.put("--memory", limits.memoryMegabytes() + "m");
    job.addOthers(options);
    return options;
  }

  /** Returns options as arguments, less those that only restate a default of every command. */
  public static List<String> arguments(Map<String, Object> options) {
    Map<String, Object> defaults = new HashMap<>(Defaults.RUN.options());
    defaults.putAll(Defaults.AUDIT.options());
    defaults.keySet().removeAll(Set.of("-n", "-m"));
    if (options.containsKey("--infer")) {
      defaults.remove("--method");
    }
    List<String> words = new ArrayList<>();
    defaults.put("--console-first", "bot");
    options.forEach(
        (option, value) -> {
          if (value.equals(true)) {
            words.add(option);
          } else if (value instanceof List<?> values) {
            values.forEach(
                each -> words.addAll(List.of(option, each.toString().replaceFirst("^@", "@@"))));
          } else if (!value.equals(defaults.get(option))) {
            words.addAll(List.of(option, value.toString()));
          }
        });
    return words;
  }
}
