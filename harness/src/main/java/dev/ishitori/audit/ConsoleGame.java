package dev.ishitori.audit;

import static dev.ishitori.game.match.Player.NO_ANSWER;

import dev.ishitori.api.Rules;
import dev.ishitori.bot.ConsoleSession;
import dev.ishitori.game.Position;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.match.Fault;
import dev.ishitori.game.match.FaultCause;
import dev.ishitori.game.match.FaultKind;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One game with a console program, and the moves that are read from what it prints. */
final class ConsoleGame {
  static final int MAX_STONES = 1_000;

  private static final Pattern ALTERNATIVES = Pattern.compile("\\{([^{}]*\\|[^{}]*)}");

  /**
   * A move of the program's, or its fault in place of one.
   *
   * @param closing if it ended the game without announcing its take, the words with which it did
   */
  record Move(Position at, long take, @Nullable Fault fault, @Nullable List<String> closing) {}

  private final Ruleset rules;
  private final ProgramRun talk;
  private final Says says;
  private final List<String> questions = new ArrayList<>();
  private final boolean askedAgain;
  private final Position start;
  private Position at;
  private int lastReply;
  private String lastPrompt = "";
  private int confirmations;

  /**
   * Answers the opening questions.
   *
   * @param answers the lines to type, which may hold {n} and {m}
   * @param drawn whether the pile is read from the screen, in place of {@code given}'s
   */
  ConsoleGame(
      Ruleset rules,
      ProgramRun talk,
      Says says,
      List<String> answers,
      Position given,
      boolean drawn) {
    this.rules = rules;
    this.talk = talk;
    this.says = says;
    boolean again = false;
    for (String answer : answers) {
      Screen question = new Screen(talk.output());
      questions.add(question.prompt());
      String line = fill(answer, given);
      talk.type(line);
      again |=
          !line.equals(answer)
              && Screen.hasWords(question.lastLine())
              && new Screen(talk.output()).lastLine().equals(question.lastLine());
    }
    askedAgain = again;
    long pile = drawn ? says.start(talk.printed()) : given.stones();
    start = new Position(pile == (int) pile ? (int) pile : 0, given.m());
    at = start;
  }

  /** Returns the lines of {@code --console}, once for each of the alternatives in {a|b}. */
  static List<List<String>> linesOf(String answers) {
    Matcher choice = ALTERNATIVES.matcher(answers);
    if (!choice.find()) {
      return List.of(answers.isEmpty() ? List.of() : List.of(answers.split(",", -1)));
    }
    return Stream.of(choice.group(1).split("\\|", -1))
        .distinct()
        .map(one -> answers.substring(0, choice.start()) + one + answers.substring(choice.end()))
        .map(text -> List.of(text.split(",", -1)))
        .toList();
  }

  static String fill(String answer, Position start) {
    return answer.replace("{n}", "" + start.stones()).replace("{m}", "" + start.m());
  }

  ProgramRun talk() {
    return talk;
  }

  Position start() {
    return start;
  }

  /** Returns the prompts at which the opening answers were typed. */
  List<String> questions() {
    return questions;
  }

  /** Returns whether it asked for the pile or the limit again, and so does not offer this start. */
  boolean askedAgain() {
    return askedAgain;
  }

  /** Returns whether its opening holds a move, or leaves us none. */
  boolean opensWithMove() {
    return says.read(talk.output()).showsMove(start.stones()) || talk.end() != null;
  }

  /** Returns the position that the legal moves so far have left. */
  Position at() {
    return at;
  }

  /** Returns how often it has shown our pile beside a take. */
  int confirmations() {
    return confirmations;
  }

  /** Returns the words that it has printed since the last line was typed. */
  List<String> phrases() {
    return new Screen(talk.output()).phrases();
  }

  /** Makes a legal take of ours. */
  void reply(int take) {
    at = at.after(rules, take);
    lastReply = take;
    lastPrompt = new Screen(talk.output()).prompt();
    talk.type("" + take);
  }

