package dev.ishitori.bot.java.build;

import static java.util.stream.Collectors.joining;

import dev.ishitori.bot.BuildRequest;
import dev.ishitori.bot.Callable;
import dev.ishitori.bot.Callable.Trait;
import dev.ishitori.bot.Code;
import dev.ishitori.bot.Finder;
import dev.ishitori.bot.Program;
import dev.ishitori.common.text.SafeText;
import dev.ishitori.failure.BadInput;
import dev.ishitori.guard.BotClasses;
import dev.ishitori.guard.worker.Compilation;
import dev.ishitori.guard.worker.Compilation.Problem;
import dev.ishitori.submission.SubmittedFile;
import dev.ishitori.submission.Unpacked;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One submission's Java, of which only as much is compiled as the finder asks about. */
public final class JavaCode implements Code {
  private static final int MAX_COMPILED_ALONE = 12;

  private final BuildRequest request;
  private final String method;
  private final @Nullable String wanted;
  private final Function<BotClasses, Program> asBot;
  private final Function<BotClasses, Program> asProbe;
  private final Project project;
  private final ClassSet classes;
  private final BotSources search;
  private final Methods methods;
  private final Map<String, Broken> broken = new LinkedHashMap<>();
  private final IdentityHashMap<Entry, ReachableClasses> reaches = new IdentityHashMap<>();
  private final Set<String> namedByGlue = new HashSet<>();

  /** The source that the user named, if they named one. */
  private final List<SourceFile> given;

  /** Takes what makes a program of the classes of a bot, and of a probe. */
  public JavaCode(
      Compilation.Compiler compiler,
      BuildRequest request,
      Function<BotClasses, Program> asBot,
      Function<BotClasses, Program> asProbe) {
    this.request = request;
    this.asBot = asBot;
    this.asProbe = asProbe;
    method = request.lookup().method();
    wanted = request.lookup().botClass();
    project =
        new Project(
            compiler, request.files(), request.course(), request.lookup(), request.choices());
    if (project.ownSources().isEmpty() && project.ownClasses().isEmpty()) {
      project.requireUndamaged();
      throw project.contents.noJava();
    }
    classes = project.classes;
    search = new BotSources(project);
    methods = new Methods(project);
    given =
        project.ownSources().stream().filter(file -> file.item().equals(request.named())).toList();
  }

  /** Returns the classes that a JAR's services file lists as bots. */
  public static List<String> providers(Unpacked jar) {
    return List.copyOf(new JavaFiles(jar).services());
  }

  @Override
  public String noun() {
    return "method";
  }

  @Override
  public List<Callable> callables(@Nullable String name) {
    List<SourceFile> pointedTo = pointedTo(project.contents.services());
    if (name != null && !request.lookup().infers()) {
      compileBot(pointedTo);
    } else if (!pointedTo.isEmpty()) {
      compileEach(pointedTo, name);
    } else {
      compileEach(name == null ? search.all() : search.declaringMethod(name), name);
    }
    List<Callable> found = callablesOf(eligible(), name);
    // A JAR of our examples holds nothing else.
    return found.isEmpty() && name != null && wanted == null
        ? callablesOf(classes.all().stream().filter(ClassFile::isExample).toList(), name)
        : found;
  }

  private List<Callable> callablesOf(List<ClassFile> files, @Nullable String name) {
    return files.stream().flatMap(file -> methods.of(file, name).stream()).toList();
  }

  /** Returns the classes that may be the bot. */
  private List<ClassFile> eligible() {
    return project.ownClasses().stream()
        .filter(
            file ->
                wanted != null
                    ? file.isCalled(wanted)
                    : !file.isSample()
                        && given.stream().allMatch(source -> source.yields(file.name())))
        .toList();
  }

  /** Returns the sources that the user points to, or else those of the listed classes. */
  private List<SourceFile> pointedTo(Set<String> listed) {
    return given.isEmpty()
        ? project.own(search.declaring(wanted == null ? listed : Set.of(wanted)))
        : given;
  }

