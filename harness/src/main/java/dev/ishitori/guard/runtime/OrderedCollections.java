package dev.ishitori.guard.runtime;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.Collector;
import java.util.stream.Collectors;

/**
 * Stands in for {@code Set.of} and {@code Map.of}, whose order changes from one JVM to the next.
 * These keep the order given.
 */
public final class OrderedCollections {
  private OrderedCollections() {}

  /** Starts gathering a call's arguments, which the guard takes off the stack last first. */
  public static Deque<Object> arguments() {
    return new ArrayDeque<>();
  }

  public static Deque<Object> prepend(Object argument, Deque<Object> arguments) {
    arguments.push(argument);
    return arguments;
  }

  public static Set<Object> set(Deque<Object> arguments) {
    return of(arguments.toArray());
  }

  public static Map<Object, Object> map(Deque<Object> arguments) {
    Map<Object, Object> map = new LinkedHashMap<>();
    while (!arguments.isEmpty()) {
      put(map, arguments.pop(), arguments.pop());
    }
    return Collections.unmodifiableMap(map);
  }

  @SuppressWarnings("AvoidObjectArrays") // The signatures here are the JDK's.
  public static Set<Object> of(Object[] elements) {
    Set<Object> set = new LinkedHashSet<>();
    for (Object element : elements) {
      if (!set.add(requireNonNull(element))) {
        throw new IllegalArgumentException("duplicate element: " + element);
      }
    }
    return Collections.unmodifiableSet(set);
  }

  public static Map<Object, Object> ofEntries(Map.Entry<?, ?>[] entries) {
    Map<Object, Object> map = new LinkedHashMap<>();
    for (Map.Entry<?, ?> entry : entries) {
      put(map, entry.getKey(), entry.getValue());
    }
    return Collections.unmodifiableMap(map);
  }

  public static <T> Set<T> copyOf(Collection<T> elements) {
    return Collections.unmodifiableSet(new LinkedHashSet<>(List.copyOf(elements)));
  }

  public static Map<Object, Object> copyOf(Map<?, ?> entries) {
    return ofEntries(entries.entrySet().toArray(new Map.Entry<?, ?>[0]));
  }

  public static <T> Collector<T, ?, Set<T>> toUnmodifiableSet() {
    return Collectors.collectingAndThen(Collectors.<T>toList(), OrderedCollections::copyOf);
  }

  public static <T, K, V> Collector<T, ?, Map<Object, Object>> toUnmodifiableMap(
      Function<T, K> keys, Function<T, V> values) {
    return toUnmodifiableMap(
        keys,
        values,
        (one, other) -> {
          throw new IllegalStateException("Duplicate key");
        });
  }

  public static <T, K, V> Collector<T, ?, Map<Object, Object>> toUnmodifiableMap(
      Function<T, K> keys, Function<T, V> values, BinaryOperator<V> merge) {
    return Collectors.collectingAndThen(
        Collectors.toMap(keys, values, merge, LinkedHashMap<K, V>::new),
        OrderedCollections::copyOf);
  }

  private static void put(Map<Object, Object> map, Object key, Object value) {
    if (map.put(requireNonNull(key), requireNonNull(value)) != null) {
      throw new IllegalArgumentException("duplicate key: " + key);
    }
  }
}
