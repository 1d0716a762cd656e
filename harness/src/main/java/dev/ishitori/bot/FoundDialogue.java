package dev.ishitori.bot;

import dev.ishitori.common.text.ShellWords;
import java.util.ArrayList;
import java.util.List;

/**
 * How one whole program is played.
 *
 * @param n the piles that its games start from, which may lie off the job's; likewise {@code m}
 * @param confirmed whether the user gave it or the screen bore it out, so that it is no guess
 * @param erred whether it gave a won position away while the dialogue was worked out
 */
public record FoundDialogue(Console console, String n, String m, boolean confirmed, boolean erred) {
  /** Returns the options that give the same audit, as they are typed. */
  public String asOptions() {
    List<String> words = new ArrayList<>(List.of("-n", n, "-m", m));
    words.addAll(console.options());
    return ShellWords.forShell(words);
  }
}
