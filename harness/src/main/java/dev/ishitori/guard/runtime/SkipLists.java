package dev.ishitori.guard.runtime;

import java.util.Collection;
import java.util.Comparator;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ConcurrentSkipListSet;
import org.jspecify.annotations.Nullable;

/**
 * Skip lists whose comparisons cost no steps. The JDK shapes a skip list by unseeded chance, so the
 * number of comparisons differs from run to run.
 */
@SuppressWarnings("this-escape") // The superclasses fill themselves in the same way.
public final class SkipLists {
  private SkipLists() {}

  private record Free<T>(@Nullable Comparator<? super T> order) implements Comparator<T> {
    @Override
    @SuppressWarnings("unchecked") // As in the JDK, a key that is not comparable fails here.
    public int compare(T one, T other) {
      long fuel = Meter.fuel;
      int result =
          order == null ? ((Comparable<T>) one).compareTo(other) : order.compare(one, other);
      Meter.fuel = Meter.fuel < 0 ? Meter.fuel : fuel;
      return result;
    }
  }

  /** Stands in for {@code ConcurrentSkipListMap}. */
  public static class AsMap<K, V> extends ConcurrentSkipListMap<K, V> {
    private static final long serialVersionUID = 1;

    public AsMap() {
      this((Comparator<K>) null);
    }

    public AsMap(@Nullable Comparator<? super K> order) {
      super(new Free<K>(order));
    }

    public AsMap(Map<? extends K, ? extends V> entries) {
      this();
      putAll(entries);
    }

    public AsMap(SortedMap<K, ? extends V> entries) {
      this(entries.comparator());
      putAll(entries);
    }
  }

  /** Stands in for {@code ConcurrentSkipListSet}. */
  public static class AsSet<E> extends ConcurrentSkipListSet<E> {
    private static final long serialVersionUID = 1;

    public AsSet() {
      this((Comparator<E>) null);
    }

    public AsSet(@Nullable Comparator<? super E> order) {
      super(new Free<E>(order));
    }

    public AsSet(Collection<? extends E> elements) {
      this();
      addAll(elements);
    }

    public AsSet(SortedSet<E> elements) {
      this(elements.comparator());
      addAll(elements);
    }
  }
}
