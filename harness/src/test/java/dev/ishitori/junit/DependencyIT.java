package dev.ishitori.junit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Needs;
import dev.ishitori.support.Workspace;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Follows docs/api.md: a copy of the project deploys to a folder, and another depends on it. */
@Tag("slow")
class DependencyIT extends Workspace {
  private static final String POM =
      """
      <project>
        <modelVersion>4.0.0</modelVersion>
        <groupId>team</groupId>
        <artifactId>bot</artifactId>
        <version>1</version>
        <properties><maven.compiler.release>17</maven.compiler.release></properties>
        <repositories>%s</repositories>
        <dependencies>
          <dependency>
            <groupId>dev.ishitori</groupId><artifactId>ishitori-api</artifactId>
            <version>1.0.0</version><scope>provided</scope>
          </dependency>
          %s
          <dependency>
            <groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId>
            <version>5.14.5</version><scope>test</scope>
          </dependency>
        </dependencies>
        <build><plugins>
          <plugin><artifactId>maven-resources-plugin</artifactId><version>3.5.0</version></plugin>
          <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.16.0</version></plugin>
          <plugin><artifactId>maven-surefire-plugin</artifactId><version>3.6.1</version></plugin>
        </plugins></build>
      </project>
      """;

  private static String block(String language, String holding) {
    return Pattern.compile("(?ms)^```" + language + "\\n(.*?)^```")
        .matcher(text(ROOT.resolve("docs/api.md")))
        .results()
        .map(block -> block.group(1))
        .filter(block -> block.contains(holding))
        .findFirst()
        .orElseThrow();
  }

  @Override
  protected boolean needsFolderOutsideProject() {
    return true;
  }

  /** JUnit would warn of each link. */
  @AfterEach
  void removeLinks() {
    shell("rm -rf local").ok();
  }

  @Test
  void anotherProjectJudgesItsBotsInParallelFromAFileRepository() {
    Needs.program("mvn");
    String repository = dir.resolve("repository").toUri().toString();
    environment.put("PROJECT", ROOT.toString());
    environment.put("REPOSITORY", repository);
    // This local repository shares the user's downloads, but neither has nor leaves them ours.
    shell(
            """
            mkdir copy local
            for group in ~/.m2/repository/*/; do ln -s "$group" local/; done
            rm -f local/dev
            (cd "$PROJECT" && tar c --exclude=target pom.xml .mvn bots harness) | tar x -C copy
            cd copy
            mvn --batch-mode -Dmaven.repo.local=../local -Dmaven.install.skip \\
              -Dquick -Pdocumented deploy -DaltDeploymentRepository="team::$REPOSITORY"
            """)
        .ok();
    String deployed = "repository/dev/ishitori/ishitori-%1$s/1.0.0/ishitori-%1$s-1.0.0-%2$s.jar";
    assertThat(entries(deployed.formatted("api", "sources"))).contains("api/Bot.java");
    assertThat(entries(deployed.formatted("api", "javadoc"))).contains("api/Bot.html");
    assertThat(entries(deployed.formatted("harness", "sources"))).contains("BotAssertions.java");
    assertThat(entries(deployed.formatted("harness", "javadoc")))
        .contains("BotAssertions.html")
        .doesNotContain("guard/");

    write(
        "bot/pom.xml",
        POM.formatted(
            block("xml", "<repository>").replace("file:///srv/maven", repository),
            block("xml", "ishitori-harness")));
    write(
        "bot/src/main/java/MyBot.java",
        "public class MyBot implements dev.ishitori.api.Bot { public int take(int s, int m) {"
            + " return rule.Rule.take(s, m); } }");
    write(
        "bot/src/main/java/rule/Rule.java",
        """
        package rule;
        public class Rule {
          static final int SPARE = new java.util.Scanner(Rule.class.getResourceAsStream("spa" + "re".trim())).nextInt();
          public static int take(int s, int m) { return Math.max(1, (s - SPARE) % (m + 1)); }
        }
        """);
    write("bot/src/main/resources/rule/spare", "1");
    write("bot/src/test/java/MyBotTest.java", block("java", "assertPerfect"));
    write(
        "bot/src/test/java/WrongTest.java",
        """
        import dev.ishitori.junit.BotAssertions;
        import org.junit.jupiter.api.Test;
        class WrongTest {
          private static int wrongAt = 7;
          static class Slip { int take(int s, int m) { return s == wrongAt ? 1 : new MyBot().take(s, m); } }
          @Test void perfect() { BotAssertions.assertPerfect(Slip.class, "-m", "3..4"); }
          @Test void noWorse() { BotAssertions.assertNoWorse(Slip.class, java.nio.file.Path.of("baseline.json")); }
        }
        """);
    ishitori("check mine=optimal --baseline bot/baseline.json --update").ok();
    String log =
        shell(
                "mkdir scratch; cd bot; mvn --batch-mode -Dmaven.repo.local=../local test"
                    + " -DargLine=-Djava.io.tmpdir=../scratch"
                    + " -Djunit.jupiter.execution.parallel.enabled=true"
                    + " -Djunit.jupiter.execution.parallel.mode.default=concurrent")
            .exits(1)
            .out();
    assertThat(log)
        .contains(
            "Tests run: 4, Failures: 2, Errors: 0",
            "Slip is not perfect. The smallest mistake: 7 stones, take up to 3: you took 1; taking"
                + " 2 leaves 5 and wins",
            "Slip got worse",
            "The smallest: 7 stones, take up to 3");
    assertThat(names(dir.resolve("scratch"))).isEmpty();
    assertThat(names(dir.resolve("bot"))).doesNotContain("results");
  }

  private String entries(String jar) {
    return shell("'" + jdk.resolve("bin/jar") + "' tf " + jar).ok().out();
  }
}
