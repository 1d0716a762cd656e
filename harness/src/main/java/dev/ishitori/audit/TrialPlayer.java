package dev.ishitori.audit;

import static java.util.Objects.requireNonNull;

import dev.ishitori.bot.Console;
import dev.ishitori.bot.ConsoleSession;
import dev.ishitori.game.Position;
import dev.ishitori.game.Range;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.Rulesets;
import dev.ishitori.game.Seeds;
import dev.ishitori.game.match.FaultCause;
import dev.ishitori.game.match.FaultKind;
import dev.ishitori.game.match.Player;
import dev.ishitori.plan.Settings;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plays a program blindly, to learn which questions it asks and what its screens mean. */
final class TrialPlayer {
  private static final int MAX_QUESTIONS = 8;
  private static final int MAX_TURNS = 70;

  /** After so many hangs, each of which costs a whole move time, nothing more is tried. */
  private static final int MAX_HANGS = 5;

  private final Settings settings;
  private final Ruleset rules;
  private final ConsoleSession session;
  private final Runnable pulse;
  private final @Nullable String given;
  private final @Nullable Says told;

  /** The words of each pause that was found, and what finds them at the end of a screen. */
  private final Map<String, Pattern> pauses = new LinkedHashMap<>();

  private final Set<String> noPauses = new HashSet<>();
  private final Map<List<Object>, TrialGame> probes = new HashMap<>();

  /** The same screens come again and again, and are cut up only once. */
  private final Map<String, Screen> seen = new HashMap<>();

  private int hangs;

  /** What {n} and {m} stand for. The pile is large enough for several turns. */
  final Position usual;

  /** The answer that is tried first, as it suits a limit, a name and many menus. */
  final String small;

  /** The usual pile, as an answer. */
  final String large;

  /**
   * The questions before play, and our answers.
   *
   * @param questions also holds the first screen after the answers
   * @param progress how many different screens the run showed
   */
  record Opening(List<String> answers, List<Screen> questions, int progress, ProgramRun talk) {
    /** Returns the answers up to a place, with another one there. */
    List<String> changed(int place, String answer) {
      return Stream.concat(answers.stream().limit(place), Stream.of(answer)).toList();
    }

    Map<String, String> byPrompt() {
      Map<String, String> byPrompt = new HashMap<>();
      for (int i = 0; i < answers.size(); i++) {
        byPrompt.put(questions.get(i).prompt(), answers.get(i));
      }
      return byPrompt;
    }
  }

  TrialPlayer(Settings settings, ConsoleSession session, Runnable pulse) {
    this.settings = settings;
    this.session = session;
    this.pulse = pulse;
    rules = settings.rules();
    Console console = requireNonNull(settings.findOptions().console());
    given = console.says();
    told = given == null ? null : new Says(given);
    int m = nearest(settings.starts().ms(), 3);
    int most = rules.takes().equals(Rulesets.ANY) ? m : 3;
    small = "" + most;
    int pile = Math.min(Math.max(26, 5 * most + 7), 99);
    int n = nearest(settings.starts().ns(), pile);
    usual = new Position(2 * n > pile && n < 4 * pile ? n : pile, m);
    large = "" + usual.stones();
  }

  private static int nearest(Range range, int wanted) {
    int place = range.indexOf(wanted);
    return range.get(place >= 0 ? place : Math.min(-place - 1, range.size() - 1));
  }

  boolean isSpent() {
    return hangs >= MAX_HANGS;
  }

  int pauseCount() {
    return pauses.size();
  }

  /** Adds the pauses that were found to a pattern. */
  String withPauses(String says) {
    return pauses.isEmpty() ? says : says + "|(?<pause>" + String.join("|", pauses.keySet()) + ")";
  }

  private boolean pauses(String output) {
    String text = new Screen(output).text();
    return (told != null && told.pauses(output))
        || pauses.values().stream().anyMatch(pause -> pause.matcher(text).find());
  }

  private ProgramRun start(int game) {
    pulse.run();
    long key = Seeds.round(Seeds.match(settings.seed(), "", "dialogue"), game);
    return new ProgramRun(session, settings.findOptions().charset(), this::pauses, key);
  }

  private void type(ProgramRun talk, String answer) {
    boolean waited = talk.end() == null;
    talk.type(ConsoleGame.fill(answer, usual));
    FaultCause end = talk.end();
    hangs += waited && end != null && (end.isSlowStop() || end.kind() == FaultKind.TIMEOUT) ? 1 : 0;
  }

  private Screen screen(ProgramRun talk) {
    return seen.computeIfAbsent(new Screen(talk.output()).text(), Screen::new);
  }

  ProgramRun after(List<String> answers, int game) {
    ProgramRun talk = start(game);
    answers.forEach(answer -> type(talk, answer));
    return talk;
  }

