package dev.ishitori.report;

import static java.util.stream.Collectors.joining;

import dev.ishitori.audit.Findings;
import dev.ishitori.audit.Mistake;
import dev.ishitori.audit.MistakeKinds;
import dev.ishitori.bot.OwnSources;
import dev.ishitori.common.text.Amounts;
import dev.ishitori.game.match.FaultCount;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.Plan;
import dev.ishitori.plan.Settings;
import java.util.ArrayList;
import java.util.List;

/** What an audit tells one bot's author. It says nothing of any other entrant. */
record Advice(Plan plan, Entrant entrant, Findings bot) {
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
  List<String> lines() {
    if (bot.smallestMistake() == null) {
      return List.of();
    }
    List<String> lines = new ArrayList<>(List.of(smallestMistake()));
    lines.addAll(remarks());
    Settings settings = plan.settings().of(entrant);
    MistakeKinds.forInstructor(settings.rules(), settings.grid(), bot)
        .forEach(hint -> lines.add("Hint: " + hint));
    screen().forEach(line -> lines.add("| " + line));
    // A student has only the kit. Any other bot's owner gave the audit's command, with its paths.
    if (entrant.student() == null) {
      bot.faults().stream()
          .flatMap(fault -> fault.remedy().stream())
          .forEach(remedy -> lines.add("Remedy: " + remedy + "."));
      lines.add("To see it again: " + rerun().forOwner());
    } else {
      rerun()
          .forStudent(OwnSources.NONE)
          .ifPresent(again -> lines.add("To see it again, in the kit: " + again.command()));
    }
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
        .map(fault -> Entrants.describe(plan, fault, FaultCount.withoutRemedy(fault.detail())))
        .forEach(fault -> lines.add("Also " + fault));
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

  Rerun rerun() {
    return new Rerun(plan, entrant, bot);
  }
}
