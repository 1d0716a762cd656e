package dev.ishitori.guard.runtime;

/** The classes that a bot's loader can see besides its own: the JDK's, the API and this package. */
public final class SharedClasses {
  private SharedClasses() {}

  public static Class<?> find(String name) throws ClassNotFoundException {
    boolean ours =
        name.startsWith("dev.ishitori.api.") || name.startsWith("dev.ishitori.guard.runtime.");
    return Class.forName(
        name,
        false,
        ours ? SharedClasses.class.getClassLoader() : ClassLoader.getPlatformClassLoader());
  }
}
