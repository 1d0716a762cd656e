package dev.ishitori.job;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ishitori.failure.BadInput;
import dev.ishitori.plan.Given;
import dev.ishitori.plan.Options;
import dev.ishitori.store.RunFolder;
import dev.ishitori.store.WholeFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;

/**
 * The folder for a page and a table that are made from stored runs, and need no journal.
 *
 * @param label what they show, such as "final". The table is that with {@code .csv}
 */
record PageFolder(Given given, String label) {
  /** Writes texts by their files' names, or none of them, and returns the folder. */
  Path write(Map<String, String> files) {
    Path folder = new OutputFolder(given).place(label);
    files.forEach((name, text) -> requireFree(folder, folder.resolve(name), text));
    files.forEach((name, text) -> WholeFile.write(folder.resolve(name), text.getBytes(UTF_8)));
    return folder;
  }

  private void requireFree(Path folder, Path file, String text) {
    WholeFile.requireWritable(file, "--out");
    try {
      if (!Files.exists(file) || Arrays.equals(Files.readAllBytes(file), text.getBytes(UTF_8))) {
        return;
      }
    } catch (IOException e) {
      throw BadInput.cannot("read " + file, e);
    }
    if (RunFolder.holdsRun(folder) || !Files.exists(folder.resolve(label + ".csv"))) {
      throw new BadInput(
          "--out: %s is not that of a %s, and would be overwritten; use another folder"
              .formatted(file, label));
    }
    if (!given.isOn(Options.OVERWRITE)) {
      throw new BadInput(
          "--out: %s holds a different %s; use another folder, or --overwrite"
              .formatted(folder, label));
    }
  }
}
