package dev.ishitori.audit;

import static java.util.Objects.requireNonNull;

import dev.ishitori.bot.Console;
import dev.ishitori.bot.ConsoleSession;
import dev.ishitori.bot.FindOptions;
import dev.ishitori.bot.pool.WorkerSlot;
import dev.ishitori.common.text.Amounts;
import dev.ishitori.failure.BadInput;
import dev.ishitori.game.Grid;
import dev.ishitori.game.Position;
import dev.ishitori.game.Range;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.Seeds;
import dev.ishitori.game.match.Doubt;
import dev.ishitori.game.match.Fault;
import dev.ishitori.game.match.FaultCause;
import dev.ishitori.game.match.FaultKind;
import dev.ishitori.game.match.Player;
import dev.ishitori.game.match.Questioner;
import dev.ishitori.plan.Settings;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Plays the human against a whole program, and notes each of its moves. */
public final class ConsoleAudit {
  private static final int MAX_STONES = 1_000;

  /**
   * A program that plays at random cannot be steered, so a start is given up after so many games
   * that show nothing new.
   */
  private static final int MAX_IDLE_GAMES = 30;

  /** The games after which a dialogue that has never got going is given up. */
  private static final int MAX_STUCK_GAMES = 40;

  /** The games that are tried in order to see one end. */
  private static final int MAX_GAMES_TO_END = 8;

  /** The options do not fit the program's dialogue, so nothing is known of its play. */
  static final class Misread extends RuntimeException {
    private static final long serialVersionUID = 1;

    Misread(String message) {
      super(message);
    }
  }

  private final Settings settings;
  private final Ruleset rules;
  private final Console console;
  private final Says says;
  private final ConsoleSession session;
  private final Runnable pulse;
  private final Route route;
  private final ConsoleJudge judge;
  private final Map<Position, Integer> played = new HashMap<>();
  private int games;
  private int deaths;
  private boolean gotGoing;
  private boolean showedOurPile;
  private boolean showedOtherPile;
  private @Nullable Dialogue stuck;
  private @Nullable Dialogue otherPile;

  private ConsoleAudit(Settings settings, ConsoleSession session, Runnable pulse) {
    this.settings = settings;
    this.session = session;
    this.pulse = pulse;
    rules = settings.rules();
    console = requireNonNull(settings.lookup().console());
    says = new Says(console.says());
    route = new Route(rules, settings.audit().samples(), settings.gate() != null);
    judge = new ConsoleJudge(settings, route);
  }

  /** Refuses settings under which a console program cannot be played. */
  public static void requirePlayable(Settings settings) {
    FindOptions lookup = settings.lookup();
    Console console = lookup.console();
    if (console == null) {
      return;
    }
    var unused = new Says(console.says());
    if (!lookup.equals(lookup.withoutCalls())) {
      throw new BadInput(
          "--console runs a whole program, so it goes with no --call, --adapter or --infer; leave"
              + " one out");
    }
    Grid starts = settings.starts();
    Map.of("n", starts.ns(), "m", starts.ms()).entrySet().stream()
        .sorted(Map.Entry.<String, Range>comparingByKey().reversed())
        .forEach(
            range -> {
              if (range.getValue().size() > 1
                  && !console.answers().contains("{" + range.getKey() + "}")) {
                throw new BadInput(
                    "-"
                        + range.getKey()
                        + " has several values, but --console does not pass {"
                        + range.getKey()
                        + "} on; give the program's own one, or add {"
                        + range.getKey()
                        + "} where it asks");
              }
            });
    if (starts.ns().last() > MAX_STONES) {
      throw new BadInput(
          "--console plays piles of up to "
              + Amounts.grouped(MAX_STONES)
              + " stones; give a smaller -n");
    }
  }

  static Findings run(Settings settings, WorkerSlot slot, int id, String name, Runnable pulse) {
    try (ConsoleSession session = slot.openConsole(settings.matchSettings(), id)) {
      return run(settings, session, name, pulse);
    }
  }

