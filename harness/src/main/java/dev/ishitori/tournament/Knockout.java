package dev.ishitori.tournament;

import static java.util.Comparator.comparingInt;

import dev.ishitori.bot.pool.Pool;
import dev.ishitori.failure.BadInput;
import dev.ishitori.game.Grid;
import dev.ishitori.game.Seeds;
import dev.ishitori.game.match.Transcript;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.Job;
import dev.ishitori.plan.Plan;
import dev.ishitori.plan.Settings;
import dev.ishitori.store.ResultStore;
import dev.ishitori.tournament.Results.Ranked;
import dev.ishitori.tournament.Tie.Finalist;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A league's final. Each stage is a {@link Tournament} on a few positions, whose schedule pairs
 * those who are left. Every draw follows the seed and the names that are shown, so that none can
 * tell who is behind a pseudonym.
 */
public final class Knockout {
  private final Settings league;
  private final long seed;

  /** All who played in the league, in the order of seeding. */
  private final List<Finalist> field = new ArrayList<>();

  private final int places;

  /** The ties of one stage, from the top of the bracket, and the positions that each plays. */
  public record Stage(Grid grid, List<Tie> ties) {
    public String name() {
      return switch (ties.size()) {
        case 1 -> "final";
        case 2 -> "semi-final";
        case 4 -> "quarter-final";
        default -> "round of " + 2 * ties.size();
      };
    }
  }

  /** Seeds the best of a league. Those of one rank are put in order by lot. */
  public Knockout(Results results, int top, long seed) {
    this.league = results.tournament().plan().settings();
    this.seed = seed;
    results.ranking().stream()
        .sorted(
            comparingInt(Ranked::rank)
                .thenComparingLong(
                    line -> Seeds.match(seed, "seeding", line.standing().entrant().shownAs())))
        .forEachOrdered(
            line ->
                field.add(new Finalist(line.standing().entrant(), field.size() + 1, line.rank())));
    this.places = Math.min(top, field.size());
    if (places < 2) {
      throw new BadInput("a final needs two bots, but no game was played in this league");
    }
  }

  public Settings league() {
    return league;
  }

  public long seed() {
    return seed;
  }

  /** Returns those who play, the best first. */
  public List<Finalist> finalists() {
    return field.subList(0, places);
  }

  /** Returns those who share the last finalist's rank, whether or not lot gave them a place. */
  public List<Finalist> atTheCut() {
    return field.stream().filter(bot -> bot.rank() == field.get(places - 1).rank()).toList();
  }

  /** Plays every stage. The pool has the programs of the {@link #finalists}. */
  public List<Stage> play(Pool pool) {
    Showpieces positions = new Showpieces(league.rules(), league.starts());
    List<Stage> stages = new ArrayList<>();
    for (List<Integer> left = bracket(places); left.size() > 1; ) {
      Grid grid = positions.draw(Seeds.child(Seeds.match(seed, "", "positions"), left.size()));
      Plan plan = planOf(grid);
      Schedule.Ties schedule = new Schedule.Ties(left, places);
      List<Tie> ties =
          ResultStore.temporarily(
              plan, store -> ties(Tournament.play(plan, schedule, pool, store), schedule));
      stages.add(new Stage(grid, ties));
      left = ties.stream().map(tie -> tie.winner().bot().seeding() - 1).toList();
    }
    return stages;
  }

  /**
   * Returns the players from the top of a bracket, in which the best meets the worst at each stage.
   * It is filled up to a power of two with numbers that nobody has.
   */
  private static List<Integer> bracket(int players) {
    List<Integer> order = List.of(0);
    while (order.size() < players) {
      int last = 2 * order.size() - 1;
      order = order.stream().flatMap(player -> Stream.of(player, last - player)).toList();
    }
    return order;
  }

  /** Every game is played and kept, even after faults. */
  private Plan planOf(Grid grid) {
    Settings settings =
        new Settings(
            new Job.Run(1, true, null, false, false),
            league.game(),
            grid.ns().toString(),
            grid.ms().toString(),
            seed,
            league.matchSettings().withoutForfeits().limits(),
            league.findOptions());
    List<Entrant> bots = finalists().stream().map(bot -> bot.entrant().anonymous()).toList();
    return new Plan(settings, bots, List.of(), List.of(), Map.of());
  }

  private List<Tie> ties(Tournament played, Schedule.Ties schedule) {
    List<Integer> order = schedule.order();
    return IntStream.range(0, order.size() / 2)
        .mapToObj(
            tie ->
                order.get(2 * tie + 1) < places
                    ? tie(played, List.of(order.get(2 * tie), order.get(2 * tie + 1)))
                    : Tie.bye(field.get(order.get(2 * tie))))
        .toList();
  }

  private Tie tie(Tournament played, List<Integer> pair) {
    Transcript[] games = new Transcript[2 * (int) played.gamesPerMatch()];
    int[] wins = new int[2];
    long[] steps = new long[2];
    for (int starter : List.of(0, 1)) {
      int match = played.pairings().match(pair.get(starter), pair.get(1 - starter));
      played.readGames(
          match,
          (game, number) -> {
            games[2 * (int) number + starter] = game;
            wins[starter ^ game.winner(league.rules())]++;
          });
      played
          .log()
          .read(
              match,
              tally -> {
                steps[starter] += tally.first().steps();
                steps[1 - starter] += tally.second().steps();
              });
    }
    Finalist first = field.get(pair.get(0));
    Finalist second = field.get(pair.get(1));
    return new Tie(
        new Tie.Side(first, wins[0], steps[0]),
        new Tie.Side(second, wins[1], steps[1]),
        List.of(games),
        Seeds.match(seed, "lot of " + first.name(), second.name()));
  }
}
