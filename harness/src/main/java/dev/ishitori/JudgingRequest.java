package dev.ishitori;

import static java.util.Objects.requireNonNullElse;

import dev.ishitori.audit.Baseline;
import dev.ishitori.audit.ConsoleAudit;
import dev.ishitori.bot.Console;
import dev.ishitori.failure.BadInput;
import dev.ishitori.game.Grid;
import dev.ishitori.game.Rulesets;
import dev.ishitori.plan.EntrantLoader;
import dev.ishitori.plan.GateOptions;
import dev.ishitori.plan.Job;
import dev.ishitori.plan.Options;
import dev.ishitori.plan.Settings;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * A job that judges bots against perfect play.
 *
 * @param <R> the kind of request, which every method returns
 */
public abstract sealed class JudgingRequest<R extends JudgingRequest<R>> extends JobRequest<R>
    permits AuditRequest, CheckRequest {
  private @Nullable String answers;
  private @Nullable String says;
  private @Nullable Boolean botFirst;
  private @Nullable Integer samples;
  private @Nullable Long botMillis;

  JudgingRequest() {}

  /** Sets how often each position is asked. */
  public R samples(int count) {
    samples = Options.SAMPLES.checkInt(count);
    return self();
  }

  /** Sets the total time after which a bot is unjudged. */
  public R botTime(Duration time) {
    botMillis = Options.BOT_TIME.check(time);
    return self();
  }

  /**
   * Says that the bots are whole programs, and gives the lines to type before play, joined by
   * commas. {@code {n}} and {@code {m}} are filled in.
   */
  public R console(String lines) {
    answers = lines;
    return self();
  }

  /**
   * Gives the pattern of a program's announced move, with a group named {@code take} or {@code
   * left}.
   */
  public R says(String regex) {
    says = regex;
    return self();
  }

  /** Says whether a whole program moves first. */
  public R consoleBotFirst(boolean first) {
    botFirst = first;
    return self();
  }

  @Override
  @Nullable Console console(@Nullable Console fallback) {
    String lines = answers == null && fallback != null ? fallback.answers() : answers;
    String pattern = says == null && fallback != null ? fallback.says() : says;
    if (lines == null && (pattern != null || botFirst != null)) {
      throw new BadInput(
          "--says and --console-first belong to --console; add it, as --console '' if nothing is"
              + " typed before play");
    }
    if (lines != null && pattern == null) {
      throw new BadInput(
          "--console needs to know how the program announces its move; add --says, as in --says 'I"
              + " take (?<take>\\d+)'");
    }
    return lines == null || pattern == null
        ? null
        : new Console(
            lines, pattern, requireNonNullElse(botFirst, fallback == null || fallback.botFirst()));
  }

  /** Returns the settings, having checked that they leave something to judge, and not too much. */
  Settings auditSettings(Settings fallback, @Nullable GateOptions gate) {
    Job.Audit job =
        new Job.Audit(
            requireNonNullElse(samples, fallback.audit().samples()),
            botMillis == null ? fallback.audit().botMillis() : botMillis,
            gate);
    Settings settings = settings(job, fallback);
    ConsoleAudit.requirePlayable(settings);
    Grid grid = settings.grid();
    if (settings.rules().isOver(grid.ns().last(), grid.ms().last())) {
      throw new BadInput(
          settings.rules().takes().equals(Rulesets.ANY)
              ? "under leave-one nobody is asked at 1 stone, so there is nothing to judge; give a"
                  + " larger -n"
              : "no position of the grid has a legal take, so there is nothing to judge; give a"
                  + " larger -n or -m");
    }
    if (grid.size() <= EntrantLoader.MAX_ENTRANT_CELLS
        && grid.size() * job.samples() > Baseline.MAX_ANSWERS) {
      throw new BadInput("positions times --samples is over the limit of a billion; ask for fewer");
    }
    return settings;
  }
}
