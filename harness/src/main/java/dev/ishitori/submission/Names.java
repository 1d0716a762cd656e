package dev.ishitori.submission;

import dev.ishitori.common.text.SafeText;
import java.io.File;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Gives entrants names that differ: equal ones get -2, -3. */
public final class Names {
  private static final int MAX_LENGTH = 200;

  private final Set<String> taken = new HashSet<>();

  /** Names each in order. A numbered name never takes the name that another asked for. */
  public List<String> assign(List<String> wishes) {
    List<String> clipped =
        wishes.stream()
            .map(wish -> wish.isBlank() ? "unnamed" : SafeText.clipped(wish, MAX_LENGTH))
            .toList();
    Set<String> wished = new HashSet<>(clipped);
    List<String> names = new ArrayList<>();
    for (String wish : clipped) {
      String name = wish;
      for (int number = 2;
          taken.contains(name) || (number > 2 && wished.contains(name));
          number++) {
        name = wish + "-" + number;
      }
      taken.add(name);
      names.add(name);
    }
    return names;
  }

  public static String lessExtension(String file) {
    return file.replaceFirst("(?is)(?<=.)\\.(java\\.txt|tar\\.[^.]+|[^.]*)$", "");
  }

  /** Returns a class's internal name without its package. */
  public static String simple(String name) {
    return name.substring(name.lastIndexOf('/') + 1);
  }

  /** Cuts an absolute path down to its last part, which is the same on every machine. */
  public static String portable(String path) {
    return new File(path).isAbsolute() ? new File(path).getName() : path;
  }

  /** Returns text in composed Unicode form (NFC), which macOS does not write. */
  public static String composed(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFC);
  }
}
