package dev.ishitori.plan;

import static java.util.Objects.requireNonNull;

import dev.ishitori.bot.Host;
import dev.ishitori.bot.OwnSources;
import dev.ishitori.bot.Program;
import dev.ishitori.failure.BadInput;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Everyone who was entered.
 *
 * @param programs the code of those who were accepted, by name
 * @param arguments how to give each entrant alone on a command line, by name, with no absolute path
 * @param sources what each student wrote, by name
 * @param strays the files of a class download that belong to no one
 */
public record Roster(
    List<Entrant> entrants,
    Map<String, Program> programs,
    Map<String, String> arguments,
    Map<String, OwnSources> sources,
    List<String> strays) {
  public Program program(String name) {
    return requireNonNull(programs.get(name));
  }

  /** Returns the code of the given entrants, in their order. */
  public List<Program> programsOf(List<Entrant> players) {
    return players.stream().map(each -> program(each.name())).toList();
  }

  /** Returns it with the named bots out of the guard, each in a sandboxed JVM of its own. */
  public Roster withOwnJvms(Set<String> names, Host host) {
    Map<String, Program> moved = new HashMap<>(programs);
    List<Entrant> all = new ArrayList<>();
    for (Entrant entrant : entrants) {
      String name = entrant.name();
      if (entrant.accepted() && names.contains(name) && program(name).mayNeedOwnJvm()) {
        try {
          moved.put(name, program(name).inOwnJvm(host));
          all.add(entrant.inOwnJvm());
        } catch (BadInput e) {
          if (entrant.student() == null) {
            throw new BadInput("cannot load " + name + ": " + e.getMessage());
          }
          all.add(entrant.unjudged(e.getMessage()));
        }
      } else {
        all.add(entrant);
      }
    }
    return new Roster(all, moved, arguments, sources, strays);
  }
}
