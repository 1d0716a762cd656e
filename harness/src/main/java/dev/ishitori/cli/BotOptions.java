package dev.ishitori.cli;

import static dev.ishitori.cli.Subcommand.ifGiven;

import dev.ishitori.BotRequest;
import dev.ishitori.plan.Options;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How bots are loaded and what they play under. */
final class BotOptions {
  @Mixin GameOptions game = new GameOptions();

  @Option(names = "--seed", paramLabel = "N", description = "The seed of all randomness (0).")
  @Nullable String seed;

  @Option(
      names = "--method",
      paramLabel = "NAME",
      description = "The name of the method that gives the take (take).")
  @Nullable String method;

  @Option(
      names = "--class",
      paramLabel = "NAME",
      description = "The bot's class, simple or qualified, wherever no #Class is given.")
  @Nullable String botClass;

  @Option(
      names = "--call",
      paramLabel = "EXPR",
      description =
          "An expression that gives the take from stones and maxTake. The first that fits counts.")
  List<String> calls = new ArrayList<>();

  @Option(
      names = "--adapter",
      paramLabel = "FILE",
      description = "Your own bot, built with each submission of its language.")
  List<Path> adapters = new ArrayList<>();

  @Option(
      names = "--with",
      paramLabel = "PATH",
      description = "The course's own code. It wins over a student's copy.")
  List<Path> with = new ArrayList<>();

  @Option(
      names = "--infer",
      description = "Work out the call for each submission that no --call or adapter fits.")
  boolean infer;

  @Option(
      names = "--python",
      paramLabel = "PATH",
      description = "The Python interpreter (python3).")
  @Nullable String python;

  @Option(
      names = "--runner",
      paramLabel = "GLOB=COMMAND",
      description = "Run a submission's matching file by the line protocol; {} is the file.")
  List<String> runners = new ArrayList<>();

  @Option(names = "--move-time", paramLabel = "TIME", description = "The time for one move (1s).")
  @Nullable String moveTime;

  @Option(
      names = "--max-steps",
      paramLabel = "N",
      description = "The loop turns and calls for one move (1000000).")
  @Nullable String maxSteps;

  @Option(
      names = "--max-faults",
      paramLabel = "N",
      description =
          "The costly faults after which a bot forfeits the rest of a match; 0 for never (5).")
  @Nullable String maxFaults;

  @Option(
      names = "--memory",
      paramLabel = "SIZE",
      description = "The memory of each worker (256m).")
  @Nullable String memory;

  @Option(
      names = "--trust",
      paramLabel = "NAME",
      description = "Run this bot without the guard, in a process of its own.")
  List<String> trusted = new ArrayList<>();

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description = "The encoding of text files, such as GBK, where it is not recognised.")
  @Nullable String encoding;

  @Option(
      names = "--zip-encoding",
      paramLabel = "NAME",
      description = "The encoding of file names in zips, such as CP932, if the guess is wrong.")
  @Nullable String zipEncoding;

  @Mixin SandboxOption sandbox = new SandboxOption();

  void applyTo(BotRequest<?> request) {
    game.applyTo(request::rules, request::takes);
    ifGiven(seed, Options.SEED::parse, request::seed);
    ifGiven(method, request::method);
    ifGiven(botClass, request::botClass);
    ifGiven(moveTime, Options.MOVE_TIME::parse, request::moveTime);
    ifGiven(maxSteps, Options.MAX_STEPS::parse, request::maxSteps);
    ifGiven(maxFaults, Options.MAX_FAULTS::parseInt, request::maxFaults);
    ifGiven(memory, Options::megabytes, request::memoryMegabytes);
    calls.forEach(request::call);
    adapters.forEach(request::adapter);
    with.forEach(request::with);
    request.infer(infer);
    ifGiven(python, request::python);
    runners.forEach(request::runner);
    trusted.forEach(request::trust);
    ifGiven(encoding, request::encoding);
    ifGiven(zipEncoding, request::zipEncoding);
    request.sandbox(sandbox.mode);
  }
}
