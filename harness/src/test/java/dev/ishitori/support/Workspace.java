package dev.ishitori.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.ishitori.cli.Main;
import dev.ishitori.common.text.Terminal;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/**
 * A test's own folder, in which it gives commands as a user would.
 *
 * <p>A command runs in the test's JVM, which saves starting one. Its relative paths begin at that
 * JVM's working folder, so the build gives each JVM a scratch folder, which is emptied before each
 * test. A test that sets a JDK, a Java option or an environment variable gets a real process, and
 * so does every test where there is no scratch folder, as in an IDE.
 */
@ExtendWith(ClassArchive.class)
public abstract class Workspace {
  public static final Path ROOT =
      Path.of(System.getProperty("ishitori.root", "..")).toAbsolutePath().normalize();
  public static final Path JAR = ROOT.resolve("harness/target/ishitori.jar");

  private static final Path OWN_JDK = Path.of(System.getProperty("java.home"));
  private static final List<String> QUICK_START =
      List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");
  private static final Path WORKING_FOLDER = Path.of("").toAbsolutePath();

  protected Path dir;
  protected Path jdk = OWN_JDK;
  protected final List<String> javaOptions = new ArrayList<>(QUICK_START);
  protected final Map<String, String> environment = new HashMap<>();

  @BeforeEach
  void chooseFolder(@TempDir Path temporary) throws IOException {
    String scratch = System.getProperty("ishitori.scratch");
    if (scratch == null || needsFolderOutsideProject()) {
      dir = temporary;
      return;
    }
    assertThat(Path.of(scratch).toRealPath()).isEqualTo(WORKING_FOLDER);
    dir = WORKING_FOLDER;
    try (Stream<Path> files = Files.walk(dir)) {
      for (Path file : files.skip(1).sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(file);
      }
    }
  }

  /**
   * Maven would find the project's settings above the scratch folder, and other users may not reach
   * it.
   */
  protected boolean needsFolderOutsideProject() {
    return false;
  }

  /** Returns the command for some arguments, which are split at spaces outside single quotes. */
  protected List<String> command(String arguments) {
    List<String> command = new ArrayList<>(List.of(jdk.resolve("bin/java").toString()));
    command.addAll(javaOptions);
    command.addAll(jdk.equals(OWN_JDK) ? ClassArchive.options() : List.of());
    command.addAll(List.of("-jar", JAR.toString()));
    command.addAll(words(arguments));
    return command;
  }

  private static List<String> words(String arguments) {
    return Pattern.compile("'([^']*)'|\\S+")
        .matcher(arguments)
        .results()
        .map(word -> requireNonNullElse(word.group(1), word.group()))
        .toList();
  }

  protected Launch start(String arguments) {
    return Launch.of(dir, command(arguments), environment);
  }

  protected Ended ishitori(String arguments) {
    if (!dir.equals(WORKING_FOLDER)
        || !jdk.equals(OWN_JDK)
        || !javaOptions.equals(QUICK_START)
        || !environment.isEmpty()) {
      return start(arguments).finish();
    }
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int exit = Main.run(words(arguments), new Terminal(Reader.nullReader(), out, err, true, false));
    return new Ended(exit, out.toString(), err.toString());
  }

  protected Ended shell(String script) {
    return Launch.of(dir, List.of("bash", "-ec", script), environment).finish();
  }

  protected Path write(String name, byte[] bytes) {
    try {
      Files.createDirectories(dir.resolve(name).getParent());
      return Files.write(dir.resolve(name), bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  protected Path write(String name, String text) {
    return write(name, text.getBytes(UTF_8));
  }

  /** Builds {@code NAME.jar} from sources. */
  protected void jar(String name, String... sources) {
    write(name + ".jar", Jars.jar(sources));
  }

  /** Builds a JAR for each source, and returns them as arguments. */
  protected String jars(Map<String, String> sources) {
    sources.forEach(this::jar);
    return sources.keySet().stream().sorted().map(name -> name + ".jar").collect(joining(" "));
  }

  /** Copies an example's JAR here, and returns its file name. */
  protected String example(String name) {
    write(name + ".jar", bytes(ROOT.resolve("bots/examples/target/example-" + name + ".jar")));
    return name + ".jar";
  }

  protected String read(String name) {
    return text(dir.resolve(name));
  }

  public static String text(Path file) {
    return new String(bytes(file), UTF_8);
  }

  public static byte[] bytes(Path file) {
    try {
      return Files.readAllBytes(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  protected List<Map<String, String>> csv(String name) {
    try (CSVParser parser =
        CSVParser.parse(read(name), CSVFormat.RFC4180.builder().setHeader().get())) {
      return parser.stream().map(CSVRecord::toMap).toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the given columns of each row, joined by commas. */
  protected List<String> rows(String name, String columns) {
    return csv(name).stream()
        .map(
            row ->
                Arrays.stream(columns.split(",", -1))
                    .map(column -> requireNonNull(row.get(column), column))
                    .collect(joining(",")))
        .toList();
  }

  /**
   * Returns the given columns by the {@code bot} column. A bot's several rows are joined by
   * semicolons.
   */
  protected Map<String, String> byBot(String name, String columns) {
    Iterator<String> values = rows(name, columns).iterator();
    Map<String, String> found = new LinkedHashMap<>();
    rows(name, "bot")
        .forEach(bot -> found.merge(bot, values.next(), (one, other) -> one + ";" + other));
    return found;
  }

  protected JsonNode json(String name) {
    try {
      return new ObjectMapper().readTree(read(name));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the files directly inside a folder, by name. */
  public static List<String> names(Path folder) {
    try (Stream<Path> files = Files.list(folder)) {
      return files.map(file -> file.getFileName().toString()).sorted().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Asserts that two runs have the same reports and feedback pages, byte for byte. */
  protected void assertSameReports(String one, String other) {
    List<String> reports = reports(dir.resolve(one));
    assertThat(reports).contains("results.json").isEqualTo(reports(dir.resolve(other)));
    for (String name : reports) {
      assertThat(dir.resolve(other).resolve(name))
          .hasSameBinaryContentAs(dir.resolve(one).resolve(name));
    }
  }

  private static List<String> reports(Path run) {
    Path feedback = run.resolve("feedback");
    return Stream.concat(
            names(run).stream().filter(name -> name.contains(".") && !name.equals("run.json")),
            Files.isDirectory(feedback)
                ? names(feedback).stream().map(name -> "feedback/" + name)
                : Stream.empty())
        .toList();
  }
}
