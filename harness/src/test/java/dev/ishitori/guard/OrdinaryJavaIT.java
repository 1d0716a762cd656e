package dev.ishitori.guard;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Jars;
import dev.ishitori.support.Needs;
import dev.ishitori.support.Workspace;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What learners write works under the guard, and works alike in every run. */
class OrdinaryJavaIT extends Workspace {
  private static final String ANY = " % Math.min(s, m) + 1;";

  /** Each bot's takes depend on something that varies between JVMs unless it is pinned. */
  private static final Map<String, String> SEEDED =
      Map.ofEntries(
          Map.entry("math", Jars.bot("return (int) (Math.random() * 1000)" + ANY)),
          Map.entry("fresh", Jars.bot("return new Random().nextInt(1000)" + ANY)),
          Map.entry(
              "field",
              Jars.bot(
                  "static final Random SHARED = new Random();",
                  "return SHARED.nextInt(1000)" + ANY)),
          Map.entry("local", Jars.bot("return ThreadLocalRandom.current().nextInt(0, 1000)" + ANY)),
          Map.entry(
              "secure", Jars.bot("return new java.security.SecureRandom().nextInt(1000)" + ANY)),
          Map.entry(
              "shuffle",
              Jars.bot(
                  "List<Integer> all = new ArrayList<>(List.of(0, 1, 2, 3, 4, 5));"
                      + " Collections.shuffle(all); return all.get(0)"
                      + ANY)),
          Map.entry(
              "millis",
              Jars.bot("return new Random(System.currentTimeMillis()).nextInt(1000)" + ANY)),
          Map.entry(
              "nanos",
              Jars.bot(
                  "Random random = new Random(System.nanoTime());",
                  "return random.nextInt(1000)" + ANY)),
          Map.entry("instant", Jars.bot("return java.time.Instant.now().getNano() / 1000" + ANY)),
          Map.entry(
              "reference",
              Jars.bot(
                  "Supplier<Random> maker = Random::new; DoubleSupplier draw = Math::random; return"
                      + " (maker.get().nextInt(9) + (int) (9 * draw.getAsDouble()))"
                      + ANY)),
          Map.entry(
              "api",
              Jars.bot(
                  "Game game; public void newGame(Game g) { game = g; }",
                  "return game.random().nextInt(1000)" + ANY)));

  private static final Map<String, String> PINNED =
      Map.of(
          "depth",
              Jars.bot(
                  "int deepest; void dive(int d) { deepest = d; dive(d + 1); }",
                  "try { dive(s); } catch (StackOverflowError e) {} return deepest" + ANY),
          "enums",
              Jars.bot(
                  "enum E { A, B, C, D, E, F, G }",
                  "return new HashSet<>(Arrays.asList(E.values())).iterator().next().ordinal()"
                      + ANY),
          "identity", Jars.bot("return ((new Object().hashCode() + hashCode()) & 0xffff)" + ANY),
          "sets",
              Jars.bot(
                  "return (Set.of(1, 2, 3, 4, 5, 6).iterator().next() + Map.of(1, 1, 2, 2, 3, 3, 4,"
                      + " 4).keySet().iterator().next())"
                      + ANY),
          "locale",
              Jars.bot(
                  "return ((String.format(\"%.1f\", 1.5) + \"I\".toLowerCase() +"
                      + " TimeZone.getDefault().getID() + \"\\u00e9\".getBytes().length).hashCode()"
                      + " & 0xffff)"
                      + ANY),
          "boxed",
              Jars.bot(
                  "long end = System.nanoTime() + 2_000_000; int turns = 0; while"
                      + " (System.nanoTime() < end) turns++; return turns"
                      + ANY));

