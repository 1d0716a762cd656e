package dev.ishitori.bot.python;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.ishitori.bot.BuildRequest;
import dev.ishitori.bot.BuildResult;
import dev.ishitori.bot.Callable;
import dev.ishitori.bot.Code;
import dev.ishitori.bot.Copy;
import dev.ishitori.bot.Program;
import dev.ishitori.bot.driver.BotFolder;
import dev.ishitori.bot.driver.DriverProgram;
import dev.ishitori.common.text.SafeText;
import dev.ishitori.submission.SubmittedFile;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One submission in Python. Each fact is a question to its {@link Survey}. */
final class PythonCode implements Code {

  /** A file that a notebook writes. */
  private record Written(String path, String text) {}

  /** The files that define a name which a call or an adapter uses. */
  private record Homes(String name, List<Copy> copies) {}

  /**
   * What came of building: a plan and choices, or errors and their lines.
   *
   * @param plan tells the driver how to load the files and reach the bot
   * @param choices what was passed over or not run, and so may be why the bot errs
   * @param parameters the keys that were set, each with why its value does not fit, or nothing
   */
  private record Outcome(
      @Nullable String plan,
      List<String> choices,
      Map<String, String> parameters,
      List<String> errors,
      List<Integer> lines) {}

  private final PythonFiles files;
  private final Survey survey;
  private final Interpreter python;
  private final BuildRequest request;
  private final String method;
  private final Map<String, List<String>> reached = new HashMap<>();

  PythonCode(PythonFiles files, Survey survey, Interpreter python, BuildRequest request) {
    this.files = files;
    this.survey = survey;
    this.python = python;
    this.request = request;
    method = request.lookup().method();
    Map<String, String> offered = request.parameters().offered();
    if (!offered.isEmpty()) {
      String json = Survey.JSON.valueToTree(offered).toString();
      BotFolder.write(files.folder(), ".parameters", json.getBytes(UTF_8));
    }
    writeWhatNotebooksWrite();
  }

  /** The folder is read-only to Python. */
  private void writeWhatNotebooksWrite() {
    List<Written> written =
        files.placesOf(file -> file.extension().equals("ipynb")).stream()
            .flatMap(notebook -> Stream.of(survey.ask(Written[].class, "written", notebook)))
            .toList();
    if (!written.isEmpty()) {
      survey.close();
      written.forEach(file -> files.add(file.path, file.text, request.choices()));
    }
  }

  @Override
  public List<Callable> callables(@Nullable String name) {
    return List.of(survey.ask(Callable[].class, "callables", new Object[] {name}));
  }

  @Override
  public List<Callable> mains() {
    return List.of(survey.ask(Callable[].class, "mains"));
  }

  @Override
  public List<Broken> broken() {
    // A whole program needs only the files that it imports, which building it checks.
    String wanted = request.lookup().console() == null ? method : "";
    return Stream.of(survey.ask(Broken[].class, "broken", wanted)).map(PythonCode::shown).toList();
  }

  private static Broken shown(Broken file) {
    BuildResult.Rejected why = file.rejection();
    return new Broken(
        SafeText.line(file.place()),
        new BuildResult.Rejected(SafeText.line(why.reason()), Survey.shown(why.errors())),
        file.needed());
  }

  @Override
  public boolean uses(Callable one, Callable other) {
    return reached
        .computeIfAbsent(one.name(), name -> survey.askLines("reached", name))
        .contains(other.name());
  }

  @Override
  public String whyNoBot(List<Callable> named) {
    return SafeText.line(
        named.isEmpty()
            ? survey.ask(String.class, "why_none", method)
            : named.get(0).shown()
                + " cannot be called with the pile and the limit alone; give a --call or an"
                + " --adapter");
  }

  @Override
  public Fit plain(Reading reading) {
    Callable bot = reading.callable();
    forgetOtherFiles();
    return fit("plain", bot.file().place(), bot.owner(), bot.name());
  }

  @Override
  public Fit call(String expression) {
    return fit("call", expression, homes(expression.strip().getBytes(UTF_8), Map.of()));
  }

  @Override
  public Fit inferred(Reading reading) {
    Callable bot = reading.callable();
    String name = bot.owner().isEmpty() ? bot.name() : bot.owner();
    forgetOtherFiles();
    return fit(
        "call",
        reading.call(),
        homes(reading.call().getBytes(UTF_8), Map.of(name, bot.file().place())));
  }

  /** What was loaded only to be listed must have no say in how the bot is loaded and judged. */
  private void forgetOtherFiles() {
    if (survey.ask(Integer.class, "entered") > 1) {
      survey.close();
    }
  }

  @Override
  public Fit adapter(SubmittedFile adapter) {
    // It is kept out of the folder, which the bot can read.
    byte[] source = PythonFiles.bytes(adapter);
    return fit("adapter", source, homes(source, Map.of()), method);
  }

  /** Returns the file that counts for each name that some glue takes from the files. */
  private Map<String, String> homes(byte[] glue, Map<String, String> known) {
    Map<String, String> homes = new HashMap<>(known);
    for (Homes each : survey.ask(Homes[].class, "homes", glue)) {
      homes.computeIfAbsent(
          each.name,
          name -> Copy.choose(name, each.copies, copy -> copy, null, request.choices()).place());
    }
    return homes;
  }

  @Override
  public String block(Map<String, String> locals, List<String> statements, String value) {
    StringBuilder tuple = new StringBuilder("(");
    locals.forEach((name, made) -> tuple.append(name + " := " + made + ", "));
    statements.forEach(statement -> tuple.append(statement + ", "));
    return tuple + value + ")[-1]";
  }

  @Override
  public Fit probe(List<Reading> readings) {
    List<List<String>> calls =
        readings.stream()
            .map(each -> List.of(each.callable().file().place(), each.call()))
            .toList();
    return new Fits(program("serving", survey.ask(Outcome.class, "probe", calls)));
  }

  @Override
  public Program whole(Callable main) {
    Outcome outcome = survey.ask(Outcome.class, "whole", main.file().place());
    note(outcome);
    return program("console", outcome);
  }

  private Fit fit(String question, Object... arguments) {
    Outcome outcome = survey.ask(Outcome.class, question, arguments);
    if (outcome.plan == null) {
      return new Misfit(Survey.shown(outcome.errors), outcome.lines);
    }
    note(outcome);
    return new Fits(program("serving", outcome));
  }

  private void note(Outcome outcome) {
    request.choices().addAll(Survey.shown(outcome.choices));
    outcome.parameters.forEach(
        (key, misfit) -> {
          if (!misfit.isEmpty()) {
            throw request.parameters().misfit(key, SafeText.line(misfit));
          }
          request.parameters().noteSet(key);
        });
  }

  private Program program(String job, Outcome outcome) {
    return new DriverProgram(
        python.command(
            files.folder(), request.settings().seed(), job, requireNonNull(outcome.plan)));
  }
}
