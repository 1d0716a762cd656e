package dev.ishitori.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a class's work is, and how its files are named. */
final class SubmissionsOption {
  @Option(
      names = "--submissions",
      paramLabel = "PATH",
      description = "A class's download or folder. May be repeated: later work replaces earlier.")
  List<Path> downloads = new ArrayList<>();

  @Option(
      names = "--layout",
      paramLabel = "LAYOUT",
      description = "A site's name, plain, or a pattern such as '{student}_{attempt}_handin*'.")
  @Nullable String layout;
}
