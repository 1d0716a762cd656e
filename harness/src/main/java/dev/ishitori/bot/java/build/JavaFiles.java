package dev.ishitori.bot.java.build;

import static java.util.stream.Collectors.joining;

import dev.ishitori.bot.ForStudent;
import dev.ishitori.bot.NotLoaded;
import dev.ishitori.guard.worker.Compilation;
import dev.ishitori.submission.Formats;
import dev.ishitori.submission.SubmittedFile;
import dev.ishitori.submission.Unpacked;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;

/** A submission's files, sorted into Java's sources, its classes and the rest. */
final class JavaFiles {
  private static final String SERVICES = "META-INF/services/dev.ishitori.api.Bot";

  final List<SubmittedFile> classes = new ArrayList<>();
  final List<Unpacked.Entry> looseSources = new ArrayList<>();
  final List<Unpacked.Entry> jarSources = new ArrayList<>();
  private final List<SubmittedFile> others = new ArrayList<>();

  /** Tests and what a build leaves behind. */
  private final List<SubmittedFile> skipped = new ArrayList<>();

  JavaFiles(Unpacked files) {
    for (Unpacked.Entry entry : files.entries()) {
      SubmittedFile item = entry.file();
      String extension = item.extension();
      if (entry.leftover() || entry.pathInTests().filter(path -> isTest(item, path)).isPresent()) {
        skipped.add(item);
      } else if (extension.equals("class")) {
        classes.add(item);
      } else if (extension.equals("java")) {
        (entry.inJar() ? jarSources : looseSources).add(entry);
      } else {
        others.add(item);
      }
    }
  }

  /** Reads some sources, less those of tests. */
  static List<SourceFile> sources(Compilation.Compiler compiler, List<Unpacked.Entry> entries) {
    List<SourceFile> read =
        SourceFile.read(compiler, entries.stream().map(Unpacked.Entry::file).toList());
    List<SourceFile> kept = new ArrayList<>();
    for (int i = 0; i < read.size(); i++) {
      SourceFile file = read.get(i);
      Unpacked.Entry entry = entries.get(i);
      if (entry.pathInTests().stream().allMatch((file.folder() + file.item().name())::equals)) {
        kept.add(file.at(entry.place()));
      }
    }
    return kept;
  }

  /**
   * A folder called {@code test} holds tests, unless it is the file's package. A source's package
   * is known only once it is read.
   */
  private static boolean isTest(SubmittedFile item, String path) {
    if (item.extension().equals("class")) {
      ClassFile file = ClassFile.parse(path, item.read());
      return file == null || !path.equals(file.name() + ".class");
    }
    return !item.extension().equals("java");
  }

  /**
   * Names each file as it would be named in a JAR built from the project. A source's copy wins over
   * a build's.
   */
  Map<String, byte[]> resources(Set<String> roots) {
    Map<String, byte[]> resources = new TreeMap<>();
    for (SubmittedFile item : others) {
      String path = item.path();
      int start = roots.stream().filter(path::startsWith).mapToInt(String::length).max().orElse(0);
      int maven = path.indexOf("src/main/resources/");
      if (maven >= 0) {
        resources.put(path.substring(maven + "src/main/resources/".length()), item.read());
      } else {
        resources.merge(
            path.substring(start), item.read(), (first, next) -> joined(path, first, next));
      }
    }
    return resources;
  }

  /** Of two resources of one name the first wins, but each JAR's list of providers counts. */
  static byte[] joined(String path, byte[] first, byte[] next) {
    return path.contains("META-INF/services/")
        ? ArrayUtils.addAll(ArrayUtils.add(first, (byte) '\n'), next)
        : first;
  }

  /** Returns the classes that a services file names as bots. */
  Set<String> services() {
    return others.stream()
        .filter(item -> item.path().endsWith(SERVICES))
        .flatMap(item -> item.text().lines())
        .map(line -> line.replaceFirst("#.*", "").strip())
        .filter(line -> !line.isEmpty())
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  /** Returns the classes that a manifest names as its program's start. */
  Set<String> mainClasses() {
    Set<String> names = new HashSet<>();
    for (SubmittedFile item : Stream.concat(others.stream(), skipped.stream()).toList()) {
      try {
        if (item.name().equalsIgnoreCase("MANIFEST.MF")) {
          Manifest manifest = new Manifest(new ByteArrayInputStream(item.read()));
          String name = manifest.getMainAttributes().getValue("Main-Class");
          if (name != null) {
            names.add(name.strip());
          }
        }
      } catch (IOException e) {
        // A damaged manifest names none.
      }
    }
    return names;
  }

  /** Returns what becomes of a submission that has no Java code. */
  NotLoaded noJava() {
    List<SubmittedFile> unread =
        Stream.of(
                others.stream().filter(item -> !Formats.isNoCode(item)),
                skipped.stream(),
                classes.stream(),
                Stream.concat(looseSources.stream(), jarSources.stream())
                    .map(Unpacked.Entry::file)
                    .filter(item -> !item.text().isBlank()))
            .flatMap(items -> items)
            .toList();
    String names =
        (unread.isEmpty() ? others : unread)
            .stream().limit(3).map(SubmittedFile::name).collect(joining(", "));
    String reason =
        "it holds no bot: no Java, Python, C or C++ of its own, tests aside, nor a console game in"
            + " C#, JavaScript or Ruby"
            + (names.isEmpty() ? "" : " (it has " + names + ")")
            + "; give your source, alone or in a zip";
    return unread.isEmpty()
        ? NotLoaded.rejected(reason, List.of())
        : NotLoaded.unjudged(
            reason + "; another language needs --runner",
            List.of(),
            new ForStudent(reason, List.of()));
  }
}
