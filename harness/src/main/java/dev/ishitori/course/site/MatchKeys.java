package dev.ishitori.course.site;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** The forms in which names and ids are compared. */
public final class MatchKeys {
  private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+");
  private static final Pattern ACCENTS = Pattern.compile("\\p{InCombiningDiacriticalMarks}");
  private static final int MAX_WORDS = 8;

  /** Letters that have no accent to drop, as they are typed where a keyboard lacks them. */
  private static final Map<String, String> TYPED =
      Map.of("ß", "ss", "æ", "ae", "ø", "o", "ł", "l", "đ", "d", "ı", "i");

  private MatchKeys() {}

  public static String plain(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFKC).strip().toLowerCase(Locale.ROOT);
  }

  /** A spreadsheet drops a number's leading zeros. */
  public static String id(String text) {
    return plain(text).replaceFirst("^0+(?=\\d+$)", "");
  }

  /**
   * Returns a name's letters once for each word that could come first, so that "Lee, Ann" meets
   * "Ann Lee" and "leeann".
   */
  public static Set<String> name(String text) {
    List<String> words = new ArrayList<>(words(text));
    Set<String> keys = new HashSet<>();
    for (int turns = Math.min(words.size(), MAX_WORDS); turns > 0; turns--) {
      keys.add(String.join("", words));
      Collections.rotate(words, 1);
    }
    return keys;
  }

  private static List<String> words(String text) {
    String bare =
        ACCENTS.matcher(Normalizer.normalize(plain(text), Normalizer.Form.NFD)).replaceAll("");
    return BETWEEN_WORDS.splitAsStream(bare).filter(word -> !word.isEmpty()).toList();
  }

  /** Returns whether two names could be one person's: all of one is found in the other. */
  public static boolean agree(String one, String other) {
    return agree(words(one), words(other)) || agree(typed(one), typed(other));
  }

  private static boolean agree(List<String> one, List<String> other) {
    return isPartOf(one, other) || isPartOf(other, one);
  }

  /** Müller is also typed Mueller. */
  private static List<String> typed(String name) {
    String text = String.join(" ", words(name));
    for (Map.Entry<String, String> letter : TYPED.entrySet()) {
      text = text.replace(letter.getKey(), letter.getValue());
    }
    return words(text.replaceAll("(?<=[aou])e", ""));
  }

  /** A word may be cut short, and words may be run together in either name. */
  private static boolean isPartOf(List<String> part, List<String> whole) {
    String rest = String.join("", part);
    for (String word :
        whole.stream().sorted(Comparator.comparing(each -> -each.length())).toList()) {
      rest = rest.replace(word, "");
    }
    return rest.isEmpty()
        || part.stream()
            .allMatch(
                word ->
                    whole.size() == 1
                        ? whole.get(0).contains(word)
                        : whole.stream().anyMatch(each -> each.startsWith(word)));
  }

  /** Returns whether two names can be compared at all, as 山田 and Yamada cannot. */
  public static boolean shareAScript(String one, String other) {
    return !Collections.disjoint(scripts(one), scripts(other));
  }

  private static List<Character.UnicodeScript> scripts(String name) {
    return name.codePoints()
        .filter(Character::isLetter)
        .mapToObj(Character.UnicodeScript::of)
        .distinct()
        .toList();
  }
}
