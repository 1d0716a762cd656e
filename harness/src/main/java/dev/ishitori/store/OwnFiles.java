package dev.ishitori.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.ishitori.common.text.Sha256;
import dev.ishitori.failure.BadInput;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Writes and deletes the files of a run folder, and loses nobody's work in doing so. It remembers
 * the hash of all that it wrote. A file with any other content is moved to {@code kept-N/} where it
 * would have been replaced or deleted.
 *
 * <p>A hash is stored before its file appears, so a command that is cut off leaves no doubt.
 */
public final class OwnFiles {
  public static final String FEEDBACK = "feedback";

  /** With {@code --anonymize}, holds all that may be published. */
  public static final String PUBLIC = "public";

  private static final Set<String> FOLDERS = Set.of(LogFiles.FOLDER, FEEDBACK, PUBLIC);

  /** Each line has a hash, and a file's name as in a URI, which is the same in any locale. */
  private static final String HASHES = "ishitori-hashes";

  private static final Pattern LINE = Pattern.compile("(\\w+) (\\S+)");

  /** Stands for the hash of a file whose content cannot be vouched for. */
  private static final String UNKNOWN = "unknown";

  private static final int MAX_LISTED = 10;

  private final Path folder;
  private final String folderUri;

  /** What has been written under each name. Names are relative to the folder. */
  private final Map<Path, Set<String>> hashes = new TreeMap<>();

  private final Set<Path> writtenNow = new HashSet<>();
  private final List<Path> kept = new ArrayList<>();
  private @Nullable Path keptIn;
  private boolean saved;

  /**
   * Reads the hashes. A folder that has none, like those of earlier formats, has the files that
   * {@code earlier} names, and any of them may have been edited.
   */
  OwnFiles(Path folder, @Nullable RunFile earlier) throws IOException {
    this.folder = folder;
    this.folderUri = folder.toUri().toString();
    if (Files.exists(folder.resolve(HASHES))) {
      new String(Files.readAllBytes(folder.resolve(HASHES)), UTF_8).lines().forEach(this::readLine);
    } else if (earlier != null) {
      for (String name : earlier.files()) {
        Path path = folder.resolve(name);
        try (Stream<Path> files =
            FOLDERS.contains(name) && Files.isDirectory(path)
                ? Files.list(path)
                : Stream.of(path)) {
          files.filter(Files::isRegularFile).forEach(file -> remember(nameOf(file), UNKNOWN));
        }
      }
    }
  }

  private void readLine(String text) {
    Matcher line = LINE.matcher(text);
    try {
      if (line.matches()) {
        remember(nameOf(Path.of(URI.create(folderUri + line.group(2)))), line.group(1));
      }
    } catch (IllegalArgumentException e) {
      // The line was cut short, so its file was never put in place.
    }
  }

  /** Names come from files, so they are not trusted to stay inside the folder. */
  private boolean remember(Path name, String hash) {
    return !name.startsWith("..")
        && hashes.computeIfAbsent(name, unused -> new HashSet<>()).add(hash);
  }

  private Path nameOf(Path file) {
    return folder.toAbsolutePath().relativize(file.toAbsolutePath());
  }

  private String line(Path name, String hash) {
    return hash
        + " "
        + folder.resolve(name).toUri().toString().substring(folderUri.length())
        + "\n";
  }

