package dev.ishitori.job;

import dev.ishitori.bot.Program;
import dev.ishitori.bot.java.Workers;
import dev.ishitori.failure.BadInput;
import dev.ishitori.plan.BotList;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.Given;
import dev.ishitori.plan.Job;
import dev.ishitori.plan.Roster;
import dev.ishitori.store.RunFile;
import dev.ishitori.store.RunFolder;
import dev.ishitori.tournament.Tournament;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Some bots of a stored run, loaded again as they played in it. */
record StoredBots(Workers workers, List<Program> programs) {
  /** Returns the finished run in a folder. {@code use} says what a command does with a 'run'. */
  static Tournament leagueIn(RunFolder folder, String use) {
    Job job = folder.plan().settings().job();
    if (!(job instanceof Job.Run)) {
      throw new BadInput(
          "%s was made by '%s', and %s of 'run'; run these bots first"
              .formatted(folder.path(), job.label(), use));
    }
    folder.requireWhole();
    return new Tournament(folder.plan(), folder.results());
  }

  /**
   * Takes the bots from the first place that has them unchanged.
   *
   * @param called what a refusal may call a bot
   */
  static StoredBots load(
      JobContext context,
      Given given,
      RunFolder folder,
      List<Entrant> bots,
      Function<Entrant, String> called) {
    List<Entrant> moved = bots.stream().filter(bot -> bot.kind() == Entrant.Kind.OWN_JVM).toList();
    List<BadInput> refusals = new ArrayList<>();
    for (Whereabouts place : Whereabouts.of(folder.run(), folder.path())) {
      try {
        BotList botList = asNamedIn(folder.run(), place.botList());
        Workers workers = context.workers(given, place.settings(), botList);
        moved.forEach(bot -> workers.requireOwnJvm(called.apply(bot), "in the run"));
        Roster roster =
            context
                .load(
                    botList,
                    workers,
                    place.settings(),
                    loader -> loader.loadWhatLoads(names(bots)::contains))
                .withOwnJvms(names(moved), workers);
        bots.forEach(bot -> requireUnchanged(bot, called.apply(bot), roster));
        return new StoredBots(workers, roster.programsOf(bots));
      } catch (BadInput e) {
        refusals.add(e);
      }
    }
    throw refusals.get(0);
  }

  private static Set<String> names(List<Entrant> bots) {
    return bots.stream().map(Entrant::name).collect(Collectors.toSet());
  }

  private static BotList asNamedIn(RunFile run, BotList botList) {
    return run.isPlayedAsToday()
        ? botList
        : botList.knownAs(run.plan().entrants().stream().map(Entrant::name).toList());
  }

  private static void requireUnchanged(Entrant then, String called, Roster now) {
    if (now.entrants().stream()
        .noneMatch(
            each -> each.name().equals(then.name()) && each.identity().equals(then.identity()))) {
      throw new BadInput(
          "the file of "
              + called
              + " has changed or gone since the run; put back the one with the hash "
              + (called.equals(then.name()) ? then.sha256() : "that anonymize-key.csv gives"));
    }
  }
}
