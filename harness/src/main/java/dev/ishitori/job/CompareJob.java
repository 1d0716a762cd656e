package dev.ishitori.job;

import dev.ishitori.CompareResult;
import dev.ishitori.report.Changes;
import dev.ishitori.store.RunFolder;
import java.nio.file.Path;
import java.util.Locale;

/** Says who rose, fell, came or left between two stored runs or audits. */
record CompareJob(Path before, Path after) {
  CompareResult run() {
    try (RunFolder one = RunFolder.openToRead(before);
        RunFolder other = RunFolder.openToRead(after)) {
      one.requireWhole();
      other.requireWhole();
      Changes changes = new Changes(one, other);
      return new CompareResult(
          changes.rows().stream()
              .map(
                  row ->
                      new CompareResult.Change(
                          row.bot(),
                          CompareResult.Kind.valueOf(row.change().toUpperCase(Locale.ROOT)),
                          row.before(),
                          row.after()))
              .toList(),
          changes.notes(),
          changes.text(),
          changes.markdown(),
          changes.csv());
    }
  }
}