  @ParameterizedTest
  @MethodSource("dev.ishitori.support.Needs#jdks")
  void ordinaryJavaWorks(int version) {
    jdk = Needs.jdk(version);
    String bots =
        jars(
            Map.of(
                "streams",
                Jars.bot(
                    "return IntStream.rangeClosed(1, m).boxed().filter(t -> (s - t) % (m + 1)"
                        + " == 1 % (m + 1) && t <"
                        + " s).collect(Collectors.toList()).stream().findFirst().orElse(1);"),
                "parallel",
                Jars.bot(
                    "Set<String> threads = new HashSet<>(); IntStream.range(0,"
                        + " 500).parallel().forEach(i ->"
                        + " threads.add(Thread.currentThread().getName())); List.of(1, 2,"
                        + " 3).parallelStream().forEach(i ->"
                        + " threads.add(Thread.currentThread().getName())); if (threads.size()"
                        + " != 1) return 0;"
                        + Jars.PERFECT),
                "records",
                Jars.bot(
                    "sealed interface P permits At {} record At(int s, int m) implements P {}"
                        + " static final Map<P, Integer> MEMO = new HashMap<>();",
                    "P p = new At(s, m); if (!(p instanceof At at) ||"
                        + " !p.toString().startsWith(\"At[\")) return 0; return"
                        + " MEMO.computeIfAbsent(p, k -> Math.max(1, (at.s() - 1) % (at.m() +"
                        + " 1)));"),
                "switches",
                Jars.bot(
                    "enum State { WON, LOST }",
                    "assert s > 0; int t = (s - 1) % (m + 1); State state = t == 0 ? State.LOST"
                        + " : State.WON; switch (state.name()) { case \"X\": return 0; default:"
                        + " } return switch (state) { case WON -> t; case LOST -> 1; };"),
                "big",
                Jars.bot(
                    "return java.math.BigInteger.valueOf(s -"
                        + " 1).mod(java.math.BigInteger.valueOf(m +"
                        + " 1)).max(java.math.BigInteger.ONE).intValue();"),
                "text",
                Jars.bot(
                    "System.out.printf(\"%d left%n\", s); System.err.println(\"m=\" + m);"
                        + " return Integer.parseInt(String.format(\"%03d\", Math.max(1, (s - 1)"
                        + " % (m + 1))).replaceAll(\"^0+\", \"\"));"),
                "finally",
                Jars.bot(
                    "synchronized (this) { try (StringReader in = new StringReader(\"\")) {"
                        + " long zero = s - s; return (int) (1L / zero); } catch"
                        + " (ArithmeticException e) { "
                        + Jars.PERFECT
                        + " } finally { m = 0; } }"),
                "logging",
                Jars.bot(
                    "static final java.util.logging.Logger LOG ="
                        + " java.util.logging.Logger.getLogger(\"bot\");",
                    "LOG.fine(\"hidden\"); LOG.log(java.util.logging.Level.INFO, \"{0} left\", s);"
                        + " if (System.console() != null) return 0;"
                        + Jars.PERFECT),
                "slowstart",
                Jars.bot(
                    "static long sum; static { for (int i = 0; i < 50_000_000; i++) sum += i;"
                        + " }",
                    Jars.PERFECT)));
    write(
        "resource.jar",
        Jars.zip(
            Jars.plus(
                Map.of("spare.txt", Jars.utf8("1")),
                Jars.compile(
                    Jars.bot(
                        "return Math.max(1, (s - new"
                            + " Scanner(getClass().getResourceAsStream(\"/spare.txt\")).nextInt())"
                            + " % (m + 1));")))));
    ishitori("audit resource.jar " + bots + " -n 1..12 -m 1..4 --samples 2 --out o").ok();
    assertThat(rows("o/audit.csv", "verdict")).hasSize(10).containsOnly("perfect");
    assertThat(read("o/logs/logging.txt")).startsWith("INFO: 1 left\n");
    assertThat(read("o/logs/text.txt")).startsWith("1 left\nm=1\n");
  }

  @Tag("slow")
  @Test
  void patternSwitchesWorkWhereTheJdkHasThem() {
    jdk = Needs.jdk(25);
    write(
        "MyBot.java",
        Jars.bot(
            "sealed interface P permits Won, Lost {} record Won(int take) implements P {} enum Lost"
                + " implements P { IT }",
            "int t = (s - 1) % (m + 1); P p = t == 0 ? Lost.IT : new Won(t); return switch (p) {"
                + " case Won(int take) when take > 0 -> take; case Won w -> 0; case Lost.IT -> 1;"
                + " };"));
    ishitori("audit MyBot.java -n 1..12 --out o").ok();
    assertThat(rows("o/audit.csv", "verdict")).containsExactly("perfect");
  }

  @Test
  void randomnessFollowsTheSeedAndNothingElseVaries() {
    String run =
        "run timid "
            + jars(SEEDED)
            + " "
            + jars(PINNED)
            + " --gauntlet timid -n 20..25 -m 5..7 --games ";
    ishitori(run + "--jobs 1 --out one").ok();
    ishitori(run + "--seed 1 --out other").ok();
    assertThat(csv("one/faults.csv")).isEmpty();
    for (String bot : SEEDED.keySet()) {
      assertThat(gamesOf("other", bot)).as(bot).isNotEqualTo(gamesOf("one", bot));
    }

    javaOptions.addAll(
        List.of(
            "-Duser.language=tr",
            "-Duser.country=TR",
            "-Duser.timezone=Asia/Tokyo",
            "-Dfile.encoding=ISO-8859-1"));
    environment.putAll(Map.of("LC_ALL", "C", "TZ", "Asia/Tokyo"));
    ishitori(run + "--jobs 3 --sandbox off --out elsewhere").ok();
    assertSameReports("one", "elsewhere");

    for (int version : Needs.jdks()) {
      // The runs above were on this JDK.
      if (version != Runtime.version().feature()) {
        jdk = Needs.jdk(version);
        ishitori(run + "--out on" + version).ok();
        assertSameReports("one", "on" + version);
      }
    }
  }

