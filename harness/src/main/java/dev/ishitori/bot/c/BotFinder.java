package dev.ishitori.bot.c;

import dev.ishitori.bot.BuildRequest;
import dev.ishitori.bot.BuildResult;
import dev.ishitori.bot.CourseFiles;
import dev.ishitori.bot.FindOptions;
import dev.ishitori.bot.Host;
import dev.ishitori.bot.Inference;
import dev.ishitori.bot.NotLoaded;
import dev.ishitori.bot.Program;
import dev.ishitori.common.text.SafeText;
import dev.ishitori.failure.BadInput;
import dev.ishitori.submission.SubmittedFile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the bot in one submission, by the instructor's calls or adapter, by inference, or as it
 * stands.
 */
final class BotFinder {
  private static final int MAX_LISTED = 8;
  static final Pattern READS_KEYBOARD =
      Pattern.compile("\\b(scanf|scanf_s|cin|gets|fgets|getchar)\\b");

  /** A function, and the file that defines it. */
  record Found(Source file, Routine routine) {}

  private final BuildRequest request;
  private final FindOptions lookup;
  private final Dialect dialect;
  private final Sources sources;
  private final Fitting fitting;
  private final Calls calls;

  /** The files in which the bot may be. */
  private final List<Source> eligible;

  BotFinder(BuildRequest request, Dialect dialect, Sources sources, Fitting fitting) {
    this.request = request;
    this.dialect = dialect;
    this.sources = sources;
    this.fitting = fitting;
    lookup = request.lookup();
    calls = new Calls(sources, dialect);
    List<Source> own =
        sources.own().stream()
            .filter(file -> Dialect.of(file.file).orElse(dialect) == dialect)
            .toList();
    List<Source> named =
        own.stream()
            .filter(file -> file.file.equals(request.named()))
            .flatMap(file -> sources.withIncluded(file).stream())
            .filter(own::contains)
            .toList();
    eligible = named.stream().anyMatch(file -> file.defines(lookup.method())) ? named : own;
  }

  BuildResult.Built find(Optional<SubmittedFile> adapter, Host host) {
    for (String call : lookup.calls()) {
      Optional<Program> bot = attempt(Glue.call(dialect, CourseFiles.CALL, call));
      if (bot.isPresent()) {
        return new BuildResult.Built(bot.get(), "", call, false);
      }
    }
    Optional<Program> adapted =
        adapter.flatMap(file -> Glue.adapter(dialect, file)).flatMap(this::attempt);
    if (adapted.isPresent()) {
      return new BuildResult.Built(adapted.get());
    }
    if (lookup.infers()) {
      return infer(host);
    }
    if (!lookup.calls().isEmpty() || adapter.isPresent()) {
      throw withAdvice(
          (lookup.calls().isEmpty() ? "the adapter does not fit it" : "no --call fits it")
              + " ("
              + fitting.errors.get(0)
              + ")");
    }
    return plain(plainBot().orElseThrow(this::noBot));
  }

  private Optional<Program> attempt(Glue glue) {
    Set<String> names = glue.names();
    names.removeAll(Set.of("stones", "maxTake", "main"));
    names.removeIf(glue.shown()::defines);
    Set<String> reached =
        Sources.reach(names, sources.all.stream().filter(file -> file.ofCourse).toList());
    // A function says more of where the bot is than a variable does, whose name may be the glue's
    // own.
    Optional<Source> home =
        Stream.concat(names.stream(), reached.stream().sorted())
            .flatMap(
                name ->
                    copyOf(
                        name,
                        file ->
                            file.outline.routines.stream()
                                .anyMatch(each -> each.name().equals(name)))
                        .stream())
            .findFirst()
            .or(
                () ->
                    names.stream()
                        .flatMap(name -> copyOf(name, file -> file.defines(name)).stream())
                        .findFirst());
    if (home.isEmpty()) {
      fitting.errors.add(glue.shown().place + " uses none of its functions");
    }
    return home.flatMap(file -> fitting.attempt(sources.unitOf(file), glue));
  }

