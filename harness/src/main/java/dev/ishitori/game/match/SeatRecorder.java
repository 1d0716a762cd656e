package dev.ishitori.game.match;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Watches one seat of a referee's games and makes its {@link SeatTally}. */
final class SeatRecorder {
  private final Referee referee;
  private final Referee.Grades grades;
  private final int seat;
  private final Map<FaultKind, Counter> faults = new EnumMap<>(FaultKind.class);
  private long blundersSeen;
  private int smallest = Integer.MAX_VALUE;
  private @Nullable Transcript blunder;

  private static final class Counter {
    long count;
    FaultCount example;

    Counter(FaultCount example) {
      this.example = example;
    }
  }

  SeatRecorder(Referee referee, int seat) {
    this.referee = referee;
    this.grades = referee.grades(seat);
    this.seat = seat;
  }

  /** Keeps the last game if it has the smallest pile so far of those that a blunder lost. */
  void noteGame() {
    if (referee.pile() < smallest
        && grades.blunders != blundersSeen
        && referee.wasOutplayed(seat)) {
      blunder = referee.transcript(false);
      smallest = referee.pile();
    }
    blundersSeen = grades.blunders;
  }

  void noteFault(FaultCause faultCause, int n) {
    int m = referee.mAtFault();
    int stones = referee.stonesAtFault();
    Counter counter = faults.get(faultCause.kind());
    if (counter == null || counter.example.isLargerThan(stones, m, n)) {
      FaultCount example =
          new FaultCount(faultCause.kind(), 0, n, m, stones, faultCause.detail().get());
      counter = faults.computeIfAbsent(faultCause.kind(), kind -> new Counter(example));
      counter.example = example;
    }
    counter.count++;
  }

  /** Returns the tally so far and starts a new one. */
  SeatTally drain() {
    List<FaultCount> counts = new ArrayList<>();
    for (Counter counter : faults.values()) {
      counts.add(counter.example.withCount(counter.count));
    }
    Player player = referee.player(seat);
    SeatTally tally =
        new SeatTally(
            grades.moves,
            player.drainSteps(),
            grades.wonPositions,
            grades.blunders,
            player.drainChance(),
            counts,
            blunder);
    faults.clear();
    grades.moves = 0;
    grades.wonPositions = 0;
    grades.blunders = 0;
    blundersSeen = 0;
    smallest = Integer.MAX_VALUE;
    blunder = null;
    return tally;
  }
}
