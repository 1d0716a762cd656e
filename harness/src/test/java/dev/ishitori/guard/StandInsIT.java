package dev.ishitori.guard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Jars;
import dev.ishitori.support.Needs;
import dev.ishitori.support.Workspace;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import javax.tools.ToolProvider;
import kotlin.ranges.IntRange;
import org.junit.jupiter.api.Test;

/** What the guard puts in the JDK's place is repeatable, and fair to a correct bot. */
class StandInsIT extends Workspace {
  @Test
  void tablesAreOrderedAsIfEveryEnumConstantHashedToOne() {
    String order =
        "Set<Object> keys = new HashSet<>(), twins = new HashSet<>(); for (int i = 0; i < 40; i++)"
            + " { Object key = new Key(i, E.values()[i % 3]); key.hashCode(); keys.add(key);"
            + " twins.add(new Twin(i, 1)); } if (!keys.toString().equals(twins.toString())) return"
            + " 0;"
            + Jars.PERFECT;
    String shown = " public String toString() { return \"\" + i; } }";
    String twin = " enum E { A, B, C } record Twin(int i, int e) {" + shown;
    String hash = " public int hashCode() { return Objects.hash(i, e); }";
    String bots =
        jars(
            Map.of(
                "generated",
                Jars.bot("record Key(int i, E e) {" + shown + twin, order),
                "written",
                Jars.bot(
                    "record Key(int i, E e) {" + hash + shown + twin.replace("e) {", "e) {" + hash),
                    order)));
    ishitori("audit " + bots + " -n 5 -m 3 --out o").ok();
    assertThat(rows("o/audit.csv", "verdict")).containsExactly("perfect", "perfect");
  }

  @Test
  void hashesCalendarsSkipListsAndWeakReferencesRepeat() {
    String any = " & 0xffff) % Math.min(s, m) + 1;";
    String bots =
        jars(
            Map.of(
                "hashes",
                Jars.bot(
                    "enum E { A }",
                    "Runnable r = () -> {}; return (Objects.hash(E.A, r, new int[s])" + any),
                "calendar",
                Jars.bot("return (new GregorianCalendar().get(Calendar.MILLISECOND)" + any),
                "skiplist",
                Jars.bot(
                    "Set<Integer> set = new ConcurrentSkipListSet<>((a, b) -> a - b); long start ="
                        + " System.nanoTime(); for (int i = 0; i < 99; i++) set.add(i * 7 % 99);"
                        + " return ((int) (System.nanoTime() - start) / 2000"
                        + any),
                "weak",
                Jars.bot(
                    "var ref = new java.lang.ref.WeakReference<>(new int[1]); Map<Object, Object>"
                        + " map = new WeakHashMap<>(); map.put(new int[1], 1); for (int i = 0; s =="
                        + " 20 && i < 200; i++) map.get(new byte[1 << 20]); return ref.get() =="
                        + " null || map.isEmpty() ? 0 : 1;")));
    String run = "run timid " + bots + " --gauntlet timid -n 18..20 -m 5..7 --games ";
    ishitori(run + "--jobs 1 --out one").ok();
    ishitori(run + "--jobs 2 --out other").ok();
    assertThat(csv("one/faults.csv")).isEmpty();
    assertSameReports("one", "other");
  }

  @Test
  void theHarmfulNeighboursOfWhatIsAllowedStayForbidden() {
    Map<String, String> calls =
        Map.of(
            "file", "new java.util.logging.FileHandler(\"" + dir.resolve("made.log") + "\");",
            "level", "new java.util.logging.Level(\"mine\", 1) {};",
            "config", "java.util.logging.LogManager.getLogManager().readConfiguration();",
            "cleaner", "java.lang.ref.Cleaner.create();",
            "cancel", "new FutureTask<>(() -> 1).cancel(true);",
            "async", "CompletableFuture.completedFuture(1).thenApplyAsync(x -> x);",
            "today", "java.time.chrono.IsoChronology.INSTANCE.dateNow();",
            "toolkit", "java.awt.Toolkit.getDefaultToolkit();");
    calls.forEach(
        (name, call) ->
            jar(name, Jars.bot("try { " + call + " } catch (Exception e) {}" + Jars.PERFECT)));
    ishitori(
            "audit "
                + String.join(".jar ", calls.keySet())
                + ".jar -n 5 -m 3 --sandbox off --out o")
        .exits(1);
    assertThat(byBot("o/faults.csv", "kind"))
        .containsOnlyKeys(calls.keySet())
        .allSatisfy((name, kind) -> assertThat(kind).isEqualTo("forbidden"));
    assertThat(dir.resolve("made.log")).doesNotExist();
  }

