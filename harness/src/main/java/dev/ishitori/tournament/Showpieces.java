package dev.ishitori.tournament;

import dev.ishitori.game.Grid;
import dev.ishitori.game.Position;
import dev.ishitori.game.Range;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.Seeds;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Chooses positions that are small enough to watch, and in which skill can show. */
final class Showpieces {
  private static final int PILES = 3;
  private static final int SMALL_PILE = 40;
  private static final int FAIR_PILE = 60;

  /** A page draws no more stones than these. */
  private static final int LARGEST_PILE = 200;

  private static final int FEWEST_HURDLES = 3;
  private static final int MOST_HURDLES = 8;

  private final Ruleset rules;
  private final Grid league;

  /** The positions to draw from, in one list for each m, by pile. */
  private final List<List<Position>> rows;

  /** It leaves the league's piles only if all are too large. Its games then pass smaller ones. */
  Showpieces(Ruleset rules, Grid league) {
    this.rules = rules;
    this.league = league;
    this.rows =
        Stream.<Predicate<Position>>of(
                at -> isInLeague(at) && at.stones() <= SMALL_PILE && isContest(at),
                at -> isInLeague(at) && at.stones() <= FAIR_PILE && hurdles(at) > 0,
                this::isContest)
            .map(this::fullestRows)
            .filter(found -> !found.isEmpty())
            .findFirst()
            .orElse(List.of(List.of(league.position(0))));
  }

  /** Draws one m, and for it a small, a middling and a large pile. */
  Grid draw(long key) {
    List<Position> row = rows.get(Math.floorMod(key, rows.size()));
    int count = Math.min(PILES, row.size());
    BitSet piles = new BitSet();
    for (int part = 0; part < count; part++) {
      List<Position> some = row.subList(part * row.size() / count, (part + 1) * row.size() / count);
      piles.set(some.get(Math.floorMod(Seeds.child(key, part), some.size())).stones());
    }
    return new Grid(Range.of(piles), Range.parse(Integer.toString(row.get(0).m())));
  }

  private List<List<Position>> fullestRows(Predicate<Position> suits) {
    List<List<Position>> found = new ArrayList<>();
    for (int row = 0; row < Math.min(LARGEST_PILE, league.ms().size()); row++) {
      int m = league.ms().get(row);
      found.add(
          IntStream.rangeClosed(1, Math.min(LARGEST_PILE, league.ns().last()))
              .mapToObj(n -> new Position(n, m))
              .filter(suits)
              .toList());
    }
    int most = found.stream().mapToInt(List::size).max().orElse(0);
    found.removeIf(row -> row.isEmpty() || row.size() < Math.min(PILES, most));
    return found;
  }

  private boolean isInLeague(Position at) {
    return league.cell(at) >= 0;
  }

  private boolean isContest(Position at) {
    int hurdles = hurdles(at);
    return hurdles >= FEWEST_HURDLES && hurdles <= MOST_HURDLES;
  }

  /** Counts the moves at which the winner could blunder, if the loser always takes the least. */
  private int hurdles(Position start) {
    int hurdles = 0;
    for (Position next = start; !rules.isOver(next); ) {
      Position at = next;
      int best = rules.solver().bestTake(at.stones(), at.m());
      hurdles += rules.takesAt(at).allMatch(take -> rules.isRight(at, take)) ? 0 : 1;
      next = at.after(rules, best > 0 ? best : rules.take(at.stones(), at.m(), 0));
    }
    return hurdles;
  }
}
