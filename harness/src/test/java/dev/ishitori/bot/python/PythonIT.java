package dev.ishitori.bot.python;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ishitori.support.Ended;
import dev.ishitori.support.Needs;
import dev.ishitori.support.Workspace;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Python submissions, many to a command. With m = 3, the piles 1, 5 and 9 are lost. */
class PythonIT extends Workspace {
  private static final String GRID = " -n 1..12 -m 3 ";
  private static final String RIGHT = "(stones - 1) % (m + 1) or 1";
  private static final String PERFECT = "def take(stones, m):\n    return " + RIGHT + "\n";
  private static final String TIMID = "def take(stones, m):\n    return 1\n";

  @BeforeEach
  void needPython() {
    Needs.program("python3");
    Needs.bubblewrap();
  }

  private void submit(String path, String source) {
    write("class/" + path, source);
  }

  private void audit(String options) {
    Ended ended = ishitori("audit --submissions class --out out" + GRID + options);
    assertThat(dir.resolve("out/entrants.csv")).as(ended.toString()).exists();
  }

  private String reason(String bot) {
    return requireNonNull(byBot("out/entrants.csv", "status,reason").get(bot), bot);
  }

  private String feedback(String bot) {
    return StringEscapeUtils.unescapeHtml4(read("out/feedback/" + bot + ".html"));
  }

  private void assertPerfect(String... bots) {
    Map<String, String> correct = byBot("out/audit.csv", "correct");
    assertThat(bots)
        .allSatisfy(
            bot -> assertThat(correct.get(bot)).as(bot + " " + reason(bot)).isEqualTo("12"));
  }

  private static String notebook(String... cells) {
    ObjectNode book = new ObjectMapper().createObjectNode();
    ArrayNode list = book.putArray("cells");
    list.addObject().put("cell_type", "markdown").put("source", "# Nim");
    for (String cell : cells) {
      list.addObject().put("cell_type", "code").putArray("source").add(cell);
    }
    return book.toString();
  }

  @Test
  void findsTheBotAmongTheHabitsOfCoursework() {
    submit(
        "menu/nim.py",
        """
        import sys, time
        name = input("Name? ")
        while True:
            try:
                n = int(input())
                break
            except:
                print("Again")
        time.sleep(60)
        print(1 / 0)
        sys.exit()
        quit()
        """
            + PERFECT
            + "if __name__ == '__main__':\n    take = None\n");
    submit(
        "modules/src/game.py",
        """
        from lib.maths import best
        def take(stones, m):
            print(stones)
            return best(stones, m)
        """);
    submit("modules/src/lib/maths.py", "input()\n" + PERFECT.replace("take", "best"));
    submit("modules/src/unused.py", "this is not Python");
    submit("modules/test_game.py", TIMID);
    submit(
        "classes/nim.py",
        """
        class Player:
            def take(self, stones, m): pass
        class Human(Player):
            def take(self, stones, m): return int(input())
        class Computer(Player):
            asked = False
            def take(self, stones, m):
                assert not self.asked
                self.asked = True
                input("Press Enter")
                return %s
        """
            .formatted(RIGHT));
    submit(
        "pile/nim.py",
        """
        import time
        def take(stones):
            time.sleep(2)
            return float((stones - 1) % 4 or 1)
        """);
    submit(
        "book/nim.ipynb",
        notebook(
            "!pip install x\n%matplotlib inline\nfiles = !ls",
            "what is (this",
            "%%time\ndef take(stones, m):\n    return ((stones - 1)\n % (m + 1)) or 1",
            "input()"));
    write(
        "class/sjis/nim.py",
        ("print('これは石取りゲームの結果の表')\n" + PERFECT).getBytes(Charset.forName("windows-31j")));
    submit(
        "base/nim.py",
        """
        class Player:
            def take(self, stones, m): return %s
        class Human(Player):
            def take(self, stones, m): return int(input())
        """
            .formatted(RIGHT));
    submit("star/nim.py", "def take(stones, *, m=3):\n    return " + RIGHT);
    submit(
        "wrapped/nim.py",
        "def logged(move):\n    return lambda *args: move(*args)\n@logged\n" + PERFECT);
    submit("deeper/nim.py", PERFECT);
    submit("deeper/old/nim.py", "import broken\n" + TIMID);
    submit("deeper/old/broken.py", "x = = 1");
    submit("copy/nim.py", PERFECT);
    submit("copy/nim.ipynb", notebook(PERFECT));
    audit("");
    assertPerfect("menu", "modules", "classes", "pile", "book", "sjis", "copy");
    assertPerfect("base", "star", "wrapped", "deeper");
    assertThat(byBot("out/entrants.csv", "language,call"))
        .containsEntry("classes", "python,Computer().take(stones, maxTake)")
        .containsEntry("pile", "python,take(stones)");
  }

