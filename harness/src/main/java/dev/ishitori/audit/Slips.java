package dev.ishitori.audit;

import dev.ishitori.api.Rules;
import dev.ishitori.game.Builtin;
import dev.ishitori.game.Position;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.Rulesets;
import dev.ishitori.game.match.Player;
import java.nio.ByteBuffer;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Names the slip that explains a bot's wrong answers, where the answers are enough to tell. */
final class Slips {
  /** Fewer choices than this could fit by luck. */
  private static final int MIN_CHOICES = 8;

  /** A class has few different slips, and each bot is asked about more than once. */
  private static final Map<List<?>, Optional<Slip>> KNOWN = new ConcurrentHashMap<>();

  private static final int MAX_KNOWN = 1_000;

  private static final String PLAN =
      " Work out from the smallest pile up which piles are lost, and leave one of those.";

  private final Ruleset rules;
  private final Openings openings;

  private Slips(Ruleset rules, Openings openings) {
    this.rules = rules;
    this.openings = openings;
  }

  /** Takes the answers of a bot that has a wrong one. */
  static Optional<Slip> find(Ruleset rules, Openings openings) {
    Policy policy = openings.policy();
    if (policy == null || openings.unasked() > 0) {
      return Optional.empty();
    }
    if (KNOWN.size() > MAX_KNOWN) {
      KNOWN.clear();
    }
    List<?> key = List.of(rules.name(), ByteBuffer.wrap(policy.packed()));
    return KNOWN.computeIfAbsent(key, unknown -> new Slips(rules, openings).search());
  }

  private Optional<Slip> search() {
    if (wrong().noneMatch(this::isWon)) {
      return whenLost();
    }
    return habit()
        .or(
            () ->
                rules.takes().equals(Rulesets.ANY)
                    ? new FormulaSearch(rules, openings).find()
                    : otherTakes())
        // A formula that shows no slip says less than the game that it suits.
        .map(slip -> slip.kind() == MistakeKind.FORMULA ? otherEnding().orElse(slip) : slip)
        .or(this::otherEnding)
        .or(() -> new Regions(rules, openings, List.of(this::isLeast, this::isMost)).find())
        .or(this::chance);
  }

  /** Explains a bot that finds every win. */
  private Optional<Slip> whenLost() {
    boolean any = rules.takes().equals(Rulesets.ANY);
    Predicate<Policy.Answer> lost = answer -> !isWon(answer);
    if (openings.answers().filter(lost).allMatch(answer -> answer.take() == 0)) {
      return slip(
          MistakeKind.PASS,
          "Your bot takes 0 in lost positions. Passing is illegal: "
              + (any
                  ? "when the formula gives 0, take 1."
                  : "when no take wins, make any legal one."));
    }
    if (wrong().allMatch(answer -> answer.take() >= 1 && answer.take() <= answer.at().m())) {
      return slip(
          MistakeKind.TOO_MANY,
          "In lost positions your bot can take more than it may. "
              + (any
                  ? "maxTake stays the same when few stones are left, so limit the take by the pile"
                      + " too."
                  : rules.takeRule()));
    }
    if (rules.ending() == Rules.MISERE
        && wrong().allMatch(answer -> answer.at().stones() == 1)
        && openings.answers().anyMatch(answer -> answer.at().stones() > 1)) {
      return slip(MistakeKind.ONE_STONE, "Your bot is wrong only at 1 stone, which it must take.");
    }
    return openings.answers().filter(this::isWon).count() < MIN_CHOICES
        ? Optional.empty()
        : slip(
            MistakeKind.FALLBACK,
            "Your bot goes wrong only in lost positions. Check what it does when no take wins: it"
                + " must still make a legal one.");
  }

  private Optional<Slip> habit() {
    if (choices(rules).count() < MIN_CHOICES) {
      return Optional.empty();
    }
    if (openings.answers().allMatch(this::isLeast)) {
      return slip(MistakeKind.TIMID, "Your bot took the least every time." + PLAN);
    }
    if (openings.answers().allMatch(this::isMost)) {
      return slip(MistakeKind.GREEDY, "Your bot took as much as it could every time." + PLAN);
    }
    List<Long> takes = openings.answers().map(Policy.Answer::take).distinct().limit(2).toList();
    return takes.size() == 1 && takes.get(0) != Player.NO_ANSWER
        ? slip(MistakeKind.CONSTANT, "Your bot answered " + takes.get(0) + " every time." + PLAN)
        : Optional.empty();
  }

