package dev.ishitori.audit;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import dev.ishitori.audit.TrialPlayer.Opening;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Changes one opening answer at a time, until a program begins a game that can be read. */
final class GameSearch {
  /** The games that a reading is drawn from. */
  static final int GAMES = 6;

  private static final int MAX_TRIES = 300;

  private final TrialPlayer player;

  /** Answers under which the games can be read. */
  record Game(Opening opening, ScreenReading reading) {
    List<String> lines() {
      return opening.answers();
    }
  }

  GameSearch(TrialPlayer player) {
    this.player = player;
  }

  /**
   * The first answers of a try, and those for the questions that may follow.
   *
   * @param doubt 0 for the likeliest tries
   */
  private record Try(List<String> first, Map<String, String> later, int doubt) {}

  /** Searches until a game can be read. Each new run of questions brings new tries. */
  Game anyGame() {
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
        return game;
      }
      if (game != null && unconfirmed == null) {
        unconfirmed = game;
        left = Math.min(left, MAX_TRIES / 8);
      }
      furthest = furthest == null || opening.progress() > furthest.progress() ? opening : furthest;
      Stream<String> asked = opening.questions().stream().map(Screen::prompt).distinct();
      String place = "" + opening.answers().indexOf(player.large);
      if (courses.add(Stream.concat(asked, Stream.of(place)).toList())) {
        tries.addAll(changes(opening, next.first.size()));
      }
    }
    if (unconfirmed != null) {
      return unconfirmed;
    }
    throw requireNonNull(furthest)
        .talk()
        .givenUp(
            "no answers led to a game against it whose numbers add up; give the lines to type as"
                + " --console, as in --console '{n},y', and if need be --says");
  }

  /** Returns the tries that change one answer. Those before {@code settled} were varied before. */
  private List<Try> changes(Opening opening, int settled) {
    Map<String, String> later = opening.byPrompt();
    Map<String, String> withoutPile = new HashMap<>(later);
    withoutPile.values().removeIf(player.large::equals);
    int pileAt = opening.answers().indexOf(player.large);
    int last = Math.min(opening.answers().size(), opening.talk().typed().size() - 1);
    List<Try> tries = new ArrayList<>();
    for (int place = 0; place <= last; place++) {
      List<String> large = new ArrayList<>(opening.changed(place, player.large));
      if (pileAt >= 0 && pileAt < place) {
        large.set(pileAt, player.small);
      }
      tries.add(new Try(large, withoutPile, pileAt < 0 ? 0 : 1));
      int rank = 0;
      for (String answer : Offers.of(opening.questions().get(place))) {
        int doubt = 1 + rank / Offers.MAX_OF_A_KIND + (place < settled && rank > 2 ? 1 : 0);
        rank++;
        tries.add(new Try(opening.changed(place, answer), later, doubt));
      }
    }
    return tries;
  }

  /** Returns the game that follows an opening, if it can be read. */
  Optional<Game> read(Opening opening) {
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
        .read(opening.changed(opening.answers().size() - 1, last), GAMES, 2)
        .filter(later -> later.games().get(0).start() == left)
        .isPresent();
  }
}
