package dev.ishitori.audit;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ishitori.audit.Screen.Shown;
import dev.ishitori.audit.Screen.Slot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Finds which amounts on a program's screens are the pile and its take. The pile is the one that
 * falls by more than our take in each turn, and the take is the one that makes up the difference.
 */
final class Arithmetic {
  /** The patterns that are tried in full, of those that fit best. */
  private static final int TRIES = 12;

  private static final int MIN_MATCHES = 3;
  private static final int MAX_TAKE = 99;

  private final List<TrialGame> probes;
  private final @Nullable String given;
  private final List<Integer> typed;
  private final @Nullable Integer stated;
  private final int unplayable;
  private boolean sawPile;

  /**
   * An amount that the screens show.
   *
   * @param pattern how {@code --says} finds it
   * @param sign for a pile, 1 if it falls and -1 if it counts upwards
   */
  private record Amount(String pattern, int sign, int rank, Function<Screen, @Nullable Shown> in) {
    @Nullable Integer on(Screen screen) {
      Shown shown = in.apply(screen);
      return shown == null ? null : shown.value();
    }
  }

  /** A take, and whether the pile is shown before it. */
  private record Match(Amount take, boolean pileFirst, int count) {}

  /**
   * Takes games that all began with the same answers.
   *
   * @param given the user's {@code --says}, which is only added to
   * @param typed the numbers among the answers
   * @param stated the job's pile, if it has only one
   * @param unplayable the stones that the rules leave on the table
   */
  Arithmetic(
      List<TrialGame> probes,
      @Nullable String given,
      List<Integer> typed,
      @Nullable Integer stated,
      int unplayable) {
    this.probes = probes;
    this.given = given;
    this.typed = typed;
    this.stated = stated;
    this.unplayable = unplayable;
  }

  Optional<ScreenReading> reading() {
    List<Amount> takes = new ArrayList<>();
    List<Amount> piles = new ArrayList<>();
    Says says = given == null ? null : new Says(given);
    if (says == null || !says.namesPile()) {
      for (Slot slot :
          slots(probes.stream().flatMap(probe -> probe.screens().stream().skip(1).limit(3)))) {
        piles.add(amount(slot, "left", 1));
        if (slot.isNumber()) {
          piles.add(amount(slot, "total", -1));
          if (says == null) {
            takes.add(amount(slot, "take", 0));
          }
        }
      }
    } else {
      piles.add(told(says, 1, Says.Heard::left));
      piles.add(told(says, -1, Says.Heard::total));
    }
    if (says != null) {
      takes.add(told(says, 0, Says.Heard::take));
    }
    List<Amount> plausible = takes.stream().filter(this::mayBeTake).toList();
    List<Amount> falling = best(piles, this::falls, Amount::rank);
    sawPile = !falling.isEmpty();
    Optional<ScreenReading> shown = firstConfirmed(falling, pile -> withPile(pile, plausible));
    // A pile that falls by our takes alone is that of a game for two people.
    if (shown.isPresent()
        || piles.stream().anyMatch(pile -> count(pile, 2, gap -> gap == 0) > 3 * probes.size())) {
      return shown;
    }
    return best(plausible, this::announcements, Amount::rank).stream()
        .flatMap(take -> read(null, take, false).stream())
        .findFirst();
  }

  /** Returns whether {@link #reading} met an amount that falls as a pile does. */
  boolean sawPile() {
    return sawPile;
  }

  /** Returns the first reading that is confirmed, or else the first. */
  private static <T> Optional<ScreenReading> firstConfirmed(
      List<T> all, Function<T, Optional<ScreenReading>> read) {
    Optional<ScreenReading> first = Optional.empty();
    for (T one : all) {
      Optional<ScreenReading> reading = read.apply(one);
      if (reading.filter(ScreenReading::confirmed).isPresent()) {
        return reading;
      }
      first = first.or(() -> reading);
    }
    return first;
  }

