package dev.ishitori.bot.java.starter;

import static java.util.Objects.requireNonNull;

import dev.ishitori.guard.worker.ApiClasses;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * A JAR of the API and its sources, so that a starter project needs nothing of ours from a
 * repository.
 */
public final class ApiJar {
  private static final List<String> API = List.of("Bot", "Game", "Rules");

  private ApiJar() {}

  public static byte[] bytes() throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    ApiClasses.read().forEach((name, bytes) -> files.put(name + ".class", bytes));
    for (String name : API) {
      files.put("dev/ishitori/api/" + name + ".java", source(name));
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream jar = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        ZipEntry entry = new ZipEntry(file.getKey());
        // javac prefers a source on the class path to its class unless the class is the newer.
        entry.setTimeLocal(
            LocalDateTime.of(2026, 1, file.getKey().endsWith(".class") ? 2 : 1, 0, 0));
        jar.putNextEntry(entry);
        jar.write(file.getValue());
      }
    }
    return bytes.toByteArray();
  }

  private static byte[] source(String name) throws IOException {
    try (InputStream in =
        requireNonNull(
            ApiJar.class.getResourceAsStream(
                "/dev/ishitori/starter/api/dev/ishitori/api/" + name + ".java"))) {
      return in.readAllBytes();
    }
  }
}
