package dev.ishitori.bot;

import dev.ishitori.failure.BadInput;
import dev.ishitori.submission.Names;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A source file as one of perhaps several that define the same thing.
 *
 * @param place its path, with the archives that it lies in
 * @param fingerprint equal for files that hold the same code
 */
public record Copy(String place, String fingerprint) {
  private static final Pattern IN_ARCHIVE =
      Pattern.compile("(?i)\\.(zip|jar|tar|tgz|gz|xz|bz2|7z)/");
  private static final int ARCHIVE_DEPTH = 1_000;

  /**
   * Returns the copy that counts: the file that is named after what it defines, then the one that
   * lies with the file that uses it, then the shallowest.
   *
   * @param name what they define, with dots or {@code ::} between its parts
   * @param user the place of the file that uses it, if one does
   * @param choices gets a sentence for each different copy that is passed over
   * @throws BadInput if that leaves copies that differ
   */
  public static <T> T choose(
      String name,
      List<T> copies,
      Function<T, Copy> describe,
      @Nullable String user,
      Set<String> choices) {
    Predicate<Copy> beside = copy -> user != null && folderOf(copy.place).equals(folderOf(user));
    Comparator<Copy> order =
        Comparator.comparing((Copy copy) -> !copy.isNamedAfter(name))
            .thenComparing(beside.negate()::test)
            .thenComparingLong(copy -> depth(copy.place));
    T chosen = Collections.min(copies, Comparator.comparing(describe, order));
    Copy best = describe.apply(chosen);
    Set<String> seen = new HashSet<>(Set.of(best.fingerprint));
    for (Copy other : copies.stream().map(describe).sorted(order).toList()) {
      if (!seen.add(other.fingerprint)) {
        continue;
      }
      String both = best.place + " and " + other.place;
      String because;
      if (best.isNamedAfter(name) != other.isNamedAfter(name)) {
        because = "is named after " + name;
      } else if (beside.test(best) != beside.test(other)) {
        because = "lies with the file that uses it";
      } else if (depth(best.place) != depth(other.place)) {
        because = "is the shallowest";
      } else {
        String why = "it holds different copies of " + name + " (" + both + "); keep one";
        throw new BadInput(why).tellingStudent(why);
      }
      choices.add(both + " differ; the first was used, as it " + because);
    }
    return chosen;
  }

  private boolean isNamedAfter(String name) {
    return Stream.of(name.split("\\.|::"))
        .anyMatch(Names.lessExtension(Names.simple(place))::equalsIgnoreCase);
  }

  /** Returns the folder of a place with its last slash, or an empty string. */
  public static String folderOf(String place) {
    return place.substring(0, place.lastIndexOf('/') + 1);
  }

  /**
   * Returns how deep a place lies. What is in an archive beside other files lies below them all.
   */
  public static long depth(String place) {
    long slashes = place.chars().filter(c -> c == '/').count();
    return IN_ARCHIVE.matcher(place).find() ? ARCHIVE_DEPTH + slashes : slashes;
  }
}