  private static Set<Slot> slots(Stream<Screen> screens) {
    return screens
        .flatMap(screen -> screen.slots().keySet().stream())
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  private static Amount amount(Slot slot, String group, int sign) {
    // A pile that falls goes before a count that rises.
    int rank = slot.rank() + 1_000 * sign + (slot.isNumber() ? 500 : 0);
    return new Amount(slot.pattern(group), sign, rank, screen -> screen.slots().get(slot));
  }

  /** Returns an amount that the user's pattern gives. */
  private static Amount told(Says says, int sign, Function<Says.Heard, Long> group) {
    return new Amount(
        "",
        sign,
        0,
        screen -> {
          Says.Heard heard = says.read(screen.text());
          long value = group.apply(heard);
          int offset = heard.pileIsLast() ? sign : -sign;
          return value != (int) value ? null : new Shown((int) value, offset, false);
        });
  }

  /** Returns those that score most, and above 0. */
  private static <T> List<T> best(List<T> all, ToIntFunction<T> score, ToIntFunction<T> rank) {
    record Scored<T>(T one, int score) {}
    return all.stream()
        .map(one -> new Scored<>(one, score.applyAsInt(one)))
        .filter(scored -> scored.score > 0)
        .sorted(
            comparingInt((Scored<T> scored) -> -scored.score)
                .thenComparingInt(scored -> -rank.applyAsInt(scored.one)))
        .limit(TRIES)
        .map(Scored::one)
        .toList();
  }

  private Stream<Screen> screens() {
    return probes.stream().flatMap(probe -> probe.screens().stream());
  }

  private boolean varies(Amount take) {
    return screens().map(take::on).filter(Objects::nonNull).distinct().count() > 1;
  }

  /** The 1 of "1 to 3" would pass for the take of a program that always takes one. */
  private boolean mayBeTake(Amount take) {
    return varies(take) || screens().map(take.in).filter(Objects::nonNull).noneMatch(Shown::listed);
  }

  /** Scores a take where no pile is shown. An echo of our own take is none. */
  private int announcements(Amount take) {
    int count = 0;
    for (TrialGame probe : probes) {
      for (int i = 1; i < probe.screens().size(); i++) {
        Integer shown = take.on(probe.screens().get(i));
        count += shown == null || shown.equals(probe.ours().get(i - 1)) ? 0 : 1;
      }
    }
    return count < probes.size() ? 0 : count + (varies(take) ? 100_000 : 0);
  }

  /**
   * Returns, for each screen of a game, by how much more than our take the pile fell; null where no
   * earlier pile was shown. It stops where the game does.
   */
  private static List<@Nullable Integer> gaps(TrialGame probe, Amount pile) {
    List<@Nullable Integer> gaps = new ArrayList<>(Collections.singletonList(null));
    Integer before = pile.on(probe.opening());
    for (int i = 1; i < probe.screens().size(); i++) {
      Integer now = pile.on(probe.screens().get(i));
      Integer gap = null;
      if (now != null && before != null) {
        gap = pile.sign * (before - now) - probe.ours().get(i - 1);
      }
      if (now == null || (gap != null && gap < 0)) {
        break;
      }
      gaps.add(gap);
      before = now;
    }
    return gaps;
  }

  /** Counts the turns from the {@code first} on whose gap is of some kind. */
  private int count(Amount pile, int first, IntPredicate kind) {
    return (int)
        probes.stream()
            .flatMap(probe -> gaps(probe, pile).stream().skip(first))
            .filter(gap -> gap != null && kind.test(gap))
            .count();
  }

  /**
   * Scores a pile. Any number of the opening could pass for it once, so the first turn is left out.
   */
  private int falls(Amount pile) {
    int falls = count(pile, 1, gap -> gap > 0);
    return falls < Math.max(MIN_MATCHES, probes.size() - 1)
            || count(pile, 2, gap -> gap == 0) > falls + probes.size()
        ? 0
        : 1 + count(pile, 2, gap -> gap > 0);
  }

  private Optional<ScreenReading> withPile(Amount pile, List<Amount> takes) {
    List<List<@Nullable Integer>> gaps = probes.stream().map(probe -> gaps(probe, pile)).toList();
    List<Match> matches =
        takes.stream()
            .flatMap(
                take -> Stream.of(match(pile, gaps, take, false), match(pile, gaps, take, true)))
            .toList();
    Optional<ScreenReading> both =
        firstConfirmed(
            best(matches, Match::count, match -> match.take.rank).stream().limit(4).toList(),
            match -> read(pile, match.take, match.pileFirst));
    // With no take to bear it out, a short fall could be chance.
    boolean alone =
        (given == null || pile.pattern.isEmpty())
            && 2 * count(pile, 1, gap -> gap > 0) >= 3 * probes.size();
    // A first fall beyond all later ones starts from some other number.
    int most =
        gaps.stream()
            .flatMap(game -> game.stream().skip(2))
            .mapToInt(gap -> gap == null ? 0 : gap)
            .max()
            .orElse(0);
    return both.or(
        () ->
            alone && count(pile, 1, gap -> gap > most) == 0
                ? read(pile, null, false)
                : Optional.empty());
  }

  private Match match(
      Amount pile, List<List<@Nullable Integer>> allGaps, Amount take, boolean pileFirst) {
    int right = 0;
    int wrong = 0;
    int unlikeOurs = 0;
    boolean inOrder = true;
    Set<Integer> values = new LinkedHashSet<>();
    for (int game = 0; game < probes.size(); game++) {
      List<Screen> screens = probes.get(game).screens();
      List<@Nullable Integer> gaps = allGaps.get(game);
      for (int i = 1; i < gaps.size(); i++) {
        Integer shown = take.on(screens.get(pileFirst ? i - 1 : i));
        if (shown != null && gaps.get(i) != null) {
          values.add(shown);
          right += shown.equals(gaps.get(i)) ? 1 : 0;
          // A slot that also holds the echo of our take is right by chance where it has no other.
          unlikeOurs +=
              shown.equals(gaps.get(i)) && !shown.equals(probes.get(game).ours().get(i - 1))
                  ? 1
                  : 0;
          wrong += shown.equals(gaps.get(i)) || i == gaps.size() - 1 ? 0 : 1;
          Shown here = take.in.apply(screens.get(i));
          int pileOffset = requireNonNull(pile.in.apply(screens.get(i))).offset();
          inOrder &= here == null || (pileOffset < here.offset()) == pileFirst;
        }
      }
    }
    // Equal takes fit both orders, so then the order on the screen decides.
    boolean fits = right >= MIN_MATCHES && 10 * wrong <= right && (inOrder || values.size() > 1);
    return new Match(take, pileFirst, fits ? 1 + unlikeOurs : 0);
  }

  /** Finds the words that stand in place of a take in the middle of a game, and nowhere else. */
  private Optional<String> wordsForOne(@Nullable Amount pile, Amount take, boolean pileFirst) {
    List<String> words = null;
    for (TrialGame probe : probes) {
      List<Screen> screens = probe.screens();
      List<@Nullable Integer> gaps = pile == null ? List.of() : gaps(probe, pile);
      for (int i = 1; i + 1 < screens.size(); i++) {
        int next = pileFirst ? i + 1 : i;
        boolean known = next < gaps.size() && gaps.get(next) != null;
        boolean one =
            known
                ? Objects.equals(gaps.get(next), 1)
                : (pile == null || i == 1) && take.on(screens.get(i + 1)) != null;
        if (one && take.on(screens.get(i)) == null) {
          // Without a pile to bear them out, the words must begin as those of its other takes.
          List<String> phrases =
              screens.get(i).phrases().stream()
                  .filter(
                      phrase ->
                          known
                              || requireNonNullElse(given, take.pattern)
                                  .contains(StringUtils.left(phrase, 2)))
                  .toList();
          words = words == null ? new ArrayList<>(phrases) : words;
          words.retainAll(phrases);
        }
      }
    }
    return Stream.ofNullable(words)
        .flatMap(List::stream)
        .filter(
            phrase ->
                screens()
                    .noneMatch(screen -> take.on(screen) != null && screen.text().contains(phrase)))
        .findFirst()
        .map(phrase -> "(?<one>" + Screen.literal(phrase) + ")");
  }

  /** Reads all games with one pattern, if that finds what the slots hold. */
  private Optional<ScreenReading> read(
      @Nullable Amount pile, @Nullable Amount take, boolean pileFirst) {
    List<String> parts = new ArrayList<>();
    if (given != null) {
      parts.add(pile == null || pile.pattern.isEmpty() ? given : "(?:" + given + ")");
    }
    if (take != null) {
      parts.add(take.pattern);
      if (given == null || !given.contains("<one>")) {
        wordsForOne(pile, take, pileFirst).ifPresent(parts::add);
      }
    }
    if (pile != null) {
      parts.add(pile.pattern);
    }
    parts.removeIf(String::isEmpty);
    String pattern = String.join("|", parts);
    Says says = new Says(pattern);
    List<TrialTakes> readGames = new ArrayList<>();
    for (TrialGame probe : probes) {
      TrialTakes readGame = new TrialTakes(probe, says, pile == null ? 0 : pile.sign, pileFirst);
      for (Screen screen : probe.screens().subList(1, readGame.turns() + 1)) {
        Says.Heard heard = says.read(screen.text());
        if (differs(take, screen, heard.take())
            || differs(pile, screen, Math.max(heard.left(), heard.total()))) {
          return Optional.empty();
        }
      }
      readGames.add(readGame);
    }
    if (readGames.stream()
        .anyMatch(readGame -> readGame.turns() == 0 || readGame.largestTake() > MAX_TAKE)) {
      return Optional.empty();
    }
    return (pile != null && pile.sign > 0
            ? followingPile(pattern, readGames)
            : guessingPile(pattern, readGames, pile != null))
        .filter(ScreenReading::isAGame);
  }

  private static boolean differs(@Nullable Amount amount, Screen screen, long heard) {
    Integer value = amount == null ? null : amount.on(screen);
    // A slot takes a single mark for no row.
    return value != null && value != heard && heard != 1;
  }

  private Optional<ScreenReading> followingPile(String pattern, List<TrialTakes> readGames) {
    int largest = readGames.stream().mapToInt(TrialTakes::largestTake).max().orElse(0);
    // A first take that is not announced shows only against a pile that is known otherwise.
    List<Integer> starts =
        readGames.stream()
            .filter(TrialTakes::showsStart)
            .map(TrialTakes::shownStart)
            .distinct()
            .toList();
    boolean open = !readGames.stream().allMatch(TrialTakes::showsStart);
    Optional<Integer> unannounced =
        Stream.of(
                typed.stream().filter(starts::contains).toList(),
                hints(open),
                open ? starts : List.<Integer>of())
            .flatMap(List::stream)
            .filter(n -> readGames.stream().allMatch(readGame -> readGame.mayStartFrom(n)))
            .findFirst();
    if (open && unannounced.isEmpty()) {
      return Optional.empty();
    }
    List<ScreenReading.Game> games =
        readGames.stream()
            .map(readGame -> readGame.game(unannounced.orElse(readGame.shownStart())))
            .toList();
    boolean ends =
        IntStream.range(0, games.size())
            .allMatch(i -> readGames.get(i).endsWith(games.get(i).start(), largest));
    if (games.stream().map(ScreenReading.Game::start).distinct().count() == 1) {
      return Optional.of(new ScreenReading(pattern, games, ends));
    }
    // A drawn pile must be known before our first take.
    Stream<String> withStart =
        slots(Stream.of(readGames.get(0).opening())).stream()
            .filter(
                slot ->
                    IntStream.range(0, games.size())
                        .allMatch(
                            i -> {
                              Shown shown = readGames.get(i).opening().slots().get(slot);
                              return shown != null && shown.value() == games.get(i).start();
                            }))
            .sorted(comparingInt(slot -> -slot.rank()))
            .limit(TRIES)
            .map(slot -> pattern + "|" + slot.pattern("start"));
    return Stream.concat(
            Stream.of(pattern), pattern.contains("<start>") ? Stream.empty() : withStart)
        .filter(
            tried -> {
              Says says = new Says(tried);
              return IntStream.range(0, games.size())
                  .allMatch(
                      i -> says.start(readGames.get(i).opening().text()) == games.get(i).start());
            })
        .findFirst()
        .map(found -> new ScreenReading(found, games, ends));
  }

  /** Returns the numbers that we typed, and those that every opening shows. */
  private List<Integer> hints(boolean anyShown) {
    Stream<Integer> shown =
        probes.get(0).opening().numbers().stream()
            .filter(n -> anyShown || n.equals(stated))
            .filter(n -> probes.stream().allMatch(probe -> probe.opening().numbers().contains(n)));
    return Stream.concat(typed.stream(), shown).toList();
  }

  /** Where no pile is shown, it is the one with which all the games end. */
  private Optional<ScreenReading> guessingPile(
      String pattern, List<TrialTakes> readGames, boolean counts) {
    int largest = readGames.stream().mapToInt(TrialTakes::largestTake).max().orElse(0);
    if (readGames.stream().mapToInt(TrialTakes::turns).sum() < 2 * readGames.size()) {
      return Optional.empty();
    }
    int least = readGames.stream().mapToInt(TrialTakes::leastStart).max().orElse(0) + unplayable;
    List<Integer> hints = Stream.concat(Stream.ofNullable(stated), hints(true).stream()).toList();
    return Stream.of(typed, hints, List.of(least))
        .flatMap(List::stream)
        .filter(n -> n >= least - unplayable)
        .filter(n -> readGames.stream().allMatch(readGame -> readGame.endsWith(n, largest)))
        .findFirst()
        .map(
            n ->
                new ScreenReading(
                    pattern,
                    readGames.stream().map(readGame -> readGame.game(n)).toList(),
                    counts && hints.contains(n)));
  }
}
