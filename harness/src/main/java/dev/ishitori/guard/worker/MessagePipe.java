package dev.ishitori.guard.worker;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** A pair of pipes that carries {@link Message}s: a type byte, a length, and that many bytes. */
public final class MessagePipe {
  private static final Message.Type[] TYPES = Message.Type.values();
  private static final int BUFFER_BYTES = 1 << 16;

  private final DataInputStream in;
  private final DataOutputStream out;
  private final int maxBytes;

  /** Makes a link that refuses messages longer than {@code maxBytes}. */
  public MessagePipe(InputStream in, OutputStream out, int maxBytes) {
    this.in = new DataInputStream(new BufferedInputStream(in, BUFFER_BYTES));
    this.out = new DataOutputStream(new BufferedOutputStream(out, BUFFER_BYTES));
    this.maxBytes = maxBytes;
  }

  /** Queues a message until the next {@link #flush}. */
  @SuppressWarnings("EnumOrdinal") // Both ends are the same build.
  public synchronized void send(Message.Type type, byte[] body) throws IOException {
    out.write(type.ordinal());
    out.writeInt(body.length);
    out.write(body);
  }

  public synchronized void flush() throws IOException {
    out.flush();
  }

  /** Waits for a message. The end of the stream, and garbage, are both an {@link IOException}. */
  public Message receive() throws IOException {
    int type = in.readUnsignedByte();
    int length = type < TYPES.length ? in.readInt() : -1;
    if (length < 0 || length > maxBytes) {
      throw new IOException("garbled message");
    }
    byte[] body = new byte[length];
    in.readFully(body);
    return new Message(TYPES[type], body);
  }
}
