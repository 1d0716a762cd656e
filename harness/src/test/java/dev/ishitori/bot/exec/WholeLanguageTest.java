package dev.ishitori.bot.exec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ishitori.Sandboxing;
import dev.ishitori.bot.BuildRequest;
import dev.ishitori.bot.BuildResult.Built;
import dev.ishitori.bot.Console;
import dev.ishitori.bot.CourseFiles;
import dev.ishitori.bot.FindOptions;
import dev.ishitori.bot.Host;
import dev.ishitori.bot.Parameters;
import dev.ishitori.bot.driver.Command;
import dev.ishitori.bot.driver.DriverProgram;
import dev.ishitori.failure.BadInput;
import dev.ishitori.process.Processes;
import dev.ishitori.process.Sandbox;
import dev.ishitori.submission.Folders;
import dev.ishitori.submission.Unpacked;
import dev.ishitori.support.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A student's work that holds a changed copy of the course's file. */
class WholeLanguageTest {
  private static final FindOptions OPTIONS =
      new FindOptions(
          "take",
          null,
          List.of(),
          List.of(),
          List.of("rule.rb"),
          FindOptions.Infer.NONE,
          List.of(),
          null,
          Console.UNKNOWN,
          null);

  private record Job(Processes processes, Sandbox sandbox) implements Host {}

  private final Job job = new Job(new Processes(), Sandbox.find(Sandboxing.OFF));
  @TempDir Path course;
  @TempDir Path work;

  @BeforeEach
  void writeBothCopies() throws IOException {
    Needs.bubblewrap();
    List.of("python3", "ruby").forEach(Needs::program);
    Files.writeString(course.resolve("rule.rb"), "LIMIT = 3");
    Files.writeString(work.resolve("rule.rb"), "LIMIT = 4");
  }

  @AfterEach
  void end() {
    job.processes().close();
  }

  private Command build() {
    try (Unpacked files = Unpacked.of(Folders.filesOfBot(work), null);
        CourseFiles with = new CourseFiles(OPTIONS, course)) {
      BuildRequest request =
          new BuildRequest(
              files,
              null,
              OPTIONS,
              new Parameters(Map.of()),
              with,
              null,
              false,
              false,
              new HashSet<>(),
              null);
      Built game = (Built) new WholeLanguage.Ruby().build(request, job);
      return ((DriverProgram) game.program()).command();
    }
  }

  @Test
  void theCoursesFileWins() throws IOException {
    Files.writeString(work.resolve("game.rb"), "require_relative 'rule'");
    Command game = build();
    assertThat(game.words()).endsWith("./game.rb");
    assertThat(game.folder().resolve("rule.rb")).hasContent("LIMIT = 3");
  }

  @Test
  void theCopyIsNeverTheGame() {
    assertThatThrownBy(this::build).isInstanceOf(BadInput.class).hasMessageContaining("--with");
  }
}