  private List<String> gamesOf(String run, String bot) {
    return rows(run + "/games.csv", "first,moves").stream()
        .filter(row -> row.startsWith(bot + ","))
        .toList();
  }

  @Test
  void staticStateLastsForOneMatch() {
    // Each is perfect in the first 6 games of a match, and forfeits the other 4.
    String count = "public void newGame(Game game) { %s++; }";
    String bots =
        jars(
            Map.of(
                "plain",
                    Jars.bot(
                        "static int games;" + count.formatted("games"),
                        "return games > 6 ? 0 : 1;"),
                "array",
                    Jars.bot(
                        "static final int[] GAMES = {0};" + count.formatted("GAMES[0]"),
                        "return GAMES[0] > 6 ? 0 : 1;"),
                "nested",
                    Jars.bot(
                        "static class Holder { static int games; }"
                            + count.formatted("Holder.games"),
                        "return Holder.games > 6 ? 0 : 1;"),
                "enumerated",
                    Jars.bot(
                        "enum One { IT; int games; }" + count.formatted("One.IT.games"),
                        "return One.IT.games > 6 ? 0 : 1;"),
                "constant",
                    Jars.bot(
                        "interface Shared { int[] GAMES = {0}; }"
                            + count.formatted("Shared.GAMES[0]"),
                        "return Shared.GAMES[0] > 6 ? 0 : 1;")));
    jar("instance", Jars.bot("int games;" + count.formatted("games"), "return games > 1 ? 0 : 1;"));
    ishitori("run instance.jar " + bots + " -n 11..20 -m 2 --jobs 1 --games --out o").ok();
    assertThat(rows("o/games.csv", "n,ending"))
        .hasSize(300)
        .allSatisfy(game -> assertThat(game).matches("1[1-6],last-stone|(1[7-9]|20),illegal"));
    assertThat(byBot("o/standings.csv", "forfeits")).containsEntry("instance", "0");
  }

  @Test
  void theGuardsOwnChecksThrowWhatTheJvmWould() {
    List<String> slips =
        List.of(
            "int[] a = new int[2]; return a[s];",
            "int[][] a = {{1}}; a[-s] = null; return 1;",
            "boolean[] a = {true}; a[s] = a[0]; return 1;",
            "byte[] a = {1}; return a[a[0]];",
            "int[] a = null; return a[0];",
            "int[] a = null; a[0] = 1; return 1;",
            "return s % (m - m);",
            "return (int) (s / (0L * m));");
    String bots =
        jars(
            IntStream.range(0, slips.size())
                .boxed()
                .collect(Collectors.toMap(i -> "b" + i, i -> Jars.bot(slips.get(i)))));
    String run = "run timid " + bots + " --gauntlet timid -n 5 -m 2 --max-faults 0";
    ishitori(run + " --out guarded").ok();
    ishitori(
            run
                + " --out plain"
                + IntStream.range(0, slips.size())
                    .mapToObj(i -> " --trust b" + i)
                    .collect(joining()))
        .ok();
    assertThat(csv("guarded/faults.csv")).hasSameSizeAs(slips).isEqualTo(csv("plain/faults.csv"));
  }

  @Test
  void stepsAreLoopTurnsAndCalls() {
    // The call of take is one step, and each of the 1,000 turns is another.
    jar(
        "counted",
        Jars.bot("int sum = 0; for (int i = 0; i < 1000; i++) sum += i;" + Jars.PERFECT));
    ishitori("audit counted.jar -n 5 -m 3 --max-steps 1001 --out enough").ok();
    assertThat(rows("enough/audit.csv", "steps_per_move")).containsExactly("1001.00");
    ishitori("audit counted.jar -n 5 -m 3 --max-steps 1000 --out short").exits(1);
    assertThat(rows("short/faults.csv", "kind")).containsExactly("steps");
  }

  @Test
  void settingUpGetsAHundredTimesTheBudget() {
    String loop = "{ int sum = 0; for (int i = 0; i < %d; i++) sum += i; }";
    Map<String, String> bots = new TreeMap<>();
    for (int turns : List.of(9_900, 10_100)) {
      bots.put("static" + turns, Jars.bot("static " + loop.formatted(turns), Jars.PERFECT));
      bots.put(
          "constructor" + turns, Jars.bot("public MyBot() " + loop.formatted(turns), Jars.PERFECT));
      bots.put(
          "newGame" + turns,
          Jars.bot("public void newGame(Game game) " + loop.formatted(turns), Jars.PERFECT));
    }
    ishitori("audit " + jars(bots) + " -n 5 -m 3 --max-steps 100 --out o").exits(1);
    assertThat(byBot("o/faults.csv", "kind"))
        .isEqualTo(
            Map.of("static10100", "steps", "constructor10100", "steps", "newGame10100", "steps"));
  }
}
