package dev.ishitori;

import dev.ishitori.plan.Options;
import java.nio.file.Path;
import java.util.List;

/** A comparison of any number of stored runs, the earliest first, or of two audits. */
public final class CompareRequest extends Request<CompareRequest> {
  public CompareRequest(List<Path> folders) {
    setAll(Options.FOLDER, folders);
  }

  /** Names the folder for the season's page and table. Without it nothing is written. */
  public CompareRequest out(Path folder) {
    return set(Options.OUT, folder);
  }

  /** Says whether a different season in that folder is replaced. */
  public CompareRequest overwrite(boolean wanted) {
    return set(Options.OVERWRITE, wanted);
  }
}
