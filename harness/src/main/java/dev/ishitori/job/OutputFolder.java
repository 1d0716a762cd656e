package dev.ishitori.job;

import static java.util.stream.Collectors.joining;

import dev.ishitori.Listener;
import dev.ishitori.Summary;
import dev.ishitori.common.text.Amounts;
import dev.ishitori.common.text.Encoding;
import dev.ishitori.common.text.SafeText;
import dev.ishitori.common.text.SmallFiles;
import dev.ishitori.failure.BadInput;
import dev.ishitori.plan.Given;
import dev.ishitori.plan.Options;
import dev.ishitori.report.Reports;
import dev.ishitori.store.LogFiles;
import dev.ishitori.store.OwnFiles;
import dev.ishitori.store.RunFile;
import dev.ishitori.store.RunFolder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The folder that a job's results go to, with the options --overwrite and --strict. */
record OutputFolder(Given given) {
  private static final int MAX_LOGS_SHOWN = 3;
  private static final int LOG_LINES = 3;

  /** Returns the folder that the user named, or else a new one for this kind of job. */
  Path place(String label) {
    Path folder = given.find(Options.OUT).orElse(null);
    if (folder != null && folder.toString().isEmpty()) {
      throw new BadInput("--out is empty; name a folder, or . for this one");
    }
    return folder == null ? RunFolder.fresh(label) : folder;
  }

  RunFolder start(RunFile run, Listener listener) {
    Path place = place(run.plan().settings().job().label());
    RunFolder started = RunFolder.start(place, run.in(place), given.isOn(Options.OVERWRITE));
    started.takeNoteOnKeptFiles().ifPresent(note -> listener.warning("Note: " + note));
    if (started.start() == RunFolder.Start.AGAIN) {
      listener.info(
          "Playing the run in " + started.path() + " again, since an exec: bot may have changed.");
    } else if (started.start() == RunFolder.Start.RESUMED && started.results().isFinished()) {
      listener.info("The run in " + started.path() + " is finished already.");
    } else if (started.start() == RunFolder.Start.RESUMED) {
      listener.info(
          "Resuming the run in "
              + started.path()
              + "."
              + (run.plan().hasExec()
                  ? " If an exec: bot has changed since, start again with --overwrite."
                  : ""));
    }
    return started;
  }

  Summary summary(RunFolder run, Reports.Written written) {
    // On Gradescope the score is the verdict.
    boolean failed = written.failed() && !given.has(MarkingOptions.GRADESCOPE);
    run.logs().flush();
    List<String> notes = new ArrayList<>(written.notes());
    notes.addAll(logNotes(run, written.faulting()));
    List<String> digest = new ArrayList<>(written.digest());
    Optional<String> kept = run.takeNoteOnKeptFiles();
    kept.ifPresent(notes::add);
    // The page does not have this one.
    kept.filter(any -> !digest.isEmpty()).ifPresent(note -> digest.add("Note: " + note));
    if (run.plan().settings().anonymize()) {
      notes.add(
          "Publish %s. The rest of %s is private: it says who is who."
              .formatted(run.path().resolve(OwnFiles.PUBLIC), run.path()));
    }
    return new Summary(
        run.path(),
        written.text(),
        List.copyOf(notes),
        written.lookAt(),
        List.copyOf(digest),
        written.held(),
        layers(run.run()),
        !failed && !(given.isOn(Options.STRICT) && written.hasFaults()));
  }

  /**
   * Points to what faulting bots printed. Logs differ between runs, so this is for the terminal
   * alone.
   */
  private static List<String> logNotes(RunFolder run, List<String> faulting) {

    List<Path> files =
        faulting.stream()
            .flatMap(name -> run.plan().find(name).stream())
            .map(run.logs()::fileOf)
            .filter(Files::isRegularFile)
            .toList();
    // A bot may print its author's name.
    if (files.size() > (run.plan().settings().anonymize() ? 0 : MAX_LOGS_SHOWN)) {
      return List.of(
          "What the faulting bots printed is in " + run.path().resolve(LogFiles.FOLDER) + ".");
    }
    return files.stream()
        .map(
            file -> {
              List<String> lines =
                  Encoding.text(SmallFiles.read(file, "the log", 1))
                      .lines()
                      .filter(line -> !line.isBlank())
                      .toList();
              return run.path().resolve(LogFiles.FOLDER).resolve(file.getFileName())
                  + " has what that bot printed. It ends: "
                  + lines.stream()
                      .skip(Math.max(0, lines.size() - LOG_LINES))
                      .map(line -> SafeText.clipped(line.strip(), 120))
                      .collect(joining(" | "));
            })
        .toList();
  }

  static String layers(RunFile run) {
    if (run.botList().hasOnlyBuiltIns()) {
      return "Layers: none, as all the bots are built in.";
    }
    RunFile.Layers layers = run.layers();
    String unguarded =
        layers.unguarded().isEmpty()
            ? ""
            : " (but not for " + Amounts.of(layers.unguarded().size(), "bot") + ")";
    String sandbox =
        "bubblewrap sandbox" + (run.plan().hasExec() ? " (but not for exec: bots)" : "");
    return "Layers: guard"
        + unguarded
        + ", worker processes, "
        + (layers.sandbox() ? sandbox : "no sandbox (" + layers.whyNoSandbox() + ")")
        + ".";
  }
}
