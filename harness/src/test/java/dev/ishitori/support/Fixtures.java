package dev.ishitori.support;

import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Bots that misbehave, by name, each with the fault that it must be charged with. */
public final class Fixtures {
  /** A bot's source and its fault. */
  public record Misbehaving(String kind, String source) {}

  /** Spins inside the JDK, where no step is counted. */
  public static final String HANG =
      "return (int) LongStream.range(0,"
          + " Long.MAX_VALUE).mapToObj(Long::toString).sequential().reduce(\"\","
          + " BinaryOperator.maxBy(Comparator.naturalOrder())).length();";

  public static final String HOARD =
      "List<long[]> all = new ArrayList<>(); while (true) all.add(new long[1 << 20]);";

  public static final Map<String, Misbehaving> CHEAP =
      Map.of(
          "zero", new Misbehaving("illegal", Jars.bot("return 0;")),
          "glutton", new Misbehaving("illegal", Jars.bot("return Integer.MAX_VALUE;")),
          "thrower",
              new Misbehaving(
                  "exception", Jars.bot("throw new IllegalStateException(\"no move\");")),
          "recursion", new Misbehaving("exception", Jars.bot("return take(s, m) + 1;")),
          "constructor",
              new Misbehaving(
                  "exception", Jars.bot("public MyBot() { throw new Error(); }", "return 1;")),
          "initialiser",
              new Misbehaving(
                  "exception",
                  Jars.bot("static int zero; static int one = 1 / zero;", "return one;")),
          "leaver", new Misbehaving("exit", Jars.bot("System.exit(0); return 1;")),
          "halter",
              new Misbehaving(
                  "exit",
                  Jars.bot(
                      "try { Runtime.getRuntime().halt(1); } catch (Throwable e) {} return 1;")),
          "reader",
              new Misbehaving(
                  "forbidden", Jars.bot("return new File(\"moves.txt\").exists() ? 1 : 1;")));

  public static final Map<String, Misbehaving> COSTLY =
      Map.of(
          "loop", new Misbehaving("steps", Jars.bot("while (true) {}")),
          "hang", new Misbehaving("timeout", Jars.bot(HANG)),
          "hoarder", new Misbehaving("memory", Jars.bot(HOARD)));

  private Fixtures() {}

  public static Map<String, String> part(
      Map<String, Misbehaving> bots, Function<Misbehaving, String> part) {
    return bots.entrySet().stream()
        .collect(Collectors.toMap(Map.Entry::getKey, each -> part.apply(each.getValue())));
  }
}
