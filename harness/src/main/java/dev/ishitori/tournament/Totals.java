package dev.ishitori.tournament;

import dev.ishitori.game.match.FaultKind;
import dev.ishitori.game.match.MatchSettings;
import dev.ishitori.game.match.SeatTally;
import dev.ishitori.game.match.Tally;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * What some games of a match add up to, wherever their tallies were cut. Steps are left out, since
 * they decide no game and two versions may count them differently.
 *
 * @param firstWins the first seat's wins in each cell
 * @param costlyFaults the number of the game after each costly fault
 */
record Totals(List<Integer> firstWins, List<Long> costlyFaults, Seat first, Seat second) {
  static Totals of(List<Tally> tallies, MatchSettings settings) {
    int[] wins = new int[settings.grid().cells()];
    tallies.forEach(tally -> tally.firstWins().addTo(wins, settings.cell(tally.from())));
    return new Totals(
        Arrays.stream(wins).boxed().toList(),
        tallies.stream().filter(tally -> tally.costly() != null).map(Tally::to).toList(),
        Seat.of(tallies.stream().map(Tally::first).toList()),
        Seat.of(tallies.stream().map(Tally::second).toList()));
  }

  /** What one seat did. */
  record Seat(long moves, long wonPositions, long misplayed, Map<FaultKind, Long> faults) {
    static Seat of(List<SeatTally> tallies) {
      Map<FaultKind, Long> faults = new EnumMap<>(FaultKind.class);
      tallies.stream()
          .flatMap(tally -> tally.faults().stream())
          .forEach(fault -> faults.merge(fault.kind(), fault.count(), Long::sum));
      return new Seat(
          tallies.stream().mapToLong(SeatTally::moves).sum(),
          tallies.stream().mapToLong(SeatTally::wonPositions).sum(),
          tallies.stream().mapToLong(SeatTally::misplayed).sum(),
          faults);
    }
  }
}
