package dev.ishitori.common.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.cfg.EnumFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.lang.reflect.RecordComponent;
import java.util.Collection;
import java.util.Map;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;

/** Records to and from JSON. */
public final class Json {
  private static final ObjectMapper MAPPER =
      JsonMapper.builder(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder().maxStringLength(Integer.MAX_VALUE).build())
                  .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                  .build())
          .enable(EnumFeature.WRITE_ENUMS_TO_LOWERCASE)
          .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
          .enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
          .enable(
              DeserializationFeature.FAIL_ON_TRAILING_TOKENS,
              DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
          .disable(
              DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES,
              DeserializationFeature.ACCEPT_FLOAT_AS_INT)
          .build();

  private Json() {}

  /** Studies a class now, which would otherwise delay the first value that is written. */
  public static void prepareToWrite(Class<? extends Record> type) {
    MAPPER.writerFor(type);
  }

  /** Likewise, for values that are also read. */
  public static void prepareToStore(Class<? extends Record> type) {
    prepareToWrite(type);
    MAPPER.readerFor(type);
  }

  public static byte[] compact(Record value) {
    try {
      return MAPPER.writeValueAsBytes(value);
    } catch (JsonProcessingException e) {
      throw new IllegalStateException(e);
    }
  }

  public static JsonNode tree(Record value) {
    return MAPPER.valueToTree(value);
  }

  /** Writes one value a line down to the given depth, so that a change reads well in a diff. */
  public static void write(Record value, int depth, Writer out) throws IOException {
    MAPPER
        .writer(new Layout(depth))
        .without(JsonGenerator.Feature.AUTO_CLOSE_TARGET)
        .writeValue(out, value);
    out.write('\n');
  }

  /**
   * Likewise, for plain values that are written one by one. It skips the study of their classes,
   * which would be a twentieth of a short run.
   */
  public static void stream(int depth, Writer out, IOConsumer<JsonGenerator> values)
      throws IOException {
    JsonFactory factory = new JsonFactory().disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET);
    try (JsonGenerator json = factory.createGenerator(out).setPrettyPrinter(new Layout(depth))) {
      values.accept(json);
    }
    out.write('\n');
  }

  /** Reads a record. Whatever is not marked as nullable must be there. */
  public static <T extends Record> T read(String text, Class<T> type) throws IOException {
    try {
      T value = MAPPER.readValue(text, type);
      requireWhole(value, "its content");
      return value;
    } catch (JsonProcessingException e) {
      JsonLocation where = e.getLocation();
      throw new IOException(
          (e instanceof JsonMappingException && !(e.getCause() instanceof JsonParseException)
                  ? "a value is missing or of the wrong kind"
                  : "it is not valid JSON")
              + (where == null ? "" : " at line " + Math.max(1, where.getLineNr())),
          e);
    }
  }

  /** Reads what {@link #compact} wrote and a checksum has vouched for. */
  public static <T extends Record> T readStored(byte[] bytes, Class<T> type) {
    try {
      return MAPPER.readValue(bytes, type);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void requireWhole(@Nullable Object value, String name) throws IOException {
    if (value == null) {
      throw new IOException(name + " is missing");
    }
    if (value instanceof Map<?, ?> map) {
      requireWhole(map.values(), name);
    } else if (value instanceof Collection<?> items) {
      for (Object item : items) {
        requireWhole(item, "an item of " + name);
      }
    } else if (value instanceof Record) {
      for (RecordComponent part : value.getClass().getRecordComponents()) {
        Object inner = part(value, part);
        if (inner != null || !part.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
          requireWhole(inner, "'" + part.getName() + "'");
        }
      }
    }
  }

  /** Jackson's indenting down to a given depth. Whatever is deeper stays on one line. */
  private static final class Layout extends DefaultPrettyPrinter {
    private static final long serialVersionUID = 1;

    private final int depth;

    Layout(int depth) {
      super(new Separators().withObjectEmptySeparator("").withArrayEmptySeparator(""));
      this.depth = depth;
      Indenter lines =
          new DefaultIndenter("  ", "\n") {
            @Override
            public void writeIndentation(JsonGenerator out, int level) throws IOException {
              if (isIndented(out)) {
                super.writeIndentation(out, level);
              }
            }
          };
      indentObjectsWith(lines);
      indentArraysWith(lines);
    }

    private boolean isIndented(JsonGenerator out) {
      return out.getOutputContext().getNestingDepth() <= depth;
    }

    @Override
    public void writeObjectFieldValueSeparator(JsonGenerator out) throws IOException {
      out.writeRaw(isIndented(out) ? ": " : ":");
    }

    @Override
    public Layout createInstance() {
      return new Layout(depth);
    }
  }

  private static @Nullable Object part(Object whole, RecordComponent part) {
    try {
      return part.getAccessor().invoke(whole);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("records that are read must be public", e);
    }
  }
}
