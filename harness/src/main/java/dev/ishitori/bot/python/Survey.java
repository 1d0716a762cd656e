package dev.ishitori.bot.python;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.ishitori.bot.BuildRequest;
import dev.ishitori.bot.BuildResult;
import dev.ishitori.bot.Host;
import dev.ishitori.bot.NotLoaded;
import dev.ishitori.bot.driver.Command;
import dev.ishitori.common.text.SafeText;
import dev.ishitori.failure.BadInput;
import dev.ishitori.game.match.FaultKind;
import dev.ishitori.game.match.MatchSettings;
import dev.ishitori.process.ChildProcess;
import dev.ishitori.submission.Unpacked;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The parent's end of {@code survey.py}, which looks at the files in a bot's folder. One process
 * answers many questions, as starting it costs more than most of them.
 *
 * <p>It gets lines of JSON: the files and the statements to skip, and then for each question the
 * name of a method and its arguments. It answers with lines that start with a letter:
 *
 * <ul>
 *   <li>{@code S}: the top-level statement that it now runs, or none. If the process ends in one,
 *       it is started again and skips that.
 *   <li>{@code A}: the answer, in JSON.
 *   <li>{@code N}: a {@link Refusal} in place of one.
 * </ul>
 */
final class Survey implements AutoCloseable {

  static final ObjectMapper JSON = new ObjectMapper();

  /** The survey has its own clocks, which end it well before this. */
  private static final long MILLIS = 180_000;

  private static final int MAX_BYTES = 16 << 20;
  private static final int MAX_SKIPPED = 12;
  private static final int READING_MEGABYTES = 256;

  /**
   * The files, by their paths in the folder.
   *
   * @param named the source that the user named, or empty
   * @param botClass the value of {@code --class}, or empty
   */
  private record Request(List<String> own, List<String> course, String named, String botClass) {}

  /** Why there is no bot, and whether that is because the work does not load. */
  private record Refusal(String reason, List<String> errors, boolean rejected, String advice) {}

  private final Supplier<ChildProcess> starter;
  private final int megabytes;
  private final Supplier<Request> request;
  private final List<String> skipped = new ArrayList<>();
  private @Nullable ChildProcess child;

  private Survey(
      Host host,
      Command command,
      int megabytes,
      Map<String, String> environment,
      Supplier<Request> request) {
    starter = () -> command.start(host, megabytes, false, environment, errors -> {});
    this.megabytes = megabytes;
    this.request = request;
  }

  /** Returns one that loads a submission as it will be loaded to play. */
  static Survey of(PythonFiles files, BuildRequest request, Interpreter python, Host host) {
    MatchSettings settings = request.settings();
    String named =
        files.placesOf(file -> file.equals(request.named())).stream().findFirst().orElse("");
    String botClass = requireNonNullElse(request.lookup().botClass(), "");
    return new Survey(
        host,
        python.command(files.folder(), settings.seed(), "survey", "{}"),
        settings.limits().memoryMegabytes(),
        settings.rules().environment(),
        () -> new Request(files.own(), files.course(), named, botClass));
  }

  /** Returns one for the questions that need no submission, and run nothing. */
  static Survey reading(List<Unpacked.Entry> course, Interpreter python, Host host) {
    PythonFiles files = new PythonFiles(host, List.of(), course);
    return new Survey(
        host,
        python.command(files.folder(), 0, "survey", "{}"),
        READING_MEGABYTES,
        Map.of(),
        () -> new Request(List.of(), files.course(), "", ""));
  }

  /**
   * Returns the answer to a question.
   *
   * @throws NotLoaded if the work is refused
   * @throws BadInput if there is no answer
   */
  synchronized <T> T ask(Class<T> type, String question, @Nullable Object... arguments) {
    while (skipped.size() < MAX_SKIPPED) {
      boolean isNew = child == null;
      ChildProcess process = child == null ? starter.get() : child;
      child = process;
      String statement = "";
      try {
        if (isNew) {
          send(process, List.of(request.get(), skipped));
        }
        send(process, List.of(question, arguments));
        String line = process.readLine(MILLIS, MAX_BYTES);
        for (; line.startsWith("S"); line = process.readNextLine(MAX_BYTES)) {
          statement = line.substring(1);
        }
        statement = "";
        return answer(line, type);
      } catch (IOException e) {
        process.requireOwnDeath(process.exitStatus(500));
        FaultKind overrun = process.overrun();
        close();
        if (overrun != null || statement.isEmpty()) {
          throw stopped(overrun);
        }
        skipped.add(statement);
      }
    }
    throw NotLoaded.rejected(
        "it does not load; move its top-level code under if __name__ == \"__main__\":", List.of());
  }

  /** As {@link #ask}, for an answer that is lines to show. */
  List<String> askLines(String question, Object... arguments) {
    return shown(List.of(ask(String[].class, question, arguments)));
  }

  static List<String> shown(List<String> lines) {
    return lines.stream().map(SafeText::line).toList();
  }

  private static void send(ChildProcess process, Object message) throws IOException {
    OutputStream questions = process.process().getOutputStream();
    questions.write(JSON.writeValueAsBytes(message));
    questions.write('\n');
    questions.flush();
  }

  private static <T> T answer(String line, Class<T> type) throws IOException {
    if (line.startsWith("A")) {
      return JSON.readValue(line.substring(1), type);
    }
    if (!line.startsWith("N")) {
      throw new IOException("the line is out of step");
    }
    Refusal refusal = JSON.readValue(line.substring(1), Refusal.class);
    String reason = SafeText.line(refusal.reason);
    throw refusal.rejected
        ? NotLoaded.rejected(
            new BuildResult.Rejected(reason, shown(refusal.errors), refusal.advice))
        : NotLoaded.unjudged(reason, shown(refusal.errors));
  }

  private BadInput stopped(@Nullable FaultKind overrun) {
    return new BadInput(
        overrun == FaultKind.MEMORY
            ? "it ran out of memory while it was loaded; a bot gets " + megabytes + "m (--memory)"
            : "Python stopped while it loaded the files; check that they run, and --python");
  }

  /** Ends the process. A further question starts another, in which nothing is loaded yet. */
  @Override
  public synchronized void close() {
    if (child != null) {
      child.close();
      child = null;
    }
  }
}
