package dev.ishitori.plan;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What a result's key covers. */
class PlanTest {
  private static Plan plan(Given given) {
    Entrant bot = Entrant.accepted("ann", Entrant.Work.of(Entrant.Kind.GUARDED, "hash"));
    return new Plan(Defaults.RUN.with(given), List.of(bot), List.of(), List.of(), Map.of());
  }

  private static Plan plan(Option<?> option, String value) {
    return plan(new Given().add(option, value));
  }

  /** Journals hold hashes of these. A change here needs a step in {@code OldFormats}. */
  @Test
  void keysComeFromTheStoredValuesThatAreSet() {
    assertThat(Defaults.RUN.values())
        .hasToString(
            "{/game=\"misere\", /job/command=\"run\", /job/rounds=1, /limits/maxFaults=5,"
                + " /limits/maxSteps=80000000, /limits/memoryMegabytes=256,"
                + " /limits/moveMillis=1000, /lookup/infer=\"fallback\", /lookup/method=\"take\","
                + " /m=\"2..10\", /n=\"5..100\", /seed=0}");
  }

  @Test
  void whateverBearsOnPlayChangesTheKey() {
    assertThat(
            Stream.of(
                    plan(new Given()),
                    plan(Options.N, "5..99"),
                    plan(Options.RULES, "normal"),
                    plan(Options.SEED, "1"),
                    plan(Job.Run.ROUNDS, "2"),
                    plan(Job.Run.EXACT, "true"),
                    plan(LimitOptions.MAX_STEPS, "9"),
                    plan(FindingOptions.CALL, "f(stones)"),
                    plan(FindingOptions.CALL, "g(stones)"),
                    plan(FindingOptions.INFER, "true"))
                .map(plan -> plan.resultKeys()[0]))
        .doesNotHaveDuplicates();
  }

  @Test
  void neitherSpellingsNorTheMachineNorTheOpponentsDo() {
    Plan usual = plan(new Given());
    for (Plan same :
        List.of(
            plan(LimitOptions.MOVE_TIME, "1000ms"),
            plan(FindingOptions.PYTHON, "/opt/python3"),
            plan(Job.Run.ANONYMIZE, "true"),
            plan(Job.Run.GAUNTLET, "ann"))) {
      assertThat(same.resultKeys()).isEqualTo(usual.resultKeys());
    }
    assertThat(plan(Job.Run.GAUNTLET, "ann").fingerprint()).isNotEqualTo(usual.fingerprint());
  }
}
