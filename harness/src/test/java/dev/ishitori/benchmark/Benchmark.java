package dev.ishitori.benchmark;

import dev.ishitori.support.Jars;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Measures the packaged program beside its baselines, and prints the table in docs/performance.md.
 */
public final class Benchmark {
  private static final List<String> PARTS =
      List.of(
          "pair",
          "class",
          "index",
          "scaling",
          "games",
          "start",
          "languages",
          "loops",
          "console",
          "mono",
          "takes",
          "exact",
          "page",
          "thousands");
  private static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();

  private final Path launcher;
  private final Path work;

  private interface Trial {
    Measure run() throws Exception;
  }

  private Benchmark(Path launcher, Path work) {
    this.launcher = launcher;
    this.work = work;
  }

  /**
   * Takes the launcher, an empty folder to work in, and the parts to run; with none, it runs them
   * all.
   */
  public static void main(String[] args) throws Exception {
    Benchmark benchmark = new Benchmark(Path.of(args[0]), Path.of(args[1]));
    System.out.println(
        "Java "
            + Runtime.version()
            + ", "
            + Runtime.getRuntime().availableProcessors()
            + " cores\n\n| Work | Measured | Against | Ratio | Target |\n|---|---|---|--:|---|");
    for (String part : args.length > 2 ? List.of(args).subList(2, args.length) : PARTS) {
      switch (part) {
        case "pair" -> benchmark.pair();
        case "class" -> benchmark.wholeClass();
        case "index" -> benchmark.indexErrors();
        case "scaling" -> benchmark.scaling();
        case "games" -> benchmark.games();
        case "start" -> benchmark.start();
        case "languages" -> benchmark.languages(Integer.getInteger("students", 300));
        case "console" -> benchmark.console(Integer.getInteger("students", 120));
        case "loops" -> benchmark.loops(Integer.getInteger("students", 120));
        case "mono" -> benchmark.mono();
        case "takes" -> benchmark.takes();
        case "exact" -> benchmark.exact();
        case "page" -> benchmark.page();
        case "thousands" -> benchmark.thousands();
        default -> throw new IllegalArgumentException("the parts are " + PARTS);
      }
    }
  }

  private void pair() throws Exception {
    Path bots = Field.randomPair(work.resolve("pair"));
    List<Measure> median =
        medians(
            5,
            () -> bare(bots, "21 21 3 3 25000000"),
            () -> run(bots, "-n 21 -m 3 --rounds 25000000 --jobs 1"),
            () -> run(bots, "-n 21 -m 3 --rounds 25000000 --jobs 2"));
    row(
        "Two random JARs, 50 million games, `--jobs 1`",
        rate(median.get(1)),
        "bare loop, " + rate(median.get(0)),
        median.get(0).seconds() / median.get(1).seconds(),
        "at least 0.75");
    row(
        "The same, `--jobs 2`",
        rate(median.get(2)),
        "`--jobs 1`",
        median.get(1).seconds() / median.get(2).seconds(),
        "at least 1.6");
  }

  private void wholeClass() throws Exception {
    Path bots = Field.ofClass(work.resolve("class"), 300, Field.Habit.QUIET);
    Measure bare = bare(bots, "5 100 2 10 1");
    Measure quiet = run(bots, "--jobs 2");
    row(
        "300 JARs, 77.5 million games, `--jobs 2`",
        cost(quiet),
        "bare loop, " + time(bare),
        quiet.seconds() / bare.seconds(),
        "at most 2; under 1,500 MB");
    Measure printing =
        run(Field.ofClass(work.resolve("printing"), 300, Field.Habit.PRINTING), "--jobs 2");
    row(
        "The same, all printing on every move",
        cost(printing),
        "the quiet class",
        printing.seconds() / quiet.seconds(),
        "at most 3");
    Measure throwing =
        run(Field.ofClass(work.resolve("throwing"), 300, Field.Habit.THROWING), "--jobs 2");
    row(
        "The same, a tenth throwing in every game",
        cost(throwing),
        "the quiet class",
        throwing.seconds() / quiet.seconds(),
        "at most 3");
    Measure tenth = run(Field.ofClass(work.resolve("tenth"), 95, Field.Habit.QUIET), "--jobs 2");
    row(
        "Ten times the pairs: 300 JARs",
        cost(quiet),
        "95 JARs, " + cost(tenth),
        quiet.seconds() / tenth.seconds(),
        "at most 11");
  }

