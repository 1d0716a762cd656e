package dev.ishitori.bot.python;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The files that a notebook's {@code %%writefile} cells would leave beside it. */
final class WrittenFiles {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final Pattern WRITES =
      Pattern.compile(
          "(?:\\s*+#.*+\\n)*+\\s*+%%(?:write)?file[ \\t]++(?<append>(?:-a|--append)[ \\t]++)?"
              + "[\"']?(?:\\./)?(?<name>[^\"'\\n]++).*+\\n");

  private WrittenFiles() {}

  /** Returns their texts, by their paths from the notebook's folder. */
  static Map<String, String> of(String notebook) {
    Map<String, StringBuilder> files = new LinkedHashMap<>();
    for (JsonNode cell : cells(notebook)) {
      StringBuilder source = new StringBuilder(cell.path("source").asText());
      cell.path("source").forEach(line -> source.append(line.asText()));
      String text = source.toString().replace("\r\n", "\n") + "\n";
      Matcher magic = WRITES.matcher(text);
      if (cell.path("cell_type").asText().equals("code") && magic.lookingAt()) {
        StringBuilder file =
            files.computeIfAbsent(here(magic.group("name").strip()), name -> new StringBuilder());
        if (magic.group("append") == null) {
          file.setLength(0);
        }
        file.append(text, magic.end(), text.length());
      }
    }
    Map<String, String> texts = new LinkedHashMap<>();
    files.forEach((path, text) -> texts.put(path, text.toString()));
    return texts;
  }

  /** A folder of the author's own machine, such as Colab's /content, is not here. */
  private static String here(String path) {
    return path.startsWith("/") || path.contains("..")
        ? path.substring(path.lastIndexOf('/') + 1)
        : path;
  }

  private static JsonNode cells(String notebook) {
    try {
      return JSON.readTree(notebook).path("cells");
    } catch (JsonProcessingException e) {
      // The driver says that it is no notebook.
      return JSON.createArrayNode();
    }
  }
}
