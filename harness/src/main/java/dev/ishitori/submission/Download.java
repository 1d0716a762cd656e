package dev.ishitori.submission;

import dev.ishitori.failure.BadInput;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The files of a class's folder or archive, which can be read until it is closed. */
public final class Download implements AutoCloseable {
  private static final int MAX_FILES = 1_000_000;

  private final @Nullable Archive archive;
  private final List<SubmittedFile> files;
  private final List<String> folders;

  public Download(Path path, @Nullable Charset zipNames, @Nullable Charset encoding) {
    if (!Files.exists(path)) {
      throw new BadInput("--submissions: there is no file or folder " + path + "; check the path");
    }
    archive = Files.isDirectory(path) ? null : Archive.open(Folders.file(path), zipNames, null);
    List<SubmittedFile> items =
        archive == null ? Folders.list(path, 1, MAX_FILES) : archive.items();
    if (items.size() > MAX_FILES) {
      throw new BadInput(
          "--submissions: it holds over a million files; give the folder that has only the"
              + " submissions");
    }
    List<String> names = archive == null ? Folders.subfolders(path) : List.of();
    Spellings spellings = new Spellings(items, names);
    files = SubmittedFile.encodedIn(encoding, spellings.of(items));
    folders = names.stream().map(spellings::of).toList();
  }

  /** Returns the files, by path. */
  public List<SubmittedFile> files() {
    return files;
  }

  /** Returns the folders at the top, empty ones too; none for an archive. */
  public List<String> folders() {
    return folders;
  }

  @Override
  public void close() {
    if (archive != null) {
      archive.close();
    }
  }
}
