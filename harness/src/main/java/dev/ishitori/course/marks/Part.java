package dev.ishitori.course.marks;

import dev.ishitori.failure.BadInput;
import dev.ishitori.game.Grid;
import dev.ishitori.game.Range;
import dev.ishitori.plan.Option;
import java.math.BigDecimal;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One part of a rubric: the points for a share of the grid.
 *
 * @param n its piles, or null for all
 * @param m its limits, or null for all
 * @param hidden whether students learn only its mark, and not its positions
 * @param byHand whether a person marks it, so that it has no positions
 */
public record Part(
    String name,
    BigDecimal points,
    @Nullable String n,
    @Nullable String m,
    boolean hidden,
    boolean byHand) {
  private static final Option<BigDecimal> POINTS = Option.decimal("--part", "0.01", "1000000");
  private static final Pattern FORM = Pattern.compile("([^=]{1,100})=\\s*(\\S+)(.*)");
  private static final Pattern HIDDEN = Pattern.compile("\\s+hidden(?=\\s|$)");
  private static final Pattern BY_HAND = Pattern.compile("\\s+by-hand(?=\\s|$)");
  private static final Pattern RANGE = Pattern.compile("\\s+-([nm])[\\s=]*(\\d.*?)(?=\\s+-[nm]|$)");

  /** Reads a value of {@code --part}. */
  public static Part parse(String text) {
    Matcher form = FORM.matcher(text.strip());
    String rest = form.matches() ? HIDDEN.matcher(form.group(3)).replaceFirst("") : null;
    boolean byHand = rest != null && BY_HAND.matcher(rest).find();
    if (byHand && !BY_HAND.matcher(form.group(3)).matches()) {
      throw new BadInput(
          "--part: '"
              + text
              + "' is marked by hand, so it has no positions; write it as 'Style=5 by-hand'");
    }
    if (rest == null || (!byHand && !RANGE.matcher(rest).replaceAll("").isEmpty())) {
      throw new BadInput(
          "--part: '"
              + text
              + "' will not do; write it in quotes as 'NAME=POINTS -n RANGE -m RANGE', such as"
              + " 'Small piles=5 -n 1..20', 'Large=5 -n 101..300 hidden' or 'Style=5 by-hand'");
    }
    Map<String, String> ranges = new HashMap<>();
    for (MatchResult range : RANGE.matcher(rest).results().toList()) {
      if (ranges.put(range.group(1), Option.range("--part").read(range.group(2))) != null) {
        throw new BadInput(
            "--part: '%s' has -%s twice; join the ranges with a comma"
                .formatted(text, range.group(1)));
      }
    }
    BigDecimal points = POINTS.read(form.group(2));
    if (points.stripTrailingZeros().scale() > 2) {
      throw new BadInput(
          "--part: " + form.group(2) + " has more decimals than a mark; give at most 2");
    }
    boolean hidden = HIDDEN.matcher(form.group(3)).find();
    if (hidden && ranges.isEmpty()) {
      throw new BadInput("--part: '" + text + "' hides the whole grid; give it -n or -m");
    }
    return new Part(
        form.group(1).strip(), points, ranges.get("n"), ranges.get("m"), hidden, byHand);
  }

  /** Returns its ranges as options, or nothing if it has the whole grid. */
  public String ranges() {
    return ((n == null ? "" : "-n " + n) + (m == null ? "" : " -m " + m)).strip();
  }

  /** Returns the text that {@link #parse} reads back. */
  public String argument() {
    return (name + "=" + points.toPlainString() + " " + ranges()).strip()
        + (hidden ? " hidden" : "")
        + (byHand ? " by-hand" : "");
  }

  private Grid share(Grid grid) {
    return new Grid(n == null ? grid.ns() : Range.parse(n), m == null ? grid.ms() : Range.parse(m));
  }

  public BitSet cells(Grid grid) {
    Grid share = share(grid);
    BitSet cells = new BitSet();
    for (int cell = 0; cell < grid.cells(); cell++) {
      cells.set(
          cell, share.ns().indexOf(grid.n(cell)) >= 0 && share.ms().indexOf(grid.m(cell)) >= 0);
    }
    return cells;
  }

  boolean reachesBeyond(Grid grid) {
    return share(grid).ns().last() > grid.ns().last() || share(grid).ms().last() > grid.ms().last();
  }
}
