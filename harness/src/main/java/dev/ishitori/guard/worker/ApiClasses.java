package dev.ishitori.guard.worker;

import static java.util.Objects.requireNonNull;

import dev.ishitori.api.Bot;
import dev.ishitori.api.Game;
import dev.ishitori.api.Rules;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The class files of the bot API. */
public final class ApiClasses {
  private ApiClasses() {}

  /** Returns their bytes by internal name. */
  public static Map<String, byte[]> read() {
    Map<String, byte[]> classes = new TreeMap<>();
    for (Class<?> outer : List.of(Bot.class, Game.class, Rules.class)) {
      for (Class<?> type : outer.getNestMembers()) {
        String name = type.getName().replace('.', '/');
        try (InputStream in = requireNonNull(type.getResourceAsStream("/" + name + ".class"))) {
          classes.put(name, in.readAllBytes());
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
    }
    return classes;
  }
}
