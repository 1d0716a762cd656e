package dev.ishitori.bot;

import dev.ishitori.submission.SubmittedFile;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One submission's code in one language, as the {@link Finder} sees it. It reports facts and builds
 * what it is told to, and leaves every choice to the finder.
 *
 * <p>Any method may end the build with {@link NotLoaded}.
 */
public interface Code {
  /** What came of building some glue with the submission. */
  sealed interface Fit {}

  record Fits(Program program) implements Fit {}

  /**
   * The glue does not fit.
   *
   * @param errors why, line by line; none if the glue is meant for another language
   * @param lines the lines of the glue that the errors are in; none if they quote nothing of it
   */
  record Misfit(List<String> errors, List<Integer> lines) implements Fit {}

  /**
   * A file that does not build.
   *
   * @param needed whether it declares the function that was asked for, or what some glue names
   */
  record Broken(String place, BuildResult.Rejected rejection, boolean needed) {}

  /** One way to call a callable, as an expression of {@code stones} and {@code maxTake}. */
  record Reading(Callable callable, String call) {}

  /** Returns what this language calls a callable. */
  default String noun() {
    return "function";
  }

  /**
   * Returns the student's callables of a name, or with null those of any name but {@code main}. It
   * keeps to the file or class that the user named, and leaves out the files that are {@link
   * #broken}.
   */
  List<Callable> callables(@Nullable String name);

  /** Returns where the student's whole programs start, likewise. */
  List<Callable> mains();

  /** Returns the files that have been found not to build so far. */
  List<Broken> broken();

  /** Returns whether a call of one can lead to the other. */
  boolean uses(Callable one, Callable other);

  /** Tells the author why none of the callables of the prescribed name, if any, is a bot. */
  String whyNoBot(List<Callable> named);

  /** Builds the prescribed function as it stands. One object, if it needs one, plays a match. */
  Fit plain(Reading reading);

  /** Builds an instructor's expression for the take. */
  Fit call(String expression);

  /** Builds a reading that the finder has inferred. */
  default Fit inferred(Reading reading) {
    return call(reading.call());
  }

  Fit adapter(SubmittedFile adapter);

  /**
   * Builds a bot that answers by reading i after it is told that a game starts from i + 1 stones. A
   * misfit gives the line i + 1 for each reading that does not compile.
   */
  Fit probe(List<Reading> readings);

  /** Builds the whole program that starts at one of {@link #mains}. */
  Program whole(Callable main);

  /**
   * Returns one expression that makes some locals, runs some statements and then gives a value.
   *
   * @param locals the value of each by its name, in order
   */
  String block(Map<String, String> locals, List<String> statements, String value);
}
