package dev.ishitori.tournament;

import dev.ishitori.common.text.Share;
import dev.ishitori.game.match.ExampleGame;
import dev.ishitori.game.match.FaultCount;
import dev.ishitori.game.match.FaultTally;
import dev.ishitori.game.match.SeatTally;
import dev.ishitori.game.match.Survey;
import dev.ishitori.game.match.Transcript;
import dev.ishitori.plan.Entrant;
import dev.ishitori.tournament.stats.Interval;
import org.jspecify.annotations.Nullable;

/** What one bot's matches add up to. In an exact league the counts are expected values. */
public final class Standing {
  private final Entrant entrant;
  private final FaultTally faults = new FaultTally();
  private final double[] cellWins;
  private final double[] seatWins = new double[2];
  private long games;
  private long wonStarts;
  private double converted;
  private double moves;
  private double steps;
  private double wonPositions;
  private double misplayed;
  private double variance;
  private boolean chance;

  /** What rounding the expected forfeits to whole faults has left out. */
  private double unroundedForfeits;

  private @Nullable ExampleGame blunder;
  private Survey.Method method = Survey.Method.PLAYED;
  private @Nullable Double exploitability;

  Standing(Entrant entrant, int cells) {
    this.entrant = entrant;
    this.cellWins = new double[cells];
  }

  void add(SeatTally tally, int seat, Entrant opponent) {
    addMoves(
        (double) tally.moves(),
        (double) tally.steps(),
        (double) tally.wonPositions(),
        (double) tally.misplayed());
    for (FaultCount fault : tally.faults()) {
      faults.add(fault);
    }
    Transcript game = tally.blunder();
    if (game != null && (blunder == null || game.takes().length < blunder.game().takes().length)) {
      blunder = new ExampleGame(opponent.shownAs(), seat, game);
    }
  }

  void addMoves(double all, double theirSteps, double inWonPositions, double wrong) {
    moves += all;
    steps += theirSteps;
    wonPositions += inWonPositions;
    misplayed += wrong;
  }

  void addForfeits(FaultCount example, double expected) {
    long whole = Math.max(1, Math.round(expected));
    faults.add(example.withCount(whole));
    unroundedForfeits += expected - (double) whole;
  }

  /** Adds wins to each cell. */
  void addCells(double[] wins) {
    for (int cell = 0; cell < wins.length; cell++) {
      cellWins[cell] += wins[cell];
    }
  }

  /** Adds to each cell its wins in a match, of which the first seat won {@code firstWins}. */
  void addCells(int seat, int[] firstWins, long rounds) {
    double base = seat == 0 ? 0 : (double) rounds;
    int sign = seat == 0 ? 1 : -1;
    for (int cell = 0; cell < firstWins.length; cell++) {
      cellWins[cell] += base + sign * firstWins[cell];
    }
  }

  /**
   * Adds games from one seat.
   *
   * @param startsWon how many of them were its to win with perfect play
   * @param kept its wins among those
   */
  void addGames(int seat, long count, double wins, long startsWon, double kept) {
    games += count;
    seatWins[seat] += wins;
    wonStarts += startsWon;
    converted += kept;
  }

  void addChance(double matchVariance) {
    variance += matchVariance;
    chance = true;
  }

  void setMethod(Survey.Method how, @Nullable Double loss) {
    method = how;
    exploitability = loss;
  }

  void setBlunder(ExampleGame game) {
    blunder = game;
  }

  public Entrant entrant() {
    return entrant;
  }

  public FaultTally faults() {
    return faults;
  }

  public double forfeits() {
    return (double) faults.total() + unroundedForfeits;
  }

  public long games() {
    return games;
  }

  public double wins() {
    return seatWins[0] + seatWins[1];
  }

  public double losses() {
    return (double) games - wins();
  }

  public double winsInSeat(int seat) {
    return seatWins[seat];
  }

  public double winsInCell(int cell) {
    return cellWins[cell];
  }

  public Interval interval() {
    return Interval.of(wins(), games, variance, chance);
  }

  public Share winRate() {
    return new Share(wins(), (double) games);
  }

  /** Returns the share of won positions that it played right. */
  public Share accuracy() {
    return new Share(wonPositions - misplayed, wonPositions);
  }

  /** Returns the share that it won of the games that were its to win with perfect play. */
  public Share converted() {
    return new Share(converted, (double) wonStarts);
  }

  /** Returns the share that it won of the games that were its opponent's to win. */
  public Share stolen() {
    return new Share(Math.max(0, wins() - converted), (double) (games - wonStarts));
  }

  /** Returns its steps for each move, which only the guard counts. */
  public Share stepsPerMove() {
    return new Share(steps, entrant.kind() == Entrant.Kind.GUARDED ? moves : 0);
  }

  /** Returns its shortest game with a blunder. */
  public @Nullable ExampleGame blunder() {
    return blunder;
  }

  public Survey.Method method() {
    return method;
  }

  /**
   * Returns one half, less its win rate against the best reply to it; null unless its chances are
   * known.
   */
  public @Nullable Double exploitability() {
    return exploitability;
  }
}
