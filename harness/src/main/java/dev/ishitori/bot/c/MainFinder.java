package dev.ishitori.bot.c;

import dev.ishitori.bot.BuildRequest;
import dev.ishitori.bot.BuildResult;
import dev.ishitori.bot.NotLoaded;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Finds the whole program in one submission, for {@code --console}. */
final class MainFinder {
  private static final Pattern MAIN = Pattern.compile("\\bmain\\s*\\(");

  private MainFinder() {}

  static BuildResult.Built find(
      BuildRequest request, Dialect dialect, Sources sources, Fitting fitting) {
    List<Source> own =
        sources.own().stream()
            .filter(file -> Dialect.of(file.file).orElse(dialect) == dialect)
            .toList();
    List<Source> programs = own.stream().filter(file -> mainOf(file).isPresent()).toList();
    if (programs.isEmpty()) {
      // A slip such as a lost brace hides main from the outline, and the compiler says where it is.
      own.stream()
          .filter(file -> MAIN.matcher(file.code).find())
          .findFirst()
          .map(sources::unitOf)
          .ifPresent(fitting::requireCompiles);
      throw NotLoaded.unjudged(
          "it has no main, so it is no whole program; add one, or leave out --console to judge a"
              + " function",
          List.of());
    }
    programs = narrowed(programs, file -> file.file.equals(request.named()));
    programs = narrowed(programs, file -> readsKeyboard(file, sources));
    Source home = sources.preferred("main", programs, null);
    return new BuildResult.Built(fitting.whole(sources.unitOf(home), mainOf(home).orElseThrow()));
  }

  private static Optional<Routine> mainOf(Source file) {
    return file.outline.routines.stream()
        .filter(each -> each.isMain() && !each.name().equals("WinMain"))
        .findFirst();
  }

  /** Keeps the files that pass, unless none does. */
  private static List<Source> narrowed(List<Source> files, Predicate<Source> test) {
    List<Source> kept = files.stream().filter(test).toList();
    return kept.isEmpty() ? files : kept;
  }

  /** Tells a game from a program of tests beside it. */
  private static boolean readsKeyboard(Source file, Sources sources) {
    return Sources.reach(Words.in(mainOf(file).orElseThrow().body()), sources.all).stream()
        .anyMatch(BotFinder.READS_KEYBOARD.asMatchPredicate());
  }
}
