package dev.ishitori.bot.c;

import dev.ishitori.submission.Folders;
import dev.ishitori.submission.SubmittedFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.FilenameUtils;

/** Finds the files that a named source needs from beside it. */
final class Neighbours {
  private Neighbours() {}

  /** Returns the file, and after it those that it includes and the sources named after them. */
  static List<SubmittedFile> with(Path path, SubmittedFile first) {
    return Folders.withNeeded(path, first, file -> mayNeed(file, first.extension()));
  }

  private static List<String> mayNeed(SubmittedFile file, String extension) {
    List<String> names = new ArrayList<>();
    Source user = new Source(file, file.path(), false);
    for (Source.Include include : user.includes) {
      String header = FilenameUtils.normalize(user.folder() + include.path(), true);
      if (include.quoted() && header != null && !header.startsWith("/")) {
        String stem = FilenameUtils.removeExtension(header);
        names.addAll(List.of(header, stem + ".c", stem + "." + extension));
      }
    }
    return names;
  }
}
