package dev.ishitori.submission;

import dev.ishitori.failure.BadInput;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A submission's files as one flat list, with its archives opened within the limits. Files can be
 * read until it is closed.
 */
public final class Unpacked implements AutoCloseable {
  private static final int MAX_DEPTH = 3;
  private static final Pattern BY_PRODUCT =
      Pattern.compile(
          "(gradle|maven)-wrapper\\.jar|original-.*\\.jar|.*-(sources|javadoc|tests)\\.jar");
  private static final Pattern NOT_THE_BOT =
      Pattern.compile(
          "(^|/)(test-classes|classes/java/test|META-INF/versions|dev/ishitori/starter)/|(module|package)-info\\.");
  private static final Pattern TESTS = Pattern.compile("(^|/)(src|out)/(?=test/)");

  private final List<Entry> entries = new ArrayList<>();
  private final List<Archive> opened = new ArrayList<>();
  private final Quota quota = new Quota();
  private final @Nullable Charset zipNames;

  /**
   * One file.
   *
   * @param file the file, whose path starts at the innermost archive that holds it
   * @param place its path through the archives, which tells it from a namesake in another
   * @param inJar whether one of those archives is a JAR
   * @param leftover whether a build tool or the starter put it there
   */
  public record Entry(SubmittedFile file, String place, boolean inJar, boolean leftover) {
    /** Returns its path from {@code test/} on, if it is in a project's folder of tests. */
    public Optional<String> pathInTests() {
      Matcher tests = TESTS.matcher(file.path());
      return tests.find() ? Optional.of(file.path().substring(tests.end())) : Optional.empty();
    }
  }

  private Unpacked(@Nullable Charset zipNames) {
    this.zipNames = zipNames;
  }

  /**
   * Opens the archives among the files, except those among tests and leftovers.
   *
   * @param zipNames the encoding of names that are not marked as UTF-8, or null to guess
   * @throws BadInput if an archive cannot be read, or a limit is passed
   */
  public static Unpacked of(List<SubmittedFile> files, @Nullable Charset zipNames) {
    Unpacked unpacked = new Unpacked(zipNames);
    try {
      unpacked.quota.add(files, files.size());
      unpacked.add(files, "", 0, false);
      return unpacked;
    } catch (RuntimeException | Error e) {
      unpacked.close();
      throw e;
    }
  }

  public List<Entry> entries() {
    return Collections.unmodifiableList(entries);
  }

  private void add(List<SubmittedFile> files, String within, int depth, boolean inJar) {
    boolean alone = files.size() == 1;
    for (SubmittedFile file : files) {
      boolean leftover =
          NOT_THE_BOT.matcher(file.path()).find()
              || (!alone && BY_PRODUCT.matcher(file.name()).matches());
      Entry entry = new Entry(file, within + file.path(), inJar, leftover);
      if (leftover || entry.pathInTests().isPresent() || !isArchive(entry, alone, depth)) {
        entries.add(entry);
        continue;
      }
      if (depth >= MAX_DEPTH) {
        throw new BadInput("its archives are nested over 3 deep; give the innermost one");
      }
      if (file.file() != null) {
        quota.unpacking(file);
      }
      Archive archive = Archive.open(file, zipNames, quota);
      opened.add(archive);
      add(
          SubmittedFile.encodedIn(file.encoding(), Spellings.composed(archive.items())),
          alone ? within : entry.place + "/",
          depth + 1,
          inJar || file.extension().equals("jar"));
    }
  }

  private static boolean isArchive(Entry entry, boolean alone, int depth) {
    SubmittedFile file = entry.file;
    return switch (file.extension()) {
      case "jar", "zip" -> true;
      case "java", "class" -> false;
      // A file that is all there is gets a closer look, whatever it is called.
      default ->
          (!entry.inJar && Formats.isArchive(file))
              || (alone && (Formats.isPacked(file) || (depth == 0 && Archive.looksLikeOne(file))));
    };
  }

  @Override
  public void close() {
    opened.forEach(Archive::close);
  }
}
