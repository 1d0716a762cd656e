package dev.ishitori.plan;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.JsonNode;
import dev.ishitori.bot.FindOptions;
import dev.ishitori.bot.FoundDialogue;
import dev.ishitori.bot.WholeProgram;
import dev.ishitori.common.json.Json;
import dev.ishitori.game.Grid;
import dev.ishitori.game.Range;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.Rulesets;
import dev.ishitori.game.match.Limits;
import dev.ishitori.game.match.MatchSettings;
import java.io.File;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * All that decides the results of a job. The command line and the API fill it, the run folder
 * stores it, and results are found by its values.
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
  private static final Set<String> UNSET = Set.of("null", "false", "[]");

  /** Returns them with the values that are given in place of their own. */
  public Settings with(Given given) {
    Ruleset old = rules();
    Ruleset rules =
        Rulesets.of(given.get(Options.RULES, old.ending()), given.get(Options.TAKES, old.takes()));
    return new Settings(
        job.with(given),
        rules.name(),
        given.get(Options.N, n),
        given.get(Options.M, rules.takes().equals(old.takes()) ? m : usualM(rules)),
        given.get(Options.SEED, seed),
        LimitOptions.read(given, limits),
        FindingOptions.read(given, findOptions));
  }

  private String usualM(Ruleset rules) {
    boolean audit = job instanceof Job.Audit;
    return rules.usualM(audit).orElse((audit ? Defaults.AUDIT : Defaults.RUN).m);
  }

  public Settings withGrid(String piles, String limitsOnATake) {
    return new Settings(job, game, piles, limitsOnATake, seed, limits, findOptions);
  }

  /**
   * Returns those under which one entrant is judged: a whole program has its own dialogue and
   * starts.
   */
  public Settings of(Entrant entrant) {
    return of(entrant.foundCall().dialogue());
  }

  /** Likewise, for a dialogue; null stands for a function. */
  public Settings of(@Nullable FoundDialogue own) {
    return own == null
        ? this
        : withGrid(own.n(), own.m())
            .withFindOptions(WholeProgram.lookup(findOptions, own.console()));
  }

  /** Returns whether a bot that is judged under them is a whole program. */
  public boolean playsConsole() {
    return findOptions.console() != null;
  }

  Settings withJob(Job other) {
    return new Settings(other, game, n, m, seed, limits, findOptions);
  }

  Settings withFindOptions(FindOptions other) {
    return new Settings(job, game, n, m, seed, limits, other);
  }

  /** Returns them with the course's files in other places. */
  public Settings withPaths(UnaryOperator<String> move) {
    return withFindOptions(findOptions.withPaths(move));
  }

  /**
   * Returns them with the course's files by name alone, as they lie in a kit. Where those files are
   * decides no result, and each bot's hash covers what they hold.
   */
  public Settings placeless() {
    return withPaths(path -> new File(path).getName());
  }

  /** Returns them without what differs between machines: absolute paths and the interpreter. */
  private Settings portable() {
    return withFindOptions(findOptions.portable());
  }

  /**
   * Returns the values by their places in the stored form, such as {@code /limits/maxSteps}. What
   * is unset is left out, so that a new option changes no stored key until it is used.
   */
  SortedMap<String, String> values() {
    SortedMap<String, String> values = new TreeMap<>();
    collect("", Json.tree(placeless().portable()), values);
    return values;
  }

  private static void collect(String place, JsonNode value, Map<String, String> values) {
    if (value.isObject()) {
      value
          .properties()
          .forEach(part -> collect(place + "/" + part.getKey(), part.getValue(), values));
    } else if (!UNSET.contains(value.toString())) {
      values.put(place, value.toString());
    }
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
    return playsConsole() ? reach() : starts();
  }

  /** Returns a grid with every position that a game can come to. */
  public Grid reach() {
    Grid starts = starts();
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
    boolean keepsGames = job instanceof Job.Duel || (job instanceof Job.Run run && run.games());
    return new MatchSettings(rules(), grid(), seed, limits, keepsGames, purpose());
  }

  private MatchSettings.Purpose purpose() {
    if (job instanceof Job.Audit) {
      return gate() == null ? MatchSettings.Purpose.AUDIT : MatchSettings.Purpose.CHECK;
    }
    if (job instanceof Job.Run) {
      return exact() ? MatchSettings.Purpose.EXACT : MatchSettings.Purpose.RUN;
    }
    return MatchSettings.Purpose.DUEL;
  }

  /**
   * Returns the options that give these settings on any machine, each with its value: a string, a
   * number, a boolean or a list of strings.
   */
  public Map<String, Object> options() {
    return portable().optionsAsTyped();
  }

  /** As {@link #options()}, but for this machine. */
  public Map<String, Object> optionsAsTyped() {
    Spelling options = new Spelling(new LinkedHashMap<>());
    options.put(Options.N, n);
    options.put(Options.M, m);
    options.byName().putAll(rules().options());
    job.spellSize(options);
    options.put(Options.SEED, seed);
    FindingOptions.spell(findOptions, options);
    LimitOptions.spell(limits, options);
    job.spellOthers(options);
    return options.byName();
  }

  /** Returns options as arguments, less those that only restate a default of every command. */
  public static List<String> arguments(Map<String, Object> options) {
    Map<String, Object> defaults = new HashMap<>(Defaults.RUN.options());
    defaults.putAll(Defaults.AUDIT.options());
    defaults.keySet().removeAll(Set.of(Options.N.name(), Options.M.name()));
    defaults.put(FindingOptions.CONSOLE_FIRST.name(), "bot");
    // With --infer, naming even the usual method narrows the search.
    if (options.containsKey(FindingOptions.INFER.name())) {
      defaults.remove(FindingOptions.METHOD.name());
    }
    List<String> words = new ArrayList<>();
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
