package dev.ishitori.tournament;

import dev.ishitori.Listener;
import dev.ishitori.bot.pool.Pool;
import dev.ishitori.bot.pool.WorkerSlot;
import dev.ishitori.common.wire.Decoder;
import dev.ishitori.game.Reachable;
import dev.ishitori.game.match.MatchSettings;
import dev.ishitori.game.match.Recording;
import dev.ishitori.game.match.Survey;
import dev.ishitori.plan.Plan;
import dev.ishitori.store.RecordKind;
import dev.ishitori.store.ResultStore;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A league that asks each bot for its chances, and computes the matches. Only those of a bot that
 * remembers the game so far are played.
 */
record ExactLeague(Plan plan) implements League {
  /** A computed fault loses its game alone, so a played one must too. */
  @Override
  public MatchSettings matchSettings() {
    return plan.settings().matchSettings().withoutForfeits();
  }

  @Override
  public void requireFeasible() {
    var unused = new Reachable(plan.settings().rules(), plan.settings().grid());
  }

  @Override
  public void prepare(WorkerSlot slot, int bot, ResultStore store) {
    slot.question(
        plan.settings().matchSettings().withTranscripts(false),
        bot,
        plan.accepted().get(bot).stateless() ? 0 : Math.toIntExact(plan.settings().run().rounds()),
        () ->
            new Recording() {
              @Override
              public void transcripts(byte[] survey) {
                store.putSurvey(bot, Survey.read(new Decoder(survey)));
              }
            });
  }

  @Override
  public void prepareAll(Pairings pairings, Pool pool, ResultStore store, Listener listener) {
    int players = pairings.players().size();
    List<Integer> left =
        IntStream.range(0, players)
            .mapToObj(pairings::bot)
            .filter(bot -> !store.has(RecordKind.SURVEY, bot))
            .toList();
    listener.begin("Bots", (long) players - left.size(), players);
    pool.forEach(
        left,
        (slot, bot) -> {
          prepare(slot, bot, store);
          listener.advance(1);
        });
    listener.end();
  }

  @Override
  public IntPredicate played(Pairings pairings, ResultStore store) {
    List<Survey.Method> methods = surveys(pairings, store).map(Survey::method).toList();
    return match ->
        methods.get(pairings.first(match)) == Survey.Method.PLAYED
            || methods.get(pairings.second(match)) == Survey.Method.PLAYED;
  }

  @Override
  public void addComputed(
      Pairings pairings, ResultStore store, List<Standing> standings, double[] firstWins) {
    new ComputedMatches(plan.settings(), pairings.schedule(), surveys(pairings, store).toList())
        .addTo(standings, firstWins);
  }

  private static Stream<Survey> surveys(Pairings pairings, ResultStore store) {
    return IntStream.range(0, pairings.players().size())
        .mapToObj(player -> store.survey(pairings.bot(player)).orElseThrow());
  }

  @Override
  public boolean isExpected() {
    return true;
  }
}
