package dev.ishitori.plan;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ishitori.bot.BuildRequest;
import dev.ishitori.bot.BuildResult;
import dev.ishitori.bot.Console;
import dev.ishitori.bot.CourseFiles;
import dev.ishitori.bot.CourseMistake;
import dev.ishitori.bot.FindOptions;
import dev.ishitori.bot.ForStudent;
import dev.ishitori.bot.FoundDialogue;
import dev.ishitori.bot.Languages;
import dev.ishitori.bot.OwnSources;
import dev.ishitori.bot.Parameters;
import dev.ishitori.bot.Program;
import dev.ishitori.bot.ReadyProgram;
import dev.ishitori.bot.WholeProgram;
import dev.ishitori.common.text.SafeText;
import dev.ishitori.common.text.ShellWords;
import dev.ishitori.failure.BadInput;
import dev.ishitori.failure.HarnessFailure;
import dev.ishitori.process.Processes;
import dev.ishitori.submission.Quota;
import dev.ishitori.submission.Submission;
import dev.ishitori.submission.SubmittedFile;
import dev.ishitori.submission.Unpacked;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Builds entrants, on any thread, and keeps the code of those that load. */
final class EntrantBuilder {
  private static final int MAX_CHOICES = 20;
  private static final int MAX_SENTENCE = 1000;

  /**
   * A name, with the argument or the submission behind it. With both, the argument replaces the
   * submission.
   */
  record Source(String name, @Nullable BotArgument argument, @Nullable Submission submission) {
    /** Returns whether an option means it. A JAR's name stands for each class picked from it. */
    boolean isCalled(String other) {
      return name.equals(other) || (argument != null && argument.isPickedFrom(other));
    }

    static void requireAmong(List<Source> all, String name, Option<?> option) {
      if (all.stream().noneMatch(each -> each.isCalled(name))) {
        throw new BadInput(
            "%s: no bot is called '%s'; give a bot's name, such as %s"
                .formatted(option.name(), name, all.isEmpty() ? "MyBot" : all.get(0).name));
      }
    }
  }

  private final BotList botList;
  private final Settings settings;
  private final Languages languages;
  private final CourseFiles course;
  private final Processes processes;
  private final Dialogues dialogues;
  private final boolean several;
  private final Map<String, Program> programs = new ConcurrentHashMap<>();
  private final Map<String, String> arguments = new ConcurrentHashMap<>();
  private final Map<String, OwnSources> sources = new ConcurrentHashMap<>();
  private volatile boolean passedOverCalls;

  /** {@code several} says whether the job has more than one entrant. */
  EntrantBuilder(EntrantLoader loader, CourseFiles course, boolean several) {
    this.botList = loader.botList();
    this.settings = loader.settings();
    this.languages = loader.languages();
    this.processes = loader.processes();
    this.dialogues = loader.dialogues();
    this.course = course;
    this.several = several;
  }

  /** Returns the entrants with all that was kept of them while they were built. */
  Roster roster(List<Entrant> entrants, List<String> strays) {
    return new Roster(entrants, programs, arguments, sources, strays);
  }

  /**
   * Returns whether a bot was entered as it stands, since no way to call it that was given fits.
   */
  boolean passedOverCalls() {
    return passedOverCalls;
  }

  /**
   * Returns the entrant, with those of the offered values that it has a place for. Unless {@code
   * lenient}, one that does not load is an error.
   */
  Entrant build(Source source, Map<String, String> offered, boolean lenient) {
    processes.requireOpen();
    Attempt attempt = new Attempt(source, offered);
    BuildResult result;
    try {
      result = playable(attempt.build(), attempt);
    } catch (BadInput e) {
      result = BuildResult.Unjudged.of(e);
    } catch (RuntimeException | StackOverflowError e) {
      processes.requireOpen();
      if (source.argument != null || e instanceof CourseMistake) {
        throw e;
      }
      // One student's files must not stop the class.
      result =
          new BuildResult.Unjudged(
              "the harness failed on it: " + (e instanceof HarnessFailure ? e.getMessage() : e));
    }
    if (result instanceof BuildResult.Unavailable lack && isOneStudent()) {
      throw new HarnessFailure(
          "no score is given, as this machine cannot judge the work: " + lack.reason());
    }
    Entrant entrant = attempt.entrant(result, lenient);
    arguments.put(entrant.name(), attempt.alone);
    if (isFromClass(source) && !attempt.written.equals(OwnSources.NONE)) {
      sources.put(entrant.name(), attempt.written);
    }
    if (result instanceof BuildResult.Built built) {
      programs.put(entrant.name(), built.program());
    } else if (!lenient && !(result instanceof BuildResult.Unavailable && isFromClass(source))) {
      settings.findOptions().calls().forEach(call -> languages.requireSound(call, course));
      throw new BadInput(
          "cannot load " + attempt.alone + ": " + entrant.reason(), entrant.errors());
    }
    return entrant;
  }

