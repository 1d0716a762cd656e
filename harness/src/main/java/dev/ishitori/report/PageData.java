package dev.ishitori.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.ishitori.common.json.Json;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.io.function.IOConsumer;

/** Writes the JSON that a page's script reads. */
final class PageData {
  private PageData() {}

  /** Returns an object with the given fields, as text that is safe inside a script element. */
  static String of(IOConsumer<JsonGenerator> fields) throws IOException {
    StringWriter text = new StringWriter();
    Json.stream(
        0,
        text,
        json -> {
          json.writeStartObject();
          fields.accept(json);
          json.writeEndObject();
        });
    return text.toString().replace("<", "\\u003c");
  }

  /** Writes an array with an object for each item. */
  static <T> void objects(JsonGenerator json, String name, List<T> items, IOConsumer<T> fields)
      throws IOException {
    json.writeArrayFieldStart(name);
    for (T item : items) {
      json.writeStartObject();
      fields.accept(item);
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  static void numbers(JsonGenerator json, String name, IntStream values) throws IOException {
    int[] numbers = values.toArray();
    json.writeFieldName(name);
    json.writeArray(numbers, 0, numbers.length);
  }
}
