package dev.ishitori.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.ishitori.support.Ended;
import dev.ishitori.support.Jars;
import dev.ishitori.support.Workspace;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Element;

class FormatsIT extends Workspace {
  private static final String SMALL = " -n 5..10 -m 2..3";

  private List<com.networknt.schema.Error> violations(String schema, String json) {
    return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
        .getSchema(text(ROOT.resolve("docs/schemas/" + schema + ".schema.json")))
        .validate(json, InputFormat.JSON);
  }

  @Test
  void theSampleRunIsWhatTheProgramWrites() {
    ishitori("run random greedy optimal -n 5..12 -m 2..3 --games --out o").ok();
    assertSameReports(ROOT.resolve("results/sample").toString(), "o");
  }

  @ParameterizedTest
  @CsvSource({
    "run bot.jar greedy, 0",
    "run --submissions class greedy --anonymize --gauntlet greedy, 0",
    "audit --submissions class, 0",
    "audit --submissions class --part a=5, 0",
    "duel bot.jar greedy, 1",
    "check bot.jar --baseline b.json, 1"
  })
  void jsonKeepsToItsSchemaAndAgreesWithTheCsv(String job, int exit) {
    jar("bot", Jars.bot("return s == 9 ? 0 : 1;"));
    write("class/bot.jar", bytes(dir.resolve("bot.jar")));
    write("class/empty.jar", "");
    ishitori("check bot=optimal --baseline b.json --update" + SMALL).ok();
    ishitori(job + SMALL + " --out o").exits(exit);
    String reports = job.contains("--anonymize") ? "o/public/" : "o/";
    assertThat(violations("results", read(reports + "results.json"))).isEmpty();
    assertThat(violations("run", read("o/run.json"))).isEmpty();
    assertThat(violations("baseline", read("b.json"))).isEmpty();
    assertThat(
            violations("results", read(reports + "results.json").replace("\"sha256\"", "\"hash\"")))
        .isNotEmpty();
    assertThat(read(reports + "results.json")).doesNotContain(dir.toString());
    for (String name :
        names(dir.resolve(reports)).stream()
            .filter(each -> each.endsWith(".csv") && !each.equals("positions.csv"))
            .toList()) {
      List<Map<String, String>> rows = csv(reports + name);
      JsonNode table = json(reports + "results.json").get(name.replace(".csv", ""));
      assertThat(table).hasSameSizeAs(rows);
      for (int i = 0; i < rows.size(); i++) {
        JsonNode row = table.get(i);
        rows.get(i)
            .forEach(
                (column, cell) ->
                    assertThat(
                            row.get(column).isNumber()
                                ? "" + row.get(column).asDouble()
                                : row.get(column).asText(""))
                        .isEqualTo(
                            row.get(column).isNumber() ? "" + Double.parseDouble(cell) : cell));
      }
    }
  }

  @Test
  void usersTextStaysText() throws Exception {
    String message = "\\033[2J\\n::error::x ##[group] <b>&\\0 | [a](http://x) \\ud800";
    jar("bot", Jars.bot("throw new Error(\"" + message + "\");"));
    Ended run = ishitori("run '+SUM(1,\"2\")=bot.jar' '::stop<i>=greedy' --out o" + SMALL).ok();
    assertThat(rows("o/standings.csv", "bot")).containsExactly("::stop<i>", "'+SUM(1,\"2\")");
    assertThat(json("o/results.json").at("/standings/1/bot").asText()).isEqualTo("+SUM(1,\"2\")");
    assertThat(run.out())
        .doesNotContain("\033", "##[")
        .doesNotContainPattern("(?m)^\\s*::")
        .contains("\\u001b[2J\\n::error::x");
    assertThat(read("o/summary.md"))
        .contains("::stop\\<i\\>", "\\| \\[a\\](http\\://x)")
        .doesNotContain("<b>");
    Element suite =
        DocumentBuilderFactory.newDefaultInstance()
            .newDocumentBuilder()
            .parse(dir.resolve("o/junit.xml").toFile())
            .getDocumentElement();
    assertThat(Stream.of("name", "tests", "failures", "errors").map(suite::getAttribute))
        .containsExactly("ishitori.run", "2", "1", "0");
    assertThat(suite.getElementsByTagName("failure").item(0).getTextContent())
        .contains("<b>&\\u0000");
  }

  @Test
  void aBaselineOfFormat1StillGates() {
    write("b.json", bytes(ROOT.resolve("harness/src/test/resources/stored/1/baseline.json")));
    ishitori("check x=greedy --baseline b.json").ok();
    ishitori("check x=timid --baseline b.json").exits(1);
  }
}
