package dev.ishitori.cli;

import dev.ishitori.common.text.Encoding;
import dev.ishitori.common.text.ShellWords;
import dev.ishitori.common.text.SmallFiles;
import dev.ishitori.failure.BadInput;
import dev.ishitori.plan.Option;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Expands {@code @FILE}. Picocli's own reader would stumble over a BOM, UTF-16 and the backslashes
 * of Windows paths.
 */
final class ArgumentFiles {
  private static final int MAX_DEPTH = 8;

  private ArgumentFiles() {}

  static List<Word> expand(List<String> arguments) {
    return expand(arguments, null, 0);
  }

  private static List<Word> expand(List<String> arguments, @Nullable Path source, int depth) {
    List<Word> words = new ArrayList<>();
    for (String argument : arguments) {
      Word word = new Word(argument, source);
      if (!argument.startsWith("@") || argument.length() == 1) {
        words.add(word);
      } else if (argument.startsWith("@@")) {
        words.add(word.from(1));
      } else if (depth == MAX_DEPTH) {
        throw new BadInput(
            "%s: argument files are nested over %s deep; check that none names itself"
                .formatted(argument, MAX_DEPTH));
      } else {
        Path file = Path.of(word.from(1).located(Option.Input.PATH));
        words.addAll(expand(read(file), file, depth + 1));
      }
    }
    return words;
  }

  private static List<String> read(Path file) {
    List<String> lines =
        Encoding.text(SmallFiles.read(file, "the argument file", 4)).lines().toList();
    List<String> words = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      try {
        words.addAll(
            lines.get(i).strip().startsWith("#") ? List.of() : ShellWords.split(lines.get(i)));
      } catch (BadInput e) {
        throw new BadInput("@" + file + ", line " + (i + 1) + ": " + e.getMessage());
      }
    }
    return words;
  }
}
