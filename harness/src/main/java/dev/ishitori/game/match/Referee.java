package dev.ishitori.game.match;

import dev.ishitori.game.Position;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.Seeds;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Plays games between two players, checking and grading every move.
 *
 * <p>The last game's outcome stays in fields until the next is played, so that a game without a
 * fault allocates nothing.
 */
public final class Referee {
  private final Ruleset rules;
  private final Player first;
  private final Player second;
  private final MoveGrader grader;
  private final boolean eitherLearns;
  private final Grades firstGrades = new Grades();
  private final Grades secondGrades = new Grades();

  private int[] takes = new int[128];
  private int n;
  private int m;
  private int moves;
  private int stones;
  private int mAtFault;
  private int winner;
  private long illegalTake;
  private @Nullable FaultCause faultCause;

  /** One seat's moves, counted over all the games since they were last cleared. */
  static final class Grades {
    long moves;
    long wonPositions;
    long blunders;

    /** The {@link MoveGrader}'s grades of the game under way. */
    private long game;

    private void endGame() {
      moves += MoveGrader.moves(game);
      wonPositions += MoveGrader.wonPositions(game);
      blunders += MoveGrader.blunders(game);
      game = 0;
    }
  }

  public Referee(Ruleset rules, Player first, Player second) {
    this(new MoveGrader(rules), first, second);
  }

  Referee(MoveGrader grader, Player first, Player second) {
    this.rules = grader.rules();
    this.grader = grader;
    this.first = first;
    this.second = second;
    this.eitherLearns = first.learns() || second.learns();
  }

  /** Renews both players' static state. */
  public void newMatch(long matchKey) {
    first.newMatch(rules, Seeds.wholeMatch(matchKey, 0));
    second.newMatch(rules, Seeds.wholeMatch(matchKey, 1));
  }

  /** Plays one game to its end and returns the winning seat. */
  public int play(int n, int m, long roundKey) {
    int seat = playOut(n, m, roundKey);
    if (eitherLearns) {
      first.gameOver(seat == 0);
      second.gameOver(seat == 1);
    }
    return seat;
  }

  private int playOut(int n, int m, long roundKey) {
    if (begin(n, m, roundKey)) {
      int pile = n;
      int limit = m;
      int move = 0;
      while (!rules.isOver(pile, limit)) {
        int take = move(first, firstGrades, pile, limit, move);
        if (take == 0) {
          return winner;
        }
        pile -= take;
        limit = rules.nextM(limit, take);
        move++;
        if (rules.isOver(pile, limit)) {
          break;
        }
        take = move(second, secondGrades, pile, limit, move);
        if (take == 0) {
          return winner;
        }
        pile -= take;
        limit = rules.nextM(limit, take);
        move++;
      }
      endGame(move);
      winner = rules.stuckPlayerWins() ? move & 1 : 1 - (move & 1);
    }
    return winner;
  }

  /** Stops a game after its first move, and returns that take, or 0 after a fault. */
  int open(Position at, long roundKey) {
    int take = begin(at.stones(), at.m(), roundKey) ? move(first, firstGrades, n, m, 0) : 0;
    if (take != 0) {
      endGame(1);
    }
    return take;
  }

  private boolean begin(int n, int m, long roundKey) {
    this.n = n;
    this.m = m;
    faultCause = null;
    if (takes.length < n) {
      takes = new int[Math.max(n, 2 * takes.length)];
    }
    if (!first.newGame(n, m, true, Seeds.seat(roundKey, n, m, 0))) {
      forfeit(0, n, m, 0, Player.NO_ANSWER);
      return false;
    }
    if (!second.newGame(n, m, false, Seeds.seat(roundKey, n, m, 1))) {
      forfeit(1, n, m, 0, Player.NO_ANSWER);
      return false;
    }
    return true;
  }

  /** Returns the legal take, or 0 after a fault. */
  private int move(Player player, Grades grades, int pile, int limit, int move) {
    long answer = player.take(pile, limit);
    long grade = grader.grade(pile, limit, answer);
    if (grade == MoveGrader.ILLEGAL) {
      grades.game += grader.ofFault(pile, limit);
      forfeit(move & 1, pile, limit, move, answer);
      return 0;
    }
    grades.game += grade;
    takes[move] = (int) answer;
    return (int) answer;
  }

  private void forfeit(int seat, int pile, int limit, int move, long answer) {
    mAtFault = limit;
    winner = 1 - seat;
    stones = pile;
    endGame(move);
    illegalTake = answer;
    faultCause =
        answer == Player.NO_ANSWER
            ? player(seat).faultCause()
            : FaultCause.illegal(rules, pile, limit, answer);
  }

  private void endGame(int legalMoves) {
    moves = legalMoves;
    firstGrades.endGame();
    secondGrades.endGame();
  }

  Player player(int seat) {
    return seat == 0 ? first : second;
  }

  /** Returns a seat's counts, in which a fault in a won position counts as a blunder. */
  Grades grades(int seat) {
    return seat == 0 ? firstGrades : secondGrades;
  }

  /** Returns what forfeited the last game, or null if it was played out. */
  public @Nullable FaultCause faultCause() {
    return faultCause;
  }

  /** Returns the pile at the last game's fault. */
  int stonesAtFault() {
    return stones;
  }

  /** Returns the limit at the last game's fault. */
  int mAtFault() {
    return mAtFault;
  }

  /** Returns the pile that the last game started from. */
  int pile() {
    return n;
  }

  /** Returns whether a seat lost the last game, and not by a fault. */
  boolean wasOutplayed(int seat) {
    return faultCause == null && winner != seat;
  }

  /** Returns the last game's fault, with the words for it only if {@code detailed}. */
  @Nullable Fault fault(boolean detailed) {
    return faultCause == null
        ? null
        : new Fault(
            faultCause.kind(), 1 - winner, illegalTake, detailed ? faultCause.detail().get() : "");
  }

  /** Returns the last game. */
  public Transcript transcript(boolean detailed) {
    return new Transcript(n, m, Arrays.copyOf(takes, moves), fault(detailed));
  }
}
