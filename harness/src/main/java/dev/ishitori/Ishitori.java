package dev.ishitori;

import dev.ishitori.failure.BadInput;
import dev.ishitori.failure.HarnessFailure;
import dev.ishitori.game.Builtin;
import dev.ishitori.job.Jobs;
import dev.ishitori.store.RunFile;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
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
  private final Set<Jobs> running = new HashSet<>();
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
    return call(jobs -> jobs.run(request.given));
  }

  public AuditResult audit(AuditRequest request) {
    return call(jobs -> jobs.audit(request.given));
  }

  public CheckResult check(CheckRequest request) {
    return call(jobs -> jobs.check(request.given));
  }

  public DuelResult duel(DuelRequest request) {
    return call(jobs -> jobs.duel(request.given));
  }

  public RunResult merge(MergeRequest request) {
    return call(jobs -> jobs.merge(request.given));
  }

  public ReplayResult replay(ReplayRequest request) {
    return call(jobs -> jobs.replay(request.given));
  }

  /** Plays a knockout among the best of a stored league. */
  public FinalResult playFinal(FinalRequest request) {
    return call(jobs -> jobs.playFinal(request.given));
  }

  /** Returns the lost piles and the winning takes of a game. */
  public SolveResult solve(SolveRequest request) {
    return call(jobs -> jobs.solve(request.given));
  }

  /** Returns who rose, fell, came or left between two stored runs or audits. */
  public CompareResult compare(Path before, Path after) {
    return compare(new CompareRequest(List.of(before, after)));
  }

  /** Likewise over any number of runs, with the season's page if the request names a folder. */
  public CompareResult compare(CompareRequest request) {
    return call(jobs -> jobs.compare(request.given));
  }

  /** Lets a person play, until they quit or {@code in} ends. */
  public void play(PlayRequest request, Reader in, Writer out) {
    call(
        jobs -> {
          jobs.play(request.given, in, out);
          return true;
        });
  }

  /**
   * Writes the reports of a stored job again. Nothing is played, and the bots' files are not
   * needed.
   */
  public Summary report(Path stored) {
    return call(jobs -> jobs.report(stored));
  }

  /** Writes a Java starter project into a new or empty folder, and returns the file of its bot. */
  public Path newProject(Path folder) {
    return newProject(folder, "java");
  }

  /** Likewise for {@code java}, {@code python} or {@code c}. */
  public Path newProject(Path folder, String language) {
    return newProject(folder, language, new SolveRequest());
  }

  /**
   * Likewise for the given game. If the request sets anything, the project also gets {@code
   * game.txt}, which holds its options.
   */
  public Path newProject(Path folder, String language, SolveRequest game) {
    return call(jobs -> jobs.newProject(folder, language, game.given, false));
  }

  /**
   * Writes the kit to hand out for an audit: a starter, the course's files, and those of the
   * request's options that students may see.
   */
  public Path newKit(Path folder, String language, AuditRequest audit) {
    return call(jobs -> jobs.newProject(folder, language, audit.given, false));
  }

  /**
   * Writes a starter with a baseline and a workflow that checks the bot, as {@code new --ci} does.
   * The project gets a copy of {@code ishitori.jar}, so this class must come from that JAR.
   */
  public Path newProjectWithCi(Path folder, String language, SolveRequest game) {
    return call(jobs -> jobs.newProject(folder, language, game.given, true));
  }

  private <T> T call(Function<Jobs, T> job) {
    Jobs jobs;
    synchronized (this) {
      if (closed) {
        throw new IllegalStateException("this Ishitori is closed");
      }
      jobs = new Jobs(listener);
      running.add(jobs);
    }
    try (jobs) {
      return job.apply(jobs);
    } finally {
      synchronized (this) {
        running.remove(jobs);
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
    running.forEach(Jobs::close);
  }
}
