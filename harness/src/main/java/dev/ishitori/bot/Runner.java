package dev.ishitori.bot;

import dev.ishitori.common.text.ShellWords;
import dev.ishitori.failure.BadInput;
import dev.ishitori.submission.SubmittedFile;
import java.nio.file.FileSystems;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.PatternSyntaxException;

/**
 * One {@code --runner}.
 *
 * @param glob matches a file's name in lower case, or its path if it has a slash
 * @param words the command, in which {@code {}} stands for the file
 */
public record Runner(String glob, List<String> words) {
  /** Reads {@code GLOB=COMMAND}, or throws {@link BadInput}. */
  public static Runner parse(String rule) {
    String[] parts = rule.split("=", 2);
    try {
      if (parts.length < 2 || parts[0].isBlank() || parts[1].isBlank()) {
        throw new BadInput("give GLOB=COMMAND, as in '*.rb=ruby {}'");
      }
      Runner runner =
          new Runner(parts[0].strip().toLowerCase(Locale.ROOT), ShellWords.split(parts[1]));
      var unused = runner.matcher();
      return runner;
    } catch (PatternSyntaxException e) {
      throw new BadInput(
          "--runner: '"
              + parts[0]
              + "' is no glob ("
              + e.getDescription()
              + "); write one such as *.rb");
    } catch (BadInput e) {
      throw new BadInput("--runner: '" + rule + "' will not do; " + e.getMessage());
    }
  }

  /** Returns the first of the rules that matches a file. */
  public static Optional<Runner> of(SubmittedFile file, List<String> rules) {
    return rules.stream().map(Runner::parse).filter(runner -> runner.matches(file)).findFirst();
  }

  private PathMatcher matcher() {
    return FileSystems.getDefault().getPathMatcher("glob:" + glob);
  }

  private boolean matches(SubmittedFile file) {
    try {
      return matcher()
          .matches(
              Path.of((glob.contains("/") ? file.path() : file.name()).toLowerCase(Locale.ROOT)));
    } catch (InvalidPathException e) {
      return false;
    }
  }

  /**
   * Returns the command for a file, whose name stays within its word and cannot read as an option.
   */
  public List<String> wordsFor(String path) {
    return words.stream().map(word -> word.replace("{}", "./" + path)).toList();
  }
}
