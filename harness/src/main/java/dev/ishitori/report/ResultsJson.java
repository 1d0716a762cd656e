package dev.ishitori.report;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonSerializable;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.jsontype.TypeSerializer;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ishitori.common.json.Json;
import java.io.IOException;
import java.io.Writer;

/** Writes {@code results.json}, to the schema in docs/schemas/results.schema.json. */
final class ResultsJson {
  private static final int FORMAT = 1;

  private ResultsJson() {}

  static void write(Report report, Writer out) throws IOException {
    ObjectNode json = JsonNodeFactory.instance.objectNode();
    json.put("formatVersion", FORMAT).put("command", report.plan.settings().job().label());
    ObjectNode settings = json.putObject("settings");
    report.plan.shownOptions().forEach((option, value) -> settings.putPOJO(key(option), value));
    json.put("repeatable", report.entrants.caveats().isEmpty());
    json.putPOJO("notes", report.notes()).putPOJO("unassigned_files", report.entrants.strays());
    if (!report.lookAt().isEmpty()) {
      json.putPOJO("look_at", report.lookAt());
    }
    report.tables().forEach(table -> json.putPOJO(table.name(), new Rows<>(table)));
    Json.write(json, 2, out);
  }

  private static String key(String option) {
    return option.replaceFirst("-+", "").replace('-', '_');
  }

  /** Streams a table as an array of objects. */
  private record Rows<R>(Table<R> table) implements JsonSerializable {
    @Override
    public void serialize(JsonGenerator json, SerializerProvider values) throws IOException {
      json.writeStartArray();
      table.forEachRow(
          row -> {
            json.writeStartObject();
            for (Table.Column<R> column : table.columns()) {
              values.defaultSerializeField(column.title(), column.cell().of(row), json);
            }
            json.writeEndObject();
          });
      json.writeEndArray();
    }

    @Override
    public void serializeWithType(
        JsonGenerator json, SerializerProvider values, TypeSerializer type) throws IOException {
      serialize(json, values);
    }
  }
}
