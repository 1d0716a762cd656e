package dev.ishitori.bot.starter;

import dev.ishitori.bot.OwnSources;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/** The code of every starter, which no student wrote. */
public final class StarterSources {
  private StarterSources() {}

  public static List<OwnSources.File> all() {
    return Stream.of("java", "python", "c")
        .map(Starter::of)
        .flatMap(
            starter ->
                Stream.of(
                    starter.resources() + starter.files().get(0),
                    starter.resources() + starter.files().get(1),
                    "game/" + starter.files().get(1)))
        .map(path -> new OwnSources.File(path, Uncheck.get(() -> Starter.read(path))))
        .toList();
  }
}
