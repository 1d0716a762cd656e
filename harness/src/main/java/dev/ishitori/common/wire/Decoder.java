package dev.ishitori.common.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;

/** Reads what an {@link Encoder} wrote. Anything else gives {@link GarbledData}. */
public final class Decoder {
  private final byte[] bytes;
  private final int end;
  private int position;

  public Decoder(byte[] bytes) {
    this(bytes, 0, bytes.length);
  }

  private Decoder(byte[] bytes, int from, int to) {
    this.bytes = bytes;
    this.position = from;
    this.end = to;
  }

  /** Returns the value of an {@link Encoder#field} whose tag has just been read. */
  public Decoder field() {
    int length = count();
    position += length;
    return new Decoder(bytes, position - length, position);
  }

  public boolean hasMore() {
    return position < end;
  }

  public long number() {
    long value = 0;
    for (int shift = 0; shift < 64 && hasMore(); shift += 7) {
      byte next = bytes[position++];
      value |= (long) (next & 0x7f) << shift;
      if (next >= 0) {
        return value;
      }
    }
    throw new GarbledData();
  }

  /** Reads a number that must lie in 0 to {@code most}. */
  public int upTo(int most) {
    long value = number();
    if (value < 0 || value > most) {
      throw new GarbledData();
    }
    return (int) value;
  }

  public int natural() {
    return upTo(Integer.MAX_VALUE);
  }

  /** Reads how many items follow, each of which takes at least a byte. */
  public int count() {
    int count = natural();
    if (count > end - position) {
      throw new GarbledData();
    }
    return count;
  }

  public boolean flag() {
    return upTo(1) == 1;
  }

  public String text() {
    return new String(bytes(), UTF_8);
  }

  public byte[] bytes() {
    int length = count();
    position += length;
    return Arrays.copyOfRange(bytes, position - length, position);
  }

  public Map<String, byte[]> files() {
    Map<String, byte[]> files = new LinkedHashMap<>();
    for (int left = count(); left > 0; left--) {
      files.put(text(), bytes());
    }
    return files;
  }

  public <E extends Enum<E>> E choice(E[] constants) {
    return constants[upTo(constants.length - 1)];
  }
}
