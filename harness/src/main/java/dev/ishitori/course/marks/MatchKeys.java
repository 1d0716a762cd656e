package dev.ishitori.course.marks;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** The forms in which names and ids are compared. */
final class MatchKeys {
  private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+");

  private static final Pattern ACCENTS = Pattern.compile("\\p{InCombiningDiacriticalMarks}");
  private static final int MAX_WORDS = 8;

  private MatchKeys() {}

  static String plain(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFKC).strip().toLowerCase(Locale.ROOT);
  }

  /** A spreadsheet drops a number's leading zeros. */
  static String id(String text) {
    return plain(text).replaceFirst("^0+(?=\\d+$)", "");
  }

  /**
   * Returns a name's letters once for each word that could come first, so that "Lee, Ann" meets
   * "Ann Lee" and "leeann".
   */
  static Set<String> name(String text) {
    List<String> words =
        new ArrayList<>(
            BETWEEN_WORDS
                .splitAsStream(
                    ACCENTS
                        .matcher(Normalizer.normalize(plain(text), Normalizer.Form.NFD))
                        .replaceAll(""))
                .filter(word -> !word.isEmpty())
                .toList());
    Set<String> keys = new HashSet<>();
    for (int turns = Math.min(words.size(), MAX_WORDS); turns > 0; turns--) {
      keys.add(String.join("", words));
      Collections.rotate(words, 1);
    }
    return keys;
  }
}
