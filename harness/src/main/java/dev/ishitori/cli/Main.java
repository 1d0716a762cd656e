package dev.ishitori.cli;

import dev.ishitori.Ishitori;
import dev.ishitori.common.text.Terminal;
import dev.ishitori.failure.BadInput;
import dev.ishitori.job.WarmUp;
import dev.ishitori.plan.Given;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The program's entry point. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    Locale.setDefault(Locale.ROOT);
    switch (arguments.length == 0 ? "" : arguments[0]) {
      case "run" -> WarmUp.forRun();
      case "audit", "check" -> WarmUp.forAudit();
      default -> {}
    }
    // Picocli would otherwise look for Groovy, and load a converter for each of many types that no
    // option has.
    System.setProperty("picocli.disable.closures", "true");
    System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
    System.exit(run(List.of(arguments), Terminal.system()));
  }

  /** Carries out one command line in this JVM, and returns its exit code. */
  public static int run(List<String> arguments, Terminal terminal) {
    try {
      return dispatch(ArgumentFiles.expand(arguments), terminal);
    } catch (Throwable e) {
      return new Failures(terminal).report(e);
    } finally {
      terminal.flush();
    }
  }

  /** Reads the arguments of a command. */
  public static Given options(String command, List<String> arguments) {
    List<Word> words =
        ArgumentFiles.expand(Stream.concat(Stream.of(command), arguments.stream()).toList());
    try {
      return commandOf(parse(commandLine(List.of(command)), words)).given();
    } catch (CommandLine.ParameterException e) {
      throw new BadInput(Failures.describe(e));
    }
  }

  private static int dispatch(List<Word> words, Terminal terminal) {
    // Setting up every command would take a good part of a short run.
    String name = words.isEmpty() ? "" : words.get(0).text();
    CommandLine line =
        commandLine(Commands.NAMES.contains(name) ? List.of(name) : Commands.NAMES)
            .setOut(terminal.out())
            .setErr(terminal.err());
    CommandLine.ParseResult parsed = parse(line, words);
    if (CommandLine.printHelpIfRequested(parsed)) {
      return Exit.DONE;
    }
    if (!parsed.hasSubcommand()) {
      line.usage(terminal.out());
      throw new BadInput("no command was given; try 'ishitori run'");
    }
    return commandOf(parsed).run(terminal);
  }

  private static CommandLine.ParseResult parse(CommandLine line, List<Word> words) {
    CommandLine named = words.isEmpty() ? null : line.getSubcommands().get(words.get(0).text());
    Stream<String> texts =
        named == null
            ? words.stream().map(Word::text)
            : named.<Command>getCommand().locate(words).stream();
    return line.parseArgs(texts.toArray(String[]::new));
  }

  private static Command commandOf(CommandLine.ParseResult parsed) {
    return (Command) parsed.subcommand().commandSpec().userObject();
  }

  static CommandLine everyCommand() {
    return commandLine(Commands.NAMES);
  }

  private static CommandLine commandLine(List<String> commands) {
    CommandSpec main =
        CommandSpec.create()
            .name("ishitori")
            .versionProvider(() -> new String[] {"ishitori " + Ishitori.version()})
            .addOption(Command.helpOption())
            .addOption(
                OptionSpec.builder("-V", "--version")
                    .versionHelp(true)
                    .description("Show the version.")
                    .build());
    main.usageMessage()
        .description(
            "Runs and judges bots for the stone-taking game: n stones, take 1 to m, and whoever"
                + " takes the last one loses.")
        .footerHeading("%nExamples:%n")
        .footer(
            "  ishitori run                                 the built-in bots against each other",
            "  ishitori run a.jar MyBot.java optimal -n 5..100 -m 2..99",
            "  ishitori audit MyBot.java                    the smallest position that it gets"
                + " wrong",
            "  ishitori audit --submissions class.zip --gradebook grades.csv",
            "  ishitori check my.jar --baseline base.json   fail if it got worse",
            "",
            "'ishitori help COMMAND' lists a command's options. @FILE reads arguments from a"
                + " file.");
    CommandLine line = new CommandLine(main);
    commands.forEach(name -> line.addSubcommand(name, Commands.named(name).commandLine()));
    return line.setExpandAtFiles(false)
        .setOverwrittenOptionsAllowed(true)
        .setInterpolateVariables(false)
        .setUsageHelpWidth(100)
        .setUsageHelpLongOptionsMaxWidth(28);
  }
}
