package dev.ishitori.audit;

import dev.ishitori.bot.pool.WorkerSlot;
import dev.ishitori.game.Builtin;
import dev.ishitori.game.Grid;
import dev.ishitori.game.Position;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.match.Doubt;
import dev.ishitori.game.match.Fault;
import dev.ishitori.game.match.MatchSettings;
import dev.ishitori.game.match.Questioner;
import dev.ishitori.game.match.Recording;
import dev.ishitori.game.match.Transcript;
import dev.ishitori.plan.Settings;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The audit of a bot that can be asked for a move: it receives one {@link Questioner}'s answers.
 */
final class QuestionAudit implements Recording, Questioner.Listener {
  private final Ruleset rules;
  private final Grid grid;
  private final int samples;
  private final Runnable pulse;
  private final Judge judge;
  private final GameJudge games;
  private final Policy.Builder policy = new Policy.Builder();
  private final List<Integer> rightWhenRepeated = new ArrayList<>();
  private final Set<Doubt> doubts = EnumSet.noneOf(Doubt.class);
  private Findings.Usage usage = new Findings.Usage(0, 0, false);
  private Policy.@Nullable Answer previous;
  private @Nullable Mistake first;
  private boolean varies;
  private long rightAnswers;
  private long moves;
  private int unplayed;

  QuestionAudit(Settings settings, Runnable pulse) {
    this.pulse = pulse;
    rules = settings.rules();
    grid = settings.grid();
    samples = settings.audit().samples();
    judge = new Judge(rules, grid);
    games = new GameJudge(rules, grid, judge);
  }

  static Findings run(Settings settings, WorkerSlot slot, int id, String name, Runnable pulse) {
    return ask(settings, settings.matchSettings(), settings.audit().samples(), slot, id, pulse)
        .findings(name);
  }

  /** Asks each opening once, and returns the first mistake. */
  static @Nullable Mistake spotCheck(Settings settings, WorkerSlot slot, int id) {
    return ask(settings, settings.matchSettings().forSpotCheck(), 1, slot, id, () -> {})
        .findings("")
        .smallestMistake();
  }

  private static QuestionAudit ask(
      Settings settings,
      MatchSettings match,
      int samples,
      WorkerSlot slot,
      int id,
      Runnable pulse) {
    // If a shared worker dies, the questions start again.
    List<QuestionAudit> attempts = new ArrayList<>();
    slot.question(
        match,
        id,
        samples,
        () -> {
          attempts.add(0, new QuestionAudit(settings, pulse));
          return attempts.get(0);
        });
    return attempts.get(0);
  }

  @Override
  public void transcripts(byte[] chunk) {
    Questioner.read(chunk, this);
  }

  @Override
  public void pulse() {
    pulse.run();
  }

  @Override
  public void opening(Transcript game) {
    Position at = new Position(game.n(), game.m());
    Fault fault = game.fault();
    long take = fault == null ? game.takes()[0] : fault.take();
    varies |= previous != null && previous.at().equals(at) && previous.take() != take;
    previous = new Policy.Answer(at, take, fault == null ? null : fault.kind(), 1);
    policy.add(previous);
    moves++;
    judge
        .see(game.n(), at, take, fault)
        .ifPresentOrElse(mistake -> first = Mistake.smaller(first, mistake), () -> rightAnswers++);
  }

  @Override
  public void game(Builtin opponent, int seat, Transcript game) {
    moves += (game.takes().length + 1 - seat) / 2 + (game.fault() == null ? 0 : 1);
    games.see(opponent, seat, game);
  }

  @Override
  public void totals(long steps, boolean chance, int unplayedGames) {
    usage = new Findings.Usage(moves, steps, chance);
    unplayed = unplayedGames;
  }

  @Override
  public void askedAgain(Position position, boolean right, boolean wrong) {
    int cell = grid.cell(position);
    if (cell >= 0 && right) {
      rightWhenRepeated.add(cell);
    } else if (right && !wrong) {
      games.alwaysRight(position);
    }
  }

  @Override
  public void doubt(Doubt doubt) {
    doubts.add(doubt);
  }

  Findings findings(String bot) {
    int unasked = judge.markUnasked();
    long positions =
        IntStream.range(0, grid.cells())
            .filter(cell -> judge.grade(cell) != Grade.NOT_ASKED)
            .count();
    Openings openings =
        new Openings(
            judge.map(),
            unasked,
            positions * samples - rightAnswers,
            varies,
            first,
            policy.build(),
            rightWhenRepeated);
    Findings.WholeGames whole = games.findings(unplayed);
    List<String> hints = new ArrayList<>();
    if (first == null && whole.first() != null) {
      hints.add(
          "Every opening is right, but whole games go wrong: check what your bot remembers from"
              + " move to move, or from game to game.");
    } else if (first != null && unasked == 0) {
      new Hints(rules, grid, openings)
          .otherReading()
          .ifPresent(hint -> doubts.add(Doubt.SIGNATURE));
      Slips.find(rules, openings).map(Slip::hint).ifPresent(hints::add);
    }
    return new Findings(
        bot, openings, whole, usage, judge.faults(), hints, null, List.copyOf(doubts));
  }
}
