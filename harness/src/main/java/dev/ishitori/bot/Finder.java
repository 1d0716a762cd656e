package dev.ishitori.bot;

import dev.ishitori.bot.BuildResult.Built;
import dev.ishitori.bot.Callable.Trait;
import dev.ishitori.bot.Code.Broken;
import dev.ishitori.bot.Code.Fit;
import dev.ishitori.bot.Code.Fits;
import dev.ishitori.bot.Code.Misfit;
import dev.ishitori.bot.Code.Reading;
import dev.ishitori.bot.Trial.Meaning;
import dev.ishitori.bot.Trial.Score;
import dev.ishitori.common.text.SafeText;
import dev.ishitori.common.text.ShellWords;
import dev.ishitori.failure.BadInput;
import dev.ishitori.game.match.MatchSettings.Purpose;
import dev.ishitori.submission.SubmittedFile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the bot in one submission, whatever its language: the whole program if that is wanted, else
 * by the instructor's calls or adapter, as it stands, or by inference.
 */
public final class Finder {
  /** With more rivals than this, it is not worked out which uses which. */
  public static final int MAX_COMPARED = 50;

  private static final int MAX_READINGS = 400;
  private static final int MAX_PROBES = 3;
  private static final int MAX_LISTED = 6;

  private final Language language;
  private final Code code;
  private final BuildRequest request;
  private final FindOptions options;
  private final Host host;
  private final Rivals rivals;

  /** Why the glue that was tried does not fit, line by line. */
  private final List<String> misfits = new ArrayList<>();

  /** Whether it is too late to advise inference. */
  private boolean hasInferred;

  private Finder(Language language, Code code, BuildRequest request, Host host) {
    this.language = language;
    this.code = code;
    this.request = request;
    this.host = host;
    options = request.lookup();
    rivals = new Rivals(code, options, request.choices());
  }

  /**
   * Returns the bot in a submission's code.
   *
   * @throws BadInput with a sentence on what to change
   * @throws NotLoaded likewise, with lines to go with it
   */
  public static Built find(Language language, Code code, BuildRequest request, Host host) {
    Finder finder = new Finder(language, code, request, host);
    if (request.lookup().console() != null) {
      return finder.wholeProgram();
    }
    return finder
        .byCall()
        .or(() -> request.adapterFor(language).flatMap(finder::byAdapter))
        .orElseGet(() -> request.lookup().infers() ? finder.asAsked() : finder.asItStands());
  }

  /** Returns the one of an adapter's own callables that gives the take, if any does. */
  public static Optional<Callable> ofGlue(Code code, List<Callable> named) {
    return new Rivals(code, FindOptions.DEFAULT, new HashSet<>()).bot(named);
  }

  private Built wholeProgram() {
    List<Callable> mains = code.mains();
    requireNeededFiles();
    if (mains.isEmpty()) {
      rejectFirst(file -> true);
      throw new BadInput(
          options.botClass() == null
              ? "it has no main "
                  + code.noun()
                  + ", so it is no whole program; leave out --console to judge a "
                  + code.noun()
              : "it has no "
                  + options.botClass()
                  + " with a main; name the game's class or file with --class");
    }
    Callable main = rivals.game(mains);
    return new Built(code.whole(main), main.owner(), "", false);
  }

  private Optional<Built> byCall() {
    for (String call : options.calls()) {
      Optional<Program> bot = fitted(code.call(call));
      if (bot.isPresent()) {
        return Optional.of(new Built(bot.get(), "", call, false));
      }
    }
    return Optional.empty();
  }

  private Optional<Built> byAdapter(SubmittedFile adapter) {
    Fit fit = code.adapter(adapter);
    // An adapter may hold the answer, and a compiler's message may quote any of it.
    if (request.fromClass() && fit instanceof Misfit misfit && !misfit.lines().isEmpty()) {
      misfits.add("at " + CourseFiles.ADAPTER + ":" + misfit.lines().get(0));
      misfits.add(
          "The instructor sees the compiler's message by naming this work as the only bot of an"
              + " audit.");
      return Optional.empty();
    }
    return fitted(fit).map(Built::new);
  }

