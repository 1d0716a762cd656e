package dev.ishitori.audit;

import dev.ishitori.audit.GameSearch.Game;
import dev.ishitori.bot.OwnSources;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.Rulesets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the answers to a program's opening questions. From any game that can be read, it changes
 * one answer at a time to learn what each question decides.
 */
final class OpeningQuestions {
  /** The games that tell two good levels apart. */
  private static final int CLOSER_LOOK = 24;

  /** By so much a level's skill can differ from one handful of games to the next. */
  private static final double NOISE = 0.25;

  private static final int MAX_QUOTED = 60;

  private static final Pattern QUOTED = Pattern.compile("(?<=[\"'`])[\\p{L}\\d_-]{1,30}(?=[\"'`])");

  private final TrialPlayer player;
  private final GameSearch search;
  private final Ruleset rules;
  private final OwnSources sources;

  /** The answers so far by their prompts, as one answer may change which questions follow. */
  private final Map<String, String> known = new HashMap<>();

  private boolean sure = true;

  /**
   * The answers that were found.
   *
   * @param text them as {@code --console} takes them
   * @param sure false if a mistake could be due to our choice of answers
   */
  record Answers(String text, List<String> lines, ScreenReading reading, boolean sure) {}

  OpeningQuestions(TrialPlayer player, Ruleset rules, OwnSources sources) {
    this.sources = sources;
    this.player = player;
    this.rules = rules;
    search = new GameSearch(player);
  }

  Answers answer() {
    Game game = keep(search.anyGame());
    for (int i = 0; i < game.lines().size() && !game.lines().contains("{n}"); i++) {
      game = keep(asPile(game, i).orElse(game));
    }
    // A large number that is not the pile could be mistaken for it.
    for (int i = 0; i < game.lines().size(); i++) {
      Game large = game;
      if (game.lines().get(i).equals(player.large)) {
        game =
            keep(
                with(game, i, player.small)
                    .filter(
                        small ->
                            small.reading().takes().count() * 2 > large.reading().takes().count())
                    .orElse(game));
      }
    }
    for (int i = game.lines().size() - 1; i >= 0 && !game.lines().contains("{m}"); i--) {
      game = keep(asLimit(game, i).orElse(game));
    }
    for (int i = 0; i < game.lines().size(); i++) {
      game = game.lines().get(i).startsWith("{") ? game : keep(hardest(game, i));
    }
    // An answer that it did not expect may have hidden what the pile's question does.
    int large = game.lines().indexOf(player.large);
    if (large >= 0 && !game.lines().contains("{n}")) {
      game = keep(asPile(game, large).orElse(game));
    }
    List<String> text = new ArrayList<>(game.lines());
    for (int i = 0; i < text.size(); i++) {
      Optional<String> other = otherStarter(game, i);
      if (other.isPresent()) {
        text.set(i, "{" + text.get(i) + "|" + other.get() + "}");
        break;
      }
    }
    for (int i = 0; i < text.size() && sure; i++) {
      sure = text.get(i).startsWith("{") || hidesNoLevel(game, i);
    }
    sure &= !player.isSpent();
    // On its own, an empty answer would stand for none.
    return new Answers(
        text.equals(List.of("")) ? "{|}" : String.join(",", text),
        game.lines(),
        game.reading(),
        sure);
  }

  private Optional<Game> changing(Game game, int place, String answer) {
    return player.isSpent()
        ? Optional.empty()
        : search
            .read(player.scout(game.opening().changed(place, answer), known))
            .filter(other -> other.lines().size() > place);
  }

  /** Returns the game with one answer changed, if it is read as surely. */
  private Optional<Game> with(Game game, int place, String answer) {
    return changing(game, place, answer)
        .filter(other -> other.reading().confirmed() || !game.reading().confirmed());
  }

  private Game keep(Game game) {
    known.putAll(game.opening().byPrompt());
    return game;
  }

  /** A question asks for the pile if the games change with our answer, and start from it. */
  private Optional<Game> asPile(Game game, int place) {
    int n = player.usual.stones();
    return with(game, place, "{n}")
        .filter(asked -> asked.reading().alwaysStartsFrom(n))
        .filter(
            asked ->
                Stream.of(n - 6, n + 6)
                    .anyMatch(
                        other ->
                            with(game, place, "" + other)
                                .filter(again -> again.reading().alwaysStartsFrom(other))
                                .filter(
                                    again ->
                                        !sample(asked, again.lines())
                                            .equals(sample(asked, asked.lines())))
                                .isPresent()));
  }