  static Findings run(Settings settings, ConsoleSession session, String name, Runnable pulse) {
    ConsoleAudit audit = new ConsoleAudit(settings, session, pulse);
    // Once its moves are seen to vary, the starts that seemed done are not.
    for (int pass = 0; pass == 0 || (pass == 1 && audit.route.varies()); pass++) {
      audit.playEveryStart();
    }
    audit.requireUnderstood();
    audit.judge.smallest().ifPresent(audit::replayShortestWayTo);
    int games = audit.games;
    List<Doubt> doubts =
        audit.judge.smallest().isEmpty()
                || (audit.showedOurPile && !audit.showedOtherPile)
                || audit.endsWithOurPile()
            ? List.of()
            : List.of(Doubt.PILE);
    return audit.judge.findings(name, games, audit.deaths >= Questioner.MAX_DEATHS, doubts);
  }

  /**
   * Plays from several starts, and returns whether it ends in each game that gets to the last
   * stone.
   */
  private boolean endsWithOurPile() {
    Grid starts = settings.starts();
    boolean ended = false;
    int tries = Math.min(starts.cells(), MAX_GAMES_TO_END);
    for (int i = 0; i < tries; i++) {
      int cell = starts.smallest(starts.cells() - 1 - i * (starts.cells() / tries));
      Position at = new Position(starts.n(cell), starts.m(cell));
      Dialogue dialogue = begin(at);
      for (boolean itsTurn = console.botFirst();
          !rules.isOver(at.stones(), at.m());
          itsTurn = !itsTurn) {
        pulse.run();
        long take =
            itsTurn
                ? dialogue.announced(at.stones())
                : dialogue.end() == null ? harmlessReply(at) : 0;
        if (!rules.allows(at.stones(), at.m(), take)) {
          break;
        }
        at = at.after(rules, (int) take);
        if (!itsTurn) {
          dialogue.type("" + take);
        }
      }
      if (rules.isOver(at.stones(), at.m())) {
        FaultCause end = dialogue.end();
        if (end == null || end.kind() != FaultKind.EXIT) {
          return false;
        }
        ended = true;
      }
    }
    return ended;
  }

  /** Returns our largest take that leaves the program nowhere that it is known to make a fault. */
  private int harmlessReply(Position ours) {
    for (int i = rules.takeCount(ours.stones(), ours.m()) - 1; i > 0; i--) {
      int take = rules.take(ours.stones(), ours.m(), i);
      if (!judge.faultedAt(ours.after(rules, take))) {
        return take;
      }
    }
    return rules.take(ours.stones(), ours.m(), 0);
  }

  /** The largest starts come first, as their games pass through most positions. */
  private void playEveryStart() {
    Grid starts = settings.starts();
    for (int place = starts.cells() - 1; place >= 0; place--) {
      Position start =
          new Position(starts.n(starts.smallest(place)), starts.m(starts.smallest(place)));
      for (int idle = 0; idle < MAX_IDLE_GAMES && isWorthAGame(start); ) {
        idle = play(start) ? 0 : idle + 1;
      }
    }
  }

  private boolean isWorthAGame(Position start) {
    boolean givenUp =
        deaths >= Questioner.MAX_DEATHS
            || (!gotGoing
                && games >= MAX_STUCK_GAMES
                && route.visits().values().stream().allMatch(here -> here.right == 0));
    return !givenUp
        && !rules.isOver(start.stones(), start.m())
        && (console.botFirst()
            ? !played.containsKey(start) || route.leadsOn(null, start)
            : route.reply(start) != 0);
  }

  /** Plays one game as far as it can show something new, and returns whether it did. */
  private boolean play(Position start) {
    Dialogue dialogue = begin(start);
    boolean learnt = false;
    Position at = start;
    for (boolean ourTurn = !console.botFirst(); ; ourTurn = true) {
      pulse.run();
      Position from = null;
      int reply = ourTurn ? route.reply(at) : 0;
      if (ourTurn && reply == 0) {
        break;
      }
      if (ourTurn) {
        from = at;
        at = at.after(rules, reply);
        dialogue.type("" + reply);
      }
      long take = dialogue.announced(at.stones());
      Fault fault =
          rules.allows(at.stones(), at.m(), take) ? null : fault(dialogue, at, take, reply);
      FaultCause end = dialogue.end();
      learnt |=
          route.note(
              from,
              at,
              new Policy.Answer(take, fault == null ? null : fault.kind(), 0),
              fault != null && end != null && end.costly());
      judge.see(start, at, take, fault, dialogue);
      if (fault != null) {
        stuck = stuck == null ? dialogue : stuck;
        break;
      }
      gotGoing |= ourTurn;
      Position next = at.after(rules, (int) take);
      // The last turns often show a result in place of the pile.
      if (next.stones() > 1) {
        dialogue.comparePiles(at.stones(), next.stones());
      }
      at = next;
    }
    FaultCause end = dialogue.end();
    deaths += end != null && end.aftermath() == FaultCause.Aftermath.DEAD ? 1 : 0;
    showedOurPile |= dialogue.steadyOffsets().contains(0);
    showedOtherPile |= !dialogue.steadyOffsets().isEmpty() && !dialogue.steadyOffsets().contains(0);
    otherPile = otherPile == null && !dialogue.steadyOffsets().isEmpty() ? dialogue : otherPile;
    return learnt;
  }