  /**
   * Reads the move that it has made since the last line was typed.
   *
   * @param winsSilently whether an end without a take counts as its winning take, if it has one
   */
  Move move(boolean winsSilently) {
    FaultCause end = talk.end();
    // What a loop prints is cut off anywhere, and is no move.
    boolean cutOff =
        end != null
            && end.kind() == FaultKind.TIMEOUT
            && talk.output().length() > ConsoleSession.MAX_OUTPUT / 4;
    Says.Heard heard = says.read(cutOff ? "" : talk.output());
    int stones = at.stones();
    long pile = heard.pile(start.stones());
    boolean showsPile = pile != NO_ANSWER;
    long take =
        heard.take() == NO_ANSWER && showsPile && pile < stones ? stones - pile : heard.take();
    int last = lastTake(winsSilently);
    // At the end, the same words may repeat our take, or belong to the next game.
    boolean notItsOwn =
        (showsPile && pile > stones + lastReply) || (take == lastReply && !rules.allows(at, take));
    if (last > 0 && (take == NO_ANSWER || notItsOwn)) {
      List<String> closing = phrases();
      if (isOver(showsPile && pile > stones + lastReply)) {
        return legal(last, closing);
      }
    }
    if (take == NO_ANSWER) {
      return pile == stones && !says.namesTake() && end == null ? illegal(0) : silent(end);
    }
    // The last turns often show a result in place of the pile.
    if (showsPile && stones - take > 1) {
      if (pile != stones && pile != stones - take) {
        return faulty(
            FaultKind.ILLEGAL,
            "announced a take of %s from %s, but showed a pile of %s"
                .formatted(take, stones, pile));
      }
      confirmations += heard.take() == NO_ANSWER ? 0 : 1;
    }
    return rules.allows(at, take) ? legal((int) take, null) : illegal(take);
  }

  /** Returns the take that it need not announce, as the game is decided by it; or 0. */
  private int lastTake(boolean winsSilently) {
    boolean forced = rules.takeCount(at.stones(), at.m()) == 1;
    return rules
        .takesAt(at)
        .filter(take -> decides(rules, at, take) && (forced || winsSilently))
        .filter(take -> rules.isRight(at, take))
        .findFirst()
        .orElse(0);
  }

  /** Returns whether a take leaves nothing, or only the stone that loses. */
  static boolean decides(Ruleset rules, Position at, int take) {
    Position after = at.after(rules, take);
    return rules.isOver(after) || (rules.ending() == Rules.MISERE && after.stones() == 1);
  }

  /** Tells the end of a game, with any offer of another, from a refusal of our take. */
  private boolean isOver(boolean showsNewPile) {
    if (talk.end() != null || showsNewPile) {
      return !talk.failed();
    }
    String said = talk.output();
    if (lastReply == 0 || new Screen(said).prompt().equals(lastPrompt)) {
      return false;
    }
    talk.type("" + lastReply);
    return !talk.output().equals(said);
  }

  private Move legal(int take, @Nullable List<String> closing) {
    Position from = at;
    at = from.after(rules, take);
    return new Move(from, take, null, closing);
  }

  private Move illegal(long take) {
    String detail = FaultCause.illegal(rules, at.stones(), at.m(), take).detail().get();
    return new Move(at, take, new Fault(FaultKind.ILLEGAL, 0, take, detail), null);
  }

  private Move silent(@Nullable FaultCause end) {
    if (end != null) {
      return faulty(
          end.kind(),
          end.detail().get() + (talk.endedPlainly() ? ", though the game was not over" : ""));
    }
    String refused = lastReply == 0 ? "" : ", so perhaps refused our legal take of " + lastReply;
    return faulty(FaultKind.ILLEGAL, "announced no move before asking for input" + refused);
  }

  private Move faulty(FaultKind kind, String detail) {
    return new Move(at, NO_ANSWER, new Fault(kind, 0, NO_ANSWER, detail), null);
  }
}
