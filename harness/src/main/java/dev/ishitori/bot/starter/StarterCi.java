package dev.ishitori.bot.starter;

import dev.ishitori.failure.BadInput;
import dev.ishitori.process.OwnJava;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;

/** What a starter project needs to check its bot on every push, but for the baseline itself. */
public final class StarterCi {
  public static final String BASELINE = "baseline.json";

  /** The bot's name in the baseline, which lasts when its file is renamed. */
  public static final String BOT = "mine";

  /** In a hidden folder, so that an audit of the project does not take it for the bot's code. */
  static final String PROGRAM = ".github/ishitori.jar";

  private StarterCi() {}

  /** Returns the workflow, and the README with a section about it. */
  static Map<String, String> texts(Starter starter, String readme) throws IOException {
    boolean java = starter.equals(Starter.JAVA);
    List<String> commands = new ArrayList<>();
    if (java) {
      // The starter's test fails until the bot is perfect.
      commands.add("mvn --batch-mode package -DskipTests");
    }
    commands.add(
        "java -jar %s check %s=%s --baseline %s"
            .formatted(
                PROGRAM, BOT, java ? "target/my-bot.jar" : starter.files().get(0), BASELINE));
    return Map.of(
        ".github/workflows/check.yml",
        Starter.read("check.yml")
            .replace(
                "{commands}",
                String.join("\n" + " ".repeat(10), commands) + " --out results/check"),
        "README.md",
        readme + Starter.read("check.md").replace("{commands}", String.join("\n", commands)));
  }

  /** Returns the JAR that is running. No repository serves it, so the project gets a copy. */
  static byte[] program() throws IOException {
    Path own = Path.of(OwnJava.locationOf(StarterCi.class));
    if (Files.isRegularFile(own)) {
      try (JarFile jar = new JarFile(own.toFile())) {
        Manifest manifest = jar.getManifest();
        if (manifest != null
            && manifest.getMainAttributes().containsKey(Attributes.Name.MAIN_CLASS)) {
          return Files.readAllBytes(own);
        }
      }
    }
    throw new BadInput(
        "--ci copies the program into the project, but "
            + own
            + " cannot run alone; use ishitori.jar");
  }
}
