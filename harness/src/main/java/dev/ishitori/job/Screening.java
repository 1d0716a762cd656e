package dev.ishitori.job;

import dev.ishitori.audit.Audit;
import dev.ishitori.bot.Alarm;
import dev.ishitori.bot.Program;
import dev.ishitori.bot.builtin.BuiltinProgram;
import dev.ishitori.bot.java.Workers;
import dev.ishitori.bot.pool.WorkerSlot;
import dev.ishitori.failure.HarnessFailure;
import dev.ishitori.game.Builtin;
import dev.ishitori.game.match.MatchSettings;
import dev.ishitori.game.match.Recording;
import dev.ishitori.game.match.Slice;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.Job;
import dev.ishitori.plan.Roster;
import dev.ishitori.plan.Settings;
import dev.ishitori.process.Tasks;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Finds the bots that reach a forbidden call, by trying them under the guard before the job is
 * planned. The answer follows from the bot and the settings alone, so every shard and every resumed
 * run makes the same plan.
 */
record Screening(Settings settings, Workers workers) {
  /** Random play comes to all kinds of position, and timid play makes the longest games. */
  private static final List<Builtin> OPPONENTS = List.of(Builtin.RANDOM, Builtin.TIMID);

  /** Returns the roster with each of them in a JVM of its own, if there is a sandbox for that. */
  Roster apply(Roster roster, int jobs) {
    return roster.withOwnJvms(find(roster, jobs), workers);
  }

  private Set<String> find(Roster roster, int jobs) {
    List<Entrant> suspects =
        roster.entrants().stream()
            .filter(each -> each.accepted() && roster.program(each.name()).mayNeedOwnJvm())
            .toList();
    return Tasks.map(
            suspects,
            jobs,
            each -> Optional.of(each.name()).filter(name -> reaches(each, roster.program(name))))
        .stream()
        .flatMap(Optional::stream)
        .collect(Collectors.toSet());
  }

  private boolean reaches(Entrant entrant, Program bot) {
    String name = entrant.name();
    try {
      if (settings.job() instanceof Job.Audit) {
        try (WorkerSlot slot = new WorkerSlot(workers, List.of(bot), new Alarm())) {
          Audit.tryOut(settings.of(entrant), slot, 0, name);
        }
      } else {
        OPPONENTS.forEach(opponent -> play(name, bot, opponent));
      }
      return false;
    } catch (Alarm.Reached e) {
      return true;
    } catch (HarnessFailure e) {
      // One student's program must not stop the class. The job itself will meet this failure.
      workers.processes().requireOpen();
      return false;
    }
  }

  /** Plays a match in each seat, as long as those of the job. */
  private void play(String name, Program bot, Builtin opponent) {
    MatchSettings match = settings.matchSettings().withTranscripts(false);
    long games = match.grid().size() * (settings.job() instanceof Job.Run run ? run.rounds() : 1);
    List<Program> programs = List.of(bot, new BuiltinProgram(opponent, 0));
    try (WorkerSlot slot = new WorkerSlot(workers, programs, new Alarm())) {
      slot.play(
          match,
          List.of(
              new Slice(0, 1, match.matchKey(name, opponent.label()), 0, games),
              new Slice(1, 0, match.matchKey(opponent.label(), name), 0, games)),
          slice -> new Recording() {});
    }
  }
}
