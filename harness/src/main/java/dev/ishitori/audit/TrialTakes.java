package dev.ishitori.audit;

import static dev.ishitori.game.match.Player.NO_ANSWER;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * The takes that one pattern reads from a {@link TrialGame}, before it is known what the pile was.
 */
final class TrialTakes {
  private final TrialGame probe;

  /** The program's take on each screen. The first is 0 if we start. */
  private final List<Integer> takes = new ArrayList<>();

  /** The pile at our first take, if it is shown. */
  private int firstPile;

  private boolean firstIsUnknown;

  /** The largest first take that it could have made without our reading it. */
  private final int unannounced;

  /**
   * Reads as far as the game goes.
   *
   * @param sign 1 if it shows the pile, -1 if it counts upwards, and 0 if it does neither
   * @param pileFirst whether it shows the pile before its take
   */
  TrialTakes(TrialGame probe, Says says, int sign, boolean pileFirst) {
    this.probe = probe;
    Says.Heard first = says.read(probe.screens().get(0).text());
    boolean openingIsKnown = first.take() != NO_ANSWER;
    BitSet announced = new BitSet();
    takes.add((int) Math.max(0, openingIsKnown ? first.take() : first.total()));
    // A count upwards is read as a pile that falls from 0.
    long pile = sign < 0 ? -takes.get(0) : says.read(probe.opening().text()).left();
    boolean known = pile != NO_ANSWER && !pileFirst;
    for (int i = 1; i < probe.screens().size(); i++) {
      Says.Heard heard = says.read(probe.screens().get(i).text());
      int ours = probe.ours().get(i - 1);
      long shown = sign == 0 ? NO_ANSWER : heard.pile(0);
      long take = heard.take();
      if (take == NO_ANSWER && known && shown != NO_ANSWER && !pileFirst) {
        take = pile - ours - shown;
      }
      // A first take that is not announced is known only once the start is.
      if (i == 1 && take == NO_ANSWER && shown != NO_ANSWER && !pileFirst) {
        take = 0;
        firstIsUnknown = true;
      }
      if (take < 0
          || take > ConsoleGame.MAX_STONES
          || (i == 1 && sign != 0 && shown == NO_ANSWER)) {
        break;
      }
      long after = shown == NO_ANSWER ? pile - ours - take : pileFirst ? shown - take : shown;
      if (i == 1) {
        firstPile = sign > 0 ? (int) (after + take + ours) : 0;
      }
      boolean addsUp = after == pile - ours - take || shown == pile - ours;
      if (sign < 0 ? !addsUp : sign > 0 && i > 1 && (pile <= ours || !addsUp)) {
        break;
      }
      takes.add((int) take);
      announced.set(i, heard.take() != NO_ANSWER);
      pile = i == 1 ? after : pile - ours - take;
      known = true;
    }
    // Where our take ended the game, the pile fell by nothing more.
    while (turns() > 0 && takes.get(turns()) == 0 && !announced.get(turns())) {
      takes.remove(turns());
    }
    unannounced = openingIsKnown && !firstIsUnknown ? 0 : largestTake();
    long start = sign > 0 ? says.start(probe.opening().text()) : NO_ANSWER;
    if (!firstIsUnknown && start > firstPile && start <= firstPile + unannounced) {
      takes.set(0, (int) start - firstPile);
    }
  }

  Screen opening() {
    return probe.opening();
  }

  /** Returns how many of our takes it answered. */
  int turns() {
    return takes.size() - 1;
  }

  int largestTake() {
    return takes.stream().mapToInt(take -> take).max().orElse(0);
  }

  int shownStart() {
    return firstPile + takes.get(0);
  }

  boolean showsStart() {
    return !firstIsUnknown;
  }

  /** Returns whether a first take that it did not announce could have come from {@code n}. */
  boolean mayStartFrom(int n) {
    return firstIsUnknown
        ? n > shownStart() && n <= shownStart() + Math.max(unannounced, 3)
        : n >= shownStart() && n <= Math.max(shownStart(), firstPile + unannounced);
  }

  private int taken() {
    return takes.stream().mapToInt(take -> take).sum()
        + probe.ours().stream().limit(turns()).mapToInt(take -> take).sum();
  }

  /** Returns the smallest pile that leaves it a stone for its last take. */
  int leastStart() {
    return taken() - takes.get(turns()) + 1;
  }

  /**
   * Returns whether the game ended when a pile of {@code n} was used up, or all but a last take.
   */
  boolean endsWith(int n, int largestTake) {
    int rest = n - taken() - openingGap(n);
    if (turns() == probe.ours().size()) {
      return probe.cut() ? rest > 0 && firstPile > 0 : rest <= 1;
    }
    return rest - probe.ours().get(turns()) <= Math.max(largestTake, 3) + 1;
  }

  private int openingGap(int n) {
    return firstPile > 0 ? n - shownStart() : 0;
  }

  ScreenReading.Game game(int start) {
    int opening = takes.get(0) + (firstIsUnknown ? 0 : openingGap(start));
    List<ScreenReading.Take> moves = new ArrayList<>();
    if (opening > 0) {
      moves.add(new ScreenReading.Take(start, opening));
    }
    int pile = start - opening;
    for (int i = 1; i < takes.size(); i++) {
      pile -= probe.ours().get(i - 1);
      int take = i == 1 && firstIsUnknown ? openingGap(start) : takes.get(i);
      if (pile > 0) {
        moves.add(new ScreenReading.Take(pile, take));
      }
      pile -= take;
    }
    return new ScreenReading.Game(start, start - opening, moves);
  }
}
