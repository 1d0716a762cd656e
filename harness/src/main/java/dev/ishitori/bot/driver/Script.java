package dev.ishitori.bot.driver;

import dev.ishitori.game.Draws;
import dev.ishitori.game.Position;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.match.FaultCause;
import dev.ishitori.game.match.FaultKind;
import dev.ishitori.game.match.Player;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Writes a driver's questions, as {@link DriverSession} describes them. A round trip costs more
 * than a move, so a line also holds the questions that will follow if the bot takes what it has
 * always taken. The bot still answers every one of them itself, but for those that are {@link
 * Settled} or follow from its {@link Lots}.
 */
final class Script {
  /** A line must fit a pipe, or writing it could wait for a bot that hangs. */
  private static final int MAX_LENGTH = 48_000;

  private static final int MAX_HABITS = 200_000;

  /** A rehearsal begins with the game's moves so far, so late in a long game it would not pay. */
  private static final int MAX_REPEATED = 1_000;

  private static final int UNKNOWN = 0;

  /** In place of a usual take: the rest of the line counts on this answer being settled. */
  private static final int TO_SETTLE = -1;

  private record Question(Position at, int usualTake) {}

  private final Ruleset rules;

  /** The one legal take that the bot has made in each position, or else {@link #UNKNOWN}. */
  private final Map<Position, Integer> habits = new HashMap<>();

  private final Settled settled = new Settled();
  private final Lots lots = new Lots();
  private final Deque<Question> unanswered = new ArrayDeque<>();
  private final List<Long> takesInGame = new ArrayList<>();
  private final StringBuilder line = new StringBuilder();
  private @Nullable Consumer<Player> nextRehearsal;
  private @Nullable Consumer<Player> rehearsal;
  private int startStones;
  private long gameKey;
  private boolean driverHasGame;

  /** How many questions are worth the risk that they are dropped. */
  private int wanted = 1;

  Script(Ruleset rules) {
    this.rules = rules;
  }

  void expect(Consumer<Player> next) {
    nextRehearsal = next;
  }

  void newGame(int stones, long key) {
    rehearsal = nextRehearsal;
    nextRehearsal = null;
    takesInGame.clear();
    startStones = stones;
    gameKey = key;
    lots.newGame(key >>> 1);
    driverHasGame = false;
  }

  /** Returns how many answers are still to come. */
  int unanswered() {
    return unanswered.size();
  }

  void drop() {
    unanswered.clear();
  }

  /** A proof holds for one loading of the bot. */
  void unsettle() {
    settled.clear();
    lots.clear();
  }

  /** Returns the take that is due if it is settled, unless it was asked for before it was. */
  @Nullable Long settledTake(Position due, @Nullable Draws draws) {
    Question next = unanswered.peek();
    Long take = next != null && next.at.equals(due) ? null : settled.take(due, draws);
    if (take != null) {
      noteInGame(take);
    }
    return take;
  }

  /** Returns the take that is due if the game's lots decide it, unless it has been asked for. */
  @Nullable Long drawnTake(Position due) {
    Long take = unanswered.isEmpty() ? lots.take(due) : null;
    if (take != null) {
      driverHasGame = false;
      noteInGame(take);
    }
    return take;
  }

  private void noteInGame(long take) {
    if (takesInGame.size() < MAX_REPEATED) {
      takesInGame.add(take);
    }
  }

  /**
   * Returns the line that starts with the question that is due.
   *
   * @param hurryMillis the time after which the driver may end a move itself, or 0
   */
  String write(Position due, @Nullable Draws draws, boolean timed, long hurryMillis) {
    line.setLength(0);
    if (hurryMillis > 0) {
      add(0, -4, hurryMillis);
    }
    boolean mayLeadOn = takesInGame.isEmpty() || habit(due) != UNKNOWN;
    if (rehearsal != null && mayLeadOn && takesInGame.size() < MAX_REPEATED) {
      rehearsal.accept(new StandIn());
      return line.toString();
    }
    if (!driverHasGame) {
      begin(startStones, gameKey);
    }
    if (draws != null) {
      steer(draws);
    }
    if (timed) {
      add(0, -3, 0);
    }
    ask(due, UNKNOWN);
    return line.toString();
  }

