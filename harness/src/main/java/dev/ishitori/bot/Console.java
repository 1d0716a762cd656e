package dev.ishitori.bot;

import dev.ishitori.game.Position;
import java.util.List;

/**
 * How to talk to a whole console program.
 *
 * @param answers the lines that are typed before play, joined by commas
 * @param says the pattern of its announced move
 */
public record Console(String answers, String says, boolean botFirst) {
  public List<String> linesFor(Position start) {
    return answers.isEmpty()
        ? List.of()
        : List.of(
            answers
                .replace("{n}", "" + start.stones())
                .replace("{m}", "" + start.m())
                .split(",", -1));
  }
}
