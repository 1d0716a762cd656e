package dev.ishitori.bot;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.ishitori.common.json.Json;
import dev.ishitori.failure.BadInput;
import dev.ishitori.submission.SubmittedFile;
import dev.ishitori.submission.Unpacked;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The source files that a student wrote, for people to read. No copy of a course's file or of an
 * adapter is among them.
 *
 * @param files those that name the prescribed function first, and then the shallowest
 * @param isCut whether there was more than is kept
 */
public record OwnSources(List<File> files, boolean isCut) {
  public static final OwnSources NONE = new OwnSources(List.of(), false);

  private static final int MAX_CHARACTERS = 50_000;
  private static final int MAX_FILES = 100;

  /** A notebook holds its pictures too. */
  private static final int MAX_FILE_BYTES = 1 << 20;

  /** What a package manager or a build wrote. */
  private static final Pattern GENERATED =
      Pattern.compile("(^|/)(node_modules|site-packages|v?env|vendor|obj|CMakeFiles)/");

  /** One file, whose lines end in a line feed alone. A notebook gives its code cells. */
  public record File(String path, String text) {
    /** Returns its lines as a page shows them. */
    public List<String> lines() {
      return text.replace("\t", "    ").lines().toList();
    }
  }

  /** The part of a notebook that is read. */
  public record Notebook(List<Cell> cells) {}

  /** A notebook's cell, whose source is a string or a list of them. */
  public record Cell(
      @JsonProperty("cell_type") String type,
      @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY) List<String> source) {}

  public static OwnSources of(Unpacked work, CourseFiles course, FindOptions options) {
    Set<String> courses =
        Stream.concat(
                course.adapters().stream(),
                sources(course.with(), options).map(Unpacked.Entry::file))
            .map(file -> text(file).strip())
            .collect(toSet());
    List<Unpacked.Entry> all = sources(work, options).toList();
    List<File> own =
        all.stream()
            .limit(MAX_FILES)
            .map(entry -> new File(entry.place(), text(entry.file())))
            .filter(file -> !file.text.isBlank() && !courses.contains(file.text.strip()))
            .sorted(Comparator.comparing(file -> !file.text.contains(options.method())))
            .toList();
    List<File> kept = new ArrayList<>();
    int room = MAX_CHARACTERS;
    for (File file : own) {
      if (file.text.length() > room) {
        int end = file.text.lastIndexOf('\n', room - 1) + 1;
        if (end > 0) {
          kept.add(new File(file.path, file.text.substring(0, end)));
        }
        return new OwnSources(kept, true);
      }
      kept.add(file);
      room -= file.text.length();
    }
    return new OwnSources(kept, all.size() > MAX_FILES);
  }

  private static Stream<Unpacked.Entry> sources(Unpacked files, FindOptions options) {
    return files.entries().stream()
        .filter(entry -> !entry.leftover() && !GENERATED.matcher(entry.place()).find())
        .filter(
            entry ->
                Tokens.isSource(entry.file().extension())
                    || Runner.of(entry.file(), options.runners()).isPresent())
        .sorted(
            Comparator.comparingLong((Unpacked.Entry entry) -> Copy.depth(entry.place()))
                .thenComparing(Unpacked.Entry::place));
  }

  /** Returns nothing for a file that is no text or cannot be read, which the build reports. */
  private static String text(SubmittedFile file) {
    try {
      String text = file.text(MAX_FILE_BYTES);
      String code = file.extension().equals("ipynb") ? codeCells(text) : text;
      return code.contains("\0") ? "" : code.lines().collect(joining("\n", "", "\n"));
    } catch (BadInput | IOException e) {
      return "";
    }
  }

  private static String codeCells(String notebook) throws IOException {
    return Json.read(notebook, Notebook.class).cells.stream()
        .filter(cell -> cell.type.equals("code"))
        .map(cell -> String.join("", cell.source))
        .collect(joining("\n\n"));
  }
}
