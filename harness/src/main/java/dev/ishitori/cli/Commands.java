package dev.ishitori.cli;

import static dev.ishitori.plan.Options.BOT;
import static dev.ishitori.plan.Options.FOLDER;
import static dev.ishitori.plan.Options.FROM;
import static dev.ishitori.plan.Options.JOBS;
import static dev.ishitori.plan.Options.LAYOUT;
import static dev.ishitori.plan.Options.M;
import static dev.ishitori.plan.Options.N;
import static dev.ishitori.plan.Options.ONE_M;
import static dev.ishitori.plan.Options.ONE_N;
import static dev.ishitori.plan.Options.OUT;
import static dev.ishitori.plan.Options.OVERWRITE;
import static dev.ishitori.plan.Options.RULES;
import static dev.ishitori.plan.Options.SEED;
import static dev.ishitori.plan.Options.STRICT;
import static dev.ishitori.plan.Options.SUBMISSIONS;
import static dev.ishitori.plan.Options.TAKES;

import dev.ishitori.AuditResult;
import dev.ishitori.CompareResult;
import dev.ishitori.FinalResult;
import dev.ishitori.Ishitori;
import dev.ishitori.ReplayResult;
import dev.ishitori.SolveResult;
import dev.ishitori.common.text.ShellWords;
import dev.ishitori.common.text.Terminal;
import dev.ishitori.failure.BadInput;
import dev.ishitori.job.JobOptions;
import dev.ishitori.job.Kit;
import dev.ishitori.job.MarkingOptions;
import dev.ishitori.plan.FindingOptions;
import dev.ishitori.plan.Job;
import dev.ishitori.plan.LimitOptions;
import dev.ishitori.plan.Option;
import dev.ishitori.plan.Options;
import dev.ishitori.plan.Param;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import picocli.AutoComplete;
import picocli.CommandLine;

/** Every command: what it takes, with its usual user's needs first, and what it shows. */
final class Commands {
  static final List<String> NAMES =
      List.of(
          "run",
          "audit",
          "check",
          "duel",
          "replay",
          "final",
          "play",
          "solve",
          "new",
          "bots",
          "report",
          "compare",
          "merge",
          "completion",
          "help");

  static final Option<Boolean> QUIET =
      Option.flag("--quiet", "Show nothing but warnings and errors.");

  private static final Option.Group GAME = new Option.Group("The game", RULES, TAKES, SEED);

  private Commands() {}

  static Command named(String name) {
    return switch (name) {
      case "run" -> run();
      case "audit" -> audit();
      case "check" -> check();
      case "duel" -> duel();
      case "replay" -> replay();
      case "final" -> playFinal();
      case "play" -> play();
      case "solve" -> solve();
      case "new" -> newProject();
      case "bots" -> bots();
      case "report" -> report();
      case "compare" -> compare();
      case "merge" -> merge();
      case "completion" -> completion();
      default -> help();
    };
  }

  private static Command run() {
    return new Command(
            "Play a round-robin. The default grid is -n 5..100 -m 2..10.",
            (given, screen) -> screen.conclude(screen.jobs().run(given).summary()))
        .operand(
            BOT.described(
                "BOT",
                "A JAR, a source, an archive or a folder; a built-in; or exec:COMMAND. NAME=BOT"
                    + " names it. With none: random greedy optimal."),
            "0..*")
        .group("Everyday options", N, M, Job.Run.ROUNDS, Param.OPTION, OUT)
        .groups(GAME, Job.Run.GROUP)
        .group("A class", SUBMISSIONS, LAYOUT)
        .group("Results", JobOptions.TIMINGS, FROM, OVERWRITE, STRICT, QUIET)
        .groups(FindingOptions.GROUP, LimitOptions.GROUP)
        .group(
            "Cores and clusters",
            JOBS,
            JobOptions.SHARD,
            JobOptions.SLURM,
            JobOptions.SBATCH_OPTION,
            JobOptions.WAIT)
        .examples(
            "ishitori run a.jar b.jar c.jar -n 5..100 -m 2..10 --out league",
            "ishitori run mine=a.jar MyBot.java noisy:0.1 \"exec:python3 bot.py\" -n 21 -m 3"
                + " --rounds 1000",
            "ishitori run --submissions class.zip optimal --out final");
  }

  private static Command audit() {
    return new Command(
            "Judge bots against perfect play. The default grid is -n 1..100 -m 1..10.",
            (given, screen) -> {
              AuditResult result = screen.jobs().audit(given);
              int status = screen.conclude(result.summary());
              return result.complete() ? status : Exit.FAILED;
            })
        .operand(BOT, "0..*")
        .group("Everyday options", N, M, Param.OPTION, OUT)
        .group("A class", SUBMISSIONS, MarkingOptions.GRADEBOOK, MarkingOptions.COLUMN, LAYOUT)
        .groups(MarkingOptions.GROUP, GAME, FindingOptions.GROUP, FindingOptions.CONSOLE_GROUP)
        .group("Results", JobOptions.TIMINGS, FROM, OVERWRITE, STRICT, QUIET)
        .groups(LimitOptions.GROUP)
        .group("Effort", Job.Audit.SAMPLES, Job.Audit.BOT_TIME, JOBS)
        .examples(
            "ishitori audit MyBot.java",
            "ishitori audit --submissions class.zip --gradebook grades.csv --column \"Stone game\""
                + " --points 20");
  }

