package dev.ishitori.job;

import dev.ishitori.RunResult;
import dev.ishitori.failure.BadInput;
import dev.ishitori.plan.Given;
import dev.ishitori.plan.Options;
import dev.ishitori.report.Reports;
import dev.ishitori.store.RunFolder;
import dev.ishitori.tournament.Merge;
import dev.ishitori.tournament.Tournament;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Joins the shards of a run into the files of a single run. */
record MergeJob(JobContext context, Given given) {
  RunResult run() {
    List<Path> shards = given.all(Options.FOLDER);
    Merge merge = new Merge(shards);
    given.find(Options.OUT).filter(Files::exists).ifPresent(out -> requireApart(shards, out));
    OutputFolder output = new OutputFolder(given);
    try (RunFolder folder =
        output.start(merge.runFile(Reports.files(merge.plan().settings())), context.listener())) {
      if (!folder.results().isFinished()) {
        merge.into(folder);
        folder.finish();
      }
      return RunJob.report(folder, new Tournament(folder.plan(), folder.results()), output);
    }
  }

  private static void requireApart(List<Path> shards, Path out) {
    for (Path shard : shards) {
      try {
        if (Files.isSameFile(shard, out)) {
          throw new BadInput("--out: " + shard + " is one of the shards; use another folder");
        }
      } catch (IOException e) {
        throw BadInput.cannot("read " + shard, e);
      }
    }
  }
}