  /** Gives a whole program its dialogue if it has none yet, and keeps it out of matches. */
  private BuildResult playable(BuildResult result, Attempt attempt) {
    if (!(result instanceof BuildResult.Built built)) {
      return result;
    }
    if (built.dialogue() == null) {
      return settings.playsConsole()
          ? built.with(dialogueOf(built.program(), attempt.written))
          : built;
    }
    return settings.job() instanceof Job.Audit
        ? built
        : new BuildResult.Unjudged(
            "it is a whole console game, which keeps its own pile and so cannot play another bot;"
                + " judge it with 'ishitori audit', or give it a function that returns the take");
  }

  private FoundDialogue dialogueOf(Program game, OwnSources written) {
    Job audit = settings.job() instanceof Job.Audit own ? own : Defaults.AUDIT.job();
    FindOptions find = settings.findOptions();
    Console known = requireNonNullElse(find.console(), Console.UNKNOWN);
    return dialogues.workOut(
        settings.withJob(audit).withFindOptions(WholeProgram.lookup(find, known)), game, written);
  }

  private static String clipped(String sentence) {
    return SafeText.clipped(sentence, MAX_SENTENCE);
  }

  /** Returns whether the job marks one student, for Gradescope. */
  private boolean isOneStudent() {
    return languages.host().hasClassWork() && botList.downloads().isEmpty();
  }

  /** Beside a download, any {@code NAME=PATH} may be a student's appeal. */
  private boolean isFromClass(Source source) {
    return source.argument == null
        || isOneStudent()
        || (source.argument.named() && languages.host().hasClassWork());
  }

  /** What is learnt of one entrant on the way to its bot. */
  private final class Attempt {
    private final Source source;
    private final Set<String> choices = new LinkedHashSet<>();
    private String sha256 = "";
    private String language = "";
    private OwnSources written = OwnSources.NONE;
    private boolean guessed;

    private Parameters parameters;

    /** The argument that enters it alone. */
    private String alone;

    Attempt(Source source, Map<String, String> offered) {
      this.source = source;
      parameters = new Parameters(offered);
      alone = source.argument == null ? source.name : source.argument.portable();
    }

    BuildResult build() {
      BotArgument argument = source.argument;
      ReadyProgram ready = argument == null ? null : argument.program();
      if (ready != null) {
        ready = ready.with(parameters);
        sha256 = ready.sha256();
        language = ready.kind() == Program.Kind.EXEC ? "other" : "java";
        boolean unconfinedStudent =
            ready.kind() == Program.Kind.EXEC && (isOneStudent() || source.submission != null);
        return unconfinedStudent && !languages.host().sandbox().isTurnedOff()
            ? new BuildResult.Unavailable(
                "exec: would run a student's work with your rights; use --runner, or give --sandbox"
                    + " off")
            : new BuildResult.Built(ready);
      }

      List<SubmittedFile> items =
          SubmittedFile.encodedIn(
              settings.findOptions().charset(),
              argument == null
                  ? requireNonNull(source.submission).items()
                  : languages.filesAt(requireNonNull(argument.path()), settings.findOptions()));
      if (argument == null) {
        alone = items.size() == 1 ? items.get(0).name() : ".";
      }
      boolean isFolder = argument != null && Files.isDirectory(requireNonNull(argument.path()));
      try (Unpacked files = unpack(items, isFolder)) {
        written = OwnSources.of(files, course, settings.findOptions());
        return build(files, argument == null || isFolder ? null : items.get(0));
      }
    }

    /** What goes wrong here lies in the files, so their author is told. */
    private Unpacked unpack(List<SubmittedFile> items, boolean isFolder) {
      try {
        Quota.requireWithinLimits(items);
        sha256 = course.hashWith(SubmittedFile.hashOf(items, isFolder));
        return Unpacked.of(items, botList.zipCharset());
      } catch (BadInput e) {
        throw e.tellingStudent(e.getMessage());
      }
    }

