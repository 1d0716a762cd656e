package dev.ishitori.bot.java;

import static java.util.Objects.requireNonNull;

import dev.ishitori.Sandboxing;
import dev.ishitori.bot.Host;
import dev.ishitori.bot.Logs;
import dev.ishitori.bot.Program;
import dev.ishitori.bot.pool.SharedWorker;
import dev.ishitori.failure.BadInput;
import dev.ishitori.failure.HarnessFailure;
import dev.ishitori.guard.worker.Worker;
import dev.ishitori.process.Processes;
import dev.ishitori.process.Sandbox;
import dev.ishitori.process.Tasks;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * Starts a job's worker JVMs, inside the sandbox where that works.
 *
 * <p>It is the job's {@link Host} for every language, because its first worker is what tries the
 * sandbox.
 */
public final class Workers implements SharedWorker.Source {
  private final Processes processes;
  private final Sandboxing mode;
  private final int memoryMegabytes;
  private final boolean hasClassWork;
  private final FutureTask<WorkerProcess> first = new FutureTask<>(this::startFirst);
  private final AtomicBoolean firstTaken = new AtomicBoolean();
  private volatile Sandbox sandbox = Sandbox.find(Sandboxing.OFF);
  private volatile @Nullable JvmSandbox wrapper;

  /** The harness's code where {@code nobody} can read it, if workers run as that user. */
  private volatile List<Path> codeForNobody = List.of();

  /** Starts the workers of a job that has only the user's own bots. */
  public Workers(Processes processes, Sandboxing mode, int memoryMegabytes) {
    this(processes, mode, memoryMegabytes, false);
  }

  public Workers(Processes processes, Sandboxing mode, int memoryMegabytes, boolean hasClassWork) {
    this.hasClassWork = hasClassWork;
    this.processes = processes;
    this.mode = mode;
    this.memoryMegabytes = memoryMegabytes;
  }

  /** Starts the first worker in the background, ahead of its first use. */
  public void startEarly() {
    processes.inBackground("first worker", first);
  }

  /**
   * Returns why workers run without the sandbox, or nothing if they have it.
   *
   * @throws BadInput if it is required and does not work
   */
  public Optional<String> whyNoSandbox() {
    return sandbox().whyNone();
  }

  /**
   * Refuses to go on if a bot cannot have the JVM of its own that it had before.
   *
   * @param when says where it had one, as in "in this run"
   */
  public void requireOwnJvm(String bot, String when) {
    if (whyNoSandbox().isPresent()) {
      throw new BadInput(
          "%s had a sandboxed JVM of its own %s, and there is no sandbox here (%s); %s"
              .formatted(bot, when, whyNoSandbox().get(), sandbox.remedy()));
    }
  }

  /** Returns the sandbox, once the first worker has shown whether it works. */
  @Override
  public Sandbox sandbox() {
    awaitFirst();
    return sandbox;
  }

  /** Throws if no worker can start, or if a sandbox that is required does not work. */
  public void requireStarted() {
    awaitFirst();
  }

  @Override
  public SharedWorker newSharedWorker(List<Program> programs, Logs logs) {
    return new SharedJvm(this, programs, logs);
  }

  /** Starts a worker that one bot has to itself. */
  WorkerProcess forBot(JavaProgram bot) {
    Path folder = bot.folder();
    if (folder == null) {
      return forBots(bot.image().guarded());
    }
    return WorkerProcess.start(
        processes,
        requireNonNull(wrapper).capped(folder, memoryMegabytes),
        false,
        (long) (memoryMegabytes + Jvm.OWN_MEGABYTES) << 20);
  }

  WorkerProcess forBots(boolean guarded) {
    WorkerProcess ready = awaitFirst();
    return guarded && !firstTaken.getAndSet(true)
        ? ready
        : start(Jvm.forBots(memoryMegabytes, guarded), !guarded);
  }

  WorkerProcess forCompiler() {
    awaitFirst();
    return start(Jvm.forCompiler(), false);
  }

  private WorkerProcess startFirst() {
    List<String> options = Jvm.forBots(memoryMegabytes, true);
    sandbox = hasClassWork ? Sandbox.forClass(mode, processes) : Sandbox.find(mode);
    if (sandbox.runsAsNobody()) {
      codeForNobody = Jvm.copyOwnCode(processes);
    }
    if (sandbox.whyNone().isEmpty()) {
      try {
        wrapper = new JvmSandbox(sandbox);
        return start(options, false);
      } catch (IOException | HarnessFailure e) {
        processes.requireOpen();
        wrapper = null;
        sandbox = sandbox.failed(String.valueOf(e.getMessage()));
      }
    }
    return start(options, false);
  }

  private WorkerProcess start(List<String> options, boolean unguarded) {
    if (sandbox.runsAsNobody()) {
      List<String> classPath = codeForNobody.stream().map(Path::toString).toList();
      List<String> command = Jvm.command(options, classPath, Worker.class);
      return WorkerProcess.start(
          processes,
          sandbox.wrap(command, processes.newFolder(), false, codeForNobody, memoryMegabytes),
          unguarded,
          0);
    }
    JvmSandbox confined = wrapper;
    return confined == null
        ? WorkerProcess.start(processes, Jvm.outsideSandbox(options, Worker.class), unguarded, 0)
        : WorkerProcess.start(processes, confined.wrap(options, Worker.class), false, 0);
  }

  /** Whether it comes up shows whether the sandbox works. */
  private WorkerProcess awaitFirst() {
    first.run();
    return Tasks.result(first);
  }

  @Override
  public boolean hasClassWork() {
    return hasClassWork;
  }

  public Sandboxing mode() {
    return mode;
  }

  @Override
  public Processes processes() {
    return processes;
  }

  static Workers of(Host host) {
    return (Workers) host;
  }
}
