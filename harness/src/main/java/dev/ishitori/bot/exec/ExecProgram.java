package dev.ishitori.bot.exec;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ishitori.Sandboxing;
import dev.ishitori.bot.BotSession;
import dev.ishitori.bot.ConsoleSession;
import dev.ishitori.bot.Host;
import dev.ishitori.bot.Logs;
import dev.ishitori.bot.Parameters;
import dev.ishitori.bot.ReadyProgram;
import dev.ishitori.bot.driver.Command;
import dev.ishitori.common.text.Sha256;
import dev.ishitori.failure.BadInput;
import dev.ishitori.game.match.MatchSettings;
import dev.ishitori.process.Executables;
import dev.ishitori.process.Processes;
import dev.ishitori.process.Sandbox;
import dev.ishitori.submission.Folders;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An {@code exec:} bot: a command that is started in {@code folder}. */
record ExecProgram(List<String> words, Path folder) implements ReadyProgram {
  /** Returns the bot, or throws {@link BadInput} if the command cannot be run. */
  static ExecProgram of(List<String> words, Path folder) {
    if (words.isEmpty()) {
      throw new BadInput("exec: needs a command, as in \"exec:python3 bot.py\"");
    }
    requireInterpreter(
        Executables.find(words.get(0), folder)
            .orElseThrow(
                () ->
                    new BadInput(
                        "exec: cannot run '"
                            + words.get(0)
                            + "'; check that it is executable, and on the PATH or written with ./"
                            + " in front")),
        folder);

    return new ExecProgram(words, folder);
  }

  /** The system reports a script's missing interpreter as if the script were missing. */
  private static void requireInterpreter(Path program, Path folder) {
    Matcher line =
        Pattern.compile("#![ \\t]*([^ \\t\\n]+)")
            .matcher(
                Files.isReadable(program) && File.separatorChar == '/'
                    ? new String(Folders.file(program).start(256), UTF_8)
                    : "");
    if (line.lookingAt() && Folders.existing(line.group(1), folder) == null) {
      throw new BadInput(
          "exec: "
              + program.getFileName()
              + " starts with #!"
              + line.group(1)
              + ", which is not there; "
              + (line.group(1).endsWith("\r") ? "save it with LF line ends" : "correct that line"));
    }
  }

  @Override
  public ReadyProgram with(Parameters parameters) {
    List<String> filled = new ArrayList<>(words);
    parameters
        .offered()
        .forEach(
            (key, value) -> {
              String place = "{" + key + "}";
              if (words.stream().anyMatch(word -> word.contains(place))) {
                filled.replaceAll(word -> word.replace(place, value));
                parameters.noteSet(key);
              }
            });
    return new ExecProgram(filled, folder);
  }

  @Override
  public Kind kind() {
    return Kind.EXEC;
  }

  /** Hashes the command's words, with the contents in place of each that is a file. */
  @Override
  public String sha256() {
    Sha256 hash = new Sha256();
    for (String word : words) {
      Path file = Folders.existing(word, folder);
      hash.add(
          file != null && Files.isRegularFile(file) && Files.isReadable(file)
              ? Folders.file(file).sha256()
              : word);
    }
    return hash.hex();
  }

  @Override
  public BotSession open(Host host, MatchSettings settings, int id, Logs logs) {
    return new ExecSession(
        unconfined(host), commandOf(words), settings, output -> logs.add(id, output));
  }

  @Override
  public ConsoleSession openConsole(Host host, MatchSettings settings, int id, Logs logs) {
    return TerminalDriver.open(this, unconfined(host), settings, output -> logs.add(id, output));
  }

  Command commandOf(List<String> all) {
    return new Command(List.copyOf(all), folder, List.of(), Map.of());
  }

  /** It runs with the user's rights, whatever {@code --sandbox} says. */
  private static Host unconfined(Host host) {
    record Unconfined(Processes processes, Sandbox sandbox) implements Host {}
    return new Unconfined(host.processes(), Sandbox.find(Sandboxing.OFF));
  }
}