  /** Compiles the sources that look like a bot. If none does, the compiler has a look at all. */
  private void compileBot(List<SourceFile> pointedTo) {
    List<SourceFile> bots = pointedTo.isEmpty() ? search.likely(method) : pointedTo;
    if (bots.isEmpty()
        && eligible().stream()
            .noneMatch(file -> file.canBeMade() && Methods.looksLikeBot(classes, file, method))) {
      bots = search.declaringMethod(method);
      bots = bots.isEmpty() ? project.ownSources() : bots;
    }
    // A trusted bot may reach any class by reflection.
    List<SourceFile> spare =
        project.sources.all().stream()
            .filter(file -> request.trusted() && !file.mentions(method))
            .toList();
    List<Problem> errors = project.compile(bots, spare);
    // A bot with another name may lie beside a file that is broken.
    if (!bots.isEmpty()) {
      note(errors, project.sources.neededBy(bots).stream().anyMatch(file -> file.mentions(method)));
    }
  }

  /** Compiles as many of the files as can be. They are needed if they are for a name. */
  private void compileEach(List<SourceFile> files, @Nullable String name) {
    if (files.stream().anyMatch(project::isUncompiled)) {
      project.compile(List.of(), project.sources.neededBy(files));
    }
    files.stream()
        .filter(project::isUncompiled)
        .limit(MAX_COMPILED_ALONE)
        .forEach(file -> note(project.compile(List.of(file), List.of()), name != null));
  }

  private void note(List<Problem> errors, boolean needed) {
    if (!errors.isEmpty()) {
      String place = errors.get(0).path();
      broken.putIfAbsent(place, new Broken(place, project.errors(errors).rejection(), needed));
    }
  }

  @Override
  public List<Broken> broken() {
    return List.copyOf(broken.values());
  }

  @Override
  public List<Callable> mains() {
    Set<String> listed =
        wanted == null && given.isEmpty() ? project.contents.mainClasses() : Set.of();
    List<SourceFile> named = pointedTo(listed);
    List<SourceFile> required =
        named.isEmpty() && wanted == null ? search.declaringMethod(Methods.MAIN) : named;
    List<Problem> errors =
        project.compile(required, request.trusted() ? project.sources.all() : List.of());
    if (!required.isEmpty()) {
      note(errors, true);
    }
    // Beside sources, a class without one is a library's.
    List<Entry> mains =
        eligible().stream()
            .filter(
                file ->
                    wanted != null
                        || project.ownSources().isEmpty()
                        || project.sources.yields(file.name()))
            .flatMap(file -> methods.mainOf(file).stream())
            .toList();
    if (mains.isEmpty() && broken.isEmpty()) {
      project.requireUndamaged();
    }
    List<Callable> found = new ArrayList<>();
    for (Entry main : mains) {
      Set<Trait> traits = EnumSet.noneOf(Trait.class);
      if (listed.contains(main.file().shownName())) {
        traits.add(Trait.LISTED);
      }
      if (mains.size() <= Finder.MAX_COMPARED && reach(main).readsKeyboard()) {
        traits.add(Trait.READS_KEYBOARD);
      }
      found.add(methods.describeMain(main, traits));
    }
    return found;
  }

  @Override
  public boolean uses(Callable one, Callable other) {
    ReachableClasses reach = reach(methods.entryOf(one));
    Entry used = methods.entryOf(other);
    if (other.name().equals(Methods.MAIN)) {
      return reach.startsMainOf(used.file());
    }
    return reach.has(used.file())
        && (one.name().equals(other.name()) || reach.calls(other.name(), used.descriptor()));
  }

  private ReachableClasses reach(Entry entry) {
    return reaches.computeIfAbsent(entry, key -> new ReachableClasses(classes, key));
  }

  @Override
  public String whyNoBot(List<Callable> named) {
    project.requireUndamaged();
    if (wanted == null) {
      return whyNoBotAmong(eligible());
    }
    Optional<ClassFile> called =
        classes.all().stream().filter(file -> file.isCalled(wanted)).findFirst();
    if (called.isPresent()) {
      return project.isCourse(called.get().name())
          ? called.get().shownName() + " comes from --with, whose code is never the bot"
          : methods.whyNoBot(called.get(), method);
    }
    String bots =
        project.ownClasses().stream()
            .filter(file -> file.canBeMade() && Methods.looksLikeBot(classes, file, method))
            .map(ClassFile::shownName)
            .collect(joining(", "));
    return "it has no bot class called "
        + wanted
        + "; its bots are: "
        + (bots.isEmpty() ? "none" : SafeText.clipped(bots, 300));
  }

