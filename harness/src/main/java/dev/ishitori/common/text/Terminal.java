package dev.ishitori.common.text;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.Console;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.Charset;
import java.util.regex.Pattern;

/**
 * Standard input, output and error. Whatever is shown goes through {@link #safe}.
 *
 * @param unicode whether it can show a drawn stone
 * @param isInteractive whether a person is watching
 */
public record Terminal(
    Reader in, PrintWriter out, PrintWriter err, boolean unicode, boolean isInteractive) {
  private static final Pattern LOG_COMMAND =
      Pattern.compile("#(?=#[a-z]*\\[)|(?<=^\\s{0,100}):(?=:)");

  public Terminal(Reader in, Writer out, Writer err, boolean unicode, boolean isInteractive) {
    this(in, new PrintWriter(out), new PrintWriter(err), unicode, isInteractive);
  }

  /** Returns this process's own. */
  public static Terminal system() {
    String name =
        System.getProperty(
            "stdout.encoding",
            System.getProperty("sun.stdout.encoding", System.getProperty("native.encoding")));
    Charset local = Charset.isSupported(name) ? Charset.forName(name) : US_ASCII;
    // Under the C locale a name in UTF-8 is of more use than question marks.
    Charset charset = local.equals(US_ASCII) ? UTF_8 : local;
    boolean unicode =
        !Boolean.getBoolean("ishitori.ascii")
            && local.canEncode()
            && local.newEncoder().canEncode('○');
    return new Terminal(
        new BufferedReader(new InputStreamReader(System.in, charset)),
        new BufferedWriter(new OutputStreamWriter(System.out, charset)),
        new BufferedWriter(new OutputStreamWriter(System.err, charset)),
        unicode,
        isWatched());
  }

  /**
   * Makes one line harmless to a terminal, and to CI systems that read commands from their logs.
   */
  public static String safe(String line) {
    String visible = SafeText.line(line);
    return visible.contains("##") || visible.contains("::")
        ? LOG_COMMAND.matcher(visible).replaceAll("$0 ")
        : visible;
  }

  /** Queues a line of standard output until {@link #flush}. */
  public void say(String line) {
    out.println(safe(line));
  }

  public void warn(String line) {
    out.flush();
    err.println(safe(line));
    err.flush();
  }

  public void prompt(String question) {
    out.print(safe(question));
    out.flush();
  }

  public void flush() {
    out.flush();
  }

  /** From JDK 22 to 24 there is a console even where there is no terminal. */
  @SuppressWarnings("SystemConsoleNull")
  private static boolean isWatched() {
    Console console = System.console();
    try {
      return console != null
          && (Runtime.version().feature() < 22
              || (Boolean) Console.class.getMethod("isTerminal").invoke(console));
    } catch (ReflectiveOperationException e) {
      return false;
    }
  }
}
