package dev.ishitori.bot;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A function or method of a student's, as its language describes it to the {@link Finder}.
 *
 * @param owner its class or namespace, or empty
 * @param shown its declaration, for a list of likely functions
 * @param signature how it is called; after an object and a dot, if it has constructors
 * @param constructors the ways to make the object that it needs, shortest first; or none
 * @param setters what may be called first, to tell it the pile or the limit
 * @param variables the numbers that it reads or changes, other than those passed to it
 */
public record Callable(
    Copy file,
    String owner,
    String name,
    String shown,
    Signature signature,
    List<Signature> constructors,
    List<Signature> setters,
    List<Variable> variables,
    Set<Trait> traits) {

  /** What a language may know of a callable. */
  public enum Trait {
    /** It gives a whole number, or its language cannot tell. */
    GIVES_NUMBER,
    /** It takes a number by pointer or by reference, so it is not the prescribed function. */
    INDIRECT,
    /** It has the very types that the documentation prescribes. */
    EXACT_TYPES,
    /** Its class implements our API, which says how it is called. */
    IMPLEMENTS_API,
    /** The user or the submission's own files name it, as a manifest does. */
    LISTED,
    /** Its class is only the base of another that has it. */
    OF_BASE_CLASS,
    READS_KEYBOARD
  }

  /**
   * Something to call.
   *
   * @param callee the source text in front of the arguments, such as {@code new Ai}
   */
  public record Signature(String callee, List<Parameter> parameters) {}

  /**
   * One parameter, and the source text that can be passed for it.
   *
   * @param number passes the number that stands for {@code %s}; empty if it takes no number
   * @param fillers harmless values, the usual one first
   * @param constructors the ways to make an object for it, which may hold the pile or the limit
   * @param keyword what goes in front of it once an earlier one is left out, such as {@code n=}; or
   *     null in a language that cannot leave one out in the middle
   * @param optional whether it has a default
   */
  public record Parameter(
      String number,
      List<String> fillers,
      List<Signature> constructors,
      @Nullable String keyword,
      boolean optional) {
    public static Parameter number(String passing, String... fillers) {
      return new Parameter(passing, List.of(fillers), List.of(), null, false);
    }

    /** With no fillers, nothing can be passed for it. */
    public static Parameter other(String... fillers) {
      return number("", fillers);
    }

    public static Parameter object(List<Signature> constructors) {
      return new Parameter("", List.of(), constructors, null, false);
    }

    public Parameter withDefault() {
      return new Parameter(number, fillers, constructors, keyword, true);
    }

    /** Returns something to pass for it that holds neither the pile nor the limit. */
    public Optional<String> harmless() {
      return Readings.harmless(this);
    }

    boolean takesNumber() {
      return !number.isEmpty();
    }
  }

  /**
   * A number in a field or a global, or in what an argument points to. It may be a list's length.
   *
   * @param holder the local that its source text starts from: {@link #OBJECT}, an {@link
   *     #argument}, or none
   * @param setting gives it the number that stands for {@code %s}
   * @param value gives its number
   */
  public record Variable(
      String holder, String setting, String value, boolean read, boolean changed) {
    /** The local for the object that the callable is called on. */
    public static final String OBJECT = "bot";

    /** Returns the local for the argument at an index. */
    public static String argument(int index) {
      return "arg" + (index + 1);
    }

    /** Returns one that is set by {@code =}. */
    public static Variable assigned(String holder, String value, boolean read, boolean changed) {
      return new Variable(holder, value + " = %s", value, read, changed);
    }
  }

  public boolean is(Trait trait) {
    return traits.contains(trait);
  }

  /** Returns its name with its owner's. Overloads and copies share one. */
  public String title() {
    return owner.isEmpty() ? name : owner + "." + name;
  }
}
