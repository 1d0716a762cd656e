package dev.ishitori;

import dev.ishitori.bot.starter.Starter;
import dev.ishitori.bot.starter.StarterGame;
import dev.ishitori.failure.BadInput;
import dev.ishitori.failure.HarnessFailure;
import dev.ishitori.game.Builtin;
import dev.ishitori.game.Grid;
import dev.ishitori.game.Ruleset;
import dev.ishitori.report.Changes;
import dev.ishitori.report.Reports;
import dev.ishitori.store.RunFile;
import dev.ishitori.store.RunFolder;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * Runs and judges bots, as the command line does.
 *
 * <pre>{@code
 * try (Ishitori ishitori = new Ishitori()) {
 *   AuditResult result = ishitori.audit(new AuditRequest().bots("MyBot.java").m("2..5"));
 * }
 * }</pre>
 *
 * <p>Each call blocks until its job is done, and leaves no process behind. Calls may come from
 * several threads, and instances share nothing. What the command line exits with 2 for is a {@link
 * BadInput}, and what it exits with 3 for a {@link HarnessFailure}.
 */
public final class Ishitori implements AutoCloseable {
  private final Listener listener;
  private final Set<JobContext> running = new HashSet<>();
  private boolean closed;

  public Ishitori() {
    this(new Listener() {});
  }

  public Ishitori(Listener listener) {
    this.listener = listener;
  }

  public static String version() {
    return RunFile.ownVersion();
  }

  /** Returns what each built-in bot takes, by its name. */
  public static Map<String, String> builtins() {
    Map<String, String> all = new LinkedHashMap<>();
    for (Builtin bot : Builtin.values()) {
      all.put(bot.label() + (bot == Builtin.NOISY ? ":P" : ""), bot.description());
    }
    return all;
  }

  public RunResult run(RunRequest request) {
    return call(context -> RunJob.run(context, request));
  }

  public AuditResult audit(AuditRequest request) {
    return call(context -> new AuditJob(context, request).run());
  }

  public CheckResult check(CheckRequest request) {
    return call(context -> CheckJob.run(context, request));
  }

  public DuelResult duel(DuelRequest request) {
    return call(context -> DuelJob.run(context, request));
  }

  public RunResult merge(MergeRequest request) {
    return call(context -> RunJob.merge(context, request));
  }

  public ReplayResult replay(ReplayRequest request) {
    return call(context -> ReplayJob.run(context, request));
  }

  /** Returns the lost piles and the winning takes of a game. */
  public SolveResult solve(SolveRequest request) {
    return call(context -> SolveJob.run(request));
  }

  /** Returns who rose, fell, came or left between two stored runs or audits. */
  public CompareResult compare(Path before, Path after) {
    return call(
        context -> {
          try (RunFolder one = RunFolder.open(before, false);
              RunFolder other = RunFolder.open(after, false)) {
            one.requireWhole();
            other.requireWhole();
            Changes changes = new Changes(one, other);
            return new CompareResult(
                changes.rows().stream()
                    .map(
                        row ->
                            new CompareResult.Change(
                                row.bot(),
                                CompareResult.Kind.valueOf(row.change().toUpperCase(Locale.ROOT)),
                                row.before(),
                                row.after()))
                    .toList(),
                changes.notes(),
                changes.text(),
                changes.markdown(),
                changes.csv());
          }
        });
  }

  /** Lets a person play, until they quit or {@code in} ends. */
  public void play(PlayRequest request, Reader in, Writer out) {
    call(
        context -> {
          PlayJob.run(context, request, in, out);
          return true;
        });
  }

  /**
   * Writes the reports of a stored job again. Nothing is played, and the bots' files are not
   * needed.
   */
  public Summary report(Path stored) {
    return call(
        context -> {
          try (RunFolder folder = RunFolder.open(stored, true)) {
            folder.requireWhole();
            return new OutputFolder().summary(folder, Reports.write(folder, listener.width()));
          }
        });
  }

  /** Writes a Java starter project into a new or empty folder, and returns the file of its bot. */
  public Path newProject(Path folder) {
    return newProject(folder, "java");
  }

  /** Likewise for {@code java}, {@code python} or {@code c}. */
  public Path newProject(Path folder, String language) {
    return Starter.of(language).writeTo(folder, null);
  }

  /**
   * Likewise for the given game. The project also gets {@code game.txt}, which holds its options.
   */
  public Path newProject(Path folder, String language, SolveRequest game) {
    Ruleset rules = game.ruleset();
    Grid grid = game.grid();
    rules.prepare(grid);
    Map<String, String> options = new LinkedHashMap<>(rules.options());
    if (game.n != null) {
      options.put("-n", game.n);
    }
    if (game.m != null) {
      options.put("-m", game.m);
    }
    return Starter.of(language).writeTo(folder, new StarterGame(rules, grid, options));
  }

  private <T> T call(Function<JobContext, T> job) {
    JobContext context;
    synchronized (this) {
      if (closed) {
        throw new IllegalStateException("this Ishitori is closed");
      }
      context = new JobContext(listener);
      running.add(context);
    }
    try (context) {
      return job.apply(context);
    } finally {
      synchronized (this) {
        running.remove(context);
      }
    }
  }

  /**
   * Ends the processes of the calls that are under way, and no others. Those calls throw {@link
   * HarnessFailure}, and can be resumed.
   */
  @Override
  public synchronized void close() {
    closed = true;
    running.forEach(JobContext::close);
  }
}
