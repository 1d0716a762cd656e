package dev.ishitori.store;

import dev.ishitori.failure.BadInput;
import dev.ishitori.plan.Entrant;
import java.io.IOException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Tells a run's files from the user's. */
public final class OwnFiles {
  public static final String FEEDBACK = "feedback";

  /**
   * Ends the name of a page for a student who is not in the plan: a member of a team, or one who
   * handed in nothing.
   */
  public static final String ADJUSTED_PAGE = ".adjusted.html";

  private static final Map<String, String> PER_BOT =
      Map.of(LogFiles.FOLDER, LogFiles.EXTENSION, FEEDBACK, ".html");

  private OwnFiles() {}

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

  /**
   * Deletes what an earlier command wrote under the given names, and gives up the names, so that a
   * file which the user puts there later is safe.
   */
  public static void discard(RunFolder folder, List<String> names) {
    if (folder.run().files().stream().noneMatch(names::contains)) {
      return;
    }
    // Read again, since the run's duration has been added.
    RunFile run = RunFile.read(folder.path());
    try {
      delete(folder.path(), run.owning(run.files().stream().filter(names::contains).toList()));
    } catch (IOException e) {
      throw BadInput.cannot("delete the earlier marks in " + folder.path(), e);
    }
    RunFile rest = run.owning(run.files().stream().filter(name -> !names.contains(name)).toList());
    rest.writeTo(folder.path());
  }

  /** Deletes the pages of feedback, so that none is left with an earlier mark. */
  public static void deletePages(RunFolder folder) {
    try {
      delete(folder.path(), folder.run().owning(List.of(FEEDBACK)));
    } catch (IOException e) {
      throw BadInput.cannot("delete the earlier feedback in " + folder.path(), e);
    }
  }

  static void delete(Path folder, RunFile run) throws IOException {
    BotFileNames names = new BotFileNames(run.plan().entrants());
    for (String name : run.files()) {
      // The list comes from a file, so it is not trusted to stay inside the folder.
      if (!name.matches("[a-z][a-z.-]*")) {
        continue;
      }
      String extension = PER_BOT.get(name);
      if (extension != null) {
        for (Entrant entrant : run.plan().entrants()) {
          OpenFiles.deleteIfExists(names.in(folder.resolve(name), entrant, extension));
        }
      }
      if (name.equals(FEEDBACK) && Files.isDirectory(folder.resolve(name))) {
        try (DirectoryStream<Path> pages =
            Files.newDirectoryStream(folder.resolve(name), "*" + ADJUSTED_PAGE)) {
          for (Path page : pages) {
            OpenFiles.deleteIfExists(page);
          }
        }
      }
      deleteUnlessInUse(folder.resolve(name));
    }
  }

  private static void deleteUnlessInUse(Path path) throws IOException {
    try {
      OpenFiles.deleteIfExists(path);
    } catch (DirectoryNotEmptyException e) {
      // What is left in it is the user's.
    }
  }
}
