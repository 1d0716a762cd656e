package dev.ishitori.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ishitori.Sandboxing;
import dev.ishitori.failure.BadInput;
import dev.ishitori.failure.HarnessFailure;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Confines commands with bubblewrap, or knows why it cannot. A confined command has no network, no
 * environment, and no files but those that it is given to read.
 */
public final class Sandbox {
  static final List<String> ISOLATION = List.of("--unshare-all", "--cap-drop", "ALL");

  /** A library's pool of threads, one for each core, would use up the processes and the memory. */
  static final Map<String, String> ENVIRONMENT =
      Map.ofEntries(
          Map.entry("PATH", "/usr/local/bin:/usr/bin:/bin"),
          Map.entry("HOME", "/tmp"),
          Map.entry("LC_ALL", "C.UTF-8"),
          Map.entry("OMP_NUM_THREADS", "1"),
          Map.entry("OPENBLAS_NUM_THREADS", "1"));

  private static final List<Path> SYSTEM =
      Stream.of("/usr", "/bin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache")
          .map(Path::of)
          .toList();

  /** The folders that hold the system's own files, and never a course's. */
  private static final String STANDARD = "(/(usr|local|s?bin|lib\\w*|include|share))+";

  /** Where a course may lie among the system's files, as it often does in a container. */
  private static final List<Path> HIDDEN =
      Stream.of("/usr/src", "/usr/local/src", System.getProperty("user.dir"))
          .filter(folder -> !folder.matches(STANDARD))
          .map(Path::of)
          .filter(folder -> SYSTEM.stream().anyMatch(folder::startsWith))
          .filter(folder -> Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS))
          .distinct()
          .toList();

  private static final String INSTALL = "install bubblewrap on a Linux that allows user namespaces";

  /** From 24.04 on, Ubuntu restricts user namespaces by default. */
  private static final String APPARMOR_SETTING =
      "/proc/sys/kernel/apparmor_restrict_unprivileged_userns";

  /** The profile is AppArmor's own. It frees bubblewrap, and not the programs that it starts. */
  private static final String APPARMOR_REMEDY =
      "load that with 'sudo apt install apparmor-profiles && sudo cp"
          + " /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/ && sudo"
          + " apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict'";

  private static final int BOT_FILE_MEGABYTES = 16;
  private static final int COMPILER_FILE_MEGABYTES = 256;

  private final Sandboxing mode;
  private final @Nullable Path bubblewrap;
  private final String whyNone;
  private final String remedy;
  private @Nullable ResourceLimits limits;
  private @Nullable Nobody nobody;

  private Sandbox(Sandboxing mode, @Nullable Path bubblewrap, String whyNone, String remedy) {
    this.mode = mode;
    this.bubblewrap = bubblewrap;
    this.whyNone = whyNone;
    this.remedy = remedy;
  }

  /**
   * Looks for bubblewrap without trying it, which would delay every job. If the first command that
   * it wraps does not start, go on with {@link #failed}.
   *
   * @throws BadInput if it is required and is not installed
   */
  public static Sandbox find(Sandboxing mode) {
    if (mode == Sandboxing.OFF) {
      return none(mode, "--sandbox off", "leave out --sandbox off");
    }
    Optional<Path> program = Executables.find("bwrap", Path.of("").toAbsolutePath());
    return program.isPresent()
        ? new Sandbox(mode, program.get(), "", "")
        : none(mode, "bubblewrap is not installed", INSTALL);
  }

  /** As {@link #find}, for a class's work, which is never run as root with the sandbox off. */
  public static Sandbox forClass(Sandboxing mode, Processes processes) {
    Sandbox sandbox = find(mode);
    if (mode == Sandboxing.OFF && Nobody.isRoot()) {
      sandbox.nobody = new Nobody(processes);
    }
    return sandbox;
  }

  /** Returns whether commands run as the user {@code nobody}, in place of a sandbox. */
  public boolean runsAsNobody() {
    return nobody != null;
  }

  /**
   * Returns what to use when bubblewrap has turned out not to work.
   *
   * @throws BadInput if it is required
   */
  public Sandbox failed(String why) {
    String cause = "bubblewrap does not work here: " + why;
    return Proc.read(APPARMOR_SETTING).strip().equals("1")
        ? none(
            mode,
            "AppArmor blocks bubblewrap without its bwrap-userns-restrict profile, and " + cause,
            APPARMOR_REMEDY)
        : none(mode, cause, INSTALL);
  }

  private static Sandbox none(Sandboxing mode, String why, String remedy) {
    if (mode == Sandboxing.REQUIRED) {
      throw new BadInput(
          "--sandbox required, but " + why + "; " + remedy + ", or use --sandbox auto");
    }
    return new Sandbox(mode, null, why, remedy);
  }

  /** Returns why commands cannot be confined, or nothing if they can. */
  public Optional<String> whyNone() {
    return bubblewrap == null ? Optional.of(whyNone) : Optional.empty();
  }

  /** Returns what the user can do to get a sandbox, when there is none. */
  public String remedy() {
    return remedy;
  }

  /**
   * Confines a command. There must be a sandbox.
   *
   * @param readOnly the files and folders that it may read, by where it sees them; one that does
   *     not exist is left out
   */
  public ProcessBuilder wrap(List<String> command, Map<Path, Path> readOnly) {
    List<String> options = new ArrayList<>(ISOLATION);
    readOnly.forEach(
        (inside, path) ->
            options.addAll(List.of("--ro-bind-try", path.toString(), inside.toString())));
    return confined(command, options, "/");
  }

  /** Returns whether every command that gets the system's programs and libraries sees this path. */
  public static boolean isSystem(Path path) {
    return SYSTEM.stream().anyMatch(path::startsWith)
        && HIDDEN.stream().noneMatch(path::startsWith);
  }

  /**
   * Confines a command that needs the system's programs and libraries, and a small scratch folder,
   * and caps what it may use. Without a sandbox it runs as {@code nobody}, or else as it stands.
   *
   * @param folder its working folder, which it sees as {@code /bot}
   * @param writable whether it is a compiler, which writes to that folder and gets more room for
   *     files
   */
  public ProcessBuilder wrap(
      List<String> command,
      Path folder,
      boolean writable,
      List<Path> readable,
      int memoryMegabytes) {
    if (nobody != null) {
      return nobody.wrap(command, folder, writable, readable);
    }
    if (bubblewrap == null) {
      return new ProcessBuilder(command).directory(folder.toFile());
    }
    ResourceLimits found = limits();
    if (found.asNobody()) {
      giveToNobody(folder);
    }
    long fileBytes = (long) (writable ? COMPILER_FILE_MEGABYTES : BOT_FILE_MEGABYTES) << 20;
    List<String> mounts = new ArrayList<>(found.scratch(fileBytes));
    mounts.addAll(List.of(writable ? "--bind" : "--ro-bind", folder.toString(), "/bot"));
    List<String> words = new ArrayList<>(found.prefix((long) memoryMegabytes << 20, fileBytes));
    words.addAll(command);
    ProcessBuilder builder = withSystem(found, words, mounts, readable, "/bot");
    builder.environment().put("TMPDIR", writable && !found.sizedScratch() ? "/bot" : "/tmp");
    return builder;
  }

  private ProcessBuilder withSystem(
      ResourceLimits with,
      List<String> command,
      List<String> mounts,
      List<Path> readable,
      String workingFolder) {
    List<String> options = new ArrayList<>(with.isolation());
    options.addAll(mounts);
    SYSTEM.forEach(path -> options.addAll(showing(path)));
    HIDDEN.forEach(path -> options.addAll(List.of("--tmpfs", path.toString())));
    readable.stream()
        .filter(path -> !isSystem(path))
        .forEach(path -> options.addAll(showing(path)));
    HIDDEN.forEach(path -> options.addAll(List.of("--remount-ro", path.toString())));
    ProcessBuilder builder = confined(command, options, workingFolder);
    builder.environment().putAll(ENVIRONMENT);
    return builder;
  }

  /** Returns bubblewrap's options that show a path, read-only, if it exists. */
  private static List<String> showing(Path path) {
    List<String> options = new ArrayList<>();
    // The folders that bubblewrap makes unasked are closed to other users.
    for (int depth = 1; depth < path.getNameCount(); depth++) {
      options.addAll(List.of("--dir", "/" + path.subpath(0, depth)));
    }
    options.addAll(List.of("--ro-bind-try", path.toString(), path.toString()));
    return options;
  }

  private synchronized ResourceLimits limits() {
    if (limits == null) {
      limits =
          ResourceLimits.tightest(
              outputOf(new ProcessBuilder(String.valueOf(bubblewrap), "--help")).contains("--size"),
              this::works);
    }
    return limits;
  }

  private boolean works(ResourceLimits tried) {
    List<String> words = new ArrayList<>(tried.prefix(1L << 30, 1 << 20));
    words.addAll(List.of("echo", "works"));
    return outputOf(withSystem(tried, words, tried.scratch(1 << 20), List.of(), "/"))
        .endsWith("works\n");
  }

  static String outputOf(ProcessBuilder builder) {
    try (InputStream out = builder.redirectErrorStream(true).start().getInputStream()) {
      return new String(out.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new HarnessFailure("try the sandbox", e);
    }
  }

  /** The job's folder around it stays closed to all but root. */
  private static void giveToNobody(Path folder) {
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.toList()) {
        Files.setAttribute(file, "unix:uid", Nobody.ID, LinkOption.NOFOLLOW_LINKS);
      }
    } catch (IOException e) {
      throw new HarnessFailure("hand a temporary folder to the sandbox", e);
    }
  }

  private ProcessBuilder confined(
      List<String> command, List<String> options, String workingFolder) {
    if (bubblewrap == null) {
      throw new IllegalStateException("there is no sandbox: " + whyNone);
    }
    List<String> words = new ArrayList<>(List.of(bubblewrap.toString()));
    words.addAll(List.of("--die-with-parent", "--new-session", "--unsetenv", ProcessKiller.MARK));
    words.addAll(options);
    words.addAll(List.of("--proc", "/proc", "--dev", "/dev"));
    words.addAll(
        List.of("--remount-ro", "/dev", "--remount-ro", "/", "--chdir", workingFolder, "--"));
    words.addAll(command);
    ProcessBuilder builder = new ProcessBuilder(words);
    builder.environment().clear();
    return builder;
  }

  /** Returns whether the user has chosen to do without it. */
  public boolean isTurnedOff() {
    return mode == Sandboxing.OFF;
  }
}
