package dev.ishitori.bot.python;

import static java.util.Objects.requireNonNullElse;

import dev.ishitori.bot.FindOptions;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What {@code survey.py} is asked. With no files of a student's, it checks the instructor's code.
 *
 * @param adapter its bytes in hexadecimal, if there is one
 * @param botClass the value of {@code --class}, or empty
 * @param console whether a whole program is wanted in place of a function
 * @param skipped the statements that an earlier survey of these files had to leave out
 */
public record Request(
    List<String> own,
    List<String> course,
    String named,
    @Nullable String adapter,
    String method,
    String botClass,
    List<String> calls,
    FindOptions.Infer infer,
    boolean console,
    List<String> skipped) {
  static Request of(PythonFiles files, FindOptions lookup) {
    return new Request(
        files.own(),
        files.course(),
        files.named(),
        files.adapter(),
        lookup.method(),
        requireNonNullElse(lookup.botClass(), ""),
        lookup.calls(),
        lookup.infer(),
        lookup.console() != null,
        List.of());
  }

  /** Returns it for these calls alone, or with none for the bot as it stands. */
  Request only(List<String> chosen, List<String> known) {
    return new Request(
        own, course, named, null, method, botClass, chosen, FindOptions.Infer.NONE, console, known);
  }
}
