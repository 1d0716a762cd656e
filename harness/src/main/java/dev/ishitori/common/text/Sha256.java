package dev.ishitori.common.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** A hash over a sequence of parts, which cannot be shifted from one part to the next. */
public final class Sha256 {
  private final MessageDigest digest = newDigest();

  /** Returns the plain hash of one file's bytes, as {@code sha256sum} prints it. */
  public static String of(byte[] bytes) {
    return HexFormat.of().formatHex(newDigest().digest(bytes));
  }

  /** As {@link #of(byte[])}, for a file that need not fit in memory. */
  public static String of(InputStream in) throws IOException {
    MessageDigest whole = newDigest();
    new DigestInputStream(in, whole).transferTo(OutputStream.nullOutputStream());
    return HexFormat.of().formatHex(whole.digest());
  }

  public Sha256 add(String... parts) {
    for (String part : parts) {
      digest.update(part.getBytes(UTF_8));
      digest.update((byte) 0);
    }
    return this;
  }

  /** Returns the first 64 bits. */
  public long key() {
    return ByteBuffer.wrap(digest.digest()).getLong();
  }

  public String hex() {
    return HexFormat.of().formatHex(digest.digest());
  }

  private static MessageDigest newDigest() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JDK has SHA-256", e);
    }
  }
}