    private BuildResult build(Unpacked files, @Nullable SubmittedFile named) {

      String wanted = source.argument == null ? null : source.argument.wanted();
      FindOptions options =
          wanted == null ? settings.findOptions() : settings.findOptions().withClass(wanted);
      Function<FindOptions, BuildResult> build =
          way -> {
            parameters = new Parameters(parameters.offered());
            Languages.Outcome outcome =
                languages.build(
                    new BuildRequest(
                        files,
                        named,
                        way,
                        parameters,
                        course,
                        settings.matchSettings(),
                        botList.trusted().stream().anyMatch(source::isCalled),
                        isFromClass(source),
                        choices,
                        game -> dialogueOf(game, written)));
            language = outcome.language();
            guessed = outcome.guessed();
            return outcome.result();
          };
      BuildResult result = build.apply(options);
      // The instructor's own rival is seldom written to the assignment.
      if (!(result instanceof BuildResult.Built)
          && several
          && source.submission == null
          && !options.equals(options.withoutCalls())
          && build.apply(options.withoutCalls()) instanceof BuildResult.Built plain) {
        choices.add("no --call, adapter or inferred call fits it, so it plays as it stands");
        guessed = true;
        passedOverCalls = true;
        return plain;
      }
      return result;
    }

    Entrant entrant(BuildResult result, boolean stored) {
      Variant variant =
          new Variant(
              source.name, result instanceof BuildResult.Built ? parameters.set() : Map.of());
      return new Entrant(
          variant.name(),
          variant.name(),
          admission(result, stored),
          work(result),
          source.submission == null ? null : source.submission.student(),
          source.argument != null && source.submission != null,
          variant.params().isEmpty() ? null : variant);
    }

    private Entrant.Admission admission(BuildResult result, boolean stored) {
      if (result instanceof BuildResult.Rejected rejected) {
        String reason = clipped(rejected.reason());
        return rejected.forInstructor().isEmpty()
            ? new Entrant.Admission(Entrant.Status.REJECTED, reason, rejected.errors())
            : new Entrant.Admission(
                Entrant.Status.REJECTED,
                reason + "; " + rejected.forInstructor(),
                rejected.errors(),
                new ForStudent(reason, rejected.errors()));
      }
      if (result instanceof BuildResult.Unavailable lack) {
        return new Entrant.Admission(Entrant.Status.UNJUDGED, clipped(lack.reason()), List.of());
      }
      if (result instanceof BuildResult.Unjudged unjudged) {
        List<String> errors = new ArrayList<>(unjudged.errors());
        if (!unjudged.remedy().isEmpty()) {
          errors.add("Try: " + command(unjudged.remedy(), stored));
        }
        ForStudent told = unjudged.forStudent();
        return new Entrant.Admission(
            Entrant.Status.UNJUDGED,
            clipped(unjudged.reason()),
            errors,
            new ForStudent(clipped(told.reason()), told.errors()));
      }
      return Entrant.Admission.ACCEPTED;
    }

    private Entrant.Work work(BuildResult result) {
      List<String> sentences =
          choices.stream().limit(MAX_CHOICES).map(EntrantBuilder::clipped).toList();
      if (!(result instanceof BuildResult.Built built)) {
        return new Entrant.Work(
            Entrant.Kind.NONE,
            sha256,
            "",
            false,
            sentences,
            new FoundCall(language, "", false, false, null));
      }
      // Reading the one function that --method names in another way is no guess.
      boolean anyReading =
          built.inferred() && settings.findOptions().infer() != FindOptions.Infer.NAMED;
      return new Entrant.Work(
          Entrant.Kind.valueOf(built.program().kind().name()),
          sha256,
          built.botClass(),
          built.program().stateless(),
          sentences,
          new FoundCall(
              language, built.call(), built.inferred(), guessed || anyReading, built.dialogue()));
    }

    /**
     * Returns the audit of this entrant with other options to reach its bot. One that is stored
     * holds no absolute path.
     */
    private String command(List<String> remedy, boolean stored) {
      List<String> words = new ArrayList<>(List.of("ishitori", "audit"));

      if (source.argument == null) {
        words.addAll(botList.portable().downloadArguments());
      } else {
        words.add(stored ? alone : botList.typedByPortable().getOrDefault(alone, alone));
      }
      Settings audit =
          settings
              .withJob(Defaults.AUDIT.job())
              .withFindOptions(settings.findOptions().withoutCalls());
      Map<String, Object> options = stored ? audit.options() : audit.optionsAsTyped();
      options.entrySet().removeAll(Defaults.AUDIT.options().entrySet());
      options.remove(FindingOptions.METHOD.name());
      options.remove(FindingOptions.NO_INFER.name());
      words.addAll(Settings.arguments(options));
      words.addAll(remedy);
      return ShellWords.forShell(words);
    }
  }
}