  @Test
  void aPauseCostsNothingButASearchKeepsItsTime() {
    String sleep =
        " try { Thread.sleep(60_000); java.util.concurrent.TimeUnit.MINUTES.sleep(1); }"
            + " catch (InterruptedException e) {} ";
    String end = "long end = System.currentTimeMillis() + 10_000; ";
    Map<String, String> moves =
        Map.of(
            "sleeps",
            sleep,
            "enter",
            "new Scanner(System.in).nextLine();",
            "spins",
            end + "while (System.currentTimeMillis() < end) {}",
            "polls",
            end + "long now = 0; while (now < end) now = new Date().getTime();",
            "measures",
            "long start = System.nanoTime(), spent; do { long now = System.nanoTime();"
                + " spent = now - start; } while (spent < 1e10);",
            "searches",
            "long end = System.nanoTime() + 50_000_000, tried = 0;"
                + " while (System.nanoTime() < end) tried++; if (tried < 1000) return 0;");
    Map<String, String> sources = new HashMap<>();
    moves.forEach((name, move) -> sources.put(name, Jars.bot(move + Jars.PERFECT)));
    sources.put("starts", Jars.bot("static {" + sleep + "} {" + sleep + "}", Jars.PERFECT));
    sources.put("endless", Jars.bot("while (s > 0) {" + sleep + "}" + Jars.PERFECT));
    ishitori("audit " + jars(sources) + " -n 6 -m 3 --samples 2 --out o").exits(1);
    assertThat(byBot("o/faults.csv", "kind")).isEqualTo(Map.of("endless", "steps"));
  }

  @Test
  void aFailingInitialiserRunsOnceAMatch() {
    String start = "static int x; static { System.out.println(\"start\"); ";
    String bots =
        jars(
            Map.of(
                "loops", Jars.bot(start + "while (x == 0) {} }", Jars.PERFECT),
                "throws", Jars.bot(start + "x = 1 / x; }", Jars.PERFECT)));
    ishitori("audit " + bots + " -n 2..9 -m 3 --max-steps 100 --out o").exits(1);
    assertThat(byBot("o/faults.csv", "kind"))
        .isEqualTo(Map.of("loops", "steps", "throws", "exception"));
    assertThat(read("o/logs/loops.txt")).isEqualTo("start\n");
    assertThat(read("o/logs/throws.txt")).isEqualTo("start\n");

    ishitori("run timid throws.jar -n 2..9 -m 3 --max-faults 0 --out run").ok();
    assertThat(read("run/logs/throws.txt")).isEqualTo("start\nstart\n");
  }

  @Test
  void theDefaultGeneratorWorksTrustedOrNot() {
    jdk = Needs.jdk(17);
    String bot =
        Jars.bot("java.util.random.RandomGenerator.getDefault().nextInt();" + Jars.PERFECT);
    ishitori("audit " + jars(Map.of("a", bot, "b", bot)) + " -n 5 -m 3 --trust a --out o").ok();
    assertThat(rows("o/audit.csv", "verdict")).containsExactly("perfect", "perfect");
  }

  @Test
  void kotlinsRandomFollowsTheSeed() throws IOException, URISyntaxException {
    Path library =
        Path.of(IntRange.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    // This is the call that Kotlin's compiler makes of (1..k).random().
    Path source =
        write(
            "build/MyBot.java",
            "public class MyBot { public int take(int s, int m) { return"
                + " kotlin.ranges.RangesKt.random(new kotlin.ranges.IntRange(1, Math.min(s, m)),"
                + " kotlin.random.Random.Default); } }");
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-cp", library.toString(), source.toString()))
        .isZero();
    try (FileSystem jar = FileSystems.newFileSystem(write("k.jar", bytes(library)))) {
      Files.copy(dir.resolve("build/MyBot.class"), jar.getPath("MyBot.class"));
    }
    String run = "run timid k.jar -n 20..25 -m 5..7 --games ";
    ishitori(run + "--out one").ok();
    ishitori(run + "--out again").ok();
    ishitori(run + "--seed 1 --out other").ok();
    assertThat(csv("one/faults.csv")).isEmpty();
    assertThat(read("one/games.csv"))
        .isEqualTo(read("again/games.csv"))
        .isNotEqualTo(read("other/games.csv"));
  }
}
