package dev.ishitori.bot.java.build;

import dev.ishitori.bot.CourseFiles;
import dev.ishitori.bot.FindOptions;
import dev.ishitori.bot.NotLoaded;
import dev.ishitori.failure.BadInput;
import dev.ishitori.guard.BotClasses;
import dev.ishitori.guard.worker.Compilation;
import dev.ishitori.submission.SubmittedFile;
import dev.ishitori.submission.Unpacked;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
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

  final ClassSet classes = new ClassSet();
  final Sources sources;
  final JavaFiles contents;
  private final Compilation.Compiler compiler;
  private final JavaFiles course;
  private final Set<String> courseClasses = new HashSet<>();
  private final boolean whole;

  /** The sources of classes that a class file refers to. */
  private final List<SourceFile> forClassFiles;

  private @Nullable SubmittedFile damaged;

  /** A project of the course's code alone. */
  Project(Compilation.Compiler compiler, CourseFiles course) {
    this(
        compiler,
        Unpacked.of(List.of(), null),
        course,
        FindOptions.DEFAULT,
        false,
        new HashSet<>());
  }

  /**
   * Sorts the files out. If {@code whole}, every class is kept, for a bot that may use reflection.
   */
  Project(
      Compilation.Compiler compiler,
      Unpacked files,
      CourseFiles courseFiles,
      FindOptions lookup,
      boolean whole,
      Set<String> choices) {
    this.compiler = compiler;
    this.whole = whole;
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
        course.looseSources.stream()
            .map(item -> SourceFile.read(item, WITH + item.path()))
            .toList();
    courseSources.forEach(file -> courseClasses.addAll(file.classes()));
    List<ClassFile> library =
        course.classes.stream()
            .map(item -> ClassFile.parse(item.path(), item.read()))
            .filter(Objects::nonNull)
            .toList();
    library.forEach(file -> courseClasses.add(file.name()));
    // In a project the source is the truth, and its builds may be old. In a JAR the classes are.
    List<SourceFile> own = contents.sources(contents.looseSources);
    boolean classesCount =
        (!lookup.calls().isEmpty()
                || !lookup.adapters().isEmpty()
                || lookup.infers()
                || lookup.console() != null)
            ? !classes.all().isEmpty()
            : new Candidates(classes, lookup.method()).any();
    if (new Sources(own, choices).all().isEmpty() && !classesCount) {
      own = contents.sources(contents.jarSources);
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

  /** Returns whether a class, given by its internal name, is the course's. */
  boolean isCourse(String name) {
    return courseClasses.contains(name) || courseClasses.contains(name.replaceFirst("\\$.*", ""));
  }

  boolean isCourse(SourceFile file) {
    return file.place().startsWith(WITH);
  }

  List<SourceFile> ownSources() {
    return sources.all().stream().filter(file -> !isCourse(file)).toList();
  }

  List<ClassFile> ownClasses() {
    return classes.all().stream().filter(file -> !isCourse(file.name())).toList();
  }

  /** Returns the refusal for a class file that could not be read, if there is one. */
  Optional<BadInput> damage() {
    return Optional.ofNullable(damaged)
        .map(file -> new BadInput(file.name() + " is not a valid class file; compile it again"));
  }

  Compilation.Compiler compiler() {
    return compiler;
  }

  /**
   * Compiles some sources, and those of {@code optional} that it can. Returns the errors that stop
   * the first.
   */
  List<Compilation.Problem> compile(List<SourceFile> required, List<SourceFile> optional) {
    return new SourceBuild(compiler, sources, classes)
        .compile(
            required,
            Stream.concat(sources.neededBy(forClassFiles).stream(), optional.stream()).toList());
  }

  NotLoaded rejection(List<Compilation.Problem> errors) {
    return new CompileErrors(errors, sources.all()).rejection();
  }

  /**
   * Returns the bot and what it needs. If {@code complete}, it must lack no class that it can come
   * to use.
   */
  BotClasses pack(Candidates.Candidate bot, boolean complete) {
    List<ClassFile> needed = classes.neededBy(bot.file());
    ReachableClasses reach = new ReachableClasses(classes, bot);
    Optional<String> missing = reach.missing();
    if (complete && missing.isPresent()) {
      throw NotLoaded.rejected(
          "it needs the class "
              + missing.get()
              + ", which is in neither its files nor Java "
              + Runtime.version().feature()
              + "; hand in the library or the course's class too, or supply it with --with",
          List.of());
    }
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
      resources.putAll(contents.resources(roots));
      resources.putAll(course.resources(roots));
    }
    return new BotClasses(bytes, resources, bot.file().name(), bot.method(), bot.descriptor());
  }
}
