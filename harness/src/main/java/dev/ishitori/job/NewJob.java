package dev.ishitori.job;

import dev.ishitori.bot.starter.Starter;
import dev.ishitori.bot.starter.StarterCi;
import dev.ishitori.failure.HarnessFailure;
import dev.ishitori.plan.FindingOptions;
import dev.ishitori.plan.Given;
import dev.ishitori.plan.Options;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.file.PathUtils;

/**
 * Writes a starter project.
 *
 * @param options those of an audit, of which it gets the {@link Kit}
 */
record NewJob(JobContext context, Path folder, Given options) {
  /** Returns the file of its bot. */
  Path run(String language, boolean ci) {
    Kit kit = new Kit(options);
    Path bot =
        Starter.of(language).writeTo(folder, Kit.hasOptions(options) ? kit.game() : null, ci);
    if (ci) {
      writeBaseline(bot, kit.forBaseline());
    }
    if (options.has(FindingOptions.CALL) || options.has(FindingOptions.ADAPTER)) {
      context
          .listener()
          .warning(
              "Note: the starter is not written for your --call or adapter. Make "
                  + bot
                  + " and its test fit before you hand them out.");
    }
    return bot;
  }

  private void writeBaseline(Path bot, Given check) {
    check
        .add(Options.BOT, StarterCi.BOT + "=" + bot.toAbsolutePath())
        .add(JobOptions.BASELINE, folder.resolve(StarterCi.BASELINE).toString())
        .add(JobOptions.UPDATE, "true");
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
