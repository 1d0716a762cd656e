package dev.ishitori.audit;

import static java.util.Objects.requireNonNull;

import dev.ishitori.game.Builtin;
import dev.ishitori.game.Grid;
import dev.ishitori.game.Position;
import dev.ishitori.game.Ruleset;
import dev.ishitori.plan.Settings;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** How a game with a console program begins. */
record Beginning(Position at, boolean botFirst) {
  /** Returns all that the job allows. */
  static Stream<Beginning> all(Settings settings) {
    Boolean botFirst = requireNonNull(settings.findOptions().console()).botFirst();
    Grid starts = settings.starts();
    return starts
        .smallestFirst()
        .mapToObj(starts::position)
        .flatMap(at -> Stream.of(new Beginning(at, true), new Beginning(at, false)))
        .filter(start -> botFirst == null || botFirst == start.botFirst);
  }

  /** Returns every position in which {@code optimal} can be made to move. */
  static Set<Position> facedByOptimal(Ruleset rules, Stream<Beginning> starts) {
    Set<Position> faced = new HashSet<>();
    Deque<Position> ours = new ArrayDeque<>();
    Consumer<Position> face =
        at -> {
          if (!rules.isOver(at) && faced.add(at)) {
            ours.add(at.after(rules, Builtin.OPTIMAL.take(rules, at)));
          }
        };
    Consumer<Position> reply = ours::add;
    starts.forEach(start -> (start.botFirst() ? face : reply).accept(start.at()));
    while (!ours.isEmpty()) {
      Position at = ours.pop();
      rules.takesAt(at).forEach(take -> face.accept(at.after(rules, take)));
    }
    return faced;
  }
}
