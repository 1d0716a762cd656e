package dev.ishitori.bot;

import dev.ishitori.submission.Names;
import java.nio.charset.Charset;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * How the bot is reached in a submission.
 *
 * @param method the name of the method or function that gives the take
 * @param botClass the bot's class, or null to work it out
 * @param calls expressions that give the take, of which a submission gets the first that fits
 * @param adapters the paths of the instructor's own bots, as they were typed
 * @param with the paths of the course's own code, as they were typed
 * @param runners each value of {@code --runner}
 * @param python the interpreter as it was typed, or null for the usual one
 * @param console how to talk to it, if the bot is a whole program
 * @param encoding the encoding of text files that are not recognised, if the user has stated one
 */
public record FindOptions(
    String method,
    @Nullable String botClass,
    List<String> calls,
    List<String> adapters,
    List<String> with,
    Infer infer,
    List<String> runners,
    @Nullable String python,
    @Nullable Console console,
    @Nullable String encoding) {
  public static final FindOptions DEFAULT = plain("take");

  /** When the call is worked out, and from which methods. */
  public enum Infer {
    NONE,
    /** {@code --infer} with {@code --method}. */
    NAMED,
    /** {@code --infer} alone. */
    ANY,
    /** From any method, but only where the prescribed one does not fit. */
    FALLBACK
  }

  public static FindOptions plain(String method) {
    return new FindOptions(
        method, null, List.of(), List.of(), List.of(), Infer.NONE, List.of(), null, null, null);
  }

  public FindOptions withClass(String name) {
    return new FindOptions(
        method, name, calls, adapters, with, infer, runners, python, console, encoding);
  }

  public FindOptions with(Infer other) {
    return new FindOptions(
        method, botClass, calls, adapters, with, other, runners, python, console, encoding);
  }

  /** Returns it without the ways to call a bot that the user asked for. */
  public FindOptions withoutCalls() {
    return new FindOptions(
        method,
        botClass,
        List.of(),
        List.of(),
        with,
        infers() ? Infer.NONE : infer,
        runners,
        python,
        console,
        encoding);
  }

  public @Nullable Charset charset() {
    return encoding == null ? null : Charset.forName(encoding);
  }

  /** Returns whether {@code --infer} was given. */
  public boolean infers() {
    return infer == Infer.NAMED || infer == Infer.ANY;
  }

  /** Returns it with no absolute path, and for a machine that has its interpreter elsewhere. */
  public FindOptions portable() {
    return withPaths(Names::portable, null);
  }

  /** Returns it with the course's files in other places. */
  public FindOptions withPaths(UnaryOperator<String> move) {
    return withPaths(move, python);
  }

  private FindOptions withPaths(UnaryOperator<String> move, @Nullable String interpreter) {
    return new FindOptions(
        method,
        botClass,
        calls,
        adapters.stream().map(move).toList(),
        with.stream().map(move).toList(),
        infer,
        runners,
        interpreter,
        console,
        encoding);
  }
}
