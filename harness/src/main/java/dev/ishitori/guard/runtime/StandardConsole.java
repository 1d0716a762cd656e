package dev.ishitori.guard.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.Flushable;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.nio.charset.Charset;

/** Stands in for a whole program's {@code java.io.Console}, on standard input and output. */
@SuppressWarnings("AnnotateFormatMethod")
public final class StandardConsole implements Flushable {
  private final PrintWriter writer = new PrintWriter(System.out, true, UTF_8);
  private final BufferedReader reader = new BufferedReader(new InputStreamReader(System.in, UTF_8));

  private StandardConsole() {}

  public static StandardConsole console() {
    StandardConsole console = new StandardConsole();
    Buffers.add(console);
    return console;
  }

  public PrintWriter writer() {
    return writer;
  }

  public Reader reader() {
    return reader;
  }

  public Charset charset() {
    return UTF_8;
  }

  public boolean isTerminal() {
    return true;
  }

  public StandardConsole format(String format, Object... values) {
    writer.format(format, values);
    return this;
  }

  public StandardConsole printf(String format, Object... values) {
    return format(format, values);
  }

  public String readLine() throws IOException {
    return reader.readLine();
  }

  public String readLine(String format, Object... values) throws IOException {
    return format(format, values).readLine();
  }

  public char[] readPassword() throws IOException {
    return readLine().toCharArray();
  }

  public char[] readPassword(String format, Object... values) throws IOException {
    return format(format, values).readPassword();
  }

  @Override
  public void flush() {
    writer.flush();
  }
}
