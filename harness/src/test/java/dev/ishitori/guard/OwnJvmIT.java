package dev.ishitori.guard;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.cache.LoadingCache;
import com.google.common.util.concurrent.internal.InternalFutures;
import dev.ishitori.process.OwnJava;
import dev.ishitori.support.Ended;
import dev.ishitori.support.Jars;
import dev.ishitori.support.Needs;
import dev.ishitori.support.Workspace;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.slf4j.Logger;

/** A bot that reaches a forbidden call plays in a sandboxed JVM of its own. */
class OwnJvmIT extends Workspace {
  private static final String GRID = " -n 1..9 -m 2..3";
  private static final String AUDIT = GRID + " --samples 2 --move-time 20s --out out";
  private static final String THREADED =
      Jars.bot(
          "static final ExecutorService POOL = Executors.newFixedThreadPool(2);",
          checked("return POOL.submit(() -> { " + Jars.PERFECT + " }).get();"));

  @BeforeEach
  void needsTheSandbox() {
    Needs.bubblewrap();
  }

  private static String checked(String body) {
    return "try { " + body + " } catch (Exception e) { throw new IllegalStateException(e); }";
  }

  private void succeeds(String arguments) {
    Ended ended = ishitori(arguments);
    assertThat(ended.exit()).as(ended.toString()).isZero();
  }

  @Test
  void jacksonSlf4jAndGuavaWorkThinAndShaded() throws IOException {
    String members =
        """
        public static class Config { public int least; }
        static final com.fasterxml.jackson.databind.ObjectMapper JSON =
            new com.fasterxml.jackson.databind.ObjectMapper();
        static final org.slf4j.Logger LOG = org.slf4j.LoggerFactory.getLogger(MyBot.class);
        static final com.google.common.cache.LoadingCache<List<Integer>, Integer> RESTS =
            com.google.common.cache.CacheBuilder.newBuilder().build(
                com.google.common.cache.CacheLoader.from(at -> (at.get(0) - 1) % (at.get(1) + 1)));
        """;
    String body =
        """
        LOG.info("at {}", s);
        int least = JSON.readValue("{\\"least\\": 1}", Config.class).least;
        return Math.max(least, RESTS.get(List.of(s, m)));
        """;
    List<String> jars =
        libraryJars(
            List.of(
                ObjectMapper.class,
                JsonParser.class,
                JsonProperty.class,
                Logger.class,
                LoadingCache.class,
                InternalFutures.class));
    String path =
        String.join(File.pathSeparator, jars)
            + File.pathSeparator
            + OwnJava.locationOf(dev.ishitori.api.Bot.class);
    Path source = write("src/MyBot.java", Jars.bot(members, checked(body)));
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", "-cp", path, source.toString()))
        .isZero();
    Map<String, byte[]> files = new TreeMap<>();
    names(dir.resolve("src")).stream()
        .filter(name -> name.endsWith(".class"))
        .forEach(name -> files.put(name, bytes(dir.resolve("src").resolve(name))));
    write("thin.jar", Jars.zip(files));
    for (String jar : jars) {
      try (ZipFile zip = new ZipFile(jar)) {
        for (ZipEntry entry : Collections.list(zip.entries())) {
          files.putIfAbsent(entry.getName(), zip.getInputStream(entry).readAllBytes());
        }
      }
    }
    write("shaded.jar", Jars.zip(files));

    for (String bot : List.of("thin.jar --with " + String.join(" --with ", jars), "shaded.jar")) {
      succeeds("audit " + bot + AUDIT + " --overwrite");
      assertThat(rows("out/audit.csv", "verdict"))
          .as(read("out/faults.csv"))
          .containsExactly("perfect");
    }
  }

  /** Finds them by name, since the harness's own JAR holds some of the same classes. */
  private static List<String> libraryJars(List<Class<?>> parts) throws IOException {
    List<String> jars = new ArrayList<>();
    for (Class<?> part : parts) {
      Collections.list(
              part.getClassLoader().getResources(part.getName().replace('.', '/') + ".class"))
          .stream()
          .map(url -> url.getPath().replaceAll("^file:|!.*", ""))
          .filter(jar -> !Path.of(jar).getFileName().toString().startsWith("ishitori"))
          .limit(1)
          .forEach(jars::add);
    }
    return jars;
  }

  private void serviceJar() {
    write(
        "service.jar",
        Jars.zip(
            Jars.plus(
                Jars.compile(
                    Jars.bot(
                        "return"
                            + " ServiceLoader.load(IntBinaryOperator.class).findFirst().get().applyAsInt(s,"
                            + " m);"),
                    "public class Formula implements java.util.function.IntBinaryOperator {"
                        + " public int applyAsInt(int s, int m) { "
                        + Jars.PERFECT
                        + " } }"),
                Map.of(
                    "META-INF/services/java.util.function.IntBinaryOperator",
                    Jars.utf8("Formula")))));
  }

