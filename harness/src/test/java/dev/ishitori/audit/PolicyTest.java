package dev.ishitori.audit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ishitori.common.json.Json;
import dev.ishitori.game.Position;
import dev.ishitori.game.match.FaultKind;
import dev.ishitori.game.match.Player;
import org.junit.jupiter.api.Test;

class PolicyTest {
  @Test
  void itCountsEachDifferentAnswerOfEachPosition() {
    Policy.Builder builder = new Policy.Builder();
    Position five = new Position(5, 3);
    Position six = new Position(6, 3);
    builder.add(new Policy.Answer(five, 2, null, 1));
    builder.add(new Policy.Answer(five, -7, FaultKind.ILLEGAL, 1));
    builder.add(new Policy.Answer(five, 2, null, 2));
    builder.add(new Policy.Answer(six, Player.NO_ANSWER, FaultKind.STEPS, 1));

    assertThat(Json.readStored(Json.compact(builder.build()), Policy.class).answers())
        .containsExactly(
            new Policy.Answer(five, 2, null, 3),
            new Policy.Answer(five, -7, FaultKind.ILLEGAL, 1),
            new Policy.Answer(six, Player.NO_ANSWER, FaultKind.STEPS, 1));
  }
}
