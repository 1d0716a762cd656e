package dev.ishitori.junit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.ClassNode;

/** Packs a class, with the classes and resources that it needs, from the class path of a test. */
final class ClassPathJar {
  /**
   * A bot that uses a helper in its test's class refers to these through it, and never calls them.
   */
  private static final List<String> TEST_LIBRARIES =
      List.of("org/junit/", "org/opentest4j/", "org/assertj/", "dev/ishitori/junit/BotAssertions.");

  private final ClassLoader loader;
  private final Map<String, byte[]> files = new TreeMap<>();
  private final Set<String> seen = new HashSet<>();
  private final Deque<String> pending = new ArrayDeque<>();

  /**
   * Classes that are only loaded, as the one around a nested bot is. What their code refers to is
   * left out, since a test may use whole frameworks.
   */
  private final Deque<String> enclosing = new ArrayDeque<>();

  private final Set<Path> resourceFolders = new HashSet<>();

  ClassPathJar(Class<?> bot) throws IOException {
    loader = requireNonNullElse(bot.getClassLoader(), ClassLoader.getSystemClassLoader());
    pending.add(Type.getInternalName(bot));
    while (!pending.isEmpty() || !enclosing.isEmpty()) {
      boolean runs = !pending.isEmpty();
      addClass((runs ? pending : enclosing).pop(), runs);
    }
  }

  private void addClass(String name, boolean runs) throws IOException {
    String path = name + ".class";
    boolean wanted =
        seen.add(name)
            && TEST_LIBRARIES.stream().noneMatch(path::startsWith)
            && ClassLoader.getPlatformClassLoader().getResource(path) == null;
    URL place = wanted ? add(path) : null;
    if (place == null) {
      return;
    }
    byte[] bytes = requireNonNull(files.get(path));
    ClassNode type = new ClassNode();
    new ClassReader(bytes).accept(type, 0);
    Stream.concat(
            Stream.of(type.superName, type.nestHostClass, type.outerClass),
            Stream.concat(
                type.interfaces.stream(), type.innerClasses.stream().map(inner -> inner.outerName)))
        .filter(Objects::nonNull)
        .forEach(enclosing::add);
    if (!runs) {
      return;
    }
    type.nestHostClass = null;
    type.outerClass = null;
    type.innerClasses.forEach(inner -> inner.outerName = null);
    List<String> texts = new ArrayList<>();
    type.accept(
        new ClassRemapper(
            new ClassNode(),
            new Remapper(Opcodes.ASM9) {
              @Override
              public String map(String other) {
                pending.add(other);
                return other;
              }

              @Override
              public @Nullable Object mapValue(@Nullable Object value) {
                if (value instanceof String text) {
                  texts.add(text);
                }
                return super.mapValue(value);
              }
            }));
    if (new String(bytes, ISO_8859_1).contains("getResource")) {
      addResources(path, place, texts);
    }
  }

  /**
   * A name may be put together as the bot runs, so all that was built with the class is taken too.
   */
  private void addResources(String classPath, URL place, List<String> texts) throws IOException {
    for (String text : texts) {
      if (text.matches("/?[\\w-]+(/[\\w-]+)*\\.\\w+")) {
        add(text.replaceFirst("^/", ""));
        add(classPath.substring(0, classPath.lastIndexOf('/') + 1) + text);
      }
    }
    if (place.getProtocol().equals("file")) {
      Path root =
          Path.of(URI.create(place.toString()))
              .resolve("../".repeat(classPath.split("/", -1).length))
              .normalize();
      try (Stream<Path> all = resourceFolders.add(root) ? Files.walk(root) : Stream.of()) {
        for (Path file :
            all.filter(each -> Files.isRegularFile(each) && !each.toString().endsWith(".class"))
                .toList()) {
          add(root.relativize(file).toString().replace(File.separatorChar, '/'));
        }
      }
    }
  }

  private @Nullable URL add(String path) throws IOException {
    URL place = loader.getResource(path);
    if (place != null) {
      try (InputStream in = place.openStream()) {
        files.put(path, in.readAllBytes());
      }
    }
    return place;
  }

  void write(Path jar) throws IOException {
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        out.putNextEntry(new ZipEntry(file.getKey()));
        out.write(file.getValue());
      }
    }
  }
}
