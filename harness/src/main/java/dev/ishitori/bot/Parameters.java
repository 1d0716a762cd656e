package dev.ishitori.bot;

import dev.ishitori.failure.BadInput;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * The values that {@code --param} offers to one build. A language sets those that the bot has a
 * place for, and says which they were.
 */
public final class Parameters {
  private final Map<String, String> offered;
  private final Set<String> keysSet = new HashSet<>();

  public Parameters(Map<String, String> offered) {
    this.offered = offered;
  }

  /** Returns each key's value, as it was typed. */
  public Map<String, String> offered() {
    return offered;
  }

  public void noteSet(String key) {
    keysSet.add(key);
  }

  /** Returns the values that were set. */
  public Map<String, String> set() {
    Map<String, String> set = new HashMap<>(offered);
    set.keySet().retainAll(keysSet);
    return set;
  }

  /** Returns the refusal of a key's value, for a reason that follows "as". */
  public BadInput misfit(String key, String because) {
    return new BadInput(
        "--param " + key + "=" + offered.get(key) + " does not fit it, as " + because);
  }
}
