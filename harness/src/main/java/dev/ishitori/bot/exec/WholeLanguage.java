package dev.ishitori.bot.exec;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.ishitori.bot.BuildRequest;
import dev.ishitori.bot.BuildResult;
import dev.ishitori.bot.Copy;
import dev.ishitori.bot.FindOptions;
import dev.ishitori.bot.Host;
import dev.ishitori.bot.Language;
import dev.ishitori.bot.NotLoaded;
import dev.ishitori.bot.WholeProgram;
import dev.ishitori.bot.driver.BotFolder;
import dev.ishitori.bot.driver.Command;
import dev.ishitori.common.text.SafeText;
import dev.ishitori.failure.BadInput;
import dev.ishitori.submission.Unpacked;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.apache.commons.lang3.StringUtils;

/** A language whose submissions are judged only as whole programs. Each subclass is one row. */
public abstract class WholeLanguage implements Language {
  private static final int MAX_ERROR_LINES = 8;

  /** What a package manager, a build or a documentation tool wrote. */
  private static final Pattern GENERATED =
      Pattern.compile("(?i)(^|/)(node_modules|obj|bin/(debug|release)|vendor)/|\\.min\\.js$");

  private final String name;
  private final Set<String> extensions;
  private final String install;
  private final List<Toolchain> toolchains;

  /**
   * Takes a row.
   *
   * @param toolchains the best first
   */
  WholeLanguage(String name, Set<String> extensions, String install, Toolchain... toolchains) {
    this.name = name;
    this.extensions = extensions;
    this.install = install;
    this.toolchains = List.of(toolchains);
  }

  /** C#, whose sources are compiled together. */
  public static final class CSharp extends WholeLanguage {
    /** What a project has had without asking since .NET 6. Errors keep their line numbers. */
    private static final String IMPLICIT =
        "using System; using System.Collections.Generic; using System.IO; using System.Linq;"
            + " using System.Threading; using System.Threading.Tasks;\n#line 1\n";

    /** Of more files than these, none is tried alone. */
    private static final int MAX_PROGRAMS = 12;

    public CSharp() {
      super("c#", Set.of("cs"), "the .NET SDK, or Mono with mcs", Toolchain.DOTNET, Toolchain.MONO);
    }

    @Override
    Unpacked.Entry anchor(List<Unpacked.Entry> sources, BuildRequest request) {
      return sources.get(0);
    }

    @Override
    void prepare(Build build) {
      Workspace.supply(build.folder, "Prelude.cs", "csc.sh");
      BotFolder.write(
          build.folder, Workspace.OURS + "Empty.cs", namespaces(build.own).getBytes(UTF_8));
      if (check(build, build.own, true).ok()) {
        return;
      }
      build.write(IMPLICIT);
      Command.Result together = compile(build, build.own);
      if (together.ok()) {
        return;
      }
      // There may be several programs, each with its Main.
      List<Unpacked.Entry> programs =
          build.own.size() == 1 || build.own.size() > MAX_PROGRAMS
              ? List.of()
              : build.own.stream().filter(one -> check(build, List.of(one), false).ok()).toList();
      if (programs.isEmpty()) {
        build.require(together);
      }
      Unpacked.Entry main = Workspace.mainAmong(programs, build.request);
      build.require(compile(build, List.of(main)));
      build
          .request
          .choices()
          .add("its files do not compile together, so " + main.place() + " was run alone");
    }

    /**
     * Editors add usings that nothing needs, of libraries that may be missing here. An empty
     * namespace satisfies one and changes no meaning, so a needless one does no harm.
     */
    private static String namespaces(List<Unpacked.Entry> sources) {
      return sources.stream()
          .flatMap(source -> source.file().text().lines())
          .map(line -> StringUtils.substringBetween(line, "using ", ";"))
          .filter(name -> name != null && SourceVersion.isName(name))
          .distinct()
          .map(name -> "namespace " + name + " {}\n")
          .collect(joining());
    }

    private static Command.Result compile(Build build, List<Unpacked.Entry> sources) {
      Command.Result pinned = check(build, sources, true);
      if (pinned.ok()) {
        return pinned;
      }
      // It may use more of Random or Thread than the prelude has.
      Command.Result plain = check(build, sources, false);
      if (plain.ok()) {
        build
            .request
            .choices()
            .add("it ran unseeded and with its pauses, as it needs the real Random or Thread");
      }
      return plain;
    }

    private static Command.Result check(Build build, List<Unpacked.Entry> sources, boolean pinned) {
      List<String> places = new ArrayList<>(build.withCourse(sources));
      places.add(Workspace.OURS + "Empty.cs");
      if (pinned) {
        places.add(Workspace.OURS + "Prelude.cs");
      }
      return build.check(places);
    }
  }

  /** JavaScript that reads lines. */
  public static final class JavaScript extends WholeLanguage {
    public JavaScript() {
      super("javascript", Set.of("js", "mjs", "cjs"), "Node.js", Toolchain.NODE);
    }

