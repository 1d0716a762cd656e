package dev.ishitori.store;

import dev.ishitori.common.text.DeviceNames;
import dev.ishitori.failure.BadInput;
import dev.ishitori.failure.Causes;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.Job;
import dev.ishitori.plan.Plan;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.apache.commons.io.function.IOFunction;
import org.jspecify.annotations.Nullable;

/** A folder that holds one run. While it is open for writing, no other process can open it so. */
public final class RunFolder implements AutoCloseable {
  private static final String JOURNAL = "journal";
  private static final DateTimeFormatter STAMP =
      DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss", Locale.ROOT);

  /** What became of the run that an earlier command left in the folder. */
  public enum Start {
    NEW,
    RESUMED,
    /** It was finished, but is played again, since an exec: bot may have changed. */
    AGAIN
  }

  private final Path path;
  private final Journal journal;
  private final ResultStore results;
  private final OwnFiles files;
  private final LogFiles logs;
  private final LogFiles unseenLogs;
  private final RunFile run;
  private final Start start;
  private final long opened = System.nanoTime();

  private RunFolder(
      Path path, Journal journal, ResultStore results, OwnFiles files, RunFile run, Start start) {
    this.files = files;
    this.logs = new LogFiles(path, files, run.plan(), ".txt");
    this.unseenLogs = new LogFiles(path, files, run.plan(), ".hidden.txt");
    this.results = results;
    this.path = path;
    this.journal = journal;
    this.run = run;
    this.start = start;
  }

  /** Makes a new, empty folder under {@code results}. */
  public static Path fresh(String label) {
    String stamp = STAMP.format(LocalDateTime.now(ZoneId.systemDefault()));
    String name = label + "-" + stamp;
    Path results = Path.of("results");
    try {
      if (!Files.isDirectory(results)) {
        Files.createDirectories(results);
      }
      for (int number = 1; ; number++) {
        try {
          return Files.createDirectory(results.resolve(number == 1 ? name : name + "-" + number));
        } catch (FileAlreadyExistsException e) {
          // Another run began in the same second.
        }
      }
    } catch (IOException e) {
      throw new BadInput(
          "cannot make a folder in ./results: " + Causes.of(e) + "; name another with --out");
    }
  }

  /**
   * Opens a folder for a run: empty, or with the same plan or an earlier state of its class to go
   * on with, or with a run that may be overwritten.
   */
  public static RunFolder start(Path path, RunFile next, boolean overwrite) {
    DeviceNames.requireNone(path);
    earlierRun(path, next, overwrite);
    try {
      if (!Files.isDirectory(path)) {
        Files.createDirectories(path);
      }
      Journal journal = Journal.openToWrite(path.resolve(JOURNAL));
      try {
        // Another run may have come and gone before the lock was ours.
        return begin(path, journal, next, earlierRun(path, next, overwrite), overwrite);
      } catch (IOException | RuntimeException e) {
        journal.close();
        throw e;
      }
    } catch (IOException e) {
      throw new BadInput(
          "--out: cannot write to " + path + ": " + Causes.of(e) + "; use another folder");
    }
  }

