package dev.ishitori.guard.runtime;

import dev.ishitori.game.Seeds;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Stands in where a bot asks for a hash as a number.
 *
 * <p>A worker makes every identity hash 1, which fixes the order of the JDK's tables. These methods
 * follow the JDK's formulas, but with a distinct and repeatable number for each identity.
 */
@SuppressWarnings("AvoidObjectArrays") // The signatures are the JDK's.
public final class Hashes {
  /** The guard adds this to a bot's class that declares {@code hashCode}. */
  public interface Declared {
    /** Runs a copy of {@code hashCode} that calls {@link Hashes}. */
    int ishitori$number();
  }

  /** The guard adds this to a bot's class whose objects it gives identity hashes of their own. */
  public interface Given {}

  private static final ClassValue<Boolean> INHERITS_FROM_OBJECT =
      new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
          // Reflection on a bot's class would load all that its methods mention.
          if (!type.getModule().isNamed() && type.getSuperclass() != null) {
            return get(type.getSuperclass());
          }
          try {
            return type.getMethod("hashCode").getDeclaringClass() == Object.class;
          } catch (NoSuchMethodException e) {
            throw new IllegalStateException("every class has this method", e);
          }
        }
      };

  private Hashes() {}

  /** Stands in for {@code value.hashCode()}. */
  public static int of(Object value) {
    if (value instanceof Integer number) {
      return number;
    }
    return value instanceof String text ? text.hashCode() : ofOther(value);
  }

  private static int ofOther(Object value) {
    if (value instanceof Enum<?>) {
      return identityHashCode(value);
    }
    if (value instanceof Number && value.getClass().getClassLoader() == null) {
      return ofSimple(value);
    }
    if (value instanceof Declared declared) {
      return declared.ishitori$number();
    }
    if (value instanceof Given) {
      return identityHashCode(value);
    }
    if (value instanceof List<?> list) {
      int hash = 1;
      for (Object element : list) {
        hash = 31 * hash + hashCode(element);
      }
      return hash;
    }
    if (value instanceof Set<?> set) {
      return sum(set);
    }
    if (value instanceof Map<?, ?> map) {
      return sum(map.entrySet());
    }
    if (value instanceof Map.Entry<?, ?> entry) {
      return hashCode(entry.getKey()) ^ hashCode(entry.getValue());
    }
    return value instanceof Optional<?> optional
        ? hashCode(optional.orElse(null))
        : ofSimple(value);
  }

  private static int ofSimple(Object value) {
    int hash = value.hashCode();
    return hash == 1 && INHERITS_FROM_OBJECT.get(value.getClass()) ? identityHashCode(value) : hash;
  }

  private static int sum(Set<?> elements) {
    int hash = 0;
    for (Object element : elements) {
      hash += hashCode(element);
    }
    return hash;
  }

  @SuppressWarnings("EnumOrdinal") // Names can share a hash, and ordinals cannot.
  public static int identityHashCode(@Nullable Object value) {
    if (value == null) {
      return 0;
    }
    if (value instanceof Enum<?> constant) {
      long type = constant.getDeclaringClass().getName().hashCode();
      return (int) (Seeds.child(type, constant.ordinal()) >>> 33);
    }
    if (value instanceof Given && !(value instanceof Declared)) {
      int hash = value.hashCode();
      // A clone copies the field that holds the hash.
      if (!(value instanceof Cloneable)) {
        return hash;
      }
    }
    return Meter.state.identities.hashOf(value);
  }

  public static int hashCode(@Nullable Object value) {
    return value == null ? 0 : of(value);
  }

  public static int hashCode(@Nullable Object @Nullable [] values) {
    if (values == null) {
      return 0;
    }
    int hash = 1;
    for (Object value : values) {
      hash = 31 * hash + hashCode(value);
    }
    return hash;
  }

  public static int hash(@Nullable Object @Nullable [] values) {
    return hashCode(values);
  }

  public static int deepHashCode(@Nullable Object @Nullable [] values) {
    if (values == null) {
      return 0;
    }
    int hash = 1;
    for (Object value : values) {
      hash = 31 * hash + ofContents(value);
    }
    return hash;
  }

  private static int ofContents(@Nullable Object value) {
    if (value instanceof Object[] inner) {
      return deepHashCode(inner);
    }
    // The hash of a one-element array is 31 more than that of its element.
    return value != null && value.getClass().isArray()
        ? Arrays.deepHashCode(new Object[] {value}) - 31
        : hashCode(value);
  }
}