  /**
   * A question asks for the limit if its takes, or those that it lets us make, follow the answer.
   */
  private Optional<Game> asLimit(Game game, int place) {
    if (game.lines().get(place).startsWith("{") || !rules.takes().equals(Rulesets.ANY)) {
      return Optional.empty();
    }
    for (List<Integer> pair : List.of(List.of(3, 5), List.of(2, 3))) {
      if (pair.stream().allMatch(m -> followsLimit(game, place, m))) {
        return with(game, place, "{m}");
      }
    }
    // A program that asks for the limit and then ignores it must not be spared other limits.
    boolean anyNumber =
        game.opening().questions().get(place).numbers().stream().noneMatch(number -> number == 1)
            && with(game, place, "5")
                .filter(other -> player.accepts(other.lines(), other.reading(), 4))
                .isPresent()
            && with(game, place, Offers.NAME).isEmpty()
            && with(game, place, "0")
                .map(other -> other.reading().equals(game.reading()))
                .orElse(true);
    sure &= !anyNumber;
    return anyNumber ? with(game, place, "{m}") : Optional.empty();
  }

  private boolean followsLimit(Game game, int place, int m) {
    return with(game, place, "" + m)
        .filter(
            other ->
                other.reading().largestTake() == m
                    || (player.accepts(other.lines(), other.reading(), m)
                        && !player.accepts(other.lines(), other.reading(), m + 1)))
        .isPresent();
  }

  private List<Game> variants(Game game, int place) {
    List<Game> variants = new ArrayList<>();
    List<List<Says.Heard>> seen = new ArrayList<>();
    Screen question = game.opening().questions().get(place);
    List<Integer> listed = question.numbers();
    for (String answer :
        skill(game.reading()) < 1 ? Offers.withLevels(question) : Offers.of(question)) {
      if (player.isSpent()) {
        break;
      }
      if (answer.equals(player.large)) {
        continue;
      }
      // Most answers, such as other names, give the very same games.
      List<Says.Heard> sample =
          sample(game, player.scout(game.opening().changed(place, answer), known).answers());
      if (!seen.contains(sample) || listed.stream().anyMatch(n -> answer.equals("" + n))) {
        seen.add(sample);
        changing(game, place, answer)
            .filter(
                other ->
                    other.reading().confirmed()
                        || !game.reading().confirmed()
                        || skill(other.reading()) > skill(game.reading()) + NOISE)
            .ifPresent(variants::add);
      }
    }
    return variants;
  }

  private List<Says.Heard> sample(Game game, List<String> lines) {
    Says says = new Says(game.reading().says());
    return Stream.of(0, 1)
        .flatMap(number -> player.probe(lines, number, 2).screens().stream().skip(1))
        .map(screen -> says.read(screen.text()))
        .toList();
  }

  /** Returns the answer under which the program plays best, as a menu may offer easy levels. */
  private Game hardest(Game game, int place) {
    List<Game> all = new ArrayList<>(variants(game, place));
    boolean offered = all.stream().anyMatch(other -> other.lines().equals(game.lines()));
    all.add(offered || all.isEmpty() ? all.size() : 0, game);
    double top = all.stream().mapToDouble(one -> skill(one.reading())).max().orElse(0);
    all.removeIf(one -> skill(one.reading()) < top - NOISE);
    boolean alike =
        all.stream().map(Game::reading).map(ScreenReading::games).distinct().count() == 1;
    Game best = game;
    double most = -1;
    for (Game one : all) {
      double skill = alike ? top : closerSkill(one);
      if (skill > most || (skill == most && plainness(one, place) > plainness(best, place))) {
        best = one;
        most = skill;
      }
    }
    return best;
  }

