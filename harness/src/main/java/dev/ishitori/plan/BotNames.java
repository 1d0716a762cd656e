package dev.ishitori.plan;

import java.util.List;

/** Names bots. One that is picked with {@code #} goes by its class, where that tells it apart. */
final class BotNames {
  private BotNames() {}

  /** Returns the name that each asks for. They are equal only if nothing tells the bots apart. */
  static List<String> wishes(List<BotArgument> bots) {
    return bots.stream().map(bot -> firstUnshared(choices(bot), bots)).toList();
  }

  private static String firstUnshared(List<String> own, List<BotArgument> all) {
    return own.stream()
        .filter(
            name ->
                own.size() == 1
                    || all.stream().filter(bot -> choices(bot).contains(name)).distinct().count()
                        == 1)
        .findFirst()
        .orElse(own.get(0));
  }

  /** Returns a bot's possible names, the best first. */
  private static List<String> choices(BotArgument bot) {
    String wanted = bot.wanted();
    if (wanted == null || bot.named()) {
      return List.of(bot.name());
    }
    String simple = simple(wanted);
    return List.of(simple, bot.name(), bot.name() + "." + simple, wanted);
  }

  static String simple(String className) {
    return className.substring(
        Math.max(className.lastIndexOf('.'), className.lastIndexOf('$')) + 1);
  }
}
