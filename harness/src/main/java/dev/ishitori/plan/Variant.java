package dev.ishitori.plan;

import java.util.Map;

/**
 * One of the entrants that {@code --param} makes of a bot.
 *
 * @param of the name that the bot has without parameters
 * @param params each key's value, in the order in which the keys were given
 */
public record Variant(String of, Map<String, String> params) {}
