package dev.ishitori.guard.runtime;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Stands in for resource look-ups, which see the running bot's own files and no others. */
@SuppressWarnings("UnusedVariable")
public final class Resources {
  private Resources() {}

  public static @Nullable InputStream getResourceAsStream(Class<?> type, String name) {
    return open(resolve(type, name));
  }

  public static @Nullable InputStream getResourceAsStream(ClassLoader loader, String name) {
    return open(name);
  }

  public static @Nullable InputStream getSystemResourceAsStream(String name) {
    return open(name);
  }

  public static @Nullable URL getResource(Class<?> type, String name) {
    return url(resolve(type, name), Meter.state.resources);
  }

  public static @Nullable URL getResource(ClassLoader loader, String name) {
    return url(name, Meter.state.resources);
  }

  /** Returns a URL that opens one of the given resources, or null if there is none by that name. */
  @SuppressWarnings("deprecation") // Its replacement, URL.of, is not in Java 17.
  public static @Nullable URL url(String name, Map<String, byte[]> resources) {
    byte[] bytes = resources.get(name);
    if (bytes == null) {
      return null;
    }
    URLStreamHandler handler =
        new URLStreamHandler() {
          @Override
          protected URLConnection openConnection(URL url) {
            return new URLConnection(url) {
              @Override
              public void connect() {}

              @Override
              public InputStream getInputStream() {
                return copyOf(bytes);
              }
            };
          }
        };
    try {
      return new URL("resource", null, -1, "/" + name, handler);
    } catch (MalformedURLException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static @Nullable InputStream open(String name) {
    byte[] bytes = Meter.state.resources.get(name);
    return bytes == null ? null : copyOf(bytes);
  }

  /** {@code transferTo} can hand out a stream's own array, in which a bot could keep state. */
  private static InputStream copyOf(byte[] bytes) {
    return new ByteArrayInputStream(bytes.clone());
  }

  private static String resolve(Class<?> type, String name) {
    if (name.startsWith("/")) {
      return name.substring(1);
    }
    return type.getPackageName().isEmpty()
        ? name
        : type.getPackageName().replace('.', '/') + "/" + name;
  }
}
