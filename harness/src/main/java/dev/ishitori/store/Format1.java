package dev.ishitori.store;

import dev.ishitori.api.Rules;
import dev.ishitori.bot.FindOptions;
import dev.ishitori.common.json.Json;
import dev.ishitori.common.text.Sha256;
import dev.ishitori.common.wire.Decoder;
import dev.ishitori.game.Rulesets;
import dev.ishitori.game.match.FaultKind;
import dev.ishitori.game.match.Limits;
import dev.ishitori.game.match.Tally;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.GateOptions;
import dev.ishitori.plan.Job;
import dev.ishitori.plan.Plan;
import dev.ishitori.plan.Settings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Reads the folders of format 1. Nothing else knows how they differ from today's.
 *
 * <p>Its records name bots and matches by their place in the plan. If the second release resumed
 * the run, records of format 2 follow them.
 */
final class Format1 {
  static final int VERSION = 1;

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

  /** The numbers of the accepted bots that no trial so far has benched. */
  private final List<Integer> players = new ArrayList<>();

  Format1(Plan plan) {
    settings = plan.settings();
    names = plan.accepted().stream().map(Entrant::name).toList();
    for (int bot = 0; bot < names.size(); bot++) {
      players.add(bot);
    }
  }

  /** The part of its findings that says whose they are. */
  public record Named(String bot) {}

  static boolean wrote(int tag) {
    return tag < KINDS.size();
  }

  /** Returns what a record is about. It must be given the journal's records in order. */
  Address address(Journal.Entry entry) {
    RecordKind kind = KINDS.get(entry.tag());
    Decoder in = new Decoder(entry.body());
    return switch (kind) {
      case TRIAL -> {
        int bot = in.natural();
        if (in.hasMore()) {
          players.remove(Integer.valueOf(bot));
        }
        yield Address.of(kind, bot);
      }
      case SLICE -> sliceAddress(in.natural(), slice(in).from());
      case FINDINGS ->
          Address.of(kind, names.indexOf(Json.readStored(entry.body(), Named.class).bot()));
      case DUEL ->
          settings.job() instanceof Job.Duel
              ? Address.of(kind, 0, 1)
              : Address.of(RecordKind.CRITERIA);
      default -> Address.of(kind);
    };
  }

  /**
   * A round-robin's matches go by first player, then by second. A gauntlet's go by opponent, then
   * by seat.
   */
  private Address sliceAddress(int match, long from) {
    String gauntlet = settings.gauntlet();
    int one =
        gauntlet == null ? match / (players.size() - 1) : players.indexOf(names.indexOf(gauntlet));
    int opponent = gauntlet == null ? match % (players.size() - 1) : match / 2;
    int other = opponent < one ? opponent : opponent + 1;
    boolean swapped = gauntlet != null && match % 2 == 1;
    return new Address(
        RecordKind.SLICE,
        players.get(swapped ? other : one),
        players.get(swapped ? one : other),
        from);
  }

  /** Returns a record's content in today's form. */
  static byte[] content(Journal.Entry entry) {
    RecordKind kind = KINDS.get(entry.tag());
    if (kind != RecordKind.TRIAL && kind != RecordKind.SLICE) {
      return entry.body();
    }
    Decoder in = new Decoder(entry.body());
    in.natural(); // The number of the bot or the match.
    if (kind == RecordKind.SLICE) {
      return slice(in).toBytes();
    }
    return (in.hasMore()
            ? new TrialResult(in.choice(FaultKind.values()), in.text())
            : TrialResult.PASSED)
        .toBytes();
  }

  private static SliceResult slice(Decoder in) {
    SliceResult slice = new SliceResult(new ArrayList<>(), new ArrayList<>());
    for (int left = in.count(); left > 0; left--) {
      slice.transcripts().add(in.number());
    }
    while (in.hasMore()) {
      slice.tallies().add(Tally.read(in));
    }
    return slice;
  }

  /** Format 1 had one record for the settings of all jobs. */
  public record OldSettings(
      String job,
      Rules rules,
      String n,
      String m,
      long rounds,
      int samples,
      long seed,
      Limits limits,
      String method,
      boolean games,
      @Nullable String gauntlet,
      boolean anonymize,
      @Nullable OldDuel duel) {
    Settings upgraded() throws IOException {
      Job typed =
          switch (job) {
            case "run" -> new Job.Run(rounds, games, gauntlet, anonymize, false);
            case "audit" -> new Job.Audit(samples, null, null);
            case "check" -> new Job.Audit(samples, null, GateOptions.DEFAULT);
            default -> {
              if (duel == null) {
                throw new IOException("its job is unknown");
              }
              yield new Job.Duel(duel.elo0, duel.elo1, duel.alpha, duel.beta, duel.maxGames);
            }
          };
      return new Settings(
          typed, Rulesets.of(rules).name(), n, m, seed, limits, FindOptions.plain(method, null));
    }
  }

  /** The settings of a duel. */
  public record OldDuel(double elo0, double elo1, double alpha, double beta, long maxGames) {}

  static RunFile runFile(String text) throws IOException {
    return Json.read(
        text, RunFile.class, "/plan/settings", OldSettings.class, OldSettings::upgraded);
  }

  /** Returns the hash that ties a journal to its plan. */
  static String fingerprint(Plan plan) {
    Settings settings = plan.settings();
    Job job = settings.job();
    Sha256 hash = new Sha256();
    for (Object part :
        List.of(
            job.label().toUpperCase(Locale.ROOT),
            settings.rules().ending(),
            settings.n(),
            settings.m(),
            job instanceof Job.Run run ? run.rounds() : 1,
            job instanceof Job.Audit audit ? audit.samples() : 0,
            settings.seed(),
            settings.limits().maxFaults(),
            job instanceof Job.Run run && run.games(),
            String.valueOf(settings.gauntlet()))) {
      hash.add(part.toString());
    }
    plan.entrants().forEach(each -> hash.add(each.name() + each.identity()));
    return hash.hex();
  }
}
