package dev.ishitori.cli;

import dev.ishitori.entry.EntryForm;
import dev.ishitori.failure.BadInput;
import dev.ishitori.game.Range;
import dev.ishitori.plan.Job;
import dev.ishitori.plan.Settings;
import dev.ishitori.pool.Workers;
import dev.ishitori.report.Narration;
import dev.ishitori.store.RunFolder;
import dev.ishitori.tournament.Replay;
import dev.ishitori.tournament.Tournament;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "replay",
    sortOptions = false,
    description = "Show one game of a stored run, move by move.",
    footerHeading = "%nExample:%n",
    footer = "  ishitori replay results/final --first greedy --second optimal -n 21 -m 3")
final class ReplayCommand implements Callable<Integer> {
  @Parameters(paramLabel = "DIR", description = "The run's folder.")
  Path path = Path.of("");

  @Option(
      names = "--first",
      paramLabel = "NAME",
      required = true,
      description = "The bot that moved first.")
  String first = "";

  @Option(names = "--second", paramLabel = "NAME", required = true, description = "Its opponent.")
  String second = "";

  @Option(names = "-n", paramLabel = "N", required = true, description = "Stones at the start.")
  String n = "";

  @Option(
      names = "-m",
      paramLabel = "M",
      required = true,
      description = "The most that one move may take.")
  String m = "";

  @Option(names = "--round", paramLabel = "R", description = "The round (1).")
  @Nullable String round;

  @Mixin SandboxOption sandbox = new SandboxOption();
  @Mixin Help help = new Help();

  @Override
  public Integer call() {
    try (RunFolder folder = RunFolder.open(path, false)) {
      Settings settings = folder.plan().settings();
      if (settings.job() != Job.RUN) {
        throw new BadInput(
            path
                + " was made by '"
                + settings.job().label()
                + "', and replay shows the games of 'run'; run these bots first");
      }
      folder.requireWhole();
      Replay replay =
          new Replay(
              new Tournament(folder.plan(), folder.journal()),
              first,
              second,
              (int) Values.whole("-n", n, 1, 1, Range.MOST),
              (int) Values.whole("-m", m, 1, 1, Range.MOST),
              Values.whole("--round", round, 1, 1, 1_000_000_000));
      EntryForm form = folder.run().form();
      Workers workers = sandbox.workers(settings);
      Replay.Shown shown =
          replay.show(
              Entered.load(
                  Files.isDirectory(Path.of(form.folder()))
                      ? form
                      : form.from(Path.of("").toAbsolutePath()),
                  workers,
                  settings,
                  true,
                  name ->
                      name.equals(replay.first().name()) || name.equals(replay.second().name())),
              workers);
      new Narration(settings.rules(), Main.TERMINAL.unicode())
          .tell(
              shown.game(),
              replay.first().shownAs(),
              replay.second().shownAs(),
              Main.TERMINAL::say);
      if (!shown.remark().isEmpty()) {
        Main.TERMINAL.warn("Note: " + shown.remark());
      }
      return Exit.DONE;
    }
  }
}
