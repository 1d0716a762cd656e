package dev.ishitori.plan;

import dev.ishitori.common.text.Sha256;
import dev.ishitori.common.text.ShellWords;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A job with its entrants. It holds no absolute path.
 *
 * @param strays the files of a class download that belong to no one
 * @param arguments the arguments that enter these bots
 * @param soloArguments the argument that enters each bot alone, by name
 */
public record Plan(
    Settings settings,
    List<Entrant> entrants,
    List<String> strays,
    List<String> arguments,
    Map<String, String> soloArguments) {

  /** The settings that decide who meets whom or what is made of it, and not how a bot plays. */
  private static final List<String> NOT_OF_PLAY =
      List.of("/job/gauntlet", "/job/anonymize", "/job/gate/");

  public static Plan of(Settings settings, BotList botList, Roster roster) {
    return new Plan(
        settings,
        settings.anonymize() ? Pseudonyms.give(roster.entrants()) : roster.entrants(),
        roster.strays(),
        botList.portable().arguments(),
        roster.arguments());
  }

  /**
   * Returns it with the bots' paths as they were typed, for commands that are shown but not stored.
   */
  public Plan asTyped(BotList botList) {
    Map<String, String> typed = botList.typedByPortable();
    Map<String, String> solo = new HashMap<>(soloArguments);
    solo.replaceAll((name, portable) -> typed.getOrDefault(portable, portable));
    return new Plan(settings, entrants, strays, arguments, solo);
  }

  /**
   * Returns those who loaded. Their places in this list are their numbers in workers and in the
   * store's methods.
   */
  public List<Entrant> accepted() {
    return entrants.stream().filter(Entrant::accepted).toList();
  }

  public boolean hasExec() {
    return entrants.stream().anyMatch(each -> each.kind() == Entrant.Kind.EXEC);
  }

  /** Finds an entrant by its name, or by its pseudonym. */
  public Optional<Entrant> find(String name) {
    return Stream.concat(
            entrants.stream().filter(each -> each.shownAs().equals(name)),
            entrants.stream().filter(each -> each.name().equals(name)))
        .findFirst();
  }

  /** Returns the options as reports may show them. */
  public Map<String, Object> shownOptions() {
    Map<String, Object> options = settings.options();
    if (settings.anonymize()) {
      // These can hold a student's class, function or file.
      Stream.of(
              FindingOptions.CLASS,
              FindingOptions.CALL,
              FindingOptions.ADAPTER,
              FindingOptions.WITH,
              FindingOptions.RUNNER)
          .map(Option::name)
          .forEach(options::remove);
    }
    entrants.stream()
        .filter(each -> each.name().equals(settings.gauntlet()))
        .forEach(each -> options.put(Job.Run.GAUNTLET.name(), each.shownAs()));
    return options;
  }

  /** Returns the options that bear on what a bot plays. */
  public Map<String, Object> optionsOfPlay() {
    Map<String, Object> options = settings.placeless().options();
    Stream.of(Job.Run.GAUNTLET, Job.Run.ANONYMIZE, Job.Audit.GATE, Job.Audit.MAX_SLOWDOWN)
        .map(Option::name)
        .forEach(options::remove);
    return options;
  }

  /** Returns it with the pseudonyms that an earlier run published. */
  public Plan withPseudonymsOf(Plan earlier) {
    return settings.anonymize() && earlier.settings.anonymize()
        ? new Plan(
            settings, Pseudonyms.keep(earlier.entrants, entrants), strays, arguments, soloArguments)
        : this;
  }

  /** Returns the command that repeats the run. */
  public String command() {
    List<String> words = new ArrayList<>(List.of("ishitori", settings.job().label()));
    words.addAll(settings.anonymize() ? List.of("BOT...") : arguments);
    words.addAll(Settings.arguments(shownOptions()));
    return ShellWords.forShell(words);
  }

  /** Says how another plan differs from this one in what it would play, if it does. */
  public Optional<String> differenceTo(Plan other) {
    if (!settings.job().label().equals(other.settings.job().label())) {
      return Optional.of(
          "it was made by '"
              + settings.job().label()
              + "', not '"
              + other.settings.job().label()
              + "'");
    }
    return difference(settings.placeless().options(), other.settings.placeless().options())
        .map(option -> "it has " + option)
        .or(() -> ownJvmMissingIn(other))
        .or(() -> differenceOfBots(identities(), other.identities()));
  }

  /** Names the first option that has two values, as in "--seed 0, not 1". */
  public static Optional<String> difference(Map<String, Object> mine, Map<String, Object> theirs) {
    return firstDifferentKey(mine, theirs)
        .map(
            option ->
                option
                    + " "
                    + mine.getOrDefault(option, "unset")
                    + ", not "
                    + theirs.getOrDefault(option, "unset"));
  }

  /** Where there is no sandbox the same bot stays guarded, and would seem to have changed. */
  private Optional<String> ownJvmMissingIn(Plan other) {
    return entrants.stream()
        .filter(bot -> bot.kind() == Entrant.Kind.OWN_JVM)
        .filter(
            bot ->
                other.entrants.stream()
                    .filter(same -> same.kind() == Entrant.Kind.GUARDED)
                    .anyMatch(
                        same ->
                            same.name().equals(bot.name()) && same.sha256().equals(bot.sha256())))
        .findFirst()
        .map(bot -> "in it " + bot.name() + " has a JVM of its own, which needs the sandbox");
  }

  private static Optional<String> differenceOfBots(
      Map<String, String> mine, Map<String, String> theirs) {
    String name = firstDifferentKey(mine, theirs).orElse(null);
    if (name == null) {
      boolean sameOrder = List.copyOf(mine.keySet()).equals(List.copyOf(theirs.keySet()));
      return sameOrder ? Optional.empty() : Optional.of("its bots are in another order");
    }
    if (!mine.containsKey(name)) {
      return Optional.of("it lacks the bot " + name);
    }
    return Optional.of(
        theirs.containsKey(name)
            ? "the bot " + name + " has changed"
            : "it also has the bot " + name);
  }

  private static Optional<String> firstDifferentKey(Map<String, ?> one, Map<String, ?> other) {
    return Stream.concat(one.keySet().stream(), other.keySet().stream())
        .filter(key -> !Objects.equals(one.get(key), other.get(key)))
        .findFirst();
  }

  private Map<String, String> identities() {
    Map<String, String> identities = new LinkedHashMap<>();
    entrants.forEach(each -> identities.put(each.name(), each.identity()));
    return identities;
  }

  /**
   * Returns a hash that ties a journal to its plan. Journals store it, so what it covers is part of
   * the format.
   */
  public String fingerprint() {
    Sha256 hash = hashOf(settings.values());
    entrants.forEach(each -> hash.add(each.name() + each.identity()));
    return hash.hex();
  }

  /**
   * Returns a key for each accepted bot's results. It covers the bot's name, its identity and the
   * settings that bear on its play, but nothing of the other entrants. Journals store it.
   */
  public long[] resultKeys() {
    Map<String, String> values = settings.values();
    values.keySet().removeIf(place -> NOT_OF_PLAY.stream().anyMatch(place::startsWith));
    return accepted().stream()
        .mapToLong(bot -> hashOf(values).add(bot.name(), bot.identity()).key())
        .toArray();
  }

  private Sha256 hashOf(Map<String, String> values) {
    Sha256 hash = new Sha256().add(settings.job().label());
    values.forEach((place, value) -> hash.add(place + "=" + value));
    return hash;
  }
}
