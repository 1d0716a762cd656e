package dev.ishitori.bot.java.build;

import static java.util.Objects.requireNonNull;

import dev.ishitori.guard.worker.Compilation;
import dev.ishitori.submission.Folders;
import dev.ishitori.submission.Names;
import dev.ishitori.submission.Quota;
import dev.ishitori.submission.SubmittedFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Finds the files that a Java source or class needs from around it. */
public final class Neighbours {
  private Neighbours() {}

  /** Returns a file that the user named, and after it those that it needs. */
  public static List<SubmittedFile> with(
      Path path, SubmittedFile file, Supplier<Compilation.Compiler> compiler) {
    return switch (file.extension()) {
      case "class" -> withSiblings(path, file);
      case "java" -> withSources(path, file, compiler.get());
      default -> List.of(file);
    };
  }

  /**
   * A source comes first, with those that it needs from where {@code javac} would look for them.
   */
  private static List<SubmittedFile> withSources(
      Path path, SubmittedFile first, Compilation.Compiler compiler) {
    List<SubmittedFile> items = new ArrayList<>(List.of(first));
    Quota.requireWithinLimits(items);
    List<SourceFile> files = new ArrayList<>(SourceFile.read(compiler, items));
    String home = files.get(0).folder();
    Path folder = requireNonNull(path.toAbsolutePath().normalize().getParent());
    boolean inPackage = folder.toUri().getPath().endsWith("/" + home);
    String up = "../".repeat((int) home.chars().filter(c -> c == '/').count());
    Set<String> seen = new HashSet<>(files.get(0).classes());
    for (int i = 0; i < files.size(); i++) {
      for (String name : files.get(i).mayUse()) {
        boolean beside = name.equals(home + Names.simple(name));
        String relative = (beside ? Names.simple(name) : up + name) + ".java";
        Path other =
            (beside || inPackage) && seen.add(name) ? Folders.existing(relative, folder) : null;
        if (other != null && Files.isRegularFile(other)) {
          SubmittedFile item = Folders.file(other).at(beside ? relative : name + ".java");
          Quota.requireWithinLimits(Stream.concat(items.stream(), Stream.of(item)).toList());
          SourceFile file = SourceFile.read(compiler, List.of(item)).get(0);
          if (file.classes().contains(name)) {
            items.add(item);
            files.add(file);
            seen.addAll(file.classes());
          }
        }
      }
    }
    return items;
  }

  /** A class file comes with those beside it that it uses, its inner classes above all. */
  private static List<SubmittedFile> withSiblings(Path path, SubmittedFile first) {
    List<SubmittedFile> items = new ArrayList<>(List.of(first));
    Set<String> seen = new HashSet<>(Set.of(first.name()));
    for (int i = 0; i < items.size(); i++) {
      Quota.requireWithinLimits(items);
      ClassFile file = ClassFile.parse(items.get(i).path(), items.get(i).read());
      String folder =
          file == null ? "" : file.name().substring(0, file.name().lastIndexOf('/') + 1);
      for (String other : file == null ? Set.<String>of() : new TreeSet<>(file.references())) {
        String name = other.substring(other.lastIndexOf('/') + 1) + ".class";
        Path sibling = Folders.existing(name, requireNonNull(path.getParent()));
        if (sibling != null && (folder + name).equals(other + ".class") && seen.add(name)) {
          items.add(Folders.file(sibling));
        }
      }
    }
    return items;
  }
}
