package dev.ishitori.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Jars;
import dev.ishitori.support.Workspace;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ShardIT extends Workspace {
  @Test
  void mergedShardsAreTheBytesOfASingleRun() {
    jar(
        "counter",
        Jars.bot(
            "static int calls;", "System.out.println(s); return 1 + calls++ % Math.min(s, m);"));
    jar("loop", Jars.bot("while (true) {}"));
    String run =
        "run random noisy:0.2 counter.jar loop.jar "
            + example("04-slip")
            + " -m 1..4 --rounds 3 --games ";
    ishitori(run + "--out whole").ok();
    IntStream.rangeClosed(1, 3)
        .forEach(shard -> ishitori(run + "--shard " + shard + "/3 --out s" + shard).ok());
    shell("cp -r s2 again").ok();
    ishitori("merge s3 s1 s2 again --out joined").ok();
    assertSameReports("whole", "joined");
    assertThat(dir.resolve("joined/logs/counter.txt")).isNotEmptyFile();
    ishitori("merge s1 s2 s3 --out joined --strict").exits(1);
    String game = " --first counter --second random -n 50 -m 3 --round 3";
    assertThat(ishitori("replay joined" + game).ok().out())
        .isEqualTo(ishitori("replay whole" + game).out());

    ishitori("merge s1 again s2 --out bad").isRefused("missing: shard 3/3");
    ishitori("merge s1 s2 s3 whole --out bad").isRefused("whole is a whole run");
    ishitori("report s1").isRefused("only shard 1/3");
    ishitori(run + "--shard 2/3 --out s1").isRefused("it is shard 1/3");
    ishitori(run + "--seed 1 --shard 3/3 --out other").ok();
    ishitori("merge s1 s2 other --out bad")
        .isRefused("other (shard 3/3) is of another plan", "--seed 1, not 0");
    write("s2/journal", Arrays.copyOf(bytes(dir.resolve("s2/journal")), 5000));
    ishitori("merge s1 s2 s3 --out bad").isRefused("unfinished: s2 (shard 2/3)");
    assertThat(dir.resolve("bad")).doesNotExist();
  }

  @Test
  void shardsThatBenchedDifferentBotsAreRefused() {
    write("moody.sh", "[ -e broken ] && exit 1; while read line; do echo 1; done\n");
    String run = "run 'exec:sh moody.sh' timid greedy -n 5..9 -m 2 --max-faults 1 ";
    ishitori(run + "--shard 1/2 --out s1").ok();
    write("broken", "");
    ishitori(run + "--shard 2/2 --out s2").ok();
    ishitori("merge s1 s2 --out o").isRefused("s1 benched []", "s2 benched [moody]");
  }
}
