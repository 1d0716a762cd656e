package dev.ishitori.bot;

import dev.ishitori.common.text.Sha256;
import dev.ishitori.failure.BadInput;
import dev.ishitori.submission.Folders;
import dev.ishitori.submission.SubmittedFile;
import dev.ishitori.submission.Unpacked;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The instructor's own code, which is built with every submission: adapters, and what {@code
 * --with} names.
 */
public final class CourseFiles implements AutoCloseable {
  /** What stands for the file's name where a fault is in the instructor's expression. */
  public static final String CALL = "--call";

  /** Likewise for an adapter. */
  public static final String ADAPTER = "--adapter";

  private final List<SubmittedFile> adapters = new ArrayList<>();
  private final Unpacked with;
  private final String hash;

  /** Reads the files, whose paths start from {@code folder}. */
  public CourseFiles(FindOptions lookup, Path folder) {
    Sha256 all = new Sha256();
    lookup.calls().forEach(all::add);
    for (String path : lookup.adapters()) {
      SubmittedFile adapter = Folders.file(existing(ADAPTER, folder, path, false));
      adapters.addAll(SubmittedFile.encodedIn(lookup.charset(), List.of(adapter)));
    }
    List<SubmittedFile> files = new ArrayList<>();
    for (String path : lookup.with()) {
      Path found = existing("--with", folder, path, true);
      files.addAll(
          Files.isDirectory(found) ? Folders.filesOfBot(found) : List.of(Folders.file(found)));
    }
    try {
      with = Unpacked.of(SubmittedFile.encodedIn(lookup.charset(), files), null);
    } catch (BadInput e) {
      throw new BadInput("--with: " + e.getMessage());
    }
    adapters.forEach(file -> all.add(file.sha256()));
    all.add(SubmittedFile.hashOf(files, true));
    hash = lookup.calls().isEmpty() && adapters.isEmpty() && files.isEmpty() ? "" : all.hex();
  }

  private static Path existing(String option, Path folder, String path, boolean mayBeFolder) {
    Path found = folder.resolve(path);
    if (!Files.isRegularFile(found) && !(mayBeFolder && Files.isDirectory(found))) {
      throw new BadInput(
          option
              + ": there is no file "
              + (mayBeFolder ? "or folder " : "")
              + path
              + "; check the path");
    }
    return found;
  }

  public List<SubmittedFile> adapters() {
    return adapters;
  }

  public Optional<SubmittedFile> adapterFor(Language language) {
    return adapters.stream()
        .filter(file -> language.extensions().contains(file.extension()))
        .findFirst();
  }

  public Unpacked with() {
    return with;
  }

  /** Returns the hash of a submission together with all that it is built with. */
  public String hashWith(String submission) {
    Sha256 both = new Sha256();
    both.add(submission);
    both.add(hash);
    return hash.isEmpty() ? submission : both.hex();
  }

  @Override
  public void close() {
    with.close();
  }
}
