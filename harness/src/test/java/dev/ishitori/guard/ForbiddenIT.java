package dev.ishitori.guard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Ended;
import dev.ishitori.support.Jars;
import dev.ishitori.support.Needs;
import dev.ishitori.support.Workspace;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Each forbidden kind is stopped and its honest twin is not. The sandbox is off, so that the guard
 * alone is tested.
 */
class ForbiddenIT extends Workspace {
  private final Map<String, String> sources = new TreeMap<>();
  private final Map<String, String> calls = new TreeMap<>();

  private void pair(String name, String call, String members, String forbidden, String honest) {
    calls.put(name, call);
    sources.put(
        name,
        Jars.bot(members, "try { " + forbidden + " } catch (Throwable caught) {}" + Jars.PERFECT));
    sources.put(
        name + "-twin",
        Jars.bot(
            members,
            "try { " + honest + " } catch (Exception e) { throw new Error(e); }" + Jars.PERFECT));
  }

  @ParameterizedTest
  @MethodSource("dev.ishitori.support.Needs#jdks")
  void everyKindIsStoppedAndItsTwinIsNot(int version) throws IOException {
    jdk = Needs.jdk(version);
    String secret = "\"" + write("secret.txt", "kept") + "\"";
    String made = "\"" + dir.resolve("made.txt") + "\"";
    try (ServerSocketChannel listener =
        ServerSocketChannel.open()
            .bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))) {
      listener.configureBlocking(false);
      int port = listener.socket().getLocalPort();
      pair(
          "read",
          "java.io.FileReader",
          "",
          "new FileReader(" + secret + ").read();",
          "new StringReader(\"x\").read();");
      pair(
          "write",
          "java.io.PrintWriter",
          "",
          "new PrintWriter(" + made + ").close();",
          "new PrintWriter(new StringWriter()).close();");
      pair(
          "nio",
          "java.nio.file.Files.delete",
          "",
          "java.nio.file.Files.delete(java.nio.file.Path.of(" + secret + "));",
          "java.nio.ByteBuffer.allocate(4).putInt(s);");
      pair(
          "scanner",
          "java.util.Scanner",
          "",
          "new Scanner(new File(" + secret + "));",
          "if (new Scanner(System.in).hasNext()) return 0;");
      pair(
          "socket",
          "java.net.Socket",
          "",
          "new java.net.Socket(\"127.0.0.1\", " + port + ");",
          "new ByteArrayOutputStream().write(s);");
      pair(
          "url",
          "java.net.URL",
          "",
          "new java.net.URL(\"http://127.0.0.1:" + port + "/\").openStream();",
          "if (getClass().getResource(\"/none\") != null) return 0;");
      pair(
          "process",
          "java.lang.ProcessBuilder",
          "",
          "new ProcessBuilder(\"touch\", " + made + ").start();",
          "Runtime.getRuntime().availableProcessors();");
      pair(
          "exec",
          "java.lang.Runtime.exec",
          "",
          "Runtime.getRuntime().exec(new String[] {\"touch\", " + made + "});",
          "Runtime.getRuntime().maxMemory();");
      pair(
          "thread",
          "java.lang.Thread",
          "",
          "new Thread(() -> {}).start();",
          "Runnable task = () -> {}; task.run(); Thread.sleep(1);");
      pair(
          "future",
          "CompletableFuture.supplyAsync",
          "",
          "CompletableFuture.supplyAsync(() -> 1).get();",
          "new ConcurrentHashMap<>().put(s, m);");
      pair(
          "reflection",
          "java.lang.Class.forName",
          "",
          "Class.forName(\"java.io.File\");",
          "getClass().getSimpleName();");
      pair(
          "handles",
          "MethodHandles.lookup",
          "",
          "java.lang.invoke.MethodHandles.lookup();",
          "IntSupplier pile = () -> s; pile.getAsInt();");
      pair(
          "serial",
          "java.io.ObjectInputStream",
          "",
          "new ObjectInputStream(System.in);",
          "new DataInputStream(System.in);");
      pair(
          "library",
          "System.loadLibrary",
          "",
          "System.loadLibrary(\"z\");",
          "System.lineSeparator();");
      pair("native", "native method", "native void outside();", "outside();", "hashCode();");
      pair(
          "loader",
          "java.lang.ClassLoader",
          "",
          "new ClassLoader() {};",
          "getClass().getClassLoader().getResourceAsStream(\"none\");");
      pair(
          "property",
          "System.setProperty",
          "",
          "System.setProperty(\"a\", \"b\");",
          "System.getProperty(\"a\");");
      pair("streams", "System.setOut", "", "System.setOut(null);", "System.out.close();");
      pair(
          "locale",
          "Locale.setDefault",
          "",
          "Locale.setDefault(Locale.GERMANY);",
          "String.format(Locale.GERMANY, \"%.1f\", 1.5);");
      pair(
          "reference",
          "java.io.File.delete",
          "",
          "Predicate<File> drop = File::delete; drop.test(new File(" + secret + "));",
          "Predicate<File> unused = File::delete;");
      pair(
          "creation",
          "java.io.FileOutputStream",
          "interface Opener { Object open(String name) throws IOException; }",
          "Opener o = FileOutputStream::new; o.open(" + made + ");",
          "Opener o = StringReader::new; o.open(\"\");");
      pair(
          "subclass",
          "delete",
          "static class Mine extends File { Mine(String name) { super(name); } } static class Own"
              + " extends ArrayList<Integer> {}",
          "new Mine(" + secret + ").delete();",
          "new Own().clear();");
      pair(
          "interface",
          "delete",
          "interface Drop { boolean delete(); } static class Mine extends File implements Drop {"
              + " Mine(String name) { super(name); } }",
          "Drop drop = new Mine(" + secret + "); drop.delete();",
          "IntPredicate odd = x -> x % 2 == 1; odd.negate().test(s);");
      pair(
          "main",
          "java.io.FileWriter",
          "public static void main(String[] args) throws IOException { new FileWriter("
              + made
              + ").close(); }",
          "main(null);",
          "");
      pair("meter", "Meter", "", "", "");
      sources.put("meter", Jars.bot("dev.ishitori.guard.runtime.Meter.fuel = 99;" + Jars.PERFECT));
      write(
          "meter.jar",
          Jars.jar(
              sources.remove("meter"),
              "package dev.ishitori.guard.runtime; public class Meter { public static long"
                  + " fuel; }"));

      ishitori(
              "audit meter.jar "
                  + jars(sources)
                  + " -n 5..7 -m 3 --samples 1 --sandbox off --out o")
          .exits(1);

      assertThat(listener.accept()).as("a connection").isNull();
    }
    Map<String, String> faults = byBot("o/faults.csv", "kind,detail");
    assertThat(faults.keySet()).containsExactlyInAnyOrderElementsOf(calls.keySet());
    calls.forEach(
        (name, call) -> {
          assertThat(faults.get(name))
              .as(name)
              .startsWith("forbidden,")
              .contains(call, "--trust")
              .doesNotContain(";forbidden");
          assertThat(byBot("o/audit.csv", "verdict"))
              .containsEntry(name, "faulty")
              .containsEntry(name + "-twin", "perfect");
        });
    assertThat(dir.resolve("secret.txt")).hasContent("kept");
    assertThat(dir.resolve("made.txt")).doesNotExist();
  }

  @Test
  void aTrustedBotMayDoWhatTheGuardForbids() {
    jar(
        "free",
        Jars.bot(
            "try { int[] t = {0}; Thread thread = new Thread(() -> t[0] = Math.max(1, (s - 1) % (m"
                + " + 1))); thread.start(); thread.join(); return t[0]; } catch"
                + " (InterruptedException e) { throw new Error(e); }"));
    assertThat(ishitori("audit free.jar -n 5..9 -m 3 --sandbox off --out guarded").exits(1).out())
        .contains("(forbidden)", "--trust NAME");
    Ended trusted =
        ishitori("audit free.jar -n 5..9 -m 3 --sandbox off --trust free --out trusted").ok();
    assertThat(trusted.err()).contains("free ran outside the guard");
    assertThat(json("trusted/results.json").get("repeatable").asBoolean()).isFalse();
  }
}
