package dev.ishitori.tournament;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ishitori.bot.FindOptions;
import dev.ishitori.game.match.Slice;
import dev.ishitori.plan.Defaults;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.FoundCall;
import dev.ishitori.plan.Job;
import dev.ishitori.plan.Plan;
import dev.ishitori.plan.Settings;
import dev.ishitori.plan.Shard;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class ScheduleTest {
  @Property(seed = "1", tries = 100)
  void shardsPlayEveryGameOnceAndAboutEqualShares(
      @ForAll @IntRange(min = 2, max = 12) int bots,
      @ForAll @IntRange(min = 1, max = 20) int shards,
      @ForAll @IntRange(min = 5_000, max = 99_999) int games,
      @ForAll boolean gauntlet) {
    List<Entrant> entrants =
        IntStream.range(0, bots)
            .mapToObj(
                bot ->
                    Entrant.accepted(
                        "b" + bot,
                        new Entrant.Work(
                            Entrant.Kind.GUARDED, "", "", true, List.of(), FoundCall.NOTHING)))
            .toList();
    Plan plan =
        new Plan(
            new Settings(
                new Job.Run(games, false, gauntlet ? "b1" : null, false, false),
                "misere",
                "1",
                "1",
                0,
                Defaults.LIMITS,
                FindOptions.DEFAULT),
            entrants,
            List.of(),
            List.of(),
            Map.of());
    Pairings pairings =
        new Pairings(plan, Set.of(), players -> Schedule.of(plan.settings(), players));
    int matches = gauntlet ? 2 * (bots - 1) : bots * (bots - 1);
    Map<List<Integer>, BitSet> played = new HashMap<>();
    for (int shard = 1; shard <= shards; shard++) {
      long share = 0;
      for (Iterator<Slice> slices =
              new Slices(pairings, games, new Shard(shard, shards), slice -> true);
          slices.hasNext(); ) {
        Slice slice = slices.next();
        BitSet match =
            played.computeIfAbsent(List.of(slice.first(), slice.second()), pair -> new BitSet());
        assertThat(match.get((int) slice.from(), (int) slice.to()).isEmpty()).isTrue();
        assertThat(
                pairings.slice(
                    pairings.matchOfBots(slice.first(), slice.second()), slice.from(), slice.to()))
            .isEqualTo(slice);
        match.set((int) slice.from(), (int) slice.to());
        share += slice.games();
      }
      assertThat((double) share * shards / matches / games).isCloseTo(1, within(0.1));
    }
    assertThat(played)
        .hasSize(matches)
        .allSatisfy(
            (pair, match) -> {
              assertThat(pair)
                  .doesNotHaveDuplicates()
                  .matches(each -> !gauntlet || each.contains(1));
              assertThat(match.cardinality()).isEqualTo(games);
            });
  }
}