  private void indexErrors() throws Exception {
    Measure quiet =
        run(Field.ofClass(work.resolve("hundred"), 100, Field.Habit.QUIET), "--jobs 2 --rounds 3");
    Measure overrunning =
        run(
            Field.ofClass(work.resolve("overrunning"), 100, Field.Habit.OVERRUNNING),
            "--jobs 2 --rounds 3");
    row(
        "100 JARs, a tenth overrunning an array in every game",
        cost(overrunning),
        "a quiet class, " + time(quiet),
        overrunning.seconds() / quiet.seconds(),
        "at most 3");
  }

  private void scaling() throws Exception {
    Path bots = Field.ofClass(work.resolve("thirty"), 30, Field.Habit.QUIET);
    Measure few = run(bots, "--jobs 2 --rounds 20");
    Measure many = run(bots, "--jobs 2 --rounds 200");
    row(
        "Ten times the rounds: 30 JARs, 200 rounds",
        cost(many),
        "20 rounds, " + cost(few),
        many.seconds() / few.seconds(),
        "at most 11; flat memory");
  }

  private void games() throws Exception {
    Path bots = Field.randomPair(work.resolve("pair"));
    Measure few = run(bots, "-n 21 -m 3 --rounds 500000 --jobs 2 --games");
    Measure many = run(bots, "-n 21 -m 3 --rounds 5000000 --jobs 2 --games");
    row(
        "Memory with `--games`, 10 million games",
        cost(many),
        "1 million, " + cost(few),
        (double) many.megabytes() / (double) few.megabytes(),
        "flat");
  }

  private void start() throws Exception {
    String source =
        "public class Hello { public static void main(String[] a) {"
            + " System.out.println(\"Hello\"); } }";
    Path hello = Files.write(work.resolve("hello.jar"), Jars.jar(source));
    List<Measure> median =
        medians(
            21,
            () -> Measure.of(List.of(JAVA, "-cp", hello.toString(), "Hello")),
            () ->
                Measure.of(
                    List.of(
                        launcher.toString(),
                        "run",
                        "--out",
                        work.resolve("default" + System.nanoTime()).toString())));
    row(
        "`./ishitori run` with the defaults",
        time(median.get(1)),
        "hello world, " + time(median.get(0)),
        median.get(1).seconds() / median.get(0).seconds(),
        "at most 10");
    Path helloSource = Files.writeString(work.resolve("Hello.java"), source);
    Path bot = Field.ofSources(work.resolve("one"), 1, "java").resolve("bot1000/MyBot.java");
    median =
        medians(
            11,
            () -> Measure.of(List.of(JAVA, helloSource.toString())),
            () -> audit(bot.toString()));
    row(
        "Auditing one Java source",
        time(median.get(1)),
        "`java Hello.java`, " + time(median.get(0)),
        median.get(1).seconds() / median.get(0).seconds(),
        "at most 2.5");
  }

  private void languages(int size) throws Exception {
    Measure java =
        audit("--submissions", Field.ofSources(work.resolve("java"), size, "java").toString());
    Measure python =
        audit("--submissions", Field.ofSources(work.resolve("python"), size, "py").toString());
    row(
        "Auditing " + size + " Python submissions",
        cost(python),
        size + " Java sources, " + cost(java),
        python.seconds() / java.seconds(),
        "at most 2");
    Field.ofSources(work.resolve("c"), 1, "c");
    List<Measure> median =
        medians(
            5,
            () -> audit(work.resolve("java/bot1000").toString()),
            () -> audit(work.resolve("python/bot1000").toString()),
            () -> audit(work.resolve("c/bot1000").toString()));
    for (int i = 1; i <= 2; i++) {
      row(
          "Auditing one " + (i == 1 ? "Python" : "C") + " source",
          time(median.get(i)),
          "one Java source, " + time(median.get(0)),
          median.get(i).seconds() / median.get(0).seconds(),
          "at most 1");
    }
  }

