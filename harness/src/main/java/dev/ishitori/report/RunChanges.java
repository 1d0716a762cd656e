package dev.ishitori.report;

import dev.ishitori.CompareResult.Kind;
import dev.ishitori.plan.Entrant;
import dev.ishitori.report.Changes.Row;
import dev.ishitori.tournament.Progress;
import dev.ishitori.tournament.Results.Ranked;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Compares two runs. A bot is the same one if both its name and its pseudonym are. */
final class RunChanges {
  /** Null if the two were not played on the same terms. */
  private final @Nullable Progress progress;

  private final Map<Progress.Verdict, List<String>> untold = new EnumMap<>(Progress.Verdict.class);

  private RunChanges(Week before, Week after) {
    progress = before.hasTermsOf(after) ? new Progress(before.results(), after.results()) : null;
  }

  static Changes between(Week before, Week after) {
    RunChanges runs = new RunChanges(before, after);
    List<Row> rows = new ArrayList<>();
    Map<String, Week.Place> gone = new LinkedHashMap<>(before.places());
    for (Week.Place now : after.places().values()) {
      Entrant bot = now.entrant();
      Week.Place then = gone.get(bot.name());
      if (then == null || !then.entrant().shownAs().equals(bot.shownAs())) {
        rows.add(new Row(bot.shownAs(), Kind.CAME, null, rank(now)));
      } else {
        gone.remove(bot.name());
        rows.add(new Row(bot.shownAs(), runs.change(then, now), rank(then), rank(now)));
      }
    }
    for (Week.Place then : gone.values()) {
      rows.add(new Row(then.entrant().shownAs(), Kind.LEFT, rank(then), null));
    }
    return new Changes("rank", rows, runs.notes());
  }

  /** Puts a bot into {@code untold} if the results cannot say how it did. */
  private Kind change(Week.Place then, Week.Place now) {
    Entrant old = then.entrant();
    Entrant bot = now.entrant();
    boolean played = then.line() != null && now.line() != null;
    boolean sameFiles =
        old.sha256().equals(bot.sha256()) && (!played || old.botClass().equals(bot.botClass()));
    Kind otherwise = sameFiles ? Kind.SAME : Kind.CHANGED;
    // An exec: bot can change through files that no hash covers.
    if (progress == null || (sameFiles && !(played && bot.kind() == Entrant.Kind.EXEC))) {
      return otherwise;
    }
    if (!played) {
      boolean judged =
          old.status() != Entrant.Status.UNJUDGED && bot.status() != Entrant.Status.UNJUDGED;
      if (judged && now.line() != null) {
        return Kind.ROSE;
      }
      return judged && then.line() != null ? Kind.FELL : otherwise;
    }
    Progress.Verdict verdict = progress.of(bot.name());
    return switch (verdict) {
      case BETTER -> Kind.ROSE;
      case WORSE -> Kind.FELL;
      case LEVEL -> otherwise;
      case WITHIN_LUCK, NO_FIELD -> {
        untold.computeIfAbsent(verdict, unused -> new ArrayList<>()).add(bot.shownAs());
        yield otherwise;
      }
    };
  }

  private static @Nullable BigDecimal rank(Week.Place place) {
    Ranked line = place.line();
    return line == null ? null : BigDecimal.valueOf(line.rank());
  }

  private List<String> notes() {
    if (progress == null) {
      return List.of(
          "The two were made with different settings or versions, so no bot is said to have risen"
              + " or fallen.");
    }
    return untold.entrySet().stream()
        .map(each -> why(each.getKey()) + Report.listed(each.getValue()) + ".")
        .toList();
  }

  private static String why(Progress.Verdict verdict) {
    return verdict == Progress.Verdict.NO_FIELD
        ? "These met no unchanged opponent in both runs, so nothing shows whether they play"
            + " better; keep a built-in such as random in every run: "
        : "Luck could account for the difference in the results of: ";
  }
}
