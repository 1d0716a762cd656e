package dev.ishitori.audit;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.ishitori.api.Rules;
import dev.ishitori.bot.Console;
import dev.ishitori.bot.ConsoleSession;
import dev.ishitori.bot.FindOptions;
import dev.ishitori.bot.pool.WorkerSlot;
import dev.ishitori.common.text.Amounts;
import dev.ishitori.failure.BadInput;
import dev.ishitori.game.Builtin;
import dev.ishitori.game.Grid;
import dev.ishitori.game.Position;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.Seeds;
import dev.ishitori.game.match.Doubt;
import dev.ishitori.game.match.FaultCause;
import dev.ishitori.game.match.FaultKind;
import dev.ishitori.game.match.Player;
import dev.ishitori.game.match.Questioner;
import dev.ishitori.plan.Settings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plays the human against a whole program, and notes each of its moves. */
public final class ConsoleAudit {
  /**
   * A program that plays at random cannot be steered, so a start is given up after so many games
   * that show nothing new.
   */
  private static final int MAX_IDLE_GAMES = 30;

  /** The games after which a dialogue that has never got going is given up. */
  private static final int MAX_STUCK_GAMES = 40;

  /** The games that are tried in order to see one end. */
  private static final int MAX_GAMES_TO_END = 8;

  /** The games that show whether a program draws who starts, over all openings. */
  private static final int GAMES_TO_SEE_STARTERS = 12;

  /** In fewer positions with a winning take to find, a program could be right by luck. */
  private static final int MIN_CHOICES = 4;

  /** The lines that are typed, and the start that they stand for. */
  private record Opening(List<String> lines, Position start) {}

  /** One game that can be played again. */
  private record Game(Opening opening, long key) {}

  private final Settings settings;
  private final Ruleset rules;
  private final @Nullable Boolean botFirst;
  private final Says says;
  private final ConsoleSession session;
  private final Runnable pulse;
  private final Route route;
  private final Judge judge;
  private final SilentEnds silentEnds;
  private final Grid grid;

  /** Whether the program draws its pile. */
  private final boolean drawn;

  private final boolean winsSilently;

  /** The smallest first. */
  private final List<Opening> openings = new ArrayList<>();

  private final Map<Opening, Integer> played = new HashMap<>();
  private final Map<Opening, Set<Beginning>> beginnings = new HashMap<>();
  private final Map<Beginning, Game> firstGames = new LinkedHashMap<>();

  /** The openings that led to no game, as the program may not offer their pile or limit. */
  private final Map<Opening, ConsoleGame> refused = new HashMap<>();

  private final Set<List<String>> usualQuestions = new HashSet<>();

  private boolean mayRefuse;

  private int games;
  private int deaths;
  private boolean gotGoing;
  private int confirmations;
  private @Nullable ConsoleGame stuck;
  private @Nullable Mistake first;
  private Findings.@Nullable Example example;

  private ConsoleAudit(
      Settings settings, ConsoleSession session, Runnable pulse, boolean winsSilently) {
    this.settings = settings;
    this.session = session;
    this.pulse = pulse;
    this.winsSilently = winsSilently;
    rules = settings.rules();
    Console console = requireNonNull(settings.findOptions().console());
    String answers = requireNonNull(console.answers());
    botFirst = console.botFirst();
    says = new Says(requireNonNull(console.says()));
    grid = settings.grid();
    route = new Route(settings);
    judge = new Judge(rules, grid);
    silentEnds = new SilentEnds(rules);
    Grid starts = settings.starts();
    drawn = starts.ns().size() > 1 && !answers.contains("{n}");
    mayRefuse = answers.contains("{n}") || answers.contains("{m}");
    if (drawn && !says.namesPile()) {
      throw notPassedOn("n");
    }
    if (starts.ms().size() > 1 && !answers.contains("{m}")) {
      throw notPassedOn("m");
    }
    for (Position start : starts.smallestFirst().mapToObj(starts::position).toList()) {
      if (!rules.isOver(start) && (!drawn || start.stones() == starts.ns().last())) {
        ConsoleGame.linesOf(answers).forEach(lines -> openings.add(new Opening(lines, start)));
      }
    }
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
    if (starts.ns().last() > ConsoleGame.MAX_STONES) {
      throw new BadInput(
          "--console plays piles of up to "
              + Amounts.grouped(ConsoleGame.MAX_STONES)
              + " stones; give a smaller -n");
    }
  }

  private static GivenUp notPassedOn(String name) {
    return new GivenUp(
        "-%1$s has several values, but --console does not pass {%1$s} on; give the program's own one, or add {%1$s} where it asks"
            .formatted(name));
  }

  static Findings run(Settings settings, WorkerSlot slot, int id, String name, Runnable pulse) {
    try (ConsoleSession session = slot.openConsole(settings.matchSettings(), id)) {
      return run(settings, session, name, pulse);
    }
  }

