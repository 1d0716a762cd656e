package dev.ishitori.bot.driver;

import static java.util.Objects.requireNonNull;

import dev.ishitori.failure.BadInput;
import dev.ishitori.failure.HarnessFailure;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** Puts a submission's files on disk, for a compiler or an interpreter. */
public final class BotFolder {
  private BotFolder() {}

  /** Writes a file below a folder, in place of any that is there. */
  public static void write(Path folder, String path, byte[] bytes) {
    Path file;
    try {
      file = folder.resolve(path).normalize();
    } catch (InvalidPathException e) {
      throw new BadInput(
          "it has a file called "
              + path
              + ", which this system cannot store; rename it, or run in a UTF-8 locale");
    }
    if (!file.startsWith(folder) || file.equals(folder)) {
      throw new BadInput(
          "it has a file called " + path + ", which leads out of its folder; rename it");
    }
    try {
      Files.createDirectories(requireNonNull(file.getParent()));
      Files.write(file, bytes);
    } catch (FileAlreadyExistsException e) {
      throw new BadInput("it has a file and a folder of one name, in " + path + "; rename one");
    } catch (IOException e) {
      throw new HarnessFailure("write " + path + " to a temporary folder", e);
    }
  }
}
