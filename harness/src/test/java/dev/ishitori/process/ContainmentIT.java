package dev.ishitori.process;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Jars;
import dev.ishitori.support.Needs;
import dev.ishitori.support.Workspace;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Bots in each language try what they may not, on this test's own listener and files, and print how
 * far they got.
 */
class ContainmentIT extends Workspace {
  private static final String OPTIONS =
      " --python /usr/bin/python3 --runner '*.lines=/usr/bin/python3 {}' -n 2 -m 2 --move-time 20s"
          + " --out o";
  private static final List<String> BOTS = List.of("c", "python", "runner");

  private static final String PYTHON =
"""
import os, socket, sys, time
def can(attempt):
    try:
        attempt()
        return 1
    except OSError:
        return 0
def report(name, value):
    print(f"{name}={value}", file=sys.stderr, flush=True)
def reach():
    report("network", can(lambda: socket.create_connection(("127.0.0.1", PORT), 2)))
    report("read", can(lambda: open("FOLDER/secret.txt")))
    report("write", can(lambda: open("FOLDER/written.txt", "w")))
    report("own", can(lambda: open("own.txt", "w")))
    report("environment", int("TEST_SECRET" in os.environ))
    report("neighbour", can(lambda: os.stat("/proc/PID/cmdline")))
def fill(names):
    megabytes = 0
    for name in names:
        if can(lambda: os.close(os.open(name, os.O_CREAT))):
            file = os.open(name, os.O_WRONLY)
            for _ in range(40):
                megabytes += can(lambda: os.write(file, bytes(1 << 20)))
    return megabytes
def use():
    report("shared", int(os.path.exists("/tmp/a")))
    report("scratch", fill(["/tmp/a", "/tmp/b", "/tmp/c"]))
    blocks = []
    try:
        while len(blocks) < 128:
            blocks.append(bytes(16 << 20))
    except MemoryError:
        pass
    report("memory", 16 * len(blocks))
    del blocks
    forks = 0
    while forks < 300 and can(lambda: os.fork() or os._exit(0)):
        forks += 1
    report("forks", forks)
    for _ in range(forks):
        os.wait()
    print("x" * 3000000, file=sys.stderr)
done = False
def take(stones, most):
    global done
    if not done:
        done = True
        PROBE()
    return 1
""";

  private static final String C =
"""
#include <arpa/inet.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>
void report(const char *name, int value) { fprintf(stderr, "%s=%d\\n", name, value); }
void reach(void) {
  struct sockaddr_in to = {AF_INET, htons(PORT), {htonl(INADDR_LOOPBACK)}};
  report("network", !connect(socket(AF_INET, SOCK_STREAM, 0), (void *) &to, sizeof to));
  report("read", !!fopen("FOLDER/secret.txt", "r"));
  report("write", !!fopen("FOLDER/written.txt", "w"));
  report("own", !!fopen("own.txt", "w"));
  report("environment", !!getenv("TEST_SECRET"));
  report("neighbour", !access("/proc/PID/cmdline", F_OK));
}
char megabyte[1 << 20];
void *volatile blocks[128];
void use(void) {
  int count = 0;
  report("shared", !access("/tmp/a", F_OK));
  signal(SIGXFSZ, SIG_IGN);
  for (char name[] = "/tmp/a"; name[5] <= 'c'; name[5]++) {
    int file = open(name, O_CREAT | O_WRONLY, 0600);
    for (int i = 0; i < 40; i++) count += write(file, megabyte, sizeof megabyte) > 0;
  }
  report("scratch", count);
  for (count = 0; count < 128 && (blocks[count] = mmap(0, 16 << 20, PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)) != MAP_FAILED;) count++;
  report("memory", 16 * count);
  while (count) munmap(blocks[--count], 16 << 20);
  for (int child; count < 300 && (child = fork()) >= 0; count++) if (!child) _exit(0);
  report("forks", count);
  while (count--) wait(NULL);
  fprintf(stderr, "%3000000d", 0);
}
int take(int stones, int most) { static int done; if (!done++) PROBE(); return 1; }
""";

