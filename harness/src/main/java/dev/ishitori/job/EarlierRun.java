package dev.ishitori.job;

import dev.ishitori.Listener;
import dev.ishitori.common.text.Amounts;
import dev.ishitori.failure.BadInput;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.Given;
import dev.ishitori.plan.Options;
import dev.ishitori.plan.Plan;
import dev.ishitori.store.RecordKind;
import dev.ishitori.store.RunFolder;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The finished run that {@code --from} names, whose results for unchanged bots are used again. */
record EarlierRun(Path path) {
  static Optional<EarlierRun> of(Given given) {
    Optional<Path> from = given.find(Options.FROM);
    Optional<Path> out = given.find(Options.OUT).map(EarlierRun::normal);
    if (from.isPresent() && from.map(EarlierRun::normal).equals(out)) {
      throw new BadInput("--from and --out are the same folder; give --out a new one");
    }
    return from.map(EarlierRun::new);
  }

  private static Path normal(Path path) {
    return path.toAbsolutePath().normalize();
  }

  /**
   * Returns the plan with the earlier pseudonyms, having checked that the settings are the same.
   */
  Plan adopt(Plan plan) {
    try (RunFolder earlier = RunFolder.openToRead(path)) {
      earlier.requireWhole();
      String label = earlier.plan().settings().job().label();
      if (!label.equals(plan.settings().job().label())) {
        throw new BadInput(
            "--from: " + path + " was made by '" + label + "'; give a folder of this command");
      }
      if (!earlier.run().isPlayedAsToday()) {
        throw new BadInput(
            ("--from: %s was played by %s, and some bots play or are judged differently now; leave"
                    + " --from out, to play everything again. 'ishitori compare' still takes both"
                    + " folders")
                .formatted(path, earlier.run().playedBy()));
      }
      Optional<String> difference =
          Plan.difference(earlier.plan().optionsOfPlay(), plan.optionsOfPlay());
      if (difference.isPresent()) {
        throw new BadInput(
            "--from: %s has %s; give the same options, or leave --from out"
                .formatted(path, difference.get()));
      }
      return plan.withPseudonymsOf(earlier.plan());
    }
  }

  void copyInto(RunFolder folder, Listener listener) {
    if (folder.results().isFinished()) {
      return;
    }
    try (RunFolder earlier = RunFolder.openToRead(path)) {
      List<Entrant> bots = folder.plan().accepted();
      // An exec: bot can change through files that no hash covers.
      for (RecordKind kind :
          List.of(
              RecordKind.TRIAL,
              RecordKind.SLICE,
              RecordKind.FINDINGS,
              RecordKind.UNSEEN,
              RecordKind.SURVEY)) {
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
          "Using what %s knows of %s; %s new or changed."
              .formatted(path, Amounts.of(kept, "bot"), keys.length - kept));
    }
  }
}