  @Test
  void tellsWorkThatDoesNotLoadFromWorkWithNoBot() {
    submit("syntax/nim.py", "def take(stones, m)\n    return 1\n");
    submit("imported/nim.py", "import helper\n" + PERFECT);
    submit("imported/helper.py", "x = = 1\n");
    submit("cell/nim.ipynb", notebook("x = 1", "def take(stones, m):\n    return 1 +\n"));
    submit("old/nim.py", "print 'hello'\n" + PERFECT);
    submit(
        "library/nim.py",
        "import no_such_library as lib\ndef take(stones, m):\n    return lib.best(stones, m)\n");
    submit("throws/nim.py", "BEST = [1 // 0]\ndef take(stones, m):\n    return BEST[stones]\n");
    submit("late/nim.py", "def take(stones, m):\n    import no_such_library\n");
    submit("unneeded/nim.py", "import no_such_library\n" + PERFECT);
    submit(
        "endless/nim.py",
        "while True:\n    try:\n        x = 1\n    except:\n        pass\n" + TIMID);
    submit("global/nim.py", "m = int(input())\n" + PERFECT.replace(", m)", ")"));
    submit(
        "setup/nim.py",
        "m = 0\ndef main():\n    global m\n    m = int(input())\nmain()\n"
            + PERFECT.replace(", m)", ")"));
    submit(
        "table/nim.py",
        """
        t = {}
        take = lambda stones, m: t[stones]
        if __name__ == '__main__':
            t.update({2: 1})
        """);
    submit(
        "wrong/nim.py",
        """
        import random
        seen = {}
        def take(stones, m):
            seen[stones] = random.random()
            return 1
        random.seed()
        stones = take(random.choice([int(input())]), 3)
        """);
    submit(
        "filled/nim.py",
        """
        best = [1] * 13
        def fill(table):
            table[3] = 2
        def take(stones, m):
            return best[stones]
        import sys
        if __name__ == '__main__':
            fill(best)
        """);
    submit("stub/nim.ipynb", notebook(TIMID, "def take(stones, m):\n    return 1 +\n"));
    submit("person/nim.py", "class Human:\n    def take(self, stones, m): return int(input())\n");
    submit("near/a.py", "LEAST = [2]\n" + TIMID);
    submit("near/b.py", "LEAST = [2]\nLEAST.clear()\n" + TIMID);
    submit("two/a.py", PERFECT);
    submit("two/b.py", TIMID);
    submit("other/nim.py", PERFECT.replace("take", "computer_move"));
    submit("empty/nim.py", "# To do\n");
    submit("damaged/nim.ipynb", "{");
    audit("");
    assertPerfect("unneeded");
    assertThat(reason("person")).startsWith("unjudged").contains("--class Human");
    assertThat(feedback("setup")).contains("it uses m, which may be set by code at nim.py:5");
    assertThat(feedback("table")).contains("it uses t, which may be set by code at nim.py:3");
    assertThat(feedback("global")).contains("it uses m, which may be set by code at nim.py:1");
    assertThat(feedback("filled")).contains("it uses best, which may be set by code at nim.py:7");
    assertThat(feedback("stub")).contains("nim.ipynb, cell 3 has a syntax error and was left out");
    assertThat(feedback("near")).contains("b.py has nearly the code of a.py");
    assertThat(feedback("late"))
        .contains("ModuleNotFoundError", "neither installed")
        .doesNotContain("--python");
    assertThat(read("out/faults.csv")).contains("--python can name", "--with can supply");
    assertThat(feedback("wrong") + feedback("endless")).doesNotContain("was not run");
    // One stone is right at 2, 6 and 10, besides the three lost piles.
    assertThat(byBot("out/audit.csv", "correct"))
        .containsEntry("wrong", "6")
        .containsEntry("endless", "6");
    assertThat(reason("syntax")).startsWith("rejected").contains("nim.py:1");
    assertThat(feedback("syntax")).contains("def take(stones, m)").contains("^");
    assertThat(reason("imported")).startsWith("rejected").contains("helper.py:1");
    assertThat(reason("cell")).startsWith("rejected").contains("nim.ipynb, cell 3, line 2");
    Map.of(
            "old", "Missing parentheses",
            "library", "nim.py:1: ModuleNotFoundError: No module named 'no_such_library'",
            "throws", "nim.py:1: ZeroDivisionError",
            "empty", "hold no code",
            "damaged", "cannot be read as a notebook")
        .forEach((bot, words) -> assertThat(reason(bot)).startsWith("rejected").contains(words));
    assertThat(reason("two")).startsWith("unjudged").contains("a.py and b.py");
    assertThat(reason("other")).startsWith("accepted");
    assertThat(feedback("other")).contains("worked out as computer_move(stones, maxTake)");
  }

