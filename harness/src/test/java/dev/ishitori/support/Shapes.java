package dev.ishitori.support;

import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** The forms in which students hand a bot in. */
public final class Shapes {
  /**
   * One file that a student uploads.
   *
   * @param rejection words of the reason why it does not load; empty if it must load
   */
  public record Upload(String name, byte[] bytes, String rejection) {
    /** Work that does not build here, or holds no code, is rejected. */
    public String status() {
      if (rejection.isEmpty()) {
        return "accepted";
      }
      return List.of(
                  "Broken.java",
                  "essay.pdf",
                  "neighbour.jar",
                  "newer.jar",
                  "preview.jar",
                  "eclipse.jar")
              .contains(name)
          ? "rejected"
          : "unjudged";
    }
  }

  private static final Charset CP932 = Charset.forName("windows-31j");
  private static final String SERVICES = "META-INF/services/dev.ishitori.api.Bot";
  private static final String RIVAL =
      "public class Rival implements dev.ishitori.api.Bot { public int take(int s, int m) { return"
          + " 0; } }";

  private Shapes() {}

  private static Upload loads(String name, byte[] bytes) {
    return new Upload(name, bytes, "");
  }

  /** Returns a bot's classes in every shape. */
  public static List<Upload> ofClasses(String source) {
    Map<String, byte[]> classes = Jars.compile(source);
    byte[] jar = Jars.zip(classes);
    Map<String, byte[]> rival = Jars.compile(RIVAL);
    Map<String, byte[]> bundled =
        Jars.compile(
            "package dev.ishitori.api; public interface Bot { int take(int s, int m); void old();"
                + " }",
            "package dev.ishitori.examples; public class E01Formula { public static int take(int s,"
                + " int m) { return 0; } }");
    byte[] junk = Jars.utf8("not a class");
    return List.of(
        loads("plain.jar", jar),
        loads("bundled.jar", Jars.zip(Jars.plus(classes, bundled))),
        loads("bin.jar", Jars.zip(Jars.under("bin/", classes))),
        loads("target.zip", Jars.zip(Jars.under("hw/hw/target/classes/", classes))),
        loads("backslashes.zip", Jars.zip(Jars.under("課題表\\bin\\", classes), CP932)),
        loads(
            "cp437.jar",
            Jars.zip(Jars.plus(classes, Map.of("Übung.txt", junk)), Charset.forName("IBM437"))),
        loads(
            "mac.zip",
            Jars.zip(
                Jars.plus(classes, Map.of("__MACOSX/x/._MyBot.class", junk, ".DS_Store", junk)))),
        loads("nested.jar", Jars.zip(Map.of("inner.jar", jar))),
        loads(
            "built.zip",
            Jars.zip(
                Map.of(
                    "target/bot.jar",
                    jar,
                    "target/original-bot.jar",
                    Jars.zip(rival),
                    "target/bot-sources.jar",
                    Jars.zip(Map.of("Rival.java", Jars.utf8(RIVAL))),
                    "gradle/wrapper/gradle-wrapper.jar",
                    Jars.zip(rival)))),
        loads(
            "services.jar",
            Jars.zip(
                Jars.plus(
                    Jars.plus(classes, rival),
                    Map.of(SERVICES, Jars.utf8("# mine\r\nMyBot\r\n"))))),
        loads("escaping.zip", Jars.zip(Jars.plus(classes, Map.of("../../escaped.txt", junk)))),
        new Upload("two.jar", Jars.zip(Jars.plus(classes, rival)), "several bots (MyBot, Rival)"),
        new Upload(
            "neighbour.jar",
            Jars.zip(
                Map.of(
                    "META-INF/MANIFEST.MF",
                    Jars.utf8("Manifest-Version: 1.0\nClass-Path: plain.jar\n"))),
            "holds no bot"),
        new Upload("newer.jar", patched(classes, 7, 44 + 60), "built for Java 60"),
        new Upload(
            "preview.jar",
            patched(Map.of("MyBot.class", patch(classes.get("MyBot.class"), 4, 0xff)), 5, 0xff),
            "preview features"),
        new Upload(
            "eclipse.jar",
            Jars.jar(
                Jars.bot(
                    "throw new Error(\"Unresolved compilation problem: \\n"
                        + "\\tx cannot be resolved\");")),
            "exported with compile errors"),
        new Upload("rar.jar", Jars.utf8("Rar!\032\007\001\000 and more"), "is a RAR archive"),
        new Upload("cut.jar", Arrays.copyOf(jar, jar.length / 2), "damaged or cut short"),
        new Upload("empty.jar", new byte[0], "is empty"));
  }

  /** Returns a bot's source in every shape. */
  public static List<Upload> ofSource(String source) {
    byte[] plain = Jars.utf8(source);
    return List.of(
        loads("MyBot.java", plain),
        loads("MyBot-1.java", Jars.utf8("\ufeff" + source.replace("\n", "\r\n"))),
        loads("MyBot (1).java", ("// 石取りゲームの表\n" + source).getBytes(CP932)),
        loads(
            "Western.java", ("// Zoë's café\n" + source).getBytes(Charset.forName("windows-1252"))),
        loads("Packaged.java", Jars.utf8("package hw.one; " + source)),
        loads(
            "Function.java",
            Jars.utf8(
                source.replace("public class MyBot implements Bot { public", "class Function {"))),
        loads("sources.jar", Jars.zip(Map.of("MyBot.java", plain))),
        loads(
            "project.zip",
            Jars.zip(
                Map.of(
                    "hw/src/main/java/MyBot.java",
                    plain,
                    "hw/src/test/java/MyBotTest.java",
                    Jars.utf8("import org.junit.Test; class MyBotTest {}"),
                    "hw/pom.xml",
                    Jars.utf8("never run"),
                    "hw/gradle/wrapper/gradle-wrapper.jar",
                    Jars.utf8("PK")))),
        new Upload(
            "Broken.java",
            Jars.utf8(source.replace("int m) {", "int m) { missing();")),
            "Broken.java:1: cannot find symbol"),
        new Upload(
            "Signature.java",
            Jars.utf8("class Signature { int take(String s) { return 1; } }"),
            "wrong signature"),
        new Upload("essay.pdf", Jars.utf8("%PDF"), "holds no bot"));
  }

  private static byte[] patched(Map<String, byte[]> classes, int at, int value) {
    return Jars.zip(Map.of("MyBot.class", patch(classes.get("MyBot.class"), at, value)));
  }

  private static byte[] patch(byte[] bytes, int at, int value) {
    byte[] changed = bytes.clone();
    changed[at] = (byte) value;
    return changed;
  }
}
