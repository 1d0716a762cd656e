package dev.ishitori.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.bot.FindOptions;
import dev.ishitori.common.wire.Decoder;
import dev.ishitori.game.Builtin;
import dev.ishitori.game.match.BuiltinPlayer;
import dev.ishitori.game.match.FaultKind;
import dev.ishitori.game.match.MoveGrader;
import dev.ishitori.game.match.PackedCounts;
import dev.ishitori.game.match.Recording;
import dev.ishitori.game.match.SeatTally;
import dev.ishitori.game.match.Slice;
import dev.ishitori.game.match.SlicePlay;
import dev.ishitori.game.match.Tally;
import dev.ishitori.plan.Defaults;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.Job;
import dev.ishitori.plan.Plan;
import dev.ishitori.plan.Settings;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResultStoreTest {
  @TempDir Path dir;
  private final List<Journal> opened = new ArrayList<>();

  @AfterEach
  void close() {
    opened.forEach(Journal::close);
  }

  private static Plan plan(long seed, String... names) {
    return new Plan(
        new Settings(
            new Job.Run(1, true, null, false, false),
            "misere",
            "1..5",
            "2",
            seed,
            Defaults.LIMITS,
            FindOptions.DEFAULT),
        Stream.of(names)
            .map(name -> Entrant.accepted(name, Entrant.Work.of(Entrant.Kind.BUILT_IN, "hash")))
            .toList(),
        List.of(),
        List.of(),
        Map.of());
  }

  private Journal reopened(String name) throws IOException {
    Journal journal = Journal.openToRead(dir.resolve(name));
    opened.add(journal);
    return journal;
  }

  private Journal journal(String name) throws IOException {
    Journal journal = Journal.openToWrite(dir.resolve(name));
    opened.add(journal);
    return journal;
  }

  private static SliceResult slice(long from, long to, Long... transcripts) {
    SeatTally seat = new SeatTally(0, 0, 0, 0, false, List.of(), null);
    return new SliceResult(
        List.of(transcripts), List.of(new Tally(from, to, wins(), seat, seat, null)));
  }

  @Test
  void oneMoreEntrantRenumbersNothing() throws IOException {
    ResultStore before = new ResultStore(journal("j"), plan(0, "a", "b"));
    before.putSlice(0, 1, slice(0, 3));
    before.putSlice(0, 1, slice(3, 5));
    before.putTrial(1, new TrialResult(FaultKind.STEPS, "loops"));
    ResultStore after = new ResultStore(reopened("j"), plan(0, "new", "b", "a"));
    List<String> found = new ArrayList<>();
    after.forEachSlice(
        (first, second, slice) -> found.add(first + " " + second + " " + slice.to()));
    assertThat(found).containsExactly("2 1 3", "2 1 5");
    assertThat(after.trial(1)).contains(new TrialResult(FaultKind.STEPS, "loops"));
    assertThat(after.trial(0)).isEmpty();
  }

  @Test
  void anotherSeedFindsNothing() throws IOException {
    new ResultStore(journal("j"), plan(0, "a", "b")).putSlice(0, 1, slice(0, 5));
    assertThat(new ResultStore(reopened("j"), plan(1, "a", "b")).slice(0, 1, 0)).isEmpty();
  }

  @Test
  void aCopyTakesTheMatchingRecordsWithTheirGames() throws IOException {
    ResultStore source = new ResultStore(journal("source"), plan(0, "gone", "a", "b"));
    source.putSlice(0, 1, slice(0, 5));
    source.putSlice(1, 2, slice(0, 5, source.addTranscripts(new byte[] {7, 8})));
    ResultStore copy = new ResultStore(journal("copy"), plan(0, "a", "b", "new"));
    copy.copyFrom(source, RecordKind.SLICE);
    List<String> found = new ArrayList<>();
    copy.forEachSlice(
        (first, second, slice) ->
            found.add(
                first
                    + " "
                    + second
                    + " "
                    + Arrays.toString(copy.transcripts(slice.transcripts().get(0)))));
    assertThat(found).containsExactly("0 1 [7, 8]");
  }

  @Test
  void slicesAreFoundInWhateverOrderTheyCame() throws IOException {
    ResultStore store = new ResultStore(journal("j"), plan(0, "a", "b", "c", "d", "e"));
    List.of(3, 1, 4, 2).forEach(second -> store.putSlice(0, second, slice(0, second)));
    assertThat(Stream.of(1, 2, 3, 4).map(second -> store.slice(0, second, 0).orElseThrow().to()))
        .containsExactly(1L, 2L, 3L, 4L);
  }

  @Test
  void unknownRecordsAndFieldsAreSkipped() throws IOException {
    Journal journal = journal("j");
    ResultStore store = new ResultStore(journal, plan(0, "a", "b"));
    journal.append(new Journal.Entry(200, new byte[] {1}));
    store.putSlice(0, 1, slice(0, 5));
    assertThat(new ResultStore(reopened("j"), plan(0, "a", "b")).hasSlice(0, 1, 0)).isTrue();
    byte[] known = slice(0, 5).toBytes();
    byte[] grown =
        ByteBuffer.allocate(known.length + 4).put(new byte[] {99, 2, -1, -1}).put(known).array();
    assertThat(SliceResult.read(new Decoder(grown)).to()).isEqualTo(5);
  }

  /** Returns the wins of one game between two built-ins. */
  private static PackedCounts wins() {
    List<Tally> tallies = new ArrayList<>();
    SlicePlay.play(
        plan(0).settings().matchSettings(),
        new MoveGrader(plan(0).settings().rules()),
        new Slice(0, 1, 0, 0, 1),
        new BuiltinPlayer(Builtin.TIMID, 0),
        new BuiltinPlayer(Builtin.TIMID, 0),
        new Recording() {
          @Override
          public void tally(Tally tally) {
            tallies.add(tally);
          }
        });
    return tallies.get(0).firstWins();
  }

  @Test
  void recordsOfAnySizeAreReadBackAsTheJournalGrowsAndAfterItIsCleared() throws IOException {
    Journal journal = journal("j");
    Random random = new Random(1);
    for (int pass = 0; pass < 2; pass++) {
      journal.clear();
      Map<Long, byte[]> written = new LinkedHashMap<>();
      for (int i = 0; i < 400; i++) {
        byte[] body = new byte[random.nextInt(i % 10 == 0 ? 60_000 : 200)];
        random.nextBytes(body);
        long offset = journal.append(new Journal.Entry(30, body));
        written.put(offset, body);
        if (i % 7 == 0) {
          assertThat(journal.read(offset).body()).isEqualTo(body);
        }
      }
      Journal again = reopened("j");
      List<Long> offsets = new ArrayList<>();
      again.scan((tag, offset, start) -> offsets.add(offset));
      assertThat(offsets).containsExactlyElementsOf(written.keySet());
      written.forEach((offset, body) -> assertThat(journal.read(offset).body()).isEqualTo(body));
    }
  }
}