  @Test
  void whatRunsUnderPlainJavaIsPerfectAndOnlyAReachedCallMovesABot() throws IOException {
    serviceJar();
    ByteArrayOutputStream table = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(table)) {
      out.writeObject(IntStream.range(0, 9).map(rest -> Math.max(1, rest)).toArray());
    }
    String lookUp =
        "return ((int[]) new"
            + " ObjectInputStream(getClass().getResourceAsStream(\"/t\")).readObject())[(s - 1) %"
            + " (m + 1)];";
    write(
        "table.jar",
        Jars.zip(
            Jars.plus(Jars.compile(Jars.bot(checked(lookUp))), Map.of("t", table.toByteArray()))));
    write("data/least.txt", "1");
    write(
        "data/MyBot.java",
        Jars.bot(
            checked(
                "try (Scanner in = new Scanner(new File(\"least.txt\"))) { return"
                    + " Math.max(in.nextInt(), (s - 1) % (m + 1)); }")));
    write(
        "mirror/Rule.java",
        "public class Rule { public static int best(int s, int m) { " + Jars.PERFECT + " } }");
    write(
        "mirror/MyBot.java",
        Jars.bot(
            checked(
                "return (int) Class.forName(\"eluR\".transform(t -> new"
                    + " StringBuilder(t).reverse().toString())).getMethod(\"best\", int.class,"
                    + " int.class).invoke(null, s, m);")));
    String jars =
        jars(
            Map.of(
                "threaded", THREADED,
                "late",
                    Jars.bot("if (s == 8 && m == 3) new Thread(() -> {}).start();" + Jars.PERFECT),
                "never", Jars.bot("if (s > 99) new Thread(() -> {}).start();" + Jars.PERFECT)));

    succeeds("audit service.jar table.jar data mirror " + jars + AUDIT);

