package dev.ishitori.audit;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** An expression over a bot's two parameters, with Java's arithmetic. */
sealed interface Formula {
  /** The value of a division by zero. */
  long UNDEFINED = Integer.MIN_VALUE;

  Term STONES = new Term(Name.STONES, 0);
  Term MAX_TAKE = new Term(Name.MAX_TAKE, 0);
  Term ONE = new Term(Name.NONE, 1);

  long value(int stones, int m);

  int terms();

  /** What a term is counted from. */
  enum Name {
    STONES,
    MAX_TAKE,
    NONE
  }

  /** A small number, or a parameter with one added. */
  record Term(Name name, int offset) implements Formula {
    Term plus(int more) {
      return new Term(name, offset + more);
    }

    @Override
    public long value(int stones, int m) {
      return (long) offset + (name == Name.STONES ? stones : name == Name.MAX_TAKE ? m : 0);
    }

    @Override
    public int terms() {
      return 1;
    }

    @Override
    public String toString() {
      if (name == Name.NONE) {
        return "" + offset;
      }
      String added = offset == 0 ? "" : (offset < 0 ? " - " : " + ") + Math.abs(offset);
      return (name == Name.STONES ? "stones" : "maxTake") + added;
    }
  }

  /** Two formulas with one of {@code % / + - *} between them. */
  record Operation(Formula left, char sign, Formula right) implements Formula {
    @Override
    public long value(int stones, int m) {
      long a = left.value(stones, m);
      long b = right.value(stones, m);
      if (a == UNDEFINED || b == UNDEFINED) {
        return UNDEFINED;
      }
      return switch (sign) {
        case '+' -> a + b;
        case '-' -> a - b;
        case '*' -> a * b;
        case '/' -> b == 0 ? UNDEFINED : a / b;
        default -> b == 0 ? UNDEFINED : a % b;
      };
    }

    @Override
    public int terms() {
      return left.terms() + right.terms();
    }

    @Override
    public String toString() {
      // Where Java needs no parentheses, a hint about them must show none.
      boolean sum = sign == '+' || sign == '-';
      return (sum ? left : enclosed(left)) + " " + sign + " " + enclosed(right);
    }

    private static String enclosed(Formula part) {
      boolean bare = part instanceof Term term && (term.offset == 0 || term.name == Name.NONE);
      return bare ? part.toString() : "(" + part + ")";
    }
  }

  /** Returns the formulas of up to three terms, the shortest first, each set of values once. */
  static List<Formula> enumerate() {
    List<Formula> terms = new ArrayList<>();
    for (Term parameter : List.of(STONES, MAX_TAKE)) {
      IntStream.of(0, -1, 1, -2, 2).mapToObj(parameter::plus).forEach(terms::add);
    }
    IntStream.range(0, 11).mapToObj(ONE::plus).forEach(terms::add);
    List<Formula> all = new ArrayList<>(terms);
    Set<Long> seen = new HashSet<>();
    terms.forEach(term -> seen.add(term.fingerprint()));
    List<Formula> pairs = combine(terms, terms, seen);
    List<Formula> thirds = List.of(ONE, ONE.plus(1), STONES, MAX_TAKE, MAX_TAKE.plus(1));
    all.addAll(pairs);
    all.addAll(combine(pairs, thirds, seen));
    all.addAll(combine(thirds, pairs, seen));
    return List.copyOf(all);
  }

  private static List<Formula> combine(List<Formula> lefts, List<Formula> rights, Set<Long> seen) {
    List<Formula> fresh = new ArrayList<>();
    for (char sign : "%/+-*".toCharArray()) {
      for (Formula left : lefts) {
        for (Formula right : rights) {
          Formula formula = new Operation(left, sign, right);
          if (seen.add(formula.fingerprint())) {
            fresh.add(formula);
          }
        }
      }
    }
    return fresh;
  }

  /** Returns a hash of its values on a spread of piles, from 1 stone to about 100. */
  private long fingerprint() {
    long hash = 0;
    for (int i = 0; i < 40; i++) {
      hash = hash * 1_000_003 + value(1 + i / 2 + i * i / 19, 1 + i * 7 % 10);
    }
    return hash;
  }
}
