package dev.ishitori.bot.java;

import dev.ishitori.bot.BotSession;
import dev.ishitori.bot.ConsoleSession;
import dev.ishitori.bot.Host;
import dev.ishitori.bot.Logs;
import dev.ishitori.bot.Program;
import dev.ishitori.bot.driver.BotFolder;
import dev.ishitori.game.match.MatchSettings;
import dev.ishitori.guard.worker.Image;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A Java bot.
 *
 * @param unguarded the same bot outside the guard, if it may come to need that; else null
 * @param folder holds its data files if it is of the kind {@link Kind#OWN_JVM}; else null
 */
record JavaProgram(Image image, @Nullable Image unguarded, @Nullable Path folder)
    implements Program {
  JavaProgram(Image image) {
    this(image, null, null);
  }

  @Override
  public Kind kind() {
    if (folder != null) {
      return Kind.OWN_JVM;
    }
    return image.guarded() ? Kind.GUARDED : Kind.TRUSTED;
  }

  @Override
  public boolean mayNeedOwnJvm() {
    return unguarded != null;
  }

  @Override
  public Program inOwnJvm(Host host) {
    if (unguarded == null) {
      return this;
    }
    Path own = host.processes().newFolder();
    unguarded.resources().forEach((path, bytes) -> BotFolder.write(own, path, bytes));
    return new JavaProgram(unguarded, null, own);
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
