package dev.ishitori.cli;

import static dev.ishitori.cli.Subcommand.ifGiven;

import dev.ishitori.AuditRequest;
import dev.ishitori.AuditResult;
import dev.ishitori.common.text.Terminal;
import dev.ishitori.plan.Options;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Stack;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "audit",
    sortOptions = false,
    abbreviateSynopsis = true,
    description = "Judge bots against perfect play. The default grid is -n 1..100 -m 1..10.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  ishitori audit MyBot.java",
      "  ishitori audit --submissions class.zip --gradebook grades.csv --column \"Stone game\""
          + " --points 20"
    })
final class AuditCommand implements Subcommand {

  @Parameters(
      paramLabel = "BOT",
      description =
          "A built-in, exec:COMMAND, or a path to a source, a JAR, an archive or a folder.")
  List<String> bots = new ArrayList<>();

  @Mixin SubmissionsOption submissions = new SubmissionsOption();

  @Option(
      names = "--gradebook",
      paramLabel = "FILE",
      description = "A CSV or .xlsx file, to be copied to the results with the marks filled in.")
  @Nullable Path gradebook;

  @Option(
      names = "--column",
      paramLabel = "TITLE",
      description = "The gradebook's column for the marks; in a workbook it may be SHEET!TITLE.")
  @Nullable String column;

  @Option(
      names = "--points",
      paramLabel = "N",
      description = "The mark of a perfect bot (the gradebook's maximum, else 100).")
  @Nullable String points;

  @Option(
      names = "--mark",
      paramLabel = "RULE",
      description =
          "floor (the default): what timid gets right earns nothing. raw: every position counts.")
  @Nullable String mark;

  @Option(
      names = "--part",
      paramLabel = "PART",
      description = "A part of the rubric, as in 'Small piles=5 -n 1..20'. May be repeated.")
  List<String> parts = new ArrayList<>();

  @Option(
      names = "--adjust",
      paramLabel = "FILE",
      description = "A CSV of student,change,reason, with changes such as +2, -10% or =18.")
  @Nullable Path adjust;

  @Option(
      names = "--accept",
      paramLabel = "CAUSE",
      arity = "0..1",
      fallbackValue = "",
      preprocessor = OnlyAttached.class,
      description =
          "Give the proposed marks that are held for these causes, as in"
              + " --accept=rejected,exception. Bare, all but drafts.")
  List<String> accept = new ArrayList<>();

  @Option(
      names = "--only",
      paramLabel = "STUDENT",
      description =
          "Mark this student, by id or name, and leave the other cells alone. May be repeated.")
  List<String> only = new ArrayList<>();

  @Option(
      names = "--gradescope",
      paramLabel = "FILE",
      description = "Write Gradescope's results.json for the one BOT.")
  @Nullable Path gradescope;

  @Option(
      names = "--from",
      paramLabel = "DIR",
      description = "Reuse what a finished audit of the same settings knows of unchanged bots.")
  @Nullable Path from;

  @Mixin AuditOptions audit = new AuditOptions();

  @Mixin JobOptions options = new JobOptions();

  @Override
  public int run(Terminal terminal) {
    AuditRequest request = request();
    Screen screen = new Screen(terminal, options.output.quiet);
    AuditResult result = screen.show(ishitori -> ishitori.audit(request));
    int status = screen.conclude(result.summary());

    return result.complete() ? status : Exit.FAILED;
  }

  AuditRequest request() {
    AuditRequest request = new AuditRequest().bots(bots.toArray(String[]::new));
    options.applyTo(request);
    audit.applyTo(request, Options.SAMPLES);
    submissions.downloads.forEach(request::submissions);
    ifGiven(submissions.layout, request::layout);
    ifGiven(from, request::from);
    ifGiven(gradebook, request::gradebook);
    ifGiven(column, request::column);
    ifGiven(points, Options.POINTS::parse, request::points);
    ifGiven(mark, text -> Options.either("--mark", text, "floor", "raw"), request::rawMarks);
    parts.forEach(request::part);
    ifGiven(adjust, request::adjust);
    accept.forEach(
        causes -> request.accept(causes.isEmpty() ? new String[0] : causes.split(",", -1)));
    only.forEach(request::only);
    ifGiven(gradescope, request::gradescope);
    return request;
  }

  /** Lets a bare option be followed by a BOT: its value counts only after an equals sign. */
  static final class OnlyAttached implements IParameterPreprocessor {
    @Override
    @SuppressWarnings("JdkObsolete")
    public boolean preprocess(
        Stack<String> words, CommandSpec command, ArgSpec option, Map<String, Object> info) {
      if (" ".equals(info.get("separator"))) {
        words.push("");
      }
      return false;
    }
  }
}
