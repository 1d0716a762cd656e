package dev.ishitori.junit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.support.Jars;
import dev.ishitori.support.Needs;
import dev.ishitori.support.Workspace;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A copy of the project deploys to a folder, and another Maven project depends on it there. */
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
        <repositories><repository><id>team</id><url>%s</url></repository></repositories>
        <dependencies>
          <dependency>
            <groupId>dev.ishitori</groupId><artifactId>ishitori-api</artifactId>
            <version>1.0.0</version><scope>provided</scope>
          </dependency>
          <dependency>
            <groupId>dev.ishitori</groupId><artifactId>ishitori-harness</artifactId>
            <version>1.0.0</version><scope>test</scope>
          </dependency>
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

  private static final String TEST =
      """
      import static dev.ishitori.junit.BotAssertions.assertPerfect;

      import org.junit.jupiter.api.Test;

      class MyBotTest {
        @Test void perfect() { assertPerfect(MyBot.class, "-n", "1..20"); }
        @Test void timid() { assertPerfect(Timid.class, "-n", "1..20"); }
      }
      """;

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
  void anotherProjectRunsAssertPerfectFromAFileRepository() {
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

    write("bot/pom.xml", POM.formatted(repository));
    write("bot/src/main/java/MyBot.java", Jars.bot(Jars.PERFECT));
    write(
        "bot/src/main/java/Timid.java",
        "public class Timid { public int take(int stones, int maxTake) { return 1; } }");
    write("bot/src/test/java/MyBotTest.java", TEST);
    assertThat(shell("cd bot; mvn --batch-mode -Dmaven.repo.local=../local test").exits(1).out())
        .contains(
            "Tests run: 2, Failures: 1, Errors: 0",
            "Timid is not perfect. The smallest mistake: 3 stones, take up to 2: you took 1");
  }

  private String entries(String jar) {
    return shell("'" + jdk.resolve("bin/jar") + "' tf " + jar).ok().out();
  }
}
