package dev.ishitori.bot.c;

import static java.util.stream.Collectors.joining;

import dev.ishitori.submission.SubmittedFile;
import java.io.InputStream;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** A source or a header, as text: so no second byte of Shift-JIS passes for a backslash. */
final class Source {
  private static final Pattern INCLUDE =
      Pattern.compile("(?m)^[ \\t]*+(#)[ \\t]*include[ \\t]*([<\"])([^>\"\\n]+)[>\"]");

  /** A directive that includes a file, and where it is in the text. */
  record Include(String path, boolean quoted, int start, int end) {
    String name() {
      return path.substring(path.lastIndexOf('/') + 1);
    }
  }

  final SubmittedFile file;

  /** Its path, with the archives that it lies in. */
  final String place;

  final boolean ofCourse;
  final String text;

  /** Its text with comments and literals blank. */
  final String code;

  /** The names in its directives. */
  final Set<String> inMacros;

  final Outline outline;
  final List<Include> includes;

  Source(SubmittedFile file, String place, boolean ofCourse) {
    this(file, place, ofCourse, file.text());
  }

  private Source(SubmittedFile file, String place, boolean ofCourse, String given) {
    this.file = file;
    // The compiler must be able to quote it in a message.
    this.place = place.replaceAll("[\"\\\\:\\p{Cntrl}]", "_");
    this.ofCourse = ofCourse;
    // Editors of DOS end a file with Ctrl-Z.
    text = given.replaceAll("\\r\\n?", "\n").replace('\u001a', ' ');
    code = Words.code(text);
    outline = new Outline(Words.withoutDirectives(code));
    inMacros =
        Words.in(
            code.replace("\\\n", "")
                .lines()
                .filter(line -> line.strip().matches("#\\s*define.*"))
                .collect(joining("\n")));
    includes =
        INCLUDE
            .matcher(text)
            .results()
            .filter(found -> code.charAt(found.start(1)) == '#')
            .map(
                found ->
                    new Include(
                        found.group(3).replace('\\', '/'),
                        found.group(2).equals("\""),
                        found.start(),
                        found.end()))
            .toList();
  }

  /** Makes a source of the instructor's that is in no file. */
  static Source of(String place, String text) {
    return new Source(
        new SubmittedFile(place, 0, InputStream::nullInputStream, null), place, true, text);
  }

  boolean isHeader() {
    return Dialect.of(file).isEmpty();
  }

  String folder() {
    return place.substring(0, place.lastIndexOf('/') + 1);
  }

  /** Returns whether it defines a function, a class or a variable of that name. */
  boolean defines(String name) {
    return outline.globals.contains(name)
        || outline.classes.contains(name)
        || outline.routines.stream().anyMatch(each -> each.name().equals(name));
  }
}
