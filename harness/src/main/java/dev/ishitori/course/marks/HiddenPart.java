package dev.ishitori.course.marks;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ishitori.audit.Findings;
import dev.ishitori.audit.Unseen;
import dev.ishitori.bot.FoundDialogue;
import dev.ishitori.failure.BadInput;
import dev.ishitori.game.Grid;
import dev.ishitori.game.Range;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.Settings;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One student's audit in a hidden part. A plan's grid has no hidden position, so what follows from
 * the plan and its findings can be shown to students. This cannot.
 *
 * @param settings those of this audit; its findings lie on their grid
 * @param reason why there are no findings, if there are none
 */
public record HiddenPart(Part part, Settings settings, @Nullable Findings findings, String reason) {

  /** Returns the settings with the hidden parts cut out of their grid, or refuses the parts. */
  public static Settings shown(Settings settings, List<Part> parts) {
    List<Part> hidden = parts.stream().filter(Part::hidden).toList();
    Settings shown = settings;
    for (Part part : hidden) {
      Range ns = without(shown.starts().ns(), part.n());
      Range ms = without(shown.starts().ms(), part.m());
      if (ms.size() == 0 && ns.size() > 0) {
        shown = shown.withGrid(ns.toString(), shown.m());
      } else if (ns.size() == 0 && ms.size() > 0) {
        shown = shown.withGrid(shown.n(), ms.toString());
      }
    }
    Grid reach = shown.reach();
    for (Part part : hidden) {
      if (without(reach.ns(), part.n()).size() < reach.ns().size()
          && without(reach.ms(), part.m()).size() < reach.ms().size()) {
        throw new BadInput(
            ("--part: '%s' cannot be hidden, since games from -n %s -m %s, which students see, come"
                    + " to its positions; hide larger piles than those, or other limits")
                .formatted(part.name(), shown.n(), shown.m()));
      }
    }
    return shown;
  }

  /** A null range stands for all values. */
  private static Range without(Range values, @Nullable String range) {
    BitSet left = new BitSet();
    if (range != null) {
      Range gone = Range.parse(range);
      IntStream.range(0, values.size())
          .map(values::get)
          .filter(value -> gone.indexOf(value) < 0)
          .forEach(left::set);
    }
    return Range.of(left);
  }

  /** Returns the settings under which a function is audited in a hidden part. */
  public static Settings settings(Settings shown, Part part) {
    return shown.withGrid(
        requireNonNullElse(part.n(), shown.n()), requireNonNullElse(part.m(), shown.m()));
  }

  /** A whole game starts from the part's piles and limits only as far as it asks for them. */
  private static Settings settings(Settings shown, Part part, Entrant work) {
    Settings own = shown.of(work);
    Settings moved = settings(own, part);
    FoundDialogue dialogue = work.foundCall().dialogue();
    if (dialogue == null) {
      return moved;
    }
    String answers = requireNonNull(dialogue.console().answers());
    return own.withGrid(
        answers.contains("{n}") ? moved.n() : own.n(),
        answers.contains("{m}") ? moved.m() : own.m());
  }

  /** Returns the settings of the audits that some work needs. */
  public static List<Settings> audits(Settings shown, Marking marking, Entrant work) {
    return of(shown, marking, work, Unseen.NOTHING).stream()
        .filter(HiddenPart::isInReach)
        .map(HiddenPart::settings)
        .toList();
  }

  public static List<HiddenPart> of(Settings shown, Marking marking, Entrant work, Unseen unseen) {
    return marking.parts().stream()
        .filter(Part::hidden)
        .map(
            part -> {
              Settings own = settings(shown, part, work);
              Unseen.Outcome outcome = unseen.under(own);
              return new HiddenPart(part, own, outcome.findings(), outcome.reason());
            })
        .toList();
  }

  private boolean isInReach() {
    return !part.cells(settings.grid()).isEmpty();
  }

  HiddenPart with(Findings other) {
    return new HiddenPart(part, settings, other, reason);
  }
}
