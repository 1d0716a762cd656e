package dev.ishitori.bot.starter;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.common.text.ShellWords;
import dev.ishitori.support.Needs;
import dev.ishitori.support.Workspace;
import org.junit.jupiter.api.Test;

/** The kit that an instructor hands out, and the command that a student gives in it. */
class KitIT extends Workspace {
  private static final String ADAPTER =
      "class Secret { int take(int s, int m) { return new Nim().take(s, m); } }";

  @Test
  void aKitHasOnlyWhatStudentsMaySee() {
    write("course/support/lib/help.py", "LEAST = 2\n");
    write("course/Secret.java", ADAPTER);
    write("course/grades.csv", "name\n");
    write(
        "course/options",
        """
        optimal --submissions class.zip --gradebook grades.csv --column Stones --adjust late.csv
        --adapter Secret.java --with '%s' --out marked --seed 77 --sandbox off --accept
        --takes 2,5 --rules normal -n 1..300 -m 5 --method move --move-time 2s
        --part "Ann's piles=5 -n 1..20" --part 'Large=5 -n 101..300 hidden' --part 'Style=5 by-hand'
        """
            .formatted(dir.resolve("course/support/lib")));

    ishitori("new kit --language python @course/options").ok();

    assertThat(ShellWords.split(read("kit/game.txt")))
        .containsExactlyElementsOf(
            ShellWords.split(
                "--rules normal --takes 2,5 -n 1..20 -m 5 --move-time 2s --method move --with lib"
                    + " --part \"Ann's piles=5 -n 1..20\""));
    assertThat(names(dir.resolve("kit")))
        .containsExactly(
            ".gitignore", "README.md", "bot.py", "game.txt", "lib", "moves.txt", "test_bot.py");
    assertThat(read("kit/lib/help.py")).isEqualTo("LEAST = 2\n");
    assertThat(read("kit/bot.py"))
        .contains("def move(", "A take must be 2 or 5.", "no legal take loses");
    Needs.program("python3");
    assertThat(shell("cd kit; python3 -B -m unittest 2>&1").out()).contains("another take wins");
    ishitori("audit kit/bot.py @kit/game.txt --no-infer --out o").exits(1);
    assertThat(rows("o/audit.csv", "positions,faults")).containsExactly("19,0");
  }

  @Test
  void aSharedFolderThatHoldsASecretGivesNoKit() {
    write("course/lib/Secret.java", ADAPTER);
    write("course/options", "--with lib --adapter lib/Secret.java");
    write("course/all", "--with ../course");

    ishitori("new kit @course/options").isRefused("course/lib/Secret.java (--adapter)");
    ishitori("new kit @course/all").isRefused("course/all (@FILE)");

    assertThat(dir.resolve("kit")).doesNotExist();
  }
}
