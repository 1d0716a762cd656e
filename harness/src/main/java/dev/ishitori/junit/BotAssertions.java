package dev.ishitori.junit;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.ishitori.AuditResult;
import dev.ishitori.Listener;
import dev.ishitori.audit.Baseline;
import dev.ishitori.audit.BaselineFile;
import dev.ishitori.cli.Main;
import dev.ishitori.common.text.SafeText;
import dev.ishitori.failure.BadInput;
import dev.ishitori.job.JobOptions;
import dev.ishitori.job.Jobs;
import dev.ishitori.plan.FindingOptions;
import dev.ishitori.plan.Given;
import dev.ishitori.plan.Variant;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/**
 * Judges a bot from a JUnit test. The bot runs under the guard in a process of its own, as it does
 * on the command line. Tests may call these methods in parallel, and no file is left behind.
 */
public final class BotAssertions {
  private BotAssertions() {}

  /**
   * Asserts that a bot makes no mistake in an audit. Nothing is inferred without {@code --infer}.
   *
   * @param options options of the {@code audit} command, one word each, such as {@code "-m",
   *     "2..5"}
   * @throws AssertionError naming the smallest mistake
   */
  public static void assertPerfect(Class<?> bot, String... options) {
    judge(
        bot,
        (jobs, jar, out) -> {
          Given given = given("audit", bot.getSimpleName() + "=" + jar, out, options);
          if (!given.has(FindingOptions.INFER)) {
            given.add(FindingOptions.NO_INFER, "true");
          }
          return jobs.audit(given).bots().stream()
              .flatMap(each -> mistakeOf(each, bot.getSimpleName()))
              .toList();
        });
  }

  /**
   * Asserts that a bot passes {@code check}. It is held to the baseline's only bot, or else to the
   * one with its class's simple name.
   *
   * @param options options of the {@code check} command, one word each; the rest come from the
   *     baseline
   * @throws AssertionError naming the smallest position that got worse
   */
  public static void assertNoWorse(Class<?> bot, Path baseline, String... options) {
    judge(
        bot,
        (jobs, jar, out) -> {
          List<String> known =
              BaselineFile.read(baseline).bots().stream()
                  .map(Baseline.BotRecord::name)
                  .map(Variant::botOf)
                  .distinct()
                  .toList();
          String name = known.size() == 1 ? known.get(0) : bot.getSimpleName();
          Given given =
              given("check", name + "=" + jar, out, options)
                  .add(JobOptions.BASELINE, baseline.toString());
          if (given.isOn(JobOptions.UPDATE)) {
            throw new BadInput("--update compares nothing, so the test could not fail");
          }
          List<String> regressions =
              jobs.check(given).changes().stream()
                  .filter(change -> Variant.botOf(change.bot()).equals(name))
                  .flatMap(change -> change.regressions().stream())
                  .toList();
          return regressions.isEmpty()
              ? List.of()
              : Stream.concat(
                      Stream.of("got worse than in " + baseline + "."), regressions.stream())
                  .toList();
        });
  }

  private static Stream<String> mistakeOf(AuditResult.Entry entrant, String bot) {
    AuditResult.Play play = requireNonNull(entrant.play());
    AuditResult.SmallestMistake mistake = play.smallestMistake();
    String variant = entrant.name().equals(bot) ? "" : " as " + entrant.name();
    return mistake == null
        ? Stream.of()
        : Stream.concat(
            Stream.of(
                "is not perfect" + variant + ". The smallest mistake: " + mistake.description()),
            play.hints().stream().map(hint -> "Hint: " + hint));
  }

  private static Given given(String command, String bot, Path out, String... options) {
    List<String> arguments = new ArrayList<>(List.of(bot, "--out", out.toString()));
    arguments.addAll(List.of(options));
    return Main.options(command, arguments);
  }

  private interface Judging {
    /** Returns what is wrong with the bot, line by line. */
    List<String> complaints(Jobs jobs, String bot, Path out);
  }

  private static void judge(Class<?> bot, Judging judging) {
    List<String> complaints;
    try (Jobs jobs = new Jobs(new Listener() {})) {
      Path scratch = Files.createTempDirectory("ishitori");
      try {
        Path jar = scratch.resolve("bot.jar");
        new ClassPathJar(bot).write(jar);
        complaints =
            judging.complaints(jobs, jar + "#" + bot.getName(), scratch.resolve("results"));
      } finally {
        PathUtils.deleteDirectory(scratch);
      }
    } catch (BadInput e) {
      throw new AssertionError(bot.getSimpleName() + " could not be judged: " + e.getMessage(), e);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    if (!complaints.isEmpty()) {
      throw new AssertionError(
          bot.getSimpleName()
              + " "
              + complaints.stream().map(SafeText::line).collect(joining("\n")));
    }
  }
}
