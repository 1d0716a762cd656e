package dev.ishitori.tournament;

import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.Settings;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Who meets whom. Players are numbered from 0, and so are the matches, in the order of {@code
 * matches.csv}.
 */
interface Schedule extends BradleyTerry.Matches {
  int NO_MATCH = -1;

  /** Returns the schedule that the settings ask for. */
  static Schedule of(Settings settings, List<Entrant> players) {
    String challenger = settings.gauntlet();
    return challenger == null
        ? new RoundRobin(players.size())
        : new Gauntlet(
            players.size(), players.stream().map(Entrant::name).toList().indexOf(challenger));
  }

  /** Returns its name as a heading. */
  String title();

  /** Returns the match of an ordered pair, or {@link #NO_MATCH}. */
  int match(int first, int second);

  /** Returns a number that players share if they meet the same others. */
  int role(int player);

  /** Returns the player who has the given place among all but {@code player}. */
  private static int opponent(int player, int place) {
    return place < player ? place : place + 1;
  }

  /** Undoes {@link #opponent}. */
  private static int place(int player, int opponent) {
    return opponent < player ? opponent : opponent - 1;
  }

  /** Everyone meets everyone, from both seats. */
  record RoundRobin(int players) implements Schedule {
    @Override
    public String title() {
      return "Round-robin";
    }

    @Override
    public int count() {
      return players * (players - 1);
    }

    @Override
    public int first(int match) {
      return match / (players - 1);
    }

    @Override
    public int second(int match) {
      return opponent(first(match), match % (players - 1));
    }

    @Override
    public int match(int first, int second) {
      return first == second ? NO_MATCH : first * (players - 1) + place(first, second);
    }

    @Override
    public int role(int player) {
      return 0;
    }
  }

  /**
   * One player meets each of the others, from the first seat and then from the second.
   *
   * @param challenger that player, or -1 if it was benched
   */
  record Gauntlet(int players, int challenger) implements Schedule {
    @Override
    public String title() {
      return "Gauntlet";
    }

    @Override
    public int count() {
      return challenger < 0 ? 0 : 2 * (players - 1);
    }

    @Override
    public int first(int match) {
      return match % 2 == 0 ? challenger : opponent(challenger, match / 2);
    }

    @Override
    public int second(int match) {
      return match % 2 == 0 ? opponent(challenger, match / 2) : challenger;
    }

    @Override
    public int match(int first, int second) {
      if (role(first) == role(second)) {
        return NO_MATCH;
      }
      return first == challenger ? 2 * place(first, second) : 2 * place(second, first) + 1;
    }

    @Override
    public int role(int player) {
      return player == challenger ? 1 : 0;
    }
  }

  /**
   * One stage of a knockout: neighbours in the bracket meet, from both seats.
   *
   * @param order those who are left, from the top. A number that no player has is a bye
   */
  record Ties(List<Integer> order, int players) implements Schedule {
    /** Returns each match's first seat. Its second is its neighbour here. */
    private List<Integer> seated() {
      return IntStream.range(0, order.size())
          .filter(place -> Math.max(order.get(place), order.get(place ^ 1)) < players)
          .mapToObj(order::get)
          .toList();
    }

    @Override
    public String title() {
      return "Knockout";
    }

    @Override
    public int count() {
      return seated().size();
    }

    @Override
    public int first(int match) {
      return seated().get(match);
    }

    @Override
    public int second(int match) {
      return first(match ^ 1);
    }

    @Override
    public int match(int first, int second) {
      int match = seated().indexOf(first);
      return match >= 0 && second(match) == second ? match : NO_MATCH;
    }

    @Override
    public int role(int player) {
      return player;
    }
  }
}
