package dev.ishitori.bot;

import dev.ishitori.bot.Code.Reading;
import dev.ishitori.failure.BadInput;
import dev.ishitori.game.Position;
import dev.ishitori.game.Range;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.Seeds;
import dev.ishitori.game.match.FaultCause;
import dev.ishitori.game.match.MatchSettings;
import dev.ishitori.game.match.Player;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Tries ways to call a submission on small positions, and says how each played. */
final class Trial {
  private static final int MAX_LIMITS = 5;
  private static final int MIN_STONES = 21;
  private static final int MAX_STONES = 200;

  /** Enough that play at random does not beat the floor by luck. */
  private static final int SAMPLES = 4;

  private static final int MAX_FAULTS_AT_FIRST = 8;
  private static final int MAX_DEATHS = 10;

  /** What a callable is told, and what its answer stands for. */
  enum Meaning {
    TAKE,
    STONES_LEFT,
    /** It is told a count that rises to the largest pile, and gives the take. */
    STEP,
    /** Likewise, but it gives the new count. */
    NEW_COUNT,
    /** Likewise, but the reading gives the fall in a count that it raises. */
    FALL;

    boolean countsUp() {
      return this != TAKE && this != STONES_LEFT;
    }

    private long take(int told, long answer) {
      return switch (this) {
        case TAKE, STEP -> answer;
        case STONES_LEFT -> told - answer;
        case NEW_COUNT -> answer - told;
        case FALL -> -answer;
      };
    }

    /** Returns an expression for the take, from one for what is told and one for the answer. */
    String take(String told, String answer) {
      return switch (this) {
        case TAKE, STEP -> answer;
        case STONES_LEFT -> told + " - " + answer;
        case NEW_COUNT -> answer + " - " + told;
        case FALL -> "-(" + answer + ")";
      };
    }
  }

  /** How one reading played, with its answers taken in one meaning. */
  final class Score {
    final Reading reading;
    final Meaning meaning;
    private final Map<Integer, Set<Long>> takesByLimit = new HashMap<>();
    private final Map<Integer, Long> largestByLimit = new HashMap<>();
    private int asked;
    private int legal;
    private int right;
    private int rightIfLeast;
    private int rightIfMost;
    private int strays;
    private boolean byChance;
    private boolean errsOnGrid;
    private boolean varies;

    private Score(Reading reading, Meaning meaning) {
      this.reading = reading;
      this.meaning = meaning;
    }

    Callable callable() {
      return reading.callable();
    }

    int right() {
      return right;
    }

    /** Returns whether it was right wherever the job itself may ask. */
    boolean isPerfect() {
      return !errsOnGrid;
    }

    /** Returns whether it is right more often than always taking the least, or the most. */
    boolean isSkilled() {
      return right > Math.max(rightIfLeast, rightIfMost);
    }

    /** Returns whether it chooses among the takes, which a counter or a clamp does not. */
    boolean varies() {
      return varies;
    }

    /** Returns how many of its answers were illegal although the pile was above the limit. */
    int strays() {
      return strays;
    }

    /**
     * Returns whether it plays by chance, and under each limit goes up to the same take as another.
     */
    boolean drawsLike(Score other) {
      return byChance && largestByLimit.equals(other.largestByLimit);
    }

    /** Returns whether it is perfect only because the job asks too little to tell. */
    boolean isLucky() {
      return isPerfect() && (right < asked || !isSkilled());
    }

    /**
     * Returns whether only its skill suggests a count upwards. That is too little, as a common slip
     * with the pile, m + 1 - n % (m + 1), is perfect for a count.
     */
    boolean mayBeSlip() {
      return meaning == Meaning.STEP && !Likelihood.isOfCount(callable());
    }

    private void add(Position at, int told, List<Long> answers) {
      List<Long> takes =
          answers.stream()
              .filter(answer -> answer != Player.NO_ANSWER)
              .map(answer -> meaning.take(told, answer))
              .filter(take -> rules.allows(at, take))
              .toList();
      boolean isRight =
          takes.size() == answers.size() && takes.stream().allMatch(t -> rules.isRight(at, t));
      int choices = rules.takeCount(at.stones(), at.m());
      asked++;
      legal += takes.isEmpty() ? 0 : 1;
      right += isRight ? 1 : 0;
      rightIfLeast += rules.isRight(at, rules.take(at.stones(), at.m(), 0)) ? 1 : 0;
      rightIfMost += rules.isRight(at, rules.take(at.stones(), at.m(), choices - 1)) ? 1 : 0;
      errsOnGrid |= !isRight && at.stones() <= largestPile;
      if (at.stones() > at.m() && choices > 1) {
        Set<Long> seen = takesByLimit.computeIfAbsent(at.m(), m -> new HashSet<>());
        seen.addAll(takes);
        strays += answers.size() - takes.size();
        byChance |= Set.copyOf(takes).size() > 1;
        answers.stream()
            .filter(answer -> answer != Player.NO_ANSWER)
            .forEach(answer -> largestByLimit.merge(at.m(), meaning.take(told, answer), Math::max));
        varies |= seen.size() >= Math.min(3, choices);
      }
    }
  }

  private final MatchSettings settings;
  private final Ruleset rules;
  private final int largestPile;
  private final Player probe;
  private int deaths;

