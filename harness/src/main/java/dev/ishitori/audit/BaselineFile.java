package dev.ishitori.audit;

import static java.util.Objects.requireNonNullElse;

import dev.ishitori.common.json.Json;
import dev.ishitori.common.text.Encoding;
import dev.ishitori.common.text.SmallFiles;
import dev.ishitori.failure.BadInput;
import dev.ishitori.game.match.Limits;
import dev.ishitori.plan.EntrantLoader;
import dev.ishitori.store.WholeFile;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** A baseline on disk. */
public final class BaselineFile {
  private static final int MAX_MEGABYTES = 32;

  /** What a baseline of any format says of itself. */
  public record Heading(String format, int formatVersion) {}

  private BaselineFile() {}

  /** Reads a baseline, and refuses one that is missing or damaged. */
  public static Baseline read(Path file) {
    if (!Files.exists(file)) {
      throw new BadInput(
          "there is no baseline " + file + "; check the path, or write one with --update");
    }
    String text = text(file);
    try {
      requireNotLater(file, heading(text));
      Baseline baseline = Json.read(text, Baseline.class);
      requireSound(baseline);
      requireMoves(file, baseline);
      return baseline;
    } catch (IOException e) {
      throw new BadInput(
          "the baseline %s is damaged (%s); restore it, or delete it and write another with --update"
              .formatted(file, e.getMessage()));
    }
  }

  private static void requireMoves(Path file, Baseline baseline) {
    try {
      baseline.requireMoves();
    } catch (BadInput e) {
      throw new BadInput("in the baseline " + file + ", " + e.getMessage());
    }
  }

  private static void requireNotLater(Path file, Heading heading) {
    if (heading.formatVersion > Baseline.VERSION) {
      throw new BadInput(
          "the baseline %s has format %s, but this Ishitori reads format %s; use a later Ishitori"
              .formatted(file, heading.formatVersion, Baseline.VERSION));
    }
  }

  /**
   * Returns the baseline that {@code --update} is about to replace, if it is a sound one. A file
   * that is not empty is refused, unless it says that it is a baseline of a format that we know.
   */
  public static Optional<Baseline> beforeUpdate(Path file) {
    WholeFile.requireWritable(file, "--baseline");
    String text = Files.exists(file) ? text(file) : "";
    if (text.isBlank()) {
      return Optional.empty();
    }
    try {
      requireNotLater(file, heading(text));
    } catch (IOException e) {
      throw new BadInput(
          "--baseline: "
              + file
              + " is not a baseline, or is damaged, and --update would overwrite it; delete it"
              + " first, or name another file");
    }
    try {
      return Optional.of(read(file));
    } catch (BadInput e) {
      return Optional.empty();
    }
  }

  public static void write(Path file, Baseline baseline) {
    WholeFile.write(file, out -> Json.write(baseline, 4, out));
  }

  private static Heading heading(String text) throws IOException {
    Heading heading = Json.read(text, Heading.class);
    require(
        heading.format.equals(Baseline.FORMAT) && heading.formatVersion > 0,
        "its format is unknown");
    return heading;
  }

  private static String text(Path file) {
    return Encoding.text(SmallFiles.read(file, "the baseline", MAX_MEGABYTES));
  }

  private static void requireSound(Baseline baseline) throws IOException {
    Baseline.StoredSettings settings = baseline.settings();
    Limits limits = settings.limits();
    try {
      long cells = settings.toSettings().grid().size();
      require(!baseline.bots().isEmpty(), "it has no bots");
      require(
          cells * baseline.bots().size() <= EntrantLoader.MAX_ENTRANT_CELLS
              && settings.samples() >= 2
              && settings.samples() * cells <= Baseline.MAX_ANSWERS
              && limits.moveMillis() > 0
              && limits.maxSteps() > 0
              && limits.maxFaults() >= 0
              && limits.memoryMegabytes() >= 32
              && requireNonNullElse(settings.botMillis(), 1L) > 0
              && (settings.gate() == null
                  || requireNonNullElse(settings.gate().maxSlowdown(), BigDecimal.ONE)
                          .compareTo(BigDecimal.ONE)
                      >= 0),
          "a setting is out of range");
      require(
          settings.encoding() == null
              || Charset.availableCharsets().containsKey(settings.encoding()),
          "its encoding is unknown");
      Set<String> names = new HashSet<>();
      for (Baseline.BotRecord bot : baseline.bots()) {
        require(names.add(bot.name()), "it has " + bot.name() + " twice");
        long wrong = Arrays.stream(baseline.grades(bot)).filter(Grade::isWrong).count();
        require(
            bot.wrongAnswers() >= wrong
                && bot.wrongAnswers() <= wrong * settings.samples()
                && bot.gameMistakes() >= 0
                && bot.scores().stream()
                    .allMatch(
                        score ->
                            score.wins() >= 0
                                && score.wins() <= score.games()
                                && score.games() <= 1_000_000),
            "the counts of " + bot.name() + " do not add up");
      }
    } catch (BadInput e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  private static void require(boolean condition, String otherwise) throws IOException {
    if (!condition) {
      throw new IOException(otherwise);
    }
  }
}
