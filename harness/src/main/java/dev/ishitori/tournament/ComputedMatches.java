package dev.ishitori.tournament;

import dev.ishitori.game.Builtin;
import dev.ishitori.game.Grid;
import dev.ishitori.game.Position;
import dev.ishitori.game.Reachable;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.match.ExampleGame;
import dev.ishitori.game.match.Fault;
import dev.ishitori.game.match.FaultCount;
import dev.ishitori.game.match.FaultKind;
import dev.ishitori.game.match.Player;
import dev.ishitori.game.match.Survey;
import dev.ishitori.game.match.Transcript;
import dev.ishitori.plan.Settings;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Computes the matches between bots whose chances are known, once for each pair of distinct
 * policies.
 */
final class ComputedMatches {
  /** Student's t for 9 degrees of freedom, against the normal 1.96 that intervals use. */
  private static final double FEW_GROUPS = 2.262 / 1.96;

  private final Reachable positions;
  private final int[] starts;
  private final long rounds;
  private final List<Survey> surveys;

  /** Each player's policy, or null for one that plays. */
  private final @Nullable Strategy[] policyOf;

  private final List<Strategy> policies;
  private final Schedule schedule;
  private final boolean sampled;
  private final int[][] allMoves;

  private record Content(ByteBuffer chances, Survey.Method method, int role) {}

  /** A policy, and what all its computed matches add up to for each player that has it. */
  private final class Strategy {
    final Survey survey;
    final List<Integer> players = new ArrayList<>();
    final Chances chances;
    final double exploitability;

    /** For each position, the chance that it gives a win away. */
    final double[] wrong = new double[positions.size()];

    /** For each kind of fault that it makes, the chance in each position. */
    final Map<FaultKind, double[]> faults = new EnumMap<>(FaultKind.class);

    @Nullable ExampleGame blunder;
    final double[][] seatWins = new double[2][starts.length];
    final double[] visits = new double[positions.size()];
    final double[] groupWins = new double[Survey.GROUPS];
    double[] firstWins = {};
    int number;
    int opponents;

    Strategy(Survey survey) {
      this.survey = survey;
      List<List<Survey.Outcome>> outcomes = survey.outcomes();
      chances = new Chances(positions, outcomes, Survey.ALL_GROUPS);
      exploitability = chances.exploitability(allMoves, starts);
      grade(outcomes);
    }

    private void grade(List<List<Survey.Outcome>> outcomes) {
      Ruleset rules = positions.rules();
      for (int position = 0; position < wrong.length; position++) {
        Position at = positions.get(position);
        boolean won = rules.isWon(at.stones(), at.m());
        for (Survey.Outcome outcome : outcomes.get(position)) {
          boolean blunders =
              outcome.take() > 0 && rules.isBlunder(at.stones(), at.m(), outcome.take());
          wrong[position] += won && (blunders || outcome.take() <= 0) ? outcome.chance() : 0;
          if (outcome.take() <= 0) {
            FaultKind kind = Survey.faultOf(outcome.take());
            faults.computeIfAbsent(kind, unused -> new double[wrong.length])[position] +=
                outcome.chance();
          }
          if (blunders && blunder == null) {
            blunder = example(at, outcome.take(), outcomes);
          }
        }
      }
    }

    boolean isSampled() {
      return survey.method() == Survey.Method.SAMPLED;
    }

    /** Returns how many players of a policy each of its own meets. They all have one role. */
    int meets(Strategy other) {
      boolean meet =
          schedule.match(players.get(0), other.players.get(other.players.size() - 1))
              != Schedule.NO_MATCH;
      return meet ? other.players.size() - (other.number == number ? 1 : 0) : 0;
    }
  }

