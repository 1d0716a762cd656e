package dev.ishitori.plan;

import static java.util.stream.Collectors.joining;

import dev.ishitori.bot.Languages;
import dev.ishitori.bot.ReadyProgram;
import dev.ishitori.bot.builtin.BuiltinProgram;
import dev.ishitori.common.text.ShellWords;
import dev.ishitori.failure.BadInput;
import dev.ishitori.game.Builtin;
import dev.ishitori.submission.Folders;
import dev.ishitori.submission.Names;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.jspecify.annotations.Nullable;

/**
 * One {@code BOT} of the command line. It is a built-in or a program if {@code program} is set, and
 * else a path.
 *
 * @param named whether the name was given with {@code NAME=}
 * @param wanted the class named after {@code #}
 * @param portable the argument with any absolute path cut down to its last part
 */
record BotArgument(
    String name,
    boolean named,
    @Nullable ReadyProgram program,
    @Nullable Path path,
    @Nullable String wanted,
    String portable) {
  private static final String EXEC = "exec:";
  private static final String NOISY = "noisy:";

  /** Returns whether a name is that of the file that a class is picked from. */
  boolean isPickedFrom(String file) {
    return wanted != null && name.equals(file);
  }

  static BotArgument parse(String text, Path folder) {
    BotArgument whole = unnamed(text, folder);
    if (whole != null) {
      return whole;
    }
    int equals = text.indexOf('=');
    String rest = text.substring(equals + 1);
    BotArgument bot = equals < 0 ? null : unnamed(rest, folder);
    if (bot == null) {
      throw unknown(rest);
    }
    String name = text.substring(0, equals);
    if (name.isBlank()) {
      throw new BadInput("'" + text + "' has no name before its =; write NAME=BOT");
    }
    return new BotArgument(
        name, true, bot.program, bot.path, bot.wanted, name + "=" + bot.portable);
  }

  private static @Nullable BotArgument unnamed(String text, Path folder) {
    for (Builtin builtin : Builtin.values()) {
      if (names(builtin, text)) {
        return new BotArgument(
            text,
            false,
            new BuiltinProgram(builtin, builtin == Builtin.NOISY ? noise(text) : 0),
            null,
            null,
            text);
      }
    }
    if (text.startsWith(EXEC)) {
      return exec(ShellWords.split(text.substring(EXEC.length())), folder);
    }
    Path whole = Folders.existing(text, folder);
    int hash = whole == null ? text.lastIndexOf('#') : -1;
    Path path = hash > 0 ? Folders.existing(text.substring(0, hash), folder) : whole;
    if (path == null) {
      return null;
    }
    String file = Folders.nameOf(path);
    return new BotArgument(
        Files.isDirectory(path) ? file : Names.lessExtension(file),
        false,
        null,
        path,
        hash > 0 ? text.substring(hash + 1) : null,
        Names.portable(text));
  }

  static boolean names(Builtin builtin, String text) {
    return builtin == Builtin.NOISY ? text.startsWith(NOISY) : text.equals(builtin.label());
  }

  /** See {@link BotList#relocated}. It reads the text in the same order as {@link #parse}. */
  static String relocated(String text, Function<String, Optional<String>> find) {
    int rest = text.indexOf('=') + 1;
    return unnamedRelocated(text, find)
        .or(() -> unnamedRelocated(text.substring(rest), find).map(text.substring(0, rest)::concat))
        .orElse(text);
  }

  private static Optional<String> unnamedRelocated(
      String text, Function<String, Optional<String>> find) {
    if (text.startsWith(EXEC) || Stream.of(Builtin.values()).anyMatch(each -> names(each, text))) {
      return Optional.of(text);
    }
    Optional<String> whole = find.apply(text);
    int hash = text.lastIndexOf('#');
    return whole.isPresent() || hash <= 0
        ? whole
        : find.apply(text.substring(0, hash)).map(path -> path + text.substring(hash));
  }

  private static BotArgument exec(List<String> words, Path folder) {
    ReadyProgram program = Languages.command(words, folder);
    String shown =
        words.stream().map(Names::portable).map(BotArgument::quoted).collect(joining(" "));
    return new BotArgument(
        Names.lessExtension(new File(namesake(words)).getName()),
        false,
        program,
        null,
        null,
        EXEC + shown);
  }

  /** Returns the word that a command is named after: its last, before any option with a {KEY}. */
  private static String namesake(List<String> words) {
    List<String> fixed =
        words.stream().takeWhile(word -> !word.matches("(?s).*\\{[\\w$]+}.*")).toList();
    return fixed.size() == words.size()
        ? words.get(words.size() - 1)
        : fixed.stream()
            .filter(word -> !word.startsWith("-"))
            .reduce(words.get(0), (earlier, later) -> later);
  }

  private static String quoted(String word) {
    if (word.matches("[^\\s'\"]+")) {
      return word;
    }
    return word.contains("\"") ? "'" + word + "'" : '"' + word + '"';
  }

  private static double noise(String text) {
    String chance = text.substring(NOISY.length());
    if (!chance.matches("\\d+\\.?\\d*|\\.\\d+") || Double.parseDouble(chance) > 1) {
      throw new BadInput("'" + text + "' needs a probability from 0 to 1, as in noisy:0.1");
    }
    return Double.parseDouble(chance);
  }

  private static BadInput unknown(String text) {
    String word = text.toLowerCase(Locale.ROOT).replaceFirst(":.*", "");
    for (Builtin builtin : Builtin.values()) {
      if (new LevenshteinDistance(2).apply(word, builtin.label()) >= 0) {
        return new BadInput(
            "'"
                + text
                + "' is neither a built-in bot nor a file; did you mean '"
                + builtin.label()
                + (builtin == Builtin.NOISY ? ":0.1" : "")
                + "'?");
      }
    }
    boolean undecodable = text.indexOf(0xfffd) >= 0;
    return new BadInput(
        "'"
            + text
            + "' is neither a file nor a built-in bot; "
            + (undecodable
                ? "its name needs a UTF-8 locale, so set LC_ALL=C.UTF-8"
                : "check the path, or see 'ishitori bots'"));
  }
}