  private Optional<Program> fitted(Fit fit) {
    if (fit instanceof Misfit misfit) {
      misfits.addAll(misfit.errors());
    }
    return fit instanceof Fits fits ? Optional.of(fits.program()) : Optional.empty();
  }

  private Built asItStands() {
    if (!misfits.isEmpty()) {
      requireNeededFiles();
      String what = options.calls().isEmpty() ? "the adapter does not fit it" : "no --call fits it";
      throw refusal(what + " (" + misfits.get(0) + ")");
    }
    List<Callable> named = code.callables(options.method());
    requireNeededFiles();
    if (options.infer() == FindOptions.Infer.FALLBACK
        && (!rivals.anyFits(named) || isPilesOwn(named))) {
      return inPlaceOf(named);
    }
    return plain(rivals.bot(named).orElseThrow(() -> refusal(code.whyNoBot(named))));
  }

  /** Returns whether what looks like the prescribed function only lowers a pile by its argument. */
  private boolean isPilesOwn(List<Callable> named) {
    Callable bot = plainAmong(named).filter(Likelihood::mayBeOfPile).orElse(null);
    return bot != null
        && bot.variables().stream().anyMatch(each -> each.read() && each.changed())
        && tryOut(List.of(plainReading(bot)))
            .filter(scores -> scores.stream().noneMatch(each -> each.meaning == Meaning.TAKE))
            .isPresent();
  }

  private Reading plainReading(Callable bot) {
    return new Reading(bot, new Readings(code, bot).plain());
  }

  private Built plain(Callable bot) {
    // A bot that implements the API is also told of each game, which no call could do.
    Reading reading = bot.is(Trait.IMPLEMENTS_API) ? new Reading(bot, "") : plainReading(bot);
    return new Built(required(bot, code.plain(reading)), bot.owner(), reading.call(), false);
  }

  private Program required(Callable bot, Fit fit) {
    return fitted(fit)
        .orElseThrow(
            () ->
                NotLoaded.unjudged(
                    shown(bot) + " cannot be called as it stands; give a --call or an --adapter",
                    misfits));
  }

  /** Infers from the callables that have the prescribed name, or from all. */
  private Built asAsked() {
    String name = options.infer() == FindOptions.Infer.NAMED ? options.method() : null;
    List<Callable> found = code.callables(name);
    Optional<Callable> plain = plainAmong(found);
    if (plain.isPresent() && plain.get().is(Trait.IMPLEMENTS_API)) {
      return plain(rivals.bot(prescribed(found)).orElseThrow());
    }
    Reading usual = plain.map(this::plainReading).orElse(null);
    return inferred(found, likely(found, name), usual, () -> nothingToTry(name));
  }

  /** Infers where the prescribed function does not fit. */
  private Built inPlaceOf(List<Callable> named) {
    // One that errs must not be rescued by its helper.
    List<Callable> assigned =
        likely(named, options.method()).stream()
            .filter(each -> !Likelihood.mayBeOfPile(each))
            .filter(each -> hasReadings(each) || each.signature().parameters().size() > 1)
            .toList();
    List<Callable> likely = assigned.isEmpty() ? likely(survey(), null) : assigned;
    return inferred(named, likely, null, () -> whyUnfit(named));
  }

  private String whyUnfit(List<Callable> named) {
    try {
      var unused = rivals.bot(named);
      return code.whyNoBot(named);
    } catch (BadInput e) {
      return e.getMessage();
    }
  }

