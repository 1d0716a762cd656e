package dev.ishitori.tournament;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.ishitori.bot.pool.WorkerSlot;
import dev.ishitori.common.text.Amounts;
import dev.ishitori.common.text.SafeText;
import dev.ishitori.common.wire.Decoder;
import dev.ishitori.failure.BadInput;
import dev.ishitori.game.match.Fault;
import dev.ishitori.game.match.FaultKind;
import dev.ishitori.game.match.MatchSettings;
import dev.ishitori.game.match.Recording;
import dev.ishitori.game.match.Slice;
import dev.ishitori.game.match.Tally;
import dev.ishitori.game.match.Transcript;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.Settings;
import dev.ishitori.store.RunFile;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One game of a stored run. Unless the run stored it, it is played again, and is shown only if the
 * games around it add up to what was counted.
 */
public final class Replay {
  /** Of a longer match, whose games do not depend on each other, only a part is played again. */
  private static final long LONG_MATCH = 100_000;

  private final Tournament tournament;
  private final MatchSettings matchSettings;
  private final Entrant first;
  private final Entrant second;
  private final List<String> names;
  private final int match;
  private final long game;

  /**
   * The game.
   *
   * @param remark what the reader should know about it, or nothing
   */
  public record Shown(Transcript game, String remark) {}

  /** Finds a game, or says why the run has none such. Rounds count from 1. */
  public Replay(
      Tournament tournament, String firstName, String secondName, int n, int m, long round) {
    this.tournament = tournament;
    this.matchSettings = tournament.matchSettings();
    this.first = player(firstName);
    this.second = player(secondName);
    this.names = List.of(firstName, secondName);
    List<Entrant> players = tournament.pairings().players();
    this.match = tournament.pairings().match(players.indexOf(first), players.indexOf(second));
    Settings settings = tournament.plan().settings();
    int cell = matchSettings.grid().cell(n, m);
    if (match < 0) {
      throw new BadInput(
          firstName + " did not play " + secondName + " in this run; pick a pair from matches.csv");
    }
    if (cell < 0) {
      throw new BadInput(
          "n="
              + n
              + ", m="
              + m
              + " is not in this run; it has -n "
              + settings.n()
              + " -m "
              + settings.m());
    }
    if (round < 1 || round > settings.run().rounds()) {
      throw new BadInput(
          "--round: this run has "
              + Amounts.of(settings.run().rounds(), "round")
              + "; use 1 to "
              + settings.run().rounds());
    }
    this.game = (round - 1) * matchSettings.grid().cells() + cell;
  }

  private Entrant player(String name) {
    List<Entrant> players = tournament.pairings().players();
    return tournament
        .plan()
        .find(name)
        .filter(players::contains)
        .orElseThrow(
            () ->
                new BadInput(
                    "no bot called '"
                        + name
                        + "' played in this run; its bots are: "
                        + SafeText.clipped(
                            players.stream().map(Entrant::shownAs).collect(joining(", ")), 300)));
  }

  public Entrant first() {
    return first;
  }

  public Entrant second() {
    return second;
  }

  /**
   * Returns the game, given slots that have its two bots, the one that moved first in front.
   *
   * @param run the record of the run that counted it
   */
  public Shown show(RunFile run, Supplier<WorkerSlot> slots) {
    Shown shown = find(run, slots);
    Transcript found = shown.game();
    Fault fault = found.fault();
    // A fault's words can name a student's class or file.
    return fault != null && isAskedByPseudonym(fault.seat())
        ? new Shown(
            new Transcript(
                found.n(),
                found.m(),
                found.takes(),
                new Fault(fault.kind(), fault.seat(), fault.take(), "")),
            shown.remark())
        : shown;
  }

  private boolean isAskedByPseudonym(int seat) {
    return !names.get(seat).equals((seat == 0 ? first : second).name());
  }