  static Findings run(Settings settings, ConsoleSession session, String name, Runnable pulse) {
    ConsoleAudit audit = new ConsoleAudit(settings, session, pulse, true);
    audit.playAll();
    if (audit.silentEnds.mayBeLosses()) {
      audit = new ConsoleAudit(settings, session, pulse, false);
      audit.playAll();
    }
    audit.requireUnderstood();
    audit.replaySmallestMistake();
    return audit.findings(name);
  }

  private void playAll() {
    playEveryStart();
    // A program offers a range of piles and limits, so what lies within it was not refused. Nor is
    // a crash a refusal, unless our later answers went to a question that it does not usually ask.
    mayRefuse = false;
    Set<Position> begun = firstGames.keySet().stream().map(Beginning::at).collect(toSet());
    boolean reopened =
        refused
            .values()
            .removeIf(
                game ->
                    game.talk().failed()
                        ? usualQuestions.contains(game.questions())
                        : isWithin(game.start(), begun));
    if (reopened || route.varies()) {
      // Once its moves are seen to vary, the starts that seemed done are not.
      playEveryStart();
    }
  }

  private static boolean isWithin(Position start, Set<Position> begun) {
    return begun.stream().anyMatch(at -> at.stones() <= start.stones() && at.m() >= start.m())
        && begun.stream().anyMatch(at -> at.stones() >= start.stones() && at.m() <= start.m());
  }

  /** Returns how its games began, or would have if they had been played. */
  private Stream<Beginning> allBeginnings() {
    return openings.stream()
        .filter(opening -> !refused.containsKey(opening))
        .flatMap(opening -> beginningsOf(opening).stream());
  }

  private Set<Beginning> beginningsOf(Opening opening) {
    return beginnings.getOrDefault(
        opening, Set.of(new Beginning(opening.start, botFirst == null || botFirst)));
  }

  private Findings findings(String name) {
    Set<Position> counted = Beginning.facedByOptimal(rules, allBeginnings());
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
      Slips.find(rules, openings).map(Slip::hint).ifPresent(hints::add);
      if (confirmations < MIN_CHOICES && !endsWithOurPile()) {
        doubts.add(Doubt.PILE);
      }
      doubts.addAll(session.doubts());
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
    List<Game> known = List.copyOf(firstGames.values());
    int tries = Math.min(known.size(), MAX_GAMES_TO_END);
    for (int i = 0; i < tries; i++) {
      ConsoleGame dialogue = begin(known.get(i * (known.size() / tries)));
      if (getsToTheLastStone(dialogue)) {
        FaultCause end = dialogue.talk().end();
        if (end == null || end.kind() != FaultKind.EXIT) {
          return false;
        }
        ended = true;
      }
    }
    return ended;
  }

  private boolean getsToTheLastStone(ConsoleGame dialogue) {
    for (boolean itsTurn = movesFirst(dialogue); !rules.isOver(dialogue.at()); itsTurn = !itsTurn) {
      pulse.run();
      if (itsTurn ? dialogue.move(winsSilently).fault() != null : dialogue.talk().end() != null) {
        // It need not wait for us to take the stone that loses.
        return !itsTurn && rules.ending() == Rules.MISERE && dialogue.at().stones() == 1;
      }
      if (!itsTurn) {
        dialogue.reply(route.harmlessReply(dialogue.at()));
      }
    }
    return true;
  }

  private boolean movesFirst(ConsoleGame dialogue) {
    return botFirst == null ? dialogue.opensWithMove() : botFirst;
  }

  /** The largest starts come first, as their games pass through most positions. */
  private void playEveryStart() {
    for (int place = openings.size() - 1; place >= 0; place--) {
      Opening opening = openings.get(place);
      for (int idle = 0; idle < MAX_IDLE_GAMES && isWorthAGame(opening); ) {
        idle = play(opening) ? 0 : idle + 1;
      }
    }
  }

  private boolean isWorthAGame(Opening opening) {
    boolean givenUp =
        deaths >= Questioner.MAX_DEATHS
            || (!gotGoing
                && games - refused.size() >= MAX_STUCK_GAMES
                && route.visits().values().stream().allMatch(here -> here.right == 0));
    int needed =
        botFirst == null ? Math.max(1, GAMES_TO_SEE_STARTERS / openings.size()) : botFirst ? 1 : 0;
    return !givenUp
        && !refused.containsKey(opening)
        && (drawn
            || played.getOrDefault(opening, 0) < needed
            || beginningsOf(opening).stream().anyMatch(route::isWorthAGame));
  }

