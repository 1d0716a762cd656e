package dev.ishitori;

import dev.ishitori.api.Rules;
import dev.ishitori.failure.BadInput;
import dev.ishitori.game.Rulesets;
import dev.ishitori.plan.FindingOptions;
import dev.ishitori.plan.LimitOptions;
import dev.ishitori.plan.Options;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/**
 * The bots of a job, and what they play under. Each method stands for the command line's option of
 * that name, has the same default, and throws {@link BadInput} for a value that the option refuses.
 * Relative paths start from the working folder.
 *
 * @param <R> the kind of request, which every method returns
 */
public abstract sealed class BotRequest<R extends BotRequest<R>> extends Request<R>
    permits JobRequest, PlayRequest {
  BotRequest() {}

  /** Adds bots, each written as a {@code BOT} of the command line. */
  public R bots(String... more) {
    return setAll(Options.BOT, List.of(more));
  }

  /** Sets what happens at the end of the pile. */
  public R rules(Rules value) {
    return set(Options.RULES, Rulesets.label(value));
  }

  /**
   * Says which takes are legal: {@code any}, {@code half}, {@code fibonacci} or a set such as
   * {@code 1,3,4}.
   */
  public R takes(String rule) {
    return set(Options.TAKES, rule);
  }

  /** Sets the seed of all randomness. */
  public R seed(long value) {
    return set(Options.SEED, value);
  }

  /** Names the method of a class that is not a {@code Bot}. */
  public R method(String name) {
    return set(FindingOptions.METHOD, name);
  }

  /** Names the bot's class, as {@code --class} does. */
  public R botClass(String name) {
    return set(FindingOptions.CLASS, name);
  }

  /**
   * Adds an expression that gives the take from {@code stones} and {@code maxTake}. A submission
   * gets the first that fits it.
   */
  public R call(String expression) {
    return set(FindingOptions.CALL, expression);
  }

  /** Adds the instructor's own bot, which is built with each submission of its language. */
  public R adapter(Path source) {
    return set(FindingOptions.ADAPTER, source);
  }

  /** Adds the course's own code, which wins over a student's copy. */
  public R with(Path code) {
    return set(FindingOptions.WITH, code);
  }

  /** Stands for {@code --infer}, or with false for {@code --no-infer}. */
  public R infer(boolean wanted) {
    return set(FindingOptions.INFER, wanted);
  }

  /** Adds a way to run other languages, written as {@code GLOB=COMMAND}. */
  public R runner(String rule) {
    return set(FindingOptions.RUNNER, rule);
  }

  /** Names the Python interpreter, by its path or by a name on the PATH. */
  public R python(String interpreter) {
    return set(FindingOptions.PYTHON, interpreter);
  }

  /** Sets the time for one move. */
  public R moveTime(Duration time) {
    return set(LimitOptions.MOVE_TIME, time.toMillis() + "ms");
  }

  /** Sets the loop turns and calls for one move. */
  public R maxSteps(long steps) {
    return set(LimitOptions.MAX_STEPS, steps);
  }

  /** Sets the costly faults after which a bot forfeits the rest of a match; 0 for never. */
  public R maxFaults(int faults) {
    return set(LimitOptions.MAX_FAULTS, faults);
  }

  /** Sets the heap of each worker. */
  public R memoryMegabytes(int size) {
    return set(LimitOptions.MEMORY, size + "m");
  }

  /** Runs the bot of this name without the guard. */
  public R trust(String bot) {
    return set(LimitOptions.TRUST, bot);
  }

  /** States the encoding of text files, where it is not recognised. */
  public R encoding(String name) {
    return set(FindingOptions.ENCODING, name);
  }

  /** Sets the encoding of file names in zips. */
  public R zipEncoding(String name) {
    return set(FindingOptions.ZIP_ENCODING, name);
  }

  /** Says whether bots run inside bubblewrap. */
  public R sandbox(Sandboxing mode) {
    return set(LimitOptions.SANDBOX, mode);
  }
}
