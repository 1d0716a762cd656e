package dev.ishitori.store;

import dev.ishitori.failure.Causes;
import dev.ishitori.failure.HarnessFailure;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;
import org.apache.commons.io.function.IORunnable;

/**
 * Replaces and deletes files that another program may have open, which Windows does not allow. The
 * same goes for a Windows drive that Linux has mounted.
 */
final class OpenFiles {
  private static final int TRIES = 10;
  private static final long PAUSE_NANOS = 100_000_000;

  private OpenFiles() {}

  /** It tries for a second, since a virus scanner or another command soon closes what it reads. */
  static void change(String verb, Path file, IORunnable change) throws IOException {
    for (int tries = 1; ; tries++) {
      try {
        change.run();
        return;
      } catch (FileSystemException e) {
        // Only the wording, which is translated, tells an open file from other causes.
        if (!Files.isRegularFile(file) || !Files.isWritable(file.resolveSibling("."))) {
          throw e;
        }
        if (tries == TRIES) {
          throw new HarnessFailure(
              "cannot "
                  + verb
                  + " "
                  + file
                  + " ("
                  + Causes.of(e).strip()
                  + "); if it is open in a program such as Excel, close it and give the same"
                  + " command again");
        }
        LockSupport.parkNanos(PAUSE_NANOS);
      }
    }
  }
}
