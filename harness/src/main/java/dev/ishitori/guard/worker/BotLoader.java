package dev.ishitori.guard.worker;

import dev.ishitori.guard.runtime.Resources;
import dev.ishitori.guard.runtime.SharedClasses;
import java.io.IOException;
import java.net.URL;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Loads one bot's classes. It sees those, the JDK and the API, and follows no manifest. */
final class BotLoader extends ClassLoader {
  /** Marks a bot's frames in stack traces. */
  static final String NAME = "bot";

  private final Image image;

  BotLoader(Image image) {
    // Only ServiceLoader asks the parent. JDK 17 keeps its random generators with that loader.
    super(NAME, getSystemClassLoader());
    this.image = image;
  }

  /** The bot's own classes come first, as the guard assumed when it checked them. */
  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve)
      throws ClassNotFoundException {
    Class<?> loaded = findLoadedClass(name);
    if (loaded != null) {
      return loaded;
    }
    byte[] bytes = image.classes().get(name.replace('.', '/'));
    return bytes == null ? SharedClasses.find(name) : defineClass(name, bytes, 0, bytes.length);
  }

  @Override
  public @Nullable URL getResource(String name) {
    URL shared = getPlatformClassLoader().getResource(name);
    return shared == null ? Resources.url(name, image.resources()) : shared;
  }

  @Override
  public Enumeration<URL> getResources(String name) throws IOException {
    List<URL> found = Collections.list(getPlatformClassLoader().getResources(name));
    URL own = Resources.url(name, image.resources());
    // For a guarded bot only the JDK asks, and would call the providers that it found.
    if (own != null && !image.guarded()) {
      found.add(own);
    }
    return Collections.enumeration(found);
  }

  Supplier<?> factory() throws ReflectiveOperationException {
    return (Supplier<?>) loadClass(Image.FACTORY).getConstructor().newInstance();
  }
}
