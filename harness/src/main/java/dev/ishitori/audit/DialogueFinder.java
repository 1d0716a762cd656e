package dev.ishitori.audit;

import static java.util.Objects.requireNonNull;

import dev.ishitori.api.Rules;
import dev.ishitori.audit.TrialPlayer.Opening;
import dev.ishitori.bot.Console;
import dev.ishitori.bot.ConsoleSession;
import dev.ishitori.bot.FoundDialogue;
import dev.ishitori.bot.OwnSources;
import dev.ishitori.game.Range;
import dev.ishitori.game.Ruleset;
import dev.ishitori.game.Rulesets;
import dev.ishitori.game.match.Player;
import dev.ishitori.plan.Settings;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Works out how to talk to a whole program, and which games it plays. */
final class DialogueFinder {
  private static final int GAMES = 12;

  /** The openings from which the range of a drawn pile is learnt. */
  private static final int DRAWS = 40;

  private final Settings settings;
  private final Ruleset rules;
  private final Console given;
  private final TrialPlayer player;
  private boolean sure = true;

  private DialogueFinder(Settings settings, ConsoleSession session, Runnable pulse) {
    this.settings = settings;
    rules = settings.rules();
    given = requireNonNull(settings.findOptions().console());
    player = new TrialPlayer(settings, session, pulse);
  }

  /** Completes the dialogue of the settings, or throws {@link GivenUp}. */
  static FoundDialogue workOut(
      Settings settings, ConsoleSession session, OwnSources sources, Runnable pulse) {
    return new DialogueFinder(settings, session, pulse).workOut(sources);
  }

  private FoundDialogue workOut(OwnSources sources) {
    if (given.answers() == null) {
      OpeningQuestions.Answers found = new OpeningQuestions(player, rules, sources).answer();
      sure = found.sure();
      return describe(found.text(), found.lines(), found.reading());
    }
    List<String> lines = ConsoleGame.linesOf(given.answers()).get(0);
    Opening opening = player.scout(lines, Map.of());
    Optional<ScreenReading> reading =
        player
            .read(lines, GameSearch.GAMES, 2)
            // Games of a turn or two fit many piles, and so cannot overrule the user.
            .filter(
                found ->
                    given.says() == null
                        || found.games().stream()
                            .anyMatch(game -> game.start() > 2 * player.usual.m() + 2));
    if (reading.isPresent()) {
      if (lines.stream().noneMatch(line -> line.contains("{n}"))
          || reading.get().alwaysStartsFrom(player.usual.stones())) {
        return describe(given.answers(), lines, reading.get());
      }
      // It ignores the pile that we type, but its own may be one of the job's.
      Range ns = settings.starts().ns();
      if (given.says() == null
          || reading.get().games().stream().anyMatch(game -> ns.indexOf(game.start()) < 0)) {
        throw opening
            .talk()
            .givenUp(
                "the pile that it shows is never ours, so its dialogue was misread; check"
                    + " --console");
      }
    }
    if (given.says() == null) {
      throw opening
          .talk()
          .givenUp(
              "no numbers on its screen follow the game; check --console, and give --says, as in"
                  + " --says 'I take (?<take>\\d+)'");
    }
    // The user's word stands, and the audit says if it does not fit.
    return new FoundDialogue(
        new Console(given.answers(), given.says(), !Boolean.FALSE.equals(given.botFirst())),
        piles(),
        settings.m(),
        reading.isEmpty(),
        false);
  }

  private FoundDialogue describe(String answers, List<String> lines, ScreenReading first) {
    boolean told = given.answers() != null && given.says() != null;
    ScreenReading usual = wider(lines, first, player.usual.m());
    int m = answers.contains("{m}") ? player.usual.m() : limit(lines, usual);
    ScreenReading reading = wider(lines, usual, m);
    String n = answers.contains("{n}") ? offeredPiles(lines) : ownPiles(lines, reading, m);
    Boolean botFirst = given.botFirst();
    // Where the pile varies, a program may choose the starter by it.
    if (botFirst == null && !answers.contains("{") && Range.parse(n).size() == 1) {
      List<Boolean> starters =
          player
              .read(lines, GAMES, 2)
              .filter(more -> more.says().equals(reading.says()))
              .orElse(reading)
              .starters();
      botFirst = starters.size() == 1 ? starters.get(0) : null;
    }
    Ruleset other =
        Rulesets.of(rules.ending() == Rules.NORMAL ? Rules.MISERE : Rules.NORMAL, rules.takes());
    // Who has won is said in words, so play that suits the other ending may be right for its game.
    boolean otherEnding = reading.skill(other, m) == 1 && reading.skill(rules, m) < 1;
    String ms = answers.contains("{m}") ? settings.m() : "" + m;
    boolean asStated =
        told && ms.equals(settings.m()) && (answers.contains("{n}") || n.equals(piles()));
    return new FoundDialogue(
        new Console(answers, player.withPauses(reading.says()), botFirst),
        n,
        ms,
        asStated || (sure && reading.confirmed() && !otherEnding),
        reading.skill(rules, m) < 1);
  }

