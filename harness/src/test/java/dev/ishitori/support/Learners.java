package dev.ishitori.support;

import java.util.List;
import java.util.function.IntBinaryOperator;

/** The ways in which learners' bots go wrong. */
public final class Learners {
  /**
   * One such bot, with what an audit must find.
   *
   * @param twin its worst answer in each position, worked out apart from the program; 0 for a fault
   */
  public record Slip(
      String name,
      String members,
      String body,
      String verdict,
      String fault,
      String hint,
      IntBinaryOperator twin) {
    public String source() {
      return Jars.bot(members, body);
    }
  }

  private static final String BEST = "int t = (s - 1) % (m + 1); ";

  public static final Slip FLAWLESS =
      new Slip(
          "scanner",
          "Scanner in = new Scanner(System.in);",
          "System.out.println(s);" + Jars.PERFECT,
          "perfect",
          "",
          "",
          Learners::perfect);

  public static final List<Slip> ALL =
      List.of(
          FLAWLESS,
          new Slip(
              "zero",
              "",
              BEST + "return t;",
              "faulty",
              "illegal",
              "takes 0 in lost positions",
              Learners::butWhenLost),
          new Slip(
              "exceeds",
              "",
              BEST + "return t > 0 ? t : 1 + new Random().nextInt(m);",
              "faulty",
              "illegal",
              "limit the take by the pile",
              (s, m) -> s == 1 ? m : perfect(s, m)),
          new Slip(
              "left",
              "",
              BEST + "return s - Math.max(1, t);",
              "faulty",
              "illegal",
              "stones that it would leave",
              (s, m) -> s - perfect(s, m)),
          new Slip(
              "swapped",
              "",
              "return Math.max(1, (m - 1) % (s + 1));",
              "imperfect",
              "",
              "other way round",
              (s, m) -> perfect(m, s)),
          new Slip(
              "normal",
              "",
              "return Math.max(1, s % (m + 1));",
              "imperfect",
              "",
              "last stone wins",
              (s, m) -> perfect(s + 1, m)),
          new Slip(
              "modulus",
              "",
              "return Math.max(1, (s - 1) % m);",
              "imperfect",
              "",
              "those of (stones - 1) % maxTake, wherever",
              (s, m) -> perfect(s, m - 1)),
          new Slip(
              "four",
              "",
              "return Math.min(m, Math.max(1, (s - 1) % 4));",
              "imperfect",
              "",
              "by 4 whatever maxTake is",
              (s, m) -> Math.min(m, perfect(s, 3))),
          new Slip(
              "endgame",
              "",
              "return s > 1 && s <= m + 1 ? s - 1 : 1;",
              "imperfect",
              "",
              "at most 1 move",
              (s, m) -> s <= m + 1 ? perfect(s, m) : 1),
          new Slip(
              "cap",
              "",
              "for (int k = 0; k < 10; k++) { int t = s - 1 - k * (m + 1); if (t >= 1 && t <= m)"
                  + " return t; } return 1;",
              "imperfect",
              "",
              "at most 10 moves",
              (s, m) -> s <= 10 * (m + 1) ? perfect(s, m) : 1),
          new Slip(
              "table",
              "int[] best = new int[51];",
              BEST + "best[s] = Math.max(1, t); return best[s];",
              "faulty",
              "exception",
              "every win up to 50 stones",
              (s, m) -> s > 50 ? 0 : perfect(s, m)),
          // It makes 2^(s+1) - 1 calls, which is over a million from 19 stones on.
          new Slip(
              "exponential",
              "void search(int s) { if (s > 0) { search(s - 1); search(s - 1); } }",
              "search(s);" + Jars.PERFECT,
              "faulty",
              "steps",
              "larger piles",
              (s, m) -> s > 18 ? 0 : perfect(s, m)),
          new Slip(
              "overflow",
              "",
              BEST + "return s == 1 ? take(s, m) : Math.max(1, t);",
              "faulty",
              "exception",
              "--rules leave-one",
              Learners::butAtOne),
          new Slip(
              "redraws",
              "Random dice = new Random();",
              BEST + "while (true) if (1 + dice.nextInt(m) == t) return t;",
              "faulty",
              "steps",
              "only in lost positions",
              Learners::butWhenLost),
          new Slip(
              "answers",
              "int last;",
              "int t = last == 0 ? 0 : m + 1 - (last - s); last = s - t; return t;",
              "faulty",
              "illegal",
              "answered 0 every time",
              (s, m) -> 0),
          new Slip(
              "flag",
              "static boolean late; int moves;",
              BEST + "late |= ++moves == 3; return late ? 1 : Math.max(1, t);",
              "imperfect",
              "",
              "remembers",
              Learners::perfect),
          new Slip(
              "nextInt",
              "",
              BEST + "return t > 0 ? t : 1 + new Random().nextInt(Math.min(m, s - 1));",
              "faulty",
              "exception",
              "--rules leave-one",
              Learners::butAtOne),
          new Slip(
              "learner",
              "",
              "try (Writer out = new FileWriter(\"moves.txt\")) { return 1; } catch (IOException e)"
                  + " { return 1; }",
              "faulty",
              "forbidden",
              "",
              (s, m) -> 0));

  private Learners() {}

  private static int perfect(int s, int m) {
    return Math.max(1, butWhenLost(s, m));
  }

  private static int butAtOne(int s, int m) {
    return s == 1 ? 0 : perfect(s, m);
  }

  private static int butWhenLost(int s, int m) {
    return (s - 1) % (m + 1);
  }
}
