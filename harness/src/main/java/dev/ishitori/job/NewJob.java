package dev.ishitori.job;

import dev.ishitori.bot.starter.Starter;
import dev.ishitori.bot.starter.StarterCi;
import dev.ishitori.bot.starter.StarterGame;
import dev.ishitori.failure.HarnessFailure;
import dev.ishitori.game.Ruleset;
import dev.ishitori.plan.Defaults;
import dev.ishitori.plan.Given;
import dev.ishitori.plan.Option;
import dev.ishitori.plan.Options;
import dev.ishitori.plan.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.file.PathUtils;

/**
 * Writes a starter project.
 *
 * @param game the options that choose its game
 */
public record NewJob(JobContext context, Path folder, Given game) {
  private static final List<Option<?>> GAME =
      List.of(Options.N, Options.M, Options.RULES, Options.TAKES);

  /** Returns whether the project is for a game of its own, whose options are in game.txt. */
  public static boolean choosesGame(Given given) {
    return GAME.stream().anyMatch(given::has);
  }

  /** Returns the file of its bot. */
  Path run(String language, boolean ci) {
    Path bot = Starter.of(language).writeTo(folder, choosesGame(game) ? starterGame() : null, ci);
    if (ci) {
      writeBaseline(bot);
    }
    return bot;
  }

  private StarterGame starterGame() {
    Settings settings = Defaults.AUDIT.with(game);
    Ruleset rules = settings.rules();
    rules.prepare(settings.starts());
    Map<String, String> options = new LinkedHashMap<>(rules.options());
    for (Option<String> range : List.of(Options.N, Options.M)) {
      game.find(range).ifPresent(value -> options.put(range.name(), value));
    }
    return new StarterGame(rules, settings.starts(), options);
  }

  private void writeBaseline(Path bot) {
    Given check =
        new Given()
            .add(Options.BOT, StarterCi.BOT + "=" + bot.toAbsolutePath())
            .add(JobOptions.BASELINE, folder.resolve(StarterCi.BASELINE).toString())
            .add(JobOptions.UPDATE, "true");
    GAME.forEach(option -> game.typed(option).forEach(text -> check.add(option, text)));
    try {
      Path results = Files.createTempDirectory("ishitori");
      try {
        new CheckJob(context, check.add(Options.OUT, results.toString())).run();
      } finally {
        PathUtils.deleteDirectory(results);
      }
    } catch (IOException e) {
      throw new HarnessFailure("record the baseline", e);
    }
  }
}
