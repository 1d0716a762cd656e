package dev.ishitori.plan;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Collects the options that would give some settings, for commands and messages that people read.
 */
record Spelling(Map<String, Object> byName) {
  /** Adds an option, unless it has no value. */
  void put(Option<?> option, @Nullable Object value) {
    if (value != null && !value.equals(List.of())) {
      byName.put(option.name(), value);
    }
  }
}