  ComputedMatches(Settings settings, Schedule schedule, List<Survey> surveys) {
    this.schedule = schedule;
    this.surveys = surveys;
    Ruleset rules = settings.rules();
    Grid grid = settings.grid();
    positions = new Reachable(rules, grid);
    starts =
        IntStream.range(0, grid.cells())
            .map(cell -> positions.numberOf(grid.position(cell)))
            .toArray();
    rounds = settings.run().rounds();
    allMoves = IntStream.range(0, positions.size()).mapToObj(this::movesFrom).toArray(int[][]::new);
    // They are ordered by content, so that no name enters even the rounding of a sum.
    SortedMap<Content, Strategy> byContent =
        new TreeMap<>(
            Comparator.comparing(Content::chances)
                .thenComparing(Content::method)
                .thenComparing(Content::role));
    policyOf = new Strategy[surveys.size()];
    for (int player = 0; player < policyOf.length; player++) {
      Survey survey = surveys.get(player);
      if (survey.method() != Survey.Method.PLAYED) {
        Strategy policy =
            byContent.computeIfAbsent(
                new Content(
                    ByteBuffer.wrap(survey.chances()), survey.method(), schedule.role(player)),
                key -> new Strategy(survey));
        policy.players.add(player);
        policyOf[player] = policy;
      }
    }
    policies = List.copyOf(byContent.values());
    for (int number = 0; number < policies.size(); number++) {
      policies.get(number).number = number;
      policies.get(number).firstWins = new double[policies.size()];
    }
    computeAll();
    sampled = policies.stream().anyMatch(Strategy::isSampled);
    IntStream.range(0, sampled ? Survey.GROUPS : 0).parallel().forEach(this::computeGroup);
  }

  /** Returns the positions to which a legal take leads. */
  private int[] movesFrom(int position) {
    Ruleset rules = positions.rules();
    Position at = positions.get(position);
    return rules.takesAt(at).map(take -> positions.numberOf(at.after(rules, take))).toArray();
  }

  private void forEachPair(BiConsumer<Strategy, Strategy> work) {
    for (Strategy one : policies) {
      policies.subList(one.number, policies.size()).stream()
          .filter(other -> one.meets(other) > 0)
          .forEach(other -> work.accept(one, other));
    }
  }

  private void computeAll() {
    double[][] values = {Chances.values(positions), Chances.values(positions)};
    double[] startsAt = new double[positions.size() + 2];
    IntStream.of(starts).forEach(start -> startsAt[start]++);
    forEachPair(
        (one, other) -> {
          one.chances.meet(other.chances, values[0], values[1]);
          double[][] visits = {startsAt.clone(), startsAt.clone()};
          one.chances.visit(other.chances, visits[0], visits[1]);
          add(one, other, values[0], values[1], visits[0]);
          if (one.number != other.number) {
            add(other, one, values[1], values[0], visits[1]);
          }
        });
  }

  private void add(
      Strategy policy, Strategy other, double[] mine, double[] theirs, double[] visits) {
    double games = (double) rounds * policy.meets(other);
    double wins = 0;
    for (int cell = 0; cell < starts.length; cell++) {
      wins += mine[starts[cell]];
      policy.seatWins[0][cell] += games * mine[starts[cell]];
      policy.seatWins[1][cell] += games * (1 - theirs[starts[cell]]);
    }
    for (int position = 0; position < policy.visits.length; position++) {
      policy.visits[position] += games * visits[position];
    }
    policy.firstWins[other.number] = rounds * wins;
    policy.opponents += policy.meets(other);
  }

  /** Computes the matches of sampled policies again from one group of their samples. */
  private void computeGroup(int group) {
    List<Chances> chances =
        policies.stream()
            .map(
                each ->
                    each.isSampled()
                        ? new Chances(positions, each.survey.outcomes(), group)
                        : each.chances)
            .toList();
    double[][] values = {Chances.values(positions), Chances.values(positions)};
    forEachPair(
        (one, other) -> {
          if (one.number != other.number && (one.isSampled() || other.isSampled())) {
            chances.get(one.number).meet(chances.get(other.number), values[0], values[1]);
            double lead = 0;
            for (int start : starts) {
              lead += rounds * (values[0][start] - values[1][start]);
            }
            one.groupWins[group] += lead * one.meets(other);
            other.groupWins[group] -= lead * other.meets(one);
          }
        });
  }

