package dev.ishitori.plan;

import dev.ishitori.failure.BadInput;
import dev.ishitori.game.Builtin;
import dev.ishitori.submission.Names;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Who is to be entered, as the user put it.
 *
 * @param folder the absolute folder that relative paths start from
 * @param downloads the paths of the class's downloads, the earliest first
 * @param layout the layout of the downloads, or null to recognise it
 * @param params each value of {@code --param}, as it was typed
 * @param zipEncoding the encoding of names in zips, or null to guess
 */
public record BotList(
    String folder,
    List<String> bots,
    List<String> downloads,
    @Nullable String layout,
    List<String> trusted,
    List<String> params,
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
        given.typed(Param.OPTION),
        given.typed(FindingOptions.ZIP_ENCODING).stream()
            .reduce((earlier, later) -> later)
            .orElse(null));
  }

  /** Returns the names that the {@code BOT} arguments ask for. */
  public List<String> names() {
    return new Names().assign(BotNames.wishes(bots.stream().map(this::argument).toList()));
  }

  /** Returns whether it names built-ins and nothing else. It reads no file. */
  public boolean hasOnlyBuiltIns() {
    return downloads.isEmpty()
        && !bots.isEmpty()
        && bots.stream()
            .allMatch(
                bot -> Stream.of(Builtin.values()).anyMatch(each -> BotArgument.names(each, bot)));
  }

  /** Reads a {@code BOT}, whose relative path starts from the list's folder. */
  BotArgument argument(String bot) {
    return BotArgument.parse(bot, Path.of(folder));
  }

  /** Returns the argument that enters another bot under the first one's name. */
  public String inPlaceOfFirst(String other) {
    boolean named = argument(other).named();
    return names().get(0) + "=" + (named ? other.substring(other.indexOf('=') + 1) : other);
  }

  /** Returns it with no absolute path among its arguments. */
  BotList portable() {
    return new BotList(
        folder,
        bots.stream().map(this::portableBot).toList(),
        downloads.stream().map(Names::portable).toList(),
        layout,
        trusted,
        params,
        zipEncoding);
  }

  /** Returns the arguments that enter the students. */
  List<String> downloadArguments() {
    List<String> words = new ArrayList<>();
    downloads.forEach(path -> words.addAll(List.of(Options.SUBMISSIONS.name(), path)));
    if (layout != null) {
      words.addAll(List.of(Options.LAYOUT.name(), layout));
    }
    return words;
  }

  /** Returns the arguments that enter the same bots. */
  public List<String> arguments() {
    List<String> words = new ArrayList<>();
    bots.forEach(bot -> words.add(bot.replaceFirst("^@", "@@")));
    words.addAll(downloadArguments());
    trusted.forEach(name -> words.addAll(List.of(LimitOptions.TRUST.name(), name)));
    params.forEach(param -> words.addAll(List.of(Param.OPTION.name(), param)));
    if (zipEncoding != null) {
      words.addAll(List.of(FindingOptions.ZIP_ENCODING.name(), zipEncoding));
    }
    return words;
  }

  /**
   * Returns each {@code BOT} as it was typed, by its portable form, unless several have the same.
   */
  Map<String, String> typedByPortable() {
    return bots.stream()
        .collect(Collectors.toMap(this::portableBot, bot -> bot, (one, other) -> portableBot(one)));
  }

  /** Returns a {@code BOT} with any absolute path cut down to its last part. */
  public String portableBot(String bot) {
    try {
      return argument(bot).portable();
    } catch (BadInput e) {
      return Names.portable(bot);
    }
  }

  /**
   * Returns a {@code BOT} with another path, if it has one.
   *
   * @param find gives the new path for an old one, or nothing if no such file is there
   */
  public static String relocated(String bot, Function<String, Optional<String>> find) {
    return BotArgument.relocated(bot, find);
  }

  /** Returns the same list with its folder, and each file that is found, in another place. */
  public BotList moved(Path otherFolder, Function<String, Optional<String>> find) {
    return new BotList(
        otherFolder.toString(),
        bots.stream().map(bot -> relocated(bot, find)).toList(),
        downloads.stream().map(path -> find.apply(path).orElse(path)).toList(),
        layout,
        trusted,
        params,
        zipEncoding);
  }

  /** Returns whether an option can mean one of the {@code BOT} arguments by this name. */
  public boolean hasBot(String name) {
    return names().contains(name)
        || bots.stream().anyMatch(bot -> argument(bot).isPickedFrom(name));
  }

  BotList withBots(List<String> others) {
    return new BotList(folder, others, downloads, layout, trusted, params, zipEncoding);
  }

  /**
   * Returns it with each {@code PATH#Class} under its file's name, if a baseline or a stored run
   * knows that name and not the class's.
   */
  public BotList knownAs(Collection<String> entrants) {
    List<String> names = entrants.stream().map(Variant::botOf).toList();
    return withBots(bots.stream().map(bot -> knownAs(bot, names)).toList());
  }

  private String knownAs(String text, Collection<String> names) {
    try {
      BotArgument bot = argument(text);
      String own = BotNames.wishes(List.of(bot)).get(0);
      return names.contains(bot.name()) && !names.contains(own) ? bot.name() + "=" + text : text;
    } catch (BadInput e) {
      return text;
    }
  }

  @Nullable Charset zipCharset() {
    return zipEncoding == null ? null : FindingOptions.ZIP_ENCODING.read(zipEncoding);
  }
}
