package dev.ishitori;

import static java.util.Objects.requireNonNullElse;

import dev.ishitori.api.Rules;
import dev.ishitori.bot.Console;
import dev.ishitori.bot.FindOptions;
import dev.ishitori.bot.exec.Runner;
import dev.ishitori.failure.BadInput;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.Rulesets;
import dev.ishitori.game.match.Limits;
import dev.ishitori.plan.BotList;
import dev.ishitori.plan.Defaults;
import dev.ishitori.plan.Job;
import dev.ishitori.plan.Options;
import dev.ishitori.plan.Settings;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The bots of a job, and what they play under. Each method stands for the command line's option of
 * that name, has the same default, and throws {@link BadInput} for a value that the option refuses.
 * Relative paths start from the working folder.
 *
 * @param <R> the kind of request, which every method returns
 */
public abstract sealed class BotRequest<R extends BotRequest<R>> permits JobRequest, PlayRequest {
  final List<String> bots = new ArrayList<>();
  final List<Path> downloads = new ArrayList<>();
  @Nullable String layout;
  Sandboxing sandbox = Sandboxing.AUTO;
  private final List<String> trusted = new ArrayList<>();
  private final List<String> calls = new ArrayList<>();
  private final List<String> adapters = new ArrayList<>();
  private final List<String> with = new ArrayList<>();
  private boolean infer;
  private final List<String> runners = new ArrayList<>();
  private @Nullable String python;
  private @Nullable Rules rules;
  private @Nullable String takes;
  private @Nullable Long seed;
  private @Nullable String method;
  private @Nullable String botClass;
  private @Nullable Long moveMillis;
  private @Nullable Long maxSteps;
  private @Nullable Integer maxFaults;
  private @Nullable Integer memory;
  private @Nullable String encoding;
  private @Nullable String zipEncoding;

  BotRequest() {}

  abstract R self();

  /** Adds bots, each written as a {@code BOT} of the command line. */
  public R bots(String... more) {
    bots.addAll(List.of(more));
    return self();
  }

  /** Sets what happens at the end of the pile. */
  public R rules(Rules value) {
    rules = value;
    return self();
  }

  /**
   * Says which takes are legal: {@code any}, {@code half}, {@code fibonacci} or a set such as
   * {@code 1,3,4}.
   */
  public R takes(String rule) {
    takes = Rulesets.of(Rules.MISERE, rule).takes();
    return self();
  }

  /** Sets the seed of all randomness. */
  public R seed(long value) {
    seed = value;
    return self();
  }

  /** Names the method of a class that is not a {@code Bot}. */
  public R method(String name) {
    method = name;
    return self();
  }

  /** Names the bot's class, as {@code --class} does. */
  public R botClass(String name) {
    botClass = name;
    return self();
  }

  /**
   * Adds an expression that gives the take from {@code stones} and {@code maxTake}. A submission
   * gets the first that fits it.
   */
  public R call(String expression) {
    if (expression.isBlank()) {
      throw new BadInput("--call is empty; give an expression, such as 'Nim.move(stones)'");
    }
    calls.add(expression);
    return self();
  }

  /** Adds the instructor's own bot, which is built with each submission of its language. */
  public R adapter(Path source) {
    adapters.add(source.toString());
    return self();
  }

  /** Adds the course's own code, which wins over a student's copy. */
  public R with(Path code) {
    with.add(code.toString());
    return self();
  }

  /** Says whether the call is worked out for each submission that no call or adapter fits. */
  public R infer(boolean wanted) {
    infer = wanted;
    return self();
  }

  /** Adds a way to run other languages, written as {@code GLOB=COMMAND}. */
  public R runner(String rule) {
    var unused = Runner.parse(rule);
    runners.add(rule);
    return self();
  }

  /** Names the Python interpreter, by its path or by a name on the PATH. */
  public R python(String interpreter) {
    python = interpreter;
    return self();
  }

  /** Sets the time for one move. */
  public R moveTime(Duration time) {
    moveMillis = Options.MOVE_TIME.check(time);
    return self();
  }

