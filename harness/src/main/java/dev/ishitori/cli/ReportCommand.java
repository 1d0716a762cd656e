package dev.ishitori.cli;

import dev.ishitori.report.Reports;
import dev.ishitori.store.RunFolder;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "report",
    description =
        "Write a stored run's reports again. Nothing is played, and the bots' files are not"
            + " needed.")
final class ReportCommand implements Callable<Integer> {
  @Parameters(paramLabel = "DIR", description = "The run's folder.")
  Path path = Path.of("");

  @Option(names = "--quiet", description = "Show nothing but warnings and errors.")
  boolean quiet;

  @Mixin Help help = new Help();

  @Override
  public Integer call() {
    OutputOptions output = new OutputOptions();
    output.quiet = quiet;
    try (RunFolder folder = RunFolder.open(path, true)) {
      folder.requireWhole();
      // The verdict was the job's; this command's task is done either way.
      output.conclude(folder, Reports.write(folder));
      return Exit.DONE;
    }
  }
}
