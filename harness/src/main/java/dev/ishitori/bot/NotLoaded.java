package dev.ishitori.bot;

import java.util.List;

/**
 * Ends a build that gave no bot, for a cause that was looked into. Nothing else may lead to a
 * rejection: any other failure leaves the work unjudged.
 */
public final class NotLoaded extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient BuildResult result;

  NotLoaded(String reason, BuildResult result) {
    super(reason);
    this.result = result;
  }

  public static NotLoaded rejected(String reason, List<String> errors) {
    return rejected(new BuildResult.Rejected(reason, errors));
  }

  public static NotLoaded rejected(BuildResult.Rejected rejection) {
    return new NotLoaded(rejection.reason(), rejection);
  }

  public static NotLoaded unjudged(String reason, List<String> errors) {
    return unjudged(reason, errors, ForStudent.UNKNOWN);
  }

  public static NotLoaded unjudged(String reason, List<String> errors, ForStudent told) {
    return new NotLoaded(reason, new BuildResult.Unjudged(reason, errors, List.of(), told));
  }

  public static NotLoaded unavailable(String reason) {
    return new NotLoaded(reason, new BuildResult.Unavailable(reason));
  }

  public BuildResult result() {
    return result;
  }
}