  /** Larger takes of ours make it take one stone, which it may announce in other words. */
  private ScreenReading wider(List<String> lines, ScreenReading known, int m) {
    return player
        .read(lines, GAMES, Math.min(m, ScreenReading.USUAL_LIMIT))
        .filter(wider -> wider.says().contains("<one>"))
        .filter(wider -> wider.confirmed() || !known.confirmed())
        .orElse(known);
  }

  /** Returns the job's piles, as far as a console program is played. */
  private String piles() {
    return piles(1, ConsoleGame.MAX_STONES);
  }

  private String piles(int least, int most) {
    Range ns = settings.starts().ns();
    BitSet piles = new BitSet();
    IntStream.range(0, ns.size())
        .map(ns::get)
        .filter(n -> n >= least && n <= most)
        .forEach(piles::set);
    return piles.isEmpty() ? "" + most : Range.of(piles).toString();
  }

  /** Leaves out the piles that it asks for again, as it would take our next answer for the pile. */
  private String offeredPiles(List<String> lines) {
    if (lines.get(lines.size() - 1).contains("{n}")) {
      return piles();
    }
    Range ns = settings.starts().ns();
    int usual = player.usual.stones();
    List<String> questions = player.questions(lines, usual);
    IntPredicate offered = n -> player.questions(lines, n).equals(questions);
    return piles(
        edge(usual, Math.min(ns.get(0), usual), offered),
        edge(usual, Math.max(usual, Math.min(ns.last(), ConsoleGame.MAX_STONES)), offered));
  }

  /** Returns the last value that holds on the way from one that does to {@code far}. */
  private static int edge(int holding, int far, IntPredicate holds) {
    if (holds.test(far)) {
      return far;
    }
    int inside = holding;
    for (int outside = far; Math.abs(outside - inside) > 1; ) {
      int middle = (inside + outside) / 2;
      if (holds.test(middle)) {
        inside = middle;
      } else {
        outside = middle;
      }
    }
    return inside;
  }

  /** Returns the pile that the program fixes, or the range that it draws from. */
  private String ownPiles(List<String> lines, ScreenReading reading, int m) {
    IntSummaryStatistics piles =
        reading.games().stream().mapToInt(ScreenReading.Game::start).summaryStatistics();
    Says says = new Says(reading.says());
    for (int game = 0; game < DRAWS && piles.getMin() < piles.getMax(); game++) {
      long start = says.start(player.after(lines, game).printed());
      if (start != Player.NO_ANSWER && start > 0 && start <= ConsoleGame.MAX_STONES) {
        piles.accept((int) start);
      }
    }
    boolean stated = settings.starts().ns().indexOf(piles.getMax()) >= 0;
    if (piles.getMax() > ConsoleGame.MAX_STONES || (!stated && piles.getMax() <= 2 * m + 2)) {
      throw player
          .after(lines, 0)
          .givenUp("its pile of " + piles.getMax() + " is too small or too large to judge it by");
    }
    return Range.parse(Math.max(1, piles.getMin()) + ".." + piles.getMax()).toString();
  }

  /** Returns the limit of a program that does not ask for one. */
  private int limit(List<String> lines, ScreenReading reading) {
    Range ms = settings.starts().ms();
    if (!rules.takes().equals(Rulesets.ANY)) {
      return ms.last();
    }
    int largest = reading.largestTake();
    Integer enforced = enforcedLimit(lines, reading);
    List<Integer> shown = new ArrayList<>(player.probe(lines, 0, 2).opening().numbers());
    boolean stated = ms.size() == 1;
    int m;
    if (enforced != null) {
      // Its check of our takes may be one off, while it keeps to the job's limit itself.
      boolean lax = stated && enforced > ms.last() && largest <= ms.last();
      m = lax && !shown.contains(enforced) ? ms.last() : enforced;
    } else if (stated) {
      boolean own = largest > 1 && shown.contains(largest) && !shown.contains(ms.last());
      m = own ? largest : ms.last();
    } else {
      m = largest > 1 ? largest : player.usual.m();
    }
    boolean enforces = enforced != null && enforced == m;
    int signs =
        (enforces ? 1 : 0)
            + (largest == m ? 1 : 0)
            + (shown.contains(m) && (enforces || largest <= m) ? 1 : 0)
            + (stated && ms.last() == m ? 1 : 0);
    sure &= signs >= 2;
    return m;
  }

  /** Returns the largest take that it accepts from us, or null if it refuses none. */
  private @Nullable Integer enforcedLimit(List<String> lines, ScreenReading reading) {
    int most =
        Math.min(
            Math.max(ScreenReading.USUAL_LIMIT, reading.largestTake() + 1),
            reading.games().get(0).ours() / 2 + 1);
    if (player.accepts(lines, reading, most)) {
      return null;
    }
    int take = 2;
    while (take + 1 < most && player.accepts(lines, reading, take + 1)) {
      take++;
    }
    return take;
  }
}