  /**
   * Types the given answers, and then goes on until a question keeps coming: that is where play
   * begins, or where the program refuses our answer.
   *
   * @param known the answer to a question by its prompt; any other gets a small number
   */
  Opening scout(List<String> first, Map<String, String> known) {
    ProgramRun talk = start(0);
    List<Screen> screens = new ArrayList<>(List.of(screen(talk)));
    List<String> prompts = new ArrayList<>();
    List<String> typed = new ArrayList<>();
    while (talk.end() == null && typed.size() < MAX_QUESTIONS + 12) {
      String prompt = screens.get(typed.size()).prompt();
      int turn = typed.size();
      String answer =
          turn < first.size()
              ? first.get(turn)
              : prompts.subList(first.size(), turn).contains(prompt)
                  ? "" + take(turn % 2)
                  : known.getOrDefault(prompt, small);
      prompts.add(prompt);
      typed.add(answer);
      type(talk, answer);
      screens.add(screen(talk));
    }
    List<String> later = prompts.subList(Math.min(first.size(), prompts.size()), prompts.size());
    int count = prompts.size() - later.size();
    while (count < Math.min(prompts.size(), MAX_QUESTIONS)
        && Collections.frequency(later, prompts.get(count)) < 2) {
      count++;
    }
    if (later.stream().filter(p -> Collections.frequency(later, p) > 1).distinct().count() > 1) {
      for (int i = count; i < prompts.size(); i++) {
        if (Collections.frequency(later, prompts.get(i)) > 1 && noPauses.add(prompts.get(i))) {
          testPause(typed.subList(0, i), screens.get(i), screens.get(i + 1));
        }
      }
    }
    return new Opening(
        List.copyOf(typed.subList(0, count)),
        screens.subList(0, count + 1),
        (int) screens.stream().map(Screen::text).distinct().count(),
        talk);
  }

  /** A question is a pause if Enter alone leads on just as a number did. */
  private void testPause(List<String> before, Screen question, Screen next) {
    ProgramRun talk = after(before, 0);
    type(talk, "");
    String text = question.text().strip();
    String words = Screen.afterLastNumber(text.substring(text.lastIndexOf('\n') + 1)).strip();
    if (screen(talk).text().equals(next.text())
        && !next.prompt().equals(question.prompt())
        && !words.isEmpty()
        && (given == null || !given.contains("<pause>"))) {
      pauses.computeIfAbsent(Screen.literal(words), pause -> Pattern.compile(pause + "\\s*\\z"));
      probes.clear();
    }
  }

  /** Returns one of the smallest legal takes. */
  private int take(int index) {
    int count = rules.takeCount(usual.stones(), usual.m());
    return rules.take(usual.stones(), usual.m(), Math.max(0, Math.min(index, count - 1)));
  }

  /** Plays one game, with takes that are drawn from the {@code choices} smallest. */
  TrialGame probe(List<String> answers, int game, int choices) {
    // A game is the same whether a number was given as such or as {n}.
    List<String> typed = answers.stream().map(answer -> ConsoleGame.fill(answer, usual)).toList();
    List<Object> key = List.of(typed, game, choices);
    TrialGame known = probes.get(key);
    if (known != null) {
      return known;
    }
    ProgramRun talk = after(answers, game);
    Screen opening = new Screen(talk.printed());
    List<Screen> screens = new ArrayList<>(List.of(screen(talk)));
    List<Integer> ours = new ArrayList<>();
    SplittableRandom random = new SplittableRandom(game);
    while (talk.end() == null && ours.size() < MAX_TURNS) {
      int index = ours.isEmpty() ? game % choices : random.nextInt(choices);
      // A take that is refused near the end may be more than the pile.
      int size = screens.size();
      boolean stuck = size > 1 && screens.get(size - 1).text().equals(screens.get(size - 2).text());
      ours.add(take(stuck ? random.nextInt(Math.min(2, choices)) : index));
      type(talk, "" + ours.get(ours.size() - 1));
      screens.add(screen(talk));
    }
    TrialGame probe = new TrialGame(opening, screens, ours, talk.end() == null);
    probes.put(key, probe);
    return probe;
  }

  Optional<ScreenReading> read(List<String> answers, int games, int choices) {
    List<TrialGame> played = new ArrayList<>();
    for (int game = 0; game < games; game++) {
      if (isSpent() && game > 1) {
        break;
      }
      played.add(probe(answers, game, choices));
      if (game == 1 && played.stream().allMatch(TrialPlayer::goesNowhere)) {
        return Optional.empty();
      }
    }
    List<Integer> typed =
        answers.stream()
            .flatMap(answer -> new Screen(ConsoleGame.fill(answer, usual)).numbers().stream())
            .toList();
    Range ns = settings.starts().ns();
    int unplayable = usual.stones() - rules.available(usual.stones());
    Arithmetic arithmetic =
        new Arithmetic(played, given, typed, ns.size() == 1 ? ns.last() : null, unplayable);
    Optional<ScreenReading> reading = arithmetic.reading();
    // Its words for a take of one may be needed, and show only after larger takes of ours.
    int more = Math.min(usual.m(), ScreenReading.USUAL_LIMIT);
    return reading.isEmpty() && arithmetic.sawPile() && choices < more
        ? read(answers, games, more)
        : reading;
  }

  private static boolean goesNowhere(TrialGame probe) {
    return probe.ours().size() < 2
        || (probe.cut()
            && probe.screens().stream().skip(1).map(Screen::text).distinct().count() < 2);
  }

  /** Returns the prompts at which the answers are typed, if {n} stands for {@code n}. */
  List<String> questions(List<String> answers, int n) {
    ProgramRun talk = start(0);
    List<String> prompts = new ArrayList<>();
    for (String answer : answers) {
      prompts.add(talk.failed() ? "" : screen(talk).prompt());
      type(talk, answer.replace("{n}", "" + n));
    }
    return prompts;
  }

  /** Returns whether the program lets us open with a take. */
  boolean accepts(List<String> answers, ScreenReading reading, int take) {
    ProgramRun talk = after(answers, 0);
    type(talk, "" + take);
    Says.Heard heard = new Says(reading.says()).read(talk.output());
    ScreenReading.Game game = reading.games().get(0);
    long pile = heard.pile(game.start());
    int left = game.ours() - take;
    if (heard.take() == Player.NO_ANSWER) {
      return pile != Player.NO_ANSWER && pile <= left;
    }
    return pile == Player.NO_ANSWER || pile == left || pile == left - heard.take();
  }
}
