package dev.ishitori.bot.java.build;

import dev.ishitori.bot.BuildRequest;
import dev.ishitori.bot.NotLoaded;
import dev.ishitori.guard.worker.Compilation;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the class whose {@code main} starts a whole console program. */
public final class MainFinder {
  private static final String MAIN = "main";
  private static final String WITH_ARGUMENTS = "([Ljava/lang/String;)V";
  private static final String NAME_IT = "name the game's class with --class";
  private final BuildRequest request;
  private final @Nullable String wanted;
  private final Project project;

  /** The source that the user named, if they named one. */
  private final List<SourceFile> given;

  public MainFinder(Compilation.Compiler compiler, BuildRequest request) {
    this.request = request;
    wanted = request.lookup().botClass();
    project =
        new Project(
            compiler,
            request.files(),
            request.course(),
            request.lookup(),
            request.trusted(),
            request.choices());
    given =
        project.ownSources().stream().filter(file -> file.item().equals(request.named())).toList();
  }

  /**
   * Returns the program and what it needs.
   *
   * @throws BadInput with a sentence for its author
   * @throws NotLoaded likewise, with lines to go with it
   */
  public BotFinder.Found find() {
    if (project.ownSources().isEmpty() && project.ownClasses().isEmpty()) {
      throw project
          .damage()
          .<RuntimeException>map(refusal -> refusal)
          .orElseGet(project.contents::noJava);
    }
    Set<String> listed =
        wanted == null && given.isEmpty() ? project.contents.mainClasses() : Set.of();
    compile(listed);
    List<Candidates.Candidate> mains =
        project.ownClasses().stream()
            .filter(this::isEligible)
            .sorted(Comparator.comparing(ClassFile::name))
            .flatMap(file -> mainOf(file).stream())
            .toList();
    if (mains.isEmpty()) {
      throw project
          .damage()
          .<RuntimeException>map(refusal -> refusal)
          .orElseGet(
              () ->
                  NotLoaded.unjudged(
                      wanted == null
                          ? "it has no main method, so it is no whole program; leave out --console"
                              + " to judge a method"
                          : "it has no class " + wanted + " with a main method; " + NAME_IT,
                      List.of()));
    }
    Candidates.Candidate main = choose(mains, listed);
    return new BotFinder.Found(project.pack(main, true), main.file().shownName(), "", false);
  }

  private void compile(Set<String> listed) {
    BotSources search = new BotSources(project.sources, MAIN);
    List<SourceFile> named =
        given.isEmpty() ? own(search.declaring(wanted == null ? listed : Set.of(wanted))) : given;
    List<SourceFile> required =
        named.isEmpty() && wanted == null ? own(search.declaringMethod()) : named;
    List<Compilation.Problem> errors =
        project.compile(required, request.trusted() ? project.sources.all() : List.of());
    if (!errors.isEmpty() && !required.isEmpty()) {
      throw project.rejection(errors);
    }
  }

  private List<SourceFile> own(List<SourceFile> files) {
    return files.stream().filter(file -> !project.isCourse(file)).toList();
  }

  /** Beside sources, a class without one is a library's. */
  private boolean isEligible(ClassFile file) {
    return wanted != null
        ? Candidates.isCalled(file, wanted)
        : given.stream().allMatch(source -> source.yields(file.name()))
            && (project.ownSources().isEmpty() || project.sources.yields(file.name()));
  }

  /** Since Java 25, a {@code main} needs no parameter and need not be static. */
  private static Optional<Candidates.Candidate> mainOf(ClassFile file) {
    return Stream.of(WITH_ARGUMENTS, "()V")
        .flatMap(descriptor -> Stream.ofNullable(file.method(MAIN, descriptor)))
        .filter(method -> Candidates.isStatic(method) || file.method("<init>", "()V") != null)
        .findFirst()
        .map(method -> new Candidates.Candidate(file, MAIN, method.desc));
  }

  private Candidates.Candidate choose(List<Candidates.Candidate> mains, Set<String> listed) {
    List<Candidates.Candidate> inManifest =
        mains.stream().filter(each -> listed.contains(each.file().shownName())).toList();
    if (mains.size() == 1 || inManifest.size() == 1) {
      return (inManifest.isEmpty() ? mains : inManifest).get(0);
    }
    Map<Candidates.Candidate, ReachableClasses> readers = new LinkedHashMap<>();
    mains.stream()
        .limit(Candidates.MAX_COMPARED)
        .forEach(each -> readers.put(each, new ReachableClasses(project.classes, each)));
    readers.values().removeIf(reach -> !reach.readsKeyboard());
    List<Candidates.Candidate> heads =
        readers.entrySet().stream()
            .filter(
                each ->
                    readers.keySet().stream()
                        .allMatch(
                            other ->
                                other.equals(each.getKey())
                                    || each.getValue().startsMainOf(other.file())))
            .map(Map.Entry::getKey)
            .toList();
    if (heads.size() != 1 || mains.size() > Candidates.MAX_COMPARED) {
      throw NotLoaded.unjudged(
          "it holds several programs (" + Candidates.names(mains) + "); keep one, or " + NAME_IT,
          List.of());
    }
    request
        .choices()
        .add(
            "of "
                + Candidates.names(mains)
                + ", the game is "
                + Candidates.names(heads)
                + ", as "
                + (readers.size() == 1 ? "no other reads the keyboard" : "it starts the others"));
    return heads.get(0);
  }
}
