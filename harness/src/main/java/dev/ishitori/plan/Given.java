package dev.ishitori.plan;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The options that a user gave, on the command line or in a request. Unlike {@link Settings} it
 * knows what was left out, which a check takes from its baseline.
 */
public final class Given {
  private final Map<String, List<String>> texts = new HashMap<>();
  private final Map<String, Option<?>> options = new HashMap<>();

  /** Adds a value as it would be typed, and refuses it at once if the option does. */
  public Given add(Option<?> option, String text) {
    var unused = option.read(text);
    options.put(option.name(), option);
    texts.computeIfAbsent(option.name(), name -> new ArrayList<>()).add(text);
    return this;
  }

  /** Returns a copy in which an option has these values, in place of any that it had. */
  public Given with(Option<?> option, List<String> values) {
    Given copy = new Given();
    texts.forEach((name, typed) -> copy.texts.put(name, new ArrayList<>(typed)));
    copy.options.putAll(options);
    copy.texts.remove(option.name());
    values.forEach(value -> copy.add(option, value));
    return copy;
  }

  public boolean has(Option<?> option) {
    return texts.containsKey(option.name());
  }

  /** Returns every value of an option that may be repeated. */
  public <T> List<T> all(Option<T> option) {
    return typed(option).stream().map(option::read).toList();
  }

  /** Returns every value of an option as it was typed. */
  public List<String> typed(Option<?> option) {
    return List.copyOf(texts.getOrDefault(option.name(), List.of()));
  }

  /** Returns the paths of the files and folders that are to be read, by their option's name. */
  public Map<String, List<Path>> inputs() {
    Map<String, List<Path>> inputs = new TreeMap<>();
    options.values().stream()
        .filter(option -> option.input() == Option.Input.PATH)
        .forEach(
            option -> inputs.put(option.name(), typed(option).stream().map(Path::of).toList()));
    return inputs;
  }

  /** Returns the value that was given last. */
  public <T> Optional<T> find(Option<T> option) {
    return all(option).stream().reduce((earlier, later) -> later);
  }

  public <T> T get(Option<T> option, T fallback) {
    return find(option).orElse(fallback);
  }

  /** Returns the value of an option that is required. */
  public <T> T get(Option<T> option) {
    return find(option).orElseThrow();
  }

  public boolean isOn(Option<Boolean> flag) {
    return get(flag, false);
  }
}
