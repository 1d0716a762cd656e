package dev.ishitori.audit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.game.Ruleset;
import dev.ishitori.game.match.FaultCause;
import dev.ishitori.game.match.FaultKind;
import dev.ishitori.game.match.Player;
import dev.ishitori.plan.Settings;
import java.util.Objects;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A bot without state is not asked again where it drew nothing, and that changes no finding. */
class StatelessBotTest {
  /** By the position it plays well, slips, throws or draws a take. */
  private static final class Mixed implements Player {
    private final int seed;
    private final boolean stateless;
    private SplittableRandom random = new SplittableRandom(0);
    private long steps;
    private boolean drew;
    private int asked;

    Mixed(int seed, boolean stateless) {
      this.seed = seed;
      this.stateless = stateless;
    }

    @Override
    public boolean stateless() {
      return stateless;
    }

    @Override
    public void newMatch(Ruleset rules, long key) {}

    @Override
    public boolean newGame(int stones, int m, boolean movesFirst, long key) {
      random = new SplittableRandom(key);
      return true;
    }

    @Override
    public long take(int stones, int m) {
      asked++;
      steps += stones;
      return switch (new SplittableRandom(Objects.hash(seed, stones, m)).nextInt(12)) {
        case 0 -> 1;
        case 1 -> m + 1;
        case 2 -> NO_ANSWER;
        case 3 -> draw(m);
        default -> Audits.best(stones, m);
      };
    }

    private int draw(int m) {
      drew = true;
      return 1 + random.nextInt(m);
    }

    @Override
    public FaultCause faultCause() {
      return new FaultCause(FaultKind.EXCEPTION, FaultCause.Aftermath.NONE, "it threw");
    }

    @Override
    public long drainSteps() {
      long drained = steps;
      steps = 0;
      return drained;
    }

    @Override
    public boolean drainChance() {
      boolean drained = drew;
      drew = false;
      return drained;
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
  void theFindingsAreThoseOfAskingEverySample(int seed) {
    Settings settings = Audits.settings(20, "1..25", "1..4", seed);
    Mixed spared = new Mixed(seed, true);
    Mixed plain = new Mixed(seed, false);

    assertThat(Audits.of(settings, spared))
        .usingRecursiveComparison()
        .isEqualTo(Audits.of(settings, plain));
    // Each of the 100 positions in which it draws nothing saves 19 samples.
    assertThat(plain.asked - spared.asked).isBetween(80 * 19, 99 * 19);
  }
}