  /**
   * Returns the best reading of the likely callables, or the whole program if that says more.
   *
   * @param usual how the bot would be called as it stands, if it could be
   * @param none the reason to give if there is nothing to try
   */
  private Built inferred(
      List<Callable> found, List<Callable> likely, @Nullable Reading usual, Supplier<String> none) {
    boolean named = options.infer() == FindOptions.Infer.NAMED;
    hasInferred = true;
    Guess guess = new Guess(code, options.method(), usual);
    Optional<Score> chosen;
    try {
      List<Reading> readings = readingsOf(likely);
      chosen =
          tryOut(readings)
              .map(all -> named ? guess.best(all, readings) : guess.ofComputer(all, readings));
    } catch (BadInput e) {
      return lastResort(
          () -> (options.infers() ? "" : none.get() + ". Besides, ") + e.getMessage());
    }
    if (chosen.isEmpty()) {
      return lastResort(none);
    }
    Score best = chosen.get();
    if (best.mayBeSlip()) {
      return lastResort(
          () ->
              "%s errs if it is told the pile, but not if its game counts upwards; if so, give %s"
                  .formatted(
                      best.callable().title(), ShellWords.forShell(List.of("--call", take(best)))));
    }
    for (Broken file : code.broken()) {
      request.choices().add(file.place() + " does not compile, so it was not tried");
    }
    if (guess.isPlain(best)) {
      return plain(rivals.bot(prescribed(found)).orElseThrow());
    }
    Optional<Built> whole = named ? Optional.empty() : dialogueOver(best);
    if (whole.isPresent()) {
      return whole.get();
    }
    Reading reading = new Reading(best.callable(), take(best));
    Built bot =
        new Built(required(reading.callable(), code.inferred(reading)), "", reading.call(), true);
    // To read a function that the instructor named is no guess, if its play bears the reading out.
    // But a turn may do more to a pile in a variable than take from it, such as start the next
    // game.
    if (!named || !best.isSkilled() || (Readings.setsPile(best.reading) && !best.isPerfect())) {
      request.choices().addAll(bot.remarks());
    }
    return bot;
  }

  /** Returns the whole program, if its screen is better evidence than a function's play. */
  private Optional<Built> dialogueOver(Score best) {
    // A whole program can play no match, so there even a weak function is of more use.
    if (!Set.of(Purpose.AUDIT, Purpose.CHECK).contains(request.settings().purpose())) {
      return Optional.empty();
    }
    // Illegal takes without any skill are what a misread helper gives, such as a roll of a die.
    boolean mayBeMisread = !best.isSkilled() && best.strays() > 0;
    // Only play shows whether the computer always follows a perfect function.
    Optional<Built> whole =
        WholeProgram.ifWanted(
            language,
            request,
            host,
            game ->
                best.isPerfect()
                    ? game.erred()
                    : mayBeMisread || game.confirmed() || !game.erred());
    // It may have been played at an easy level, so its mark must wait.
    if (whole.isPresent() && best.isPerfect()) {
      request
          .choices()
          .add(best.callable().title() + " plays well, but the program does not always follow it");
    }
    return whole;
  }

  /** Returns the whole program. Takes the reason why no function is the bot. */
  private Built lastResort(Supplier<String> reason) {
    if (options.infer() == FindOptions.Infer.NAMED) {
      throw refusal(reason.get());
    }
    Optional<Built> whole;
    try {
      whole = WholeProgram.lastResort(language, request, host);
    } catch (BadInput e) {
      misfits.addAll(e.details());
      throw refusal(reason.get() + ". As a whole program: " + e.getMessage());
    } catch (NotLoaded rejection) {
      // Beside a function of the prescribed name, a main that does not build may be only its test.
      throw prescribed(survey()).isEmpty() ? rejection : refusal(reason.get());
    }
    return whole.orElseThrow(() -> refusal(reason.get()));
  }

  /** Returns an expression for the take. */
  private String take(Score score) {
    if (!score.meaning.countsUp()) {
      return score.meaning.take("stones", score.reading.call());
    }
    String count = "(" + request.settings().grid().ns().last() + " - stones)";
    Readings readings = new Readings(code, score.callable());
    int index = readings.all().indexOf(score.reading.call());
    return score.meaning.take(count, readings.all(count).get(index));
  }

  private List<Reading> readingsOf(List<Callable> likely) {
    return rivals.oneCopyEach(likely.stream().filter(this::hasReadings).toList()).stream()
        .flatMap(
            each -> new Readings(code, each).all().stream().map(call -> new Reading(each, call)))
        .limit(MAX_READINGS)
        .toList();
  }

  private String nothingToTry(@Nullable String name) {
    requireNeededFiles();
    String wanted = name == null ? code.noun() : code.noun() + " called " + name;
    return "it has no "
        + wanted
        + " that takes the pile and gives a number; give a --call or an --adapter";
  }

