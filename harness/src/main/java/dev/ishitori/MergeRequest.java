package dev.ishitori;

import dev.ishitori.failure.BadInput;
import dev.ishitori.plan.Options;
import java.nio.file.Path;
import java.util.List;

/** The joining of all the shards of one run. */
public final class MergeRequest extends Request<MergeRequest> {
  public MergeRequest(List<Path> shards) {
    if (shards.isEmpty()) {
      throw new BadInput("there is nothing to merge; give the shards' folders");
    }
    setAll(Options.FOLDER, shards);
  }

  /**
   * Names the folder for the results. One with the same plan is resumed. The default is a new one
   * under {@code results}.
   */
  public MergeRequest out(Path folder) {
    return set(Options.OUT, folder);
  }

  /** Says whether the run in the folder is deleted first. */
  public MergeRequest overwrite(boolean wanted) {
    return set(Options.OVERWRITE, wanted);
  }

  /** Says whether any fault, or an entrant that is left out, makes the verdict no. */
  public MergeRequest strict(boolean wanted) {
    return set(Options.STRICT, wanted);
  }
}
