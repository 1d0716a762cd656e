package dev.ishitori.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.Base64;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OldJsonTest {
  private static String upgraded(String criteria) {
    Journal.Entry old =
        Address.of(RecordKind.CRITERIA).entry(new long[0], criteria.getBytes(UTF_8));
    byte[] body = OldJson.record(old).body();
    return new String(body, Address.BYTES, body.length - Address.BYTES, UTF_8);
  }

  @ParameterizedTest
  @CsvSource({"山田太郎, windows-31j", "Zoë Müller, windows-1252"})
  void aGradebookGetsTheEncodingThatItWasReadIn(String name, String charset) throws IOException {
    String file = Base64.getEncoder().encodeToString((name + ",1").getBytes(charset));
    JsonNode criteria = new ObjectMapper().readTree(upgraded("{\"gradebook\":\"" + file + "\"}"));
    assertThat(criteria.path("encoding").asText()).isEqualTo(charset);
    assertThat(criteria.path("gradebook").asText()).isEqualTo(file);
  }

  @Test
  void pointsKeepTheirDecimalsAndGivenListsTheirItems() {
    assertThat(upgraded("{\"marking\":{\"points\":20.50},\"only\":[\"ann\"]}"))
        .contains("\"points\":20.50,\"parts\":[]", "\"only\":[\"ann\"]", "\"adjustments\":[]");
  }
}
