package dev.ishitori.game;

/** Derives every random stream from the run's seed, so that none depends on what else is played. */
public final class Seeds {
  /** SplitMix64's increment (Steele, Lea and Flood, 2014). */
  static final long GAMMA = 0x9e3779b97f4a7c15L;

  private Seeds() {}

  /** Returns the key of a match. Audits pass fixed words in place of the bots' names. */
  public static long match(long seed, String first, String second) {
    return absorb(absorb(mix(seed + GAMMA), first), second);
  }

  public static long round(long matchKey, long round) {
    return child(matchKey, round);
  }

  /** Returns the key of one seat's stream in one game. */
  public static long seat(long roundKey, int n, int m, int seat) {
    return child(roundKey, (long) n << 22 | (long) m << 1 | seat);
  }

  /** Returns the key for a seat's whole match, for a program that is seeded only once. */
  public static long wholeMatch(long matchKey, int seat) {
    return child(matchKey, -2L - seat);
  }

  /** Returns one of many unrelated keys that derive from {@code key}. */
  public static long child(long key, long index) {
    return mix(key + (index + 1) * GAMMA);
  }

  /** SplitMix64's output function. */
  static long mix(long value) {
    long z = (value ^ (value >>> 30)) * 0xbf58476d1ce4e5b9L;
    z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
    return z ^ (z >>> 31);
  }

  private static long absorb(long key, String name) {
    long absorbed = child(key, name.length());
    for (int i = 0; i < name.length(); i++) {
      absorbed = child(absorbed, name.charAt(i));
    }
    return absorbed;
  }
}
