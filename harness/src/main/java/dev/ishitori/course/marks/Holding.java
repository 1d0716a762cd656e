package dev.ishitori.course.marks;

import dev.ishitori.audit.Findings;
import dev.ishitori.bot.FoundDialogue;
import dev.ishitori.game.match.Doubt;
import dev.ishitori.game.match.FaultKind;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.Settings;
import dev.ishitori.submission.Student;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The one rule for held marks: points come off automatically only for a wrong answer that we saw.
 * It reads nothing but the findings, so it is the same for every language.
 */
final class Holding {
  private Holding() {}

  /** Returns why the mark for a submission must wait; nothing if it need not. */
  static List<Hold> causes(Settings settings, Entrant work, @Nullable Findings bot, Rubric rubric) {
    Optional<Hold> ofWork =
        switch (work.status()) {
          case UNJUDGED -> Optional.of(Hold.UNJUDGED);
          case REJECTED -> Optional.of(Hold.REJECTED);
          default -> bot == null ? Optional.empty() : ofAllAudits(settings, work, bot, rubric);
        };
    // A file that the instructor gave in its place is no draft.
    Student student = work.student();
    boolean draft = student != null && student.draft() && !work.replaced();
    return Stream.concat(ofWork.stream(), draft ? Stream.of(Hold.DRAFT) : Stream.empty()).toList();
  }

  private static Optional<Hold> ofAllAudits(
      Settings settings, Entrant work, Findings bot, Rubric rubric) {
    if (rubric.hasPartOutOfReach(bot)) {
      // A function comes to every part, unless --bot-time ends its audit there.
      return Optional.of(bot.console() == null ? Hold.TIMEOUT : Hold.OUT_OF_REACH);
    }
    Optional<Hold> cause = ofOneAudit(settings, work, bot, rubric::earned);
    for (HiddenPart audit : rubric.hidden()) {
      Findings there = audit.findings();
      if (cause.isEmpty() && there != null) {
        cause =
            ofOneAudit(
                audit.settings(), work, there, other -> rubric.with(audit, other).earned(bot));
      }
    }
    return cause;
  }

  /** {@code earned} gives the mark with other findings in the place of this one audit's. */
  private static Optional<Hold> ofOneAudit(
      Settings settings, Entrant work, Findings bot, Function<Findings, BigDecimal> earned) {
    if (bot.verdict() == Findings.Verdict.PERFECT) {
      return Optional.empty();
    }
    if (bot.doubts().contains(Doubt.SIGNATURE)) {
      return Optional.of(Hold.SIGNATURE);
    }
    if (work.foundCall().ignoresLimit() && settings.starts().ms().size() > 1) {
      return Optional.of(Hold.NO_LIMIT);
    }
    if (work.foundCall().guessed()) {
      return Optional.of(Hold.GUESS);
    }
    FoundDialogue dialogue = work.foundCall().dialogue();
    if (dialogue != null && !dialogue.confirmed()) {
      return Optional.of(Hold.PILE);
    }
    boolean outsideGuard =
        work.kind() == Entrant.Kind.TRUSTED || work.kind() == Entrant.Kind.OWN_JVM;
    if (outsideGuard && bot.varies()) {
      return Optional.of(Hold.VARIES);
    }
    return bot.commonestSilence()
        .filter(
            fault ->
                !bot.withWrongAnswersOnly(settings.rules(), settings.grid())
                    .map(earned)
                    .equals(Optional.of(earned.apply(bot))))
        .map(fault -> of(fault.kind()))
        .or(() -> bot.doubts().stream().findFirst().map(Holding::of))
        // Without the guard nobody sees what the JDK is refused, and the bot may have caught it.
        .or(() -> Optional.of(Hold.SANDBOX).filter(hold -> work.kind() == Entrant.Kind.OWN_JVM));
  }

  private static Hold of(FaultKind kind) {
    return switch (kind) {
      case ILLEGAL -> Hold.NO_NUMBER;
      case EXCEPTION -> Hold.EXCEPTION;
      case STEPS -> Hold.STEPS;
      case TIMEOUT -> Hold.TIMEOUT;
      case MEMORY -> Hold.MEMORY;
      case EXIT -> Hold.EXIT;
      case FORBIDDEN -> Hold.FORBIDDEN;
    };
  }

  private static Hold of(Doubt doubt) {
    return switch (doubt) {
      case SIGNATURE -> Hold.SIGNATURE;
      case REMEMBERED -> Hold.REMEMBERED;
      case CLOCK -> Hold.CLOCK;
      case REFUSED -> Hold.SANDBOX;
      case PILE -> Hold.PILE;
    };
  }
}
