package dev.ishitori.game;

import static java.util.stream.Collectors.joining;

import dev.ishitori.api.Rules;
import dev.ishitori.common.text.Amounts;
import dev.ishitori.common.text.SafeText;
import java.util.Optional;
import java.util.stream.IntStream;

/** The game in which only the takes of a set are legal, up to m. */
final class TakeSet extends TabledRuleset {
  /** About half a second's work. */
  private static final long MAX_WORK = 400_000_000;

  /** Bots read the set from a variable, and a plain list is easier for them than ranges. */
  private static final int MAX_SPELLED_OUT = 1_000;

  private static final int MAX_LISTED = 12;

  private final Range set;

  /** For each number up to the largest take, how many takes are not above it. */
  private final int[] countUpTo;

  TakeSet(Rules ending, Range set) {
    super(
        ending,
        set.size() > MAX_SPELLED_OUT
            ? set.toString()
            : IntStream.range(0, set.size()).mapToObj(i -> "" + set.get(i)).collect(joining(",")));
    this.set = set;
    countUpTo = new int[set.last() + 1];
    for (int take = 1; take < countUpTo.length; take++) {
      countUpTo[take] = countUpTo[take - 1] + (set.get(countUpTo[take - 1]) == take ? 1 : 0);
    }
  }

  private int count(int limit) {
    return countUpTo[Math.max(0, Math.min(limit, countUpTo.length - 1))];
  }

  @Override
  public int takeCount(int stones, int m) {
    return count(Math.min(m, available(stones)));
  }

  @Override
  public int take(int stones, int m, int index) {
    return set.get(index);
  }

  @Override
  public boolean allows(int stones, int m, long take) {
    return take >= 1
        && take <= Math.min(m, available(stones))
        && count((int) take) > count((int) take - 1);
  }

  @Override
  public String whyIllegal(int stones, int m, long take) {
    return take < 1 || take > set.last() || set.indexOf((int) take) < 0
        ? "a take must be " + listed(set.size())
        : Rulesets.of(ending()).whyIllegal(stones, m, take);
  }

  @Override
  public String legalTakes(int stones, int m) {
    return listed(takeCount(stones, m));
  }

  private String listed(int count) {
    if (count > MAX_LISTED) {
      return "one of " + SafeText.clipped(takes(), 60);
    }
    return IntStream.range(0, count - 1).mapToObj(i -> "" + set.get(i)).collect(joining(", "))
        + (count > 1 ? " or " : "")
        + set.get(count - 1);
  }

  @Override
  public String takeRule() {
    return "A take must be " + listed(set.size()) + ".";
  }

  @Override
  public String goal() {
    return switch (ending()) {
      case MISERE -> "Whoever has no legal take wins.";
      case LEAVE_ONE -> "Whoever has no legal take loses, and the last stone must stay.";
      case NORMAL -> "Whoever has no legal take loses.";
    };
  }

  @Override
  public Optional<String> usualM(boolean audit) {
    return Optional.of("" + set.last());
  }

  @Override
  int tableFor(int m) {
    return count(m);
  }

  /**
   * Each lost pile makes won those that can reach it. The latest to do so needs the smallest take.
   */
  @Override
  int[] solve(int count, int stones) {
    int[] best = new int[stones + 1];
    long work = 0;
    for (int pile = available(1) == 0 ? 1 : 0; pile <= stones && count > 0; pile++) {
      if (best[pile] == 0 && !(stuckPlayerWins() && pile < set.get(0))) {
        int reach = Math.min(count, count(stones - pile));
        for (int i = 0; i < reach; i++) {
          best[pile + set.get(i)] = set.get(i);
        }
        work += reach;
        if (work > MAX_WORK) {
          throw tooLarge(Amounts.of(count, "take") + " up to " + Amounts.of(stones, "stone"));
        }
      }
    }
    return best;
  }
}
