package dev.ishitori.cli;

import static java.util.Objects.requireNonNull;

import dev.ishitori.AuditRequest;
import dev.ishitori.Ishitori;
import dev.ishitori.common.text.Terminal;
import dev.ishitori.failure.BadInput;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The program's entry point. */
@Command(
    name = "ishitori",
    versionProvider = Main.Version.class,
    description =
        "Runs and judges bots for the stone-taking game: n stones, take 1 to m, and whoever takes"
            + " the last one loses.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  ishitori run                                 the built-in bots against each other",
      "  ishitori run a.jar MyBot.java optimal -n 5..100 -m 2..99",
      "  ishitori audit MyBot.java                    the smallest position that it gets wrong",
      "  ishitori audit --submissions class.zip --gradebook grades.csv",
      "  ishitori check my.jar --baseline base.json   fail if it got worse",
      "",
      "'ishitori help COMMAND' lists a command's options. @FILE reads arguments from a file."
    })
public final class Main {

  private static final List<String> COMMANDS =
      List.of(
          "run",
          "audit",
          "check",
          "duel",
          "replay",
          "play",
          "solve",
          "new",
          "bots",
          "report",
          "compare",
          "merge",
          "completion",
          "help");

  @Mixin Help help = new Help();

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Show the version.")
  boolean version;

  private Main() {}

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"ishitori " + Ishitori.version()};
    }
  }

  public static void main(String[] arguments) {
    Locale.setDefault(Locale.ROOT);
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

  /** Reads the arguments of {@code audit} into a request. */
  public static AuditRequest auditRequest(List<String> arguments) {
    CommandLine line = commandLine(List.of("audit"));
    try {
      line.parseArgs(
          Stream.concat(Stream.of("audit"), ArgumentFiles.expand(arguments).stream())
              .toArray(String[]::new));
    } catch (CommandLine.ParameterException e) {
      throw new BadInput(Failures.describe(e));
    }
    return requireNonNull(line.getSubcommands().get("audit")).<AuditCommand>getCommand().request();
  }

  private static int dispatch(List<String> arguments, Terminal terminal) {
    // Reading every command's annotations would take a good part of a short run.
    boolean named = !arguments.isEmpty() && COMMANDS.contains(arguments.get(0));
    CommandLine line =
        commandLine(named ? arguments.subList(0, 1) : COMMANDS)
            .setOut(terminal.out())
            .setErr(terminal.err());
    CommandLine.ParseResult parsed = line.parseArgs(arguments.toArray(String[]::new));
    if (CommandLine.printHelpIfRequested(parsed)) {
      return Exit.DONE;
    }
    if (!parsed.hasSubcommand()) {
      line.usage(terminal.out());
      throw new BadInput("no command was given; try 'ishitori run'");
    }
    return parsed.subcommand().commandSpec().commandLine().<Subcommand>getCommand().run(terminal);
  }

  static CommandLine everyCommand() {
    return commandLine(COMMANDS);
  }

  private static CommandLine commandLine(List<String> commands) {
    CommandLine line = new CommandLine(new Main());
    commands.forEach(name -> line.addSubcommand(name, command(name)));
    Map<String, CommandLine.IHelpSectionRenderer> sections =
        new HashMap<>(line.getHelpSectionMap());
    sections.put(CommandLine.Model.UsageMessageSpec.SECTION_KEY_OPTION_LIST, new OptionGroups());
    return line.setHelpSectionMap(sections)
        .setExpandAtFiles(false)
        .setOverwrittenOptionsAllowed(true)
        .setInterpolateVariables(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setUsageHelpWidth(100)
        .setUsageHelpLongOptionsMaxWidth(28);
  }

  private static Subcommand command(String name) {
    return switch (name) {
      case "run" -> new RunCommand();
      case "audit" -> new AuditCommand();
      case "check" -> new CheckCommand();
      case "duel" -> new DuelCommand();
      case "replay" -> new ReplayCommand();
      case "play" -> new PlayCommand();
      case "solve" -> new SolveCommand();
      case "new" -> new NewCommand();
      case "bots" -> new BotsCommand();
      case "report" -> new ReportCommand();
      case "compare" -> new CompareCommand();
      case "merge" -> new MergeCommand();
      case "completion" -> new CompletionCommand();
      default -> new HelpCommand();
    };
  }
}
