package dev.ishitori.bot;

import dev.ishitori.bot.Callable.Parameter;
import dev.ishitori.bot.Callable.Signature;
import dev.ishitori.bot.Callable.Trait;
import dev.ishitori.bot.Callable.Variable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The ways in which one callable could be called: where the pile and the limit go, with harmless
 * values for the rest, and whether the answer is what it gives or what it leaves in a variable.
 */
final class Readings {
  private static final String STONES = "stones";
  private static final String LIMIT = "maxTake";
  private static final int MAX_READINGS = 100;

  private static final int MAX_WITH_VARIABLES = 40;
  private static final int MAX_VARIABLES = 6;

  /** Where a number can go. */
  private sealed interface Place {}

  /** A parameter that takes a number. */
  private record Slot(Signature signature, int index) implements Place {}

  private record Kept(Variable variable) implements Place {}

  /**
   * Where the pile goes, and the limit if it is passed at all.
   *
   * @param answer what holds the answer after the call; or null if the call gives it
   */
  private record Placing(@Nullable Place pile, @Nullable Place limit, @Nullable Variable answer) {
    static final Placing NOWHERE = new Placing(null, null, null);

    private <T extends Place> Stream<T> places(Class<T> kind) {
      return Stream.of(limit, pile).filter(kind::isInstance).map(kind::cast);
    }

    Stream<Slot> slots() {
      return places(Slot.class);
    }

    boolean uses(String holder) {
      return Stream.concat(places(Kept.class).map(Kept::variable), Stream.ofNullable(answer))
          .anyMatch(variable -> variable.holder().equals(holder));
    }

    Placing answeredBy(Variable variable) {
      return new Placing(pile, limit, variable);
    }

    Optional<Signature> usedOf(List<Signature> signatures) {
      return slots().map(Slot::signature).filter(signatures::contains).findFirst();
    }

    Optional<String> valueAt(Place place, Filling filling) {
      if (place.equals(pile)) {
        return Optional.of(filling.pile);
      }
      return place.equals(limit) ? Optional.of(LIMIT) : Optional.empty();
    }
  }

  /**
   * How the rest is filled in. A flag may choose between clever and random play, and the shortest
   * constructor may leave out a name that is needed.
   *
   * @param pile the source text of the pile
   */
  private record Filling(int filler, int constructor, String pile) {}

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

  /** Returns whether a reading puts the limit in a variable. */
  static boolean setsLimit(Code.Reading reading) {
    return sets(reading, LIMIT);
  }

  /** Returns whether a reading puts the pile in a variable. */
  static boolean setsPile(Code.Reading reading) {
    return sets(reading, STONES);
  }

  private static boolean sets(Code.Reading reading, String value) {
    return reading.callable().variables().stream()
        .anyMatch(each -> reading.call().contains(each.setting().replace("%s", value)));
  }

  /** Returns the call of a callable that {@link #isPlain}. */
  String plain() {
    Slot limit = plainCount(callable) == 2 ? new Slot(signature, 1) : null;
    return call(new Placing(new Slot(signature, 0), limit, null), new Filling(0, 0, STONES))
        .orElseThrow();
  }

  /** Returns the calls, the simplest first. */
  List<String> all() {
    return all(STONES);
  }

  /** Returns the same calls with another expression in place of the pile. */
  List<String> all(String pile) {
    Stream<Signature> ofArguments =
        signature.parameters().stream().flatMap(parameter -> parameter.constructors().stream());
    List<Slot> own = slots(Stream.concat(Stream.of(signature), ofArguments));
    List<Slot> outer = slots(Stream.concat(constructors.stream(), callable.setters().stream()));
    // The callable's own parameters come before those of its object's constructors and setters.
    List<Placing> passed =
        joined(
            List.of(
                pairs(own, own),
                alone(own),
                pairs(own, outer),
                pairs(outer, own),
                alone(outer),
                pairs(outer, outer)));
    Stream<String> direct =
        fillings(pile)
            .filter(filling -> callable.is(Trait.GIVES_NUMBER))
            .flatMap(
                filling -> passed.stream().flatMap(placing -> call(placing, filling).stream()));
    Stream<String> indirect =
        withVariables(Stream.concat(own.stream(), outer.stream()).toList(), passed)
            .flatMap(placing -> fillings(pile).flatMap(filling -> call(placing, filling).stream()));
    return Stream.concat(
            direct.distinct().limit(MAX_READINGS), indirect.distinct().limit(MAX_WITH_VARIABLES))
        .toList();
  }

  private Stream<Filling> fillings(String pile) {
    int longest = constructors.size() - 1;
    return Stream.of(
        new Filling(0, 0, pile),
        new Filling(1, 0, pile),
        new Filling(0, longest, pile),
        new Filling(1, longest, pile));
  }

