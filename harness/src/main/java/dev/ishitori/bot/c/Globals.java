package dev.ishitori.bot.c;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** We do not run a bot's main, so a wrong answer may come from a global that it would have set. */
final class Globals {
  private static final String SETS =
      "(?<![\\w.])NAME\\b(?:\\s*\\[[^;=]*]|\\.\\w+)*+\\s*=(?!=)"
          + "|(?:(?<!&)&|>>|\\b(?:mem\\w+|fill\\w*|init\\w*)\\s*\\()\\s*NAME\\b"
          + "|\\bNAME\\.(?:push_back|resize|assign|insert|emplace\\w*)\\b";

  private Globals() {}

  /** Returns why the bot may lack what its program would have set up for it. */
  static Optional<String> unprepared(List<Source> files, Glue glue) {
    Set<String> reached = Sources.reach(glue.names(), files);
    List<Routine> routines =
        files.stream().flatMap(file -> file.outline.routines.stream()).toList();
    Map<Boolean, List<Routine>> byRun =
        routines.stream()
            .collect(
                Collectors.partitioningBy(each -> !each.isMain() && reached.contains(each.name())));
    Set<String> used = new HashSet<>();
    for (Routine routine : requireNonNull(byRun.get(true))) {
      Set<String> names = Words.in(routine.body());
      names.removeAll(Words.in(String.join(",", routine.parameters())));
      used.addAll(names);
    }
    for (String global :
        files.stream()
            .flatMap(file -> file.outline.globals.stream())
            .filter(used::contains)
            .toList()) {
      Pattern sets = Pattern.compile(SETS.replace("NAME", global));
      Optional<Routine> setter =
          requireNonNull(byRun.get(false)).stream()
              .filter(each -> sets.matcher(each.body()).find())
              .findFirst();
      if (setter.isPresent() && !sets.matcher(glue.shown().code).find()) {
        return Optional.of(
            "it uses "
                + global
                + ", which is set in "
                + setter.get().fullName()
                + ", and that is not run (an --adapter can set it)");
      }
    }
    return Optional.empty();
  }
}