  private Optional<Source> copyOf(String name, Predicate<Source> defines) {
    List<Source> copies = eligible.stream().filter(defines).toList();
    // Methods of one name in several classes are no copies, and the compiler tells them apart.
    boolean methods =
        copies.size() > 1
            && copies.stream()
                    .flatMap(file -> file.outline.routines.stream())
                    .filter(each -> each.name().equals(name))
                    .map(Routine::owner)
                    .distinct()
                    .count()
                > 1;
    return copies.isEmpty() || methods
        ? Optional.empty()
        : Optional.of(sources.preferred(name, copies, null));
  }

  /** Returns the student's functions of a name, or all of them. */
  private List<Found> functions(@Nullable String name) {
    Set<String> courses =
        sources.all.stream()
            .filter(file -> file.ofCourse)
            .flatMap(file -> file.outline.routines.stream())
            .map(Routine::fullName)
            .collect(Collectors.toSet());
    // --class may be meant for another language, as C has no classes.
    String wanted = dialect == Dialect.C ? null : lookup.botClass();
    return eligible.stream()
        .flatMap(file -> file.outline.routines.stream().map(each -> new Found(file, each)))
        .filter(each -> !each.routine.isMain() && !courses.contains(each.routine.fullName()))
        .filter(
            each ->
                name == null
                    || each.routine.name().equals(name)
                    || each.routine.fullName().equals(name))
        .filter(
            each -> wanted == null || ("::" + each.routine.owner()).endsWith("::" + wanted + "::"))
        .toList();
  }

  /** Keeps, of each function that is in several files, the copy that counts. */
  private List<Found> oneCopyEach(List<Found> found) {
    return found.stream()
        .filter(
            each ->
                each.file.equals(
                    sources.preferred(
                        each.routine.fullName(),
                        found.stream()
                            .filter(
                                other -> other.routine.fullName().equals(each.routine.fullName()))
                            .map(Found::file)
                            .distinct()
                            .toList(),
                        null)))
        .toList();
  }

  private Optional<Found> plainBot() {
    List<Found> fitted =
        oneCopyEach(functions(lookup.method())).stream()
            .filter(each -> calls.plain(each.routine).isPresent())
            .toList();
    // A function of the pile alone is often a helper.
    List<Found> ofBoth =
        fitted.stream().filter(each -> each.routine.parameters().size() > 1).toList();
    List<Found> bots = ofBoth.isEmpty() ? fitted : ofBoth;
    List<String> names = bots.stream().map(each -> each.routine.fullName()).distinct().toList();
    if (names.size() < 2) {
      return bots.stream().findFirst();
    }
    List<Found> heads =
        bots.stream()
            .filter(
                each ->
                    bots.stream()
                        .allMatch(
                            other ->
                                other.equals(each)
                                    || Words.in(each.routine.body())
                                        .containsAll(Words.in(other.routine.fullName()))))
            .toList();
    String listed = SafeText.clipped(String.join(", ", names), 300);
    if (heads.size() != 1) {
      throw new BadInput(
          "it holds several bots (" + listed + "); keep one, or pick one with --class or --call");
    }
    request
        .choices()
        .add(
            "of "
                + listed
                + ", the bot is "
                + heads.get(0).routine.fullName()
                + ", as the others serve it");
    return Optional.of(heads.get(0));
  }

  private BuildResult.Built plain(Found bot) {
    String call = calls.plain(bot.routine).orElseThrow();
    String owner =
        calls.needsObject(bot.routine) ? bot.routine.owner().replaceFirst("::$", "") : "";
    // As in Java, one object plays the whole match.
    return new BuildResult.Built(
        fitted(
            bot,
            owner.isEmpty()
                ? call
                : "({ static "
                    + owner
                    + " ishitori_bot; ishitori_bot"
                    + call.substring(call.indexOf('.'))
                    + "; })"),
        owner,
        call,
        false);
  }

  private Program fitted(Found bot, String call) {
    return fitting
        .attempt(sources.unitOf(bot.file), Glue.call(dialect, "the call", call))
        .orElseThrow(
            () ->
                NotLoaded.unjudged(
                    shown(bot.routine)
                        + " cannot be called as it stands; give a --call or an --adapter",
                    fitting.errors));
  }

