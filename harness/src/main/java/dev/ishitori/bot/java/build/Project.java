package dev.ishitori.bot.java.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ishitori.bot.Copy;
import dev.ishitori.bot.CourseFiles;
import dev.ishitori.bot.FindOptions;
import dev.ishitori.failure.BadInput;
import dev.ishitori.guard.BotClasses;
import dev.ishitori.guard.worker.Compilation;
import dev.ishitori.guard.worker.Compilation.Problem;
import dev.ishitori.submission.SubmittedFile;
import dev.ishitori.submission.Unpacked;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One submission's Java code together with the course's, of which as much is compiled as is asked
 * for.
 */
final class Project {
  private static final String WITH = "--with/";
  private static final int MAX_RETRIES = 3;

  final ClassSet classes = new ClassSet();
  final Compilation.Compiler compiler;
  final Sources sources;
  final JavaFiles contents;
  private final JavaFiles course;
  private final Set<String> courseClasses = new HashSet<>();

  /** The sources of classes that a class file refers to. */
  private final List<SourceFile> forClassFiles;

  private @Nullable SubmittedFile damaged;

  /** A project of the course's code alone. */
  Project(Compilation.Compiler compiler, CourseFiles course) {
    this(compiler, Unpacked.of(List.of(), null), course, FindOptions.DEFAULT, new HashSet<>());
  }

  Project(
      Compilation.Compiler compiler,
      Unpacked files,
      CourseFiles courseFiles,
      FindOptions lookup,
      Set<String> choices) {
    this.compiler = compiler;
    contents = new JavaFiles(files);
    course = new JavaFiles(courseFiles.with());
    for (SubmittedFile item : contents.classes) {
      ClassFile file = ClassFile.parse(item.path(), item.read());
      if (file == null) {
        damaged = item;
      } else {
        classes.add(file);
      }
    }
    List<SourceFile> courseSources =
        JavaFiles.sources(compiler, course.looseSources).stream()
            .map(file -> file.at(WITH + file.item().path()))
            .toList();
    courseSources.forEach(file -> courseClasses.addAll(file.classes()));
    List<ClassFile> library =
        course.classes.stream()
            .map(item -> ClassFile.parse(item.path(), item.read()))
            .filter(Objects::nonNull)
            .toList();
    library.forEach(file -> courseClasses.add(file.name()));
    // In a project the source is the truth, and its builds may be old. In a JAR the classes are.
    List<SourceFile> own = JavaFiles.sources(compiler, contents.looseSources);
    if (new Sources(own, choices).all().isEmpty() && !mayHoldBot(lookup)) {
      own = JavaFiles.sources(compiler, contents.jarSources);
    }
    sources =
        new Sources(
            Stream.concat(
                    courseSources.stream(), own.stream().map(file -> file.without(courseClasses)))
                .toList(),
            choices);
    classes.remove(this::isCourse);
    library.forEach(classes::replace);
    List<String> absent = new ArrayList<>(classes.remove(sources::yields));
    courseSources.forEach(file -> absent.addAll(file.classes()));
    List<String> used =
        absent.stream()
            .filter(name -> classes.all().stream().anyMatch(file -> file.mentions(name)))
            .toList();
    forClassFiles =
        sources.all().stream().filter(file -> used.stream().anyMatch(file::yields)).toList();
  }

  /** Returns whether the bot may be among the class files. */
  private boolean mayHoldBot(FindOptions options) {
    boolean anyClassWillDo = options.console() != null || !options.equals(options.withoutCalls());
    return classes.all().stream()
        .anyMatch(
            file ->
                anyClassWillDo
                    || (!file.isSample() && Methods.looksLikeBot(classes, file, options.method())));
  }

  /** Returns whether a class, given by its internal name, is the course's. */
  boolean isCourse(String name) {
    return courseClasses.contains(name) || courseClasses.contains(name.replaceFirst("\\$.*", ""));
  }

  /** Leaves out the course's. */
  List<SourceFile> own(List<SourceFile> files) {
    return files.stream().filter(file -> !file.place().startsWith(WITH)).toList();
  }

  List<SourceFile> ownSources() {
    return own(sources.all());
  }

  List<ClassFile> ownClasses() {
    return classes.all().stream().filter(file -> !isCourse(file.name())).toList();
  }

  /** Refuses a class file that could not be read. It matters only if no bot is found. */
  void requireUndamaged() {
    if (damaged != null) {
      throw new BadInput(damaged.name() + " is not a valid class file; compile it again");
    }
  }

  boolean isUncompiled(SourceFile file) {
    return file.classes().stream().anyMatch(name -> classes.get(name) == null);
  }

  /**
   * Compiles {@code required} with the sources that they need, and those of {@code optional} that
   * it can. Any other broken file is left out if the rest compile without it.
   *
   * @return the errors that stop the required files, which are none if they compiled
   */
  List<Problem> compile(List<SourceFile> required, List<SourceFile> optional) {
    List<SourceFile> needed = sources.neededBy(required);
    Stream<SourceFile> spare =
        Stream.concat(sources.neededBy(forClassFiles).stream(), optional.stream())
            .sorted(Comparator.comparingLong(file -> Copy.depth(file.place())));
    List<SourceFile> files =
        Stream.concat(
                needed.stream(),
                Sources.oneForEachClass(Stream.concat(needed.stream(), spare)).stream())
            .distinct()
            .toList();
    List<Problem> errors = attempt(required, files);
    return errors.isEmpty() || files.size() == needed.size() ? errors : attempt(required, needed);
  }

  private List<Problem> attempt(List<SourceFile> required, List<SourceFile> files) {
    Map<String, byte[]> texts = new TreeMap<>();
    files.forEach(file -> texts.put(file.place(), file.text().getBytes(UTF_8)));
    List<Problem> first = List.of();
    for (int retries = 0; retries <= MAX_RETRIES && !texts.isEmpty(); retries++) {
      Compilation result = compiler.compile(texts, ClassSet.bytes(classes.all()));
      if (result.errors().isEmpty()) {
        ClassFile.of(result).forEach(classes::replace);
        return List.of();
      }
      first = retries == 0 ? result.errors() : first;
      result.errors().forEach(error -> texts.remove(error.path()));
      if (!required.stream().allMatch(file -> texts.containsKey(file.place()))) {
        break;
      }
    }
    return first;
  }

  CompileErrors errors(List<Problem> errors) {
    return new CompileErrors(errors, sources.all());
  }

  /**
   * Returns a bot and what it needs. If {@code whole}, every class is kept, for a bot that may use
   * reflection.
   */
  BotClasses pack(Entry bot, boolean whole) {
    List<ClassFile> needed = classes.neededBy(bot.file());
    ReachableClasses reach = new ReachableClasses(classes, bot);
    boolean readsResources =
        whole
            || needed.stream()
                .anyMatch(
                    file -> file.mentions("getResource") || file.mentions("getSystemResource"));
    Set<String> roots = new HashSet<>(sources.roots());
    needed.forEach(file -> roots.add(file.root()));
    Map<String, byte[]> bytes = ClassSet.bytes(whole ? classes.all() : List.of());
    needed.forEach(file -> bytes.put(file.name(), reach.bytesOf(file)));
    Map<String, byte[]> resources = new TreeMap<>();
    if (readsResources) {
      resources.putAll(course.resources(roots));
      contents
          .resources(roots)
          .forEach(
              (path, own) ->
                  resources.merge(path, own, (first, next) -> JavaFiles.joined(path, first, next)));
    }
    return new BotClasses(bytes, resources, bot.file().name(), bot.method(), bot.descriptor());
  }
}
