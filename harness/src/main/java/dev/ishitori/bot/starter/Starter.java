package dev.ishitori.bot.starter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.ishitori.bot.java.starter.ApiJar;
import dev.ishitori.common.text.DeviceNames;
import dev.ishitori.failure.BadInput;
import dev.ishitori.failure.Causes;
import dev.ishitori.submission.SubmittedFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A starter project under {@code bots}.
 *
 * @param resources its folder among the packaged starters
 * @param built what its tools leave behind, as a line of {@code .gitignore}
 * @param test the command that runs its tests
 * @param files its bot, its tests, and then its other files
 */
public record Starter(String resources, String built, String test, List<String> files) {
  static final Starter JAVA =
      new Starter(
          "",
          "/target/",
          "mvn test",
          List.of(
              "src/main/java/MyBot.java", "src/test/java/MyBotTest.java", "pom.xml", "README.md"));

  public static Starter of(String language) {
    return switch (language.toLowerCase(Locale.ROOT)) {
      case "java" -> JAVA;
      case "python" ->
          new Starter(
              "python/",
              "__pycache__/",
              "python3 -m unittest",
              List.of("bot.py", "test_bot.py", "README.md"));
      case "c" ->
          new Starter(
              "c/",
              "/test_bot",
              "make test",
              List.of("bot.c", "test_bot.c", "Makefile", "README.md"));
      default ->
          throw new BadInput(
              "--language: there is no starter for '" + language + "'; give java, python or c");
    };
  }

  /**
   * Writes it into a new or empty folder, and returns the file of its bot.
   *
   * @param game null for the usual game
   * @param ci whether it gets a workflow, and the program that the workflow runs
   */
  public Path writeTo(Path folder, @Nullable StarterGame game, boolean ci) {
    DeviceNames.requireNone(folder);
    try {
      if (Files.isDirectory(folder)) {
        try (Stream<Path> present = Files.list(folder)) {
          if (present.anyMatch(file -> !file.endsWith(".git"))) {
            throw new BadInput(folder + " is not empty; name a new or an empty folder");
          }
        }
      }
      for (Map.Entry<String, byte[]> file : contents(game, ci).entrySet()) {
        write(folder.resolve(file.getKey()), file.getValue());
      }
      return folder.resolve(files.get(0));
    } catch (IOException e) {
      throw new BadInput(
          "cannot write to " + folder + ": " + Causes.of(e) + "; name another folder");
    }
  }

  /** Returns every file by its path, so that nothing is written unless all can be. */
  private Map<String, byte[]> contents(@Nullable StarterGame game, boolean ci) throws IOException {
    Map<String, String> texts = texts(game);
    Map<String, byte[]> contents = new LinkedHashMap<>();
    if (ci) {
      texts.putAll(StarterCi.texts(this, requireNonNull(texts.get("README.md"))));
      contents.put(StarterCi.PROGRAM, StarterCi.program());
    }
    texts.put(".gitignore", built + "\n/results/\n");
    texts.forEach((name, text) -> contents.put(name, text.getBytes(UTF_8)));
    if (equals(JAVA)) {
      contents.put("lib/ishitori-api.jar", ApiJar.bytes());
    }
    for (SubmittedFile file : game == null ? List.<SubmittedFile>of() : game.courseFiles()) {
      if (contents.put(file.path(), file.read()) != null) {
        throw new BadInput("--with: the kit has a " + file.path() + " already; rename yours");
      }
    }
    return contents;
  }

  private Map<String, String> texts(@Nullable StarterGame game) throws IOException {
    Map<String, String> texts = new LinkedHashMap<>();
    for (String name : files) {
      texts.put(name, read(resources + name));
    }
    if (game != null) {
      String bot = files.get(0);
      texts.put(bot, named(game.method(), botFor(game)));
      texts.put(
          files.get(1),
          named(game.method(), read("game/" + files.get(1)))
              .replace("Rules.MISERE", "Rules." + game.rules().ending()));
      texts.put(
          "README.md",
          read("game/README.md")
              .replace("{bot}", bot)
              .replace("{test}", test)
              .replace("{rules}", game.describe())
              .replace("{play}", game.optionsWithout("--part", "-n", "-m"))
              .replace("{run}", game.optionsWithout("--part")));
      texts.put("game.txt", game.optionsFile());
      texts.put("moves.txt", game.movesFile());
    }
    return texts;
  }

  private String botFor(StarterGame game) throws IOException {
    String rules =
        game.legalTakes(equals(JAVA) ? "maxTake" : "max_take") + "\n" + game.rules().goal();
    String template = read("game/" + files.get(0));
    // Each line of the rules begins as the template's line does.
    String line =
        template.lines().filter(each -> each.endsWith("{rules}")).findFirst().orElseThrow();
    return template
        .replace("{rules}", rules.replace("\n", "\n" + line.replace("{rules}", "")))
        .replace("return 1", "return " + game.leastTake());
  }

  private static String named(String method, String source) {
    if (!method.matches("[\\p{L}_][\\p{L}\\p{N}_]*")) {
      throw new BadInput(
          "--method: '" + method + "' is no name for the starter's function; give a plain name");
    }
    return source.replace("take(", method + "(");
  }

  static String read(String resource) throws IOException {
    try (InputStream in =
        requireNonNull(Starter.class.getResourceAsStream("/dev/ishitori/starter/" + resource))) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  private static void write(Path file, byte[] bytes) throws IOException {
    Path folder = requireNonNull(file.toAbsolutePath().getParent());
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    Files.write(file, bytes);
  }
}