  private static Command check() {
    return new Command(
            "Fail if a bot got worse than its baseline, or than an earlier bot. Options that are"
                + " not given come from the baseline.",
            (given, screen) -> {
              int status = screen.conclude(screen.jobs().check(given).summary());
              if (given.isOn(JobOptions.UPDATE)) {
                screen.info("The baseline is in " + given.get(JobOptions.BASELINE));
              }
              return status;
            })
        .operand(BOT, "1..*")
        .group(
            "The baseline",
            JobOptions.BASELINE,
            JobOptions.UPDATE,
            JobOptions.AGAINST,
            Job.Audit.GATE,
            Job.Audit.MAX_SLOWDOWN)
        .group("The game", N, M, RULES, TAKES, SEED)
        .group("Variants", Param.OPTION)
        .group("Results", OUT, OVERWRITE, STRICT, QUIET)
        .groups(FindingOptions.GROUP, FindingOptions.CONSOLE_GROUP, LimitOptions.GROUP)
        .group("Effort", Job.Audit.CHECK_SAMPLES, Job.Audit.BOT_TIME, JOBS)
        .examples(
            "ishitori check my.jar --baseline baseline.json --update",
            "ishitori check my.jar --baseline baseline.json",
            "ishitori check new.jar --against old.jar");
  }

  private static Command duel() {
    return new Command(
            "Test whether the first bot is stronger than the second, with no more games than it"
                + " takes.",
            (given, screen) -> screen.conclude(screen.jobs().duel(given).summary()))
        .operand(BOT.described("BOT", "The bot that should be stronger."), "1")
        .operand(
            BOT.described(
                "RIVAL", "The bot that it should beat, unless --param makes two of the first."),
            "0..1")
        .group("Everyday options", N, M, Param.OPTION, OUT)
        .groups(Job.Duel.GROUP, GAME)
        .group("Results", JobOptions.TIMINGS, OVERWRITE, STRICT, QUIET)
        .groups(FindingOptions.GROUP, LimitOptions.GROUP)
        .group("Cores", JOBS)
        .examples("ishitori duel new.jar old.jar --elo1 20");
  }

  private static Command replay() {
    return new Command(
            "Show one game of a stored run, move by move.",
            (given, screen) -> {
              given.add(Options.UNICODE, "" + screen.terminal().unicode());
              ReplayResult game = screen.jobs().replay(given);
              return screen.print(
                  game.text(), game.remark().isEmpty() ? List.of() : List.of(game.remark()));
            })
        .operand(FOLDER, "1")
        .options(
            JobOptions.FIRST,
            JobOptions.SECOND,
            ONE_N,
            ONE_M,
            JobOptions.ROUND,
            LimitOptions.SANDBOX)
        .requiring(JobOptions.FIRST, JobOptions.SECOND, ONE_N, ONE_M)
        .examples("ishitori replay results/final --first greedy --second optimal -n 21 -m 3");
  }

  private static Command playFinal() {
    return new Command(
            "Play a knockout among the best of a stored run, and write a page for a projector.",
            (given, screen) -> {
              FinalResult result = screen.jobs().playFinal(given);
              result.text().forEach(screen::info);
              screen.info("The page is " + result.folder().resolve("report.html"));
              return screen.print(List.of(), result.notes());
            })
        .operand(FOLDER.described("LEAGUE", "The run's folder."), "1")
        .options(
            JobOptions.TOP,
            SEED.described("N", "The seed of the positions, lots and draws (the league's)."),
            OUT.described(
                "DIR", "The folder for the page and the table (a new one under ./results/)."),
            OVERWRITE.described("", "Replace another final in --out."),
            LimitOptions.SANDBOX,
            QUIET)
        .examples("ishitori final league --top 8 --out final");
  }

  private static Command play() {
    return new Command(
            "Play against a bot yourself. It asks for whatever the options leave open.",
            (given, screen) -> {
              Terminal terminal = screen.terminal();
              given.add(Options.UNICODE, "" + terminal.unicode());
              given.add(JobOptions.ECHOED, "" + terminal.isInteractive());
              screen.jobs().play(given, terminal.in(), terminal.out());
              return Exit.DONE;
            })
        .operand(BOT.described("BOT", "Your opponent (optimal)."), "0..1")
        .group("Everyday options", ONE_N, ONE_M, JobOptions.PERSON_FIRST)
        .groups(GAME, FindingOptions.GROUP, LimitOptions.GROUP)
        .examples("ishitori play MyBot.java -n 21 -m 3 --first me");
  }

