package dev.ishitori.bot.driver;

import static java.util.Objects.requireNonNull;

import dev.ishitori.game.Draws;
import dev.ishitori.game.Position;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.match.NextGame;
import dev.ishitori.game.match.Question;
import java.util.Deque;
import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;

/** The questions that go to a driver in one line, as {@link DriverSession} describes it. */
final class Script {
  /** A script must fit a pipe, or writing it could wait for a bot that hangs. */
  private static final int MAX_LENGTH = 48_000;

  private static final int MAX_TAKES_TRIED = 32;

  private final Ruleset rules;
  private final Habits habits;
  private final Deque<Question> asked;
  private final int wanted;
  private final StringBuilder text = new StringBuilder();

  /**
   * Starts an empty one.
   *
   * @param asked receives its questions
   * @param wanted how many are worth the risk that they are dropped
   */
  Script(Ruleset rules, Habits habits, Deque<Question> asked, int wanted) {
    this.rules = rules;
    this.habits = habits;
    this.asked = asked;
    this.wanted = wanted;
  }

  /** Adds a question, and returns whether more are wanted. */
  boolean add(Question question) {
    if (question.startStones() > 0) {
      add(0, question.startStones(), question.gameKey() >>> 1);
    }
    Draws draws = question.draws();
    if (draws != null) {
      add(0, 0, draws.key() >>> 1);
      int[] outcomes = draws.outcomes();
      if (outcomes != null) {
        add(0, -1, 0);
        for (int outcome : outcomes) {
          add(0, -2, outcome);
        }
      }
    }
    Position at = question.at();
    add(at.stones(), rules.maxTake(at.stones(), at.m()), question.take());
    if (question.bound() != Question.ANY_DRAWS) {
      add(0, -3, question.bound());
    }
    asked.add(question);
    return wantsMore();
  }

  private boolean wantsMore() {
    return asked.size() < wanted && text.length() < MAX_LENGTH;
  }

  private void add(int first, int second, long third) {
    text.append(first).append(' ').append(second).append(' ').append(third).append('\t');
  }

  /** Adds a game as far as it can be foreseen, and returns whether the next is wanted. */
  boolean add(NextGame game) {
    IntBinaryOperator replies = requireNonNull(game.opponent().forecast());
    Position first = game.movesFirst() ? game.start() : reply(game.start(), replies);
    return addMoves(game.start().stones(), game.key(), first, replies, game.opponent().isFixed());
  }

  /**
   * Adds the bot's moves from a position on, as far as its habits foresee them. Returns whether
   * they reach the end of the game and another is wanted.
   *
   * @param startStones the game's first pile, or 0 if the driver has been told of the game
   * @param replies the opponent's takes, or null if they cannot be known
   * @param fixed whether those follow from the position alone
   */
  boolean addMoves(
      int startStones,
      long key,
      Position from,
      @Nullable IntBinaryOperator replies,
      boolean fixed) {
    Position at = from;
    for (int start = startStones; !rules.isOver(at.stones(), at.m()); start = 0) {
      int take = habits.take(at.stones(), at.m());
      if (take == Question.ANY && replies != null && fixed && isSameAfterEveryTake(at, replies)) {
        take = Question.WITHIN_LIMIT;
      }
      add(new Question(start, key, at, null, take, Question.ANY_DRAWS));
      if (replies == null || take == Question.ANY || text.length() >= MAX_LENGTH) {
        return false;
      }
      at = reply(at.after(rules, take == Question.WITHIN_LIMIT ? 1 : take), replies);
    }
    return wantsMore();
  }

  /** A perfect opponent often answers every take so as to leave one and the same position. */
  private boolean isSameAfterEveryTake(Position at, IntBinaryOperator replies) {
    int most = rules.maxTake(at.stones(), at.m());
    if (most > MAX_TAKES_TRIED || rules.takeCount(at.stones(), at.m()) != most) {
      return false;
    }
    Position next = reply(at.after(rules, 1), replies);
    for (int take = 2; take <= most; take++) {
      if (!reply(at.after(rules, take), replies).equals(next)) {
        return false;
      }
    }
    return true;
  }

  private Position reply(Position at, IntBinaryOperator replies) {
    return rules.isOver(at.stones(), at.m())
        ? at
        : at.after(rules, replies.applyAsInt(at.stones(), at.m()));
  }

  String text() {
    return text.toString();
  }
}
