package dev.ishitori.entry;

import java.util.ArrayList;
import dev.ishitori.failure.BadInput;
import java.nio.charset.Charset;
import java.util.List;
import org.jspecify.annotations.Nullable;
import java.nio.file.Path;
/**
 * Who is to be entered, as the user put it.
 *
 * @param folder the absolute folder that relative paths start from
 * @param zipEncoding the encoding of names in zips, or null to guess
 */
public record EntryForm(String folder, List<String> bots, @Nullable String submissions, String method, List<String> trusted, @Nullable String zipEncoding) {
  /** Returns the arguments that enter the same bots. If {@code portable}, they hold no absolute path. */
  public List<String> arguments(boolean portable) {
    List<String> words = new ArrayList<>();
    for (String bot : bots) {
      String word = portable ? BotArgument.parse(bot, Path.of(folder)).portable() : bot;
      words.add(word.startsWith("@") ? "@" + word : word);
    }
    if (submissions != null) { words.addAll(List.of("--submissions", portable ? BotArgument.portable(submissions) : submissions)); }
    words.addAll(options());
    return words;
  }

  /** Returns the options that say how bots are loaded. */
  public List<String> options() {
    List<String> words = new ArrayList<>();
    if (!method.equals("take")) { words.addAll(List.of("--method", method)); }
    trusted.forEach(name -> words.addAll(List.of("--trust", name)));
    if (zipEncoding != null) { words.addAll(List.of("--zip-encoding", zipEncoding)); }
    return words;
  }

  @Nullable Charset zipCharset() {
    try {
      // Java knows Windows's code page 932 by another name, and gives that one to IBM's.
      return zipEncoding == null ? null : Charset.forName(zipEncoding.equalsIgnoreCase("cp932") ? "windows-31j" : zipEncoding);
    } catch (IllegalArgumentException e) {
      throw new BadInput("--zip-encoding: there is no encoding called '" + zipEncoding + "'; try CP932, CP437 or UTF-8");
    }
  }
}
