package dev.ishitori.report;

import static java.util.stream.Collectors.joining;

import dev.ishitori.audit.Findings;
import dev.ishitori.audit.Mistake;
import dev.ishitori.audit.MistakeKinds;
import dev.ishitori.common.text.Amounts;
import dev.ishitori.common.text.ShellWords;
import dev.ishitori.game.Position;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.Param;
import dev.ishitori.plan.Plan;
import dev.ishitori.plan.Settings;
import dev.ishitori.plan.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.lang3.Strings;

/** What an audit tells one bot's author. It says nothing of any other entrant. */
record Advice(Plan plan, Entrant entrant, Findings bot) {
  /** Who is to type a command. */
  enum Reader {
    /** Whoever gave the audit's command, and has the same paths. */
    OWNER,
    /** A student, in the folder of their own work. */
    STUDENT
  }

  String summary() {
    String play =
        bot.console() == null
            ? Amounts.of(bot.gameMistakes(), "mistake") + " in whole games"
            : "reached in " + Amounts.of(bot.console().games(), "game");
    String right = Amounts.outOf(bot.correct(), bot.positions(), "position");
    return bot.verdict().label() + ": " + right + " right, " + play;
  }

  /**
   * Returns all the advice, for the report and not for {@link Feedback}; none for a perfect bot.
   */
  List<String> lines(Reader reader) {
    if (bot.smallestMistake() == null) {
      return List.of();
    }
    List<String> lines = new ArrayList<>(List.of(smallestMistake()));
    lines.addAll(remarks());
    Settings settings = plan.settings().of(entrant);
    MistakeKinds.forInstructor(settings.rules(), settings.grid(), bot)
        .forEach(hint -> lines.add("Hint: " + hint));
    screen().forEach(line -> lines.add("| " + line));
    String where = reader == Reader.STUDENT ? ", in the folder of your work" : "";
    lines.add("To see it again" + where + ": " + commandForMistake(reader));
    return lines;
  }

  /** Returns a sentence, or nothing for a perfect bot. */
  String smallestMistake() {
    Mistake mistake = bot.smallestMistake();
    if (mistake == null) {
      return "";
    }
    String where = bot.openings().first() == null ? ", in the middle of a game" : "";
    return "Smallest mistake" + where + ": " + mistake.sentence(plan.settings().rules());
  }

  /** Returns the hints, and what else went wrong, in words for a student. */
  List<String> remarks() {
    List<String> lines = new ArrayList<>();
    Mistake mistake = bot.smallestMistake();
    if (mistake == null) {
      return lines;
    }
    bot.hints().forEach(hint -> lines.add("Hint: " + hint));
    bot.faults().stream()
        .filter(fault -> fault.kind() != mistake.fault())
        .forEach(fault -> lines.add("Also " + Entrants.describe(plan, fault, fault.detail())));
    if (bot.openings().unasked() > 0) {
      lines.add(
          "It had to be stopped so often that %s %s not asked."
              .formatted(
                  Amounts.of(bot.openings().unasked(), "position"),
                  bot.openings().unasked() == 1 ? "was" : "were"));
    }
    Findings.Games games = bot.games();
    if (games != null && games.unclean() > 0) {
      lines.add(
          "In %s it erred in a position that it always gets right as an opening."
              .formatted(Amounts.outOf(games.unclean(), games.all(), "whole game")));
    }
    bot.example().ifPresent(example -> lines.addAll(remarksOn(example)));
    return lines;
  }

  private List<String> remarksOn(Findings.Example example) {
    List<String> lines = new ArrayList<>();
    int missed = bot.missed();
    if (missed > 0) {
      lines.add(
          "It never reached %s that a perfect program can be made to face; they earn nothing."
              .formatted(Amounts.of(missed, "position")));
    }
    String typed =
        example.typed().stream()
            .map(line -> line.isEmpty() ? "(empty)" : line)
            .collect(joining(", "));
    lines.add(
        "To see it happen, start the program"
            + (typed.isEmpty() ? "." : " and type these lines: " + typed)
            + (bot.varies() ? " Its moves vary, so it may take several tries." : ""));
    return lines;
  }

  /** Returns what a whole program had printed when it made its smallest mistake. */
  List<String> screen() {
    return bot.example().map(Findings.Example::screen).orElse(List.of());
  }

  /** Returns the command that shows the smallest mistake again, or nothing for a perfect bot. */
  String commandForMistake(Reader reader) {
    Mistake mistake = bot.smallestMistake();
    if (mistake == null) {
      return "";
    }
    if (bot.example().isPresent()) {
      Position start = bot.example().get().start();
      return command(reader, "" + start.stones(), "" + start.m());
    }
    // What a bot with static state does in one position can depend on all that it was asked before.
    boolean alone =
        bot.openings().first() != null
            && (entrant.stateless() || entrant.kind() == Entrant.Kind.EXEC);
    return alone
        ? command(reader, "" + mistake.stones(), "" + mistake.m())
        : command(reader, plan.settings().n(), plan.settings().m());
  }

  /** Returns the command that asks one position of the grid again. */
  String commandForCell(int cell) {
    Settings settings = plan.settings().of(entrant);
    String m = "" + settings.grid().m(cell);
    if (bot.example().isEmpty()) {
      return command(Reader.OWNER, "" + settings.grid().n(cell), m);
    }
    // A whole program meets the position on its way from one of its starts.
    return command(
        Reader.OWNER, settings.n(), settings.starts().ms().size() == 1 ? settings.m() : m);
  }

  /** Returns the command that audits this bot alone on a grid. */
  private String command(Reader reader, String n, String m) {
    String argument = plan.soloArguments().getOrDefault(entrant.name(), entrant.name());
    boolean hasFiles =
        entrant.kind() != Entrant.Kind.EXEC && entrant.kind() != Entrant.Kind.BUILT_IN;
    if (reader == Reader.STUDENT && hasFiles) {
      argument = studentsOwn(argument);
    }
    List<String> words = new ArrayList<>(List.of("ishitori", "audit"));
    if (entrant.kind() == Entrant.Kind.TRUSTED) {
      String path = Strings.CS.removeStart(argument, Variant.botOf(entrant.name()) + "=");
      words.addAll(List.of("bot=" + path, "--trust", "bot"));
    } else {
      words.add(argument.startsWith("-") || argument.startsWith("@") ? "./" + argument : argument);
    }
    entrant
        .params()
        .forEach((key, value) -> words.addAll(List.of(Param.OPTION.name(), key + "=" + value)));
    Map<String, Object> options = plan.settings().of(entrant).options();
    options.put("-n", n);
    options.put("-m", m);
    // A smaller grid could lead to another reading.
    boolean inferred = options.remove("--infer") != null || entrant.foundCall().inferred();
    if (inferred && !entrant.foundCall().call().isEmpty()) {
      if (entrant.botClass().isEmpty()) {
        options.put("--call", List.of(entrant.foundCall().call()));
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
  private String studentsOwn(String argument) {
    String file = entrant.botClass().replaceFirst(".*\\.", "").replaceFirst("\\$.*", "") + ".java";
    if (argument.equals(file)) {
      return file;
    }
    return argument.contains("#") && !entrant.botClass().isEmpty()
        ? ".#" + entrant.botClass()
        : ".";
  }
}
