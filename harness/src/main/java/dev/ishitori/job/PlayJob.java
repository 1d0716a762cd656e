package dev.ishitori.job;

import dev.ishitori.bot.Logs;
import dev.ishitori.bot.java.Workers;
import dev.ishitori.bot.pool.WorkerSlot;
import dev.ishitori.common.text.Terminal;
import dev.ishitori.failure.BadInput;
import dev.ishitori.game.play.HumanMatch;
import dev.ishitori.plan.BotList;
import dev.ishitori.plan.Defaults;
import dev.ishitori.plan.Given;
import dev.ishitori.plan.Options;
import dev.ishitori.plan.Roster;
import dev.ishitori.plan.Settings;
import java.io.Reader;
import java.io.Writer;
import java.util.Optional;

/** Lets a person play a bot. */
record PlayJob(JobContext context, Given given) {
  void run(Reader in, Writer out) {
    if (given.all(Options.BOT).size() > 1) {
      throw new BadInput("a person plays one bot at a time; give one");
    }
    Settings usual = Defaults.RUN.with(given);
    Optional<Integer> n = given.find(Options.ONE_N);
    Optional<Integer> m =
        given.find(Options.ONE_M).or(() -> usual.rules().usualM(false).map(Integer::valueOf));
    // No grid is played. This is the smallest that holds the position, as far as that is known.
    Settings settings = usual.withGrid(n.orElse(1).toString(), m.orElse(1).toString());
    BotList botList = BotList.of(given, "optimal");
    Workers workers = context.workers(given, settings, botList);
    Roster loaded = context.load(botList, workers, settings, loader -> loader.loadAll(1));
    // Until the person has chosen a position, the usual grid stands in for it.
    Settings tried = n.isPresent() && m.isPresent() ? settings : usual;
    Roster roster = new Screening(tried, workers).apply(loaded, 1);
    workers.requireStarted();
    Terminal terminal =
        new Terminal(in, out, out, given.isOn(Options.UNICODE), given.isOn(JobOptions.ECHOED));
    HumanMatch.Given start =
        new HumanMatch.Given(
            n.orElse(null), m.orElse(null), given.find(JobOptions.PERSON_FIRST).orElse(null));
    try (WorkerSlot slot =
        new WorkerSlot(workers, roster.programsOf(roster.entrants()), Logs.NONE)) {
      slot.seat(
          settings.matchSettings(),
          0,
          player ->
              new HumanMatch(terminal, settings.rules(), roster.entrants().get(0).name(), player)
                  .play(start, settings.seed()));
    } finally {
      terminal.flush();
    }
  }
}
