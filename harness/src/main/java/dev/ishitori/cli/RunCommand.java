package dev.ishitori.cli;

import static dev.ishitori.cli.Subcommand.ifGiven;

import dev.ishitori.RunRequest;
import dev.ishitori.common.text.Terminal;
import dev.ishitori.plan.Options;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "run",
    sortOptions = false,
    abbreviateSynopsis = true,
    description = "Play a round-robin. The default grid is -n 5..100 -m 2..10.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  ishitori run",
      "  ishitori run mine=a.jar MyBot.java noisy:0.1 \"exec:python3 bot.py\" -n 21 -m 3 --rounds"
          + " 1000",
      "  ishitori run --submissions class.zip optimal --out final"
    })
final class RunCommand implements Subcommand {

  @Parameters(
      paramLabel = "BOT",
      description =
          "A built-in, exec:COMMAND, or a path to a source, a JAR, an archive or a folder. NAME=BOT"
              + " names it. With none: random greedy optimal.")
  List<String> bots = new ArrayList<>();

  @Mixin SubmissionsOption submissions = new SubmissionsOption();

  @Option(
      names = "--rounds",
      paramLabel = "N",
      description = "How often each position is played in a match (1).")
  @Nullable String rounds;

  @Option(
      names = "--exact",
      description = "Ask each bot once and compute the matches, so that no luck enters.")
  boolean exact;

  @Option(names = "--games", description = "Write every game to games.csv.")
  boolean games;

  @Option(names = "--gauntlet", paramLabel = "NAME", description = "Play only this bot's matches.")
  @Nullable String gauntlet;

  @Option(
      names = "--anonymize",
      description = "Show pseudonyms, with the key in anonymize-key.csv.")
  boolean anonymize;

  @Option(
      names = "--shard",
      paramLabel = "I/N",
      description = "Play share I of N, for 'merge' to join.")
  @Nullable String shard;

  @Option(
      names = "--from",
      paramLabel = "DIR",
      description = "Reuse what a finished run of the same settings knows of unchanged bots.")
  @Nullable Path from;

  @Mixin SlurmOptions slurm = new SlurmOptions();
  @Mixin JobOptions options = new JobOptions();

  @Override
  public int run(Terminal terminal) {
    RunRequest request =
        new RunRequest()
            .bots(bots.toArray(String[]::new))
            .exact(exact)
            .games(games)
            .anonymize(anonymize);
    options.applyTo(request);
    submissions.downloads.forEach(request::submissions);
    ifGiven(submissions.layout, request::layout);
    ifGiven(rounds, Options.ROUNDS::parse, request::rounds);
    ifGiven(from, request::from);
    ifGiven(gauntlet, request::gauntlet);
    ifGiven(shard, request::shard);
    slurm.applyTo(request);
    Screen screen = new Screen(terminal, options.output.quiet);
    return screen.conclude(screen.show(ishitori -> ishitori.run(request)).summary());
  }
}