  private BuildResult.Built infer(Host host) {
    boolean named = lookup.infer() == FindOptions.Infer.NAMED;
    List<Found> tried =
        oneCopyEach(
            functions(named ? lookup.method() : null).stream()
                .filter(each -> !calls.readings(each.routine).isEmpty())
                .toList());
    if (tried.isEmpty()) {
      throw withAdvice(
          "it has no function "
              + (named ? "called " + lookup.method() + " " : "")
              + "that takes the pile and gives a number; give a --call or an --adapter");
    }
    Optional<Found> plain = plainIfAny();
    Probe probe = new Probe(dialect, sources, fitting);
    for (Found each : tried) {
      for (String call : calls.readings(each.routine)) {
        probe.add(
            each,
            new Inference.Reading(
                each.routine.fullName(),
                call,
                plain.equals(Optional.of(each))
                    && calls.plain(each.routine).equals(Optional.of(call))));
      }
    }
    Inference.Choice choice;
    try {
      choice = probe.choose(request, host);
    } catch (BadInput e) {
      throw NotLoaded.unjudged(e.getMessage(), listed(tried));
    }
    Found bot = probe.functionOf(choice.reading());
    return choice.isPlain()
        ? plain(bot)
        : new BuildResult.Built(fitted(bot, choice.call()), "", choice.call(), true);
  }

  private Optional<Found> plainIfAny() {
    try {
      return plainBot();
    } catch (BadInput e) {
      return Optional.empty();
    }
  }

  private NotLoaded noBot() {
    String wanted = "int " + lookup.method() + "(int stones, int maxTake)";
    return withAdvice(
        functions(lookup.method()).stream()
            .findFirst()
            .map(
                found ->
                    lookup.method()
                        + " has the wrong signature, "
                        + shown(found.routine)
                        + "; declare it as "
                        + wanted
                        + ", or give a --call")
            .orElse(
                "it has no function called "
                    + lookup.method()
                    + (lookup.botClass() == null || dialect == Dialect.C
                        ? ""
                        : " in a class " + lookup.botClass())
                    + "; add "
                    + wanted
                    + ", or name your function with --method"));
  }

  /**
   * Returns a refusal that lists the likely functions, with the options that would reach the
   * likeliest.
   */
  private NotLoaded withAdvice(String reason) {
    // Work that does not compile is told that first: a lost brace may be what hides its bot.
    Pattern defined = Pattern.compile("\\b" + Pattern.quote(lookup.method()) + "\\s*\\(");
    List<Source> mentioning =
        eligible.stream().filter(file -> defined.matcher(file.code).find()).toList();
    List<Source> units =
        (mentioning.isEmpty() ? eligible : mentioning)
            .stream().map(sources::unitOf).distinct().toList();
    if (units.size() == 1) {
      fitting.requireCompiles(units.get(0));
    }
    List<Found> named = functions(lookup.method());
    List<Found> likely =
        (named.isEmpty() ? functions(null) : named)
            .stream()
                .sorted(
                    Comparator.comparing((Found each) -> calls.readings(each.routine).isEmpty())
                        .thenComparing(each -> READS_KEYBOARD.matcher(each.routine.body()).find()))
                .toList();
    List<String> remedy =
        likely.stream()
            .filter(each -> !calls.readings(each.routine).isEmpty())
            .findFirst()
            .map(each -> List.of("--method", each.routine.name(), "--infer"))
            .orElse(List.of());
    List<String> lines = new ArrayList<>(fitting.errors);
    lines.addAll(listed(likely));
    if (remedy.isEmpty() && !likely.isEmpty()) {
      lines.add("None gives the take from numbers alone, so it needs a --call or an --adapter.");
    }
    return NotLoaded.unjudged(reason, lines, remedy);
  }

  private static List<String> listed(List<Found> functions) {
    return functions.isEmpty()
        ? List.of()
        : Stream.concat(
                Stream.of("Its likely functions:"),
                functions.stream()
                    .limit(MAX_LISTED)
                    .map(
                        each ->
                            "    "
                                + SafeText.line(
                                    SafeText.clipped(each.routine.signature(), 200)
                                        + " in "
                                        + each.file.place)))
            .toList();
  }

  private static String shown(Routine routine) {
    return SafeText.line(SafeText.clipped(routine.signature(), 200));
  }
}
