package dev.ishitori.tournament;

import dev.ishitori.Listener;
import dev.ishitori.bot.Program;
import dev.ishitori.bot.builtin.BuiltinProgram;
import dev.ishitori.bot.pool.Pool;
import dev.ishitori.bot.pool.WorkerSlot;
import dev.ishitori.common.wire.Decoder;
import dev.ishitori.game.Builtin;
import dev.ishitori.game.match.FaultKind;
import dev.ishitori.game.match.MatchSettings;
import dev.ishitori.game.match.Recording;
import dev.ishitori.game.match.Slice;
import dev.ishitori.game.match.Survey;
import dev.ishitori.game.match.Transcript;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.Plan;
import dev.ishitori.plan.Roster;
import dev.ishitori.plan.Shard;
import dev.ishitori.store.RecordKind;
import dev.ishitori.store.ResultStore;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.SortedMap;
import java.util.function.ObjLongConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A round-robin or a gauntlet whose trial is over. */
public final class Tournament {
  private final Plan plan;
  private final MatchSettings matchSettings;
  private final long games;
  private final SortedMap<Integer, Trial.Bench> benched;
  private final Pairings pairings;
  private final MatchLog log;
  private final ResultStore store;
  private @Nullable List<Survey> surveys;

  public Tournament(Plan plan, ResultStore store) {
    this.plan = plan;
    this.store = store;
    this.matchSettings =
        plan.settings().exact()
            ? plan.settings().matchSettings().withoutForfeits()
            : plan.settings().matchSettings();
    this.games = plan.settings().run().rounds() * matchSettings.grid().cells();
    this.benched = Trial.benched(plan, store);
    this.pairings = new Pairings(plan, benched.keySet());
    this.log = new MatchLog(store, pairings, matchSettings.limits(), games);
  }

  /**
   * Returns what a pool needs for {@link #play}: the accepted bots, and their opponent in the
   * trial.
   */
  public static List<Program> programs(Plan plan, Roster roster) {
    List<Program> programs = new ArrayList<>(roster.programsOf(plan.accepted()));
    programs.add(new BuiltinProgram(Builtin.RANDOM, 0));
    return programs;
  }

  /** Plays whatever the journal lacks of one shard. */
  public static Tournament play(
      Plan plan, Shard shard, Pool pool, ResultStore store, Listener progress) {
    Trial.run(
        plan,
        pool,
        store,
        progress,
        (slot, bot) -> {
          if (plan.settings().exact()) {
            survey(plan, slot, bot, store);
          }
        });
    Tournament tournament = new Tournament(plan, store);
    if (plan.settings().exact()) {
      tournament.survey(pool, progress);
    }
    tournament.playMatches(shard, pool, progress);
    return tournament;
  }

  private void survey(Pool pool, Listener progress) {
    List<Integer> left =
        IntStream.range(0, pairings.players().size())
            .map(pairings::bot)
            .filter(bot -> !store.has(RecordKind.SURVEY, bot))
            .boxed()
            .toList();
    progress.begin(
        "Bots", pairings.players().size() - (long) left.size(), pairings.players().size());
    pool.forEach(
        left,
        (slot, bot) -> {
          survey(plan, slot, bot, store);
          progress.advance(1);
        });
    progress.end();
  }

  private static void survey(Plan plan, WorkerSlot slot, int bot, ResultStore store) {
    slot.question(
        plan.settings().matchSettings().withTranscripts(false),
        bot,
        plan.accepted().get(bot).stateless() ? 0 : Math.toIntExact(plan.settings().run().rounds()),
        () ->
            new Recording() {
              @Override
              public void transcripts(byte[] survey) {
                store.putSurvey(bot, Survey.read(new Decoder(survey)));
              }
            });
  }

  /** Returns the survey of each player of an exact league. */
  List<Survey> surveys() {
    if (surveys == null) {
      surveys =
          IntStream.range(0, pairings.players().size())
              .mapToObj(player -> store.survey(pairings.bot(player)).orElseThrow())
              .toList();
    }
    return surveys;
  }

  /**
   * Returns whether a match is played, as it is in an exact league only if one of its bots
   * remembers.
   */
  boolean isPlayed(int match) {
    return !plan.settings().exact()
        || surveys().get(pairings.first(match)).method() == Survey.Method.PLAYED
        || surveys().get(pairings.second(match)).method() == Survey.Method.PLAYED;
  }

  private void playMatches(Shard shard, Pool pool, Listener progress) {
    if (plan.settings().exact()
        && surveys().stream().noneMatch(survey -> survey.method() == Survey.Method.PLAYED)) {
      return;
    }
    Predicate<Slice> played =
        slice -> isPlayed(pairings.matchOfBots(slice.first(), slice.second()));
    long done = 0;
    long total = 0;
    for (Iterator<Slice> all = new Schedule(pairings, games, shard, played); all.hasNext(); ) {
      Slice slice = all.next();
      total += slice.games();
      done += log.needs(slice) ? 0 : slice.games();
    }
    progress.begin("Games", done, total);
    pool.play(
        matchSettings,
        new Schedule(pairings, games, shard, played.and(log::needs)),
        slice -> log.recording(slice, progress));
    progress.end();
  }

  /** Returns all the entrants, with the benched ones marked. */
  public List<Entrant> entrants() {
    List<Entrant> entrants = new ArrayList<>();
    int id = 0;
    for (Entrant entrant : plan.entrants()) {
      Trial.Bench bench = entrant.accepted() ? benched.get(id++) : null;
      // A fault's words can name a student's class or file.
      entrants.add(
          bench == null
              ? entrant
              : entrant.benched(
                  plan.settings().anonymize()
                      ? bench.kind().label() + "; " + Trial.remedy(bench.kind())
                      : bench.reason()));
    }
    return entrants;
  }

  /** Returns the first fault of each benched bot. */
  public List<FaultKind> benchedFor() {
    return benched.values().stream().map(Trial.Bench::kind).toList();
  }

  public Plan plan() {
    return plan;
  }

  public MatchSettings matchSettings() {
    return matchSettings;
  }

  public long gamesPerMatch() {
    return games;
  }

  public Pairings pairings() {
    return pairings;
  }

  /**
   * Passes on each game of a match with its number. The run must have been made with {@code
   * --games}.
   */
  public void readGames(int match, ObjLongConsumer<Transcript> reader) {
    log.readGames(match, matchSettings, reader);
  }

  MatchLog log() {
    return log;
  }
}
