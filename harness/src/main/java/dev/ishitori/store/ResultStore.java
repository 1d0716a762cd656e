package dev.ishitori.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ishitori.bot.OwnSources;
import dev.ishitori.common.json.Json;
import dev.ishitori.common.text.Sha256;
import dev.ishitori.common.wire.Decoder;
import dev.ishitori.failure.HarnessFailure;
import dev.ishitori.game.match.Survey;
import dev.ishitori.plan.Plan;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;

/**
 * The results of one job, found by content. Any thread may use it.
 *
 * <p>Its methods take a bot's number in {@link Plan#accepted}. The journal never holds that number:
 * each record starts with the {@link Plan#resultKeys keys} of its bots and the number of its first
 * game, so it means the same in any plan that has those bots. The rest of a record is JSON or
 * tagged fields, and readers skip what they do not know.
 */
public final class ResultStore {
  private final Journal journal;
  private final long[] keys;
  private final Map<Long, Integer> botsByKey = new HashMap<>();
  private final RecordIndex index;
  private final UnaryOperator<Journal.Entry> upgrader;
  private final Set<String> fingerprints = new HashSet<>();

  /** A plan that is recorded after the end opens the work again. */
  private volatile boolean finished;

  /** Receives the slices of matches. */
  public interface SliceVisitor {
    void visit(int first, int second, SliceResult slice);
  }

  /** Reads the journal through, once. Records of bots that the plan lacks are left out. */
  ResultStore(Journal journal, Plan plan) throws IOException {
    this.journal = journal;
    this.keys = plan.resultKeys();
    this.index = new RecordIndex(keys.length);
    this.upgrader = OldFormats.upgrader(plan);
    OldFormats.resultKeys(plan).forEach(this::learnKeys);
    learnKeys(keys);
    botsByKey.put(Address.NO_KEY, Address.NO_BOT);
    journal.scan(this::addToIndex);
  }

  /** Does some work with an empty store, of which nothing is kept. */
  public static <T> T temporarily(Plan plan, Function<ResultStore, T> work) {
    try {
      Path file = Files.createTempFile("ishitori-", ".journal");
      try (Journal journal = Journal.openToWrite(file)) {
        return work.apply(new ResultStore(journal, plan));
      } finally {
        Files.delete(file);
      }
    } catch (IOException e) {
      throw new HarnessFailure("write a temporary file", e);
    }
  }

  private void learnKeys(long[] ofBots) {
    for (int bot = 0; bot < ofBots.length; bot++) {
      botsByKey.put(ofBots[bot], bot);
    }
  }

  private void addToIndex(int tag, long offset, ByteBuffer start) {
    RecordKind kind = RecordKind.of(tag);
    if (kind == null) {
      Journal.Entry entry = upgrader.apply(journal.read(offset));
      if (entry.tag() != tag) {
        addToIndex(entry.tag(), offset, ByteBuffer.wrap(entry.body()));
      }
      return;
    }
    Integer first = botsByKey.get(start.getLong());
    Integer second = botsByKey.get(start.getLong());
    if (first != null && second != null && kind != RecordKind.TRANSCRIPTS) {
      index.put(new Address(kind, first, second, start.getLong()), offset);
    }
    if (kind == RecordKind.PLAN) {
      fingerprints.add(new String(content(offset), UTF_8));
    }
    finished = kind == RecordKind.FINISHED || (finished && kind != RecordKind.PLAN);
  }

  private void write(Address address, byte[] content) {
    index.put(address, journal.append(address.entry(keys, content)));
  }

  private boolean holds(Address address) {
    return index.offset(address) != RecordIndex.ABSENT;
  }

  private Optional<byte[]> read(Address address) {
    long offset = index.offset(address);
    return offset == RecordIndex.ABSENT ? Optional.empty() : Optional.of(content(offset));
  }

