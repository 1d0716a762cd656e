package dev.ishitori.plan;

import dev.ishitori.bot.Console;
import dev.ishitori.bot.FindOptions;
import dev.ishitori.bot.Runner;
import dev.ishitori.failure.BadInput;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The options that say how the bot is reached in a submission. */
public final class FindingOptions {
  public static final Option<String> METHOD =
      Option.text("--method")
          .described("NAME", "The name of the method that gives the take (take).");
  public static final Option<String> CLASS =
      Option.text("--class")
          .described("NAME", "The bot's class, simple or qualified, wherever no #Class is given.");
  public static final Option<String> CALL =
      Option.of("--call", FindingOptions::expression)
          .described(
              "EXPR",
              "An expression that gives the take from stones and maxTake. The first that fits"
                  + " counts.");
  public static final Option<Path> ADAPTER =
      Option.path("--adapter")
          .described(
              "FILE", "Code of yours that calls the bot, built with each bot of its language.");
  public static final Option<Path> WITH =
      Option.path("--with")
          .described(
              "PATH", "A library or other code that bots need. It wins over a bot's own copy.");
  public static final Option<Boolean> INFER =
      Option.flag("--infer", "Let the call that plays best count, even over the prescribed one.");
  public static final Option<Boolean> NO_INFER =
      Option.flag("--no-infer", "Never work out a call or a dialogue. It is the default of check.");
  public static final Option<String> PYTHON =
      Option.text("--python")
          .naming(Option.Input.PROGRAM)
          .described("PATH", "The Python interpreter (python3).");
  public static final Option<Runner> RUNNER =
      Option.of("--runner", Runner::parse)
          .described(
              "GLOB=COMMAND", "Run a bot's matching file by the line protocol; {} is the file.");
  public static final Option<Charset> ENCODING =
      Option.charset("--encoding")
          .described(
              "NAME", "The encoding of text files, such as GBK, where it is not recognised.");
  public static final Option<Charset> ZIP_ENCODING =
      Option.charset("--zip-encoding")
          .described(
              "NAME", "The encoding of file names in zips, such as CP932, if the guess is wrong.");

  public static final Option.Group GROUP =
      new Option.Group(
          "Reaching a bot",
          METHOD,
          CLASS,
          CALL,
          ADAPTER,
          WITH,
          INFER,
          NO_INFER,
          PYTHON,
          RUNNER,
          ENCODING,
          ZIP_ENCODING);

  public static final Option<String> CONSOLE =
      Option.text("--console")
          .described(
              "ANSWERS",
              "Lines such as '{n},{m},N' to type before play, if the bot is a whole program.");
  public static final Option<String> SAYS =
      Option.text("--says")
          .described("REGEX", "How it announces its move, with a group named take or left.");
  public static final Option<String> CONSOLE_FIRST =
      Option.word("--console-first", "me", "bot")
          .described(
              "WHO", "Who moves first in a whole program: bot or me. By default the screen tells.");

  public static final Option.Group CONSOLE_GROUP =
      new Option.Group("Whole console games", CONSOLE, SAYS, CONSOLE_FIRST);

  private FindingOptions() {}

  private static String expression(String text) {
    if (text.isBlank()) {
      throw new BadInput("--call is empty; give an expression, such as 'Nim.move(stones)'");
    }
    return text;
  }

  static FindOptions read(Given given, FindOptions fallback) {
    // A new way to call the bots takes the place of all the old ones.
    FindOptions old =
        given.isOn(INFER) || given.has(CALL) || given.has(ADAPTER)
            ? fallback.withoutCalls()
            : fallback;
    return new FindOptions(
        given.get(METHOD, old.method()),
        given.find(CLASS).orElse(old.botClass()),
        given.has(CALL) ? given.all(CALL) : old.calls(),
        given.has(ADAPTER) ? paths(given, ADAPTER) : old.adapters(),
        given.has(WITH) ? paths(given, WITH) : old.with(),
        inference(given, old, fallback),
        given.has(RUNNER) ? given.typed(RUNNER) : old.runners(),
        given.find(PYTHON).orElse(null),
        console(given, old.console()),
        given.find(ENCODING).map(Charset::name).orElse(old.encoding()));
  }

  private static List<String> paths(Given given, Option<Path> option) {
    return given.all(option).stream().map(Path::toString).toList();
  }

  private static FindOptions.Infer inference(Given given, FindOptions old, FindOptions fallback) {
    if (given.isOn(INFER) && given.isOn(NO_INFER)) {
      throw new BadInput("--infer and --no-infer contradict each other; leave one out");
    }
    // The Java API turns a flag off by giving it as false.
    if (given.isOn(NO_INFER) || !given.get(INFER, true)) {
      return FindOptions.Infer.NONE;
    }
    if (!given.isOn(INFER) && !old.infers()) {
      return old.infer();
    }
    boolean named =
        given.has(METHOD)
            || fallback.infer() == FindOptions.Infer.NAMED
            || !fallback.method().equals(FindOptions.DEFAULT.method());
    return named ? FindOptions.Infer.NAMED : FindOptions.Infer.ANY;
  }

  private static @Nullable Console console(Given given, @Nullable Console fallback) {
    if (!given.has(CONSOLE) && !given.has(SAYS) && !given.has(CONSOLE_FIRST)) {
      return fallback;
    }
    Console old = fallback == null ? Console.UNKNOWN : fallback;
    return new Console(
        given.find(CONSOLE).orElse(old.answers()),
        given.find(SAYS).orElse(old.says()),
        given.find(CONSOLE_FIRST).map("bot"::equals).orElse(old.botFirst()));
  }

  static void spell(FindOptions find, Spelling options) {
    if (find.infer() != FindOptions.Infer.ANY) {
      options.put(METHOD, find.method());
    }
    options.put(CLASS, find.botClass());
    options.put(CALL, find.calls());
    options.put(ADAPTER, find.adapters());
    options.put(WITH, find.with());
    options.put(RUNNER, find.runners());
    options.put(ENCODING, find.encoding());
    Console console = find.console();
    if (console != null) {
      options.put(CONSOLE, console.answers());
      options.put(SAYS, console.says());
      options.put(CONSOLE_FIRST, console.first());
    }
    options.put(PYTHON, find.python());
    if (find.infers()) {
      options.put(INFER, true);
    } else if (find.infer() == FindOptions.Infer.NONE && console == null) {
      options.put(NO_INFER, true);
    }
  }
}
