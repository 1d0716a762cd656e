package dev.ishitori.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ishitori.CheckRequest;
import dev.ishitori.Ishitori;
import dev.ishitori.support.ClassArchive;
import java.io.IOException;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** The assertions on classes of this test's own class path. */
@ExtendWith(ClassArchive.class)
class AssertionsInProcessIT {
  @TempDir Path dir;

  /** Perfect, but for 7 stones. */
  static class Slip {
    int take(int stones, int maxTake) {
      return stones == 7 ? 1 : Math.max(1, (stones - 1) % (maxTake + 1));
    }
  }

  @Test
  void theyTakeAuditsOptionsAndNameTheSmallestMistake() {
    BotAssertions.assertPerfect(Slip.class, "-n", "1..6", "-m", "3");
    assertThatThrownBy(() -> BotAssertions.assertPerfect(Slip.class, "-n", "1..9", "-m", "3"))
        .hasMessageContaining("7 stones, take up to 3: you took 1");
    assertThatThrownBy(() -> BotAssertions.assertPerfect(Slip.class, "--sample", "3"))
        .hasMessageContaining("did you mean --samples");

    Path baseline = dir.resolve("baseline.json");
    try (Ishitori ishitori = new Ishitori()) {
      ishitori.check(
          new CheckRequest(baseline)
              .bots("optimal")
              .n("1..9")
              .m("3")
              .update(true)
              .out(dir.resolve("out")));
    }
    assertThatThrownBy(() -> BotAssertions.assertNoWorse(Slip.class, baseline))
        .hasMessageContainingAll("Slip got worse", "7 stones, take up to 3");
    assertThatThrownBy(() -> BotAssertions.assertNoWorse(Slip.class, baseline, "-n", "99"))
        .hasMessageContainingAll("could not be judged", "the baseline was made with -n");
    assertThatThrownBy(() -> BotAssertions.assertNoWorse(Slip.class, baseline, "--update"))
        .hasMessageContaining("the test could not fail");
  }

  /** Perfect, with a private helper beside it. */
  static class Helped {
    int take(int stones, int maxTake) {
      return Math.max(1, Formula.of(stones, maxTake));
    }
  }

  private static class Formula {
    private static int of(int stones, int maxTake) {
      return (stones - 1) % (maxTake + 1);
    }
  }

  @Test
  void aNestedBotBringsItsTestsClassButNotWhatTheTestUses() throws IOException {
    BotAssertions.assertPerfect(Helped.class, "-n", "1..9", "-m", "3");

    new ClassPathJar(Helped.class).write(dir.resolve("bot.jar"));
    try (ZipFile jar = new ZipFile(dir.resolve("bot.jar").toFile())) {
      String test = "dev/ishitori/junit/AssertionsInProcessIT";
      assertThat(jar.stream().map(ZipEntry::getName))
          .containsExactly(test + "$Formula.class", test + "$Helped.class", test + ".class");
    }
  }

  static class Renamed {
    int move(int stones, int maxTake) {
      return Math.max(1, (stones - 1) % (maxTake + 1));
    }
  }

  @Test
  void nothingIsInferredUnlessAsked() {
    assertThatThrownBy(() -> BotAssertions.assertPerfect(Renamed.class, "-n", "1..9", "-m", "3"))
        .hasMessageContaining("no method called take");
    BotAssertions.assertPerfect(Renamed.class, "-n", "1..9", "-m", "3", "--infer");
  }

  /** Perfect up to its depth. */
  static class Shallow {
    int depth = 1;

    int take(int stones, int maxTake) {
      return stones > depth ? 1 : Math.max(1, (stones - 1) % (maxTake + 1));
    }
  }

  @Test
  void everyVariantMustBePerfect() {
    BotAssertions.assertPerfect(Shallow.class, "--param", "depth=9", "-n", "1..9", "-m", "3");
    assertThatThrownBy(
            () ->
                BotAssertions.assertPerfect(
                    Shallow.class, "--param", "depth=9,6", "-n", "1..9", "-m", "3"))
        .hasMessageContainingAll("as Shallow[depth=6]", "7 stones, take up to 3");
  }
}
