package dev.ishitori.plan;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ishitori.common.text.Sha256;
import dev.ishitori.game.Builtin;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** Hides who is who for {@code --anonymize}. */
final class Pseudonyms {
  private static final String PREFIX = "player-";

  private Pseudonyms() {}

  /**
   * Returns the entrants under pseudonyms, in an order that says nothing of their names. It derives
   * from everyone's files, so a student cannot work it out. A built-in keeps its own name.
   */
  static List<Entrant> give(List<Entrant> entrants) {
    Sha256 everyone = new Sha256();
    entrants.forEach(each -> everyone.add(each.name() + each.sha256()));
    String secret = everyone.hex();
    List<Entrant> shuffled = new ArrayList<>(entrants);
    shuffled.sort(
        Comparator.comparing(
            each -> isBuiltin(each) ? "" : Sha256.of((secret + each.name()).getBytes(UTF_8))));
    long hidden = entrants.stream().filter(each -> !isBuiltin(each)).count();
    return numbered(shuffled, Map.of(), Long.toString(hidden).length());
  }

  /**
   * Gives those who were there before their old pseudonyms, and the others numbers that nobody has
   * had.
   */
  static List<Entrant> keep(List<Entrant> earlier, List<Entrant> shuffled) {
    Map<String, String> known =
        earlier.stream()
            .filter(each -> !isBuiltin(each))
            .collect(Collectors.toMap(Entrant::name, Entrant::shownAs));
    int digits =
        known.values().stream().mapToInt(name -> name.length() - PREFIX.length()).min().orElse(1);
    return numbered(shuffled, known, digits);
  }

  private static List<Entrant> numbered(
      List<Entrant> shuffled, Map<String, String> known, int digits) {
    int number = known.values().stream().mapToInt(Pseudonyms::numberIn).max().orElse(0);
    List<Entrant> shown = new ArrayList<>();
    for (Entrant entrant : shuffled) {
      String pseudonym = isBuiltin(entrant) ? entrant.name() : known.get(entrant.name());
      if (pseudonym == null) {
        pseudonym = PREFIX + String.format(Locale.ROOT, "%0" + digits + "d", ++number);
      }
      shown.add(entrant.underPseudonym(pseudonym));
    }
    shown.sort(Comparator.comparingInt(each -> isBuiltin(each) ? 0 : numberIn(each.shownAs())));
    return shown;
  }

  private static int numberIn(String pseudonym) {
    return Integer.parseInt(pseudonym.substring(PREFIX.length()));
  }

  private static boolean isBuiltin(Entrant entrant) {
    return entrant.kind() == Entrant.Kind.BUILT_IN
        && entrant.student() == null
        && Arrays.stream(Builtin.values())
            .anyMatch(builtin -> entrant.name().matches(builtin.label() + "(:[0-9.]+)?"));
  }
}
