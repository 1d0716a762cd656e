package dev.ishitori.plan;

import dev.ishitori.failure.BadInput;
import dev.ishitori.submission.Names;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Who is to be entered, as the user put it.
 *
 * @param folder the absolute folder that relative paths start from
 * @param downloads the paths of the class's downloads, the earliest first
 * @param layout the layout of the downloads, or null to recognise it
 * @param zipEncoding the encoding of names in zips, or null to guess
 */
public record BotList(
    String folder,
    List<String> bots,
    List<String> downloads,
    @Nullable String layout,
    List<String> trusted,
    @Nullable String zipEncoding) {
  /** Returns who is given, or else the {@code usual} bots. */
  public static BotList of(Given given, String... usual) {
    if (given.has(Options.LAYOUT) && !given.has(Options.SUBMISSIONS)) {
      throw new BadInput("--layout says how a class's files are named; give --submissions too");
    }
    boolean anyone = given.has(Options.BOT) || given.has(Options.SUBMISSIONS);
    return new BotList(
        Path.of("").toAbsolutePath().toString(),
        anyone ? given.all(Options.BOT) : List.of(usual),
        given.all(Options.SUBMISSIONS).stream().map(Path::toString).distinct().toList(),
        given.find(Options.LAYOUT).orElse(null),
        given.all(LimitOptions.TRUST),
        given.typed(FindingOptions.ZIP_ENCODING).stream()
            .reduce((earlier, later) -> later)
            .orElse(null));
  }

  /** Returns the arguments that enter the students. */
  public List<String> downloadArguments(boolean portable) {
    List<String> words = new ArrayList<>();
    downloads.forEach(
        path -> words.addAll(List.of("--submissions", portable ? Names.portable(path) : path)));
    if (layout != null) {
      words.addAll(List.of("--layout", layout));
    }
    return words;
  }

  /**
   * Returns the arguments that enter the same bots. If {@code portable}, they hold no absolute
   * path.
   */
  public List<String> arguments(boolean portable) {
    List<String> words = new ArrayList<>();
    for (String bot : bots) {
      String word = portable ? portable(bot) : bot;
      words.add(word.startsWith("@") ? "@" + word : word);
    }
    words.addAll(downloadArguments(portable));
    trusted.forEach(name -> words.addAll(List.of("--trust", name)));
    if (zipEncoding != null) {
      words.addAll(List.of("--zip-encoding", zipEncoding));
    }
    return words;
  }

  /**
   * Returns each {@code BOT} as it was typed, by its portable form, unless several have the same.
   */
  public Map<String, String> typedByPortable() {
    return bots.stream()
        .collect(Collectors.toMap(this::portable, bot -> bot, (one, other) -> portable(one)));
  }

  private String portable(String bot) {
    try {
      return BotArgument.parse(bot, Path.of(folder)).portable();
    } catch (BadInput e) {
      return Names.portable(bot);
    }
  }

  /** Returns the same form for a machine or a time at which its folder is gone. */
  public BotList from(Path otherFolder) {
    return new BotList(otherFolder.toString(), bots, downloads, layout, trusted, zipEncoding);
  }

  @Nullable Charset zipCharset() {
    return zipEncoding == null ? null : FindingOptions.ZIP_ENCODING.read(zipEncoding);
  }
}
