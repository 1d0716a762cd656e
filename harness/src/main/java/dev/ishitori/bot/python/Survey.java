package dev.ishitori.bot.python;

import dev.ishitori.bot.Host;
import dev.ishitori.bot.Inference;
import dev.ishitori.bot.NotLoaded;
import dev.ishitori.common.json.Json;
import dev.ishitori.common.text.SafeText;
import dev.ishitori.failure.BadInput;
import dev.ishitori.game.match.FaultKind;
import dev.ishitori.process.ChildProcess;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * What {@code survey.py} found when it loaded a submission.
 *
 * @param reason why there is no bot, or empty
 * @param rejected whether the reason is that it does not load
 * @param choices what was chosen or passed over, and so may be why the bot errs
 * @param plan tells the driver how to load the files and reach the bot, or try the readings
 * @param readings the calls for {@code --infer} to choose from, if it is needed
 * @param uses for each function that has readings, the others that it calls
 * @param skipped the top-level statements that must not be run
 */
public record Survey(
    String reason,
    boolean rejected,
    List<String> errors,
    List<String> remedy,
    List<String> choices,
    String plan,
    String botClass,
    String call,
    List<Inference.Reading> readings,
    Map<String, List<String>> uses,
    List<String> skipped) {
  /** The survey has its own clocks, which end it well before this. */
  private static final long MILLIS = 180_000;

  private static final int MAX_BYTES = 1 << 20;

  /**
   * Runs one in a bot's folder.
   *
   * @throws BadInput if it gives no answer
   */
  static Survey of(
      Request request,
      Path folder,
      Interpreter python,
      Host host,
      long seed,
      int megabytes,
      Map<String, String> environment) {
    try (ChildProcess child =
        python
            .command(folder, seed, "survey", "{}")
            .start(host, megabytes, false, environment, errors -> {})) {
      try {
        OutputStream questions = child.process().getOutputStream();
        questions.write(Json.compact(request));
        questions.write('\n');
        questions.flush();
        return Json.read(child.readLine(MILLIS, MAX_BYTES), Survey.class);
      } catch (IOException e) {
        child.requireOwnDeath(child.exitStatus(500));
        throw new BadInput(
            child.overrun() == FaultKind.MEMORY
                ? "it ran out of memory while it was loaded; a bot gets "
                    + megabytes
                    + "m (--memory)"
                : "Python stopped while it loaded the files; check that they run, and --python");
      }
    }
  }

  /** Returns the lines that go with a reason, safe to show. */
  List<String> shownErrors() {
    return errors.stream().map(SafeText::line).toList();
  }

  /** Throws if it found no bot. */
  void requireBot() {
    if (!reason.isEmpty()) {
      throw rejected
          ? NotLoaded.rejected(SafeText.line(reason), shownErrors())
          : NotLoaded.unjudged(SafeText.line(reason), shownErrors(), remedy);
    }
  }
}
