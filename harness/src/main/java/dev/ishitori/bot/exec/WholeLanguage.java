package dev.ishitori.bot.exec;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ishitori.bot.BuildRequest;
import dev.ishitori.bot.BuildResult;
import dev.ishitori.bot.FindOptions;
import dev.ishitori.bot.Host;
import dev.ishitori.bot.Language;
import dev.ishitori.bot.NotLoaded;
import dev.ishitori.bot.WholeProgram;
import dev.ishitori.bot.driver.BotFolder;
import dev.ishitori.bot.driver.Command;
import dev.ishitori.common.text.SafeText;
import dev.ishitori.submission.Unpacked;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A language whose submissions are judged only as whole programs. Each subclass is one row. */
public abstract class WholeLanguage implements Language {
  private static final int MAX_ERROR_LINES = 8;
  private static final int MAX_SOURCE_BYTES = 1 << 20;

  /** What a package manager, a build or a documentation tool wrote. */
  private static final Pattern GENERATED =
      Pattern.compile("(?i)(^|/)(node_modules|obj|bin/(debug|release)|vendor)/|\\.min\\.js$");

  private final String name;
  private final Set<String> extensions;
  private final Pattern main;
  private final String install;
  private final List<Toolchain> toolchains;

  /**
   * Takes a row.
   *
   * @param main finds the sign of a file that may be the program
   * @param toolchains the best first
   */
  WholeLanguage(
      String name, Set<String> extensions, String main, String install, Toolchain... toolchains) {
    this.name = name;
    this.extensions = extensions;
    this.main = Pattern.compile(main);
    this.install = install;
    this.toolchains = List.of(toolchains);
  }

  /** C#, whose sources are compiled together. */
  public static final class CSharp extends WholeLanguage {
    /** The errors that a missing library, a newer compiler or our choice of files can cause. */
    private static final Pattern NOT_ITS_FAULT =
        Pattern.compile(
            "error CS(0017|0101|0104|0111|0117|0234|0246|0579|1061|1069|1501|1503|1644|5001|8802)");

    public CSharp() {
      super(
          "c#",
          Set.of("cs"),
          "\\bMain\\s*\\(|(?ms)^(Console\\.|while\\b|do\\b|new"
              + " \\w)|\\A(?!.*\\bclass\\b).*Console\\.",
          "the .NET SDK, or Mono with mcs",
          Toolchain.DOTNET,
          Toolchain.MONO);
    }

    @Override
    void prepare(Build build) {
      Workspace.supply(build.folder, "Prelude.cs", "csc.sh");
      List<String> sources = build.sources();
      List<String> pinned = new ArrayList<>(sources);
      pinned.add(Workspace.OURS + "Prelude.cs");
      if (!build.check(pinned).ok()) {
        // It may use more of Random or Thread than the prelude has.
        Command.Result plain = build.check(sources);
        build.require(plain, NOT_ITS_FAULT.matcher(plain.output()).find());
        build
            .request
            .choices()
            .add("it ran unseeded and with its pauses, as it needs the real Random or Thread");
      }
    }
  }

  /** JavaScript that reads lines. A web page's script, which uses its document, is none. */
  public static final class JavaScript extends WholeLanguage {
    public JavaScript() {
      super(
          "javascript",
          Set.of("js", "mjs", "cjs"),
          "(?s)\\A(?!.*\\bdocument\\.\\w).*(stdin|readline|\\bprompt\\b)",
          "Node.js",
          Toolchain.NODE);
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
      build.require(build.check(List.of(build.main.place())), false);
    }
  }

  /** Ruby. */
  public static final class Ruby extends WholeLanguage {
    public Ruby() {
      super(
          "ruby",
          Set.of("rb"),
          "\\b(gets|getch|readline|require_relative|STDIN|stdin|ARGF)\\b",
          "Ruby",
          Toolchain.RUBY);
    }

    @Override
    void prepare(Build build) {
      Workspace.supply(build.folder, "prelude.rb");
      build.require(build.check(List.of(build.main.place())), false);
    }
  }

  /** Makes the folder ready to start, or throws {@link NotLoaded}. */
  abstract void prepare(Build build);

  @Override
  public String name() {
    return name;
  }

  /** Returns none, as no call or adapter can be written in it. */
  @Override
  public Set<String> extensions() {
    return Set.of();
  }

  /** After the languages that have functions. */
  @Override
  public int order() {
    return 200;
  }

  @Override
  public boolean accepts(Unpacked files, FindOptions lookup) {
    return sources(files).anyMatch(this::mayBeMain);
  }

  Stream<Unpacked.Entry> sources(Unpacked files) {
    return Workspace.own(files)
        .filter(entry -> extensions.contains(entry.file().extension()))
        .filter(entry -> !GENERATED.matcher(entry.place()).find());
  }

  boolean mayBeMain(Unpacked.Entry entry) {
    return main.matcher(entry.file().text(MAX_SOURCE_BYTES)).find();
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
      return WholeProgram.require(this, request, host);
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
    final Path folder;
    private final Host host;
    private final Toolchain toolchain;
    private final List<Unpacked.Entry> needed;

    Build(BuildRequest request, Host host, Toolchain toolchain) {
      this.request = request;
      this.host = host;
      this.toolchain = toolchain;
      List<Unpacked.Entry> all = WholeLanguage.this.sources(request.files()).toList();
      List<Unpacked.Entry> mains = all.stream().filter(each -> mayBeMain(each)).toList();
      main = Workspace.mainAmong(unused(mains), request);
      needed = all.stream().filter(each -> each.equals(main) || !mains.contains(each)).toList();
      folder = Workspace.of(request, main, host);
      // Not every toolchain reads what Windows saves.
      all.forEach(
          each -> BotFolder.write(folder, each.place(), each.file().text().getBytes(UTF_8)));
    }

    /** Leaves out the files that another one loads by name. */
    private List<Unpacked.Entry> unused(List<Unpacked.Entry> files) {
      List<Unpacked.Entry> left =
          files.stream()
              .filter(
                  file ->
                      file.file().equals(request.named())
                          || files.stream().noneMatch(user -> loads(user, file)))
              .toList();
      return left.isEmpty() ? files : left;
    }

    private boolean loads(Unpacked.Entry user, Unpacked.Entry file) {
      String stem = Pattern.quote(file.file().name().replaceFirst("\\.\\w+$", ""));
      return !user.equals(file)
          && Pattern.compile("(require|import).*['\"/]" + stem + "(\\.\\w+)?['\"]")
              .matcher(user.file().text(MAX_SOURCE_BYTES))
              .find();
    }

    /** Returns the places of the main file, of those that are no program, and of the course's. */
    List<String> sources() {
      return Stream.concat(
              needed.stream().map(Unpacked.Entry::place),
              WholeLanguage.this
                  .sources(request.course().with())
                  .map(each -> Workspace.beside(main) + each.place()))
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

    /** Rejects it only for errors in its main file that no other toolchain would let pass. */
    void require(Command.Result result, boolean doubtful) {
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
      boolean sure =
          !doubtful
              && errors.stream().anyMatch(line -> line.startsWith(main.place()))
              && !toolchain.mayBeTooOldFor(main.file().text(MAX_SOURCE_BYTES));
      throw sure
          ? NotLoaded.rejected(main.place() + " does not compile; correct it", errors)
          : NotLoaded.unjudged(
              "it does not compile with this machine's "
                  + toolchain.tool()
                  + ", and may need a library or a newer version; install "
                  + install.split(",", -1)[0]
                  + " in its newest version, or read the errors",
              errors);
    }
  }
}