  private static Command solve() {
    Option<Boolean> csv = Option.flag("--csv", "Print every position as CSV.");
    return new Command(
            "Show a game's lost piles, winning takes and period. The default grid is an audit's.",
            (given, screen) -> {
              SolveResult result = screen.jobs().solve(given);
              if (given.isOn(csv)) {
                SolutionText.sayAsCsv(result, screen.terminal());
              } else {
                SolutionText.say(result, screen.terminal());
              }
              return Exit.DONE;
            })
        .options(N, M, RULES, TAKES, csv)
        .examples("ishitori solve --takes 1,3,4 --rules normal -n 1..30");
  }

  private static Command newProject() {
    Option<String> language =
        Option.text("--language").described("NAME", "java (the default), python or c.");
    Option<Boolean> ci =
        Option.flag(
            "--ci", "Add a baseline, and a GitHub workflow that fails if the bot gets worse.");
    return new Command(
            "Write a starter project: a bot and its tests. Given an audit's options, it is the kit"
                + " to hand out, with only what students may see.",
            (given, screen) -> {
              Path folder = given.get(FOLDER);
              Path bot =
                  screen
                      .jobs()
                      .newProject(folder, given.get(language, "java"), given, given.isOn(ci));
              List<String> words = new ArrayList<>(List.of("ishitori", "audit", bot.toString()));
              if (Kit.hasOptions(given)) {
                words.add("@" + folder.resolve("game.txt"));
              }
              screen.info(
                  "The project is in " + folder + ". Start with: " + ShellWords.forShell(words));
              return Exit.DONE;
            })
        .operand(FOLDER.described("DIR", "A new or empty folder.").naming(Option.Input.NONE), "1")
        .options(language, ci, N, M, RULES, TAKES)
        .takingOptionsOf(audit())
        .examples("ishitori new starter --language python", "ishitori new kit @options");
  }

  private static Command bots() {
    return new Command(
        "List the built-in bots.",
        (given, screen) -> {
          Ishitori.builtins()
              .forEach(
                  (name, takes) ->
                      screen.info(String.format(Locale.ROOT, "%-9s takes %s", name, takes)));
          return Exit.DONE;
        });
  }

  private static Command report() {
    return new Command(
            "Write a stored run's reports again. Nothing is played, and the bots' files are not"
                + " needed.",
            (given, screen) -> {
              screen.conclude(screen.jobs().report(given.get(FOLDER)));
              // The verdict was the job's; this command's task is done either way.
              return Exit.DONE;
            })
        .operand(FOLDER, "1")
        .options(QUIET);
  }

  private static Command compare() {
    Option<Boolean> csv = Option.flag("--csv", "Print every bot and position as CSV.");
    Option<Boolean> markdown = Option.flag("--markdown", "Print Markdown.");
    return new Command(
            "Show who rose, fell, came or left over runs, or between two audits.",
            (given, screen) -> {
              if (given.isOn(csv) && given.isOn(markdown)) {
                throw new BadInput("--csv and --markdown are two forms of one output; give one");
              }
              CompareResult result = screen.jobs().compare(given);
              if (given.isOn(csv)) {
                return screen.print(result.csv().lines().toList(), result.notes());
              }
              return screen.print(
                  given.isOn(markdown) ? result.markdown() : result.text(), result.notes());
            })
        .operand(FOLDER.described("DIR", "The folders, the earliest first."), "1..*")
        .options(
            OUT.described("DIR", "Write the season's page and season.csv there."),
            OVERWRITE.described("", "Replace another season in --out."),
            csv,
            markdown)
        .examples(
            "ishitori compare week-1 week-2", "ishitori compare week-1 week-2 week-3 --out season");
  }

  private static Command merge() {
    return new Command(
            "Join the shards of a run into the files of a single run.",
            (given, screen) -> screen.conclude(screen.jobs().merge(given).summary()))
        .operand(FOLDER.described("DIR", "The shards' folders."), "1..*")
        .options(OUT, OVERWRITE, STRICT, QUIET)
        .examples("ishitori merge shard-1 shard-2 --out final");
  }

  private static Command completion() {
    return new Command(
            "Print the completion script for bash and zsh.",
            (given, screen) -> {
              screen.terminal().out().print(AutoComplete.bash("ishitori", Main.everyCommand()));
              return Exit.DONE;
            })
        .examples("source <(ishitori completion)");
  }

  private static Command help() {
    Option<String> name = Option.text("COMMAND").described("COMMAND", "With none, all are listed.");
    return new Command(
            "Show a command's options.",
            (given, screen) -> {
              CommandLine all = Main.everyCommand();
              CommandLine wanted =
                  given.has(name) ? all.getSubcommands().get(given.get(name)) : all;
              if (wanted == null) {
                throw new CommandLine.UnmatchedArgumentException(all, given.all(name));
              }
              wanted.usage(screen.terminal().out());
              return Exit.DONE;
            })
        .operand(name, "0..1");
  }
}
