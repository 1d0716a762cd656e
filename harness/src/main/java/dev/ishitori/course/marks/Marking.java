package dev.ishitori.course.marks;

import dev.ishitori.audit.Findings;
import dev.ishitori.failure.BadInput;
import dev.ishitori.game.Grid;
import dev.ishitori.game.Ruleset;
import dev.ishitori.plan.Settings;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The rule for marks. A mark depends on one bot's findings alone.
 *
 * @param raw whether the floor is 0, and not what {@code timid} gets right
 * @param parts none, or parts whose points add up to {@code points}
 * @param accepted the causes whose marks are given as proposed; null where no mark is held, as on
 *     Gradescope and in formats 1 and 2
 */
public record Marking(
    BigDecimal points, boolean raw, List<Part> parts, @Nullable List<Hold> accepted) {
  private static final BigDecimal MAX_UNLESS_PERFECT = new BigDecimal("0.95");
  public static final BigDecimal NOTHING = new BigDecimal("0.00");

  /** Refuses parts that cannot be marked on a job's grid. */
  public void requireFits(Settings settings) {
    Set<String> names = new HashSet<>();
    for (Part part : parts) {
      if (!names.add(part.name())) {
        throw new BadInput("--part: two parts are called '" + part.name() + "'; rename one");
      }
    }
    if (!ofPlay().parts.isEmpty()) {
      new Rubric(ofPlay(), settings).requireFits();
    } else if (!parts.isEmpty()) {
      throw new BadInput(
          "--part: every part is marked by hand; add one for the bot's play, such as 'Play=15'");
    }
  }

  /** Returns the parts that a person marks. */
  public List<Part> byHand() {
    return parts.stream().filter(Part::byHand).toList();
  }

  /** Returns it without those parts and their points, which no cap applies to. */
  Marking ofPlay() {
    BigDecimal rest = byHand().stream().map(Part::points).reduce(points, BigDecimal::subtract);
    return new Marking(rest, raw, parts.stream().filter(part -> !part.byHand()).toList(), accepted);
  }

  /** Returns the correct positions that earn nothing. */
  public int floor(Ruleset rules, Grid grid) {
    IntStream openings =
        IntStream.range(0, grid.cells()).filter(cell -> !rules.isOver(grid.n(cell), grid.m(cell)));
    return floor(rules, grid, openings);
  }

  int floor(Ruleset rules, Grid grid, IntStream cells) {
    IntSummaryStatistics right =
        cells.map(cell -> timidErrs(rules, grid.n(cell), grid.m(cell)) ? 0 : 1).summaryStatistics();
    return floor((int) right.getSum(), (int) right.getCount());
  }

  private static boolean timidErrs(Ruleset rules, int n, int m) {
    return rules.isBlunder(n, m, rules.take(n, m, 0));
  }

  /** Where {@code timid} gets everything right, a floor would leave nothing to earn. */
  private int floor(int timid, int positions) {
    return raw || timid == positions ? 0 : timid;
  }

  /**
   * Returns the lower of the mark for the openings and the share of the points that the clean games
   * earn.
   */
  public BigDecimal mark(Findings bot, int floor) {
    Findings.ConsolePlay console = bot.console();
    if (console != null) {
      // Where a lost position leaves a perfect program free, it need not meet all that optimal
      // does.
      boolean perfect = bot.verdict() == Findings.Verdict.PERFECT;
      return perfect
          ? share(points, 1, 1)
          : mark(
              bot.correct(), bot.positions() + console.missed(), floor(bot, floor), bot.verdict());
    }
    return withinCleanGames(
        mark(bot.correct(), bot.positions(), floor, bot.verdict()), List.of(bot));
  }

  BigDecimal withinCleanGames(BigDecimal openings, List<Findings> audits) {
    List<Findings.Games> games =
        audits.stream().flatMap(bot -> Stream.ofNullable(bot.games())).toList();
    int all = games.stream().mapToInt(Findings.Games::all).sum();
    int unclean = games.stream().mapToInt(Findings.Games::unclean).sum();
    return all == 0 ? openings : openings.min(share(points, all - unclean, all));
  }

  /** Returns one bot's floor, which is the grid's unless it is a whole program. */
  public int floor(Findings bot, int ofGrid) {
    Findings.ConsolePlay console = bot.console();
    return console == null ? ofGrid : floor(console.floor(), bot.positions() + console.missed());
  }

  static BigDecimal share(BigDecimal points, int part, int whole) {
    return points
        .multiply(BigDecimal.valueOf(Math.max(0, part)))
        .divide(BigDecimal.valueOf(whole), 2, RoundingMode.DOWN);
  }

  /** Returns the mark for the openings alone. */
  BigDecimal mark(int correct, int positions, int floor, Findings.Verdict verdict) {
    return capped(share(points, correct - floor, positions - floor), verdict);
  }

  BigDecimal capped(BigDecimal earned, Findings.Verdict verdict) {
    return verdict == Findings.Verdict.PERFECT
        ? earned
        : earned.min(points.multiply(MAX_UNLESS_PERFECT).setScale(2, RoundingMode.DOWN));
  }
}