  /** A fifth of the class write Python, as two of the ten do. */
  private void loops(int size) throws Exception {
    Path folder = work.resolve("loops");
    int others = size - LoopingClass.SIZE;
    Field.ofSources(folder, others, bot -> bot % 5 == 0 ? "py" : "java");
    Measure without = mark(folder, List.of());
    List<String> looping = LoopingClass.addTo(folder);
    Measure with = mark(folder, List.of("--overwrite"));
    // One that was rejected, or that played, would cost nothing.
    List<String> faulty =
        Files.readAllLines(Path.of(folder + "-out", "audit.csv")).stream()
            .map(line -> line.split(",", -1))
            .filter(row -> row[1].equals("faulty"))
            .map(row -> row[0])
            .toList();
    if (!Set.copyOf(faulty).equals(Set.copyOf(looping))) {
      throw new IllegalStateException(looping + " are faulty, but the audit found " + faulty);
    }
    row(
        "Marking " + size + " sources, of which ten loop or fill their memory",
        cost(with),
        "the other " + others + ", " + cost(without),
        with.seconds() / without.seconds(),
        "at most 3");
  }

  private void console(int size) throws Exception {
    Measure functions =
        mark(ConsoleClass.ofFunctions(work.resolve("functions"), size), ConsoleClass.GAME);
    Path folder = ConsoleClass.ofGames(work.resolve("consoles"), size);
    Measure games = mark(folder, ConsoleClass.GAME);
    row(
        "Marking " + size + " whole programs in Java, Python and C",
        cost(games) + "; " + givenMarks(folder, size) + " marks given",
        "their strategies as functions, " + cost(functions),
        games.seconds() / functions.seconds(),
        "at most 10 minutes");
  }

  /** The bare starts play no game: each is given one stone, takes it and ends. */
  private void mono() throws Exception {
    String source =
        Files.writeString(
                work.resolve("Game.cs"),
                """
                using System;
                class Game {
                  static int Ask(string what) {
                    Console.WriteLine(what);
                    return int.Parse(Console.ReadLine());
                  }
                  static void Main() {
                    for (int left = Ask("Pile?"), m = Ask("Most?"); left > 0; ) {
                      int take = Math.Max(1, (left - 1) % (m + 1));
                      left -= take;
                      Console.WriteLine("I take {0}, so {1} remain.", take, left);
                      if (left > 0) left -= Ask("And you?");
                    }
                  }
                }
                """)
            .toString();
    Path out = work.resolve("mono");
    List<String> command =
        new ArrayList<>(List.of(launcher.toString(), "audit", source, "--out", out.toString()));
    command.addAll(List.of("--overwrite", "-n", "1..30", "-m", "2..4", "--sandbox", "required"));
    Measure.of(command);
    Matcher games =
        Pattern.compile("reached in (\\d+) games")
            .matcher(Files.readString(out.resolve("junit.xml")));
    if (!games.find()) {
      throw new IllegalStateException("the audit does not say how many games it played");
    }
    Measure.of(List.of("mcs", source));
    String starts = "for _ in $(seq $1); do printf '1\\n3\\n' | mono \"${0%.cs}.exe\"; done";
    List<Measure> median =
        medians(
            3,
            () -> Measure.of(command),
            () -> Measure.of(List.of("sh", "-c", starts, source, games.group(1))));
    row(
        "Auditing a whole C# program, " + games.group(1) + " games",
        time(median.get(0)),
        "as many bare starts of Mono, " + time(median.get(1)),
        median.get(0).seconds() / median.get(1).seconds(),
        "at most 3");
  }

  private Measure mark(Path folder, List<String> options) throws Exception {
    List<String> command =
        new ArrayList<>(
            List.of(
                launcher.toString(),
                "audit",
                "--submissions",
                folder.toString(),
                "--out",
                folder + "-out"));
    command.addAll(
        List.of("--mark", "raw", "--points", "100", "--jobs", "2", "--sandbox", "required"));
    command.addAll(options);
    return Measure.of(command, 1);
  }

