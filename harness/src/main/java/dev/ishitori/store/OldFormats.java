package dev.ishitori.store;

import dev.ishitori.common.json.Json;
import dev.ishitori.plan.Plan;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Gives a folder of an earlier format today's form as it is read. */
final class OldFormats {
  private OldFormats() {}

  /** Reads a {@code run.json} of any format up to today's. */
  static RunFile runFile(String text, int format) throws IOException {
    return format == Format1.VERSION ? Format1.runFile(text) : Json.read(text, RunFile.class);
  }

  /**
   * Returns the bots' numbers by their keys in format 2. Such a key also covers a version of play
   * of the bot's own, which was 1 or 2.
   */
  static Map<Long, Integer> botsByKey(Plan plan) {
    Map<Long, Integer> bots = new HashMap<>();
    for (String version : List.of("1", "2")) {
      long[] keys = plan.resultKeys(version);
      for (int bot = 0; bot < keys.length; bot++) {
        bots.put(keys[bot], bot);
      }
    }
    return bots;
  }
}
