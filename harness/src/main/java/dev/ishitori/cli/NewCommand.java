package dev.ishitori.cli;

import dev.ishitori.starter.Starter;
import dev.ishitori.text.Words;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "new", description = "Write a starter project: a bot, its tests and a Maven build.")
final class NewCommand implements Callable<Integer> {
  @Parameters(paramLabel = "DIR", description = "A new or empty folder.")
  Path folder = Path.of("");

  @Mixin Help help = new Help();

  @Override
  public Integer call() {
    Starter.write(folder);
    Main.TERMINAL.say(
        "The project is in "
            + folder
            + ". Start with: "
            + Words.forShell(
                List.of(
                    "ishitori", "audit", folder.resolve("src/main/java/MyBot.java").toString())));
    return Exit.DONE;
  }
}
