package dev.ishitori.tournament;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.ishitori.Listener;
import dev.ishitori.bot.Program;
import dev.ishitori.bot.builtin.BuiltinProgram;
import dev.ishitori.bot.pool.Pool;
import dev.ishitori.common.text.SafeText;
import dev.ishitori.failure.BadInput;
import dev.ishitori.game.Builtin;
import dev.ishitori.game.match.FaultKind;
import dev.ishitori.game.match.MatchSettings;
import dev.ishitori.game.match.Slice;
import dev.ishitori.game.match.Survey;
import dev.ishitori.game.match.Transcript;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.Plan;
import dev.ishitori.plan.Roster;
import dev.ishitori.plan.Settings;
import dev.ishitori.plan.Shard;
import dev.ishitori.store.ResultStore;
import dev.ishitori.store.TrialResult;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.ObjLongConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * A run whose trial is over. Its {@link Schedule} says who meets whom, and its {@link League} how a
 * match is decided.
 */
public final class Tournament {
  private static final long MAX_GAMES = 1_000_000_000_000_000L;

  /** Built-ins play this many stones' worth of games before a second worker would have started. */
  private static final double STONES_FOR_ONE_WORKER = 5e6;

  private final Plan plan;
  private final League league;
  private final MatchSettings matchSettings;
  private final long games;
  private final SortedMap<Integer, TrialResult> benched;
  private final Pairings pairings;
  private final MatchLog log;
  private final ResultStore store;

  public Tournament(Plan plan, ResultStore store) {
    this(plan, store, players -> Schedule.of(plan.settings(), players));
  }

  private Tournament(Plan plan, ResultStore store, Function<List<Entrant>, Schedule> scheduler) {
    this.plan = plan;
    this.store = store;
    this.league = League.of(plan);
    this.matchSettings = league.matchSettings();
    this.games = plan.settings().run().rounds() * matchSettings.grid().cells();
    this.benched = Trial.benched(plan, store);
    this.pairings = new Pairings(plan, benched.keySet(), scheduler);
    this.log = new MatchLog(store, pairings, matchSettings.limits(), games);
  }

  /** Refuses a plan that cannot be played. */
  public static void requirePlayable(Plan plan) {
    List<Entrant> accepted = plan.accepted();
    if (accepted.size() < 2) {
      throw new BadInput(
          "a run needs at least two bots, but has "
              + accepted.size()
              + "; add one, such as random"
              + plan.entrants().stream()
                  .filter(each -> !each.accepted())
                  .findFirst()
                  .map(each -> " (" + each.name() + " was rejected: " + each.reason() + ")")
                  .orElse(""));
    }
    // Of two or more bots, only a gauntlet that lacks its challenger has no match.
    if (Schedule.of(plan.settings(), accepted).count() == 0) {
      throw new BadInput(
          "--gauntlet: no bot that has loaded is called '"
              + plan.settings().gauntlet()
              + "'; give one of: "
              + SafeText.clipped(accepted.stream().map(Entrant::name).collect(joining(", ")), 300));
    }
    if (totalGames(plan) > MAX_GAMES) {
      throw new BadInput("the run is over the limit of 10^15 games; give fewer --rounds");
    }
    League.of(plan).requireFeasible();
  }

  static double totalGames(Plan plan) {
    Settings settings = plan.settings();
    double matches = Schedule.of(settings, plan.accepted()).count();
    return matches * (double) settings.grid().size() * (double) settings.run().rounds();
  }

  /** Returns how many of the allowed workers are worth starting. */
  public static int usefulJobs(Plan plan, int jobs) {
    boolean tiny =
        plan.accepted().stream().allMatch(each -> each.kind() == Entrant.Kind.BUILT_IN)
            && totalGames(plan) * plan.settings().grid().ns().last() < STONES_FOR_ONE_WORKER;
    return tiny ? 1 : jobs;
  }

  /** Warns of a run that will take long, and could be quicker. */
  public static Optional<String> noteOnLength(Plan plan, int jobs) {
    return League.of(plan).noteOnLength(jobs);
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
    League league = League.of(plan);
    Trial.run(plan, pool, store, progress, (slot, bot) -> league.prepare(slot, bot, store));
    Tournament tournament = new Tournament(plan, store);
    league.prepareAll(tournament.pairings, pool, store, progress);
    tournament.playMatches(shard, pool, progress);
    return tournament;
  }

  /** Plays a given schedule, among bots that have passed a trial elsewhere. */
  static Tournament play(Plan plan, Schedule schedule, Pool pool, ResultStore store) {
    Tournament tournament = new Tournament(plan, store, players -> schedule);
    tournament.playMatches(Shard.WHOLE, pool, new Listener() {});
    return tournament;
  }

  /** Returns which matches are played. The others are computed. */
  IntPredicate played() {
    return league.played(pairings, store);
  }

  void addComputed(List<Standing> standings, double[] firstWins) {
    league.addComputed(pairings, store, standings, firstWins);
  }

  private void playMatches(Shard shard, Pool pool, Listener progress) {
    IntPredicate matches = played();
    if (IntStream.range(0, pairings.count()).noneMatch(matches)) {
      return;
    }
    Predicate<Slice> played =
        slice -> matches.test(pairings.matchOfBots(slice.first(), slice.second()));
    long done = 0;
    long total = 0;
    for (Iterator<Slice> all = new Slices(pairings, games, shard, played); all.hasNext(); ) {
      Slice slice = all.next();
      total += slice.games();
      done += log.needs(slice) ? 0 : slice.games();
    }
    progress.begin("Games", done, total);
    pool.play(
        matchSettings,
        new Slices(pairings, games, shard, played.and(log::needs)),
        slice -> log.recording(slice, progress));
    progress.end();
  }

  /** Returns all the entrants, with the benched ones marked. */
  public List<Entrant> entrants() {
    List<Entrant> entrants = new ArrayList<>();
    int id = 0;
    for (Entrant entrant : plan.entrants()) {
      TrialResult trial = entrant.accepted() ? benched.get(id++) : null;
      entrants.add(trial == null ? entrant : entrant.benched(shownReason(trial)));
    }
    return entrants;
  }

  /** A fault's words can name a student's class or file. */
  private String shownReason(TrialResult trial) {
    FaultKind kind = requireNonNull(trial.benchedFor());
    return plan.settings().anonymize() ? kind.label() + "; " + Trial.remedy(kind) : trial.reason();
  }

  /** Returns the first fault of each benched bot. */
  public List<FaultKind> benchedFor() {
    return benched.values().stream().map(trial -> requireNonNull(trial.benchedFor())).toList();
  }

  League league() {
    return league;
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
    readGames(match, games, reader);
  }

  /** Likewise, but only the first so many. */
  public void readGames(int match, long count, ObjLongConsumer<Transcript> reader) {
    log.readGames(match, count, matchSettings, reader);
  }

  MatchLog log() {
    return log;
  }

  /** Returns what an exact league has found out about a player. */
  Optional<Survey> survey(int player) {
    return league.isExpected() ? store.survey(pairings.bot(player)) : Optional.empty();
  }
}
