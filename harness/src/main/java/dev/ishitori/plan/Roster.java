package dev.ishitori.plan;

import static java.util.Objects.requireNonNull;

import dev.ishitori.bot.Program;
import java.util.List;
import java.util.Map;

/**
 * Everyone who was entered.
 *
 * @param programs the code of those who were accepted, by name
 * @param arguments how to give each entrant alone on a command line, by name, with no absolute path
 * @param strays the files of a class download that belong to no one
 */
public record Roster(
    List<Entrant> entrants,
    Map<String, Program> programs,
    Map<String, String> arguments,
    List<String> strays) {
  public Program program(String name) {
    return requireNonNull(programs.get(name));
  }

  /** Returns the code of the given entrants, in their order. */
  public List<Program> programsOf(List<Entrant> players) {
    return players.stream().map(each -> program(each.name())).toList();
  }
}
