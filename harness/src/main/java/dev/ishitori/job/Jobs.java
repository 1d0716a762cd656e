package dev.ishitori.job;

import dev.ishitori.AuditResult;
import dev.ishitori.CheckResult;
import dev.ishitori.CompareResult;
import dev.ishitori.DuelResult;
import dev.ishitori.FinalResult;
import dev.ishitori.Listener;
import dev.ishitori.ReplayResult;
import dev.ishitori.RunResult;
import dev.ishitori.SolveResult;
import dev.ishitori.Summary;
import dev.ishitori.plan.Defaults;
import dev.ishitori.plan.Given;
import dev.ishitori.process.Processes;
import dev.ishitori.report.Reports;
import dev.ishitori.store.RunFolder;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.Path;

/** Carries out jobs, and owns the processes that they start. */
public final class Jobs implements AutoCloseable {
  private final JobContext context;

  public Jobs(Listener listener) {
    context = new JobContext(listener, new Processes());
  }

  public RunResult run(Given given) {
    return new RunJob(context, given).run();
  }

  public AuditResult audit(Given given) {
    return new AuditJob(context, given).run();
  }

  public CheckResult check(Given given) {
    return new CheckJob(context, given).run();
  }

  public DuelResult duel(Given given) {
    return new DuelJob(context, given).run();
  }

  public RunResult merge(Given given) {
    return new MergeJob(context, given).run();
  }

  public ReplayResult replay(Given given) {
    return new ReplayJob(context, given).run();
  }

  public FinalResult playFinal(Given given) {
    return new FinalJob(context, given).run();
  }

  public void play(Given given, Reader in, Writer out) {
    new PlayJob(context, given).run(in, out);
  }

  public SolveResult solve(Given given) {
    return new SolveJob(Defaults.AUDIT.with(given)).run();
  }

  public CompareResult compare(Given given) {
    return new CompareJob(given).run();
  }

  public Summary report(Path stored) {
    try (RunFolder folder = RunFolder.openToWrite(stored)) {
      folder.requireWhole();
      return new OutputFolder(new Given())
          .summary(folder, Reports.write(folder, context.listener().width()));
    }
  }

  /** Writes a starter project, and returns the file of its bot. */
  public Path newProject(Path folder, String language, Given game, boolean ci) {
    return new NewJob(context, folder, game).run(language, ci);
  }

  /** Ends the processes. If a job is still running, on another thread, it then fails. */
  @Override
  public void close() {
    context.processes().close();
  }
}