  /** Returns the scores of the readings that compile, if any does. */
  private Optional<List<Score>> tryOut(List<Reading> all) {
    List<Reading> readings = all;
    for (int probes = 0; probes < MAX_PROBES && !readings.isEmpty(); probes++) {
      Fit fit = code.probe(readings);
      if (fit instanceof Misfit misfit) {
        readings =
            IntStream.range(0, readings.size())
                .filter(i -> !misfit.lines().contains(i + 1))
                .mapToObj(readings::get)
                .toList();
        continue;
      }
      return Optional.of(Trial.run(request.settings(), host, readings, ((Fits) fit).program()));
    }
    return Optional.empty();
  }

  /** Returns the bot that would play without inference, and notes no guess. */
  private Optional<Callable> plainAmong(List<Callable> found) {
    try {
      return new Rivals(code, options, new HashSet<>()).bot(prescribed(found));
    } catch (BadInput e) {
      return Optional.empty();
    }
  }

  private List<Callable> prescribed(List<Callable> found) {
    return found.stream()
        .filter(each -> each.name().equals(options.method()) || each.is(Trait.IMPLEMENTS_API))
        .toList();
  }

  /** Returns those that could give the computer's move, the likeliest first. */
  private List<Callable> likely(List<Callable> found, @Nullable String name) {
    return found.stream()
        .filter(each -> !each.is(Trait.IMPLEMENTS_API))
        .filter(each -> options.botClass() != null || !Likelihood.isOfHumanClass(each))
        .filter(each -> name != null || !Likelihood.hasHumanName(each))
        .sorted(Likelihood.ORDER)
        .toList();
  }

  private boolean hasReadings(Callable callable) {
    return !new Readings(code, callable).all().isEmpty();
  }

  /** A bot that does not build is still the student's bot, whatever lies beside it. */
  private void requireNeededFiles() {
    rejectFirst(Broken::needed);
  }

  private void rejectFirst(Predicate<Broken> counts) {
    for (Broken file : code.broken()) {
      if (counts.test(file)) {
        throw NotLoaded.rejected(file.rejection());
      }
    }
  }

  /** Returns a refusal that lists the likely callables, with the options that reach the first. */
  private NotLoaded refusal(String reason) {
    List<Callable> all = survey();
    if (all.isEmpty()) {
      // A lost brace may be what hides the bot.
      rejectFirst(file -> true);
    }
    List<Callable> named = likely(prescribed(all), options.method());
    List<Callable> likely = named.isEmpty() ? likely(all, null) : named;
    List<String> remedy =
        likely.stream()
            .filter(each -> !hasInferred && hasReadings(each))
            .findFirst()
            .map(each -> List.of("--method", each.name(), "--infer"))
            .orElse(List.of());
    // The bot may be in a file that does not build.
    List<String> errors =
        code.broken().stream().findFirst().map(file -> file.rejection().errors()).orElse(List.of());
    List<String> lines = new ArrayList<>(misfits);
    lines.addAll(errors);
    if (!likely.isEmpty()) {
      lines.add("Its likely " + code.noun() + "s:");
      likely.stream().limit(MAX_LISTED).forEach(each -> lines.add("    " + shown(each)));
      if (likely.stream().noneMatch(this::hasReadings)) {
        lines.add("None gives the take from numbers alone, so it needs a --call or an --adapter.");
      }
    }
    ForStudent told = new ForStudent(difference(prescribed(all)), errors);
    return new NotLoaded(reason, new BuildResult.Unjudged(reason, lines, remedy, told));
  }

  /** Says how the work differs from the assignment, which is all that its author can change. */
  private String difference(List<Callable> named) {
    String what;
    if (!options.calls().isEmpty() || request.adapterFor(language).isPresent()) {
      what = "it cannot be called in the way that the assignment describes";
    } else if (named.isEmpty()) {
      what =
          "it has no %s called %s, and no other way was found to get its moves"
              .formatted(code.noun(), options.method());
    } else {
      what = "no move could be got from " + shown(named.get(0));
    }
    return what + "; compare its names, parameters and result with the assignment's";
  }

  /** Returns all the callables for advice, which must not put another complaint in its place. */
  private List<Callable> survey() {
    try {
      return code.callables(null);
    } catch (BadInput e) {
      return List.of();
    }
  }

  private static String shown(Callable callable) {
    return SafeText.line(SafeText.clipped(callable.shown(), 300));
  }
}
