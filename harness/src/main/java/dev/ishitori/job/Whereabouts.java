package dev.ishitori.job;

import dev.ishitori.plan.BotList;
import dev.ishitori.plan.Settings;
import dev.ishitori.store.RunFile;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Where a stored run's bots and the course's files may be today. */
record Whereabouts(BotList botList, Settings settings) {
  /** Returns the places to look in, the likeliest first, for a run whose folder is {@code now}. */
  static List<Whereabouts> of(RunFile run, Path now) {
    Path start = Path.of(run.botList().folder());
    List<Whereabouts> places = new ArrayList<>();
    Path here = now.toAbsolutePath().normalize();
    Path then = run.folder() == null ? here : Path.of(run.folder());
    if (!then.equals(here)) {
      Function<Path, Path> along = path -> movedAlong(path, then, here);
      places.add(
          at(
              run,
              along.apply(start),
              text ->
                  Optional.ofNullable(pathOf(text, start))
                      .map(along)
                      .filter(Files::exists)
                      .map(Path::toString)));
    }
    Path first = Files.isDirectory(start) ? start : Path.of("").toAbsolutePath();
    places.add(at(run, first, text -> Optional.empty()));
    return places;
  }

  private static Whereabouts at(RunFile run, Path start, Function<String, Optional<String>> find) {
    return new Whereabouts(
        run.botList().moved(start, find),
        run.plan().settings().withPaths(path -> find.apply(path).orElse(path)));
  }

  /** Returns the path that lies to {@code now} as the given one lay to {@code then}. */
  private static Path movedAlong(Path path, Path then, Path now) {
    // On another drive, or from another kind of system, there is no way from one to the other.
    return Objects.equals(path.getRoot(), then.getRoot())
        ? now.resolve(then.relativize(path.normalize())).normalize()
        : path;
  }

  private static @Nullable Path pathOf(String text, Path start) {
    try {
      return start.resolve(text);
    } catch (InvalidPathException e) {
      return null;
    }
  }
}
