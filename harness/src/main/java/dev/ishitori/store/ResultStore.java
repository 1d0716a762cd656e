package dev.ishitori.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ishitori.common.json.Json;
import dev.ishitori.common.wire.Decoder;
import dev.ishitori.common.wire.Encoder;
import dev.ishitori.game.match.Survey;
import dev.ishitori.plan.Plan;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * The results of one job, found by content. Any thread may use it.
 *
 * <p>Its methods take a bot's number in {@link Plan#accepted}. The journal never holds that number:
 * each record starts with the {@link Plan#resultKeys keys} of its bots and the number of its first
 * game, so it means the same in any plan that has those bots. The rest of a record is JSON or
 * tagged fields, and readers skip what they do not know.
 */
public final class ResultStore {
  private static final int KEY_BYTES = 3 * Long.BYTES;
  private static final long NO_KEY = 0;
  private static final int UNWANTED = Integer.MIN_VALUE;
  private final Journal journal;
  private final long[] keys;
  private final Map<Long, Integer> botsByKey = new HashMap<>();
  private final RecordIndex index;
  private final Format1 format1;
  private final Encoder sliceBuffer = new Encoder();
  private final Encoder fieldBuffer = new Encoder();
  private final Set<String> fingerprints = new HashSet<>();

  /** Receives the slices of matches. */
  public interface SliceVisitor {
    void visit(int first, int second, SliceResult slice);
  }

  /** Reads the journal through, once. Records of bots that the plan lacks are left out. */
  ResultStore(Journal journal, Plan plan) throws IOException {
    this.journal = journal;
    this.keys = plan.resultKeys();
    this.index = new RecordIndex(keys.length);
    this.format1 = new Format1(plan);
    botsByKey.putAll(OldFormats.botsByKey(plan));
    botsByKey.put(NO_KEY, Address.NO_BOT);
    for (int bot = 0; bot < keys.length; bot++) {
      botsByKey.put(keys[bot], bot);
    }
    journal.scan(this::addToIndex);
  }

  private void addToIndex(int tag, long offset, ByteBuffer start) {
    Address address =
        Format1.wrote(tag) ? format1.address(journal.read(offset)) : address(tag, start);
    if (address == null || address.kind() == RecordKind.TRANSCRIPTS) {
      return;
    }
    index.put(address, offset);
    if (address.kind() == RecordKind.PLAN) {
      fingerprints.add(new String(content(offset), UTF_8));
    }
  }

  private @Nullable Address address(int tag, ByteBuffer start) {
    RecordKind kind = RecordKind.of(tag);
    if (kind == null) {
      return null;
    }
    Integer first = botsByKey.get(start.getLong());
    Integer second = botsByKey.get(start.getLong());
    return first == null || second == null
        ? null
        : new Address(kind, first, second, start.getLong());
  }

  private long append(Address address, byte[] content) {
    return journal.append(
        address.kind().tag,
        ByteBuffer.allocate(KEY_BYTES + content.length)
            .putLong(key(address.first()))
            .putLong(key(address.second()))
            .putLong(address.from())
            .put(content)
            .array());
  }

  private long key(int bot) {
    return bot == Address.NO_BOT ? NO_KEY : keys[bot];
  }

  private void write(Address address, byte[] content) {
    index.put(address, append(address, content));
  }

  private boolean holds(Address address) {
    return index.offset(address) != RecordIndex.ABSENT;
  }

  private Optional<byte[]> read(Address address) {
    long offset = index.offset(address);
    return offset == RecordIndex.ABSENT ? Optional.empty() : Optional.of(content(offset));
  }

  private byte[] content(long offset) {
    Journal.Entry entry = journal.read(offset);
    return Format1.wrote(entry.tag())
        ? Format1.content(entry)
        : Arrays.copyOfRange(entry.body(), KEY_BYTES, entry.body().length);
  }

  /**
   * Stores a value about the given bots, or about the whole job, unless the same is stored already.
   */
  public void put(RecordKind kind, Record value, int... bots) {
    byte[] content = Json.compact(value);
    Address address = Address.of(kind, bots);
    if (!Arrays.equals(content, read(address).orElse(null))) {
      write(address, content);
    }
  }

  /** Returns the value that was last {@link #put}. */
  public <T extends Record> Optional<T> get(RecordKind kind, Class<T> type, int... bots) {
    return read(Address.of(kind, bots)).map(content -> Json.readStored(content, type));
  }

  public boolean has(RecordKind kind, int... bots) {
    return holds(Address.of(kind, bots));
  }

  public void putTrial(int bot, TrialResult result) {
    write(Address.of(RecordKind.TRIAL, bot), result.toBytes());
  }

  public Optional<TrialResult> trial(int bot) {
    return read(Address.of(RecordKind.TRIAL, bot))
        .map(content -> TrialResult.read(new Decoder(content)));
  }

  public void putSurvey(int bot, Survey survey) {
    write(Address.of(RecordKind.SURVEY, bot), survey.toBytes());
  }

  public Optional<Survey> survey(int bot) {
    return read(Address.of(RecordKind.SURVEY, bot))
        .map(content -> Survey.read(new Decoder(content)));
  }

  /** Stores encoded games, and returns the number by which a slice refers to them. */
  public long addTranscripts(byte[] games) {
    return append(Address.of(RecordKind.TRANSCRIPTS), games);
  }

  public byte[] transcripts(long reference) {
    return content(reference);
  }

  public synchronized void putSlice(int first, int second, SliceResult slice) {
    write(
        new Address(RecordKind.SLICE, first, second, slice.from()),
        slice.toBytes(sliceBuffer, fieldBuffer));
  }

  public boolean hasSlice(int first, int second, long from) {
    return holds(new Address(RecordKind.SLICE, first, second, from));
  }

  /** Returns the slice of a match that starts with the given game. */
  public Optional<SliceResult> slice(int first, int second, long from) {
    long offset = index.offset(new Address(RecordKind.SLICE, first, second, from));
    if (offset == RecordIndex.ABSENT) {
      return Optional.empty();
    }
    Journal.Entry entry = journal.read(offset);
    return Optional.of(
        SliceResult.read(
            Format1.wrote(entry.tag())
                ? new Decoder(Format1.content(entry))
                : new Decoder(entry.body(), KEY_BYTES, entry.body().length)));
  }

  /** Passes on every slice. The visitor must store nothing here. */
  public void forEachSlice(SliceVisitor visitor) {
    index.forEach(
        RecordKind.SLICE,
        at ->
            visitor.visit(
                at.first(), at.second(), slice(at.first(), at.second(), at.from()).orElseThrow()));
  }

  /**
   * Copies another store's records of one kind, as far as their keys are this plan's and it lacks
   * them.
   */
  public void copyFrom(ResultStore other, RecordKind kind) {
    copyFrom(other, kind, bot -> true);
  }

  /** Likewise, for the records all of whose bots are wanted. */
  public void copyFrom(ResultStore other, RecordKind kind, IntPredicate wanted) {
    int[] numbers =
        LongStream.of(other.keys)
            .mapToInt(
                key ->
                    botsByKey.containsKey(key) && wanted.test(botsByKey.get(key))
                        ? botsByKey.get(key)
                        : UNWANTED)
            .toArray();
    IntUnaryOperator number = bot -> bot == Address.NO_BOT ? bot : numbers[bot];
    journal.batch(
        () ->
            other.index.forEach(
                kind,
                theirs -> {
                  Address mine =
                      new Address(
                          kind,
                          number.applyAsInt(theirs.first()),
                          number.applyAsInt(theirs.second()),
                          theirs.from());
                  if (mine.first() != UNWANTED && mine.second() != UNWANTED && !holds(mine)) {
                    byte[] content = other.read(theirs).orElseThrow();
                    write(
                        mine,
                        kind == RecordKind.SLICE && SliceResult.hasTranscripts(content)
                            ? withTranscriptsOf(other, content)
                            : content);
                  }
                }));
  }

  private byte[] withTranscriptsOf(ResultStore other, byte[] content) {
    SliceResult slice = SliceResult.read(new Decoder(content));
    slice.transcripts().replaceAll(games -> addTranscripts(other.transcripts(games)));
    return slice.toBytes();
  }

  public boolean isFinished() {
    return has(RecordKind.FINISHED);
  }

  /** Marks the work as complete, and waits until the disk has it. */
  void finish() {
    write(Address.of(RecordKind.FINISHED), new byte[0]);
    journal.sync();
  }

  /** Returns whether the journal is empty, or was written for this plan. */
  boolean belongsTo(Plan plan) {
    return journal.isEmpty()
        || fingerprints.contains(plan.fingerprint())
        || fingerprints.contains(Format1.fingerprint(plan));
  }

  /** Records that the journal is written for this plan. */
  void assignTo(Plan plan) {
    String fingerprint = plan.fingerprint();
    if (fingerprints.add(fingerprint)) {
      write(Address.of(RecordKind.PLAN), fingerprint.getBytes(UTF_8));
    }
  }
}