  /** Sets the loop turns and calls for one move. */
  public R maxSteps(long steps) {
    maxSteps = Options.MAX_STEPS.check(steps);
    return self();
  }

  /** Sets the costly faults after which a bot forfeits the rest of a match; 0 for never. */
  public R maxFaults(int faults) {
    maxFaults = Options.MAX_FAULTS.checkInt(faults);
    return self();
  }

  /** Sets the heap of each worker. */
  public R memoryMegabytes(int size) {
    memory = Options.megabytes(size + "m");
    return self();
  }

  /** Runs the bot of this name without the guard. */
  public R trust(String bot) {
    trusted.add(bot);
    return self();
  }

  /** States the encoding of text files, where it is not recognised. */
  public R encoding(String name) {
    encoding = BotList.charset("--encoding", name).name();
    return self();
  }

  /** Sets the encoding of file names in zips. */
  public R zipEncoding(String name) {
    zipEncoding = name;
    return self();
  }

  /** Says whether bots run inside bubblewrap. */
  public R sandbox(Sandboxing mode) {
    sandbox = mode;
    return self();
  }

  /** Returns the settings, in which whatever was not set comes from {@code fallback}. */
  Settings settings(Job job, Settings fallback) {
    Limits limits = fallback.limits();
    Ruleset old = fallback.rules();
    Ruleset game =
        Rulesets.of(
            requireNonNullElse(rules, old.ending()), requireNonNullElse(takes, old.takes()));
    String usualM =
        game.takes().equals(old.takes())
            ? fallback.m()
            : game.usualM(job instanceof Job.Audit)
                .orElse((job instanceof Job.Audit ? Defaults.AUDIT : Defaults.RUN).m());
    Settings settings =
        new Settings(
            job,
            game.name(),
            nOr(fallback.n()),
            mOr(usualM),
            requireNonNullElse(seed, fallback.seed()),
            new Limits(
                requireNonNullElse(moveMillis, limits.moveMillis()),
                requireNonNullElse(maxSteps, limits.maxSteps()),
                requireNonNullElse(maxFaults, limits.maxFaults()),
                requireNonNullElse(memory, limits.memoryMegabytes())),
            lookup(fallback.findOptions()));
    settings.rules().prepare(settings.starts());
    return settings;
  }

  /** A new way to call the bots takes the place of all the old ones. */
  private FindOptions lookup(FindOptions fallback) {
    boolean anew = infer || !calls.isEmpty() || !adapters.isEmpty();
    String name = requireNonNullElse(method, fallback.method());
    boolean infers = anew ? infer : fallback.infers();
    boolean named =
        method != null
            || fallback.infer() == FindOptions.Infer.NAMED
            || !name.equals(FindOptions.DEFAULT.method());
    return new FindOptions(
        name,
        botClass == null ? fallback.botClass() : botClass,
        anew ? List.copyOf(calls) : fallback.calls(),
        anew ? List.copyOf(adapters) : fallback.adapters(),
        with.isEmpty() ? fallback.with() : List.copyOf(with),
        !infers ? FindOptions.Infer.NONE : named ? FindOptions.Infer.NAMED : FindOptions.Infer.ANY,
        runners.isEmpty() ? fallback.runners() : List.copyOf(runners),
        python,
        console(fallback.console()),
        encoding == null ? fallback.encoding() : encoding);
  }

  /** Returns how to talk to a whole program, for the jobs that can. */
  @Nullable Console console(@Nullable Console fallback) {
    return null;
  }

  abstract String nOr(String fallback);

  abstract String mOr(String fallback);

  /** Returns who is to be entered: the given bots, or else {@code usual}. */
  BotList form(String... usual) {
    if (layout != null && downloads.isEmpty()) {
      throw new BadInput("--layout says how a class's files are named; give --submissions too");
    }
    return new BotList(
        Path.of("").toAbsolutePath().toString(),
        bots.isEmpty() && downloads.isEmpty() ? List.of(usual) : List.copyOf(bots),
        downloads.stream().map(Path::toString).distinct().toList(),
        layout,
        List.copyOf(trusted),
        zipEncoding);
  }
}
