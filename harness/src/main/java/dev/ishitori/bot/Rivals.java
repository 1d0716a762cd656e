package dev.ishitori.bot;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.ishitori.bot.Callable.Trait;
import dev.ishitori.common.text.SafeText;
import dev.ishitori.failure.BadInput;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Chooses among callables that could each be the bot, or the start of the game.
 *
 * @param choices gets a sentence for each guess
 */
record Rivals(Code code, FindOptions options, Set<String> choices) {
  /** A ground to prefer some rivals, in words that follow "as". */
  private record Ground(String words, Predicate<Callable> test) {}

  /**
   * Returns the one of some callables of the prescribed name that plays as it stands, if any can.
   *
   * @throws BadInput if it cannot be told which
   */
  Optional<Callable> bot(List<Callable> named) {
    List<Callable> fit =
        oneCopyEach(named).stream().filter(each -> Readings.plainCount(each) > 0).toList();
    // A function of the pile alone is often a helper, or the pile's own.
    fit = narrowed(fit, each -> Readings.plainCount(each) == 2);
    // A Bot's helper may well have a take method. But one that was asked for by name comes first.
    boolean usualName = options.method().equals(FindOptions.DEFAULT.method());
    fit = narrowed(fit, each -> each.is(Trait.IMPLEMENTS_API) == usualName);
    fit = narrowed(fit, each -> each.is(Trait.LISTED));
    List<Callable> bots = oneOverloadEach(fit);
    if (bots.isEmpty()) {
      return Optional.empty();
    }
    List<Ground> grounds =
        List.of(
            new Ground(
                "its " + code.noun() + " takes and gives ints", each -> each.is(Trait.EXACT_TYPES)),
            new Ground("the others serve it", each -> usesAll(each, bots)),
            new Ground("the others are a person's move or a base class's", this::mayBeComputer),
            new Ground("the others need more to be made", Readings::isPlain));
    Callable bot =
        only("bot", bots, grounds)
            .orElseThrow(() -> several("bots", bots, "pick one with --class or --call"));
    boolean hasUnfitRival =
        named.stream().anyMatch(other -> mayBeComputer(other) && !Readings.isPlain(other));
    if (!mayBeComputer(bot) && (hasUnfitRival || bot.is(Trait.READS_KEYBOARD))) {
      throw new BadInput(
          bot.title()
              + " looks like a person's move or a base class's; if it is the bot, give --class "
              + bot.owner());
    }
    return Optional.of(bot).filter(Readings::isPlain);
  }

  /** Returns whether some callables of the prescribed name hold one that needs no inference. */
  boolean anyFits(List<Callable> named) {
    try {
      return named.stream().anyMatch(each -> each.is(Trait.IMPLEMENTS_API))
          || new Rivals(code, options, new HashSet<>()).bot(named).isPresent();
    } catch (BadInput e) {
      // A tie is for the user to break, but a person's move is no bot.
      return named.stream().anyMatch(each -> Readings.isPlain(each) && mayBeComputer(each));
    }
  }

  /**
   * Returns where the game starts, of one main or more.
   *
   * @throws BadInput if it cannot be told which
   */
  Callable game(List<Callable> mains) {
    List<Callable> listed = narrowed(mains, each -> each.is(Trait.LISTED));
    // A program of tests may lie beside the game.
    List<Callable> games = oneCopyEach(narrowed(listed, each -> each.is(Trait.READS_KEYBOARD)));
    List<Callable> rivals =
        listed.stream()
            .filter(
                each ->
                    games.contains(each)
                        || games.stream().noneMatch(game -> game.title().equals(each.title())))
            .toList();
    List<Ground> grounds =
        List.of(
            new Ground("no other reads the keyboard", games::contains),
            new Ground(
                "it starts the others", each -> games.contains(each) && usesAll(each, games)));
    return only("game", rivals, grounds)
        .orElseThrow(
            () -> several("programs", rivals, "name the game's class or file with --class"));
  }

  /** Keeps, of each callable that is in several files, the copy that counts. */
  List<Callable> oneCopyEach(List<Callable> callables) {
    return byTitle(callables).stream()
        .flatMap(
            copies -> {
              Callable best =
                  Copy.choose(copies.get(0).title(), copies, Callable::file, null, choices);
              return copies.stream().filter(each -> each.file().equals(best.file()));
            })
        .toList();
  }

  private static List<Callable> oneOverloadEach(List<Callable> callables) {
    return byTitle(callables).stream()
        .map(overloads -> narrowed(overloads, each -> each.is(Trait.EXACT_TYPES)).get(0))
        .toList();
  }

  private static Collection<List<Callable>> byTitle(List<Callable> callables) {
    return callables.stream()
        .collect(groupingBy(Callable::title, LinkedHashMap::new, toList()))
        .values();
  }

  private boolean mayBeComputer(Callable callable) {
    return options.botClass() != null
        || callable.is(Trait.IMPLEMENTS_API)
        || !(callable.is(Trait.OF_BASE_CLASS) || Likelihood.isOfHumanClass(callable));
  }

  private boolean usesAll(Callable one, List<Callable> rivals) {
    return rivals.size() <= Finder.MAX_COMPARED
        && rivals.stream().allMatch(other -> other.equals(one) || code.uses(one, other));
  }

  /** Returns the only rival, or else the one that a ground singles out. */
  private Optional<Callable> only(String what, List<Callable> rivals, List<Ground> grounds) {
    if (rivals.size() == 1) {
      return Optional.of(rivals.get(0));
    }
    for (Ground ground : grounds) {
      List<Callable> kept = rivals.stream().filter(ground.test).toList();
      if (kept.size() == 1) {
        choices.add(
            "of %s, the %s is %s, as %s".formatted(names(rivals), what, names(kept), ground.words));
        return Optional.of(kept.get(0));
      }
    }
    return Optional.empty();
  }

  /** Keeps those that pass, unless none does. */
  private static List<Callable> narrowed(List<Callable> callables, Predicate<Callable> test) {
    List<Callable> kept = callables.stream().filter(test).toList();
    return kept.isEmpty() ? callables : kept;
  }

  private static BadInput several(String what, List<Callable> rivals, String remedy) {
    String why = "it holds several " + what + " (" + names(rivals) + "); keep one";
    return new BadInput(why + ", or " + remedy).tellingStudent(why);
  }

  private static String names(List<Callable> callables) {
    return SafeText.line(
        SafeText.clipped(
            callables.stream()
                .map(
                    each ->
                        each.owner().isEmpty()
                            ? each.name() + " in " + each.file().place()
                            : each.owner())
                .collect(joining(", ")),
            300));
  }
}
