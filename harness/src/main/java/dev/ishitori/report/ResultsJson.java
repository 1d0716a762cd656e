package dev.ishitori.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.ishitori.common.json.Json;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.function.IOConsumer;

/** Writes {@code results.json}, to the schema in docs/schemas/results.schema.json. */
final class ResultsJson {
  private static final int FORMAT = 1;

  private ResultsJson() {}

  static void write(Report report, Writer out) throws IOException {
    Json.stream(2, out, json -> write(report, json));
  }

  private static void write(Report report, JsonGenerator json) throws IOException {
    json.writeStartObject();
    field(json, "formatVersion", FORMAT);
    field(json, "command", report.plan.settings().job().label());
    json.writeObjectFieldStart("settings");
    for (Map.Entry<String, Object> option : report.plan.shownOptions().entrySet()) {
      field(json, option.getKey().replaceFirst("-+", "").replace('-', '_'), option.getValue());
    }
    json.writeEndObject();
    field(json, "repeatable", report.entrants.caveats().isEmpty());
    field(json, "notes", report.notes());
    field(json, "unassigned_files", report.entrants.strays());
    if (!report.lookAt().isEmpty()) {
      field(json, "look_at", report.lookAt());
    }
    for (Table<?> table : report.tables()) {
      rows(json, table);
    }
    json.writeEndObject();
  }

  private static void field(JsonGenerator json, String name, Object value) throws IOException {
    if (value instanceof List<?> items) {
      json.writeArrayFieldStart(name);
      IOConsumer.forEach(items, json::writeObject);
      json.writeEndArray();
    } else {
      json.writeObjectField(name, value);
    }
  }

  private static <R> void rows(JsonGenerator json, Table<R> table) throws IOException {
    json.writeArrayFieldStart(table.name());
    table.forEachRow(
        row -> {
          json.writeStartObject();
          for (Table.Column<R> column : table.columns()) {
            json.writeObjectField(column.title(), column.cell().of(row));
          }
          json.writeEndObject();
        });
    json.writeEndArray();
  }
}