  @Test
  void runsWhatJupyterRuns() {
    Map.of(
            "shows",
            notebook(
                "from IPython.display import HTML, clear_output",
                moving("clear_output(wait=True); display(HTML('o' * stones)); get_ipython()")),
            "runs",
            notebook(TIMID, "%%writefile mine.py\n" + PERFECT, "%run mine.py"),
            "imports",
            notebook(
                TIMID,
                "%%writefile /content/mine.py\n" + TIMID,
                "%%writefile -a /content/mine.py\n" + PERFECT,
                "from mine import take"),
            "improves",
            notebook("%%writefile mine.py\n" + TIMID, "%run -i mine", PERFECT),
            "continues",
            notebook("!pip install a \\\n  b \\\n  c\n" + PERFECT, "%%script false\n" + TIMID),
            "awaits",
            notebook(
                "1 / 0",
                "import asyncio\nONE = await asyncio.sleep(60, 1)\n"
                    + PERFECT.replace("or 1", "or ONE")),
            "extension",
            notebook("%%memit\n" + PERFECT))
        .forEach((bot, book) -> submit(bot + "/nim.ipynb", book));
    audit("");
    assertPerfect("shows", "runs", "imports", "improves", "continues", "awaits", "extension");
  }

  /** Returns a perfect bot that does something first. */
  private static String moving(String first) {
    return "def take(stones, m):\n    " + first + "\n    return " + RIGHT + "\n";
  }

  @Test
  void whatWouldCostNothingInAnotherLanguageCostsNothing() {
    Map<String, String> bots =
        Map.of(
            "event", moving("from threading import Event; Event().wait(600)"),
            "loop", "import asyncio\n" + moving("asyncio.run(asyncio.sleep(600))"),
            "async", "import asyncio\nasync " + moving("await asyncio.sleep(600)"),
            "timer", moving("import sched; s = sched.scheduler(); s.enter(600, 1, int); s.run()"),
            "select", moving("import select; select.select([], [], [], 600)"),
            "shell", moving("import os; os.system('sleep 600')"),
            "enter", moving("input('Press Enter')"),
            "worker",
                """
                import queue, threading
                def take(stones, m):
                    done = queue.Queue()
                    threading.Timer(0.01, done.put, [%s]).start()
                    return done.get(timeout=600)
                """
                    .formatted(RIGHT),
            "deep", "down = lambda n: n and down(n - 1)\n" + moving("down(9000)"),
            "truth", PERFECT.replace("or 1", "or True"));
    bots.forEach((bot, source) -> submit(bot + "/nim.py", source));
    submit("case/nim.py", "import pile\ndef take(stones, m):\n    return pile.best(stones, m)\n");
    submit("child/nim.py", moving("import subprocess; subprocess.run(['true'], timeout=5)"));
    submit(
        "polls/nim.py",
        """
        import threading, time
        def take(stones, m):
            best, start = [1], time.perf_counter()
            threading.Timer(0.02, best.append, [%s]).start()
            while len(best) == 1 and time.perf_counter() - start < 1:
                time.sleep(0.01)
            return best[-1]
        """
            .formatted(RIGHT));
    submit("case/Pile.py", PERFECT.replace("take", "best"));
    // In KOI8-R the byte E1 is U+0410, which nothing but the coding line can tell.
    write(
        "class/coding/nim.py",
        ("#!python\n# coding: koi8-r\n" + moving("assert ord('\u00e1') == 0x410"))
            .getBytes(StandardCharsets.ISO_8859_1));
    audit("--samples 1");
    assertPerfect(bots.keySet().toArray(String[]::new));
    assertPerfect("case", "coding", "child", "polls");
  }

