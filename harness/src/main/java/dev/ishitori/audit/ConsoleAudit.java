package dev.ishitori.audit;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ishitori.bot.Console;
import dev.ishitori.bot.ConsoleSession;
import dev.ishitori.bot.FindOptions;
import dev.ishitori.bot.pool.WorkerSlot;
import dev.ishitori.common.text.Amounts;
import dev.ishitori.failure.BadInput;
import dev.ishitori.game.Builtin;
import dev.ishitori.game.Grid;
import dev.ishitori.game.Position;
import dev.ishitori.game.Range;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.Seeds;
import dev.ishitori.game.match.Doubt;
import dev.ishitori.game.match.FaultCause;
import dev.ishitori.game.match.FaultKind;
import dev.ishitori.game.match.Questioner;
import dev.ishitori.plan.Settings;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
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

  private final Settings settings;
  private final Ruleset rules;
  private final Console console;
  private final Says says;
  private final ConsoleSession session;
  private final Runnable pulse;
  private final Route route;
  private final Judge judge;
  private final Grid grid;

  /** The smallest first. */
  private final List<Position> starts;

  private final Map<Position, Integer> played = new HashMap<>();
  private int games;
  private int deaths;
  private boolean gotGoing;
  private boolean showedOurPile;
  private boolean showedOtherPile;
  private @Nullable Dialogue stuck;
  private @Nullable Dialogue otherPile;
  private @Nullable Mistake first;
  private Findings.@Nullable Example example;

  private ConsoleAudit(Settings settings, ConsoleSession session, Runnable pulse) {
    this.settings = settings;
    this.session = session;
    this.pulse = pulse;
    rules = settings.rules();
    console = requireNonNullElse(settings.findOptions().console(), Console.UNKNOWN);
    says = new Says(requireNonNullElse(console.says(), "I take (?<take>\\d+)"));
    grid = settings.grid();
    starts = starts(settings);
    route = new Route(settings);
    judge = new Judge(rules, grid);
  }

  private static boolean botFirst(Console console) {
    return !Boolean.FALSE.equals(console.botFirst());
  }

  private static List<Position> starts(Settings settings) {
    Grid starts = settings.starts();
    return starts.smallestFirst().mapToObj(starts::position).toList();
  }

  /** Refuses settings under which a console program cannot be played. */
  public static void requirePlayable(Settings settings) {
    FindOptions lookup = settings.findOptions();
    Console console = lookup.console();
    if (console == null) {
      return;
    }
    if (console.says() != null) {
      var unused = new Says(console.says());
    }
    if (!lookup.equals(lookup.withoutCalls())) {
      throw new BadInput(
          "--console runs a whole program, so it goes with no --call, --adapter or --infer; leave"
              + " one out");
    }
    Grid starts = settings.starts();
    requirePassedOn("n", starts.ns(), console);
    requirePassedOn("m", starts.ms(), console);
    if (starts.ns().last() > MAX_STONES) {
      throw new BadInput(
          "--console plays piles of up to "
              + Amounts.grouped(MAX_STONES)
              + " stones; give a smaller -n");
    }
  }

  private static void requirePassedOn(String name, Range values, Console console) {
    if (values.size() > 1
        && console.answers() != null
        && !console.answers().contains("{" + name + "}")) {
      throw new BadInput(
          "-%1$s has several values, but --console does not pass {%1$s} on; give the program's own one, or add {%1$s} where it asks"
              .formatted(name));
    }
  }

  /** Returns every position in which {@code optimal} can be made to move, from the job's starts. */
  static Set<Position> facedByOptimal(Settings settings) {
    Ruleset rules = settings.rules();
    Set<Position> faced = new HashSet<>();
    Deque<Position> ours = new ArrayDeque<>();
    Consumer<Position> face =
        at -> {
          if (!rules.isOver(at) && faced.add(at)) {
            ours.add(at.after(rules, Builtin.OPTIMAL.take(rules, at)));
          }
        };
    starts(settings)
        .forEach(
            botFirst(requireNonNullElse(settings.findOptions().console(), Console.UNKNOWN))
                ? face
                : ours::add);
    while (!ours.isEmpty()) {
      Position at = ours.pop();
      rules.takesAt(at).forEach(take -> face.accept(at.after(rules, take)));
    }
    return faced;
  }

  static Findings run(Settings settings, WorkerSlot slot, int id, String name, Runnable pulse) {
    try (ConsoleSession session = slot.openConsole(settings.matchSettings(), id)) {
      return run(settings, session, name, pulse);
    }
  }

  static Findings run(Settings settings, ConsoleSession session, String name, Runnable pulse) {
    ConsoleAudit audit = new ConsoleAudit(settings, session, pulse);
    audit.playEveryStart();
    if (audit.route.varies()) {
      // Once its moves are seen to vary, the starts that seemed done are not.
      audit.playEveryStart();
    }
    audit.requireUnderstood();
    audit.replaySmallestMistake();
    return audit.findings(name);
  }

  private Findings findings(String name) {
    Set<Position> counted = facedByOptimal(settings);
    counted.addAll(route.visits().keySet());
    int missed = counted.size() - route.visits().size();
    int floor =
        (int)
            counted.stream().filter(at -> rules.isRight(at, Builtin.TIMID.take(rules, at))).count();
    Findings.ConsolePlay play = new Findings.ConsolePlay(games, missed, floor, example);
    // Positions are visited unequally often, so each counts as one answer.
    long wrong = route.visits().values().stream().filter(here -> here.right < here.count).count();
    int unasked = deaths >= Questioner.MAX_DEATHS ? missed : 0;
    List<Integer> unconfirmed = route.unconfirmed().map(grid::cell).toList();
    Openings openings =
        new Openings(
            judge.map(), unasked, wrong, route.varies(), first, route.policy(), unconfirmed);
    List<String> hints = new ArrayList<>();
    List<Doubt> doubts = new ArrayList<>();
    if (first != null) {
      Hints found = new Hints(rules, grid, openings);
      found.formula().ifPresent(hints::add);
      found.oneStone().ifPresent(hints::add);
      if ((showedOtherPile || !showedOurPile) && !endsWithOurPile()) {
        doubts.add(Doubt.PILE);
      }
      if (session.timedItsThinking()) {
        doubts.add(Doubt.CLOCK);
      }
    }
    Findings.Usage usage = new Findings.Usage(0, 0, route.varies());
    return new Findings(
        name, openings, Findings.WholeGames.NONE, usage, judge.faults(), hints, play, doubts);
  }

  /**
   * Plays from several starts, and returns whether it ends in each game that gets to the last
   * stone.
   */
  private boolean endsWithOurPile() {
    boolean ended = false;
    int tries = Math.min(starts.size(), MAX_GAMES_TO_END);
    for (int i = 0; i < tries; i++) {
      Dialogue dialogue = begin(starts.get(starts.size() - 1 - i * (starts.size() / tries)));
      if (getsToTheLastStone(dialogue)) {
        FaultCause end = dialogue.end();
        if (end == null || end.kind() != FaultKind.EXIT) {
          return false;
        }
        ended = true;
      }
    }
    return ended;
  }

  private boolean getsToTheLastStone(Dialogue dialogue) {
    for (boolean itsTurn = botFirst(console); !rules.isOver(dialogue.at()); itsTurn = !itsTurn) {
      pulse.run();
      if (itsTurn ? dialogue.move().fault() != null : dialogue.end() != null) {
        return false;
      }
      if (!itsTurn) {
        dialogue.reply(harmlessReply(dialogue.at()));
      }
    }
    return true;
  }

  /** Returns our largest take that leaves the program nowhere that it is known to make a fault. */
  private int harmlessReply(Position ours) {
    for (int i = rules.takeCount(ours.stones(), ours.m()) - 1; i > 0; i--) {
      int take = rules.take(ours.stones(), ours.m(), i);
      if (!faultedAt(ours.after(rules, take))) {
        return take;
      }
    }
    return rules.take(ours.stones(), ours.m(), 0);
  }

  private boolean faultedAt(Position at) {
    return grid.cell(at) >= 0 && judge.grade(grid.cell(at)) == Grade.FAULT;
  }

  /** The largest starts come first, as their games pass through most positions. */
  private void playEveryStart() {
    for (int place = starts.size() - 1; place >= 0; place--) {
      Position start = starts.get(place);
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
        && !rules.isOver(start)
        && (botFirst(console)
            ? !played.containsKey(start) || route.leadsOn(null, start)
            : route.reply(start) != 0);
  }

  /** Plays one game as far as it can show something new, and returns whether it did. */
  private boolean play(Position start) {
    Dialogue dialogue = begin(start);
    boolean learnt = false;
    for (boolean ourTurn = !botFirst(console); ; ourTurn = true) {
      pulse.run();
      Position from = null;
      if (ourTurn) {
        from = dialogue.at();
        int reply = route.reply(from);
        if (reply == 0) {
          break;
        }
        dialogue.reply(reply);
      }
      Dialogue.Move move = dialogue.move();
      learnt |= route.note(from, move, dialogue.end());
      judge
          .see(start.stones(), move.at(), move.take(), move.fault())
          .ifPresent(mistake -> offer(mistake, dialogue.asExample()));
      if (move.fault() != null) {
        stuck = stuck == null ? dialogue : stuck;
        break;
      }
      gotGoing |= ourTurn;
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
    return new Dialogue(settings, session, says, start, key);
  }

  /** Keeps the smallest mistake, with the dialogue that shows it in the fewest lines. */
  private void offer(Mistake mistake, Findings.Example shown) {
    int order = first == null ? -1 : mistake.at().compareTo(first.at());
    if (order < 0
        || (order == 0 && shown.typed().size() < requireNonNull(example).typed().size())) {
      first = mistake;
      example = shown;
    }
  }

  /** A mistake is often first met at the end of a long game, which nobody wants to type again. */
  private void replaySmallestMistake() {
    if (first != null) {
      route
          .shortestWay(starts, botFirst(console), first.at())
          .filter(way -> !way.replies().isEmpty())
          .ifPresent(this::replay);
    }
  }

  private void replay(Route.Way way) {
    Dialogue dialogue = begin(way.start());
    boolean itsTurn = botFirst(console);
    for (int reply : way.replies()) {
      pulse.run();
      if ((itsTurn && dialogue.move().fault() != null) || !rules.allows(dialogue.at(), reply)) {
        return;
      }
      dialogue.reply(reply);
      itsTurn = true;
    }
    Dialogue.Move move = dialogue.move();
    Mistake again = Mistake.of(move.at(), move.take(), move.fault());
    if (again.equals(first)) {
      offer(again, dialogue.asExample());
    }
  }

  /** If the options do not fit its dialogue, nothing is known of its play. */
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
        throw new GivenUp("no game got past our first reply, as it " + end.detail().get());
      }
      throw misread(
          "no game got past our first reply",
          stuck,
          "check that --console answers each of its opening questions, that --says matches its"
              + " move, and --console-first, -n and -m");
    }
    if (route.visits().isEmpty()) {
      throw new GivenUp("it is never to move from these starts; give a larger -n");
    }
  }

  private static GivenUp misread(String what, Dialogue dialogue, String advice) {
    List<String> screen = dialogue.screen();
    return new GivenUp(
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