  /**
   * Fails if a program is unjudged, which costs little, or if its verdict is not its strategy's.
   */
  private static int givenMarks(Path folder, int size) throws Exception {
    List<String> rows = Files.readAllLines(Path.of(folder + "-out", "marks.csv"));
    int given = 0;
    for (int student = 0; student < size; student++) {
      List<String> row = List.of(rows.get(student + 1).split(",", -1));
      String verdict = ConsoleClass.strategy(student).perfect ? "perfect" : "imperfect";
      if (!row.get(0).equals(ConsoleClass.name(student)) || !row.get(4).equals(verdict)) {
        throw new IllegalStateException(
            ConsoleClass.name(student) + " is " + verdict + ", but has " + row);
      }
      given += row.get(5).isEmpty() ? 0 : 1;
    }
    return given;
  }

  private void exact() throws Exception {
    Path bots = Field.ofClass(work.resolve("league"), 300, Field.Habit.QUIET);
    run(Field.ofClass(work.resolve("punctual"), 297, Field.Habit.QUIET), "--jobs 2");
    Path earlier = Files.move(work.resolve("out"), work.resolve("earlier"));
    List<Measure> median =
        medians(
            3,
            () -> run(bots, "--jobs 2 --exact"),
            () -> run(bots, "--jobs 2"),
            () -> run(bots, "--jobs 2 --from " + earlier));
    Measure exact = median.get(0);
    Measure played = median.get(1);
    Measure late = median.get(2);
    row(
        "300 JARs, `--exact`",
        cost(exact),
        "played, " + time(played),
        exact.seconds() / played.seconds(),
        "at most 0.25");
    row(
        "3 late entrants, `--from`",
        time(late),
        "the whole run",
        late.seconds() / played.seconds(),
        "at most 0.25");
    Measure python = run(Field.ofSources(work.resolve("pythons"), 300, "py"), "--jobs 2 --exact");
    row(
        "300 Python bots, `--exact`",
        cost(python),
        "300 JARs",
        python.seconds() / exact.seconds(),
        "at most 4");
  }

  /** No two bots answer alike, so each brings a table of its own, and a place in the standings. */
  private void page() throws Exception {
    Path bots = Field.ofDistinctSlips(work.resolve("slips"), 300);
    run(bots, "--jobs 2 --exact");
    Path page = work.resolve("out/report.html");
    Path empty = Files.writeString(work.resolve("empty.html"), "");
    List<Measure> median = medians(3, () -> load(page), () -> load(empty));
    double seconds = median.get(0).seconds() - median.get(1).seconds();
    row(
        "`report.html` for 300 bots, in headless Chromium",
        String.format(Locale.ROOT, "%.1f MB, %.1f s more", Files.size(page) / 1e6, seconds),
        "an empty page, " + time(median.get(1)),
        median.get(0).seconds() / median.get(1).seconds(),
        "under 5 MB; at most 2 s more");
  }

  /** Starts the browser, and ends it once it has drawn the page. */
  private Measure load(Path page) throws Exception {
    return Measure.of(
        List.of(
            "chromium",
            "--headless",
            // As root it starts only so, and it opens nothing but our own page.
            "--no-sandbox",
            "--disable-gpu",
            "--disable-dev-shm-usage",
            "--disable-background-networking",
            "--disable-component-update",
            "--host-resolver-rules=MAP * ~NOTFOUND",
            "--user-data-dir=" + work.resolve("profile"),
            "--window-size=1920,1080",
            "--screenshot=" + work.resolve("page.png"),
            page.toUri().toString()));
  }

  private void thousands() throws Exception {
    Measure few =
        run(Field.ofClass(work.resolve("hundreds"), 300, Field.Habit.QUIET), "--jobs 2 --exact");
    Measure many =
        run(Field.ofClass(work.resolve("thousands"), 3000, Field.Habit.QUIET), "--jobs 2 --exact");
    row(
        "3,000 JARs, `--exact`",
        cost(many),
        "300 JARs, " + time(few),
        many.seconds() / few.seconds(),
        "at most 100; under 2,000 MB");
  }

  private void takes() throws Exception {
    List<String> games = List.of("any", "1,3,4", "half", "fibonacci");
    List<Measure> median =
        medians(
            3,
            games.stream()
                .<Trial>map(takes -> () -> builtIns(takes, "--rounds 50000"))
                .toArray(Trial[]::new));
    double usual = movesASecond("any", median.get(0));
    for (int i = 1; i < games.size(); i++) {
      double rate = movesASecond(games.get(i), median.get(i));
      row(
          "`random` against `optimal`, `--takes " + games.get(i) + "`",
          millions(rate),
          "`any`, " + millions(usual),
          rate / usual,
          "at least 0.5");
    }
  }

