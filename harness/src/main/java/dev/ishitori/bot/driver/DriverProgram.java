package dev.ishitori.bot.driver;

import dev.ishitori.bot.BotSession;
import dev.ishitori.bot.ConsoleSession;
import dev.ishitori.bot.Host;
import dev.ishitori.bot.Logs;
import dev.ishitori.bot.Program;
import dev.ishitori.game.match.MatchSettings;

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
