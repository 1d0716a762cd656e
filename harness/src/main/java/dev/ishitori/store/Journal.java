package dev.ishitori.store;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNullElse;

import dev.ishitori.failure.BadInput;
import dev.ishitori.failure.HarnessFailure;
import dev.ishitori.failure.Shutdown;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.util.zip.CRC32;

/**
 * An append-only file of records: a tag byte, a length, the body, and a CRC-32 of those three. It
 * ends at the first record that is not whole, so a run that was cut off anywhere loses only that
 * one.
 */
final class Journal implements AutoCloseable {
  private static final int HEAD = 5;
  private static final int TAIL = 4;

  /**
   * The byte of the journal that a writer locks. It lies past any record, because on Windows nobody
   * else can read what is locked.
   */
  private static final long LOCKED_BYTE = 1L << 62;

  /** Receives the records in order. */
  interface Visitor {
    /** {@code start} holds the first bytes of the body, and is valid during the call only. */
    void visit(int tag, long offset, ByteBuffer start);
  }

  private final FileChannel file;
  private final Path path;
  private long end;

  private Journal(FileChannel file, Path path) {
    this.file = file;
    this.path = path;
  }

  /** Call {@link #scan} before anything else. */
  static Journal openToRead(Path path) throws IOException {
    return new Journal(FileChannel.open(path), path);
  }

  /** Locks it against other writers. Call {@link #scan} or {@link #clear} before anything else. */
  static Journal openToWrite(Path path) throws IOException {
    FileChannel file = FileChannel.open(path, CREATE, READ, WRITE);
    try {
      if (file.tryLock(LOCKED_BYTE, 1, false) != null) {
        return new Journal(file, path);
      }
    } catch (OverlappingFileLockException e) {
      // Another job of this JVM has it.
    }
    file.close();
    throw new BadInput(
        requireNonNullElse(path.getParent(), "")
            + " is in use by another run; wait for it to end, or use another folder");
  }

  /** One record. */
  record Entry(int tag, byte[] body) {}

  /** Appends a record and returns its offset. It survives {@code kill -9} once this returns. */
  synchronized long append(Entry entry) {
    Shutdown.requireNone();
    ByteBuffer record =
        ByteBuffer.allocate(HEAD + entry.body.length + TAIL)
            .put((byte) entry.tag)
            .putInt(entry.body.length)
            .put(entry.body);
    CRC32 check = new CRC32();
    check.update(record.array(), 0, record.position());
    record.putInt((int) check.getValue()).flip();
    long offset = end;
    try {
      while (record.hasRemaining()) {
        file.write(record, offset + record.position());
      }
    } catch (IOException e) {
      throw new HarnessFailure("write " + path, e);
    }
    end += record.limit();
    return offset;
  }

  Entry read(long offset) {
    try {
      ByteBuffer head = read(offset, HEAD);
      return new Entry(
          Byte.toUnsignedInt(head.get(0)), read(offset + HEAD, head.getInt(1)).array());
    } catch (IOException e) {
      throw new HarnessFailure("read " + path, e);
    }
  }

  private ByteBuffer read(long offset, int length) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(length);
    while (bytes.hasRemaining()) {
      if (file.read(bytes, offset + bytes.position()) < 0) {
        throw new EOFException("it was cut short");
      }
    }
    return bytes;
  }

  /** Waits until the disk has all the records. */
  void sync() {
    try {
      file.force(false);
    } catch (IOException e) {
      throw new HarnessFailure("write " + path, e);
    }
  }

  synchronized boolean isEmpty() {
    return end == 0;
  }

  /** Drops whatever follows the last whole record. */
  synchronized void trim() throws IOException {
    file.truncate(end);
  }

  synchronized void clear() throws IOException {
    end = 0;

    trim();
  }

  /** Passes on each whole record, and finds where they end. */
  synchronized void scan(Visitor visitor) throws IOException {
    // The stream is left open: closing it would close the channel, and drop the lock.
    DataInputStream in =
        new DataInputStream(
            new BufferedInputStream(Channels.newInputStream(file.position(0)), 1 << 16));
    byte[] head = new byte[HEAD];
    byte[] start = new byte[1 << 10];
    byte[] rest = new byte[1 << 16];
    long size = file.size();
    end = 0;
    while (end + HEAD + TAIL <= size) {
      in.readFully(head);
      int length = ByteBuffer.wrap(head).getInt(1);
      if (length < 0 || length > size - end - HEAD - TAIL) {
        return;
      }
      CRC32 check = new CRC32();
      check.update(head);
      int started = Math.min(length, start.length);
      in.readFully(start, 0, started);
      check.update(start, 0, started);
      for (int left = length - started; left > 0; left -= rest.length) {
        in.readFully(rest, 0, Math.min(left, rest.length));
        check.update(rest, 0, Math.min(left, rest.length));
      }
      if (in.readInt() != (int) check.getValue()) {
        return;
      }
      visitor.visit(Byte.toUnsignedInt(head[0]), end, ByteBuffer.wrap(start, 0, started));
      end += (long) HEAD + length + TAIL;
    }
  }

  @Override
  public void close() {
    try {
      file.close();
    } catch (IOException e) {
      throw new HarnessFailure("write " + path, e);
    }
  }
}
