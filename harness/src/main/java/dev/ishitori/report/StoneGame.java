package dev.ishitori.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.ishitori.game.Position;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.match.Transcript;
import java.io.IOException;
import java.util.List;

/** A game as {@code stones.js} plays it out. */
final class StoneGame {
  private StoneGame() {}

  /**
   * Writes its fields into an open object. Each move has in {@code better} the take that it should
   * have been, or 0. The winner is a seat.
   */
  static void write(JsonGenerator json, Ruleset rules, Transcript game, int maxMoves)
      throws IOException {
    List<Transcript.Move> moves = game.moves(rules).stream().limit(maxMoves).toList();
    json.writeNumberField("n", game.n());
    json.writeNumberField("m", game.m());
    json.writeFieldName("takes");
    json.writeArray(game.takes(), 0, moves.size());
    json.writeArrayFieldStart("better");
    for (Transcript.Move move : moves) {
      json.writeNumber(better(rules, move.position(), move.take()));
    }
    json.writeEndArray();
    json.writeNumberField("winner", game.winner(rules));
    json.writeBooleanField("cut", game.takes().length > maxMoves);
    json.writeStringField("fault", game.fault() == null ? null : game.fault().kind().label());
  }

  /** Returns the take that a blunder should have been, and for any other take 0. */
  static int better(Ruleset rules, Position at, int take) {
    return rules.isBlunder(at.stones(), at.m(), take)
        ? rules.solver().bestTake(at.stones(), at.m())
        : 0;
  }
}