  /**
   * A variable that the call changes is the likeliest pile, and is no limit. One that it only
   * writes may be its answer; a counter is read too.
   */
  private Stream<Placing> withVariables(List<Slot> slots, List<Placing> passed) {
    // What a person's move or the game's loop does to the pile is not the computer's choice.
    List<Variable> variables = callable.is(Trait.READS_KEYBOARD) ? List.of() : callable.variables();
    List<Kept> piles =
        variables.stream()
            .filter(Variable::read)
            .sorted(Comparator.comparing(variable -> !variable.changed()))
            .limit(MAX_VARIABLES)
            .map(Kept::new)
            .toList();
    List<Kept> limits = piles.stream().filter(each -> !each.variable.changed()).toList();
    List<Placing> kept =
        joined(
            List.of(alone(piles), pairs(piles, slots), pairs(slots, limits), pairs(piles, limits)));
    Stream<Placing> written =
        variables.stream()
            .filter(variable -> !variable.read())
            .flatMap(
                answer ->
                    Stream.concat(passed.stream(), kept.stream())
                        .map(placing -> placing.answeredBy(answer)));
    return Stream.concat(kept.stream().flatMap(this::answers), written);
  }

  /** The answer is what the call gives, or what it has left of the pile. */
  private Stream<Placing> answers(Placing placing) {
    return Stream.of(
            callable.is(Trait.GIVES_NUMBER) ? placing : null,
            placing.pile instanceof Kept pile && pile.variable.changed()
                ? placing.answeredBy(pile.variable)
                : null)
        .filter(Objects::nonNull);
  }

  private static List<Placing> joined(List<Stream<Placing>> groups) {
    return groups.stream().flatMap(placings -> placings).limit(MAX_READINGS).toList();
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

  private static Stream<Placing> alone(List<? extends Place> piles) {
    return piles.stream().map(pile -> new Placing(pile, null, null));
  }

  private Stream<Placing> pairs(List<? extends Place> piles, List<? extends Place> limits) {
    return piles.stream()
        .flatMap(
            pile ->
                limits.stream()
                    .filter(limit -> goTogether(pile, limit))
                    .map(limit -> new Placing(pile, limit, null)));
  }

  /** An object is made by one constructor. */
  private boolean goTogether(Place pile, Place limit) {
    if (pile instanceof Slot one
        && limit instanceof Slot other
        && !one.signature.equals(other.signature)) {
      return !constructors.containsAll(List.of(one.signature, other.signature));
    }
    return !pile.equals(limit);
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
    Map<String, String> locals = new LinkedHashMap<>();
    List<String> calls = new ArrayList<>();
    steps.forEach(step -> written(step, placing, filling, null).ifPresent(calls::add));
    String last = written(signature, placing, filling, locals).orElse(null);
    if (last == null || calls.size() < steps.size()) {
      return Optional.empty();
    }
    String object = constructors.isEmpty() ? "" : calls.remove(0);
    if (calls.isEmpty() && placing.answer == null && placing.places(Kept.class).count() == 0) {
      return Optional.of(object.isEmpty() ? last : object + "." + last);
    }
    String receiver = object.isEmpty() ? "" : Variable.OBJECT + ".";
    if (!object.isEmpty()) {
      locals.put(Variable.OBJECT, object);
    }
    calls.replaceAll(setter -> receiver + setter);
    placing
        .places(Kept.class)
        .map(
            kept ->
                kept.variable.setting().replace("%s", placing.valueAt(kept, filling).orElseThrow()))
        .forEach(calls::add);
    if (placing.answer == null) {
      return Optional.of(code.block(locals, calls, receiver + last));
    }
    calls.add(receiver + last);
    return Optional.of(code.block(locals, calls, placing.answer.value()));
  }

  static Optional<String> harmless(Parameter parameter) {
    return filler(parameter, Placing.NOWHERE, new Filling(1, 0, STONES));
  }

  /**
   * Returns the source text of one call.
   *
   * @param locals is given the arguments that hold a variable, if this is the callable's own call
   */
  private static Optional<String> written(
      Signature called, Placing placing, Filling filling, @Nullable Map<String, String> locals) {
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
      Optional<String> placed = placing.valueAt(new Slot(called, i), filling);
      String local = Variable.argument(i);
      boolean holds = locals != null && placing.uses(local);
      if (placed.isEmpty()
          && !holds
          && parameter.optional()
          && (parameter.keyword() != null || i > lastPlaced)) {
        continue;
      }
      Optional<String> argument =
          placed
              .map(value -> parameter.number().replace("%s", value))
              .or(() -> filler(parameter, placing, filling));
      if (argument.isEmpty() || (holds && placed.isPresent())) {
        return Optional.empty();
      }
      if (locals != null && holds) {
        locals.put(local, argument.get());
      }
      boolean byKeyword = arguments.size() < i && parameter.keyword() != null;
      arguments.add((byKeyword ? parameter.keyword() : "") + (holds ? local : argument.get()));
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
        ? written(placed.get(), placing, filling, null)
        : parameter.constructors().stream()
            .findFirst()
            .flatMap(shortest -> written(shortest, Placing.NOWHERE, filling, null));
  }
}
