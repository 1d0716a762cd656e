package dev.ishitori.bot.c;

import dev.ishitori.bot.BuildResult;
import dev.ishitori.bot.Code;
import dev.ishitori.bot.NotLoaded;
import dev.ishitori.bot.driver.Command;
import dev.ishitori.common.text.SafeText;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * What the compiler found wrong. Its words are only shown: all else follows from a message's
 * position, its kind, and the option that it is tagged with.
 */
final class Messages {
  private static final int MAX_SHOWN = 5;
  private static final int MAX_WIDTH = 160;
  private static final Pattern LINE =
      Pattern.compile(
          "([^:]+):(\\d{1,9}):(?:(\\d{1,9}):)? +(?:(?:fatal )?(error|warning|note): )?"
              + "(.*?)(?: \\[(-[\\w=+-]+)])?");
  private static final String UNDECLARED = "-Wimplicit-function-declaration";

  /** Students are forgiven these, but a call that causes one does not fit. */
  private static final Set<String> MISFITS =
      Set.of(UNDECLARED, "-fpermissive", "-Wint-conversion", "-Wincompatible-pointer-types");

  /**
   * One error.
   *
   * @param spot empty if it is at no line of the submission's or the course's
   */
  record Problem(Optional<Spot> spot, String words, String option) {
    String headline() {
      return SafeText.line(
          spot.map(at -> at.file().name() + ":" + at.line() + ": ").orElse("")
              + SafeText.clipped(words, 300));
    }

    /** Returns the error, its line of source, and a caret under the place. */
    Stream<String> shown() {
      String before = SafeText.line(spot.map(Spot::before).orElse("").replace('\t', ' '));
      before = StringUtils.right(before.stripLeading(), MAX_WIDTH / 2);
      String after = spot.map(Spot::after).orElse("").replace('\t', ' ');
      if ((before + after).isBlank()) {
        return Stream.of(headline());
      }
      return Stream.of(
          headline(),
          "    " + before + SafeText.line(SafeText.clipped(after, MAX_WIDTH / 2)),
          "    " + " ".repeat(before.length()) + "^");
    }

    boolean isUndeclaredFunction() {
      return option.equals(UNDECLARED);
    }

    boolean isIn(Glue glue) {
      return spot.filter(at -> glue.parts().contains(at.file())).isPresent();
    }
  }

  final List<Problem> errors = new ArrayList<>();

  /** The functions that were called without a declaration, which C forgives. */
  final Set<String> undeclared = new HashSet<>();

  private final Glue glue;

  /** Reads a compiler's output, in which the glue is held to stricter rules than the files. */
  Messages(
      Command.Result result, Source compiled, Glue glue, Function<String, Optional<Source>> files) {
    this.glue = glue;
    Optional<Spot> user = Optional.empty();
    for (Matcher line : result.output().lines().map(LINE::matcher).toList()) {
      if (!line.matches()) {
        continue;
      }
      Optional<Spot> spot =
          line.group(1).equals("<stdin>")
              ? Optional.of(endOf(compiled))
              : Rewriter.spot(line, files);
      String kind = Objects.requireNonNullElse(line.group(4), "");
      Problem problem =
          new Problem(
              spot.isPresent() ? spot : user,
              line.group(5).replace(Rewriter.OWN, "").replace(Rewriter.MAIN, "main"),
              Objects.requireNonNullElse(line.group(6), ""));
      if (kind.equals("error") || (problem.isIn(glue) && MISFITS.contains(problem.option))) {
        errors.add(problem);
      } else if (kind.isEmpty() && spot.isPresent()) {
        // It says what used a library's template, and an error in there belongs to that line.
        user = spot;
      } else if (problem.isUndeclaredFunction()) {
        spot.ifPresent(at -> undeclared.add(at.name()));
      }
    }
    if (!result.ok() && errors.isEmpty()) {
      errors.add(new Problem(Optional.empty(), result.lastWords(), ""));
    }
  }

  private static Spot endOf(Source file) {
    return new Spot(file, (int) file.text().stripTrailing().lines().count(), Integer.MAX_VALUE);
  }

  /** Returns the errors that are not in the glue. */
  List<Problem> inFiles() {
    return errors.stream().filter(error -> !error.isIn(glue)).toList();
  }

  /**
   * Returns whether the code is wrong whatever a submission might declare. An error that comes of a
   * missing declaration points at a name or an operator, and one of syntax at what ends a phrase.
   */
  boolean isMalformed() {
    List<Optional<Spot>> spots = errors.stream().map(Problem::spot).toList();
    return !spots.isEmpty()
        && spots.get(0).filter(at -> at.after().matches("([\\s)\\]};,@`'].*)?")).isPresent()
        && spots.stream().flatMap(Optional::stream).allMatch(at -> at.name().isEmpty());
  }

  List<String> shown() {
    return errors.stream().limit(MAX_SHOWN).flatMap(Problem::shown).toList();
  }

  Code.Misfit misfit() {
    List<Integer> lines =
        errors.stream()
            .flatMap(error -> error.spot.stream())
            .filter(at -> at.file().equals(glue.shown()))
            .map(Spot::line)
            .toList();
    // An error at another line may quote the glue all the same.
    return new Code.Misfit(shown(), lines.isEmpty() ? List.of(1) : lines);
  }

  BuildResult.Rejected rejection() {
    return new BuildResult.Rejected(
        "it does not compile (%s); fix that error%s"
            .formatted(
                errors.get(0).headline(), errors.size() == 1 ? "" : " and the ones after it"),
        shown());
  }

  NotLoaded refusal() {
    return NotLoaded.rejected(rejection());
  }
}
