package dev.ishitori.cli;

import dev.ishitori.audit.Baseline;
import dev.ishitori.failure.BadInput;
import dev.ishitori.marks.Assessment;
import dev.ishitori.marks.AuditResults;
import dev.ishitori.marks.Gradebook;
import dev.ishitori.marks.Marking;
import dev.ishitori.plan.Job;
import dev.ishitori.plan.Settings;
import dev.ishitori.report.Reports;
import dev.ishitori.store.RunFolder;
import dev.ishitori.store.WholeFile;
import dev.ishitori.text.SmallFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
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
final class AuditCommand implements Callable<Integer> {
  @Parameters(paramLabel = "BOT", description = "A built-in, a path or exec:COMMAND.")
  List<String> bots = new ArrayList<>();

  @Option(
      names = "--samples",
      paramLabel = "N",
      description = "How often each position is asked (20).")
  @Nullable String samples;

  @Option(
      names = "--submissions",
      paramLabel = "PATH",
      description =
          "A class's download or folder. Each student gets a mark and a page of feedback.")
  @Nullable String submissions;

  @Option(
      names = "--gradebook",
      paramLabel = "FILE",
      description = "A CSV to copy to gradebook.csv with the marks filled in.")
  @Nullable Path gradebook;

  @Option(
      names = "--column",
      paramLabel = "TITLE",
      description = "The gradebook's column for the marks.")
  @Nullable String column;

  @Option(names = "--points", paramLabel = "N", description = "The mark of a perfect bot (100).")
  String points = "100";

  @Option(
      names = "--mark",
      paramLabel = "RULE",
      description =
          "floor (the default): what timid gets right earns nothing. raw: every position counts.")
  String mark = "floor";

  @Option(
      names = "--gradescope",
      paramLabel = "FILE",
      description = "Write Gradescope's results.json for the one BOT.")
  @Nullable Path gradescope;

  @Mixin JobOptions options = new JobOptions();

  @Override
  public Integer call() {
    validate();
    Settings settings = options.audit(Job.AUDIT, samples, Baseline.DEFAULTS);
    Marking marking =
        new Marking(Values.decimal("--points", points, "0.01", "1000000"), mark.equals("raw"));
    boolean marked = submissions != null || gradescope != null;
    Assessment assessment =
        new Assessment(
            marked ? marking : null,
            gradebook == null
                ? null
                : SmallFiles.read(gradebook, "the gradebook", Gradebook.MOST_MEGABYTES),
            column,
            null,
            Map.of());
    Entered entered = Entered.of(settings, options, bots, submissions, gradescope != null);
    // A gradebook that cannot be filled in is refused before anything is played.
    assessment.openGradebook(entered.plan().entrants());
    try (RunFolder folder =
        options.output.start(
            entered.runFile(null, Reports.files(settings, marked, gradebook != null)))) {
      AuditResults results = entered.audit(folder, options.output, assessment);
      Reports.Digest digest = Reports.write(folder, results);
      if (gradescope != null) {
        Reports.writeGradescope(results, gradescope);
      }
      int status = options.output.conclude(folder, digest);
      return folder.journal().isFinished() ? status : Exit.FAILED;
    }
  }

  private void validate() {
    if (bots.isEmpty() && submissions == null) {
      throw new BadInput("there is nothing to audit; give a BOT or --submissions");
    }
    if (gradebook != null && submissions == null) {
      throw new BadInput("--gradebook needs the students' work; add --submissions");
    }
    if (column != null && gradebook == null) {
      throw new BadInput("--column names a column of the gradebook; add --gradebook");
    }
    if (!Set.of("floor", "raw").contains(mark)) {
      throw new BadInput("--mark: '" + mark + "' will not do; give floor or raw");
    }
    if (gradescope != null) {
      if (bots.size() != 1 || submissions != null) {
        throw new BadInput(
            "--gradescope marks one student; give exactly one BOT, and no --submissions");
      }
      WholeFile.requireWritable(gradescope, "--gradescope");
    }
  }
}
