package dev.ishitori.audit;

import static java.util.Objects.requireNonNull;

import dev.ishitori.game.Position;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.match.Fault;
import dev.ishitori.game.match.FaultCause;
import dev.ishitori.game.match.Questioner;
import dev.ishitori.plan.Settings;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Chooses our replies to a console program, so that it meets every position that it can be made to
 * face, in few games.
 */
final class Route {
  /**
   * A program may go by our last take and not by the pile, so a position is reached in up to so
   * many ways.
   */
  private static final int WAYS = 4;

  /** The visits that show whether its moves vary. */
  private static final int FIRST_VISITS = 2;

  private final Ruleset rules;
  private final int samples;

  /** Whether a position that has always been wrong is visited as often as {@code check} needs. */
  private final boolean confirms;

  private final SortedMap<Position, Visits> visits = new TreeMap<>();

  /** Our positions from which nothing that is wanted can be reached, by the moves seen so far. */
  private final Set<Position> exhausted = new HashSet<>();

  private boolean varies;

  /** What the program did in one position. */
  static final class Visits {
    /** How often it gave each answer, whose own count is 1. */
    final Map<Policy.Answer, Integer> answers = new LinkedHashMap<>();

    final Set<Position> cameFrom = new HashSet<>();
    int count;
    int right;
    boolean costly;
  }

  Route(Settings settings) {
    rules = settings.rules();
    samples = settings.audit().samples();
    confirms = settings.gate() != null;
  }

  SortedMap<Position, Visits> visits() {
    return visits;
  }

  Policy policy() {
    Policy.Builder policy = new Policy.Builder();
    for (Visits here : visits.values()) {
      here.answers.forEach(
          (answer, count) ->
              policy.add(new Policy.Answer(answer.at(), answer.take(), answer.fault(), count)));
    }
    return policy.build();
  }

  /**
   * Returns the positions that were never right, but were too seldom met to call them always wrong.
   */
  Stream<Position> unconfirmed() {
    return visits.keySet().stream()
        .filter(
            at -> {
              Visits here = requireNonNull(visits.get(at));
              return varies && here.right == 0 && !here.costly && here.count < Questioner.REPEATS;
            });
  }

  boolean varies() {
    return varies;
  }

  /**
   * Notes its answer in a position that we left it from {@code from}, and returns whether that
   * visit was wanted.
   */
  boolean note(@Nullable Position from, ConsoleGame.Move move, @Nullable FaultCause end) {
    Position at = move.at();
    Fault fault = move.fault();
    Policy.Answer answer =
        new Policy.Answer(at, move.take(), fault == null ? null : fault.kind(), 1);
    boolean wanted = isWanted(from, at);
    Visits here = visits.computeIfAbsent(at, key -> new Visits());
    if (here.answers.merge(answer, 1, Integer::sum) == 1 && here.count > 0) {
      varies = true;
      exhausted.clear();
    }
    if (from != null && here.cameFrom.size() < WAYS) {
      here.cameFrom.add(from);
    }
    here.count++;
    here.right += rules.isRight(at, move.take()) ? 1 : 0;
    here.costly |= fault != null && end != null && end.costly();
    return wanted;
  }

  private boolean isWanted(@Nullable Position from, Position at) {
    Visits here = visits.get(at);
    if (here == null) {
      return true;
    }
    return !here.costly
        && (here.count < enough(here)
            || (from != null && here.cameFrom.size() < WAYS && !here.cameFrom.contains(from)));
  }

  private int enough(Visits here) {
    if (!varies) {
      return Math.min(samples, FIRST_VISITS);
    }
    return confirms && here.right == 0 ? Math.max(samples, Questioner.REPEATS) : samples;
  }

  /** Returns whether a game is worth playing on from a position in which the program is to move. */
  private boolean leadsOn(@Nullable Position from, Position at) {
    if (rules.isOver(at)) {
      return false;
    }
    if (isWanted(from, at)) {
      return true;
    }
    for (Policy.Answer answer : requireNonNull(visits.get(at)).answers.keySet()) {
      if (answer.fault() == null && reply(at.after(rules, (int) answer.take())) != 0) {
        return true;
      }
    }
    return false;
  }

  /** Returns our take, or 0 if nothing is left to learn from here. Small takes make long games. */
  int reply(Position ours) {
    int count = exhausted.contains(ours) ? 0 : rules.takeCount(ours.stones(), ours.m());
    for (boolean atOnce : new boolean[] {true, false}) {
      for (int i = 0; i < count; i++) {
        int take = rules.take(ours.stones(), ours.m(), i);
        Position next = ours.after(rules, take);
        if (atOnce ? !rules.isOver(next) && isWanted(ours, next) : leadsOn(ours, next)) {
          return take;
        }
      }
    }
    exhausted.add(ours);
    return 0;
  }

  /** Returns our largest take that leaves the program nowhere that it is known to make a fault. */
  int harmlessReply(Position ours) {
    for (int i = rules.takeCount(ours.stones(), ours.m()) - 1; i > 0; i--) {
      int take = rules.take(ours.stones(), ours.m(), i);
      if (!faultedAt(ours.after(rules, take))) {
        return take;
      }
    }
    return rules.take(ours.stones(), ours.m(), 0);
  }

  private boolean faultedAt(Position at) {
    Visits here = visits.get(at);
    return here != null
        && here.answers.keySet().stream().anyMatch(answer -> answer.fault() != null);
  }

  /** Returns whether a game can show something new. */
  boolean isWorthAGame(Beginning start) {
    return start.botFirst() ? leadsOn(null, start.at()) : reply(start.at()) != 0;
  }

  /** A start, and our takes from it. */
  record Way(Beginning start, List<Integer> replies) {
    Way then(int reply) {
      return new Way(start, Stream.concat(replies.stream(), Stream.of(reply)).toList());
    }
  }

  /** Returns the way to a position that needs the fewest replies, by the moves seen so far. */
  Optional<Way> shortestWay(List<Beginning> starts, Position goal) {
    Map<Position, Way> ways = new HashMap<>();
    Deque<Position> faced = new ArrayDeque<>();
    BiConsumer<Position, Way> face =
        (at, way) -> {
          if (visits.containsKey(at) && ways.putIfAbsent(at, way) == null) {
            faced.add(at);
          }
        };
    BiConsumer<Position, Way> reply =
        (ours, way) ->
            rules
                .takesAt(ours)
                .forEach(take -> face.accept(ours.after(rules, take), way.then(take)));
    starts.forEach(
        start -> (start.botFirst() ? face : reply).accept(start.at(), new Way(start, List.of())));
    while (!faced.isEmpty() && !ways.containsKey(goal)) {
      Position at = faced.remove();
      requireNonNull(visits.get(at)).answers.keySet().stream()
          .filter(answer -> answer.fault() == null)
          .forEach(
              answer ->
                  reply.accept(at.after(rules, (int) answer.take()), requireNonNull(ways.get(at))));
    }
    return Optional.ofNullable(ways.get(goal));
  }
}