  /** Adds them to the players' standings, and to each match's wins from the first seat. */
  void addTo(List<Standing> standings, double[] firstWins) {
    for (int match = 0; match < firstWins.length; match++) {
      Strategy first = policyOf[schedule.first(match)];
      Strategy second = policyOf[schedule.second(match)];
      if (first != null && second != null) {
        firstWins[match] = first.firstWins[second.number];
      }
    }
    for (int player = 0; player < standings.size(); player++) {
      Standing standing = standings.get(player);
      // No name enters an exact league, so bots that play alike have the same luck.
      standing.addSourceOfLuck(standing.entrant().sha256());
      Strategy policy = policyOf[player];
      if (policy != null) {
        addTo(standing, surveys.get(player), policy);
      }
    }
  }

  private void addTo(Standing standing, Survey survey, Strategy policy) {
    standing.addSourceOfLuck(policy.number);
    standing.setMethod(survey.method(), policy.exploitability);
    for (int seat = 0; seat < 2; seat++) {
      standing.addGames(seat, policy.seatWins[seat], rounds * policy.opponents);
    }
    addMoves(standing, survey, policy);
    // Samples that all agree may still have missed a rare move.
    if (sampled) {
      standing.addSampleLuck(luck(policy.groupWins));
    }
  }

  private static double[] luck(double[] groups) {
    double mean = DoubleStream.of(groups).sum() / groups.length;
    double scale = FEW_GROUPS / Math.sqrt((groups.length - 1.0) * groups.length);
    return DoubleStream.of(groups).map(each -> (each - mean) * scale).toArray();
  }

  private void addMoves(Standing standing, Survey survey, Strategy policy) {
    double[] visits = policy.visits;
    for (int number = 0; number < visits.length; number++) {
      Position at = positions.get(number);
      standing.addMoves(
          visits[number],
          visits[number] * survey.steps()[number],
          positions.rules().isWon(at.stones(), at.m()) ? visits[number] : 0,
          visits[number] * policy.wrong[number]);
    }
    if (standing.blunder() == null && policy.blunder != null) {
      standing.setBlunder(policy.blunder);
    }
    for (FaultCount fault : survey.faults()) {
      double[] chances = policy.faults.getOrDefault(fault.kind(), new double[0]);
      double forfeits =
          IntStream.range(0, chances.length)
              .mapToDouble(number -> visits[number] * chances[number])
              .sum();
      if (forfeits > 0) {
        standing.addForfeits(fault, forfeits);
      }
    }
  }

  /**
   * Returns a game against {@code optimal} that starts with a blunder, and goes on with the bot's
   * likeliest answers.
   */
  private ExampleGame example(Position start, int blunder, List<List<Survey.Outcome>> outcomes) {
    Ruleset rules = positions.rules();
    List<Integer> takes = new ArrayList<>(List.of(blunder));
    Fault fault = null;
    for (Position at = start.after(rules, blunder); fault == null && !rules.isOver(at); ) {
      int take =
          takes.size() % 2 == 1
              ? rules.solver().bestTake(at.stones(), at.m())
              : Collections.max(
                      outcomes.get(positions.numberOf(at)),
                      Comparator.comparingDouble(Survey.Outcome::chance))
                  .take();
      if (take <= 0) {
        fault = new Fault(Survey.faultOf(take), 0, Player.NO_ANSWER, "");
      } else {
        takes.add(take);
        at = at.after(rules, take);
      }
    }
    return new ExampleGame(
        Builtin.OPTIMAL.label(),
        0,
        new Transcript(
            start.stones(), start.m(), takes.stream().mapToInt(take -> take).toArray(), fault));
  }
}