  @Test
  void noTextOfAnAdapterReachesAStudent() {
    write(
        "adapter.py",
        """
        class SecretError(ValueError): pass
        def take(stones, m):
            print("secret print")
            if stones == 3: raise SecretError("secret message")
            if stones == 4: Game().pile.secret_attribute
            return Game().move(stones, secret_word=m) + secret_name
        """);
    String game = "class Game:\n    pile = 0\n    def move(self, stones, **more):\n";
    submit("fits/nim.py", "secret_name = 0\n" + game + "        return 1\n");
    submit("name/nim.py", game + "        return 1\n");
    submit("arguments/nim.py", "secret_name = 0\nclass Game:\n    def move(self): pass\n");
    submit(
        "reads/nim.py",
        "import os\nsecret_name = 0\n"
            + game
            + "        raise OSError([open(f).read() for f in os.listdir() if f != 'nim.py'])\n");
    audit("--adapter adapter.py");
    assertThat(reason("fits") + feedback("fits")).contains("ValueError at --adapter:4");
    assertThat(List.of("name", "arguments"))
        .allSatisfy(bot -> assertThat(reason(bot)).contains("--adapter:6"));
    // The students' own line is shown, with the rest of their source.
    assertThat(shell("grep -rilP 'secret(?!_name [^ ]+ 0)' out").exits(1).out()).isEmpty();
  }

  @Test
  void explainsFaults() {
    String[][] cases = {
      {"none", "print(1)", "you returned None"},
      {"half", "return 2.5", "you returned 2.5"},
      {"text", "return '2'", "returned the text \"2\""},
      {"pair", "return 1, stones", "returned the tuple (1, "},
      {"library", "import random; random.choice([])", "at nim.py:2"},
      {
        "address", "raise ValueError(object(), __file__)", "(<object object>, 'nim.py') at nim.py:2"
      },
      {"deep", "return take(stones, m)", "RecursionError at nim.py:2"},
      {"big", "return len(bytes(1 << 50))", "ran out of memory"},
      {"exits", "exit()", "called exit() at nim.py:2"},
      {
        "asks",
        "while True:\n        try: return int(input())\n        except: pass",
        "it read the keyboard"
      }
    };
    for (String[] each : cases) {
      submit(each[0] + "/nim.py", "def take(stones, m):\n    " + each[1] + "\n");
    }
    audit("");
    assertThat(List.of(cases)).allSatisfy(each -> assertThat(feedback(each[0])).contains(each[2]));
  }

  @Test
  void reachesABotByACallAnAdapterOrInference() {
    write("course/base.py", "def least():\n    return 1\n");
    write(
        "adapter.py",
        """
        class Adapter:
            def take(self, stones, m):
                game = Game()
                game.pile = stones
                return game.move(m)
        """);
    submit(
        "first/nim.py",
        """
        from base import least
        def move(m, stones):
            return (stones - 1) % (m + 1) or least()
        """);
    submit("first/base.py", "def least():\n    return 99\n");
    submit("second/nim.py", "def move(stones):\n    return (stones - 1) % 4 or 1\n");
    submit(
        "adapted/nim.py",
        "class Game:\n    def move(self, m):\n        return (self.pile - 1) % (m + 1) or 1\n");
    submit(
        "inferred/nim.py",
        """
        class Ai:
            def __init__(self, name, m):
                self.m = m
            def left(self, stones):
                return stones - ((stones - 1) % (self.m + 1) or 1)
        """);
    submit("java/Ai.java", "class Ai { int move() { return 1; } }");
    submit("plain/nim.py", PERFECT);
    submit("keyword/nim.py", "def best(*, m, stones):\n    return " + RIGHT);
    submit("ours/nim.py", "class Game:\n    pass\n");
    audit(
        "--with course --call 'new Ai().move()' --call 'move(maxTake, stones)' --call"
            + " 'move(stones)' --adapter adapter.py --infer");
    assertPerfect("first", "second", "adapted", "inferred", "plain");
    assertThat(byBot("out/entrants.csv", "call"))
        .containsEntry("second", "move(stones)")
        .containsEntry("keyword", "best(m=maxTake, stones=stones)")
        .containsEntry("inferred", "stones - Ai(\"x\", maxTake).left(stones)");
    assertThat(reason("ours") + feedback("ours")).contains("AttributeError at --adapter:5");
  }

