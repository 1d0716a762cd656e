package dev.ishitori.plan;

import dev.ishitori.failure.BadInput;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Works out the variants that all the values of {@code --param} make of the bots. */
final class Sweep {
  private final List<Param> params;

  /** Refuses a parameter for a bot that is not there. */
  Sweep(List<String> typed, List<EntrantBuilder.Source> bots) {
    params = typed.stream().map(Param.OPTION::read).toList();
    for (Param param : params) {
      if (param.bot() != null) {
        EntrantBuilder.Source.requireAmong(bots, param.bot(), Param.OPTION);
      }
    }
  }

  /**
   * Returns the values that a bot is offered for each key. A later option counts, and one that
   * names the bot outranks one that does not.
   */
  private Map<String, List<String>> offers(EntrantBuilder.Source bot) {
    Map<String, List<String>> offers = new LinkedHashMap<>();
    // A student has one mark, and so one entrant.
    if (bot.submission() == null) {
      Stream.concat(
              params.stream().filter(param -> param.bot() == null),
              params.stream().filter(param -> param.bot() != null && bot.isCalled(param.bot())))
          .forEach(param -> offers.put(param.key(), param.values()));
    }
    return offers;
  }

  /** Returns the values of a bot's first build, which shows the keys that it has. */
  Map<String, String> first(EntrantBuilder.Source bot) {
    Map<String, String> first = new LinkedHashMap<>();
    offers(bot).forEach((key, values) -> first.put(key, values.get(0)));
    return first;
  }

  /**
   * Returns every combination of the keys that a bot has, starting with that of its first build.
   */
  List<Variant> variants(EntrantBuilder.Source bot, Set<String> keys) {
    Map<String, List<String>> offers = offers(bot);
    offers.keySet().retainAll(keys);
    List<Map<String, String>> combinations = List.of(Map.of());
    for (Map.Entry<String, List<String>> offer : offers.entrySet()) {
      EntrantLoader.requireWithinLimits(combinations.size() * offer.getValue().size(), 1);
      List<Map<String, String>> longer = new ArrayList<>();
      for (Map<String, String> combination : combinations) {
        for (String value : offer.getValue()) {
          Map<String, String> next = new LinkedHashMap<>(combination);
          next.put(offer.getKey(), value);
          longer.add(next);
        }
      }
      combinations = longer;
    }
    return combinations.stream().map(each -> new Variant(bot.name(), each)).toList();
  }

  /** Refuses a parameter that set nothing. Each bot comes with its first build. */
  void requireUsed(List<EntrantBuilder.Source> bots, List<Entrant> built) {
    for (Param param : params) {
      String bot = param.bot();
      if (IntStream.range(0, bots.size())
          .filter(i -> bot == null || bots.get(i).isCalled(bot))
          .noneMatch(i -> built.get(i).params().containsKey(param.key()))) {
        throw new BadInput(
            ("--param: %1$s '%2$s'; it must be a field or setter of a Java bot's class, a Python"
                    + " global, a C macro, or {%2$s} in an exec: command")
                .formatted(bot == null ? "no BOT has" : bot + " has no", param.key()));
      }
    }
  }
}
