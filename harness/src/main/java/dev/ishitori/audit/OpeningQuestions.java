package dev.ishitori.audit;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import dev.ishitori.audit.TrialPlayer.Opening;
import dev.ishitori.bot.OwnSources;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.Rulesets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Finds the answers to a program's opening questions. It changes one answer at a time: first until
 * a game can be read, and then to learn what each question decides.
 */
final class OpeningQuestions {
  /** The games that a reading is drawn from. */
  static final int GAMES = 6;

  /** The games that tell two good levels apart. */
  private static final int CLOSER_LOOK = 24;

  /** By so much a level's skill can differ from one handful of games to the next. */
  private static final double NOISE = 0.25;

  private static final int MAX_TRIES = 300;
  private static final int MAX_OFFERS = 6;
  private static final int MAX_LEVEL = 9;
  private static final int MAX_QUOTED = 60;
  private static final String NAME = "Ann";

  /** A word that is quoted, bracketed or beside a slash, or a letter that labels a line. */
  private static final Pattern OFFER =
      Pattern.compile(
          "(?<=[/\\[(<\"«「]| ')\\p{L}+|\\p{L}++(?=[/\\])>\"»」])|(?m)(?<=^|\\s)[A-Za-z](?= ?[:=.-]"
              + " )");

  private static final Pattern WORD = Pattern.compile("\\p{L}+");

  private static final Pattern QUOTED = Pattern.compile("(?<=[\"'`])[\\p{L}\\d_-]{1,30}(?=[\"'`])");

  private final TrialPlayer player;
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

  /** Answers under which the games can be read. */
  private record Game(Opening opening, ScreenReading reading) {
    List<String> lines() {
      return opening.answers();
    }
  }

  OpeningQuestions(TrialPlayer player, Ruleset rules, OwnSources sources) {
    this.sources = sources;
    this.player = player;
    this.rules = rules;
  }