  /** Where the takes are not 1 to m there is no formula, but a bot may play a game next door. */
  private Optional<Slip> otherTakes() {
    Ruleset plain = Rulesets.of(rules.ending());
    Predicate<Policy.Answer> open = answer -> !rules.allows(answer.at(), best(plain, answer.at()));
    if (openings.answers().allMatch(open.or(answer -> answer.take() == best(plain, answer.at())))
        && wrong().filter(open.negate().and(answer -> !isLeast(answer))).count()
            >= Hints.MIN_VARIETY
        && choices(rules).filter(open.negate()).count() >= MIN_CHOICES) {
      return slip(
          MistakeKind.OTHER_TAKES,
          "Your bot's answers are those of the game in which any take up to maxTake is legal. "
              + rules.takeRule()
              + PLAN);
    }
    return Optional.empty();
  }

  /** This needs no formula, so it tells even on a grid too small to single one out. */
  private Optional<Slip> otherEnding() {
    return Stream.of(Rules.values())
        .map(ending -> Rulesets.of(ending, rules.takes()))
        .filter(other -> choices(other).count() >= MIN_CHOICES && isPerfect(other))
        .findFirst()
        .map(
            other ->
                new Slip(
                    MistakeKind.OTHER_ENDING,
                    "Your bot's answers are perfect for another game: \""
                        + other.goal()
                        + "\" This one ends otherwise. "
                        + rules.goal()));
  }

  private int best(Ruleset plain, Position at) {
    return plain.solver().bestTake(at.stones(), rules.maxTake(at.stones(), at.m()));
  }

  private boolean isPerfect(Ruleset other) {
    return openings
        .answers()
        .allMatch(answer -> other.isOver(answer.at()) || other.isRight(answer.at(), answer.take()));
  }

  /** It is the slip only if it is behind most mistakes, and not just in a fallback. */
  private Optional<Slip> chance() {
    Set<Position> asked = new HashSet<>();
    Set<Position> varied = new HashSet<>();
    choices(rules).map(Policy.Answer::at).filter(at -> !asked.add(at)).forEach(varied::add);
    return 2 * wrong().filter(answer -> varied.contains(answer.at())).count() > wrong().count()
        ? slip(
            MistakeKind.CHANCE,
            "Asked the same position again, your bot gave different answers, although it could"
                + " win there. Look for a random choice, or for something that it remembers.")
        : Optional.empty();
  }

  /** Returns the answers in the won positions of a game that have more than one legal take. */
  private Stream<Policy.Answer> choices(Ruleset game) {
    return openings
        .answers()
        .filter(answer -> game.takeCount(answer.at().stones(), answer.at().m()) > 1)
        .filter(answer -> game.isWon(answer.at().stones(), answer.at().m()));
  }

  private Stream<Policy.Answer> wrong() {
    return openings.answers().filter(answer -> !rules.isRight(answer.at(), answer.take()));
  }

  private boolean isWon(Policy.Answer answer) {
    return rules.isWon(answer.at().stones(), answer.at().m());
  }

  private boolean isLeast(Policy.Answer answer) {
    return answer.take() == Builtin.TIMID.take(rules, answer.at());
  }

  /** The most is also all but the last stone, and m where the pile is smaller. */
  private boolean isMost(Policy.Answer answer) {
    int stones = answer.at().stones();
    int m = answer.at().m();
    return answer.take() == Builtin.GREEDY.take(rules, answer.at())
        || answer.take() == rules.take(stones, m, rules.takeCount(stones, m) - 1)
        || answer.take() == Math.min(m, stones - 1)
        || answer.take() == m;
  }

  private static Optional<Slip> slip(MistakeKind kind, String hint) {
    return Optional.of(new Slip(kind, hint));
  }
}
