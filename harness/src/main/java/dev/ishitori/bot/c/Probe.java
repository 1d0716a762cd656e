package dev.ishitori.bot.c;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.ishitori.bot.BuildRequest;
import dev.ishitori.bot.Host;
import dev.ishitori.bot.Inference;
import dev.ishitori.bot.NotLoaded;
import dev.ishitori.bot.driver.DriverProgram;
import dev.ishitori.failure.BadInput;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** One program that holds all the readings of a submission's functions, for {@code --infer}. */
final class Probe {
  private static final int MAX_READINGS = 400;
  private static final int MAX_COMPILES = 3;

  private final Dialect dialect;
  private final Sources sources;
  private final Fitting fitting;
  private final Map<Inference.Reading, BotFinder.Found> readings = new LinkedHashMap<>();

  Probe(Dialect dialect, Sources sources, Fitting fitting) {
    this.dialect = dialect;
    this.sources = sources;
    this.fitting = fitting;
  }

  void add(BotFinder.Found function, Inference.Reading reading) {
    if (readings.size() < MAX_READINGS) {
      readings.putIfAbsent(reading, function);
    }
  }

  BotFinder.Found functionOf(Inference.Reading reading) {
    return requireNonNull(readings.get(reading));
  }

  /**
   * Returns the best of the readings that compile.
   *
   * @throws BadInput if there is no clear best
   */
  Inference.Choice choose(BuildRequest request, Host host) {
    for (int compiles = 0; compiles < MAX_COMPILES && !readings.isEmpty(); compiles++) {
      List<Inference.Reading> tried = List.copyOf(readings.keySet());
      Map<Source, Build.Unit> units = compile(tried);
      if (units.values().stream().allMatch(Build.Unit::ok)) {
        Set<String> names =
            Words.in(tried.stream().map(Inference.Reading::call).collect(joining(" ")));
        return Inference.choose(
            request, host, tried, new DriverProgram(fitting.link(units, names)), this::calls);
      }
    }
    throw new BadInput(
        "none of its functions can be called with numbers alone; give a --call or an --adapter");
  }

  /** Compiles each source with its readings, and drops those that have errors. */
  private Map<Source, Build.Unit> compile(List<Inference.Reading> tried) {
    List<Source> homes =
        tried.stream().map(each -> sources.unitOf(functionOf(each).file())).toList();
    Map<Source, Build.Unit> units = new LinkedHashMap<>();
    for (Source home : new LinkedHashSet<>(homes)) {
      Glue glue =
          Glue.readings(
              dialect,
              IntStream.range(0, tried.size())
                  .mapToObj(i -> homes.get(i).equals(home) ? tried.get(i).call() : "")
                  .toList());
      try {
        Build.Unit unit =
            fitting.compile(
                home, units.isEmpty() ? glue.choosingAmong(dialect, tried.size()) : glue);
        units.put(home, unit);
        unit.messages().errors.stream()
            .filter(error -> error.isIn(glue.shown()) && error.line() <= tried.size())
            .forEach(error -> readings.remove(tried.get(error.line() - 1)));
      } catch (NotLoaded e) {
        if (homes.stream().allMatch(home::equals)) {
          throw e;
        }
        // The bot may be in the file that is broken, so the best of the rest would be a guess.
        throw new BadInput(
            home.place
                + " does not compile, and the bot may be in it; name the function with --method");
      }
    }
    return units;
  }

  private boolean calls(String one, String other) {
    return !one.equals(other)
        && Sources.reach(Set.of(one.replaceFirst(".*::", "")), sources.all)
            .contains(other.replaceFirst(".*::", ""));
  }
}
