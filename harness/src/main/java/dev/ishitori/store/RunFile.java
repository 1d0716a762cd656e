package dev.ishitori.store;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.ishitori.common.json.Json;
import dev.ishitori.common.text.Encoding;
import dev.ishitori.common.text.SmallFiles;
import dev.ishitori.failure.BadInput;
import dev.ishitori.plan.BotList;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.Plan;
import dev.ishitori.plan.Shard;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The content of {@code run.json}: the plan, and all that may differ between two runs of it.
 *
 * @param playVersion the version of play under which its games were played; see {@link #PLAY}
 * @param seconds how long the last command took; null until it has finished
 * @param folder the absolute path that the folder had when the run was played; null in formats 1
 *     and 2
 * @param files the names in the folder that belong to the run
 */
public record RunFile(
    int formatVersion,
    int playVersion,
    String version,
    String started,
    @Nullable Double seconds,
    int jobs,
    @Nullable Shard shard,
    Host host,
    Layers layers,
    @Nullable String folder,
    List<String> files,
    @JsonProperty("form") BotList botList,
    Plan plan) {
  public static final int FORMAT = 3;

  /**
   * Today's version of play. It rises whenever some bot would play, or be judged, in another way.
   * The results of two versions are never joined.
   */
  public static final int PLAY = 3;

  static final String NAME = "run.json";

  /** Whatever format was read, it now has today's. */
  public RunFile {
    formatVersion = FORMAT;
  }

  /** The machine. */
  public record Host(String java, String system, int cores) {}

  /** What stood between the bots and the machine, besides their processes. */
  public record Layers(List<String> unguarded, boolean sandbox, @Nullable String whyNoSandbox) {}

  /** What any version of a stored file starts with. */
  public record Version(int formatVersion) {}

  /** Returns the record of a run that begins now. */
  public static RunFile starting(
      Plan plan,
      BotList botList,
      int jobs,
      @Nullable Shard shard,
      @Nullable String whyNoSandbox,
      List<String> files) {
    return starting(PLAY, plan, botList, jobs, shard, whyNoSandbox, files);
  }

  /** Returns the record of the whole run of which this is a shard. */
  public RunFile merged(@Nullable String whyNoSandbox, List<String> files) {
    return starting(playVersion, plan, botList, jobs, null, whyNoSandbox, files);
  }

  private static RunFile starting(
      int playVersion,
      Plan plan,
      BotList botList,
      int jobs,
      @Nullable Shard shard,
      @Nullable String whyNoSandbox,
      List<String> files) {
    return new RunFile(
        FORMAT,
        playVersion,
        ownVersion(),
        Instant.ofEpochSecond(System.currentTimeMillis() / 1000).toString(),
        null,
        jobs,
        shard,
        new Host(
            System.getProperty("java.version"),
            System.getProperty("os.name") + " " + System.getProperty("os.arch"),
            Runtime.getRuntime().availableProcessors()),
        new Layers(
            plan.entrants().stream()
                .filter(each -> each.unguarded() || each.kind() == Entrant.Kind.PROCESS)
                .map(Entrant::name)
                .toList(),
            whyNoSandbox == null,
            whyNoSandbox),
        null,
        files,
        botList,
        plan);
  }

  public static String ownVersion() {
    return requireNonNullElse(RunFile.class.getPackage().getImplementationVersion(), "unpackaged");
  }

  RunFile finishedAfter(double time) {
    return with(time, layers, folder, files);
  }

  /**
   * Returns it as the record of a run that an earlier command began. It has the sandbox only if
   * both had.
   */
  RunFile after(RunFile earlier) {
    return with(seconds, earlier.layers.sandbox ? layers : earlier.layers, folder, files);
  }

  RunFile owning(Collection<String> names) {
    return with(seconds, layers, folder, List.copyOf(names));
  }

  /** Returns it as the record of a run in this folder. */
  public RunFile in(Path place) {
    return with(seconds, layers, place.toAbsolutePath().normalize().toString(), files);
  }

  /** These four are all that changes in the life of a folder. */
  private RunFile with(
      @Nullable Double seconds, Layers layers, @Nullable String folder, List<String> files) {
    return new RunFile(
        formatVersion,
        playVersion,
        version,
        started,
        seconds,
        jobs,
        shard,
        host,
        layers,
        folder,
        files,
        botList,
        plan);
  }

  /** Returns whether its bots would play, and be judged, in the same way today. */
  public boolean isPlayedAsToday() {
    return playVersion == PLAY;
  }

  /** Names the Ishitori that played it, for a message about two versions of play. */
  public String playedBy() {
    return (isPlayedAsToday() ? "this" : "an earlier")
        + " Ishitori (version of play "
        + playVersion
        + ")";
  }

  /** Says why its results and another run's cannot be joined, if they cannot. */
  public Optional<String> differenceTo(RunFile other) {
    return playVersion == other.playVersion
        ? plan.differenceTo(other.plan)
        : Optional.of("it was played by " + playedBy() + ", not by " + other.playedBy());
  }

  void writeTo(Path folder) {
    WholeFile.write(folder.resolve(NAME), out -> Json.write(this, 3, out));
  }

  static RunFile read(Path folder) {
    Path file = folder.resolve(NAME);
    if (!Files.isRegularFile(file)) {
      throw new BadInput(
          folder + " holds no run: it has no " + NAME + "; give the folder that --out named");
    }
    String text = Encoding.text(SmallFiles.read(file, "the run file", 32));
    try {
      int format = Json.read(text, Version.class).formatVersion();
      if (format < 1 || format > FORMAT) {
        throw new BadInput(
            file
                + " has format "
                + format
                + ", but this Ishitori reads format "
                + FORMAT
                + "; use the version that wrote it, or a later one");
      }
      RunFile run = OldFormats.runFile(text, format);
      if (run.playVersion > PLAY) {
        throw new BadInput(
            folder
                + " was played by a later Ishitori ("
                + run.version
                + "), which plays differently; use that version, or another folder");
      }
      return run;
    } catch (IOException e) {
      throw new BadInput(
          file
              + " is damaged or is not Ishitori's ("
              + e.getMessage()
              + "); restore it, or use another folder");
    }
  }
}
