package dev.ishitori;

import dev.ishitori.common.text.Amounts;
import dev.ishitori.failure.BadInput;
import dev.ishitori.plan.Entrant;
import dev.ishitori.store.RecordKind;
import dev.ishitori.store.RunFile;
import dev.ishitori.store.RunFolder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The finished run that {@code --from} names, whose results for unchanged bots are used again. */
record EarlierRun(Path path) {
  /** Returns the job with the earlier pseudonyms, having checked that the settings are the same. */
  LoadedJob adopt(LoadedJob job, OutputFolder output) {
    if (output.folder != null
        && output.folder.toAbsolutePath().normalize().equals(path.toAbsolutePath().normalize())) {
      throw new BadInput("--from and --out are the same folder; give --out a new one");
    }
    try (RunFolder earlier = RunFolder.open(path, false)) {
      earlier.requireWhole();
      String label = earlier.plan().settings().job().label();
      if (!label.equals(job.plan().settings().job().label())) {
        throw new BadInput(
            "--from: " + path + " was made by '" + label + "'; give a folder of this command");
      }
      if (earlier.run().playVersion() != RunFile.PLAY) {
        throw new BadInput(
            "--from: "
                + path
                + " was played by "
                + earlier.run().playedBy()
                + ", and some bots play or are judged differently now; leave --from out, to play"
                + " everything again. 'ishitori compare' still takes both folders");
      }
      Map<String, Object> then = earlier.plan().optionsOfPlay();
      Map<String, Object> now = job.plan().optionsOfPlay();
      Stream.concat(then.keySet().stream(), now.keySet().stream())
          .filter(option -> !Objects.equals(then.get(option), now.get(option)))
          .findFirst()
          .ifPresent(
              option -> {
                throw new BadInput(
                    "--from: "
                        + path
                        + " has "
                        + option
                        + " "
                        + then.getOrDefault(option, "unset")
                        + ", not "
                        + now.getOrDefault(option, "unset")
                        + "; give the same options, or leave --from out");
              });
      return new LoadedJob(
          job.context(),
          job.plan().withPseudonymsOf(earlier.plan()),
          job.botList(),
          job.roster(),
          job.workers(),
          job.jobs());
    }
  }

  void copyInto(RunFolder folder, Listener listener) {
    if (folder.results().isFinished()) {
      return;
    }
    try (RunFolder earlier = RunFolder.open(path, false)) {
      List<Entrant> bots = folder.plan().accepted();
      // An exec: bot can change through files that no hash covers.
      for (RecordKind kind :
          List.of(RecordKind.TRIAL, RecordKind.SLICE, RecordKind.FINDINGS, RecordKind.SURVEY)) {
        folder
            .results()
            .copyFrom(earlier.results(), kind, bot -> bots.get(bot).kind() != Entrant.Kind.EXEC);
      }
      Set<Long> known =
          LongStream.of(earlier.plan().resultKeys()).boxed().collect(Collectors.toSet());
      long[] keys = folder.plan().resultKeys();
      long kept =
          IntStream.range(0, keys.length)
              .filter(bot -> known.contains(keys[bot]) && bots.get(bot).kind() != Entrant.Kind.EXEC)
              .count();
      listener.info(
          "Using what "
              + path
              + " knows of "
              + Amounts.of(kept, "bot")
              + "; "
              + (keys.length - kept)
              + " new or changed.");
    }
  }
}
