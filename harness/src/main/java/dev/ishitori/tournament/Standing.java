package dev.ishitori.tournament;

import dev.ishitori.common.text.Share;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.match.ExampleGame;
import dev.ishitori.game.match.FaultCount;
import dev.ishitori.game.match.FaultTally;
import dev.ishitori.game.match.SeatTally;
import dev.ishitori.game.match.Survey;
import dev.ishitori.game.match.Transcript;
import dev.ishitori.plan.Entrant;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What one bot's matches add up to. In an exact league the counts are expected values. */
public final class Standing {
  private final Entrant entrant;
  private final FaultTally faults = new FaultTally();

  /** For each cell, whether it is won for the first seat. */
  private final boolean[] won;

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
  private double[] sampleLuck = {};

  /** What rounding the expected forfeits to whole faults has left out. */
  private double unroundedForfeits;

  private @Nullable ExampleGame blunder;
  private Survey.Method method = Survey.Method.PLAYED;
  private @Nullable Double exploitability;

  /** Things that decide its luck, and that other bots may have too. */
  private final Set<Object> sourcesOfLuck = new HashSet<>();

  Standing(Entrant entrant, boolean[] won) {
    this.entrant = entrant;
    this.won = won;
    this.cellWins = new double[won.length];
  }

  void add(SeatTally tally, int seat, Entrant opponent, Ruleset rules) {
    addMoves(
        (double) tally.moves(),
        (double) tally.steps(),
        (double) tally.wonPositions(),
        (double) tally.misplayed());
    for (FaultCount fault : tally.faults()) {
      faults.add(fault);
    }
    Transcript game = tally.blunder();
    if (game != null
        && (blunder == null || game.n() < blunder.game().n())
        && game.isLostByBlunder(rules, seat)) {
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

  /** Adds games from one seat: {@code gamesEach} in every cell, and its wins in each. */
  void addGames(int seat, double[] wins, long gamesEach) {
    double all = 0;
    double kept = 0;
    long wonCells = 0;
    for (int cell = 0; cell < wins.length; cell++) {
      cellWins[cell] += wins[cell];
      all += wins[cell];
      if (won[cell] == (seat == 0)) {
        kept += wins[cell];
        wonCells++;
      }
    }
    games += gamesEach * wins.length;
    seatWins[seat] += all;
    wonStarts += gamesEach * wonCells;
    converted += kept;
  }

  void addSourceOfLuck(Object source) {
    sourcesOfLuck.add(source);
  }

  boolean sharesLuckWith(Standing other) {
    return !Collections.disjoint(sourcesOfLuck, other.sourcesOfLuck);
  }

  void addChance(double matchVariance) {
    variance += matchVariance;
    chance = true;
  }

  void addSampleLuck(double[] luck) {
    sampleLuck = luck;
    addChance(Arrays.stream(luck).map(each -> each * each).sum());
  }

  /**
   * Returns how each group of an exact league's samples changes its wins, scaled so that the
   * squares add up to their variance.
   */
  double[] sampleLuck() {
    return sampleLuck;
  }

  void setMethod(Survey.Method how, double loss) {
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

  /** Returns its smallest game that a blunder lost. */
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