  Answers answer() {
    Game game = anyGame();
    for (int i = 0; i < game.lines().size() && !game.lines().contains("{n}"); i++) {
      game = keep(asPile(game, i).orElse(game));
    }
    // A large number that is not the pile could be mistaken for it.
    for (int i = 0; i < game.lines().size(); i++) {
      Game large = game;
      if (game.lines().get(i).equals(pile())) {
        game =
            keep(
                with(game, i, player.small)
                    .filter(
                        small -> small.reading.takes().count() * 2 > large.reading.takes().count())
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
    int large = game.lines().indexOf(pile());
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
        game.reading,
        sure);
  }

  /**
   * The first answers of a try, and those for the questions that may follow.
   *
   * @param doubt 0 for the likeliest tries
   */
  private record Try(List<String> first, Map<String, String> later, int doubt) {}

  /** Searches until a game can be read. Each new run of questions brings new tries. */
  private Game anyGame() {
    int pauses = player.pauseCount();
    List<Try> tries = new ArrayList<>(List.of(new Try(List.of(), Map.of(), 0)));
    Set<List<String>> courses = new HashSet<>();
    Set<List<String>> read = new HashSet<>();
    Opening furthest = null;
    Game unconfirmed = null;
    for (int left = MAX_TRIES; left > 0 && !tries.isEmpty() && !player.isSpent(); left--) {
      Try next =
          Collections.min(
              tries, comparingInt(Try::doubt).thenComparingInt(one -> one.first.size()));
      tries.removeIf(next::equals);
      Opening opening = player.scout(next.first, next.later);
      if (player.pauseCount() > pauses) {
        return anyGame();
      }
      Game game = read.add(opening.answers()) ? read(opening).orElse(null) : null;
      if (game != null && game.reading.confirmed()) {
        return keep(game);
      }
      if (game != null && unconfirmed == null) {
        unconfirmed = game;
        left = Math.min(left, MAX_TRIES / 8);
      }
      furthest = furthest == null || opening.progress() > furthest.progress() ? opening : furthest;
      Stream<String> asked = opening.questions().stream().map(Screen::prompt).distinct();
      String place = "" + opening.answers().indexOf(pile());
      if (courses.add(Stream.concat(asked, Stream.of(place)).toList())) {
        tries.addAll(changes(opening, next.first.size()));
      }
    }
    if (unconfirmed != null) {
      return keep(unconfirmed);
    }
    throw requireNonNull(furthest)
        .talk()
        .givenUp(
            "no answers led to a game against it whose numbers add up; give the lines to type as"
                + " --console, as in --console '{n},y', and if need be --says");
  }

  private String pile() {
    return "" + player.usual.stones();
  }

  /** Returns the tries that change one answer. Those before {@code settled} were varied before. */
  private List<Try> changes(Opening opening, int settled) {
    Map<String, String> later = byPrompt(opening);
    Map<String, String> withoutPile = new HashMap<>(later);
    withoutPile.values().removeIf(pile()::equals);
    int pileAt = opening.answers().indexOf(pile());
    int last = Math.min(opening.answers().size(), opening.talk().typed().size() - 1);
    List<Try> tries = new ArrayList<>();
    for (int place = 0; place <= last; place++) {
      List<String> large = new ArrayList<>(changed(opening, place, pile()));
      if (pileAt >= 0 && pileAt < place) {
        large.set(pileAt, player.small);
      }
      tries.add(new Try(large, withoutPile, pileAt < 0 ? 0 : 1));
      int rank = 0;
      for (String answer : offers(opening.questions().get(place))) {
        int doubt = 1 + rank / MAX_OFFERS + (place < settled && rank > 2 ? 1 : 0);
        rank++;
        tries.add(new Try(changed(opening, place, answer), later, doubt));
      }
    }
    return tries;
  }

  private static List<String> changed(Opening opening, int place, String answer) {
    return Stream.concat(opening.answers().stream().limit(place), Stream.of(answer)).toList();
  }

  /**
   * Returns the answers that a question may want: its own numbers and words, and the usual ones.
   */
  private static Set<String> offers(Screen question) {
    Set<String> offers = new LinkedHashSet<>();
    last(question.numbers().stream().distinct().map(String::valueOf)).forEach(offers::add);
    last(words(OFFER, question.text())).forEach(offers::add);
    offers.addAll(List.of("1", "2", "y", "n", "Y", "N", "0", "", NAME));
    last(words(WORD, question.lastLine())).forEach(offers::add);
    String above = StringUtils.substringBeforeLast(question.text(), question.lastLine());
    last(words(WORD, above)).forEach(offers::add);
    return offers;
  }

  private static Stream<String> words(Pattern pattern, String text) {
    return pattern.matcher(text).results().map(MatchResult::group).distinct();
  }

  private static List<String> last(Stream<String> stream) {
    List<String> all = stream.toList();
    return all.subList(Math.max(0, all.size() - MAX_OFFERS), all.size());
  }

  private Optional<Game> read(Opening opening) {
    List<String> lines = opening.answers();
    if (opening.talk().typed().size() <= lines.size()) {
      return Optional.empty();
    }
    Optional<Game> game = player.read(lines, GAMES, 2).map(reading -> new Game(opening, reading));
    if (lines.isEmpty()) {
      return game;
    }
    // Its first request for a take may be worded like no later one, and so look like a question.
    List<String> fewer = lines.subList(0, lines.size() - 1);
    String last = lines.get(fewer.size());
    boolean wordless = !Screen.hasWords(opening.questions().get(fewer.size()).text());
    // An answer to the question that comes back in every turn was our first take.
    List<Screen> play = player.probe(lines, 0, 2).screens();
    if (!wordless
        && play.size() > 2
        && play.get(1).prompt().equals(opening.questions().get(fewer.size()).prompt())) {
      return Optional.empty();
    }
    if (!last.matches("[1-9][0-9]?") || (game.isEmpty() && !wordless)) {
      return game;
    }
    // If so, the pile that follows is what that take leaves, whichever take it is.
    String other = last.equals("1") ? "2" : "1";
    return player
        .read(fewer, GAMES, 2)
        .filter(
            sooner ->
                game.isEmpty() || (isTake(opening, last, sooner) && isTake(opening, other, sooner)))
        .map(sooner -> new Game(new Opening(fewer, opening.questions(), 0, opening.talk()), sooner))
        .or(() -> game);
  }

  private boolean isTake(Opening opening, String last, ScreenReading sooner) {
    int left = sooner.games().get(0).ours() - Integer.parseInt(last);
    return player
        .read(changed(opening, opening.answers().size() - 1, last), GAMES, 2)
        .filter(later -> later.games().get(0).start() == left)
        .isPresent();
  }

  private Optional<Game> changing(Game game, int place, String answer) {
    return player.isSpent()
        ? Optional.empty()
        : read(player.scout(changed(game.opening, place, answer), known))
            .filter(other -> other.lines().size() > place);
  }

  /** Returns the game with one answer changed, if it is read as surely. */
  private Optional<Game> with(Game game, int place, String answer) {
    return changing(game, place, answer)
        .filter(other -> other.reading.confirmed() || !game.reading.confirmed());
  }

  private Game keep(Game game) {
    known.putAll(byPrompt(game.opening));
    return game;
  }

  private static Map<String, String> byPrompt(Opening opening) {
    Map<String, String> answers = new HashMap<>();
    for (int i = 0; i < opening.answers().size(); i++) {
      answers.put(opening.questions().get(i).prompt(), opening.answers().get(i));
    }
    return answers;
  }

  /** A question asks for the pile if the games change with our answer, and start from it. */
  private Optional<Game> asPile(Game game, int place) {
    int n = player.usual.stones();
    return with(game, place, "{n}")
        .filter(asked -> asked.reading.alwaysStartsFrom(n))
        .filter(
            asked ->
                Stream.of(n - 6, n + 6)
                    .anyMatch(
                        other ->
                            with(game, place, "" + other)
                                .filter(again -> again.reading.alwaysStartsFrom(other))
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
        game.opening.questions().get(place).numbers().stream().noneMatch(number -> number == 1)
            && with(game, place, "5")
                .filter(other -> player.accepts(other.lines(), other.reading, 4))
                .isPresent()
            && with(game, place, NAME).isEmpty()
            && with(game, place, "0").map(other -> other.reading.equals(game.reading)).orElse(true);
    sure &= !anyNumber;
    return anyNumber ? with(game, place, "{m}") : Optional.empty();
  }

  private boolean followsLimit(Game game, int place, int m) {
    return with(game, place, "" + m)
        .filter(
            other ->
                other.reading.largestTake() == m
                    || (player.accepts(other.lines(), other.reading, m)
                        && !player.accepts(other.lines(), other.reading, m + 1)))
        .isPresent();
  }

  private List<Game> variants(Game game, int place) {
    List<Game> variants = new ArrayList<>();
    List<List<Says.Heard>> seen = new ArrayList<>();
    List<Integer> listed = game.opening.questions().get(place).numbers();
    Screen question = game.opening.questions().get(place);
    for (String answer : skill(game.reading) < 1 ? levelOffers(question) : offers(question)) {
      if (player.isSpent()) {
        break;
      }
      if (answer.equals(pile())) {
        continue;
      }
      // Most answers, such as other names, give the very same games.
      List<Says.Heard> sample =
          sample(game, player.scout(changed(game.opening, place, answer), known).answers());
      if (!seen.contains(sample) || listed.stream().anyMatch(n -> answer.equals("" + n))) {
        seen.add(sample);
        changing(game, place, answer)
            .filter(
                other ->
                    other.reading.confirmed()
                        || !game.reading.confirmed()
                        || skill(other.reading) > skill(game.reading) + NOISE)
            .ifPresent(variants::add);
      }
    }
    return variants;
  }

  private List<Says.Heard> sample(Game game, List<String> lines) {
    Says says = new Says(game.reading.says());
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
    double top = all.stream().mapToDouble(one -> skill(one.reading)).max().orElse(0);
    all.removeIf(one -> skill(one.reading) < top - NOISE);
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
    Screen question = game.opening.questions().get(place);
    Stream<String> words = words(OFFER, question.text());
    String chosen = game.lines().get(place);
    if (chosen.equals(pile()) && game.reading.alwaysStartsFrom(player.usual.stones())) {
      // It may ask for the pile after all, and then one start says too little.
      return false;
    }
    if (chosen.matches("\\p{L}{2,}") && question.text().contains(chosen)) {
      words = words(WORD, question.text());
    }
    List<String> named =
        Stream.concat(question.numbers().stream().map(String::valueOf), words).distinct().toList();
    Set<String> tried = levelOffers(question);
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
    return !question.text().contains(NAME)
        && screensAfter(game, place, NAME).stream().anyMatch(text -> text.contains(NAME))
        && with(game, place, NAME)
            .filter(same -> same.lines().size() == game.lines().size())
            .isPresent()
        && variants(game, place).stream()
            .allMatch(other -> other.reading.games().equals(game.reading.games()))
        && heedsNoQuotedWord(game, place);
  }

  /** A program may repeat a level just as it does a name, but then its source quotes that level. */
  private boolean heedsNoQuotedWord(Game game, int place) {
    List<String> quoted =
        sources.files().stream().flatMap(file -> words(QUOTED, file.text())).distinct().toList();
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
    List<String> lines = changed(game.opening, place, answer);
    ProgramRun talk = player.after(lines, 0);
    String reply = talk.output();
    talk.type(answer);
    boolean refused = talk.output().equals(reply);
    return !refused
        && player.scout(lines, known).progress() > game.lines().size() + 3
        && changing(game, place, answer).isEmpty();
  }

  /** Adds the small numbers to {@link #offers}, as a menu may show only the ends of its range. */
  private static Set<String> levelOffers(Screen question) {
    Set<String> offers = offers(question);
    IntStream.rangeClosed(3, MAX_LEVEL).mapToObj(String::valueOf).forEach(offers::add);
    return offers;
  }

  /** An answer that needs a second try, or that the question does not offer, works by accident. */
  private static int plainness(Game game, int place) {
    boolean offered = game.opening.questions().get(place).text().contains(game.lines().get(place));
    return (offered ? 1 : 0) - 2 * game.lines().size();
  }

  private double closerSkill(Game game) {
    return skill(player.read(game.lines(), CLOSER_LOOK, 2).orElse(game.reading));
  }

  /** The limit is not yet known, so it is the job's or the program's largest take. */
  private double skill(ScreenReading reading) {
    return Math.max(
        reading.skill(rules, player.usual.m()),
        reading.skill(rules, Math.max(2, reading.largestTake())));
  }

  /** Finds an answer that lets the other side start, so that both are judged. */
  private Optional<String> otherStarter(Game game, int place) {
    if (game.lines().get(place).startsWith("{") || game.reading.starters().size() > 1) {
      return Optional.empty();
    }
    Game best = null;
    for (Game other : variants(game, place)) {
      if (other.lines().equals(keepingOthers(game, place, other.lines().get(place)))
          && other.reading.starters().size() == 1
          && !other.reading.starters().equals(game.reading.starters())
          && other.reading.games().get(0).start() == game.reading.games().get(0).start()
          && readsAlike(game, other)
          && (best == null || skill(other.reading) > skill(best.reading))) {
        best = other;
      }
    }
    // The same answer may also choose an easy level.
    sure &= best == null || skill(best.reading) > skill(game.reading) - NOISE;
    return Optional.ofNullable(best).map(other -> other.lines().get(place));
  }

  /** Returns whether one game's pattern tells who starts the other. */
  private boolean readsAlike(Game game, Game other) {
    ScreenReading.Game read = other.reading.games().get(0);
    Screen first = player.probe(other.lines(), 0, 2).screens().get(0);
    return new Says(game.reading.says()).read(first.text()).showsMove(read.start())
        == read.botFirst();
  }
}
