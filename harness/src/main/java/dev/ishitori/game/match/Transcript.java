package dev.ishitori.game.match;

import dev.ishitori.common.wire.Decoder;
import dev.ishitori.common.wire.Encoder;
import dev.ishitori.game.Position;
import dev.ishitori.game.Range;
import dev.ishitori.game.Ruleset;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One game: its legal takes in order, and the fault that ended it, if one did. */
public record Transcript(int n, int m, int[] takes, @Nullable Fault fault) {
  /** Returns the winning seat of a game that was played to its end. */
  public int winner(Ruleset rules) {
    if (fault != null) {
      return 1 - fault.seat();
    }
    int toMove = takes.length & 1;
    return rules.stuckPlayerWins() ? toMove : 1 - toMove;
  }

  /**
   * One legal take.
   *
   * @param number its place in the game, from 0
   */
  public record Move(int number, Position position, int take, boolean isBlunder) {
    public int seat() {
      return number & 1;
    }
  }

  /** Returns the legal takes, each graded. */
  public List<Move> moves(Ruleset rules) {
    List<Move> moves = new ArrayList<>(takes.length);
    Position at = new Position(n, m);
    for (int take : takes) {
      moves.add(new Move(moves.size(), at, take, rules.isBlunder(at.stones(), at.m(), take)));
      at = at.after(rules, take);
    }
    return moves;
  }

  /** Returns the position after the last legal take. */
  public Position end(Ruleset rules) {
    Position at = new Position(n, m);
    for (int take : takes) {
      at = at.after(rules, take);
    }
    return at;
  }

  public List<Move> blunders(Ruleset rules, int seat) {
    return moves(rules).stream().filter(move -> move.isBlunder && move.seat() == seat).toList();
  }

  /** Returns where one seat blundered or made a fault, in the order of the game. */
  public List<Position> mistakes(Ruleset rules, int seat) {
    List<Position> positions = new ArrayList<>();
    blunders(rules, seat).forEach(move -> positions.add(move.position));
    if (fault != null && fault.seat() == seat) {
      positions.add(end(rules));
    }
    return positions;
  }

  public void write(Encoder out) {
    out.number(n);
    out.number(m);
    out.number(takes.length);
    for (int take : takes) {
      out.number(take);
    }
    Fault.write(fault, out);
  }

  public static Transcript read(Decoder in) {
    int n = in.upTo(Range.MAX);
    int m = in.upTo(Range.MAX);
    int[] takes = new int[in.count()];
    for (int i = 0; i < takes.length; i++) {
      takes[i] = in.upTo(n);
    }
    return new Transcript(n, m, takes, Fault.read(in));
  }

  /** Returns whether a seat blundered and so lost, in a game that no fault cut short. */
  public boolean isLostByBlunder(Ruleset rules, int seat) {
    return fault == null && winner(rules) != seat && !blunders(rules, seat).isEmpty();
  }
}
