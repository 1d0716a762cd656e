package dev.ishitori.job;

import dev.ishitori.Listener;
import dev.ishitori.audit.Audit;
import dev.ishitori.bot.Alarm;
import dev.ishitori.bot.Logs;
import dev.ishitori.bot.Program;
import dev.ishitori.bot.builtin.BuiltinProgram;
import dev.ishitori.bot.java.Workers;
import dev.ishitori.bot.pool.Pool;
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
import dev.ishitori.tournament.Duel;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Finds the bots that reach a forbidden call, by trying them under the guard before the job is
 * planned. The answer follows from the bots and the settings alone, so every shard and every
 * resumed run makes the same plan.
 */
record Screening(Settings settings, Workers workers) {
  /** Random play comes to all kinds of position, and timid play makes the longest games. */
  private static final List<Builtin> BUILT_INS = List.of(Builtin.RANDOM, Builtin.TIMID);

  /** Returns the roster with each of them in a JVM of its own, if there is a sandbox for that. */
  Roster apply(Roster roster, int jobs) {
    Roster screened = roster.withOwnJvms(reaching(roster, jobs, this::tryAlone), workers);
    // A bot that has moved plays on where it forfeited, and so may lead another to its call.
    for (Set<String> late = reachingInTheJob(screened, jobs);
        !late.isEmpty();
        late = reachingInTheJob(screened, jobs)) {
      screened = screened.withOwnJvms(late, workers);
    }
    return screened;
  }

  private Set<String> reachingInTheJob(Roster roster, int jobs) {
    if (settings.job() instanceof Job.Duel) {
      return reachingInDuel(roster, jobs);
    }
    return settings.job() instanceof Job.Run run && !run.exact()
        ? reaching(roster, jobs, this::tryMatches)
        : Set.of();
  }

  private Set<String> reaching(Roster roster, int jobs, BiConsumer<Roster, Entrant> attempt) {
    return Tasks.map(
            suspects(roster),
            jobs,
            bot ->
                Optional.of(bot.name()).filter(name -> reaches(() -> attempt.accept(roster, bot))))
        .stream()
        .flatMap(Optional::stream)
        .collect(Collectors.toSet());
  }

  private static List<Entrant> accepted(Roster roster) {
    return roster.entrants().stream().filter(Entrant::accepted).toList();
  }

  private static List<Entrant> suspects(Roster roster) {
    return accepted(roster).stream()
        .filter(bot -> roster.program(bot.name()).mayNeedOwnJvm())
        .toList();
  }

  private boolean reaches(Runnable attempt) {
    try {
      attempt.run();
      return false;
    } catch (Alarm.Reached e) {
      return true;
    } catch (HarnessFailure e) {
      // One student's program must not stop the class. The job itself will meet this failure.
      workers.processes().requireOpen();
      return false;
    }
  }

  private void tryAlone(Roster roster, Entrant entrant) {
    String name = entrant.name();
    Program bot = roster.program(name);
    if (settings.job() instanceof Job.Audit) {
      try (WorkerSlot slot = new WorkerSlot(workers, List.of(bot), new Alarm(0))) {
        Audit.tryOut(settings.of(entrant), slot, 0, name);
      }
      return;
    }
    for (Builtin opponent : BUILT_INS) {
      List<Program> programs = List.of(bot, new BuiltinProgram(opponent, 0));
      play(List.of(name, opponent.label()), programs, 0, List.of(1));
    }
  }

  /** Plays the very matches that the run has for a bot. */
  private void tryMatches(Roster roster, Entrant entrant) {
    String name = entrant.name();
    List<Entrant> bots = accepted(roster);
    List<String> names = bots.stream().map(Entrant::name).toList();
    int bot = names.indexOf(name);
    String challenger = settings.gauntlet();
    boolean meetsAll = challenger == null || challenger.equals(name);
    List<Integer> opponents =
        IntStream.range(0, names.size())
            .filter(other -> other != bot && (meetsAll || names.get(other).equals(challenger)))
            .boxed()
            .toList();
    play(names, roster.programsOf(bots), bot, opponents);
  }

  /** Plays a match in each seat against each opponent, as long as those of the job. */
  private void play(List<String> names, List<Program> programs, int bot, List<Integer> opponents) {
    MatchSettings match = settings.matchSettings().withTranscripts(false);
    long games = match.grid().size() * (settings.job() instanceof Job.Run run ? run.rounds() : 1);
    try (WorkerSlot slot = new WorkerSlot(workers, programs, new Alarm(bot))) {
      for (int other : opponents) {
        slot.play(
            match,
            List.of(
                new Slice(bot, other, match.matchKey(names.get(bot), names.get(other)), 0, games),
                new Slice(other, bot, match.matchKey(names.get(other), names.get(bot)), 0, games)),
            slice -> new Recording() {});
      }
    }
  }

  /** Only playing a duel tells how long it is. */
  private Set<String> reachingInDuel(Roster roster, int jobs) {
    List<Entrant> bots = accepted(roster);
    Set<String> reached = ConcurrentHashMap.newKeySet();
    if (bots.size() == 2 && !suspects(roster).isEmpty()) {
      Logs logs = new Watch(bot -> reached.add(bots.get(bot).name()));
      try (Pool pool = new Pool(workers, Math.min(2, jobs), roster.programsOf(bots), logs)) {
        Duel.play(settings, bots, pool, new Listener() {});
      }
      reached.removeIf(name -> !roster.program(name).mayNeedOwnJvm());
    }
    return reached;
  }

  private record Watch(IntConsumer onForbidden) implements Logs {
    @Override
    public void add(int bot, byte[] output) {}

    @Override
    public void forbidden(int bot) {
      onForbidden.accept(bot);
    }
  }
}
