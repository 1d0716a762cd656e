package dev.ishitori.guard.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.net.URLEncoder;
import javax.tools.SimpleJavaFileObject;

/** A source or class file that javac reads or writes in memory. */
final class MemoryFile extends SimpleJavaFileObject {
  private final String name;
  private final ByteArrayOutputStream content = new ByteArrayOutputStream();

  /**
   * Makes a file, named by its path if it is a source and by its internal name if it is a class.
   */
  MemoryFile(String name, Kind kind, byte[] bytes) {
    // Stack traces get the URI's last part as the file's name.
    super(URI.create("memory:/" + URLEncoder.encode(name, UTF_8).replace("+", "%20")), kind);
    this.name = name;
    content.writeBytes(bytes);
  }

  byte[] bytes() {
    return content.toByteArray();
  }

  @Override
  public String getName() {
    return name;
  }

  /** Downloads rename files, so {@code MyBot (1).java} may hold {@code public class MyBot}. */
  @Override
  public boolean isNameCompatible(String simpleName, Kind otherKind) {
    return otherKind == kind
        && !simpleName.equals("module-info")
        && !simpleName.equals("package-info");
  }

  @Override
  public CharSequence getCharContent(boolean ignoreEncodingErrors) {
    return content.toString(UTF_8);
  }

  @Override
  public InputStream openInputStream() {
    return new ByteArrayInputStream(bytes());
  }

  @Override
  public OutputStream openOutputStream() {
    return content;
  }
}
