package dev.ishitori.bot.java;

import dev.ishitori.bot.Logs;
import dev.ishitori.bot.NotLoaded;
import dev.ishitori.common.text.Amounts;
import dev.ishitori.common.wire.Decoder;
import dev.ishitori.common.wire.Encoder;
import dev.ishitori.common.wire.GarbledData;
import dev.ishitori.failure.BadInput;
import dev.ishitori.failure.HarnessFailure;
import dev.ishitori.game.match.FaultKind;
import dev.ishitori.guard.worker.Compilation;
import dev.ishitori.guard.worker.Message;
import dev.ishitori.guard.worker.Outline;
import dev.ishitori.process.ProcessEnd;
import java.io.IOException;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Function;

/**
 * Compiles submissions in workers, which can be killed when one takes too long. There are as many
 * as threads that compile at once.
 */
final class Compilers implements Compilation.Compiler, AutoCloseable {
  private static final long LIMIT_MILLIS = 20_000;

  private final Workers workers;
  private final Deque<WorkerProcess> idle = new ConcurrentLinkedDeque<>();

  Compilers(Workers workers) {
    this.workers = workers;
  }

  @Override
  public List<Outline> outline(List<Compilation.Source> sources) {
    if (sources.isEmpty()) {
      return List.of();
    }
    Encoder out = Compilation.Source.write(sources);
    return ask(
        Message.Type.OUTLINE, out, in -> sources.stream().map(each -> Outline.read(in)).toList());
  }

  @Override
  public Compilation compile(Map<String, byte[]> sources, Map<String, byte[]> library) {
    Encoder out = new Encoder();
    out.files(sources);
    out.files(library);
    return ask(Message.Type.COMPILE, out, Compilation::read);
  }

  private <T> T ask(Message.Type type, Encoder question, Function<Decoder, T> reader) {
    if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
      throw NotLoaded.unavailable(
          "this Java has no compiler, so it cannot load sources; run Ishitori on a JDK");
    }
    WorkerProcess process = Objects.requireNonNullElseGet(idle.poll(), workers::forCompiler);
    try {
      process.send(type, question);
      T result = reader.apply(process.receive(LIMIT_MILLIS, Logs.NONE).decoder());
      idle.push(process);
      return result;
    } catch (IOException | GarbledData e) {

      ProcessEnd end = process.endAfterFailure();
      if (end.kind() == FaultKind.EXIT && end.status() != null) {
        throw new HarnessFailure(
            "the compiler ended with status " + end.status() + " " + process.errors());
      }
      throw new BadInput(
          "compiling it took "
              + (end.kind() == FaultKind.TIMEOUT
                  ? "over " + Amounts.time(LIMIT_MILLIS)
                  : "too much memory")
              + "; simplify the code, or compile it into a JAR");
    }
  }

  @Override
  public void close() {
    idle.forEach(WorkerProcess::close);
  }
}
