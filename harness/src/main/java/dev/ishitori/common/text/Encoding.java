package dev.ishitori.common.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.UniversalDetector;

/** Turns bytes into text. It needs a library, so workers do not use it. */
public record Encoding(Charset charset) {
  /** What text is read as when the library recognises nothing else. */
  public static final Charset WESTERN = Charset.forName("windows-1252");

  /** The library names these standards, but Windows saves files in its larger versions of them. */
  private static final Map<String, String> ON_WINDOWS =
      Map.of("SHIFT_JIS", "windows-31j", "EUC-KR", "x-windows-949", "BIG5", "x-windows-950");

  /**
   * Returns the encoding of some text.
   *
   * @param stated the encoding of what is not Unicode, or null to detect it. A class's files are a
   *     mixture, so it applies neither to valid UTF-8 nor after a byte order mark.
   */
  public static Encoding of(byte[] bytes, @Nullable Charset stated) {
    if (strictly(bytes, UTF_8) != null) {
      return new Encoding(UTF_8);
    }
    if (stated != null && UniversalDetector.detectCharsetFromBOM(bytes) == null) {
      return new Encoding(stated);
    }
    UniversalDetector detector = new UniversalDetector();
    detector.handleData(bytes);
    detector.dataEnd();
    String name = detector.getDetectedCharset();
    return new Encoding(
        name != null && Charset.isSupported(name)
            ? Charset.forName(ON_WINDOWS.getOrDefault(name, name))
            : WESTERN);
  }

  /** Returns the text, or null if the bytes are not valid in that charset. */
  public static @Nullable String strictly(byte[] bytes, Charset charset) {
    try {
      return charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (CharacterCodingException e) {
      return null;
    }
  }

  /** Reads a text file whose encoding nobody has stated. */
  public static String text(byte[] bytes) {
    return text(bytes, null);
  }

  /** Reads a text file in the encoding that {@link #of} gives. */
  public static String text(byte[] bytes, @Nullable Charset stated) {
    return of(bytes, stated).decode(bytes);
  }

  /** Returns the text without its byte order mark. */
  public String decode(byte[] bytes) {
    String text = new String(bytes, charset);
    return text.startsWith("\ufeff") ? text.substring(1) : text;
  }
}
