package dev.ishitori.tournament;

import dev.ishitori.game.match.MatchSettings;
import dev.ishitori.game.match.Slice;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.Plan;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * The matches of a run, in the order of {@code matches.csv}. Bots are numbered by their place among
 * those who play.
 */
public final class Pairings {
  private final List<Entrant> players;
  private final int[] ids;
  private final Schedule schedule;
  private final MatchSettings settings;

  Pairings(Plan plan, Set<Integer> benched, Function<List<Entrant>, Schedule> scheduler) {
    settings = plan.settings().matchSettings();
    List<Entrant> accepted = plan.accepted();
    ids = IntStream.range(0, accepted.size()).filter(id -> !benched.contains(id)).toArray();
    players = IntStream.of(ids).mapToObj(accepted::get).toList();
    schedule = scheduler.apply(players);
  }

  Schedule schedule() {
    return schedule;
  }

  /** Names the kind of schedule, as a heading. */
  public String title() {
    return schedule.title();
  }

  /** Returns those who play: nobody, if there is no match. */
  public List<Entrant> players() {
    return count() == 0 ? List.of() : players;
  }

  public int count() {
    return schedule.count();
  }

  public int first(int match) {
    return schedule.first(match);
  }

  public int second(int match) {
    return schedule.second(match);
  }

  /** Returns the match of an ordered pair, or -1 if they do not meet. */
  public int match(int first, int second) {
    return schedule.match(first, second);
  }

  /** As {@link #match}, for two numbers in {@link Plan#accepted}. */
  int matchOfBots(int firstBot, int secondBot) {
    int first = Arrays.binarySearch(ids, firstBot);
    int second = Arrays.binarySearch(ids, secondBot);
    return first < 0 || second < 0 ? Schedule.NO_MATCH : match(first, second);
  }

  /** Returns a player's number in {@link Plan#accepted}. */
  int bot(int player) {
    return ids[player];
  }

  Slice slice(int match, long from, long to) {
    return new Slice(
        ids[first(match)],
        ids[second(match)],
        settings.matchKey(players.get(first(match)).name(), players.get(second(match)).name()),
        from,
        to);
  }

  /** Returns whether each game of a match is the same whatever was played before it. */
  boolean isDivisible(int match) {
    return players.get(first(match)).stateless() && players.get(second(match)).stateless();
  }
}