  private Measure builtIns(String takes, String options) throws Exception {
    List<String> command =
        new ArrayList<>(
            List.of(launcher.toString(), "run", "--out", work.resolve("out").toString()));
    command.addAll(
        List.of(
            ("random optimal --overwrite --jobs 1 -n 5..100 -m 4 --takes " + takes + " " + options)
                .split(" ", -1)));
    return Measure.of(command);
  }

  /** The moves are counted in a hundredth of the rounds, which are written down. */
  private double movesASecond(String takes, Measure measure) throws Exception {
    builtIns(takes, "--rounds 500 --games");
    try (Stream<String> games = Files.lines(work.resolve("out/games.csv"))) {
      return 100
          * games.skip(1).mapToLong(game -> game.split(" ", -1).length).sum()
          / measure.seconds();
    }
  }

  private static String millions(double moves) {
    return String.format(Locale.ROOT, "%.0f million moves/s", moves / 1e6);
  }

  /** Fails unless every bot was judged, as one that was not would cost nothing. */
  private Measure audit(String... bots) throws Exception {
    Path out = work.resolve("audit" + System.nanoTime());
    List<String> command =
        new ArrayList<>(
            List.of(
                launcher.toString(),
                "audit",
                "--out",
                out.toString(),
                "--jobs",
                "2",
                "--sandbox",
                "required"));
    command.addAll(List.of(bots));
    Measure measure = Measure.of(command, 1);
    if (!Files.readAllLines(out.resolve("entrants.csv")).stream()
        .skip(1)
        .allMatch(line -> line.contains(",accepted,"))) {
      throw new IllegalStateException("not every bot was judged: " + measure.output());
    }
    return measure;
  }

  /** Runs the trials in turn, so that a change in the machine's load touches them alike. */
  private static List<Measure> medians(int times, Trial... trials) throws Exception {
    List<List<Measure>> all =
        Arrays.stream(trials).<List<Measure>>map(trial -> new ArrayList<>()).toList();
    for (int i = 0; i < times * trials.length; i++) {
      all.get(i % trials.length).add(trials[i % trials.length].run());
    }
    return all.stream()
        .map(
            each ->
                each.stream()
                    .sorted(Comparator.comparingDouble(Measure::seconds))
                    .toList()
                    .get(times / 2))
        .toList();
  }

  private Measure run(Path bots, String options) throws Exception {
    List<String> command =
        new ArrayList<>(
            List.of(
                launcher.toString(),
                "run",
                "--submissions",
                bots.toString(),
                "--out",
                work.resolve("out").toString(),
                "--overwrite",
                "--sandbox",
                "required"));
    command.addAll(List.of(options.split(" ", -1)));
    return Measure.of(command);
  }

  private static Measure bare(Path bots, String sizes) throws Exception {
    List<String> command =
        new ArrayList<>(
            List.of(
                JAVA,
                "-XX:+UseSerialGC",
                "-Xmx256m",
                "-cp",
                System.getProperty("java.class.path"),
                BareLoop.class.getName(),
                bots.toString()));
    command.addAll(List.of(sizes.split(" ", -1)));
    Measure whole = Measure.of(command);
    return new Measure(
        Double.parseDouble(whole.output().split(" ", -1)[0]), whole.megabytes(), whole.output());
  }

  private static String rate(Measure measure) {
    return String.format(Locale.ROOT, "%.1f million games/s", 50 / measure.seconds());
  }

  private static String time(Measure measure) {
    return measure.seconds() < 1
        ? Math.round(1000 * measure.seconds()) + " ms"
        : String.format(Locale.ROOT, "%.1f s", measure.seconds());
  }

  private static String cost(Measure measure) {
    return time(measure) + ", " + measure.megabytes() + " MB";
  }

  private static void row(
      String what, String measured, String against, double ratio, String target) {
    System.out.printf(
        Locale.ROOT, "| %s | %s | %s | %.2f | %s |%n", what, measured, against, ratio, target);
  }
}
