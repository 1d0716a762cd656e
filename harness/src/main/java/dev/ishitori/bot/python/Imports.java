package dev.ishitori.bot.python;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ishitori.submission.Folders;
import dev.ishitori.submission.SubmittedFile;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the modules beside a Python file that it imports or runs, directly or through one another.
 */
final class Imports {
  private static final String NAMES = "[\\w., \\t]++";

  /** In a notebook's JSON a line begins after a quote, so any word boundary will do. */
  private static final Pattern IMPORT =
      Pattern.compile(
          "(?:\\bfrom[ \\t]+([\\w.]++)[ \\t]*)?\\bimport\\b[ \\t]*(\\([^)]{0,2000}\\)|"
              + NAMES
              + ")?",
          Pattern.UNICODE_CHARACTER_CLASS);

  private static final Pattern RUN =
      Pattern.compile(
          "%run(?:[ \\t]++-\\w++)*+[ \\t]++(?:\\./)?(\\w[\\w.-]*+)",
          Pattern.UNICODE_CHARACTER_CLASS);

  private Imports() {}

  /** Returns a file that the user named, and after it those that it needs. */
  static List<SubmittedFile> with(Path path, SubmittedFile first) {
    File folder = requireNonNull(path.toAbsolutePath().getParent()).toFile();
    return Folders.withNeeded(
        path,
        first,
        file -> mayImport(file).stream().map(each -> asSpelled(folder, each)).toList());
  }

  /** Returns Pile.py for pile.py, if that is all there is. */
  private static String asSpelled(File folder, String path) {
    File file = new File(folder, path);
    String[] alike =
        requireNonNull(file.getParentFile())
            .list((in, name) -> name.equalsIgnoreCase(file.getName()));
    return alike == null || alike.length != 1
        ? path
        : path.substring(0, path.lastIndexOf('/') + 1) + alike[0];
  }

  private static List<String> mayImport(SubmittedFile file) {
    List<String> paths = new ArrayList<>();
    String text = file.text().replace("\\n", "\n");
    RUN.matcher(text)
        .results()
        .forEach(run -> paths.addAll(List.of(run.group(1), run.group(1) + ".py")));
    Matcher found = IMPORT.matcher(text);
    while (found.find()) {
      String from = requireNonNullElse(found.group(1), "");
      List<String> base = new ArrayList<>();
      if (from.startsWith(".")) {
        List<String> here = List.of(file.path().split("/", -1));
        int dots = from.length() - from.replaceFirst("^\\.+", "").length();
        base.addAll(here.subList(0, Math.max(0, here.size() - dots)));
      }
      for (String name : requireNonNullElse(found.group(2), "").split(",", -1)) {
        List<String> parts = new ArrayList<>(base);
        for (String part :
            (from + "." + name.replace('(', ' ').strip().split("[\\s)]", -1)[0]).split("\\.", -1)) {
          if (part.matches("(?U)\\w+")) {
            parts.add(part);
            paths.add(String.join("/", parts) + ".py");
            paths.add(String.join("/", parts) + "/__init__.py");
          }
        }
      }
    }
    return paths;
  }
}