  /** Plays one game as far as it can show something new, and returns whether it did. */
  private boolean play(Opening opening) {
    long round =
        Seeds.round(
            Seeds.match(settings.seed(), "", "console"), played.merge(opening, 1, Integer::sum));
    Game game = new Game(opening, Seeds.seat(round, opening.start.stones(), opening.start.m(), 0));
    ConsoleGame dialogue = begin(game);
    Beginning start = new Beginning(dialogue.start(), movesFirst(dialogue));
    if (grid.cell(start.at()) < 0 || rules.isOver(start.at())) {
      stuck = stuck == null ? dialogue : stuck;
      return false;
    }
    boolean learnt = false;
    boolean isFirstMove = true;
    for (boolean ourTurn = !start.botFirst(); ; ourTurn = true, isFirstMove = false) {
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
      ConsoleGame.Move move = dialogue.move(winsSilently);
      if (move.fault() != null) {
        stuck = stuck == null ? dialogue : stuck;
      }
      if (isFirstMove && !beginnings.containsKey(opening) && mayBeRefusal(dialogue, move)) {
        refused.put(opening, dialogue);
        stuck = stuck == null ? dialogue : stuck;
        return false;
      }
      firstGames.putIfAbsent(start, game);
      usualQuestions.add(dialogue.questions());
      learnt |= note(from, move, dialogue);
      if (move.fault() != null) {
        break;
      }
      gotGoing |= ourTurn && move.closing() == null;
    }
    beginnings.computeIfAbsent(opening, key -> new LinkedHashSet<>()).add(start);
    FaultCause end = dialogue.talk().end();
    deaths += end != null && end.aftermath() == FaultCause.Aftermath.DEAD ? 1 : 0;
    confirmations += dialogue.confirmations();
    return learnt;
  }

  private boolean mayBeRefusal(ConsoleGame dialogue, ConsoleGame.Move first) {
    FaultCause end = dialogue.talk().end();
    boolean unread = first.take() == Player.NO_ANSWER || first.closing() != null;
    return mayRefuse && (dialogue.askedAgain() || (unread && (end == null || !end.costly())));
  }

  private boolean note(@Nullable Position from, ConsoleGame.Move move, ConsoleGame dialogue) {
    silentEnds.note(move, dialogue);
    judge
        .see(dialogue.start().stones(), move.at(), move.take(), move.fault())
        .ifPresent(mistake -> offer(mistake, dialogue));
    return route.note(from, move, dialogue.talk().end());
  }

  private ConsoleGame begin(Game game) {
    games++;
    ProgramRun talk =
        new ProgramRun(session, settings.findOptions().charset(), says::pauses, game.key);
    return new ConsoleGame(rules, talk, says, game.opening.lines, game.opening.start, drawn);
  }

  /** Keeps the smallest mistake, with the dialogue that shows it in the fewest lines. */
  private void offer(Mistake mistake, ConsoleGame dialogue) {
    List<String> typed = dialogue.talk().typed();
    int order = first == null ? -1 : mistake.at().compareTo(first.at());
    if (order < 0 || (order == 0 && typed.size() < requireNonNull(example).typed().size())) {
      first = mistake;
      example = new Findings.Example(dialogue.start(), typed, dialogue.talk().screen());
    }
  }

  /** A mistake is often first met at the end of a long game, which nobody wants to type again. */
  private void replaySmallestMistake() {
    if (first != null) {
      route
          .shortestWay(
              firstGames.keySet().stream().sorted(comparing(Beginning::at)).toList(), first.at())
          .filter(way -> !way.replies().isEmpty())
          .ifPresent(this::replay);
    }
  }

  private void replay(Route.Way way) {
    ConsoleGame dialogue = begin(requireNonNull(firstGames.get(way.start())));
    boolean itsTurn = way.start().botFirst();
    for (int reply : way.replies()) {
      pulse.run();
      if ((itsTurn && dialogue.move(winsSilently).fault() != null)
          || !rules.allows(dialogue.at(), reply)) {
        return;
      }
      dialogue.reply(reply);
      itsTurn = true;
    }
    ConsoleGame.Move move = dialogue.move(winsSilently);
    Mistake again = Mistake.of(move.at(), move.take(), move.fault());
    if (again.equals(first)) {
      offer(again, dialogue);
    }
  }

  /** If the options do not fit its dialogue, nothing is known of its play. */
  private void requireUnderstood() {
    if (stuck != null && !gotGoing) {
      FaultCause end = stuck.talk().end();
      if (end != null && end.kind() == FaultKind.FORBIDDEN) {
        throw new GivenUp("no game got past our first reply, as it " + end.detail().get());
      }
      throw stuck
          .talk()
          .givenUp(
              "no game got past our first reply, so its dialogue was misread; check that --console"
                  + " answers each of its opening questions, that --says matches its move, and"
                  + " --console-first, -n and -m");
    }
    if (route.visits().isEmpty()) {
      throw new GivenUp("it is never to move from these starts; give a larger -n");
    }
    long choices = choices(route.visits().keySet());
    if (first == null
        && choices
            < Math.min(
                MIN_CHOICES,
                choices(Beginning.facedByOptimal(rules, Beginning.all(settings))) / 2)) {
      throw new GivenUp(
          "it could be tried in too few positions to tell skill from luck; check -n and -m");
    }
  }

  /** Counts the positions in which a legal take can be wrong. */
  private long choices(Set<Position> positions) {
    return positions.stream()
        .filter(at -> rules.takesAt(at).anyMatch(take -> !rules.isRight(at, take)))
        .count();
  }
}
