package dev.ishitori.plan;

import dev.ishitori.api.Rules;
import dev.ishitori.game.Range;
import dev.ishitori.game.Rulesets;
import java.nio.file.Path;

/**
 * The options of several commands: the game, the entrants and the folder. Each other option lies
 * beside the code that reads it.
 */
public final class Options {
  public static final Option<String> N =
      Option.range("-n")
          .described(
              "RANGE",
              "Stones at the start: 21, 5..100, 10..1000:10, or several joined by commas.");
  public static final Option<String> M =
      Option.range("-m").described("RANGE", "The most that one move may take.");
  public static final Option<Integer> ONE_N =
      Option.count("-n", 1, Range.MAX).described("N", "Stones at the start.");
  public static final Option<Integer> ONE_M =
      Option.count("-m", 1, Range.MAX).described("M", M.help());
  public static final Option<Rules> RULES =
      Option.of("--rules", Rulesets::ending)
          .offering("misere", "leave-one", "normal")
          .described("RULES", "misere (the default), leave-one or normal.");
  public static final Option<String> TAKES =
      Option.of("--takes", text -> Rulesets.of(Rules.MISERE, text).takes())
          .described(
              "TAKES",
              "The legal takes: any from 1 to m (the default), a set such as 1,3,4, half or"
                  + " fibonacci.");
  public static final Option<Long> SEED =
      Option.whole("--seed", Long.MIN_VALUE, Long.MAX_VALUE)
          .described("N", "The seed of all randomness (0).");

  public static final Option<String> BOT =
      Option.text("BOT")
          .naming(Option.Input.BOT)
          .described(
              "BOT",
              "A built-in, exec:COMMAND, or a path to a source, a JAR, an archive or a folder.");
  public static final Option<Path> SUBMISSIONS =
      Option.path("--submissions")
          .described(
              "PATH",
              "A class's download or folder. May be repeated: later work replaces earlier.");
  public static final Option<String> LAYOUT =
      Option.text("--layout")
          .described(
              "LAYOUT",
              "A site's name, plain, or a pattern such as '{student}_{attempt}_handin*'.");

  public static final Option<Path> FOLDER =
      Option.path("DIR").described("DIR", "The run's folder.");
  public static final Option<Path> OUT =
      Option.output("--out")
          .described(
              "DIR",
              "The folder for the results (a new one under ./results/). If it holds the same run,"
                  + " that is resumed.");
  public static final Option<Path> FROM =
      Option.path("--from")
          .described(
              "DIR", "Reuse what a finished job of the same settings knows of unchanged bots.");
  public static final Option<Boolean> OVERWRITE =
      Option.flag("--overwrite", "Delete the run in --out first. Other files stay.");
  public static final Option<Boolean> STRICT =
      Option.flag(
          "--strict",
          "Exit with 1 after any fault, or if an entrant is rejected, unjudged or benched.");
  public static final Option<Integer> JOBS =
      Option.count("--jobs", 1, 1024)
          .described("N", "The workers that play at once (as many as cores and memory allow).");

  /** Whether stones may be drawn with a character that ASCII lacks. The terminal says so. */
  public static final Option<Boolean> UNICODE = Option.flag("unicode", "");

  /** Each {@code @FILE} that was read. The command line says so. */
  public static final Option<Path> ARGUMENT_FILE = Option.path("@FILE");

  private Options() {}
}
