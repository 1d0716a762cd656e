package dev.ishitori.bot;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ishitori.game.Ruleset;
import dev.ishitori.game.match.FaultCause;
import dev.ishitori.game.match.MatchSettings;
import dev.ishitori.submission.SubmittedFile;
import dev.ishitori.submission.Unpacked;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A whole language, known only from the tests' services file: a {@code .toy} file holds the take
 * that its bot always makes.
 */
public final class ToyLanguage implements Language {
  @Override
  public String name() {
    return "toy";
  }

  @Override
  public Set<String> extensions() {
    return Set.of("toy");
  }

  @Override
  public boolean needsSandbox() {
    return false;
  }

  @Override
  public boolean accepts(Unpacked files, FindOptions lookup) {
    return source(files).isPresent();
  }

  private static Optional<SubmittedFile> source(Unpacked files) {
    return files.entries().stream()
        .map(Unpacked.Entry::file)
        .filter(file -> file.extension().equals("toy"))
        .findFirst();
  }

  @Override
  public BuildResult build(BuildRequest request, Host host) {
    String text = new String(source(request.files()).orElseThrow().read(), UTF_8);
    return text.matches("\\d")
        ? new BuildResult.Built(new Constant(Integer.parseInt(text)))
        : new BuildResult.Rejected("it is not a digit", List.of());
  }

  private record Constant(int answer) implements Program, BotSession {
    @Override
    public Kind kind() {
      return Kind.TRUSTED;
    }

    @Override
    public boolean stateless() {
      return true;
    }

    @Override
    public BotSession open(Host host, MatchSettings settings, int id, Logs logs) {
      return this;
    }

    @Override
    public void newMatch(Ruleset rules, long key) {}

    @Override
    public boolean newGame(int stones, int m, boolean movesFirst, long key) {
      return true;
    }

    @Override
    public long take(int stones, int m) {
      return answer;
    }

    @Override
    public FaultCause faultCause() {
      throw new IllegalStateException("it always answers");
    }

    @Override
    public long drainSteps() {
      return 0;
    }

    @Override
    public boolean drainChance() {
      return false;
    }

    @Override
    public void close() {}
  }
}
