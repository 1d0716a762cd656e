package dev.ishitori.bot.exec;

import dev.ishitori.bot.BuildRequest;
import dev.ishitori.bot.Copy;
import dev.ishitori.bot.Host;
import dev.ishitori.bot.driver.BotFolder;
import dev.ishitori.failure.HarnessFailure;
import dev.ishitori.submission.Unpacked;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Lays out the folder in which a submission is started. */
final class Workspace {
  /** Where our own files go. No submitted name starts with a dot. */
  static final String OURS = ".ishitori/";

  private Workspace() {}

  static Stream<Unpacked.Entry> own(Unpacked files) {
    return files.entries().stream().filter(entry -> !entry.leftover() && !entry.inJar());
  }

  /** Returns the file that the user named, or else the likeliest. */
  static Unpacked.Entry mainAmong(List<Unpacked.Entry> found, BuildRequest request) {
    return found.stream()
        .filter(entry -> entry.file().equals(request.named()))
        .findFirst()
        .orElseGet(
            () ->
                Copy.choose(
                    "main",
                    found,
                    entry -> new Copy(entry.place(), entry.file().sha256()),
                    null,
                    request.choices()));
  }

  /** Returns a new folder with the submission, and the course's files beside its main file. */
  static Path of(BuildRequest request, Unpacked.Entry main, Host host) {
    Path folder = host.processes().newFolder();
    own(request.files())
        .forEach(entry -> BotFolder.write(folder, entry.place(), entry.file().read()));
    String beside = Copy.folderOf(main.place());
    own(request.course().with())
        .forEach(entry -> BotFolder.write(folder, beside + entry.place(), entry.file().read()));
    return folder;
  }

  /** Puts resources of this package into {@link #OURS}. */
  static void supply(Path folder, String... names) {
    for (String name : names) {
      try (InputStream in = Objects.requireNonNull(Workspace.class.getResourceAsStream(name))) {
        BotFolder.write(folder, OURS + name, in.readAllBytes());
      } catch (IOException e) {
        throw new HarnessFailure("read " + name, e);
      }
    }
  }
}