    assertThat(rows("out/audit.csv", "verdict"))
        .as(read("out/faults.csv"))
        .hasSize(7)
        .containsOnly("perfect");
    assertThat(rows("out/entrants.csv", "bot,kind"))
        .containsExactlyInAnyOrder(
            "service,own-jvm",
            "table,own-jvm",
            "data,own-jvm",
            "mirror,own-jvm",
            "threaded,own-jvm",
            "late,own-jvm",
            "never,guarded");
    assertThat(json("out/results.json").get("notes").toString()).contains("JVM of its own");
  }

  @Test
  void aTrustedBotFindsItsProviders() {
    serviceJar();
    succeeds("audit service.jar --trust service" + AUDIT);
    assertThat(rows("out/audit.csv", "verdict")).containsExactly("perfect");
  }

  @Test
  void aWholeProgramMayStartAThread() {
    write(
        "Nim.java",
        """
        public class Nim {
          public static void main(String[] words) {
            java.util.Scanner in = new java.util.Scanner(System.in);
            for (int left = in.nextInt(); (left -= in.nextInt()) > 0; ) {
              new Thread(() -> {}).start();
              int take = Math.max(1, (left - 1) % 4);
              System.out.println("I take " + take);
              if ((left -= take) == 0) return;
            }
          }
        }
        """);
    succeeds(
        "audit Nim.java --console {n} --console-first me --says 'I take (?<take>\\d+)' -n 5..8 -m 3"
            + " --out out");
    assertThat(rows("out/entrants.csv", "kind")).containsExactly("own-jvm");
  }

  @Test
  void itSeesNoOtherWorkAndIsCapped() {
    String secret = write("marks.csv", "kept").toString();
    write("class/ann/answers.txt", "1");
    write("class/ann/MyBot.java", THREADED);
    String wrongIfItWorks = "try { %s return 0; } catch (IOException | OutOfMemoryError e) {} ";
    write(
        "class/bob/MyBot.java",
        Jars.bot(
            "static boolean tried;",
            "if (!tried) { tried = true; "
                + wrongIfItWorks.formatted("new FileReader(\"" + secret + "\").close();")
                + wrongIfItWorks.formatted(
                    "new FileReader(\"" + dir.resolve("class/ann/answers.txt") + "\").close();")
                + wrongIfItWorks.formatted("new FileWriter(\"new.txt\").close();")
                + wrongIfItWorks.formatted(
                    "new FileOutputStream(\"/tmp/large\").write(new byte[17 << 20]);")
                + "}"
                + Jars.PERFECT));
    write(
        "class/cy/MyBot.java",
        Jars.bot(
            "static int calls;",
            "new Thread(() -> {}); return calls++ % 2 == 0 ? 1 : Math.min(s, m);"));

    ishitori("audit --submissions class" + AUDIT);

    assertThat(byBot("out/audit.csv", "verdict")).containsEntry("bob", "perfect");
    assertThat(read("out/marks.csv").lines().filter(line -> line.contains("cy,")))
        .singleElement()
        .asString()
        .contains("varies");
  }

  @Test
  void shardsJobsAndReplayAgree() {
    jar("threaded", THREADED);
    String run = "run threaded.jar greedy" + GRID;
    succeeds(run + " --jobs 2 --out whole");
    succeeds(run + " --jobs 1 --shard 1/2 --out a");
    succeeds(run + " --jobs 1 --shard 2/2 --out b");
    succeeds("merge a b --out merged");

    assertSameReports("whole", "merged");
    assertThat(ishitori(run + " --out whole --sandbox off").err())
        .contains("threaded has a JVM of its own, which needs the sandbox");
    assertThat(csv("whole/faults.csv")).isEmpty();
    succeeds("replay whole --first threaded --second greedy -n 7 -m 3");
    Ended without =
        ishitori("replay whole --first threaded --second greedy -n 7 -m 3 --sandbox off");
    assertThat(without.exit()).isEqualTo(2);
    assertThat(without.err()).contains("JVM of its own");
  }

  @Test
  void withoutTheSandboxTheCallIsAFaultAndItsBaselineCannotBeChecked() {
    jar("threaded", THREADED);
    ishitori("audit threaded.jar --sandbox off" + AUDIT);
    assertThat(read("out/faults.csv")).contains("forbidden", "--trust");

    String check = "check threaded.jar --baseline base.json --samples 2" + GRID;
    succeeds(check + " --update");
    succeeds(check);
    Ended without = ishitori(check + " --sandbox off");
    assertThat(without.exit()).isEqualTo(2);
    assertThat(without.err()).contains("JVM of its own");
  }

  @Test
  void aCallThatOnlyOneOpponentLeadsToMovesABotToo() {
    // Only an opponent that always takes 7 makes the pile fall by 8 so often in a row.
    jar(
        "wary",
        Jars.bot(
            "int last, row;",
            "row = last - s == 8 ? row + 1 : 0; last = s;"
                + " if (row == 12) new Thread(() -> {}); return 1;"));
    jar("seven", Jars.bot("return Math.min(7, s);"));

    for (String job : List.of("run", "duel --max-games 4")) {
      ishitori(job + " wary.jar seven.jar -n 120 -m 9 --overwrite --out out");
      assertThat(byBot("out/entrants.csv", "kind"))
          .as(job)
          .isEqualTo(Map.of("wary", "own-jvm", "seven", "guarded"));
    }
  }

  @Test
  void theMarkOfABotThatErrsAfterARefusedWriteIsHeld() {
    write(
        "class/java/MyBot.java",
        Jars.bot(
            "try { new FileWriter(\"cache\").close(); } catch (IOException e) { return 1; }"
                + Jars.PERFECT));
    String python =
        """
        def take(s, m):
            try:
                open(%s).close()
            except OSError:
                pass
            return 1
        """;
    write("class/python/bot.py", python.formatted("'cache', 'w'"));
    write("class/reads/bot.py", python.formatted("'cache'"));
    write("class/scratch/bot.py", python.formatted("'/tmp/cache', 'w'"));
    write(
        "class/c/bot.c",
        """
        #include <stdio.h>
        int take(int s, int m) { return fopen("cache", "w") && (s - 1) % (m + 1) == 2 ? 2 : 1; }
        """);

    ishitori("audit --submissions class" + AUDIT);

    assertThat(byBot("out/marks.csv", "held"))
        .isEqualTo(
            Map.of(
                "java", "sandbox", "python", "sandbox", "c", "sandbox", "reads", "", "scratch",
                ""));
  }

  @Test
  void soIsThatOfAWholeProgram() {
    String python =
        """
        left = int(input("Pile? "))
        while left > 0:
            try:
                open(%s).close()
            except OSError:
                pass
            left -= 1
            left -= int(input(f"I take 1, which leaves {left}. You? ")) if left else 0
        """;
    write("class/python/game.py", python.formatted("'cache', 'w'"));
    write("class/reads/game.py", python.formatted("'cache'"));
    String c =
        """
        #include <stdio.h>
        int main(void) {
          int left, yours;
          printf("Pile? ");
          for (scanf("%d", &left); left > 0; left -= yours) {
            fopen("cache", MODE);
            printf("I take 1, which leaves %d. You? ", --left);
            if (!left) break;
            scanf("%d", &yours);
          }
        }
        """;
    write("class/c/game.c", c.replace("MODE", "\"w\""));
    write("class/c-reads/game.c", c.replace("MODE", "\"r\""));

    ishitori(
        "audit --submissions class --console {n} --says 'I take (?<take>\\d+)' -n 5..20 -m 3"
            + " --mark raw --points 100 --out out");

    assertThat(byBot("out/marks.csv", "held"))
        .isEqualTo(Map.of("python", "sandbox", "c", "sandbox", "reads", "", "c-reads", ""));
  }
}
