package dev.ishitori.tournament;

import dev.ishitori.Listener;
import dev.ishitori.bot.pool.Pool;
import dev.ishitori.common.wire.Decoder;
import dev.ishitori.game.Seeds;
import dev.ishitori.game.match.Fault;
import dev.ishitori.game.match.FaultCount;
import dev.ishitori.game.match.FaultKind;
import dev.ishitori.game.match.FaultTally;
import dev.ishitori.game.match.MatchSettings;
import dev.ishitori.game.match.Recording;
import dev.ishitori.game.match.Slice;
import dev.ishitori.game.match.Tally;
import dev.ishitori.game.match.Transcript;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.Job;
import dev.ishitori.plan.Settings;
import dev.ishitori.store.RecordKind;
import dev.ishitori.store.ResultStore;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Supplier;

/** Plays pairs of games, the same position from both seats, until a sequential test decides. */
public final class Duel {
  /**
   * The pairs in one match. Static state lasts this long, and {@code --max-faults} counts over it.
   */
  private static final int BATCH = 256;

  /** The faults that are a limit of ours and no bad move, each with the way to lift it. */
  public static final Map<FaultKind, String> LIMITS =
      Map.of(
          FaultKind.STEPS, "raise --max-steps",
          FaultKind.TIMEOUT, "raise --move-time",
          FaultKind.MEMORY, "raise --memory",
          FaultKind.FORBIDDEN, "give --trust");

  /** What the pairs so far allow one to say. */
  public enum Verdict {
    STRONGER,
    NOT_STRONGER,
    UNDECIDED
  }

  /**
   * How a duel ended.
   *
   * @param pairs how many pairs the first bot won 0, 1 and 2 games of
   * @param faults each bot's faults in the games that count
   */
  public record Outcome(
      Verdict verdict,
      List<Long> pairs,
      double ratio,
      double lower,
      double upper,
      List<List<FaultCount>> faults) {
    public long games() {
      return 2 * (pairs.get(0) + pairs.get(1) + pairs.get(2));
    }

    public long wins() {
      return pairs.get(1) + 2 * pairs.get(2);
    }

    /** Returns the interval of the first bot's lead. */
    public Interval eloInterval() {
      return Sprt.eloInterval(pairs);
    }

    /** Returns the games that a bot, 0 or 1, lost by a fault. */
    public long forfeits(int bot) {
      return faults.get(bot).stream().mapToLong(FaultCount::count).sum();
    }
  }

  private final MatchSettings matchSettings;
  private final List<Entrant> bots;
  private final Pool pool;
  private final List<FaultTally> faults = List.of(new FaultTally(), new FaultTally());

  private Duel(Settings settings, List<Entrant> bots, Pool pool) {
    this.matchSettings = settings.matchSettings();
    this.bots = bots;
    this.pool = pool;
  }

  /** Returns the outcome of a finished duel. */
  public static Outcome stored(ResultStore store) {
    return store.get(RecordKind.DUEL, Outcome.class, 0, 1).orElseThrow();
  }

  public static Outcome play(Settings settings, List<Entrant> bots, Pool pool, Listener progress) {
    return new Duel(settings, bots, pool).play(settings.duel(), progress);
  }

  private Outcome play(Job.Duel duel, Listener progress) {
    Supplier<Sprt> tests = () -> new Sprt(duel.elo0(), duel.elo1(), duel.alpha(), duel.beta());
    Sprt test = tests.get();
    // Nobody knows who would have won a game that a limit ended. These give all such games to the
    // second bot and to the first, and a verdict must hold either way.
    Sprt atWorst = tests.get();
    Sprt atBest = tests.get();
    Verdict worst = Verdict.UNDECIDED;
    Verdict best = Verdict.UNDECIDED;
    boolean open = true;
    long most = duel.maxGames() / 2;
    progress.begin("Games", 0, 2 * most);
    for (long from = 0; from < most && open; from += BATCH) {
      long to = Math.min(most, from + BATCH);
      List<Batch> batches = playBatch(from, to);
      for (int pair = 0; pair < to - from && open; pair++) {
        int wins = 0;
        int sure = 0;
        int limited = 0;
        for (Batch batch : batches) {
          int won = batch.count(pair);
          wins += won;
          sure += batch.isLimited(pair) ? 0 : won;
          limited += batch.isLimited(pair) ? 1 : 0;
        }
        test.add(wins);
        atWorst.add(sure);
        atBest.add(sure + limited);
        worst = atWorst.verdict();
        best = atBest.verdict();
        open = worst == Verdict.UNDECIDED || best == Verdict.UNDECIDED;
        progress.advance(2);
      }
    }
    progress.end();
    return new Outcome(
        worst == best ? worst : Verdict.UNDECIDED,
        List.of(test.pairs(0), test.pairs(1), test.pairs(2)),
        test.logLikelihoodRatio(),
        test.lower(),
        test.upper(),
        faults.stream().map(FaultTally::counts).toList());
  }

  private List<Batch> playBatch(long from, long to) {
    List<Slice> slices = new ArrayList<>();
    for (int first = 0; first < 2; first++) {
      long key =
          Seeds.match(matchSettings.seed(), bots.get(first).name(), bots.get(1 - first).name());
      slices.add(new Slice(first, 1 - first, Seeds.child(key, from), from, to));
    }
    Map<Integer, Batch> batches = new ConcurrentSkipListMap<>();
    pool.play(
        matchSettings,
        slices.iterator(),
        slice -> {
          Batch batch = new Batch(slice.first());
          batches.put(slice.first(), batch);
          return batch;
        });
    return List.copyOf(batches.values());
  }

  /** One match's games. */
  private final class Batch implements Recording {
    private final int firstBot;
    private final List<Transcript> games = new ArrayList<>();
    private final List<Tally> tallies = new ArrayList<>();

    Batch(int firstBot) {
      this.firstBot = firstBot;
    }

    @Override
    public void tally(Tally tally) {
      tallies.add(tally);
    }

    @Override
    public void transcripts(byte[] chunk) {
      for (Decoder in = new Decoder(chunk); in.hasMore(); ) {
        games.add(Transcript.read(in));
      }
    }

    /** After a bot is out, each game ends as its last did. */
    private Transcript game(int index) {
      return games.get(Math.min(index, games.size() - 1));
    }

    boolean isLimited(int index) {
      Fault fault = game(index).fault();
      return fault != null && LIMITS.containsKey(fault.kind());
    }

    /** Books a game's fault, and returns 1 if the duel's first bot won it. */
    int count(int index) {
      Transcript game = game(index);
      Fault fault = game.fault();
      if (fault != null && index >= games.size()) {
        faults.get(firstBot ^ fault.seat()).addUnplayed(fault.kind(), 1);
      } else if (fault != null) {
        // Only a tally has the words for a fault. Its example may be from a little after the
        // duel's end.
        tallies.stream()
            .flatMap(tally -> tally.seat(fault.seat()).faults().stream())
            .filter(each -> each.kind() == fault.kind())
            .reduce(FaultCount::plus)
            .ifPresent(example -> faults.get(firstBot ^ fault.seat()).add(example.withCount(1)));
      }
      return game.winner(matchSettings.rules()) == firstBot ? 1 : 0;
    }
  }
}
