package dev.ishitori.tournament;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ishitori.common.text.SafeText;
import dev.ishitori.failure.BadInput;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.Plan;
import dev.ishitori.plan.Shard;
import dev.ishitori.store.RecordKind;
import dev.ishitori.store.RunFile;
import dev.ishitori.store.RunFolder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The finished shards of one run, checked and ready to be joined. */
public final class Merge {
  private final SortedMap<Integer, Path> shards = new TreeMap<>();
  private final RunFile first;
  private final Path firstPath;
  private final List<String> benched;
  private @Nullable String whyNoSandbox;

  /** Refuses anything but all the shards of one run. */
  public Merge(List<Path> folders) {
    firstPath = folders.get(0);
    try (RunFolder folder = RunFolder.openToRead(firstPath)) {
      first = folder.run();
      benched = benched(folder);
    }
    List<String> unfinished = new ArrayList<>();
    Map<Path, List<String>> benches = new LinkedHashMap<>();
    for (Path path : folders) {
      try (RunFolder folder = RunFolder.openToRead(path)) {
        Shard shard = requireSameRun(folder);
        if (!folder.results().isFinished()) {
          unfinished.add(path + " (shard " + shard + ")");
        }
        shards.putIfAbsent(shard.index(), path);
        benches.put(path, benched(folder));
        whyNoSandbox = whyNoSandbox == null ? folder.run().layers().whyNoSandbox() : whyNoSandbox;
      }
    }
    if (!unfinished.isEmpty()) {
      throw new BadInput(
          "unfinished: "
              + String.join(", ", unfinished)
              + "; run each again with the same --out, then merge");
    }
    int count = requireNonNull(first.shard()).count();
    List<String> gaps =
        IntStream.rangeClosed(1, count)
            .filter(index -> !shards.containsKey(index))
            .mapToObj(index -> index + "/" + count)
            .toList();
    if (!gaps.isEmpty()) {
      throw new BadInput(
          "missing: shard "
              + SafeText.clipped(String.join(", ", gaps), 1000)
              + "; give the folders of all "
              + count
              + " shards");
    }
    benches.forEach(this::requireSameBench);
  }

  private Shard requireSameRun(RunFolder folder) {
    Shard shard = folder.run().shard();
    if (shard == null) {
      throw new BadInput(
          folder.path()
              + " is a whole run, not a shard; give only folders that were made with --shard");
    }
    int count = requireNonNullElse(first.shard(), shard).count();
    Optional<String> difference = folder.run().differenceTo(first);
    if (difference.isEmpty() && shard.count() != count) {
      difference = Optional.of("it is one of " + shard.count() + " shards, not of " + count);
    }
    if (difference.isPresent()) {
      throw new BadInput(
          folder.path()
              + " (shard "
              + shard
              + ") is of another plan than "
              + firstPath
              + " ("
              + difference.get()
              + "); merge the shards of one command and one version");
    }
    return shard;
  }

  private void requireSameBench(Path path, List<String> bench) {
    if (!bench.equals(benched)) {
      throw new BadInput(
          "the shards benched different bots: "
              + firstPath
              + " benched "
              + benched
              + ", but "
              + path
              + " benched "
              + bench
              + "; play them again with limits that those bots clearly meet or miss, or with"
              + " --max-faults 0");
    }
  }

  private static List<String> benched(RunFolder folder) {
    List<Entrant> accepted = folder.plan().accepted();
    return Trial.benched(folder.plan(), folder.results()).keySet().stream()
        .map(id -> accepted.get(id).shownAs())
        .toList();
  }

  /**
   * Returns the {@code run.json} of the joined run. It claims the sandbox only if every shard had
   * it.
   */
  public RunFile runFile(List<String> files) {
    return first.merged(whyNoSandbox, files);
  }

  public Plan plan() {
    return first.plan();
  }

  /** Copies the shards' records into a folder of the same plan. */
  public void into(RunFolder whole) {
    try (RunFolder shard = RunFolder.openToRead(requireNonNull(shards.get(1)))) {
      whole.results().copyFrom(shard.results(), RecordKind.TRIAL);
    }
    if (!benched(whole).equals(benched)) {
      throw new BadInput(
          "--out: "
              + whole.path()
              + " holds a run that benched other bots; use another folder, or --overwrite");
    }

    for (Path path : shards.values()) {
      try (RunFolder shard = RunFolder.openToRead(path)) {
        whole.results().copyFrom(shard.results(), RecordKind.SLICE);
        whole.logs().addAll(path);
      }
    }
  }
}
