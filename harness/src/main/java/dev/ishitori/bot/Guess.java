package dev.ishitori.bot;

import static java.util.stream.Collectors.joining;

import dev.ishitori.bot.Callable.Trait;
import dev.ishitori.bot.Code.Reading;
import dev.ishitori.bot.Trial.Meaning;
import dev.ishitori.bot.Trial.Score;
import dev.ishitori.common.text.SafeText;
import dev.ishitori.failure.BadInput;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Decides which of the readings that a {@link Trial} has scored is the computer's move.
 *
 * @param method the prescribed name
 * @param plain how the bot would be called as it stands, if it could be
 */
record Guess(Code code, String method, @Nullable Reading plain) {

  boolean isPlain(Score score) {
    return score.meaning == Meaning.TAKE && score.reading.equals(plain);
  }

  /**
   * Returns the best score. The earlier wins a tie.
   *
   * @param tried the readings, for the message
   * @throws BadInput if there is none
   */
  Score best(Collection<Score> scores, List<Reading> tried) {
    return scores.stream()
        .reduce(this::better)
        .orElseThrow(
            () ->
                new BadInput(
                    "no reading of "
                        + listed(tried.stream().map(Reading::callable))
                        + " plays like the computer in this game; check --rules, -n and -m, or give"
                        + " a --call"));
  }

  /**
   * Returns the best score of the callables that could give the computer's move, however much
   * better a helper or an unused function plays.
   *
   * @throws BadInput if there is no clear best
   */
  Score ofComputer(List<Score> scores, List<Reading> tried) {
    Map<String, Score> byTitle = new LinkedHashMap<>();
    scores.forEach(score -> byTitle.merge(score.callable().title(), score, this::better));
    List<Score> movers =
        byTitle.values().stream().filter(each -> isPlain(each) || !each.isLucky()).toList();
    List<Score> likely = movers.stream().filter(this::isLikely).toList();
    List<Score> bots =
        inPlay(
            movers.stream()
                .filter(each -> likely.contains(each) || (each.varies() && usesAny(each, likely)))
                .toList());
    List<Score> outermost =
        bots.stream().filter(each -> bots.stream().noneMatch(user -> serves(each, user))).toList();
    Score best = best(outermost, tried);
    List<Callable> rivals =
        outermost.stream()
            .filter(each -> each.isSkilled() && each.right() < best.right())
            .map(Score::callable)
            .toList();
    if (!rivals.isEmpty()) {
      throw new BadInput(
          "several methods could be the bot, and they do not play equally well ("
              + listed(Stream.concat(Stream.of(best.callable()), rivals.stream()))
              + "); name one with --method or --class");
    }
    return best;
  }

  /** A counter or a roll of a die gives legal takes too, so weak play needs a telling name. */
  private boolean isLikely(Score score) {
    boolean ofMachine = Likelihood.isOfMachine(score.callable());
    boolean ofMove = Likelihood.isOfMove(score.callable());
    return score.isSkilled()
        || isPrescribed(score)
        || (score.varies() ? ofMachine || ofMove : ofMachine && ofMove);
  }

  private boolean isPrescribed(Score score) {
    return isPlain(score)
        || (score.callable().name().equals(method) && !Likelihood.mayBeOfPile(score.callable()));
  }

  /** Where there is a game against a person, keeps those that it calls. */
  private List<Score> inPlay(List<Score> bots) {
    if (bots.stream().allMatch(this::isPrescribed)) {
      return bots;
    }
    List<Callable> games = games();
    List<Score> called =
        bots.stream()
            .filter(
                each ->
                    games.isEmpty()
                        || isPrescribed(each)
                        || games.stream().anyMatch(game -> code.uses(game, each.callable())))
            .toList();
    if (called.isEmpty()) {
      throw new BadInput(
          "its game never calls "
              + listed(bots.stream().map(Score::callable))
              + "; if that is the bot all the same, name it with --method");
    }
    return called;
  }

  private List<Callable> games() {
    try {
      return code.mains().stream().filter(main -> main.is(Trait.READS_KEYBOARD)).toList();
    } catch (BadInput | NotLoaded e) {
      // A function needs no program around it.
      return List.of();
    }
  }

  private boolean usesAny(Score user, List<Score> others) {
    return others.stream().anyMatch(each -> serves(each, user));
  }

  private boolean serves(Score helper, Score user) {
    return code.uses(user.callable(), helper.callable())
        && !code.uses(helper.callable(), user.callable());
  }

  private Score better(Score earlier, Score later) {
    boolean ofSame = earlier.callable().equals(later.callable());
    // A variable that does not bound the takes is no limit, and setting it only changes the odds.
    if (ofSame
        && earlier.drawsLike(later)
        && Readings.setsLimit(later.reading)
        && !Readings.setsLimit(earlier.reading)) {
      return earlier;
    }
    // Misread, a weak bot may take one stone each time, and so score more than it does in truth.
    if (!earlier.isSkilled() && !later.isSkilled()) {
      boolean isLikelier =
          later.varies() == earlier.varies()
              ? ofSame && 2 * later.strays() < earlier.strays()
              : later.varies();
      return isPlain(later) || (isLikelier && !isPlain(earlier)) ? later : earlier;
    }
    return later.right() > earlier.right() || (later.right() == earlier.right() && isPlain(later))
        ? later
        : earlier;
  }

  private static String listed(Stream<Callable> callables) {
    return SafeText.clipped(callables.map(Callable::title).distinct().collect(joining(", ")), 300);
  }
}
