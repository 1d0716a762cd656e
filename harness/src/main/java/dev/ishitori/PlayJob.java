package dev.ishitori;

import dev.ishitori.bot.Logs;
import dev.ishitori.bot.java.Workers;
import dev.ishitori.bot.pool.WorkerSlot;
import dev.ishitori.common.text.Terminal;
import dev.ishitori.failure.BadInput;
import dev.ishitori.game.play.HumanMatch;
import dev.ishitori.plan.Defaults;
import dev.ishitori.plan.Roster;
import dev.ishitori.plan.Settings;
import java.io.Reader;
import java.io.Writer;

/** Lets a person play a bot. */
final class PlayJob {
  private PlayJob() {}

  static void run(JobContext context, PlayRequest request, Reader in, Writer out) {
    if (request.bots.size() > 1) {
      throw new BadInput("a person plays one bot at a time; give one");
    }
    Settings settings = request.settings(Defaults.RUN.job(), Defaults.RUN);
    Workers workers = context.workers(request.sandbox, settings, false);
    Roster roster =
        context.load(request.form("optimal"), workers, settings, false, name -> true, 1);
    workers.requireStarted();
    Terminal terminal = new Terminal(in, out, out, request.unicode, request.echoed);
    try (WorkerSlot slot =
        new WorkerSlot(workers, roster.programsOf(roster.entrants()), Logs.NONE)) {
      slot.seat(
          settings.matchSettings(),
          0,
          player ->
              new HumanMatch(terminal, settings.rules(), roster.entrants().get(0).name(), player)
                  .play(
                      new HumanMatch.Given(
                          request.n,
                          request.m != null
                              ? request.m
                              : settings.rules().usualM(false).map(Integer::valueOf).orElse(null),
                          request.personFirst),
                      settings.seed()));
    } finally {
      terminal.flush();
    }
  }
}