  /**
   * Returns whether a question is seen to hide no better level: it asks for a name, or it names
   * choices that have an effect, and we tried them all and could read each game that they began.
   */
  private boolean hidesNoLevel(Game game, int place) {
    Screen question = game.opening().questions().get(place);
    String chosen = game.lines().get(place);
    if (chosen.equals(player.large) && game.reading().alwaysStartsFrom(player.usual.stones())) {
      // It may ask for the pile after all, and then one start says too little.
      return false;
    }
    List<String> named = Offers.named(question, chosen);
    Set<String> tried = Offers.withLevels(question);
    Set<List<String>> effects = new HashSet<>();
    for (String answer : named) {
      if (tried.contains(answer)) {
        effects.add(screensAfter(game, place, answer));
      }
    }
    if (effects.size() > 1
        && tried.containsAll(named)
        && named.stream().noneMatch(answer -> beginsUnreadGame(game, place, answer))) {
      return true;
    }
    return !question.text().contains(Offers.NAME)
        && screensAfter(game, place, Offers.NAME).stream()
            .anyMatch(text -> text.contains(Offers.NAME))
        && with(game, place, Offers.NAME)
            .filter(same -> same.lines().size() == game.lines().size())
            .isPresent()
        && variants(game, place).stream()
            .allMatch(other -> other.reading().games().equals(game.reading().games()))
        && heedsNoQuotedWord(game, place);
  }

  /** A program may repeat a level just as it does a name, but then its source quotes that level. */
  private boolean heedsNoQuotedWord(Game game, int place) {
    List<String> quoted =
        sources.files().stream()
            .flatMap(file -> Offers.words(QUOTED, file.text()))
            .distinct()
            .toList();
    return !sources.files().isEmpty()
        && !sources.isCut()
        && quoted.size() <= MAX_QUOTED
        && quoted.stream()
            .allMatch(
                word ->
                    sample(game, keepingOthers(game, place, word))
                        .equals(sample(game, game.lines())));
  }

  private static List<String> keepingOthers(Game game, int place, String answer) {
    List<String> lines = new ArrayList<>(game.lines());
    lines.set(place, answer);
    return lines;
  }

  /** Returns the screens of a game in which one answer is changed and the others are kept. */
  private List<String> screensAfter(Game game, int place, String answer) {
    TrialGame played = player.probe(keepingOthers(game, place, answer), 0, 2);
    return Stream.concat(Stream.of(played.opening()), played.screens().stream())
        .map(Screen::text)
        .toList();
  }

  /** Such a game may be one for two people, but also a level that prints its moves otherwise. */
  private boolean beginsUnreadGame(Game game, int place, String answer) {
    List<String> lines = game.opening().changed(place, answer);
    ProgramRun talk = player.after(lines, 0);
    String reply = talk.output();
    talk.type(answer);
    boolean refused = talk.output().equals(reply);
    return !refused
        && player.scout(lines, known).progress() > game.lines().size() + 3
        && changing(game, place, answer).isEmpty();
  }

  /** An answer that needs a second try, or that the question does not offer, works by accident. */
  private static int plainness(Game game, int place) {
    boolean offered =
        game.opening().questions().get(place).text().contains(game.lines().get(place));
    return (offered ? 1 : 0) - 2 * game.lines().size();
  }

  private double closerSkill(Game game) {
    return skill(player.read(game.lines(), CLOSER_LOOK, 2).orElse(game.reading()));
  }

  /** The limit is not yet known, so it is the job's or the program's largest take. */
  private double skill(ScreenReading reading) {
    return Math.max(
        reading.skill(rules, player.usual.m()),
        reading.skill(rules, Math.max(2, reading.largestTake())));
  }

  /** Finds an answer that lets the other side start, so that both are judged. */
  private Optional<String> otherStarter(Game game, int place) {
    if (game.lines().get(place).startsWith("{") || game.reading().starters().size() > 1) {
      return Optional.empty();
    }
    Game best = null;
    for (Game other : variants(game, place)) {
      if (other.lines().equals(keepingOthers(game, place, other.lines().get(place)))
          && other.reading().starters().size() == 1
          && !other.reading().starters().equals(game.reading().starters())
          && other.reading().games().get(0).start() == game.reading().games().get(0).start()
          && readsAlike(game, other)
          && (best == null || skill(other.reading()) > skill(best.reading()))) {
        best = other;
      }
    }
    // The same answer may also choose an easy level.
    sure &= best == null || skill(best.reading()) > skill(game.reading()) - NOISE;
    return Optional.ofNullable(best).map(other -> other.lines().get(place));
  }

  /** Returns whether one game's pattern tells who starts the other. */
  private boolean readsAlike(Game game, Game other) {
    ScreenReading.Game read = other.reading().games().get(0);
    Screen first = player.probe(other.lines(), 0, 2).screens().get(0);
    return new Says(game.reading().says()).read(first.text()).showsMove(read.start())
        == read.botFirst();
  }
}
