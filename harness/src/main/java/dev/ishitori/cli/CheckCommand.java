package dev.ishitori.cli;

import dev.ishitori.audit.Audit;
import dev.ishitori.audit.Baseline;
import dev.ishitori.audit.BaselineFile;
import dev.ishitori.marks.Assessment;
import dev.ishitori.marks.AuditResults;
import dev.ishitori.plan.Job;
import dev.ishitori.plan.Settings;
import dev.ishitori.report.Reports;
import dev.ishitori.store.RunFolder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "check",
    sortOptions = false,
    abbreviateSynopsis = true,
    description =
        "Fail if a bot got worse than its baseline. Options that are not given come from the"
            + " baseline.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  ishitori check my.jar --baseline baseline.json --update",
      "  ishitori check my.jar --baseline baseline.json"
    })
final class CheckCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "BOT",
      arity = "1..*",
      description = "A built-in, a path or exec:COMMAND.")
  List<String> bots = new ArrayList<>();

  @Option(
      names = "--baseline",
      paramLabel = "FILE",
      required = true,
      description = "How the bots did before.")
  Path file = Path.of("");

  @Option(names = "--update", description = "Write the baseline, and compare nothing.")
  boolean update;

  @Option(
      names = "--samples",
      paramLabel = "N",
      description = "How often each position is asked (20).")
  @Nullable String samples;

  @Mixin JobOptions options = new JobOptions();

  @Override
  public Integer call() {
    Optional<Baseline> earlier =
        update ? BaselineFile.beforeUpdate(file) : Optional.of(BaselineFile.read(file));
    Settings settings =
        options.audit(
            Job.CHECK, samples, earlier.map(Baseline::settings).orElse(Baseline.DEFAULTS));
    Entered entered = Entered.of(settings, options, bots, null, false);
    Baseline baseline = update ? null : earlier.orElseThrow();
    if (baseline != null) {
      baseline.requireComparable(entered.plan());
    }
    try (RunFolder folder =
        options.output.start(entered.runFile(null, Reports.files(settings, false, false)))) {
      AuditResults results =
          entered.audit(
              folder, options.output, new Assessment(null, null, null, baseline, Map.of()));
      int status = options.output.conclude(folder, Reports.write(folder, results));
      if (update) {
        BaselineFile.write(file, Baseline.of(settings, Audit.stored(folder.journal()).values()));
        earlier.stream()
            .flatMap(old -> old.bots().stream())
            .filter(bot -> entered.plan().find(bot.name()).isEmpty())
            .forEach(
                bot ->
                    Main.TERMINAL.warn(
                        "Note: "
                            + bot.name()
                            + " was not given, and is no longer in the baseline."));
        options.output.say("The baseline is in " + file);
      }
      return status;
    }
  }
}