  /** Refuses a folder in which the new run would write over something that no earlier one wrote. */
  static void requireNoneInTheWay(Path folder, RunFile next, @Nullable RunFile earlier) {
    for (String name : next.files()) {
      // Overwriting leaves a folder standing if anything else is in it.
      boolean ours =
          earlier != null
              && (earlier.files().contains(name) || Files.isDirectory(folder.resolve(name)));
      if (!ours && Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS)) {
        throw new BadInput(
            "--out: "
                + folder.resolve(name)
                + " was not written by Ishitori, and would be overwritten; move it, or use another"
                + " folder");
      }
    }
  }

  /** Writes a file that lies in the folder, or below it. Any thread may call this. */
  void write(Path file, IOConsumer<OutputStream> bytes) {
    Path name = nameOf(file);
    WholeFile.write(
        folder.resolve(name),
        bytes,
        draft -> {
          add(name, hashOf(draft));
          keepIfEdited(name);
        });
  }

  private synchronized void add(Path name, String hash) throws IOException {
    writtenNow.add(name);
    boolean isNew = remember(name, hash);
    if (!saved) {
      save();
    } else if (isNew) {
      Files.writeString(folder.resolve(HASHES), line(name, hash), StandardOpenOption.APPEND);
    }
  }

  private void save() {
    WholeFile.write(
        folder.resolve(HASHES),
        out -> {
          for (Map.Entry<Path, Set<String>> file : hashes.entrySet()) {
            for (String hash : file.getValue()) {
              out.write(line(file.getKey(), hash));
            }
          }
        });
    saved = true;
  }

  private static String hashOf(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return Sha256.of(in);
    }
  }

  /** Returns whether a file is there, and is as Ishitori wrote it. */
  synchronized boolean isUnedited(Path file) {
    try {
      return Files.isRegularFile(file)
          && hashes.getOrDefault(nameOf(file), Set.of()).contains(hashOf(file));
    } catch (IOException e) {
      // What cannot be read cannot be vouched for.
      return false;
    }
  }

  private synchronized void keepIfEdited(Path name) throws IOException {
    Path file = folder.resolve(name);
    if (!Files.isRegularFile(file) || isUnedited(file)) {
      return;
    }
    for (int number = 1; keptIn == null; number++) {
      Path next = folder.resolve("kept-" + number);
      keptIn = Files.exists(next, LinkOption.NOFOLLOW_LINKS) ? null : next;
    }
    Path place = keptIn.resolve(name);
    Files.createDirectories(requireNonNull(place.getParent()));
    OpenFiles.change("move", file, () -> Files.move(file, place));
    kept.add(name);
  }

  /** Deletes the reports that an earlier command wrote and this one did not. */
  synchronized void discardStale() throws IOException {
    discard(name -> !writtenNow.contains(name) && !name.startsWith(LogFiles.FOLDER));
  }

  synchronized void discard(List<Path> files) throws IOException {
    discard(files.stream().map(this::nameOf).toList()::contains);
  }

  synchronized void discardAll() throws IOException {
    discard(name -> true);
  }

  /** Their names are forgotten, so that a file which the user puts there later stays. */
  private void discard(Predicate<Path> unwanted) throws IOException {
    for (Path name : hashes.keySet().stream().filter(unwanted).toList()) {
      keepIfEdited(name);
      Path file = folder.resolve(name);
      if (Files.isRegularFile(file)) {
        OpenFiles.change("delete", file, () -> Files.deleteIfExists(file));
      }
      hashes.remove(name);
      if (name.getParent() != null) {
        deleteIfEmpty(folder.resolve(name.getParent()));
      }
    }
    save();
  }

  private static void deleteIfEmpty(Path path) throws IOException {
    try {
      if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
        Files.delete(path);
      }
    } catch (DirectoryNotEmptyException e) {
      // Something in it is still wanted, or is the user's.
    }
  }

  /** Says which files have been kept since it was last asked, if any have. */
  synchronized Optional<String> takeNote() {
    if (kept.isEmpty()) {
      return Optional.empty();
    }
    String note =
        "Somebody may have edited these, so they were moved to "
            + keptIn
            + ", and the new results have none of their changes: "
            + kept.stream().sorted().limit(MAX_LISTED).map(Path::toString).collect(joining(", "))
            + (kept.size() > MAX_LISTED ? " and " + (kept.size() - MAX_LISTED) + " more." : ".");
    kept.clear();
    return Optional.of(note);
  }
}
