package dev.ishitori.bot;

import dev.ishitori.bot.Callable.Parameter;
import dev.ishitori.bot.Callable.Signature;
import dev.ishitori.bot.Callable.Trait;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The ways in which one callable could be called: where the pile and the limit go, with harmless
 * values for the rest.
 */
final class Readings {
  private static final int MAX_READINGS = 100;

  /** A parameter that takes a number. */
  private record Slot(Signature signature, int index) {}

  /** Where the pile goes, and the limit if it is passed at all. */
  private record Placing(@Nullable Slot pile, @Nullable Slot limit) {
    static final Placing NOWHERE = new Placing(null, null);

    Stream<Slot> slots() {
      return Stream.concat(Stream.ofNullable(limit), Stream.ofNullable(pile));
    }

    Optional<Signature> usedOf(List<Signature> signatures) {
      return slots().map(Slot::signature).filter(signatures::contains).findFirst();
    }

    Optional<String> valueAt(Slot slot) {
      if (slot.equals(pile)) {
        return Optional.of("stones");
      }
      return slot.equals(limit) ? Optional.of("maxTake") : Optional.empty();
    }
  }

  /**
   * How the rest is filled in. A flag may choose between clever and random play, and the shortest
   * constructor may leave out a name that is needed.
   */
  private record Filling(int filler, int constructor) {}

  private final Code code;
  private final Callable callable;
  private final Signature signature;
  private final List<Signature> constructors;

  Readings(Code code, Callable callable) {
    this.code = code;
    this.callable = callable;
    signature = callable.signature();
    constructors = callable.constructors();
  }

  /** Returns how many of the pile and the limit it takes as it stands: 2, 1, or 0 if neither. */
  static int plainCount(Callable callable) {
    List<Parameter> parameters = callable.signature().parameters();
    int count = (int) parameters.stream().limit(2).takeWhile(Parameter::takesNumber).count();
    boolean fits =
        callable.is(Trait.GIVES_NUMBER)
            && !callable.is(Trait.INDIRECT)
            && parameters.stream().skip(count).allMatch(Parameter::optional);
    return fits ? count : 0;
  }

  /** Returns whether it can be called, and its object made, with no more than that. */
  static boolean isPlain(Callable callable) {
    return plainCount(callable) > 0
        && callable.constructors().stream()
            .limit(1)
            .flatMap(shortest -> shortest.parameters().stream())
            .allMatch(Parameter::optional);
  }

  /** Returns the call of a callable that {@link #isPlain}. */
  String plain() {
    Slot limit = plainCount(callable) == 2 ? new Slot(signature, 1) : null;
    return call(new Placing(new Slot(signature, 0), limit), new Filling(0, 0)).orElseThrow();
  }

  /** Returns the calls, the simplest first. */
  List<String> all() {
    if (!callable.is(Trait.GIVES_NUMBER)) {
      return List.of();
    }
    List<Placing> placings = placings();
    int longest = constructors.size() - 1;
    return Stream.of(
            new Filling(0, 0), new Filling(1, 0), new Filling(0, longest), new Filling(1, longest))
        .flatMap(filling -> placings.stream().flatMap(placing -> call(placing, filling).stream()))
        .distinct()
        .limit(MAX_READINGS)
        .toList();
  }

  /** The callable's own parameters come before those of its object's constructors and setters. */
  private List<Placing> placings() {
    Stream<Signature> ofArguments =
        signature.parameters().stream().flatMap(parameter -> parameter.constructors().stream());
    List<Slot> own = slots(Stream.concat(Stream.of(signature), ofArguments));
    List<Slot> outer = slots(Stream.concat(constructors.stream(), callable.setters().stream()));
    return Stream.of(
            pairs(own, own),
            alone(own),
            pairs(own, outer),
            pairs(outer, own),
            alone(outer),
            pairs(outer, outer))
        .flatMap(placings -> placings)
        .limit(MAX_READINGS)
        .toList();
  }

  private static List<Slot> slots(Stream<Signature> signatures) {
    return signatures
        .flatMap(
            each ->
                IntStream.range(0, each.parameters().size())
                    .filter(i -> each.parameters().get(i).takesNumber())
                    .mapToObj(i -> new Slot(each, i)))
        .toList();
  }

  private static Stream<Placing> alone(List<Slot> piles) {
    return piles.stream().map(pile -> new Placing(pile, null));
  }

  private Stream<Placing> pairs(List<Slot> piles, List<Slot> limits) {
    return piles.stream()
        .flatMap(
            pile ->
                limits.stream()
                    .filter(limit -> goTogether(pile, limit))
                    .map(limit -> new Placing(pile, limit)));
  }

  /** An object is made by one constructor. */
  private boolean goTogether(Slot pile, Slot limit) {
    return pile.signature.equals(limit.signature)
        ? pile.index != limit.index
        : !constructors.containsAll(List.of(pile.signature, limit.signature));
  }

  /** Returns the whole expression, unless there is a parameter that nothing can be passed for. */
  private Optional<String> call(Placing placing, Filling filling) {
    List<Signature> steps = new ArrayList<>();
    if (!constructors.isEmpty()) {
      steps.add(placing.usedOf(constructors).orElse(constructors.get(filling.constructor)));
    }
    placing
        .slots()
        .map(Slot::signature)
        .distinct()
        .filter(callable.setters()::contains)
        .forEach(steps::add);
    steps.add(signature);
    List<String> calls = new ArrayList<>();
    steps.forEach(step -> written(step, placing, filling).ifPresent(calls::add));
    if (calls.size() < steps.size()) {
      return Optional.empty();
    }
    String object = constructors.isEmpty() ? "" : calls.remove(0);
    String last = calls.remove(calls.size() - 1);
    if (!calls.isEmpty()) {
      return code.afterSetters(object, calls, last);
    }
    return Optional.of(object.isEmpty() ? last : object + "." + last);
  }

  private static Optional<String> written(Signature called, Placing placing, Filling filling) {
    int lastPlaced =
        placing
            .slots()
            .filter(slot -> slot.signature.equals(called))
            .mapToInt(Slot::index)
            .max()
            .orElse(-1);
    List<String> arguments = new ArrayList<>();
    for (int i = 0; i < called.parameters().size(); i++) {
      Parameter parameter = called.parameters().get(i);
      Optional<String> placed = placing.valueAt(new Slot(called, i));
      if (placed.isEmpty()
          && parameter.optional()
          && (parameter.keyword() != null || i > lastPlaced)) {
        continue;
      }
      Optional<String> argument =
          placed
              .map(value -> parameter.number().replace("%s", value))
              .or(() -> filler(parameter, placing, filling));
      if (argument.isEmpty()) {
        return Optional.empty();
      }
      boolean byKeyword = arguments.size() < i && parameter.keyword() != null;
      arguments.add((byKeyword ? parameter.keyword() : "") + argument.get());
    }
    return Optional.of(called.callee() + "(" + String.join(", ", arguments) + ")");
  }

  private static Optional<String> filler(Parameter parameter, Placing placing, Filling filling) {
    List<String> fillers = parameter.fillers();
    if (!fillers.isEmpty()) {
      return Optional.of(fillers.get(Math.min(filling.filler, fillers.size() - 1)));
    }
    Optional<Signature> placed = placing.usedOf(parameter.constructors());
    return placed.isPresent()
        ? written(placed.get(), placing, filling)
        : parameter.constructors().stream()
            .findFirst()
            .flatMap(shortest -> written(shortest, Placing.NOWHERE, filling));
  }
}
