package dev.ishitori.bot;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How to talk to a whole console program. What is null is worked out by playing.
 *
 * @param answers the lines that are typed before play, joined by commas
 * @param says the pattern of its announced move
 * @param botFirst stays null for a program that chooses who starts
 */
public record Console(@Nullable String answers, @Nullable String says, @Nullable Boolean botFirst) {
  public static final Console UNKNOWN = new Console(null, null, null);

  /** Returns the value of {@code --console-first}. */
  public @Nullable String first() {
    return botFirst == null ? null : botFirst ? "bot" : "me";
  }

  /** Returns the words of the options that give it. */
  public List<String> options() {
    List<String> words = new ArrayList<>();
    if (answers != null) {
      words.addAll(List.of("--console", answers));
    }
    if (says != null) {
      words.addAll(List.of("--says", says));
    }
    String first = first();
    if (first != null) {
      words.addAll(List.of("--console-first", first));
    }
    return words;
  }
}
