package dev.ishitori.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.common.text.ShellWords;
import dev.ishitori.support.Ended;
import dev.ishitori.support.Jars;
import dev.ishitori.support.Needs;
import dev.ishitori.support.Workspace;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs the commands in the README and the docs. A block marked {@code sh} is run; one marked {@code
 * shell} needs something that a test lacks. A {@code text} block right after it is what it must
 * print, where {@code ...} stands for lines that are left out.
 */
class DocsIT extends Workspace {
  @Override
  protected boolean needsFolderOutsideProject() {
    return true;
  }

  /** A fenced block: its language, the name of its file if it has one, and its text. */
  private static final Pattern BLOCK = Pattern.compile("(?ms)^```(\\w+) ?(\\S*)\\n(.*?)^```");

  private static final Pattern RUNS_MAVEN = Pattern.compile("```sh\\n[^`]*\\bmvn (?!verify)");
  private static final Pattern JOB =
      Pattern.compile("(?m)^(\\./)?ishitori (run|audit|check|duel|merge)\\b(?!.*--shard)");
  private static final Pattern RESULTS = Pattern.compile("(?m)^Results are in (.*)$");
  private static final Pattern LINK = Pattern.compile("\\]\\((?!https?:)([^)#]*)(?:#([^)]+))?\\)");
  private static final Pattern EXITS = Pattern.compile("(?m)^(.*?) +# exits with (\\d)$");

  static Stream<Path> pages() {
    return Stream.of("", "docs", "docs/guides")
        .map(ROOT::resolve)
        .flatMap(
            folder ->
                names(folder).stream().filter(name -> name.endsWith(".md")).map(folder::resolve));
  }

  static Stream<Path> pagesWithCommands() {
    return pages()
        .filter(page -> text(page).contains("```sh\n"))
        .filter(page -> !Needs.isQuick() || !RUNS_MAVEN.matcher(text(page)).find());
  }

  @ParameterizedTest
  @MethodSource("pagesWithCommands")
  void everyCommandWorks(Path page) {
    if (text(page).contains("exec:python3") || text(page).contains("```python")) {
      Needs.program("python3");
    }
    if (text(page).contains("```c ")) {
      Needs.program("gcc");
    }
    write("ishitori", "#!/bin/sh\nexec " + ShellWords.forShell(command("")) + " \"$@\"\n")
        .toFile()
        .setExecutable(true);
    write(
        "class.zip",
        Jars.zip(
            Map.of(
                "leeann_101_7_MyBot.java",
                Jars.utf8(Jars.bot(Jars.PERFECT)),
                "ngbo_102_8_bot.jar",
                Jars.jar(Jars.bot("return 1;")))));
    write(
        "grades.csv",
        """
        Student,ID,Section,Stone game (5)
        Points Possible,,,20
        "Lee, Ann",101,A,
        "Ng, Bo",102,A,
        """);
    write("fixed/MyBot.java", Jars.bot(Jars.PERFECT));
    environment.putAll(
        Map.of(
            "PROJECT",
            ROOT.toString(),
            "PATH",
            dir
                + File.pathSeparator
                + jdk.resolve("bin")
                + File.pathSeparator
                + System.getenv("PATH")));
    shell(
            "cp -r \"$PROJECT/bots\" \"$PROJECT/docs\" .; mkdir -p harness/target; cp"
                + " \"$PROJECT/harness/target/ishitori.jar\" harness/target")
        .ok();
    String printed = "";
    int endOfCommands = -1;
    for (MatchResult block : BLOCK.matcher(text(page)).results().toList()) {
      String body = block.group(3);
      if (!block.group(2).isEmpty()) {
        write(block.group(2), body);
      } else if (block.group(1).equals("java") && body.matches("(?s).*\\bclass MyBot\\b.*")) {
        write("MyBot.java", body);
      } else if (block.group(1).equals("sh")) {
        printed = run(body);
        endOfCommands = block.end();
      } else if (block.group(1).equals("text") && block.start() == endOfCommands + 2) {
        assertThat(printed.lines())
            .containsSubsequence(body.lines().filter(line -> !line.equals("...")).toList());
      }
    }
  }

  /** Returns what some commands print. Each job among them must have written its results. */
  private String run(String commands) {
    // The tests cannot run themselves.
    String script =
        EXITS
            .matcher(commands.replaceAll("(?m)^mvn verify.*", ""))
            .replaceAll("status=0; $1 || status=\\$?; [ \\$status = $2 ]");
    String printed = shell("exec 2>&1\n" + script).ok().out();
    List<String> folders = RESULTS.matcher(printed).results().map(line -> line.group(1)).toList();
    assertThat(folders).hasSizeGreaterThanOrEqualTo((int) JOB.matcher(commands).results().count());
    for (String folder : folders) {
      String reports =
          Files.isDirectory(dir.resolve(folder + "/public")) ? folder + "/public" : folder;
      assertThat(rows(reports + "/entrants.csv", "status")).as(folder).contains("accepted");
    }
    return printed;
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everyLinkLeadsSomewhere(Path page) {
    for (MatchResult link : LINK.matcher(text(page)).results().toList()) {
      Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
      assertThat(target).exists();
      if (link.group(2) != null) {
        assertThat(
                text(target)
                    .lines()
                    .filter(line -> line.startsWith("#"))
                    .map(
                        heading ->
                            heading
                                .replaceAll("^#+ |[^\\w -]", "")
                                .replace(' ', '-')
                                .toLowerCase(Locale.ROOT)))
            .contains(link.group(2));
      }
    }
  }

  @Test
  void theExampleOfTheApiRuns() {
    write(
        "Example.java",
        BLOCK
            .matcher(text(ROOT.resolve("docs/api.md")))
            .results()
            .map(block -> block.group(3))
            .filter(block -> block.contains("class Example"))
            .findFirst()
            .orElseThrow());
    String options = " " + ShellWords.forShell(List.of("-cp", JAR + File.pathSeparator + "."));
    Ended example =
        shell(tool("javac") + options + " Example.java; " + tool("java") + options + " Example")
            .ok();
    // With m=2 the lost piles are 1 and 4.
    assertThat(example.out())
        .startsWith("5 stones, take up to 2: you took 2; taking 1 leaves 4 and wins");
  }

  private String tool(String name) {
    return ShellWords.forShell(List.of(jdk.resolve("bin/" + name).toString()));
  }

  @Test
  void everyOptionIsInTheReference() {
    Set<String> documented =
        Pattern.compile("`(--?[a-z][a-z0-9-]*)[` =]")
            .matcher(text(ROOT.resolve("docs/commands.md")))
            .results()
            .map(match -> match.group(1))
            .collect(Collectors.toSet());
    assertThat(documented)
        .containsAll(
            Main.everyCommand().getSubcommands().values().stream()
                .flatMap(line -> line.getCommandSpec().optionsMap().keySet().stream())
                .filter(option -> option.startsWith("--"))
                .toList());
  }
}
