package dev.ishitori.guard.runtime;

import java.lang.ref.ReferenceQueue;
import java.lang.ref.SoftReference;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Stand-ins that hold on to their objects, so that no bot can see when the collector runs. */
@SuppressWarnings("UnusedVariable") // The fields only keep their objects alive.
public final class StrongReferences {
  private StrongReferences() {}

  /** Stands in for {@code WeakReference}. */
  public static class Weak<T> extends WeakReference<T> {
    private final T kept;

    public Weak(T referent) {
      this(referent, null);
    }

    public Weak(T referent, @Nullable ReferenceQueue<? super T> queue) {
      super(referent, queue);
      kept = referent;
    }
  }

  /** Stands in for {@code SoftReference}. */
  public static class Soft<T> extends SoftReference<T> {
    private final T kept;

    public Soft(T referent) {
      this(referent, null);
    }

    public Soft(T referent, @Nullable ReferenceQueue<? super T> queue) {
      super(referent, queue);
      kept = referent;
    }
  }

  /** Stands in for {@code WeakHashMap}. */
  public static class Table<K, V> extends HashMap<K, V> {
    private static final long serialVersionUID = 1;

    public Table() {}

    public Table(int capacity) {
      super(capacity);
    }

    public Table(int capacity, float loadFactor) {
      super(capacity, loadFactor);
    }

    public Table(Map<? extends K, ? extends V> entries) {
      super(entries);
    }

    public static <K, V> Table<K, V> newWeakHashMap(int mappings) {
      return new Table<>(mappings);
    }
  }
}
