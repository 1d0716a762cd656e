package dev.ishitori.language.java;

import dev.ishitori.game.match.MatchSettings;
import dev.ishitori.language.BotSession;
import dev.ishitori.language.ConsoleSession;
import dev.ishitori.language.Host;
import dev.ishitori.language.Logs;
import dev.ishitori.language.Program;
import dev.ishitori.language.java.worker.Image;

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
