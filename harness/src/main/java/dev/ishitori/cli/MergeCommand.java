package dev.ishitori.cli;

import dev.ishitori.failure.BadInput;
import dev.ishitori.report.Reports;
import dev.ishitori.store.RunFolder;
import dev.ishitori.tournament.Merge;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "merge",
    sortOptions = false,
    description = "Join the shards of a run into the files of a single run.",
    footerHeading = "%nExample:%n",
    footer = "  ishitori merge shard-1 shard-2 --out final")
final class MergeCommand implements Callable<Integer> {
  @Parameters(paramLabel = "DIR", arity = "1..*", description = "The shards' folders.")
  List<Path> shards = new ArrayList<>();

  @Mixin OutputOptions output = new OutputOptions();
  @Mixin Help help = new Help();

  @Override
  public Integer call() throws IOException {
    Merge merge = new Merge(shards);
    for (Path shard : shards) {
      if (output.out != null && Files.exists(output.out) && Files.isSameFile(shard, output.out)) {
        throw new BadInput("--out: " + shard + " is one of the shards; use another folder");
      }
    }
    try (RunFolder folder =
        output.start(merge.runFile(Reports.files(merge.plan().settings(), false, false)))) {
      if (!folder.journal().isFinished()) {
        merge.into(folder);
        folder.finish();
      }
      return output.conclude(folder, Reports.write(folder));
    }
  }
}
