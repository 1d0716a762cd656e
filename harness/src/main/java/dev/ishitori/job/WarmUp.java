package dev.ishitori.job;

import dev.ishitori.audit.Findings;
import dev.ishitori.common.json.Json;
import dev.ishitori.course.marks.Criteria;
import dev.ishitori.process.Tasks;
import dev.ishitori.report.Reports;
import dev.ishitori.store.RunFile;

/**
 * Sets up the libraries that a job will need, on another thread. That is a third of a short job's
 * work, and can be done while it reads its options and waits for its workers.
 */
public final class WarmUp {
  private WarmUp() {}

  public static void forRun() {
    Tasks.daemon("warm-up", WarmUp::prepareFiles).start();
  }

  public static void forAudit() {
    Runnable work =
        () -> {
          prepareFiles();
          Json.prepareToStore(Findings.class);
          Json.prepareToStore(Criteria.class);
        };
    Tasks.daemon("warm-up", work).start();
  }

  private static void prepareFiles() {
    Json.prepareToWrite(RunFile.class);
    Reports.prepare();
  }
}
