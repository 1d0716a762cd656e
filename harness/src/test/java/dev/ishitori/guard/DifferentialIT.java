package dev.ishitori.guard;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Jars;
import dev.ishitori.support.Launch;
import dev.ishitori.support.Needs;
import dev.ishitori.support.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The programs in {@code guard/programs.txt} print the same under the guard as without it. */
class DifferentialIT extends Workspace {
  private static final String PROGRAM =
      """
      package %s;
      import java.io.*; import java.util.*; import java.util.concurrent.*;
      import java.util.function.*; import java.util.logging.*; import java.util.stream.*;
      public class MyBot {
        public int take(int s, int m) throws Exception {
          String line = "";
          for (int n = 1; n <= 9; n++) line += answer(n) + ";";
          System.out.println(line);
          return 1;
        }
        %s
      }
      """;

  @ParameterizedTest
  @MethodSource("dev.ishitori.support.Needs#jdks")
  void programsGiveTheAnswersOfPlainJava(int version) {
    jdk = Needs.jdk(version);
    List<String> names = new ArrayList<>();
    List<String> sources = new ArrayList<>();
    String all = text(ROOT.resolve("harness/src/test/resources/guard/programs.txt"));
    for (String section : all.substring("== ".length()).split("\n== ", -1)) {
      String[] parts = section.split("\n", 2);
      names.add(parts[0]);
      sources.add(PROGRAM.formatted(parts[0], parts[1]));
    }
    sources.add(
        "public class Main { public static void main(String[] args) throws Exception {"
            + names.stream().map(name -> "new " + name + ".MyBot().take(2, 1);").collect(joining())
            + "} }");
    Map<String, byte[]> classes = Jars.compile(sources.toArray(String[]::new));
    write("plain.zip", Jars.zip(classes));
    for (String name : names) {
      Map<String, byte[]> own = new TreeMap<>(classes);
      own.keySet().removeIf(path -> !path.startsWith(name + "/"));
      write(name + ".jar", Jars.zip(own));
    }

    List<String> plain =
        Launch.of(dir, List.of(jdk + "/bin/java", "-cp", "plain.zip", "Main"), environment)
            .finish()
            .ok()
            .out()
            .lines()
            .toList();
    ishitori("audit " + String.join(".jar ", names) + ".jar -n 2 -m 1 --samples 1 --out o").ok();

    assertThat(csv("o/faults.csv")).isEmpty();
    assertThat(plain).hasSameSizeAs(names).hasSizeGreaterThanOrEqualTo(36);
    for (int i = 0; i < names.size(); i++) {
      assertThat(read("o/logs/" + names.get(i) + ".txt"))
          .as(names.get(i))
          .startsWith(plain.get(i) + "\n");
    }
  }
}
