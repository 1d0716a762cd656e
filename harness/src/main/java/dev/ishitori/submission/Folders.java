package dev.ishitori.submission;

import static java.util.Objects.requireNonNull;

import dev.ishitori.failure.BadInput;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lists files on disk. */
public final class Folders {
  private Folders() {}

  public static SubmittedFile file(Path file) {
    try {
      return item(nameOf(file), file);
    } catch (IOException e) {
      throw BadInput.cannot("read " + nameOf(file), e);
    }
  }

  /**
   * Returns a folder's files as it spells them, and stops once it has more than {@code most}. Links
   * below {@code linkDepth} are left out: they could lead anywhere.
   */
  static List<SubmittedFile> list(Path folder, int linkDepth, int most) {
    List<SubmittedFile> items = new ArrayList<>();
    try {
      collect(folder, "", linkDepth, most, items);
    } catch (IOException e) {
      throw BadInput.cannot("read the folder " + nameOf(folder), e);
    }
    return items;
  }

  /** Returns the folders directly inside a folder, by name. */
  static List<String> subfolders(Path folder) {
    try (Stream<Path> children = Files.list(folder)) {
      return children
          .filter(Files::isDirectory)
          .map(Folders::spellingOf)
          .filter(name -> !SubmittedFile.isClutter(name))
          .toList();
    } catch (IOException e) {
      throw BadInput.cannot("read the folder " + nameOf(folder), e);
    }
  }

  private static void collect(
      Path folder, String prefix, int linkDepth, int most, List<SubmittedFile> items)
      throws IOException {
    try (DirectoryStream<Path> children = Files.newDirectoryStream(folder)) {
      for (Path child : children) {
        String name = spellingOf(child);
        if (items.size() > most) {
          return;
        }
        if (SubmittedFile.isClutter(name) || (linkDepth <= 0 && Files.isSymbolicLink(child))) {
          continue;
        }
        if (Files.isDirectory(child)) {
          collect(child, prefix + name + "/", linkDepth - 1, most, items);
        } else if (Files.isRegularFile(child)) {
          items.add(item(prefix + name, child));
        }
      }
    }
  }

  private static SubmittedFile item(String path, Path file) throws IOException {
    return new SubmittedFile(path, Files.size(file), () -> Files.newInputStream(file), file);
  }

  public static String nameOf(Path file) {
    return Names.composed(spellingOf(file));
  }

  /** A path's URI keeps its bytes in any locale, where its string may not. */
  private static String spellingOf(Path file) {
    String path = file.toAbsolutePath().normalize().toUri().getPath().replaceFirst("/$", "");
    return path.substring(path.lastIndexOf('/') + 1);
  }

  /** Returns the path that a text names from a folder, or null if nothing is there. */
  public static @Nullable Path existing(String text, Path folder) {
    try {
      return !text.isEmpty() && Files.exists(folder.resolve(text)) ? folder.resolve(text) : null;
    } catch (InvalidPathException e) {
      return null;
    }
  }

  /** Returns the files of a folder that is one bot. */
  public static List<SubmittedFile> filesOfBot(Path folder) {
    return Spellings.composed(list(folder, 0, Quota.MAX_ENTRIES));
  }

  /**
   * Returns a file that the user named, and after it those beside it that it needs, directly or
   * through others.
   *
   * @param mayNeed gives the paths that a file could mean, from the named file's folder; those that
   *     do not exist are passed over
   */
  public static List<SubmittedFile> withNeeded(
      Path path, SubmittedFile first, Function<SubmittedFile, Collection<String>> mayNeed) {
    Path folder = requireNonNull(path.toAbsolutePath().normalize().getParent());
    List<SubmittedFile> files = new ArrayList<>(List.of(first));
    Set<String> seen = new HashSet<>(Set.of(first.path()));
    for (int i = 0; i < files.size(); i++) {
      Quota.requireWithinLimits(files);
      for (String relative : mayNeed.apply(files.get(i))) {
        Path other = seen.add(relative) ? existing(relative, folder) : null;
        if (other != null && Files.isRegularFile(other)) {
          files.add(file(other).at(relative));
        }
      }
    }
    return files;
  }
}