  private Shown find(RunFile run, Supplier<WorkerSlot> slots) {
    if (!tournament.played().test(match)) {
      if (!run.isPlayedAsToday() && !areBoth(Entrant.Kind.BUILT_IN)) {
        throw new BadInput(
            "this match was computed by "
                + run.playedBy()
                + ", under which its bots may have played differently; replay it with that"
                + " version");
      }
      return new Shown(
          requireNonNull(playAlone(slots)),
          "This match was computed, not played. The game is one that could have happened, drawn"
              + " from the seed.");
    }
    List<Tally> counted = new ArrayList<>();
    MatchLog.Ending ending = tournament.log().read(match, counted::add);
    if (game >= ending.played()) {
      return new Shown(
          ending.unplayed(matchSettings, game),
          "This game was not played: the bot had reached --max-faults in this match, and forfeited"
              + " the rest of it.");
    }
    if (!matchSettings.transcripts()) {
      if (tournament.pairings().isDivisible(match) && ending.played() > LONG_MATCH) {
        counted.removeIf(tally -> game < tally.from() || game >= tally.to());
      }
      return new Shown(confirmed(counted, slots).orElseThrow(() -> doubt(run)), "");
    }
    Transcript[] stored = new Transcript[1];
    tournament.readGames(
        match, (transcript, number) -> stored[0] = number == game ? transcript : stored[0]);
    // Only a game that is played again has the words of its fault.
    Transcript again = playAlone(slots);
    return again != null && goAlike(again, stored[0])
        ? new Shown(again, "")
        : new Shown(
            stored[0], "This is the game as it was stored; played again, it went another way.");
  }

  /** Plays the counted games again, and returns the wanted one if they come to the same. */
  private Optional<Transcript> confirmed(List<Tally> counted, Supplier<WorkerSlot> slots) {
    Attempt again = play(counted.get(0).from(), counted.get(counted.size() - 1).to(), slots);
    Transcript found = again.wanted;
    if (found == null
        || !Totals.of(again.tallies, matchSettings).equals(Totals.of(counted, matchSettings))) {
      return Optional.empty();
    }
    if (areBoth(Entrant.Kind.BUILT_IN, Entrant.Kind.GUARDED)) {
      return Optional.of(found);
    }
    // A bot that the seed does not bind can reach the totals of a short match by luck.
    return Optional.ofNullable(playAlone(slots)).filter(third -> goAlike(third, found));
  }

  /** Takes two games from one position. The words of a fault do not count. */
  private static boolean goAlike(Transcript one, Transcript other) {
    return Arrays.equals(one.takes(), other.takes()) && faultOf(one).equals(faultOf(other));
  }

  private static Optional<FaultKind> faultOf(Transcript game) {
    return Optional.ofNullable(game.fault()).map(Fault::kind);
  }

  private boolean areBoth(Entrant.Kind... kinds) {
    return List.of(kinds).containsAll(List.of(first.kind(), second.kind()));
  }

  private BadInput doubt(RunFile run) {
    return new BadInput(
        "this game cannot be shown: played again, its match goes another way than the one that was"
            + " counted. "
            + (run.isPlayedAsToday()
                ? "A bot does not play alike each time, or the clock decided a game; --games stores"
                    + " every game of a run"
                : "The run was played by " + run.playedBy() + "; replay it with that version"));
  }

  /** Plays the game with as few others as it can. Static state needs all those before it. */
  private @Nullable Transcript playAlone(Supplier<WorkerSlot> slots) {
    return play(tournament.pairings().isDivisible(match) ? game : 0, game + 1, slots).wanted;
  }

  private Attempt play(long from, long to, Supplier<WorkerSlot> slots) {
    Slice slice = new Slice(0, 1, matchSettings.matchKey(first.name(), second.name()), from, to);
    Deque<Attempt> attempts = new ArrayDeque<>();
    try (WorkerSlot slot = slots.get()) {
      slot.play(
          matchSettings.withTranscripts(true),
          List.of(slice),
          unused -> {
            attempts.add(new Attempt(game - from));
            return attempts.getLast();
          });
    }
    return attempts.getLast();
  }

  /** Keeps the tallies of some games, and one of the games. */
  private static final class Attempt implements Recording {
    final List<Tally> tallies = new ArrayList<>();
    @Nullable Transcript wanted;
    private long gamesBefore;

    Attempt(long gamesBefore) {
      this.gamesBefore = gamesBefore;
    }

    @Override
    public void tally(Tally tally) {
      tallies.add(tally);
    }

    @Override
    public void transcripts(byte[] games) {
      for (Decoder in = new Decoder(games); wanted == null && in.hasMore(); ) {
        Transcript transcript = Transcript.read(in);
        wanted = gamesBefore-- == 0 ? transcript : null;
      }
    }
  }
}
