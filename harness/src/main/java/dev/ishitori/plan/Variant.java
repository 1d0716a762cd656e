package dev.ishitori.plan;

import static java.util.stream.Collectors.joining;

import java.util.Map;
import java.util.TreeMap;

/**
 * One of the entrants that {@code --param} makes of a bot.
 *
 * @param of the name that the bot has without parameters
 * @param params each key's value, by the keys' alphabetical order
 */
public record Variant(String of, Map<String, String> params) {
  public Variant {
    params = new TreeMap<>(params);
  }

  /** Returns the entrant's name, such as {@code Search[depth=3]}. */
  String name() {
    return params.isEmpty()
        ? of
        : params.entrySet().stream()
            .map(each -> each.getKey() + "=" + each.getValue())
            .collect(joining(",", of + "[", "]"));
  }

  /** Returns the name of the bot that an entrant is, or is a variant of. */
  public static String botOf(String entrant) {
    return entrant.replaceFirst("(?s)\\[[^\\[=]+=.*]$", "");
  }
}
