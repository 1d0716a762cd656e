package dev.ishitori.support;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Gives tests the launcher's archive of loaded classes, as users have it. Most of a test's time is
 * that of starting JVMs, which it halves.
 */
public final class ClassArchive implements BeforeAllCallback {
  private static final String PROPERTY = "ishitori.archive";

  /** The program reads the property once, so it is set before the first test that may start it. */
  @Override
  public void beforeAll(ExtensionContext context) {
    if (System.getProperty(PROPERTY) != null || !Files.isExecutable(Path.of("/bin/sh"))) {
      return;
    }
    String shown = PROPERTY + " = ";
    Launch.of(
            Workspace.ROOT,
            List.of(Workspace.ROOT.resolve("ishitori").toString(), "--version"),
            Map.of(
                "JAVA_HOME",
                System.getProperty("java.home"),
                "JDK_JAVA_OPTIONS",
                "-XshowSettings:properties"))
        .finish()
        .ok()
        .err()
        .lines()
        .map(String::strip)
        .filter(line -> line.startsWith(shown))
        .forEach(line -> System.setProperty(PROPERTY, line.substring(shown.length())));
  }

  /** Returns the options with which the tests' own JDK uses it. */
  static List<String> options() {
    String archive = System.getProperty(PROPERTY);
    return archive == null
        ? List.of()
        : List.of(
            "-XX:SharedArchiveFile=" + archive, "-D" + PROPERTY + "=" + archive, "-Xlog:disable");
  }
}