  private static RunFolder begin(
      Path path, Journal journal, RunFile next, @Nullable RunFile earlier, boolean overwrite)
      throws IOException {
    if (earlier == null || overwrite) {
      return beginAfresh(path, journal, next, earlier, Start.NEW);
    }
    ResultStore results = new ResultStore(journal, earlier.plan());
    boolean extended = new LaterWork(earlier, next).extendsTheRecord();
    // An exec: bot can change through files that no hash covers, so its results are never reused.
    if ((results.isFinished() || extended) && next.plan().hasExec()) {
      return beginAfresh(path, journal, next, earlier, Start.AGAIN);
    }
    requireSamePlan(path, results, earlier);
    journal.trim();
    Set<String> names = new TreeSet<>(next.files());
    names.addAll(earlier.files());
    OwnFiles files = new OwnFiles(path, earlier);
    if (extended) {
      new RunFolder(path, journal, results, files, earlier, Start.RESUMED).discardLogsFor(next);
      // Results are keyed by content, so those of unchanged work serve the new plan as they are.
      results = new ResultStore(journal, next.plan());
      results.reopenFor(next.plan());
    } else if (results.isFinished()) {
      // It is only reported again, and keeps its record of how it was played.
      RunFile run = earlier.owning(names);
      if (!run.equals(earlier)) {
        run.writeTo(path);
      }
      return new RunFolder(path, journal, results, files, run, Start.RESUMED);
    }
    // A duel keeps nothing until it ends.
    boolean resumed = !journal.isEmpty() && !(next.plan().settings().job() instanceof Job.Duel);
    RunFile run = (resumed ? next.after(earlier) : next).owning(names);
    results.assignTo(run.plan());
    run.writeTo(path);
    return new RunFolder(path, journal, results, files, run, resumed ? Start.RESUMED : Start.NEW);
  }

  /** Deletes what was printed by work that the next run replaces. */
  private void discardLogsFor(RunFile next) throws IOException {
    LaterWork later = new LaterWork(run, next);
    for (Entrant bot : plan().accepted()) {
      if (later.hasChanged(bot)) {
        files.discard(List.of(logs.fileOf(bot), unseenLogs().fileOf(bot)));
      }
    }
  }

  private static RunFolder beginAfresh(
      Path path, Journal journal, RunFile next, @Nullable RunFile earlier, Start start)
      throws IOException {
    // The games go last, so that they are kept if a report is open in a program and cannot go.
    OwnFiles files = new OwnFiles(path, earlier);
    if (earlier != null) {
      files.discardAll();
    }
    journal.clear();
    RunFile run = next.owning(new TreeSet<>(next.files()));
    run.writeTo(path);
    ResultStore results = new ResultStore(journal, run.plan());
    results.assignTo(run.plan());
    return new RunFolder(path, journal, results, files, run, start);
  }

  private static @Nullable RunFile earlierRun(Path path, RunFile next, boolean overwrite) {
    RunFile earlier = holdsRun(path) ? RunFile.read(path) : null;
    if (earlier == null && path.resolve(JOURNAL).toFile().length() > 0) {
      throw new BadInput(
          "--out: %s has a file called %s but no %s; move it, or use another folder"
              .formatted(path, JOURNAL, RunFile.NAME));
    }
    if (earlier != null && !overwrite) {
      requireMayFollow(path, earlier, next);
    }
    OwnFiles.requireNoneInTheWay(path, next, earlier);
    return earlier;
  }

  private static Optional<String> otherShard(RunFile earlier, RunFile next) {
    if (Objects.equals(earlier.shard(), next.shard())) {
      return Optional.empty();
    }
    return Optional.of(
        earlier.shard() == null ? "it is not a shard" : "it is shard " + earlier.shard());
  }

  private static void requireMayFollow(Path path, RunFile earlier, RunFile next) {
    if (earlier.playVersion() != next.playVersion()) {
      throw new BadInput(
          ("--out: %s was played by %s, and cannot go on under %s, since some bots play or are"
                  + " judged differently. 'ishitori report' shows it if it is finished, and the"
                  + " version that began it can finish it; to start again, use another folder, or"
                  + " --overwrite")
              .formatted(path, earlier.playedBy(), next.playedBy()));
    }
    Optional<String> difference = earlier.differenceTo(next).or(() -> otherShard(earlier, next));
    if (difference.isPresent() && !new LaterWork(earlier, next).extendsTheRecord()) {
      throw new BadInput(
          "--out: %s holds a different run (%s); use another folder, or --overwrite"
              .formatted(path, difference.get()));
    }
  }

  public static boolean holdsRun(Path path) {
    return Files.exists(path.resolve(RunFile.NAME));
  }

