package dev.ishitori.report;

import static java.util.stream.Collectors.joining;

import dev.ishitori.audit.Findings;
import dev.ishitori.audit.Mistake;
import dev.ishitori.common.text.Amounts;
import dev.ishitori.common.text.ShellWords;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.Plan;
import dev.ishitori.plan.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What an audit tells one bot's author. It says nothing of any other entrant. */
final class Advice {

  private Advice() {}

  static String summary(Findings bot) {
    return bot.verdict().label()
        + ": "
        + Amounts.grouped(bot.correct())
        + " of "
        + Amounts.of(bot.positions(), "position")
        + " right, "
        + (bot.console() != null
            ? "reached in " + Amounts.of(bot.console().games(), "game")
            : Amounts.of(bot.gameMistakes(), "mistake") + " in whole games");
  }

  /**
   * Returns all the advice. If {@code forStudent}, the command is one for the student's own
   * machine.
   */
  static List<String> lines(Plan plan, Entrant entrant, Findings bot, boolean forStudent) {
    if (bot.smallestMistake() == null) {
      return List.of();
    }
    List<String> lines = new ArrayList<>(List.of(smallestMistake(plan, bot)));
    lines.addAll(remarks(plan, bot));
    screen(bot).forEach(line -> lines.add("| " + line));
    lines.add(
        (forStudent ? "To see it again, in the folder of your work: " : "To see it again: ")
            + commandForMistake(plan, entrant, bot, forStudent));
    return lines;
  }

  /** Returns a sentence, or nothing for a perfect bot. */
  static String smallestMistake(Plan plan, Findings bot) {
    Mistake mistake = bot.smallestMistake();
    return mistake == null
        ? ""
        : (bot.first() == null
                ? "Smallest mistake, in the middle of a game: "
                : "Smallest mistake: ")
            + mistake.sentence(plan.settings().rules());
  }

  /** Returns the hints, and what else went wrong. */
  static List<String> remarks(Plan plan, Findings bot) {
    List<String> lines = new ArrayList<>();
    Mistake mistake = bot.smallestMistake();
    if (mistake == null) {
      return lines;
    }
    bot.hints().forEach(hint -> lines.add("Hint: " + hint));
    bot.faults().stream()
        .filter(fault -> fault.kind() != mistake.fault())
        .forEach(fault -> lines.add("Also " + CommonParts.describe(plan, fault)));
    if (bot.unasked() > 0) {
      lines.add(
          "It had to be stopped so often that "
              + Amounts.of(bot.unasked(), "position")
              + (bot.unasked() == 1 ? " was" : " were")
              + " not asked.");
    }
    Findings.Games games = bot.games();
    if (games != null && games.unclean() > 0) {
      lines.add(
          "In "
              + Amounts.grouped(games.unclean())
              + " of "
              + Amounts.of(games.all(), "whole game")
              + " it erred in a position that it always gets right as an opening.");
    }
    Findings.ConsolePlay console = bot.console();
    if (console != null && console.example() != null) {
      Findings.Example example = console.example();
      if (console.missed() > 0) {
        lines.add(
            "It never reached "
                + Amounts.of(console.missed(), "position")
                + " that a perfect program can be made to face; they earn nothing.");
      }
      lines.add(
          "To see it happen, start the program"
              + (example.typed().isEmpty()
                  ? "."
                  : " and type these lines: "
                      + example.typed().stream()
                          .map(line -> line.isEmpty() ? "(empty)" : line)
                          .collect(joining(", ")))
              + (bot.varies() ? " Its moves vary, so it may take several tries." : ""));
    }
    return lines;
  }

  private static Findings.@Nullable Example example(Findings bot) {
    return bot.console() == null ? null : bot.console().example();
  }

  /** Returns what a whole program had printed when it made its smallest mistake. */
  static List<String> screen(Findings bot) {
    Findings.Example example = example(bot);
    return example == null ? List.of() : example.screen();
  }

  /** Returns the command that shows the smallest mistake again, or nothing for a perfect bot. */
  static String commandForMistake(Plan plan, Entrant entrant, Findings bot, boolean forStudent) {
    Mistake mistake = bot.smallestMistake();
    Findings.Example example = example(bot);
    if (mistake == null) {
      return "";
    }
    if (example != null) {
      return command(
          plan, entrant, forStudent, "" + example.start().stones(), "" + example.start().m());
    }
    // What a bot with static state does in one position can depend on all that it was asked before.
    boolean alone =
        bot.first() != null && (entrant.stateless() || entrant.kind() == Entrant.Kind.EXEC);
    return alone
        ? command(plan, entrant, forStudent, "" + mistake.stones(), "" + mistake.m())
        : command(plan, entrant, forStudent, plan.settings().n(), plan.settings().m());
  }

  /** Returns the command that audits one bot on a grid. */
  static String command(Plan plan, Entrant entrant, boolean forStudent, String n, String m) {
    String argument = plan.soloArguments().getOrDefault(entrant.name(), entrant.name());
    argument =
        forStudent && entrant.kind() != Entrant.Kind.EXEC && entrant.kind() != Entrant.Kind.BUILT_IN
            ? studentsOwn(argument, entrant)
            : argument;
    List<String> words = new ArrayList<>(List.of("ishitori", "audit"));
    if (entrant.kind() == Entrant.Kind.TRUSTED) {
      words.addAll(
          List.of(
              "bot="
                  + argument.substring(
                      argument.startsWith(entrant.name() + "=") ? entrant.name().length() + 1 : 0),
              "--trust",
              "bot"));
    } else {
      words.add(argument.startsWith("-") || argument.startsWith("@") ? "./" + argument : argument);
    }
    Map<String, Object> options = plan.settings().options();
    options.put("-n", n);
    options.put("-m", m);
    // A smaller grid could lead --infer to another reading.
    if (options.remove("--infer") != null && !entrant.called().call().isEmpty()) {
      if (entrant.botClass().isEmpty()) {
        options.put("--call", List.of(entrant.called().call()));
      } else {
        options.keySet().removeAll(Set.of("--call", "--adapter"));
      }
    }
    options.keySet().removeAll(Set.of("--gate", "--max-slowdown"));
    words.addAll(Settings.arguments(options));
    return ShellWords.forShell(words);
  }

  /**
   * Course sites and instructors rename files. Only a file that is named after its class is sure to
   * have kept its name.
   */
  private static String studentsOwn(String argument, Entrant entrant) {
    String file = entrant.botClass().replaceFirst(".*\\.", "").replaceFirst("\\$.*", "") + ".java";
    return argument.equals(file)
        ? file
        : argument.contains("#") && !entrant.botClass().isEmpty() ? ".#" + entrant.botClass() : ".";
  }
}
