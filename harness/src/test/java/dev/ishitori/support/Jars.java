package dev.ishitori.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ishitori.api.Bot;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.charset.Charset;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Builds real class files and JARs, as a student's tools would. */
public final class Jars {
  /**
   * What every bot's source may use without saying so. It is one line, so a body starts at line 2.
   */
  public static final String IMPORTS =
      "import dev.ishitori.api.*; import java.io.*; import java.util.*; import"
          + " java.util.concurrent.*; import java.util.function.*; import java.util.stream.*; ";

  /** The body of a perfect {@code take}. */
  public static final String PERFECT = "return Math.max(1, (s - 1) % (m + 1));";

  private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
  private static final StandardJavaFileManager FILES =
      JAVAC.getStandardFileManager(null, Locale.ROOT, UTF_8);

  private Jars() {}

  /** Returns the source of {@code MyBot}, whose {@code take(s, m)} has the given body. */
  public static String bot(String body) {
    return bot("", body);
  }

  public static String bot(String members, String body) {
    return IMPORTS
        + "public class MyBot implements Bot { public int take(int s, int m) {\n"
        + body
        + "\n}\n"
        + members
        + "\n}\n";
  }

  /** Compiles sources together, and returns the class files by path. */
  public static synchronized Map<String, byte[]> compile(String... sources) {
    Map<String, ByteArrayOutputStream> written = new TreeMap<>();
    JavaFileManager files =
        new ForwardingJavaFileManager<>(FILES) {
          @Override
          public JavaFileObject getJavaFileForOutput(
              Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
            return new SimpleJavaFileObject(URI.create("memory:/out.class"), kind) {
              @Override
              public OutputStream openOutputStream() {
                return written.computeIfAbsent(
                    name.replace('.', '/') + ".class", key -> new ByteArrayOutputStream());
              }
            };
          }
        };
    StringWriter errors = new StringWriter();
    String api =
        URI.create(Bot.class.getProtectionDomain().getCodeSource().getLocation().toString())
            .getPath();
    if (!JAVAC
        .getTask(
            errors,
            files,
            null,
            List.of("-proc:none", "-g", "-nowarn", "-source", "17", "-target", "17", "-cp", api),
            null,
            Arrays.stream(sources).map(Jars::source).toList())
        .call()) {
      throw new AssertionError(errors + String.join("\n", sources));
    }
    Map<String, byte[]> classes = new TreeMap<>();
    written.forEach((path, bytes) -> classes.put(path, bytes.toByteArray()));
    return classes;
  }

  private static JavaFileObject source(String text) {
    Matcher name = Pattern.compile("(?:class|interface|enum|record) (\\w+)").matcher(text);
    return new SimpleJavaFileObject(
        URI.create("memory:/" + (name.find() ? name.group(1) : "Source") + ".java"),
        JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean lenient) {
        return text;
      }
    };
  }

  public static byte[] jar(String... sources) {
    return zip(compile(sources));
  }

  public static byte[] zip(Map<String, byte[]> files) {
    return zip(files, UTF_8);
  }

  /** Packs files in the order of their names. Only in UTF-8 are the names marked as such. */
  public static byte[] zip(Map<String, byte[]> files, Charset names) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes, names)) {
      for (Map.Entry<String, byte[]> file : new TreeMap<>(files).entrySet()) {
        ZipEntry entry = new ZipEntry(file.getKey());
        entry.setTimeLocal(LocalDateTime.of(2026, 1, 1, 12, 0));
        zip.putNextEntry(entry);
        zip.write(file.getValue());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  /** Returns the files with a folder in front of each path. */
  public static Map<String, byte[]> under(String prefix, Map<String, byte[]> files) {
    Map<String, byte[]> moved = new TreeMap<>();
    files.forEach((path, bytes) -> moved.put(prefix + path, bytes));
    return moved;
  }

  public static Map<String, byte[]> plus(Map<String, byte[]> files, Map<String, byte[]> more) {
    Map<String, byte[]> all = new TreeMap<>(files);
    all.putAll(more);
    return all;
  }

  public static byte[] utf8(String text) {
    return text.getBytes(UTF_8);
  }
}