    @Override
    void prepare(Build build) {
      Workspace.supply(build.folder, "prelude.cjs");
      for (String library : List.of("prompt-sync", "readline-sync")) {
        String place = "node_modules/" + library + "/index.js";
        if (!build.folder.resolve("node_modules/" + library).toFile().exists()) {
          String code = "module.exports = require('../../%sprelude.cjs')['%s'];";
          BotFolder.write(
              build.folder, place, code.formatted(Workspace.OURS, library).getBytes(UTF_8));
        }
      }
      build.require(build.check(List.of(build.main.place())));
    }
  }

  /** Ruby. */
  public static final class Ruby extends WholeLanguage {
    public Ruby() {
      super("ruby", Set.of("rb"), "Ruby", Toolchain.RUBY);
    }

    @Override
    void prepare(Build build) {
      Workspace.supply(build.folder, "prelude.rb");
      build.require(build.check(List.of(build.main.place())));
    }
  }

  /** Returns the file that is started. A compiler finds the start itself, so there any will do. */
  Unpacked.Entry anchor(List<Unpacked.Entry> sources, BuildRequest request) {
    return Workspace.mainAmong(sources, request);
  }

  /** Makes the folder ready to start, or throws {@link NotLoaded}. */
  abstract void prepare(Build build);

  @Override
  public String name() {
    return name;
  }

  /** After the languages that have functions. */
  @Override
  public int order() {
    return 200;
  }

  @Override
  public boolean accepts(Unpacked files, FindOptions lookup) {
    return sources(files).findAny().isPresent();
  }

  Stream<Unpacked.Entry> sources(Unpacked files) {
    return Workspace.own(files)
        .filter(entry -> extensions.contains(entry.file().extension()))
        .filter(entry -> !GENERATED.matcher(entry.place()).find());
  }

  /** The course's file wins over a student's copy, which is never the game. */
  private boolean isReplaced(Unpacked.Entry source, BuildRequest request) {
    return sources(request.course().with())
        .anyMatch(course -> ("/" + source.place()).endsWith("/" + course.place()));
  }

  @Override
  public BuildResult build(BuildRequest request, Host host) {
    Toolchain toolchain =
        toolchains.stream()
            .filter(Toolchain::isInstalled)
            .findFirst()
            .orElseThrow(
                () -> NotLoaded.unavailable("it needs " + install + "; install that on the PATH"));
    if (request.lookup().console() == null) {
      try {
        return WholeProgram.require(this, request, host);
      } catch (BadInput e) {
        throw new BadInput(
            name + " is judged as a whole console game, or through --runner: " + e.getMessage());
      }
    }
    Build build = new Build(request, host, toolchain);
    prepare(build);
    return new BuildResult.Built(
        TerminalDriver.confined(build.command(toolchain.run(), List.of(build.main.place())), host));
  }

  /** One submission on its way to a program. */
  final class Build {
    final BuildRequest request;
    final Unpacked.Entry main;
    final List<Unpacked.Entry> own;
    final Path folder;
    private final Host host;
    private final Toolchain toolchain;

    Build(BuildRequest request, Host host, Toolchain toolchain) {
      this.request = request;
      this.host = host;
      this.toolchain = toolchain;
      own = sources(request.files()).filter(entry -> !isReplaced(entry, request)).toList();
      if (own.isEmpty()) {
        throw new BadInput(
            "its only sources are copies of those in --with; leave the game's own file out of"
                + " --with");
      }
      main = anchor(own, request);
      folder = Workspace.of(request, main, host);
      write("");
    }

    /**
     * Writes each source after a heading, in UTF-8: not every toolchain reads what Windows saves.
     */
    void write(String heading) {
      for (Unpacked.Entry each : own) {
        BotFolder.write(folder, each.place(), (heading + each.file().text()).getBytes(UTF_8));
      }
    }

    /** Returns the places of some sources and of the course's. */
    List<String> withCourse(List<Unpacked.Entry> some) {
      String beside = Copy.folderOf(main.place());
      return Stream.concat(
              some.stream().map(Unpacked.Entry::place),
              sources(request.course().with()).map(each -> beside + each.place()))
          .distinct()
          .toList();
    }

    Command command(String line, List<String> places) {
      return new Command(
          toolchain.words(line, places), folder, toolchain.readable(), toolchain.environment());
    }

    Command.Result check(List<String> places) {
      return command(toolchain.check(), places).compile(host, "");
    }

    void require(Command.Result result) {
      if (result.ok()) {
        return;
      }
      List<String> errors =
          result
              .output()
              .lines()
              .map(line -> line.replace(folder + "/", "").replaceFirst("^(/bot/|\\./)+", ""))
              .map(line -> line.replaceFirst("^/\\S+: (\\./)?", ""))
              .filter(line -> !line.isBlank() && !line.startsWith("    at "))
              // A count of errors comes by another pipe, so its place among them varies.
              .filter(line -> !line.startsWith("Compilation failed"))
              .limit(MAX_ERROR_LINES)
              .map(line -> SafeText.clipped(SafeText.line(line), 200))
              .toList();
      throw NotLoaded.rejected(
          new BuildResult.Rejected(
              "it does not compile with this machine's " + toolchain.tool() + "; correct it",
              errors,
              "or if it is written for a newer version, install "
                  + install.split(",", -1)[0]
                  + " in its newest"));
    }
  }
}
