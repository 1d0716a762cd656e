package dev.ishitori.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.ishitori.common.text.ShellWords;
import dev.ishitori.failure.BadInput;
import dev.ishitori.game.Grid;
import dev.ishitori.game.Position;
import dev.ishitori.game.Range;
import dev.ishitori.game.Reachable;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.match.Transcript;
import dev.ishitori.tournament.FixedAnswers;
import dev.ishitori.tournament.Results;
import dev.ishitori.tournament.Results.Ranked;
import dev.ishitori.tournament.Tournament;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Writes what {@code watch.js} needs to show a league's own games: the bots' fixed answers, and the
 * first round of the stored games. The best bots come first, until the budget is spent.
 */
final class KnownGames {
  /** Roughly in characters, of which a number takes up to {@link #NUMBER}. */
  private static final int BUDGET = 1_500_000;

  private static final int NUMBER = 6;

  /** What a stored game takes besides its moves. */
  private static final int GAME = 80;

  /** How many piles, and how many limits, there are to choose from. */
  private static final int MAX_CHOICES = 2_000;

  private final Tournament tournament;
  private final List<Ranked> ranking;
  private final Ruleset rules;
  private final Grid grid;
  private final JsonGenerator json;
  private long room = BUDGET;

  /** Each is a take, the take that it should have been or 0, and the next position's number. */
  private final Map<List<Integer>, Integer> moves = new LinkedHashMap<>();

  /** Each has for every position the number of a move, or -1. Equal bots share one. */
  private final Map<List<Integer>, Integer> tables = new LinkedHashMap<>();

  KnownGames(Results results, JsonGenerator json) {
    this.json = json;
    tournament = results.tournament();
    ranking = results.ranking();
    rules = tournament.matchSettings().rules();
    grid = tournament.matchSettings().grid();
  }

  /** Bots go by their place in the standings. */
  void write() throws IOException {
    json.writeObjectFieldStart("games");
    choices("ns", grid.ns());
    choices("ms", grid.ms());
    json.writeNumberField("piles", grid.ns().size());
    json.writeNumberField("rounds", tournament.plan().settings().run().rounds());
    json.writeBooleanField("stuckPlayerWins", rules.stuckPlayerWins());
    json.writeArrayFieldStart("shellNames");
    for (Ranked bot : ranking) {
      json.writeString(ShellWords.forShell(List.of(bot.standing().entrant().shownAs())));
    }
    json.writeEndArray();
    Optional<Reachable> positions = positions();
    if (positions.isPresent()) {
      answers(positions.get());
    }
    if (tournament.matchSettings().transcripts()) {
      stored();
    }
    json.writeEndObject();
  }

  private void choices(String name, Range range) throws IOException {
    PageData.numbers(
        json, name, IntStream.range(0, range.size()).limit(MAX_CHOICES).map(range::get));
  }

  /** Returns nothing if no bot has fixed answers, or the grid is too large for tables. */
  private Optional<Reachable> positions() {
    if (ranking.stream().allMatch(bot -> FixedAnswers.of(tournament, bot.player()).isEmpty())) {
      return Optional.empty();
    }
    try {
      return Optional.of(new Reachable(rules, grid)).filter(this::hasRoomForTable);
    } catch (BadInput tooMany) {
      return Optional.empty();
    }
  }

  /** At worst each position brings a new move. */
  private boolean hasRoomForTable(Reachable positions) {
    return room >= 4L * NUMBER * positions.size();
  }

  private void answers(Reachable positions) throws IOException {
    PageData.numbers(
        json,
        "starts",
        IntStream.range(0, grid.cells()).map(c -> positions.numberOf(grid.position(c))));
    room -= (long) NUMBER * grid.cells();
    json.writeArrayFieldStart("tableOf");
    for (Ranked bot : ranking) {
      json.writeNumber(
          FixedAnswers.of(tournament, bot.player())
              .filter(answers -> hasRoomForTable(positions))
              .map(answers -> table(positions, answers.apply(positions).toArray()))
              .orElse(-1));
    }
    json.writeEndArray();
    rows("moves", moves.keySet());
    rows("tables", tables.keySet());
  }

  private int table(Reachable positions, int[] takes) {
    List<Integer> table = new ArrayList<>();
    for (int take : takes) {
      Position at = positions.get(table.size());
      table.add(
          take == 0
              ? -1
              : numberIn(
                  moves,
                  List.of(
                      take,
                      StoneGame.better(rules, at, take),
                      positions.numberOf(at.after(rules, take)))));
    }
    return numberIn(tables, table);
  }

  private int numberIn(Map<List<Integer>, Integer> rows, List<Integer> row) {
    if (!rows.containsKey(row)) {
      rows.put(row, rows.size());
      room -= (long) NUMBER * row.size();
    }
    return rows.getOrDefault(row, -1);
  }

  private void rows(String name, Collection<List<Integer>> rows) throws IOException {
    json.writeArrayFieldStart(name);
    for (List<Integer> row : rows) {
      json.writeArray(row.stream().mapToInt(each -> each).toArray(), 0, row.size());
    }
    json.writeEndArray();
  }

  private void stored() throws IOException {
    json.writeObjectFieldStart("stored");
    for (int worse = 1; worse < ranking.size(); worse++) {
      for (int better = 0; better < worse; better++) {
        storedMatch(better, worse);
        storedMatch(worse, better);
      }
    }
    json.writeEndObject();
  }

  private void storedMatch(int first, int second) throws IOException {
    int match =
        tournament.pairings().match(ranking.get(first).player(), ranking.get(second).player());
    if (match < 0 || room <= 0) {
      return;
    }
    List<Transcript> games = new ArrayList<>();
    tournament.readGames(
        match,
        grid.cells(),
        (game, number) -> {
          room -= GAME + (long) NUMBER * game.takes().length;
          if (room > 0) {
            games.add(game);
          }
        });
    PageData.objects(
        json,
        first + " " + second,
        games,
        game -> StoneGame.write(json, rules, game, game.takes().length));
  }
}
