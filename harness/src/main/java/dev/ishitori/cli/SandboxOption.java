package dev.ishitori.cli;

import dev.ishitori.plan.Settings;
import dev.ishitori.pool.SandboxMode;
import dev.ishitori.pool.Workers;
import picocli.CommandLine.Option;

/** Whether workers run inside bubblewrap. */
final class SandboxOption {
  @Option(
      names = "--sandbox",
      paramLabel = "MODE",
      description = "auto (the default), required or off: whether workers run inside bubblewrap.")
  SandboxMode mode = SandboxMode.AUTO;

  /** Starts the first worker, which comes up while the bots are being loaded. */
  Workers workers(Settings settings) {
    return new Workers(mode, settings.limits().memoryMegabytes());
  }
}
