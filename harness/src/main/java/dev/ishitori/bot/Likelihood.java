package dev.ishitori.bot;

import dev.ishitori.bot.Callable.Parameter;
import dev.ishitori.bot.Callable.Trait;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/** What the names that students choose say of a callable. */
final class Likelihood {
  /** Puts the likeliest to give the computer's move first. */
  static final Comparator<Callable> ORDER =
      Comparator.comparing((Callable each) -> each.is(Trait.READS_KEYBOARD))
          .thenComparingInt(each -> -score(each));

  private static final Pattern HUMAN =
      Pattern.compile("(?i)human|(?<![a-z])user|person|manual|keyboard|hint|mensch|humain");
  private static final Pattern MACHINE =
      Pattern.compile(
          "(?i:comp|cpu|bot|smart|best|optim|strateg|expert|master|machine)|AI|Ai(?![a-z])|(^|_)ai");
  private static final Pattern MOVE =
      Pattern.compile("(?i)move|take|remove|choose|choice|pick|turn|play|draw|think");

  private static final Pattern COUNT = Pattern.compile("(?i)total|sum|count|current|score");
  private static final Pattern PILE =
      Pattern.compile("(?i)stone|stick|match|marble|coin|token|pile|heap|left|remain");

  private Likelihood() {}

  static boolean isOfMachine(Callable callable) {
    return MACHINE.matcher(callable.name()).find() || MACHINE.matcher(className(callable)).find();
  }

  static boolean isOfMove(Callable callable) {
    return MOVE.matcher(callable.name()).find();
  }

  /** Returns whether its declaration speaks of a count that rises, and not of a pile. */
  static boolean isOfCount(Callable callable) {
    return COUNT.matcher(callable.shown()).find() && !PILE.matcher(callable.shown()).find();
  }

  /** Returns whether it is declared as the method that takes a number of stones off a pile. */
  static boolean mayBeOfPile(Callable callable) {
    List<Parameter> parameters = callable.signature().parameters();
    return parameters.size() == 1 && parameters.get(0).takesNumber();
  }

  static boolean isOfHumanClass(Callable callable) {
    return HUMAN.matcher(className(callable)).find();
  }

  static boolean hasHumanName(Callable callable) {
    return HUMAN.matcher(callable.name()).find();
  }

  /** A package's name, such as {@code comp101.user7}, says nothing. */
  private static String className(Callable callable) {
    return callable.owner().substring(callable.owner().lastIndexOf('.') + 1);
  }

  private static int score(Callable callable) {
    return (MACHINE.matcher(callable.name()).find() ? 4 : 0)
        + (MACHINE.matcher(className(callable)).find() ? 2 : 0)
        + (isOfMove(callable) ? 3 : 0)
        + (callable.is(Trait.GIVES_NUMBER) ? 2 : 0)
        + (callable.signature().parameters().stream().anyMatch(Parameter::takesNumber) ? 1 : 0);
  }
}
