package dev.ishitori.bot.c;

import dev.ishitori.bot.Copy;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * A source or a header, as text: so no second byte of Shift-JIS passes for a backslash.
 *
 * @param place its path, with the archives that it lies in
 * @param ofCourse whether it is the instructor's or ours, and not the student's
 */
record Source(String place, String name, String text, boolean ofCourse) {
  /**
   * A line that names a file to include. Whether the line counts is left to the preprocessor.
   *
   * @param line its index
   * @param operand the file's path, with the quotes or angle brackets around it
   */
  record Include(int line, String operand) {
    boolean isQuoted() {
      return operand.startsWith("\"");
    }

    String path() {
      return operand.substring(1, operand.length() - 1).replace('\\', '/');
    }

    String name() {
      return path().substring(path().lastIndexOf('/') + 1);
    }
  }

  Source {
    // The compiler must be able to quote it in a message.
    place = place.replaceAll("[\"\\\\:\\p{Cntrl}]", "_");
    // Editors of DOS end a file with Ctrl-Z.
    text = text.replace("\r\n", "\n").replace('\r', '\n').replace('\u001a', ' ');
  }

  /** Makes a source of the instructor's or ours that is in no file. */
  static Source of(String place, String text) {
    return new Source(place, place, text, true);
  }

  Optional<Dialect> dialect() {
    return Dialect.of(name);
  }

  boolean isHeader() {
    return dialect().isEmpty();
  }

  /** Returns the path that a directive of this file leads to, unless that is out of the folder. */
  Optional<String> pathOf(Include include) {
    String folder = Copy.folderOf(place);
    return Optional.ofNullable(FilenameUtils.normalize(folder + include.path(), true))
        .filter(path -> !path.startsWith("/"));
  }

  List<Include> includes() {
    List<Include> includes = new ArrayList<>();
    List<String> lines = text.lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i).stripLeading();
      if (line.startsWith("#") && line.substring(1).stripLeading().startsWith("include")) {
        String rest = StringUtils.substringAfter(line, "include").stripLeading();
        int end = rest.indexOf(rest.startsWith("<") ? '>' : '"', 1);
        if (end > 1 && (rest.startsWith("<") || rest.startsWith("\""))) {
          includes.add(new Include(i, rest.substring(0, end + 1)));
        }
      }
    }
    return includes;
  }
}
