package dev.ishitori.audit;

import dev.ishitori.game.Position;
import dev.ishitori.game.Ruleset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/**
 * Finds the likeliest small formula that gives a bot's answers. Where a formula gives no legal
 * take, bots fall back on all sorts of things, so any answer fits there. They may also treat the
 * piles that one take can decide as a special case.
 */
final class FormulaSearch {
  /** Formulas are tried on about so many answers, and the best then on all. */
  private static final int SAMPLE = 2_000;

  /** By how many bits the evidence must exceed the cost of picking one formula among many. */
  private static final int MARGIN = 10;

  /** How many mistakes must tell it from a bot that takes the least, or the most, when stuck. */
  private static final int MIN_TELLING = 3;

  /** By how many the answers that a formula leaves open may outnumber those that it gives. */
  private static final int SLACK = 8;

  private static final List<Formula> SMALL = Formula.enumerate();

  private final Ruleset rules;
  private final Openings openings;

  /** An answer, with all that is asked of it for each formula. */
  private record Seen(int stones, int m, long take, int most, int best) {
    boolean isSmall() {
      return stones <= m + 1;
    }

    boolean isMost() {
      return take == most || take == m;
    }
  }

  /** The evidence for a formula on some of the piles. */
  private static final class Evidence {
    private double bits;
    private int notLeast;
    private int notMost;

    boolean tellsFromHabits() {
      return notLeast >= MIN_TELLING && notMost >= MIN_TELLING;
    }

    /** A winning take is no evidence for a wrong formula. */
    void add(Seen hit) {
      if (hit.best == 0 || hit.take != hit.best) {
        bits += Math.log(Math.max(1, hit.most)) / Math.log(2);
        notLeast += hit.best != 0 && hit.take != 1 ? 1 : 0;
        notMost += hit.best != 0 && !hit.isMost() ? 1 : 0;
      }
    }
  }

  /**
   * A formula that fits.
   *
   * @param everywhere false if it fits only above the small piles
   * @param exact whether it gives every answer, legal or not
   */
  private record Fit(Formula formula, boolean everywhere, boolean exact, int cost, double bits) {}

  FormulaSearch(Ruleset rules, Openings openings) {
    this.rules = rules;
    this.openings = openings;
  }

  Optional<Slip> find() {
    Random random = new Random(0);
    long count = openings.answers().count();
    List<Seen> sample = new ArrayList<>();
    for (Seen seen : all()) {
      if (random.nextLong(count) < SAMPLE) {
        sample.add(seen);
      }
    }
    Evidence utmost = new Evidence();
    sample.forEach(utmost::add);
    if (!utmost.tellsFromHabits()) {
      return Optional.empty();
    }
    Collections.shuffle(sample, random);
    // Most formulas then fail within a few answers.
    sample.sort(Comparator.comparing(seen -> seen.isSmall() || seen.take == 1 || seen.isMost()));
    return SMALL.stream()
        .map(formula -> fit(formula, sample, SLACK))
        .flatMap(Optional::stream)
        .min(Comparator.comparingInt(Fit::cost).thenComparingDouble(fit -> -fit.bits))
        .flatMap(best -> fit(best.formula, all(), count))
        .map(this::slip);
  }

  private Iterable<Seen> all() {
    return () -> openings.answers().map(this::seen).iterator();
  }

  private Seen seen(Policy.Answer answer) {
    Position at = answer.at();
    int most = rules.takeCount(at.stones(), at.m());
    int best = rules.solver().bestTake(at.stones(), at.m());
    return new Seen(at.stones(), at.m(), answer.take(), most, best);
  }

  private Optional<Fit> fit(Formula formula, Iterable<Seen> answers, long slack) {
    Evidence onAll = new Evidence();
    Evidence onLarge = new Evidence();
    boolean everywhere = true;
    boolean exact = true;
    long open = 0;
    for (Seen seen : answers) {
      long value = formula.value(seen.stones, seen.m);
      exact &= value == seen.take;
      if (value == seen.take) {
        open--;
        onAll.add(seen);
        if (!seen.isSmall()) {
          onLarge.add(seen);
        }
      } else if (value >= 1 && value <= seen.most) {
        everywhere = false;
        if (!seen.isSmall()) {
          return Optional.empty();
        }
      } else if (seen.take != 1 && !seen.isMost() && ++open > slack) {
        return Optional.empty();
      }
    }
    Evidence evidence = everywhere ? onAll : onLarge;
    if (!evidence.tellsFromHabits()) {
      return Optional.empty();
    }
    int cost =
        new Differences(rules, formula).cost() + (everywhere ? 0 : Differences.BITS_PER_CHANGE);
    return Optional.of(new Fit(formula, everywhere, exact, cost, evidence.bits))
        .filter(fit -> fit.bits - cost >= MARGIN);
  }

  private Slip slip(Fit fit) {
    Slip differences = new Differences(rules, fit.formula).slip();
    return new Slip(
        differences.kind(),
        (fit.everywhere ? "Your" : "On piles above maxTake + 1, your")
            + " bot's answers are those of "
            + fit.formula
            + (fit.exact ? ". " : ", wherever that is a legal take. ")
            + differences.hint());
  }
}