  private byte[] content(long offset) {
    byte[] body = upgrader.apply(journal.read(offset)).body();
    return Arrays.copyOfRange(body, Address.BYTES, body.length);
  }

  /**
   * Stores a value about the given bots, or about the whole job, unless the same is stored already.
   */
  public void put(RecordKind kind, Record value, int... bots) {
    put(Address.of(kind, bots), value);
  }

  private void put(Address address, Record value) {
    byte[] content = Json.compact(value);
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

  public void putSources(String student, OwnSources sources) {
    put(sourcesOf(student), sources);
  }

  public OwnSources sources(String student) {
    return read(sourcesOf(student))
        .map(content -> Json.readStored(content, OwnSources.class))
        .orElse(OwnSources.NONE);
  }

  /** Work that does not load has no key, so its name stands where the number of a game would. */
  private static Address sourcesOf(String student) {
    long name = HexFormat.fromHexDigitsToLong(Sha256.of(student.getBytes(UTF_8)), 0, 16);
    return new Address(RecordKind.SOURCES, Address.NO_BOT, Address.NO_BOT, name);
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
    return journal.append(Address.of(RecordKind.TRANSCRIPTS).entry(keys, games));
  }

  public byte[] transcripts(long reference) {
    return content(reference);
  }

  public void putSlice(int first, int second, SliceResult slice) {
    write(Address.ofSlice(first, second, slice.from()), slice.toBytes());
  }

  public boolean hasSlice(int first, int second, long from) {
    return holds(Address.ofSlice(first, second, from));
  }

  /** Returns the slice of a match that starts with the given game. */
  public Optional<SliceResult> slice(int first, int second, long from) {
    return read(Address.ofSlice(first, second, from))
        .map(content -> SliceResult.read(new Decoder(content)));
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
    Map<Integer, Integer> numbers = new HashMap<>(Map.of(Address.NO_BOT, Address.NO_BOT));
    for (int theirs = 0; theirs < other.keys.length; theirs++) {
      Integer mine = botsByKey.get(other.keys[theirs]);
      if (mine != null && wanted.test(mine)) {
        numbers.put(theirs, mine);
      }
    }
    other.index.forEach(
        kind,
        theirs -> {
          Integer first = numbers.get(theirs.first());
          Integer second = numbers.get(theirs.second());
          if (first != null && second != null) {
            copy(other, theirs, new Address(kind, first, second, theirs.from()));
          }
        });
  }

  private void copy(ResultStore other, Address theirs, Address mine) {
    if (!holds(mine)) {
      byte[] content = other.read(theirs).orElseThrow();
      write(mine, mine.kind() == RecordKind.SLICE ? withTranscriptsOf(other, content) : content);
    }
  }

  private byte[] withTranscriptsOf(ResultStore other, byte[] content) {
    SliceResult slice = SliceResult.read(new Decoder(content));
    slice.transcripts().replaceAll(games -> addTranscripts(other.transcripts(games)));
    return slice.toBytes();
  }

  public boolean isFinished() {
    return finished;
  }

  /** Marks the work as complete, and waits until the disk has it. */
  void finish() {
    write(Address.of(RecordKind.FINISHED), new byte[0]);
    finished = true;
    journal.sync();
  }

  /** Returns whether the journal is empty, or was written for this plan. */
  boolean belongsTo(Plan plan) {
    return journal.isEmpty()
        || fingerprints.contains(plan.fingerprint())
        || OldFormats.fingerprints(plan).stream().anyMatch(fingerprints::contains);
  }

  /** Records that the journal is written for this plan. */
  void assignTo(Plan plan) {
    if (!fingerprints.contains(plan.fingerprint())) {
      reopenFor(plan);
    }
  }

  /** Likewise, and that its work is not complete, even if that of an earlier plan was. */
  void reopenFor(Plan plan) {
    fingerprints.add(plan.fingerprint());
    write(Address.of(RecordKind.PLAN), plan.fingerprint().getBytes(UTF_8));
    finished = false;
  }
}
