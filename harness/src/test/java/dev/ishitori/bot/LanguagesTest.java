package dev.ishitori.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.ishitori.Ishitori;
import dev.ishitori.RunRequest;
import dev.ishitori.RunResult;
import dev.ishitori.failure.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A language that the harness has never heard of, through the API. */
class LanguagesTest {
  @TempDir Path dir;

  private void load(String bot) {
    try (Ishitori ishitori = new Ishitori()) {
      ishitori.run(
          new RunRequest().bots(dir.resolve(bot).toString(), "timid").out(dir.resolve("out")));
    }
  }

  @Test
  void itsBotPlays() throws IOException {
    Path two = Files.writeString(dir.resolve("two.toy"), "2");
    try (Ishitori ishitori = new Ishitori()) {
      // From 3 stones, taking 2 leaves timid the last. After timid's 1, taking 2 takes the last.
      assertThat(
              ishitori
                  .run(
                      new RunRequest()
                          .bots(two.toString(), "timid")
                          .n("3")
                          .m("2")
                          .out(dir.resolve("out")))
                  .standings())
          .extracting(RunResult.Line::bot, RunResult.Line::wins)
          .containsExactlyInAnyOrder(tuple("two", 1.0), tuple("timid", 1.0));
    }
  }

  @Test
  void itExplainsItsOwnRejections() throws IOException {
    Files.writeString(dir.resolve("bad.toy"), "x");
    assertThatThrownBy(() -> load("bad.toy"))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("it is not a digit");
  }

  @Test
  void javaComesFirstAndExplainsWhatNobodyAccepts() throws IOException {
    Path both = Files.createDirectory(dir.resolve("both"));
    Files.writeString(both.resolve("a.toy"), "1");
    Files.writeString(both.resolve("B.class"), "damaged");
    assertThatCode(() -> load("both")).doesNotThrowAnyException();
    Files.writeString(both.resolve("a.toy"), "x");
    assertThatThrownBy(() -> load("both"))
        .hasMessageContaining("B.class is not a valid class file");
    Files.writeString(dir.resolve("essay.pdf"), "words");
    assertThatThrownBy(() -> load("essay.pdf")).hasMessageContaining("it holds no bot");
  }
}
