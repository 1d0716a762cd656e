package dev.ishitori.course.site;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.failure.BadInput;
import dev.ishitori.submission.Student;
import dev.ishitori.submission.Submission;
import dev.ishitori.submission.SubmittedFile;
import dev.ishitori.support.Jars;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;

/**
 * Makes downloads from files given as {@code path} or {@code path=text}, and says who gets what.
 */
abstract class DownloadFixture {
  @TempDir Path dir;

  /** The value of {@code --layout}, if any. */
  String layout;

  /** Reads the files both zipped and unpacked. */
  List<String> read(String... files) throws IOException {
    List<String> zipped = describe(zip("class.zip", files));
    // Other names depend on the machine's locale.
    if (contents(files).keySet().stream().allMatch(US_ASCII.newEncoder()::canEncode)) {
      assertThat(describe(folder(files))).isEqualTo(zipped);
    }
    return zipped;
  }

  Path zip(String name, String... files) throws IOException {
    return Files.write(dir.resolve(name), Jars.zip(contents(files)));
  }

  Path folder(String... files) throws IOException {
    Path folder = Files.createTempDirectory(dir, "class");
    for (Map.Entry<String, byte[]> file : contents(files).entrySet()) {
      Files.createDirectories(folder.resolve(file.getKey()).getParent());
      Files.write(folder.resolve(file.getKey()), file.getValue());
    }
    return folder;
  }

  /** The text of a {@code .zip} is the name of the one file in it. */
  private static Map<String, byte[]> contents(String... files) {
    Map<String, byte[]> contents = new TreeMap<>();
    for (String file : files) {
      String[] parts = file.split("=", 2);
      String text = parts.length > 1 ? parts[1] : "";
      contents.put(
          parts[0],
          parts[0].endsWith(".zip") ? Jars.zip(Map.of(text, new byte[0])) : Jars.utf8(text));
    }
    return contents;
  }

  List<String> describe(Path... paths) {
    try (Downloads downloads = new Downloads(layout, file -> false)) {
      Stream.of(paths).forEach(path -> downloads.add(path, null, null));
      return Stream.concat(
              downloads.submissions().stream().map(DownloadFixture::describe),
              downloads.strays().stream().map(stray -> "stray " + stray))
          .toList();
    }
  }

  private static String describe(Submission submission) {
    Student student = submission.student();
    String who =
        student.name()
            + "|"
            + student.id()
            + (student.late() ? "|late|" : "|")
            + (student.draft() ? "draft|" : "");
    try {
      return who
          + submission.items().stream().map(SubmittedFile::path).collect(Collectors.joining(" "))
          + student.notes().stream().map(note -> "; " + note).collect(Collectors.joining());
    } catch (BadInput e) {
      return who + e.getMessage().replaceFirst("; [^;]*$", "");
    }
  }

  static String earlierCounts(String attempt) {
    return "; the last attempt holds no code, so an earlier one counts (" + attempt + ")";
  }
}
