package dev.ishitori.bot.java;

import dev.ishitori.bot.BotSession;
import dev.ishitori.bot.ConsoleSession;
import dev.ishitori.bot.Host;
import dev.ishitori.bot.Logs;
import dev.ishitori.bot.Program;
import dev.ishitori.game.match.MatchSettings;
import dev.ishitori.guard.worker.Image;

/** A Java bot, guarded or trusted. */
record JavaProgram(Image image) implements Program {
  @Override
  public Kind kind() {
    return image.guarded() ? Kind.GUARDED : Kind.TRUSTED;
  }

  @Override
  public boolean stateless() {
    return image.stateless();
  }

  @Override
  public BotSession open(Host host, MatchSettings settings, int id, Logs logs) {
    return new JavaSession(Workers.of(host), settings, id, this, logs);
  }

  @Override
  public ConsoleSession openConsole(Host host, MatchSettings settings, int id, Logs logs) {
    return new JavaConsole(Workers.of(host), settings, id, this, logs);
  }
}