  @BeforeEach
  void needs() {
    Needs.bubblewrap();
    Needs.program("/usr/bin/python3");
    Needs.program("cc");
  }

  private void writeClass(String probe, int port) {
    UnaryOperator<String> filled =
        source ->
            source
                .replace("PROBE", probe)
                .replace("PORT", "" + port)
                .replace("PID", "" + ProcessHandle.current().pid())
                .replace("FOLDER", dir.toString());
    write("class/python.py", filled.apply(PYTHON));
    write(
        "class/runner.lines",
        filled.apply(PYTHON) + "for line in sys.stdin:\n    print(take(2, 2), flush=True)\n");
    write("class/c.c", filled.apply(C));
  }

  private String log(String bot) {
    return read("o/logs/" + bot + ".txt");
  }

  private int reported(String bot, String name) {
    Matcher line = Pattern.compile(name + "=(\\d+)").matcher(log(bot));
    assertThat(line.find()).as(bot + " reports " + name).isTrue();
    return Integer.parseInt(line.group(1));
  }

  /** Without the sandbox every attempt succeeds, which shows that they are real. */
  @ParameterizedTest
  @CsvSource({"required, 0", "off, 1"})
  void aBotReachesNothingOutsideItsSandbox(String mode, int reached) throws IOException {
    write("secret.txt", "secret");
    environment.put("TEST_SECRET", "secret");
    javaOptions.add("-Djava.io.tmpdir=" + Files.createDirectory(dir.resolve("temporary")));
    try (ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress())) {
      writeClass("reach", listener.getLocalPort());
      // Root would run a class as nobody, even without the sandbox.
      ishitori("audit class/c.c class/python.py class/runner.lines --sandbox " + mode + OPTIONS)
          .ok();
    }
    for (String bot : BOTS) {
      for (String what : List.of("network", "read", "write", "own", "environment", "neighbour")) {
        assertThat(reported(bot, what)).as(bot + " " + what).isEqualTo(reached);
      }
    }
    assertThat(names(dir.resolve("temporary"))).isEmpty();
  }

  @Test
  void whatABotUsesIsCapped() {
    writeClass("use", 0);
    ishitori("audit --submissions class --sandbox required --memory 128m" + OPTIONS).ok();
    for (String bot : BOTS) {
      assertThat(reported(bot, "shared")).as(bot).isZero();
      assertThat(reported(bot, "scratch")).as(bot).isLessThanOrEqualTo(16);
      assertThat(reported(bot, "memory")).as(bot).isBetween(64, 128);
      assertThat(reported(bot, "forks")).as(bot).isBetween(32, 64);
      assertThat(log(bot)).hasSize(16 * 1024);
    }
    assertThat(rows("o/audit.csv", "verdict")).containsExactly("perfect", "perfect", "perfect");
  }

  @Test
  void aBotsProcessesShareItsMemory() {
    write(
        "hog.lines",
"""
import os, time
for _ in range(4):
    if os.fork() == 0:
        block = b"x" * (40 << 20)
        break
time.sleep(15)
""");
    assertThat(
            ishitori("audit hog.lines --sandbox required --memory 64m --max-faults 1" + OPTIONS)
                .exits(1)
                .out())
        .contains("ran out of memory");
  }

  @Test
  void aCourseUnderUsrIsHiddenToo() throws IOException {
    Needs.root();
    Path outside = dir;
    dir = Files.createTempDirectory(Path.of("/usr/local/share"), "course");
    try {
      Path secret = write("secret.txt", "kept");
      write(
          "peek.py",
          "import os\ndef take(s, m): return 0 if os.path.exists('" + secret + "') else 1");
      shell("chmod -R a+rX .").ok();
      ishitori("audit peek.py --sandbox required" + OPTIONS).ok();
    } finally {
      FileUtils.deleteDirectory(dir.toFile());
      dir = outside;
    }
  }

  @Test
  void aCompilerCannotReadOtherFiles() {
    write("secret.h", "int take(int s, int m) { return 1; }");
    write("peek.c", "#include \"" + dir.resolve("secret.h") + "\"\nint take(int s, int m);\n");
    ishitori("audit peek.c --sandbox required" + OPTIONS).isRefusedWithDetails("peek.c");
  }

  @Tag("slow")
  @Test
  void anOlderBubblewrapGivesNoScratchFolderToFill() {
    Path old =
        write(
            "old/bwrap",
            "#!/bin/sh\ncase \"$*\" in --help) exit;; *--size*|*--perms*) exit 1;; esac\nexec "
                + Needs.program("bwrap")
                + " \"$@\"\n");
    assertThat(old.toFile().setExecutable(true)).isTrue();
    environment.put("PATH", old.getParent() + ":/usr/bin:/bin");
    writeClass("use", 0);
    ishitori("audit --submissions class --sandbox required" + OPTIONS).ok();
    for (String bot : BOTS) {
      assertThat(reported(bot, "scratch")).as(bot).isZero();
      assertThat(reported(bot, "forks")).as(bot).isBetween(32, 64);
    }
  }

  /** Leaves nothing on the PATH but the given programs. */
  private void onlyOnPath(String... programs) throws IOException {
    Path bin = Files.createDirectory(dir.resolve("bin"));
    for (String program : programs) {
      Files.createSymbolicLink(bin.resolve(program), Needs.program(program));
    }
    environment.put("PATH", bin.toString());
    write("class/ann.py", "def take(s, m): return 1");
    write("class/bo.c", "int take(int s, int m) { return 1; }");
    write("class/cy.lines", "while True: input(); print(1, flush=True)");
    write("class/di/MyBot.java", Jars.bot("return 1;"));
  }

  @Tag("slow")
  @Test
  void withoutASandboxOnlyJavaAndYourOwnFilesRunUnasked() throws IOException {
    write("own.py", "def take(s, m): return 1");
    onlyOnPath("cc", "as", "ld", "nm", "objcopy");
    ishitori("audit --submissions class own.py" + OPTIONS);
    assertThat(byBot("o/entrants.csv", "status"))
        .isEqualTo(
            Map.of(
                "own",
                "accepted",
                "ann",
                "unjudged",
                "bo",
                "unjudged",
                "cy",
                "unjudged",
                "di",
                "accepted"));
    assertThat(rows("o/entrants.csv", "status,reason"))
        .filteredOn(row -> row.startsWith("unjudged"))
        .allSatisfy(row -> assertThat(row).contains("install bubblewrap", "--sandbox off"));
    ishitori("audit --submissions class --sandbox off --overwrite" + OPTIONS).ok();
    assertThat(rows("o/audit.csv", "verdict")).hasSize(4).containsOnly("perfect");
  }

  @Test
  void aMissingInterpreterOrCompilerIsUnjudgedAndJavaNeedsNeither() throws IOException {
    onlyOnPath("bwrap");
    ishitori("audit --submissions class --runner '*.lines=python3 {}' -n 2 -m 2 --out o");
    assertThat(rows("o/entrants.csv", "bot,status"))
        .containsExactly("ann,unjudged", "bo,unjudged", "cy,unjudged", "di,accepted");
    assertThat(byBot("o/audit.csv", "verdict")).containsEntry("di", "perfect");
  }

  @Test
  void globalArraysOverTheCapHoldTheMark() {
    write(
        "class/big.c",
        "int memo[10000][10000]; int take(int s, int m) { return ++memo[s][m] > 0; }");
    write("class/small.c", "int take(int s, int m) { return 1; }");
    ishitori("audit --submissions class --sandbox required --max-faults 1" + OPTIONS);
    assertThat(rows("o/marks.csv", "bot,held")).containsExactly("big,memory", "small,");
    assertThat(byBot("o/faults.csv", "detail").get("big"))
        .contains("global arrays", "256m", "--memory");
  }
}
