package dev.ishitori.audit;

import dev.ishitori.common.wire.Decoder;
import dev.ishitori.common.wire.Encoder;
import dev.ishitori.common.wire.GarbledData;
import dev.ishitori.game.Position;
import dev.ishitori.game.match.FaultKind;
import dev.ishitori.game.match.Player;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.jspecify.annotations.Nullable;

/**
 * A bot's answers in each position that it was asked as an opening, with how often each came. It is
 * packed, since a grid can have millions of cells, and is read in the order of asking.
 */
public record Policy(byte[] packed) {
  private static final FaultKind[] KINDS = FaultKind.values();

  /**
   * One of the answers in a position.
   *
   * @param take the number that was given, legal or not; else {@link Player#NO_ANSWER}
   * @param fault null for a legal take
   */
  record Answer(Position at, long take, @Nullable FaultKind fault, int count) {}

  /** Returns the different answers of one position after another. */
  Stream<Answer> answers() {
    byte[] plain;
    try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(packed))) {
      plain = in.readAllBytes();
    } catch (IOException e) {
      throw new GarbledData();
    }
    Decoder in = new Decoder(plain);
    return Stream.iterate(read(in), answers -> !answers.isEmpty(), answers -> read(in))
        .flatMap(List::stream);
  }

  /** Returns the answers of the next position, or none at the end. */
  private static List<Answer> read(Decoder in) {
    List<Answer> answers = new ArrayList<>();
    if (in.hasMore()) {
      Position at = new Position(in.natural(), in.natural());
      for (int left = in.count(); left > 0; left--) {
        answers.add(new Answer(at, in.number(), in.flag() ? in.choice(KINDS) : null, in.natural()));
      }
    }
    return answers;
  }

  /** Collects answers. Those of one position must come together. */
  static final class Builder {
    private final Encoder out = new Encoder();
    private final Map<Answer, Integer> answers = new LinkedHashMap<>();
    private Position current = new Position(0, 0);

    void add(Answer answer) {
      if (!answer.at.equals(current)) {
        flush();
        current = answer.at;
      }
      answers.merge(new Answer(current, answer.take, answer.fault, 0), answer.count, Integer::sum);
    }

    private void flush() {
      if (answers.isEmpty()) {
        return;
      }
      out.number(current.stones());
      out.number(current.m());
      out.number(answers.size());
      for (Map.Entry<Answer, Integer> counted : answers.entrySet()) {
        Answer answer = counted.getKey();
        out.number(answer.take);
        out.flag(answer.fault != null);
        if (answer.fault != null) {
          out.choice(answer.fault);
        }
        out.number(counted.getValue());
      }
      answers.clear();
    }

    Policy build() {
      flush();
      ByteArrayOutputStream packed = new ByteArrayOutputStream();
      try (OutputStream zip = new DeflaterOutputStream(packed)) {
        zip.write(out.toBytes());
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      return new Policy(packed.toByteArray());
    }
  }
}
