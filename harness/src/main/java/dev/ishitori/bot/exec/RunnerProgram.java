package dev.ishitori.bot.exec;

import dev.ishitori.bot.BotSession;
import dev.ishitori.bot.Host;
import dev.ishitori.bot.Logs;
import dev.ishitori.bot.Program;
import dev.ishitori.bot.driver.Command;
import dev.ishitori.game.match.MatchSettings;

/** A submission that a {@code --runner} starts, anew for each match. */
record RunnerProgram(Command command) implements Program {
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
    return new ExecSession(
        environment ->
            command.start(
                host,
                settings.limits().memoryMegabytes(),
                false,
                environment,
                output -> logs.add(id, output)),
        settings.limits());
  }
}
