package dev.ishitori.guard.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Standard output and error for all bots. Text goes to the running bot's log until that is full,
 * and is then dropped at almost no cost.
 *
 * <p>A bot must not be able to tell the difference: its {@code toString} is always called, and a
 * bad format always throws.
 */
public final class Output extends PrintStream {
  private static final Set<Class<?>> PLAIN_VALUES =
      Set.of(Integer.class, Long.class, Double.class, Boolean.class, String.class);
  private static final int MAX_FORMATS = 4096;

  /** Formats that have worked, with the types of the values that they had. */
  private final Map<String, Class<?>[]> workingFormats = new ConcurrentHashMap<>();

  public Output() {
    super(
        new OutputStream() {
          @Override
          public void write(int b) {
            write(new byte[] {(byte) b}, 0, 1);
          }

          @Override
          public void write(byte[] bytes, int offset, int length) {
            Meter.state.print(bytes, offset, length);
          }
        },
        true,
        UTF_8);
  }

  private static boolean isFull() {
    return Meter.state.outputLeft == 0;
  }

  @Override
  public void print(@Nullable String text) {
    if (!isFull()) {
      super.print(text);
    }
  }

  @Override
  public void print(@Nullable Object value) {
    print(String.valueOf(value));
  }

  @Override
  public void print(int value) {
    if (!isFull()) {
      super.print(value);
    }
  }

  @Override
  public void print(char value) {
    if (!isFull()) {
      super.print(value);
    }
  }

  @Override
  public void println() {
    print("\n");
  }

  @Override
  public void println(@Nullable String text) {
    if (!isFull()) {
      super.print(text + "\n");
    }
  }

  @Override
  public void println(@Nullable Object value) {
    println(String.valueOf(value));
  }

  @Override
  public void println(int value) {
    if (!isFull()) {
      super.print(value + "\n");
    }
  }

  @Override
  @SuppressWarnings("AnnotateFormatMethod")
  public PrintStream format(String format, @Nullable Object @Nullable ... values) {
    if (isFull() && values != null && hasWorked(format, values)) {
      return this;
    }
    print(String.format(format, values));
    if (isFull() && values != null) {
      remember(format, values);
    }
    return this;
  }

  @Override
  public void flush() {}

  /** The stream is every bot's, so none may close it. */
  @Override
  public void close() {}

  private boolean hasWorked(String format, @Nullable Object[] values) {
    Class<?>[] types = workingFormats.get(format);
    if (types == null || types.length != values.length) {
      return false;
    }
    for (int i = 0; i < types.length; i++) {
      Object value = values[i];
      if (value == null || value.getClass() != types[i]) {
        return false;
      }
    }
    return true;
  }

  private void remember(String format, @Nullable Object[] values) {
    Class<?>[] types = new Class<?>[values.length];
    for (int i = 0; i < types.length; i++) {
      Object value = values[i];
      if (value == null || !PLAIN_VALUES.contains(value.getClass())) {
        return;
      }
      types[i] = value.getClass();
    }
    // Whether %c works depends on the value, not only on its type.
    if (workingFormats.size() < MAX_FORMATS
        && format.length() < 256
        && !format.matches("(?s).*%[^a-zA-Z]*[cC].*")) {
      workingFormats.put(format, types);
    }
  }
}
