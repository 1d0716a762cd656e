package dev.ishitori.game.match;

import dev.ishitori.common.wire.Decoder;
import dev.ishitori.common.wire.Encoder;
import dev.ishitori.game.Grid;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.Rulesets;
import dev.ishitori.game.Seeds;

/**
 * What all the matches of a job have in common.
 *
 * @param transcripts whether every game is written down
 */
public record MatchSettings(
    Ruleset rules, Grid grid, long seed, Limits limits, boolean transcripts, Purpose purpose) {
  /** What the games are played for. */
  public enum Purpose {
    RUN,
    DUEL,
    AUDIT,
    CHECK,
    EXACT,
    /** An audit's openings alone, up to the first mistake. */
    SPOT_CHECK
  }

  /** Returns whether one bot is being questioned. Its clock then jumps less between moves. */
  public boolean audit() {
    return purpose != Purpose.RUN && purpose != Purpose.DUEL;
  }

  /**
   * Returns whether each game's position is drawn from the grid by the seed, and not taken in
   * order.
   */
  public boolean drawn() {
    return purpose == Purpose.DUEL;
  }

  /** Returns them such that a fault loses its game alone. */
  public MatchSettings withoutForfeits() {
    return new MatchSettings(
        rules,
        grid,
        seed,
        new Limits(limits.moveMillis(), limits.maxSteps(), 0, limits.memoryMegabytes()),
        transcripts,
        purpose);
  }

  /** Returns the key of a match. An exact league leaves the names out. */
  public long matchKey(String first, String second) {
    return purpose == Purpose.EXACT ? Seeds.match(seed, "", "") : Seeds.match(seed, first, second);
  }

  public MatchSettings forSpotCheck() {
    return new MatchSettings(rules, grid, seed, limits, transcripts, Purpose.SPOT_CHECK);
  }

  public MatchSettings withTranscripts(boolean wanted) {
    return new MatchSettings(rules, grid, seed, limits, wanted, purpose);
  }

  /** Returns the cell of a match's game. Games are numbered from 0. */
  public int cell(long game) {
    return Math.floorMod(
        drawn() ? Seeds.child(Seeds.match(seed, "", "positions"), game) : game, grid.cells());
  }

  /** Returns the round of a match's game, from 0. */
  public long round(long game) {
    return drawn() ? game : game / grid.cells();
  }

  public void write(Encoder out) {
    out.text(rules.name());
    out.text(grid.ns().toString());
    out.text(grid.ms().toString());
    out.number(seed);
    limits.write(out);
    out.flag(transcripts);
    out.choice(purpose);
  }

  public static MatchSettings read(Decoder in) {
    return new MatchSettings(
        Rulesets.named(in.text()),
        Grid.parse(in.text(), in.text()),
        in.number(),
        Limits.read(in),
        in.flag(),
        in.choice(Purpose.values()));
  }
}
