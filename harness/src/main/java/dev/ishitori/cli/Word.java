package dev.ishitori.cli;

import dev.ishitori.failure.BadInput;
import dev.ishitori.plan.BotList;
import dev.ishitori.plan.Option;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One word of a command line.
 *
 * @param file the argument file that it stands in, or null if it was typed
 */
record Word(String text, @Nullable Path file) {
  private static final Path HERE = Path.of("");

  /** Returns what follows its first characters. */
  Word from(int start) {
    return new Word(text.substring(start), file);
  }

  /** Returns the text as it would be typed in the current folder, if it names such an input. */
  String located(Option.Input input) {
    // A pipe lies in no folder.
    Path folder = file != null && Files.isRegularFile(file) ? file.getParent() : null;
    if (folder == null || text.isEmpty() || isSame(folder, HERE.toAbsolutePath())) {
      return text;
    }
    return switch (input) {
      case NONE -> text;
      case PATH -> find(text, folder).orElseGet(() -> folder.resolve(text).toString());
      case PROGRAM -> Path.of(text).getParent() == null ? text : located(Option.Input.PATH);
      case BOT -> BotList.relocated(text, path -> find(path, folder));
    };
  }

  /** Refuses a path that may have been meant to start from the current folder. */
  private Optional<String> find(String path, Path folder) {
    Path there = existing(path, folder);
    Path here = existing(path, HERE);
    if (here != null && (there == null || !isSame(here, there))) {
      throw new BadInput(
          "@%s: a path in this file starts from %s, but '%s' %s the current folder; %s"
              .formatted(
                  file,
                  folder,
                  path,
                  there == null ? "is only in" : "names one thing there and another in",
                  there == null
                      ? "move it there, or change the path"
                      : "give the command in " + folder + ", or write the whole path"));
    }
    return Optional.ofNullable(there).map(Path::toString);
  }

  private static @Nullable Path existing(String path, Path folder) {
    try {
      return !path.isEmpty() && Files.exists(folder.resolve(path)) ? folder.resolve(path) : null;
    } catch (InvalidPathException e) {
      return null;
    }
  }

  private static boolean isSame(Path one, Path other) {
    try {
      return Files.isSameFile(one, other);
    } catch (IOException e) {
      throw BadInput.cannot("read " + one, e);
    }
  }
}