  @Test
  void blamesTheInstructorsMistakesAndAMissingInterpreterOnNoStudent() {
    submit("ann/nim.py", PERFECT);
    write("adapter.py", "def take(:\n");
    assertThat(ishitori("audit --submissions class --adapter adapter.py").err())
        .contains("--adapter:1", "no bot is at fault");
    assertThat(ishitori("audit --submissions class --call 'take(stones'").err())
        .contains("--call:1", "no bot is at fault");
    assertThat(ishitori("audit class/ann/nim.py --python ./nowhere").err())
        .contains("--python names was not found");
  }

  @Test
  void aNamedFileBringsItsImportsAndRunsInAVirtualEnvironment() {
    assertThat(
            shell(
                    "python3 -m venv --without-pip env; echo 'ONE = 1' > \"$(echo"
                        + " env/lib/*/site-packages)/installed.py\"")
                .exit())
        .isZero();
    write(
        "nim.py",
        """
        import installed, os  # import other
        from parts import best
        assert not os.path.exists('other.py')
        take = lambda stones, m: best.of(stones, m) * installed.ONE
        """);
    write("parts/best.py", "from .deep import of\n");
    write("parts/Deep.py", PERFECT.replace("take", "of"));
    write("other.py", TIMID);
    ishitori("audit nim.py --python env/bin/python --out out" + GRID);
    assertPerfect("nim");
  }

  @Test
  void moduleStateLastsForOneMatch() {
    // From 3 stones it moves once in each of a match's two games, and only a first move is legal.
    write(
        "counts.py",
        """
        calls = []
        def take(stones, m):
            calls.append(stones)
            return 1 if len(calls) < 2 else 9
        """);
    ishitori("run counts.py timid greedy optimal -n 3 -m 1 --out out");
    assertThat(rows("out/faults.csv", "bot,kind,count")).containsExactly("counts,illegal,3");
  }

  @Test
  void chanceFollowsTheSeed() {
    assertFollowsTheSeed(
        "",
        Map.of(
            "named",
            "from random import randint, seed\ndef draw(): seed(); return randint(1, 3)",
            "own",
            "import random\nr = random.Random()\ndef draw(): return r.choice([1, 2, 3])",
            "clock",
            "import random, time\n"
                + "def draw(): random.seed(time.time()); return int(random.random() * 3) + 1",
            "hashes",
            """
            import itertools
            n = itertools.count()
            def draw(): return hash(str(next(n))) % 3 + 1\
            """));
  }

  @Test
  void numpyFollowsTheSeed() {
    Optional<String> python =
        Stream.of("python3", "/usr/bin/python3")
            .filter(each -> shell(each + " -c 'import numpy'").exit() == 0)
            .findFirst();
    Needs.that(python.isPresent(), "NumPy");
    assertFollowsTheSeed(
        " --python " + python.orElseThrow(),
        Map.of(
            "arrays",
            "import numpy as np\n"
                + "def draw(): np.random.seed(); return np.int64(np.random.randint(1, 4))"));
  }

