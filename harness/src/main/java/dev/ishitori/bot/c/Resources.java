package dev.ishitori.bot.c;

import static java.util.Objects.requireNonNull;

import dev.ishitori.failure.HarnessFailure;
import java.io.IOException;
import java.io.InputStream;

/** The files of this package in the JAR. */
final class Resources {
  private Resources() {}

  static byte[] read(String name) {
    try (InputStream in = requireNonNull(Resources.class.getResourceAsStream(name))) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new HarnessFailure("read " + name + " from the JAR", e);
    }
  }
}