  /**
   * Notes the answer to the question that was due, which is {@link Player#NO_ANSWER} for a fault.
   *
   * @param bounds those of the lots that are proved to have decided it, if any
   */
  void answered(
      Position at, @Nullable Draws draws, long take, boolean proved, List<Integer> bounds) {
    Question asked = unanswered.poll();
    if (asked != null && !asked.at.equals(at)) {
      throw new IllegalStateException("the driver was asked another question than was due");
    }
    if (asked == null
        || take == Player.NO_ANSWER
        || (asked.usualTake == TO_SETTLE && !proved)
        || (asked.usualTake > 0 && take != asked.usualTake)) {
      // The driver drops the rest too, so lines grow only while they are played to the end.
      wanted = 1 + wanted / 2;
      drop();
    } else {
      wanted = Math.min(MAX_LENGTH, wanted + 1);
    }
    driverHasGame = true;
    noteInGame(take);
    if (proved) {
      settled.add(at, draws, take);
    }
    if (draws == null && take != Player.NO_ANSWER && !bounds.isEmpty()) {
      lots.add(at, bounds, take);
    } else if (draws != null || !proved) {
      lots.loseTrack();
    }
    if (habits.size() < MAX_HABITS) {
      habits.merge(
          at,
          rules.allows(at, take) ? (int) take : UNKNOWN,
          (earlier, later) -> earlier.equals(later) ? earlier : UNKNOWN);
    }
  }

  private int habit(Position at) {
    return habits.getOrDefault(at, UNKNOWN);
  }

  private void begin(int stones, long key) {
    add(0, stones, key >>> 1);
    if (key == gameKey && unanswered.isEmpty() && lots.used() > 0) {
      add(0, -5, lots.used());
    }
  }

  private void steer(Draws draws) {
    add(0, 0, draws.key() >>> 1);
    int[] outcomes = draws.outcomes();
    if (outcomes != null) {
      add(0, -1, 0);
      for (int outcome : outcomes) {
        add(0, -2, outcome);
      }
    }
  }

  private void ask(Position at, int usualTake) {
    add(at.stones(), rules.maxTake(at.stones(), at.m()), usualTake);
    unanswered.add(new Question(at, usualTake));
  }

  private void add(int first, int second, long third) {
    line.append(first).append(' ').append(second).append(' ').append(third).append('\t');
  }

  /** Repeats the game so far, then plays by the bot's habits and writes down what it is asked. */
  private final class StandIn implements Player {
    private final Iterator<Long> given = takesInGame.iterator();
    private int pile;
    private long key;
    private boolean begun;
    private int settledMoves;

    @Override
    public void newMatch(Ruleset unused, long matchKey) {}

    @Override
    public boolean newGame(int stones, int m, boolean movesFirst, long newKey) {
      pile = stones;
      key = newKey;
      begun = given.hasNext() && driverHasGame;
      return unanswered.size() + settledMoves < wanted && line.length() < MAX_LENGTH / 2;
    }

    @Override
    public long take(int stones, int m) {
      if (given.hasNext()) {
        return given.next();
      }
      Position at = new Position(stones, m);
      Long known = settled.take(at, null);
      if (known != null) {
        settledMoves++;
        return known;
      }
      if (new Question(at, TO_SETTLE).equals(unanswered.peekLast())) {
        return NO_ANSWER;
      }
      if (!begun) {
        begun = true;
        begin(pile, key);
      }
      int take = habit(at);
      boolean maySettle =
          !settled.isEmpty() && !habits.containsKey(at) && settled.hasRoomFor(MAX_LENGTH);
      ask(at, maySettle ? TO_SETTLE : take);
      return take == UNKNOWN || line.length() >= MAX_LENGTH ? NO_ANSWER : take;
    }

    @Override
    public FaultCause faultCause() {
      return new FaultCause(FaultKind.EXIT, FaultCause.Aftermath.NONE, "the rehearsal is over");
    }
  }
}
