package dev.ishitori.store;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ishitori.common.text.Encoding;
import dev.ishitori.plan.FoundCall;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.function.IOConsumer;

/**
 * Adds to the JSON of formats 1 and 2 what later fields would have said, for {@link OldFormats}.
 */
final class OldJson {
  /** It keeps each number as it is spelt, and takes a whole gradebook as one string. */
  private static final ObjectMapper MAPPER =
      new ObjectMapper(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder().maxStringLength(Integer.MAX_VALUE).build())
                  .build())
          .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
          .configure(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES, false);

  private OldJson() {}

  static JsonNode runFile(String text) throws IOException {
    JsonNode run = MAPPER.readTree(text);
    supply(run, "playVersion", 1);
    JsonNode download = run.at("/form/submissions");
    supply(run.path("form"), "downloads", download.isTextual() ? List.of(download) : List.of());
    supply(run.path("form"), "params", List.of());
    for (JsonNode entrant : run.at("/plan/entrants")) {
      supply(entrant, "choices", List.of());
      supply(entrant, "called", new FoundCall(languageOf(entrant), "", false, false, null));
      supply(entrant.path("called"), "guessed", false);
      supply(entrant.path("student"), "draft", false);
      supply(entrant.path("student"), "notes", List.of());
    }
    return run;
  }

  /** Format 1 had no language but Java. */
  private static String languageOf(JsonNode entrant) {
    return switch (entrant.path("kind").asText()) {
      case "none" -> "";
      case "exec" -> "other";
      default -> "java";
    };
  }

  /** Returns a journal's record as it is if it lacks nothing. */
  static Journal.Entry record(Journal.Entry entry) {
    if (entry.tag() == RecordKind.CRITERIA.tag) {
      return edited(entry, OldJson::completeCriteria);
    }
    return entry.tag() == RecordKind.FINDINGS.tag
        ? edited(entry, findings -> supply(findings, "doubts", List.of()))
        : entry;
  }

  private static Journal.Entry edited(Journal.Entry entry, IOConsumer<JsonNode> edit) {
    try {
      byte[] body = entry.body();
      JsonNode stored = MAPPER.readTree(body, Address.BYTES, body.length - Address.BYTES);
      JsonNode today = stored.deepCopy();
      edit.accept(today);
      if (today.equals(stored)) {
        return entry;
      }
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      out.write(body, 0, Address.BYTES);
      MAPPER.writeValue(out, today);
      return new Journal.Entry(entry.tag(), out.toByteArray());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void completeCriteria(JsonNode criteria) throws IOException {
    List.of("arguments", "adjustments", "byHand", "only")
        .forEach(name -> supply(criteria, name, List.of()));
    supply(criteria.path("marking"), "parts", List.of());
    supply(criteria, "comments", Map.of());
    supply(criteria, "pseudonyms", Map.of());
    for (JsonNode part : criteria.at("/marking/parts")) {
      List.of("hidden", "byHand").forEach(flag -> supply(part, flag, false));
    }
    if (criteria.hasNonNull("gradebook") && !criteria.hasNonNull("encoding")) {
      supply(criteria, "encoding", charsetOf(criteria.path("gradebook").binaryValue()).name());
    }
  }

  /** They read a gradebook that was not Unicode as Japanese, or else as Western. */
  private static Charset charsetOf(byte[] gradebook) {
    Charset japanese = Charset.forName("windows-31j");
    String text = Encoding.strictly(gradebook, japanese);
    return text != null && text.matches("(?s).*[\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}]{2}.*")
        ? japanese
        : Encoding.WESTERN;
  }

  /** Gives a field a value, if the object is there and lacks one. */
  private static void supply(JsonNode node, String field, Object value) {
    if (node instanceof ObjectNode object && !object.hasNonNull(field)) {
      object.set(field, MAPPER.valueToTree(value));
    }
  }
}
