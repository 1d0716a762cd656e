package dev.ishitori.report;

import static dev.ishitori.report.PageData.objects;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.ishitori.FinalResult;
import dev.ishitori.common.text.Amounts;
import dev.ishitori.common.text.SafeText;
import dev.ishitori.game.Grid;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.match.Transcript;
import dev.ishitori.tournament.Knockout;
import dev.ishitori.tournament.Knockout.Stage;
import dev.ishitori.tournament.Tie;
import dev.ishitori.tournament.Tie.Finalist;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A final's page, table and text. They know a bot only by the name that the league shows. */
public final class FinalReport {
  private static final int MAX_MOVES = 400;

  private final Knockout knockout;
  private final Ruleset rules;
  private final List<Stage> stages;
  private final List<FinalResult.Tie> rows = new ArrayList<>();

  public FinalReport(Knockout knockout, List<Stage> stages) {
    this.knockout = knockout;
    this.rules = knockout.league().rules();
    this.stages = stages;
    stages.forEach(stage -> stage.ties().forEach(tie -> rows.add(row(stage, tie))));
  }

  private static FinalResult.Tie row(Stage stage, Tie tie) {
    Tie.Side second = tie.second();
    return new FinalResult.Tie(
        stage.name(),
        tie.first().bot().name(),
        second == null ? null : second.bot().name(),
        tie.first().wins(),
        second == null ? 0 : second.wins(),
        tie.winner().bot().name(),
        tie.decidedBy());
  }

  /** Returns the text of each file by its name. */
  public Map<String, String> files() {
    Table<FinalResult.Tie> table =
        new Table<>("final", rows)
            .add("stage", FinalResult.Tie::stage)
            .add("first", FinalResult.Tie::first)
            .add("second", FinalResult.Tie::second)
            .add("first_wins", FinalResult.Tie::firstWins)
            .add("second_wins", FinalResult.Tie::secondWins)
            .add("winner", FinalResult.Tie::winner)
            .add("decided_by", row -> Table.label(row.decidedBy()));
    String page = new Page("final.html", "dom.js", "stones.js", "final.js").filledFrom(this);
    return new TreeMap<>(Map.of("final.csv", CsvFile.text(table), "report.html", page));
  }

  public FinalResult result(Path folder) {
    List<String> text = new ArrayList<>(List.of(lead()));
    for (Stage stage : stages) {
      text.add("");
      text.add("The " + stage.name() + ", from piles of " + piles(stage.grid()) + ":");
      stage.ties().forEach(tie -> text.add("  " + verdict(tie)));
    }
    String winner = rows.get(rows.size() - 1).winner();
    text.addAll(List.of("", winner + " wins the final."));
    return new FinalResult(
        folder,
        winner,
        List.copyOf(rows),
        List.copyOf(text),
        Stream.concat(cut().stream(), doubts()).toList());
  }

  /** Returns, say, "9, 14, 21 stones, take up to 2". */
  private String piles(Grid grid) {
    int last = grid.cells() - 1;
    return IntStream.range(0, last).mapToObj(cell -> grid.n(cell) + ", ").collect(joining())
        + rules.describe(grid.n(last), grid.m(last));
  }

  String lead() {
    return "The best %d bots of the league play a knockout: %s, seed %d."
        .formatted(knockout.finalists().size(), rules.describe(), knockout.seed());
  }

  String goal() {
    return (rules.goal() + " " + rules.takeRule()).strip();
  }

  /** Says whom the lot kept out, if anyone. */
  List<String> cut() {
    List<Finalist> level = knockout.atTheCut();
    List<Finalist> out = level.stream().filter(bot -> !knockout.finalists().contains(bot)).toList();
    return out.isEmpty()
        ? List.of()
        : List.of(
            "%d bots share rank %d in the league, and lot gave %d of them a place. It left out %s."
                .formatted(
                    level.size(),
                    level.get(0).rank(),
                    level.size() - out.size(),
                    out.stream().map(Finalist::name).sorted().collect(joining(", "))));
  }

  /** Says what the seed does not bind. */
  private Stream<String> doubts() {
    boolean unguarded = knockout.finalists().stream().anyMatch(bot -> bot.entrant().unguarded());
    boolean limited =
        stages.stream()
            .flatMap(stage -> stage.ties().stream())
            .flatMap(tie -> tie.games().stream())
            .map(Transcript::fault)
            .filter(Objects::nonNull)
            .anyMatch(fault -> Entrants.dependsOnMachine(fault.kind()));
    return Stream.of(
            unguarded ? "A bot ran outside the guard" : "",
            limited ? "The clock or the heap decided a game" : "")
        .filter(cause -> !cause.isEmpty())
        .map(cause -> cause + ", so the same seed may give another final.");
  }

  private static String verdict(Tie tie) {
    Tie.Side winner = tie.winner();
    Tie.Side second = Objects.requireNonNullElse(tie.second(), winner);
    Tie.Side loser = winner.equals(second) ? tie.first() : second;
    String name = winner.bot().name();
    String score = winner.wins() + "-" + loser.wins();
    String draw =
        "%s and %s draw %s. ".formatted(tie.first().bot().name(), second.bot().name(), score);
    return switch (tie.decidedBy()) {
      case BYE -> name + " has a bye.";
      case GAMES -> "%s beats %s %s.".formatted(name, loser.bot().name(), score);
      case RANK ->
          draw
              + "%s wins by its rank in the league, %d against %d."
                  .formatted(name, winner.bot().rank(), loser.bot().rank());
      case STEPS ->
          draw
              + "They share a rank in the league, so %s wins by fewer steps, %s against %s."
                  .formatted(name, Amounts.grouped(winner.steps()), Amounts.grouped(loser.steps()));
      case LOT -> draw + "Neither rank nor steps part them, so " + name + " wins by lot.";
    };
  }

  String data() throws IOException {
    return PageData.of(json -> objects(json, "stages", stages, stage -> write(stage, json)));
  }

  private void write(Stage stage, JsonGenerator json) throws IOException {
    json.writeStringField("name", stage.name());
    objects(json, "ties", stage.ties(), tie -> write(tie, json));
  }

  private void write(Tie tie, JsonGenerator json) throws IOException {
    json.writeStringField("verdict", SafeText.line(verdict(tie)));
    json.writeStringField("decidedBy", Table.label(tie.decidedBy()));
    objects(
        json,
        "sides",
        Stream.of(tie.first(), tie.second()).filter(Objects::nonNull).toList(),
        side -> {
          json.writeStringField("name", SafeText.line(side.bot().name()));
          json.writeNumberField("seeding", side.bot().seeding());
          json.writeNumberField("wins", side.wins());
          json.writeBooleanField("won", side.equals(tie.winner()));
        });
    objects(
        json,
        "games",
        tie.games(),
        game -> {
          StoneGame.write(json, rules, game, MAX_MOVES);
          json.writeStringField("position", rules.describe(game.n(), game.m()));
        });
  }
}
