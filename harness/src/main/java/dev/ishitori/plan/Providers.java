package dev.ishitori.plan;

import dev.ishitori.bot.FindOptions;
import dev.ishitori.bot.Languages;
import dev.ishitori.failure.BadInput;
import dev.ishitori.submission.Folders;
import dev.ishitori.submission.Unpacked;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.stream.Stream;

/** Enters every bot that a JAR lists in {@code META-INF/services}, as {@code JAR#Class}. */
public final class Providers {
  private Providers() {}

  /** Returns the list with a {@code BOT} for each provider, unless an option picks the bot. */
  public static BotList entered(BotList list, FindOptions find) {
    boolean picked =
        find.botClass() != null
            || find.console() != null
            || !find.calls().isEmpty()
            || !find.adapters().isEmpty()
            || !find.method().equals(FindOptions.DEFAULT.method());
    return picked
        ? list
        : list.withBots(list.bots().stream().flatMap(bot -> entered(bot, list)).toList());
  }

  private static Stream<String> entered(String text, BotList list) {
    BotArgument bot = list.argument(text);
    // Beside a download, a NAME=PATH may be a student's appeal.
    List<String> classes =
        bot.named() && !list.downloads().isEmpty() ? List.of() : listed(bot, list);
    if (classes.isEmpty() || (bot.named() && classes.size() == 1)) {
      return Stream.of(text);
    }
    return classes.stream()
        .map(
            name ->
                (bot.named()
                        ? text.replaceFirst(
                            "=", "." + Matcher.quoteReplacement(BotNames.simple(name)) + "=")
                        : text)
                    + "#"
                    + name);
  }

  private static List<String> listed(BotArgument bot, BotList list) {
    Path path = bot.path();
    if (path == null
        || bot.wanted() != null
        || !Files.isRegularFile(path)
        || !Folders.file(path).extension().equals("jar")) {
      return List.of();
    }
    try (Unpacked jar = Unpacked.of(List.of(Folders.file(path)), list.zipCharset())) {
      return Languages.providers(jar);
    } catch (BadInput e) {
      // Its build will say what is wrong with it.
      return List.of();
    }
  }
}