  /** Deletes the run that a folder holds, if it holds one. */
  public static void discard(Path path) {
    if (holdsRun(path)) {
      try (Journal journal = Journal.openToWrite(path.resolve(JOURNAL))) {
        new OwnFiles(path, RunFile.read(path)).discardAll();
        journal.clear();
        Files.delete(path.resolve(RunFile.NAME));
      } catch (IOException e) {
        throw BadInput.cannot("delete the run in " + path, e);
      }
    }
  }

  /** Opens a stored run, finished or not. */
  public static RunFolder openToRead(Path path) {
    return open(path, Journal::openToRead);
  }

  /** Likewise, but locked against other writers. */
  public static RunFolder openToWrite(Path path) {
    return open(path, Journal::openToWrite);
  }

  private static RunFolder open(Path path, IOFunction<Path, Journal> opener) {
    RunFile run = RunFile.read(path);
    if (!Files.isRegularFile(path.resolve(JOURNAL))) {
      throw new BadInput(
          path
              + " has no "
              + JOURNAL
              + " file, which holds the games; copy the whole folder, or play the run again");
    }
    try {
      Journal journal = opener.apply(path.resolve(JOURNAL));
      try {
        ResultStore results = new ResultStore(journal, run.plan());
        requireSamePlan(path, results, run);
        return new RunFolder(path, journal, results, new OwnFiles(path, run), run, Start.RESUMED);
      } catch (IOException | RuntimeException e) {
        journal.close();
        throw e;
      }
    } catch (IOException e) {
      throw BadInput.cannot("open the run in " + path, e);
    }
  }

  private static void requireSamePlan(Path path, ResultStore results, RunFile run) {
    if (!results.belongsTo(run.plan())) {
      throw new BadInput(
          "in "
              + path
              + ", "
              + RunFile.NAME
              + " does not describe the "
              + JOURNAL
              + " beside it; restore the pair, or play again with --overwrite");
    }
  }

  /** Refuses a run that has no results to show. */
  public void requireWhole() {
    if (run.shard() != null) {
      throw new BadInput(
          path
              + " holds only shard "
              + run.shard()
              + "; join the shards with 'ishitori merge' first");
    }
    if (!results.isFinished()) {
      throw new BadInput(
          "the run in "
              + path
              + " is unfinished; wait if it is still going, or give the same command with the same"
              + " --out to finish it");
    }
  }

  /** Marks the run as complete, and records how long that took. */
  public void finish() {
    if (!results.isFinished()) {
      results.finish();
      run.finishedAfter(Math.round((System.nanoTime() - opened) / 1e6) / 1e3).writeTo(path);
    }
  }

  /** Writes a file. Whatever somebody has edited under that name is kept; see {@link OwnFiles}. */
  public void write(String name, WholeFile.Text text) {
    write(path.resolve(name), text);
  }

  /** Likewise, for a file below {@link #path}. */
  public void write(Path file, WholeFile.Text text) {
    files.write(file, WholeFile.encoded(text));
  }

  public void write(String name, byte[] bytes) {
    files.write(path.resolve(name), out -> out.write(bytes));
  }

  /**
   * Deletes the reports that an earlier command wrote and this one did not, so that none is left
   * with an earlier mark.
   */
  public void discardStaleReports() {
    try {
      files.discardStale();
    } catch (IOException e) {
      throw BadInput.cannot("delete the earlier reports in " + path, e);
    }
  }

  /** Says which edited files have been moved out of the way since it was last asked. */
  public Optional<String> takeNoteOnKeptFiles() {
    return files.takeNote();
  }

  public LogFiles logs() {
    return logs;
  }

  /** Returns those of what bots print where their students must not look. */
  public LogFiles unseenLogs() {
    return unseenLogs;
  }

  public Path path() {
    return path;
  }

  public RunFile run() {
    return run;
  }

  public Plan plan() {
    return run.plan();
  }

  public ResultStore results() {
    return results;
  }

  public Start start() {
    return start;
  }

  @Override
  public void close() {
    try (journal) {
      logs.flush();
      unseenLogs.flush();
    }
  }
}