  private Trial(MatchSettings settings, Player probe) {
    this.settings = settings;
    this.probe = probe;
    rules = settings.rules();
    largestPile = settings.grid().ns().last();
  }

  /**
   * Returns the scores of the readings that play: most of their answers are legal. They are in the
   * order of the readings, with every count upwards last.
   *
   * @param probe what {@link Code#probe} built of the readings
   * @throws BadInput if they cannot all be tried
   */
  static List<Score> run(MatchSettings settings, Host host, List<Reading> readings, Program probe) {
    try (BotSession session = probe.open(host, settings, 0, Logs.NONE)) {
      return new Trial(settings, session).run(readings);
    }
  }

  private List<Score> run(List<Reading> readings) {
    List<Score> scores = new ArrayList<>();
    List<Integer> prompt = new ArrayList<>();
    for (int i = 0; i < readings.size(); i++) {
      int before = deaths;
      scores.addAll(score(i, readings.get(i), List.of(Meaning.TAKE, Meaning.STONES_LEFT)));
      if (deaths == before) {
        prompt.add(i);
      }
    }
    if (scores.stream().noneMatch(each -> each.isPerfect() && !each.isLucky())) {
      for (int i : prompt) {
        score(i, readings.get(i), List.of(Meaning.STEP, Meaning.NEW_COUNT, Meaning.FALL)).stream()
            .filter(each -> each.meaning != Meaning.STEP || each.isSkilled())
            .filter(each -> each.isPerfect() || !each.mayBeSlip())
            .forEach(scores::add);
      }
    }
    return scores;
  }

  /** Asks the reading at an index. The meanings agree on what it is told. */
  private List<Score> score(int index, Reading reading, List<Meaning> meanings) {
    List<Score> scores = meanings.stream().map(meaning -> new Score(reading, meaning)).toList();
    boolean countsUp = meanings.get(0).countsUp();
    long key = Seeds.match(settings.seed(), "", "inference");
    probe.newMatch(rules, key);
    boolean ready = probe.newGame(index + 1, 1, true, key);
    int unanswered = 0;
    boolean answered = false;
    for (List<Position> round : rounds(countsUp)) {
      for (int i = 0; ready && i < round.size(); i++) {
        Position at = round.get(i);
        int told = countsUp ? largestPile - at.stones() : at.stones();
        List<Long> answers = new ArrayList<>();
        FaultCause fault = ask(told, at.m(), answers);
        if (fault != null && fault.aftermath() != FaultCause.Aftermath.NONE) {
          if (fault.costly() && ++deaths == MAX_DEATHS) {
            throw new BadInput(
                "trying its methods kept running out of time or memory; give a --call");
          }
          ready = probe.newGame(index + 1, 1, true, key);
        }
        answered |= fault == null;
        ready &= answered || (++unanswered < MAX_FAULTS_AT_FIRST && !isCostly(fault));
        // A search that is too slow here is slower still on larger piles, and they say nothing of
        // the reading.
        if (isCostly(fault)) {
          scores.forEach(score -> score.errsOnGrid |= at.stones() <= largestPile);
          break;
        }
        scores.forEach(score -> score.add(at, told, answers));
      }
    }
    return scores.stream().filter(score -> 2 * score.legal > score.asked).toList();
  }

  private static boolean isCostly(@Nullable FaultCause fault) {
    return fault != null && fault.costly();
  }

  /** Adds the answers in one position, up to the first fault, which it returns. */
  private @Nullable FaultCause ask(int told, int m, List<Long> answers) {
    for (int sample = 0; sample < SAMPLES; sample++) {
      long answer = probe.take(told, m);
      answers.add(answer);
      if (answer == Player.NO_ANSWER) {
        return probe.faultCause();
      }
    }
    return null;
  }

  /**
   * Returns the positions, in rounds that one hang may each cut short. A bot that loops does so
   * where it finds no winning take, or at the end of the pile, so those come last.
   */
  private List<List<Position>> rounds(boolean countsUp) {
    List<List<Position>> rounds = List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    for (int m : limits()) {
      // Two periods tell a bot from a helper, even if the job itself stops short of them.
      // Where another rule bounds the takes, m gives no period, and a bot may know just its piles.
      boolean hasPeriod = m < largestPile || rules.takeCount(largestPile, m) >= largestPile - 1;
      int telling = hasPeriod ? 2 * m + 4 : Math.max(largestPile, MIN_STONES);
      int last = Math.min(MAX_STONES, Math.max(Math.min(largestPile, MIN_STONES), telling));
      // A probe takes the count for a pile, so it cannot be told 0.
      last = countsUp ? Math.min(last, largestPile - 1) : last;
      for (int stones = 1; stones <= last; stones++) {
        if (!rules.isOver(stones, m)) {
          int round = !rules.isWon(stones, m) ? 2 : stones > m + 1 ? 0 : 1;
          rounds.get(round).add(new Position(stones, m));
        }
      }
    }
    rounds.forEach(round -> round.sort(Comparator.comparingInt(Position::stones)));
    return rounds;
  }

  /** Returns the grid's smallest limits, less 1 if there are others: it leaves no choice. */
  private int[] limits() {
    Range ms = settings.grid().ms();
    return IntStream.range(0, ms.size())
        .map(ms::get)
        .filter(m -> m > 1 || ms.size() == 1)
        .limit(MAX_LIMITS)
        .toArray();
  }
}