  private String whyNoBotAmong(List<ClassFile> files) {
    Predicate<ClassFile> lacksOnlyAConstructor =
        file ->
            file.canBeMade()
                && file.method("<init>", "()V") == null
                && Methods.looksLikeBot(classes, file, method);
    return Stream.concat(
            files.stream().filter(lacksOnlyAConstructor),
            files.stream().filter(file -> file.declares(method)))
        .findFirst()
        .map(file -> methods.whyNoBot(file, method))
        .orElse(
            broken.isEmpty()
                ? "it has no bot class; implement dev.ishitori.api.Bot or add int "
                    + method
                    + "(int stones, int maxTake), or name your method with --method"
                : "it has no method called " + method + "; name yours with --method");
  }

  @Override
  public Fit plain(Reading reading) {
    return bot(methods.entryOf(reading.callable()));
  }

  @Override
  public Program whole(Callable main) {
    return program(methods.entryOf(main));
  }

  private Fit bot(Entry entry) {
    Program program = program(entry);
    Statics.unprepared(project.ownClasses(), reach(entry)).ifPresent(request.choices()::add);
    return new Fits(program);
  }

  private Program program(Entry entry) {
    BotClasses packed = packed(entry, request.trusted());
    reach(entry).requireComplete();
    return asBot.apply(packed);
  }

  /** Returns a bot's classes, with the parameters set in its own and in those that glue names. */
  private BotClasses packed(Entry entry, boolean whole) {
    List<ClassFile> owners =
        project.ownClasses().stream()
            .filter(
                file ->
                    file.name().equals(entry.file().name()) || namedByGlue.contains(file.name()))
            .filter(reach(entry)::has)
            .toList();
    return Presets.apply(
        request.parameters(), project.pack(entry, whole), owners, classes, reach(entry));
  }

  @Override
  public Fit call(String expression) {
    return fit(Glue.call(project, expression));
  }

  @Override
  public Fit adapter(SubmittedFile adapter) {
    return fit(Glue.adapter(project, adapter));
  }

  private Fit fit(Glue glue) {
    List<SourceFile> required = search.namedBy(glue.source());
    // A name in the glue may be a variable's, and a class that shares it may be broken.
    List<Problem> ownErrors = project.compile(required, List.of());
    if (!ownErrors.isEmpty()) {
      project.compile(List.of(), project.sources.neededBy(required));
    }
    Compilation compiled = glue.compile();
    if (!compiled.errors().isEmpty()) {
      note(ownErrors, true);
      return glue.misfit(compiled.errors());
    }
    Entry entry = install(compiled);
    Set<String> names = compiled.classes().keySet();
    if (project.ownClasses().stream()
        .noneMatch(file -> !names.contains(file.name()) && reach(entry).has(file))) {
      classes.remove(names::contains);
      return new Misfit(List.of(glue.source().place() + " uses none of its classes"), List.of());
    }
    namedByGlue.addAll(entry.file().references());
    return bot(entry);
  }

  @Override
  public Fit probe(List<Reading> readings) {
    Glue glue = Glue.probe(project, readings.stream().map(Reading::call).toList());
    Compilation compiled = glue.compile();
    if (!compiled.errors().isEmpty()) {
      return glue.misfit(compiled.errors());
    }
    // What is opened for readings that lose must not stay open.
    List<ClassFile> before = List.copyOf(classes.all());
    BotClasses probe = project.pack(install(compiled), request.trusted());
    classes.remove(compiled.classes()::containsKey);
    before.forEach(classes::update);
    return new Fits(asProbe.apply(probe));
  }

  /** Adds the glue's classes, opens what they use, and returns the glue's own bot. */
  private Entry install(Compilation compiled) {
    List<ClassFile> glue = ClassFile.of(compiled);
    for (ClassFile file : glue) {
      if (classes.get(file.name()) != null) {
        throw new BadInput(
            "it has a class called "
                + file.shownName()
                + ", as the adapter has; rename the adapter's");
      }
    }
    glue.forEach(classes::add);
    Access.openTo(glue, classes);
    return Finder.ofGlue(this, callablesOf(glue, Methods.TAKE))
        .or(() -> Finder.ofGlue(this, callablesOf(glue, method)))
        .map(methods::entryOf)
        .orElseThrow(() -> new BadInput(whyNoBotAmong(glue)));
  }

  @Override
  public String block(Map<String, String> locals, List<String> statements, String value) {
    StringBuilder block = new StringBuilder("switch (0) { default -> { ");
    locals.forEach((name, made) -> block.append("var " + name + " = " + made + "; "));
    statements.forEach(statement -> block.append(statement + "; "));
    return block + "yield " + value + "; } }";
  }
}