  private Dialogue begin(Position start) {
    games++;
    long key =
        Seeds.seat(
            Seeds.round(
                Seeds.match(settings.seed(), "", "console"), played.merge(start, 1, Integer::sum)),
            start.stones(),
            start.m(),
            0);
    return new Dialogue(session, console, says, settings.lookup().charset(), start, key);
  }

  /** A mistake is often first met at the end of a long game, which nobody wants to type again. */
  private void replayShortestWayTo(Position goal) {
    Grid grid = settings.starts();
    List<Position> starts =
        IntStream.range(0, grid.cells())
            .map(grid::smallest)
            .mapToObj(cell -> new Position(grid.n(cell), grid.m(cell)))
            .toList();
    route
        .shortestWay(starts, console.botFirst(), goal)
        .filter(way -> !way.replies().isEmpty())
        .ifPresent(this::replay);
  }

  private void replay(Route.Way way) {
    Dialogue dialogue = begin(way.start());
    Position at = way.start();
    boolean itsTurn = console.botFirst();
    int last = 0;
    for (int reply : way.replies()) {
      pulse.run();
      if (itsTurn) {
        long take = dialogue.announced(at.stones());
        if (!rules.allows(at.stones(), at.m(), take)) {
          return;
        }
        at = at.after(rules, (int) take);
      }
      if (!rules.allows(at.stones(), at.m(), reply)) {
        return;
      }
      at = at.after(rules, reply);
      dialogue.type("" + reply);
      itsTurn = true;
      last = reply;
    }
    long take = dialogue.announced(at.stones());
    judge.offerExample(
        way.start(),
        at,
        take,
        rules.allows(at.stones(), at.m(), take) ? null : fault(dialogue, at, take, last),
        dialogue);
  }

  private Fault fault(Dialogue dialogue, Position at, long take, int reply) {
    FaultCause end = dialogue.end();
    if (take != Player.NO_ANSWER) {
      return new Fault(
          FaultKind.ILLEGAL,
          0,
          take,
          "took " + take + ", but " + rules.whyIllegal(at.stones(), at.m(), take));
    }
    return end != null
        ? new Fault(
            end.kind(),
            0,
            take,
            end.detail().get()
                + (end.detail().get().startsWith("it ended")
                    ? ", though the game was not over"
                    : ""))
        : new Fault(
            FaultKind.ILLEGAL,
            0,
            take,
            "announced no move before asking for input"
                + (reply == 0 ? "" : ", so perhaps refused our legal take of " + reply));
  }

  private void requireUnderstood() {
    if (otherPile != null && !showedOurPile) {
      throw misread(
          "the pile that it shows is never ours",
          otherPile,
          "give its own pile as -n, and check --console and --console-first");
    }
    if (stuck != null && !gotGoing) {
      FaultCause end = stuck.end();
      if (end != null && end.kind() == FaultKind.FORBIDDEN) {
        throw new Misread("no game got past our first reply, as it " + end.detail().get());
      }
      throw misread(
          "no game got past our first reply",
          stuck,
          "check that --console answers each of its opening questions, that --says matches its"
              + " move, and --console-first, -n and -m");
    }
    if (route.visits().isEmpty()) {
      throw new Misread("it is never to move from these starts; give a larger -n");
    }
  }

  private static Misread misread(String what, Dialogue dialogue, String advice) {
    List<String> screen = dialogue.screen();
    return new Misread(
        what
            + ", so its dialogue was misread; "
            + advice
            + ". "
            + (screen.isEmpty()
                ? "It printed nothing"
                : "The screen ended: " + String.join(" | ", screen))
            + (dialogue.end() == null ? "" : " (" + dialogue.end().detail().get() + ")"));
  }
}
