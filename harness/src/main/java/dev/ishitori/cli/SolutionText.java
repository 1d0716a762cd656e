package dev.ishitori.cli;

import static java.util.stream.Collectors.joining;

import dev.ishitori.SolveResult;
import dev.ishitori.common.text.SafeText;
import dev.ishitori.common.text.Terminal;
import java.util.Iterator;
import java.util.stream.Stream;

/** Prints what {@code solve} has found. */
final class SolutionText {
  private static final int WIDTH = 100;
  private static final int MAX_LINES = 12;

  private SolutionText() {}

  static void say(SolveResult result, Terminal terminal) {
    terminal.say("Perfect play under " + result.game() + ".");
    result.limits().forEach(limit -> show(limit, terminal));
  }

  static void sayAsCsv(SolveResult result, Terminal terminal) {
    terminal.say("stones,m,result,winning_takes,period");
    for (SolveResult.Limit limit : result.limits()) {
      String period = limit.period() == 0 ? "" : "" + limit.period();
      for (SolveResult.Pile pile : limit.piles()) {
        String won = pile.won() ? "won" : "lost";
        terminal.say(
            pile.stones() + "," + limit.m() + "," + won + "," + takes(pile, " ") + "," + period);
      }
    }
  }

  private static String takes(SolveResult.Pile pile, String between) {
    return pile.winningTakes().stream().map(String::valueOf).collect(joining(between));
  }

  private static void show(SolveResult.Limit limit, Terminal terminal) {
    terminal.say("");
    String from = limit.periodFrom() == 1 ? "" : ", from " + limit.periodFrom() + " stones on";
    terminal.say(
        "m=" + limit.m() + (limit.period() == 0 ? "" : ": period " + limit.period() + from));
    list(
        "Lost piles:",
        limit.piles().stream().filter(pile -> !pile.won()).map(pile -> "" + pile.stones()),
        terminal);
    list(
        "Winning takes:",
        limit.piles().stream()
            .filter(pile -> !pile.winningTakes().isEmpty())
            .map(pile -> pile.stones() + ":" + takes(pile, "/")),
        terminal);
  }

  private static void list(String title, Stream<String> words, Terminal terminal) {
    StringBuilder line = new StringBuilder("  " + title);
    int lines = 0;
    Iterator<String> left = words.iterator();
    line.append(left.hasNext() ? "" : " none");
    while (left.hasNext() && lines < MAX_LINES) {
      String word = SafeText.clipped(left.next(), WIDTH / 2);
      if (line.length() + word.length() >= WIDTH) {
        terminal.say(line.toString());
        line.replace(0, line.length(), "   ");
        lines++;
      }
      line.append(' ').append(word);
    }
    terminal.say(line + (left.hasNext() ? " ... (--csv has all)" : ""));
  }
}
