package dev.ishitori.bot.exec;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Ended;
import dev.ishitori.support.Needs;
import dev.ishitori.support.Workspace;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/**
 * Whole programs as commands. From 9 stones with m = 3, a perfect one meets 2, 3, 4, 6, 7 and 8.
 */
class ExecConsoleIT extends Workspace {
  private static final String OPTIONS =
      " -n 9 -m 3 --console Ann --console-first me --says 'I take (?<take>\\d+)' --out out";
  private static final String GAME =
      """
      printf 'Name? '; read name
      left=9
      while [ $left -gt 0 ]; do
        printf 'Take: '; read take
        left=$((left - take))
        take=$(((left - 1) % 4))
        THINK
        left=$((left - take))
        printf 'I take \\033[1m%d\\033[0m. ' $take
      done
      """;

  @BeforeEach
  void needTools() {
    Needs.linux();
    Needs.program("python3");
    Needs.program("bash");
  }

  private String script(String name, String thinking) {
    write(name + ".sh", GAME.replace("THINK", thinking));
    return " '" + name + "=exec:bash " + name + ".sh'";
  }

  @Test
  void knowsWhenEachWaits() {
    write(
        "polls.py",
        """
        import select, sys
        def ask():
            if sys.argv[1] == "select":
                select.select([0], [], [])
            else:
                poller = getattr(select, sys.argv[1])()
                poller.register(0, select.POLLIN)
                poller.poll()
            return sys.stdin.readline()
        ask()
        left = 9
        while (left := left - int(ask())) > 0:
            select.select([0], [], [], 0.02)
            print("I take", (left - 1) % 4)
            left -= (left - 1) % 4
        """);
    String bots =
        script("terminal", "[ -t 0 -a -t 1 ] || exit")
            + script("slow", "[ $left = 2 ] && sleep 0.2")
            + script("early", "[ $left = 2 ] && exit 3")
            + script("crashes", "[ $left = 2 ] && kill -SEGV $$")
            + script("loops", "while [ $left = 2 ]; do echo thinking it over; done")
            + " 'piped=exec:sh -c \"cat | bash slow.sh\"'"
            + Stream.of("select", "poll", "epoll")
                .map(call -> " '" + call + "=exec:python3 polls.py " + call + "'")
                .collect(joining());
    Ended ended = ishitori("audit" + bots + OPTIONS);
    assertThat(dir.resolve("out/audit.csv")).as(ended.toString()).exists();
    Map<String, String> counts = byBot("out/audit.csv", "positions,correct");
    assertThat(List.of("terminal", "slow", "piped", "select", "poll", "epoll"))
        .allSatisfy(bot -> assertThat(counts).containsEntry(bot, "6,6"));
    assertThat(List.of("early", "crashes", "loops"))
        .allSatisfy(bot -> assertThat(counts).containsEntry(bot, "6,5"));
    assertThat(read("out/results.json"))
        .contains("it ended with status 3", "SIGSEGV", "it printed without end");
  }

  @Test
  void refusesWithoutPython() {
    environment.put("PATH", dir.toString());
    ishitori("audit exec:/bin/sh" + OPTIONS).isRefused("needs python3");
  }
}
