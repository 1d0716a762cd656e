package dev.ishitori.job;

import static java.util.Objects.requireNonNull;

import dev.ishitori.audit.Audit;
import dev.ishitori.audit.Baseline;
import dev.ishitori.audit.Slowdown;
import dev.ishitori.bot.pool.Pool;
import dev.ishitori.failure.BadInput;
import dev.ishitori.failure.HarnessFailure;
import dev.ishitori.plan.Plan;
import dev.ishitori.plan.Settings;
import dev.ishitori.store.RunFile;
import dev.ishitori.store.RunFolder;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/**
 * The bot that {@code --against} names. It is entered under the name of the bot that is checked,
 * and with its options, so that the two are asked the same.
 */
record OldBot(LoadedJob job) {
  /** Loads it with the workers of the job that checks the new bot. */
  static OldBot load(LoadedJob check) {
    String old = check.given().get(JobOptions.AGAINST);
    return new OldBot(blamed(check, () -> check.withBot(check.botList().inPlaceOfFirst(old))));
  }

  /** Audits it in a folder that is not kept. */
  Baseline baseline() {
    try {
      Path scratch = Files.createTempDirectory("ishitori");
      try {
        return blamed(job, () -> auditIn(scratch));
      } finally {
        FileUtils.deleteQuietly(scratch.toFile());
      }
    } catch (IOException e) {
      throw new HarnessFailure("make a folder for --against", e);
    }
  }

  /**
   * Times it beside the new bot, if {@code --max-slowdown} asks. A console program has no moves to
   * time, and is held to its steps.
   */
  @Nullable Slowdown slowdownOf(LoadedJob check) {
    Settings settings = job.plan().settings();
    BigDecimal limit = requireNonNull(settings.gate()).maxSlowdown();
    return limit == null || job.hasWholeProgram() || check.hasWholeProgram()
        ? null
        : Slowdown.measure(
            job.workers(),
            settings.matchSettings(),
            job.programs().get(0),
            check.programs().get(0),
            limit.doubleValue());
  }

  private Baseline auditIn(Path scratch) {
    Plan plan = job.plan();
    RunFile run = RunFile.starting(plan, job.botList(), job.jobs(), null, null, List.of("logs"));
    try (RunFolder folder = RunFolder.start(scratch, run, false);
        Pool pool = new Pool(job.workers(), job.jobs(), job.programs(), folder.logs())) {
      var unused =
          Audit.run(plan, pool, folder.results(), job.context().listener(), false, name -> true);
      Audit.unjudged(plan, folder.results())
          .forEach(
              (bot, reason) -> {
                throw new BadInput("cannot judge it: " + reason);
              });
      return CheckJob.newBaseline(job, folder, pool);
    }
  }

  /** The two bots have one name, so a message must say which it is about. */
  private static <T> T blamed(LoadedJob job, Supplier<T> work) {
    try {
      return work.get();
    } catch (BadInput e) {
      throw new BadInput(
          "--against %s (entered as %s): %s"
              .formatted(
                  job.given().get(JobOptions.AGAINST),
                  job.botList().names().get(0),
                  e.getMessage()),
          e.details());
    }
  }
}
