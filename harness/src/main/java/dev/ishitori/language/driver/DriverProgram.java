package dev.ishitori.language.driver;

import dev.ishitori.game.match.MatchSettings;
import dev.ishitori.language.BotSession;
import dev.ishitori.language.ConsoleSession;
import dev.ishitori.language.Host;
import dev.ishitori.language.Logs;
import dev.ishitori.language.Program;

/** A bot behind a driver. */
public record DriverProgram(Command command) implements Program {
  @Override
  public Kind kind() {
    return Kind.PROCESS;
  }

  @Override
  public boolean stateless() {
    return false;
  }

  @Override
  public BotSession open(Host host, MatchSettings settings, int id, Logs logs) {
    return new DriverSession(host, command, settings, output -> logs.add(id, output));
  }

  @Override
  public ConsoleSession openConsole(Host host, MatchSettings settings, int id, Logs logs) {
    return new DriverConsole(host, command, settings, output -> logs.add(id, output));
  }
}
