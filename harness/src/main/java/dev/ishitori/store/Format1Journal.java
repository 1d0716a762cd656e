package dev.ishitori.store;

import dev.ishitori.common.json.Json;
import dev.ishitori.common.wire.Decoder;
import dev.ishitori.game.match.FaultKind;
import dev.ishitori.game.match.Tally;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.Job;
import dev.ishitori.plan.Plan;
import dev.ishitori.plan.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Gives the journal records of format 1 today's form, for {@link OldFormats}. They name bots and
 * matches by their place in the plan. If the second release resumed the run, records of format 2
 * follow them.
 */
final class Format1Journal {
  /** The kind of each of its tags. The last record of an audit has the tag of a duel's. */
  private static final List<RecordKind> KINDS =
      List.of(
          RecordKind.PLAN,
          RecordKind.TRIAL,
          RecordKind.TRANSCRIPTS,
          RecordKind.SLICE,
          RecordKind.FINDINGS,
          RecordKind.DUEL,
          RecordKind.FINISHED);

  private final Settings settings;
  private final List<String> names;
  private final long[] keys;

  /** The numbers of the accepted bots that no trial so far has benched. */
  private final List<Integer> players;

  /** The part of its findings that says whose they are. */
  record Named(String bot) {}

  Format1Journal(Plan plan) {
    settings = plan.settings();
    names = plan.accepted().stream().map(Entrant::name).toList();
    keys = plan.resultKeys();
    players = new ArrayList<>(IntStream.range(0, names.size()).boxed().toList());
  }

  /** Returns any other record as it is. It must first be given the journal's records in order. */
  Journal.Entry upgraded(Journal.Entry entry) {
    if (entry.tag() >= KINDS.size()) {
      return entry;
    }
    RecordKind kind = KINDS.get(entry.tag());
    return switch (kind) {
      case TRIAL -> trial(new Decoder(entry.body()));
      case SLICE -> slice(new Decoder(entry.body()));
      default -> addressOf(kind, entry.body()).entry(keys, entry.body());
    };
  }

  private Address addressOf(RecordKind kind, byte[] content) {
    return switch (kind) {
      case FINDINGS -> Address.of(kind, names.indexOf(Json.readStored(content, Named.class).bot()));
      case DUEL ->
          settings.job() instanceof Job.Duel
              ? Address.of(kind, 0, 1)
              : Address.of(RecordKind.CRITERIA);
      default -> Address.of(kind);
    };
  }

  private Journal.Entry trial(Decoder in) {
    int bot = in.natural();
    TrialResult result = TrialResult.PASSED;
    if (in.hasMore()) {
      players.remove(Integer.valueOf(bot));
      result = new TrialResult(in.choice(FaultKind.values()), in.text());
    }
    return Address.of(RecordKind.TRIAL, bot).entry(keys, result.toBytes());
  }

  private Journal.Entry slice(Decoder in) {
    int match = in.natural();
    SliceResult slice = new SliceResult();
    for (int left = in.count(); left > 0; left--) {
      slice.transcripts().add(in.number());
    }
    while (in.hasMore()) {
      slice.tallies().add(Tally.read(in));
    }
    List<Integer> bots = botsOf(match);
    return Address.ofSlice(bots.get(0), bots.get(1), slice.from()).entry(keys, slice.toBytes());
  }

  /**
   * A round-robin's matches go by first player, then by second. A gauntlet's go by opponent, then
   * by seat.
   */
  private List<Integer> botsOf(int match) {
    String gauntlet = settings.gauntlet();
    int opponents = players.size() - 1;
    if (gauntlet == null) {
      int first = match / opponents;
      return List.of(players.get(first), opponentOf(first, match % opponents));
    }
    int challenger = names.indexOf(gauntlet);
    int opponent = opponentOf(players.indexOf(challenger), match / 2);
    return match % 2 == 0 ? List.of(challenger, opponent) : List.of(opponent, challenger);
  }

  private int opponentOf(int player, int number) {
    return players.get(number < player ? number : number + 1);
  }
}
