package dev.ishitori.job;

import dev.ishitori.CompareResult;
import dev.ishitori.failure.BadInput;
import dev.ishitori.plan.Job;
import dev.ishitori.report.Changes;
import dev.ishitori.report.Season;
import dev.ishitori.store.RunFolder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Says who rose, fell, came or left over stored runs, or between two audits. */
record CompareJob(List<Path> paths, @Nullable Path out) {
  CompareResult run() {
    if (paths.isEmpty()) {
      throw new BadInput("there is nothing to compare; give the runs' folders");
    }
    if (out != null && out.toString().isEmpty()) {
      throw new BadInput("--out is empty; name a folder, or . for this one");
    }
    List<RunFolder> folders = new ArrayList<>();
    try {
      paths.forEach(path -> folders.add(RunFolder.openToRead(path)));
      folders.forEach(RunFolder::requireWhole);
      return folders.get(0).plan().settings().job() instanceof Job.Run
          ? ofRuns(folders)
          : ofAudits(folders);
    } finally {
      folders.forEach(RunFolder::close);
    }
  }

  private CompareResult ofAudits(List<RunFolder> folders) {
    if (folders.size() != 2 || out != null) {
      throw new BadInput(
          paths.get(0)
              + " was not made by 'run', and a season is made of runs; give runs, or two audits"
              + " and no --out");
    }
    Changes changes = new Changes(folders.get(0), folders.get(1));
    return new CompareResult(
        rows(changes),
        changes.notes(),
        changes.text(),
        changes.markdown(),
        changes.csv(),
        List.of());
  }

  private CompareResult ofRuns(List<RunFolder> folders) {
    Season season = new Season(folders);
    Changes changes = season.overall();
    boolean two = folders.size() == 2;
    List<String> notes = new ArrayList<>(two ? changes.notes() : season.notes());
    if (out != null) {
      season.writeTo(out).ifPresent(notes::add);
      notes.add("The season's page is " + out.resolve("report.html") + ".");
    }
    return new CompareResult(
        rows(changes),
        List.copyOf(notes),
        two ? changes.text() : season.text(),
        two ? changes.markdown() : season.markdown(),
        changes.csv(),
        season.steps().stream()
            .map(
                step ->
                    new CompareResult.Step(
                        step.bot(), step.run(), step.rank(), step.winRate(), kind(step.change())))
            .toList());
  }

  private static List<CompareResult.Change> rows(Changes changes) {
    return changes.rows().stream()
        .map(
            row ->
                new CompareResult.Change(row.bot(), kind(row.change()), row.before(), row.after()))
        .toList();
  }

  private static CompareResult.Kind kind(String change) {
    return CompareResult.Kind.valueOf(change.toUpperCase(Locale.ROOT));
  }
}