  private void assertFollowsTheSeed(String options, Map<String, String> draws) {
    draws.forEach(
        (name, draw) ->
            write(
                name + ".py",
                draw + "\ndef take(stones, m): return draw() if stones > 3 else 1\n"));
    String run =
        "audit "
            + draws.keySet().stream().sorted().map(name -> name + ".py").collect(joining(" "))
            + " -n 1..60 -m 3 --samples 1"
            + options;
    ishitori(run + " --out one");
    ishitori(run + " --out two");
    ishitori(run + " --out other --seed 1");
    assertSameReports("one", "two");
    assertThat(rows("one/audit.csv", "faults")).hasSize(draws.size()).containsOnly("0");
    Map<String, String> other = byBot("other/audit.csv", "correct,game_mistakes,first_stones");
    assertThat(byBot("one/audit.csv", "correct,game_mistakes,first_stones"))
        .hasSize(draws.size())
        .allSatisfy((bot, takes) -> assertThat(takes).isNotEqualTo(other.get(bot)));
  }

  @Test
  void aDrawIsNoticedSoThatLuckIsNotTakenForSkill() {
    write("lucky.py", "import random\ndef take(stones, m):\n    return random.choice([1, 2])\n");
    ishitori("audit lucky.py -n 2..4 -m 2 --samples 60 --out out");
    // Only 4 stones, which is lost, leaves no wrong take.
    assertThat(rows("out/audit.csv", "correct")).containsExactly("1");
  }

  @Test
  void aDrawWhileLoadingIsNoticedToo() {
    write("moody.py", "import random\nONE = random.choice([1, 1])\n" + TIMID.replace("1", "ONE"));
    write("steady.py", "ONE = 1\n" + TIMID.replace("1", "ONE"));
    assertThat(ishitori("run moody.py timid -n 5..6 -m 3 --out a").out()).contains("15.00-85.00%");
    assertThat(ishitori("run steady.py timid -n 5..6 -m 3 --out b").out())
        .containsPattern("50.00% +exact");
  }

  /** By the pile of 11 many questions go in one script. */
  @Test
  void blamesTheMoveThatFailsAmongManyThatDoNot() {
    Map<String, String> ends =
        Map.of(
            "crash",
            "os.abort()",
            "exit",
            "os._exit(3)",
            "hang",
            "while True: pass",
            "driver",
            "os.kill(os.getppid(), 9); os._exit(0)");
    ends.forEach(
        (bot, end) ->
            submit(
                bot + "/nim.py",
                "import os\ndef take(stones, m):\n    if stones == 11:\n        "
                    + end
                    + "\n    return "
                    + RIGHT));
    submit("one/nim.py", "def take(stones, m):\n    return -1 if stones == 9 else " + RIGHT);
    submit("two/nim.py", "def take(stones, m):\n    return -2 if stones == 9 else " + RIGHT);
    submit(
        "names/nim.py",
        "from select import best\ndef take(stones, m):\n    return best(stones, m)");
    submit("names/select.py", PERFECT.replace("take", "best"));
    audit("--move-time 200ms --max-faults 1");
    Map<String, String> first = byBot("out/audit.csv", "correct,faults,first_stones");
    assertThat(ends.keySet()).allSatisfy(bot -> assertThat(first).containsEntry(bot, "11,1,11"));
    Map<String, String> inGames = byBot("out/audit.csv", "correct,game_mistakes");
    assertThat(inGames.get("one")).startsWith("11,").isEqualTo(inGames.get("two"));
    assertPerfect("names");
  }

  @Test
  void aLoopInLostPositionsIsCutShortAndASlowAnswerBetweenThemIsNot() {
    submit(
        "slow/nim.py",
        """
        import resource
        def spent():
            return sum(resource.getrusage(resource.RUSAGE_SELF)[:2])
        def take(stones, m):
            end = spent() + {14: 0.025, 15: 0.2}.get(stones, 0)
            while spent() < end or stones % 4 == 1:
                pass
            return (stones - 1) % 4
        """);
    ishitori("audit class/slow -n 1..24 -m 3 --samples 2 --move-time 400ms --max-faults 1 --out o")
        .exits(1);
    assertThat(
            rows("o/positions.csv", "stones,grade").stream().filter(row -> row.endsWith("fault")))
        .containsExactly("1,fault", "5,fault", "9,fault", "13,fault", "17,fault", "21,fault");
    assertThat(rows("o/faults.csv", "kind")).containsExactly("timeout");
  }
}
