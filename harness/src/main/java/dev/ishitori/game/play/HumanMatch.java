package dev.ishitori.game.play;

import dev.ishitori.api.Rules;
import dev.ishitori.common.text.Amounts;
import dev.ishitori.common.text.Terminal;
import dev.ishitori.game.Builtin;
import dev.ishitori.game.Position;
import dev.ishitori.game.Range;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.Seeds;
import dev.ishitori.game.match.BuiltinPlayer;
import dev.ishitori.game.match.Fault;
import dev.ishitori.game.match.FaultCause;
import dev.ishitori.game.match.Player;
import dev.ishitori.game.match.Referee;
import dev.ishitori.game.match.Transcript;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A person's games against one bot. They count as one match. */
public final class HumanMatch {
  /** The textbook's limits, which the prompts keep under {@code leave-one}. */
  private static final int TEXTBOOK_LEAST = 5;

  private static final int TEXTBOOK_MOST = 100;

  /** What the options have settled. Whatever is null is asked before each game. */
  public record Given(@Nullable Integer n, @Nullable Integer m, @Nullable Boolean personFirst) {}

  private final Terminal terminal;
  private final Prompts prompts;
  private final Ruleset rules;
  private final Narration narration;
  private final String name;
  private final Player bot;

  public HumanMatch(Terminal terminal, Ruleset rules, String name, Player bot) {
    this.terminal = terminal;
    this.prompts = new Prompts(terminal);
    this.rules = rules;
    this.narration = new Narration(rules, terminal.unicode());
    this.name = name;
    this.bot = bot;
  }

  public void play(Given given, long seed) {
    long key = Seeds.match(seed, "", name);
    bot.newMatch(rules, key);
    terminal.say(
        "You play against "
            + name
            + ". "
            + (rules.takeRule() + " " + rules.goal()).strip()
            + " Enter ? for a hint, or q to quit.");
    try {
      long round = 0;
      do {
        playOne(given, Seeds.round(key, round++));
      } while (prompts.yes("Another game"));
    } catch (Prompts.Quit e) {
      terminal.say("");
    }
    terminal.say("Goodbye.");
  }

  private void playOne(Given given, long key) {

    int n = given.n != null ? given.n : askPile();
    int m = given.m != null ? given.m : askLimit(n);
    boolean personFirst =
        given.personFirst != null ? given.personFirst : prompts.yes("Do you move first");
    Player person = new Person();
    Player announced = new AnnouncedBot();
    Referee referee =
        new Referee(rules, personFirst ? person : announced, personFirst ? announced : person);
    int winner = referee.play(n, m, key);
    conclude(referee.transcript(true), 1 - winner, (winner == 0) == personFirst);
  }

  private int askPile() {
    String question = "How many stones";
    return rules.ending() == Rules.LEAVE_ONE
        ? prompts.between(question, TEXTBOOK_LEAST, TEXTBOOK_MOST)
        : prompts.between(question, 1, Range.MAX);
  }

  private int askLimit(int n) {
    String question = "How many may be taken at once";
    return rules.ending() == Rules.LEAVE_ONE
        ? prompts.between(question, 2, Math.max(2, n - 1))
        : prompts.between(question, 1, Range.MAX);
  }

  /** The person needs nothing of a player but its takes, so the rest is a built-in's. */
  private final class Person extends BuiltinPlayer {
    Person() {
      super(Builtin.TIMID, 0);
    }

    @Override
    public long take(int stones, int m) {
      terminal.say(narration.pile(stones));
      String hint =
          rules.isWon(stones, m)
              ? rules.howToWin(stones, m)
              : "no take wins against perfect play; take "
                  + rules.take(stones, m, 0)
                  + " and hope for a mistake";
      return prompts.number(
          "Your take (" + rules.legalTakes(stones, m) + ")? ",
          take -> rules.allows(stones, m, take) ? "" : rules.whyIllegal(stones, m, take),
          "Hint: " + hint + ".");
    }
  }

  private final class AnnouncedBot implements Player {
    @Override
    public void newMatch(Ruleset unused, long key) {
      bot.newMatch(rules, key);
    }

    @Override
    public boolean newGame(int stones, int m, boolean movesFirst, long key) {
      return bot.newGame(stones, m, movesFirst, key);
    }

    @Override
    public long take(int stones, int m) {
      terminal.say(narration.pile(stones));
      terminal.flush();
      long take = bot.take(stones, m);
      if (rules.allows(stones, m, take)) {
        terminal.say(name + " takes " + take + ".");
      }
      return take;
    }

    @Override
    public boolean learns() {
      return bot.learns();
    }

    @Override
    public void gameOver(boolean won) {
      bot.gameOver(won);
    }

    @Override
    public FaultCause faultCause() {
      return bot.faultCause();
    }
  }

  private void conclude(Transcript game, int loser, boolean personWon) {
    terminal.say(personWon ? "You win!" : name + " wins.");
    String who = personWon ? name : "you";
    Fault fault = game.fault();
    List<Transcript.Move> blunders = game.blunders(rules, loser);
    if (fault != null) {
      terminal.say(name + " forfeited (" + fault.kind().label() + "): " + fault.detail());
    } else if (blunders.isEmpty()) {
      terminal.say("No move lost the game: " + who + " never had a winning position.");
    } else {
      Transcript.Move move = blunders.get(blunders.size() - 1);
      Position at = move.position();
      terminal.say(
          "Move %s lost the game: at %s %s took %s; %s."
              .formatted(
                  move.number() + 1,
                  Amounts.of(at.stones(), "stone"),
                  who,
                  move.take(),
                  rules.howToWin(at.stones(), at.m())));
    }
  }
}
