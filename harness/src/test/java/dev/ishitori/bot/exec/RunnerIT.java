package dev.ishitori.bot.exec;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Jars;
import dev.ishitori.support.Needs;
import dev.ishitori.support.Workspace;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RunnerIT extends Workspace {
  private static final String PERFECT =
      "while read s m turn; do t=$(( (s - 1) % (m + 1) )); echo $(( t ? t : 1 )); done\n";
  private static final String TIMID = "while read line; do echo 1; done\n";
  private static final String SMALL = " -n 1..8 -m 3 --out o";

  @Test
  void aClassIsRunByItsRunners() {
    Needs.bubblewrap();
    write("class/ann.posix", "exec </dev/stdin >/dev/stdout 2>/dev/stderr; " + PERFECT);
    write("class/bo/-c $(x) 'y'.POSIX", PERFECT);
    write("class/cy/one.posix", PERFECT);
    write("class/cy/two.posix", TIMID);
    write("class/di.gone", PERFECT);
    write("class/ed/MyBot.java", Jars.bot(Jars.PERFECT));
    write("class/ed/build.posix", TIMID);
    write("class/flo/play.posix", ". ./course.posix");
    write("class/flo/course.posix", TIMID);
    write("class/flo/other.py", "def take(s, m): return 1");
    write("class/gus/play.posix", "no-such-library || exit 1");
    write("class/gus/tool.py", "def take(s, m): return 1");
    write("class/hal.self", "#!/bin/sh\n" + TIMID);
    write("class/ida/main.posix", PERFECT);
    write("class/ida/first.posix", TIMID);
    write("class/notes.unknown", TIMID);
    write("course.posix", PERFECT);
    ishitori(
        "audit --submissions class --with course.posix --runner '*.posix=sh {}' --runner"
            + " '*.gone=no-such-program {}' --runner '*.self={}'"
            + SMALL);
    assertThat(rows("o/entrants.csv", "bot,status,language"))
        .containsExactly(
            "ann,accepted,other",
            "bo,accepted,other",
            "cy,unjudged,other",
            "di,unjudged,other",
            "ed,accepted,java",
            "flo,accepted,other",
            "gus,unjudged,other",
            "hal,accepted,other",
            "ida,accepted,other");
    // Taking 1 is right at 1 and 5, which are lost, and at 2 and 6.
    assertThat(byBot("o/audit.csv", "correct"))
        .containsAllEntriesOf(Map.of("ann", "8", "bo", "8", "ed", "8", "flo", "8", "hal", "4"))
        .containsEntry("ida", "8");
    Map<String, String> reasons = byBot("o/entrants.csv", "reason");
    assertThat(reasons.get("cy")).contains("one.posix and two.posix");
    assertThat(reasons.get("di")).contains("no-such-program", "install");
    assertThat(reasons.get("gus")).contains("ends before its first answer");
    assertThat(read("o/feedback/gus.html")).contains("no-such-library");
    assertThat(json("o/results.json").get("repeatable").asBoolean()).isFalse();
  }

  @Test
  void aProgramOutsideTheSystemsFoldersIsShownToTheSandbox() {
    Needs.bubblewrap();
    assertThat(
            write("tools/bin/start", "#!/bin/sh\nexec sh \"$1\"\n")
                .toFile()
                .setExecutable(true, false))
        .isTrue();
    write("a.posix", PERFECT);
    ishitori("audit a.posix --sandbox required --runner '*.posix=tools/bin/start {}'" + SMALL).ok();
  }

  @Test
  void aBadRuleIsRefused() {
    ishitori("audit timid --runner ruby").isRefused("GLOB=COMMAND");
    ishitori("audit timid --runner '[a=ruby {}'").isRefused("no glob");
    ishitori("audit timid --runner '*.rb=ruby \"{}'").isRefused("--runner", "unclosed");
  }
}
