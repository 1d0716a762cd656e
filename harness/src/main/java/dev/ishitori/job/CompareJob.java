package dev.ishitori.job;

import dev.ishitori.CompareResult;
import dev.ishitori.failure.BadInput;
import dev.ishitori.plan.Given;
import dev.ishitori.plan.Job;
import dev.ishitori.plan.Options;
import dev.ishitori.report.AuditChanges;
import dev.ishitori.report.Changes;
import dev.ishitori.report.Season;
import dev.ishitori.store.RunFolder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Says who rose, fell, came or left over stored runs, or between two audits. */
record CompareJob(Given given) {
  CompareResult run() {
    List<Path> paths = given.all(Options.FOLDER);
    if (paths.isEmpty()) {
      throw new BadInput("there is nothing to compare; give the runs' folders");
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
    if (folders.size() != 2 || given.has(Options.OUT)) {
      throw new BadInput(
          folders.get(0).path()
              + " was not made by 'run', and a season is made of runs; give runs, or two audits"
              + " and no --out");
    }
    Changes changes = AuditChanges.between(folders.get(0), folders.get(1));
    return new CompareResult(
        changes.changes(),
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
    if (given.has(Options.OUT)) {
      Path out = new PageFolder(given, "season").write(season.files());
      notes.add("The season's page is " + out.resolve("report.html") + ".");
    }
    return new CompareResult(
        changes.changes(),
        List.copyOf(notes),
        two ? changes.text() : season.text(),
        two ? changes.markdown() : season.markdown(),
        changes.csv(),
        season.steps());
  }
}
