package dev.ishitori.report;

import dev.ishitori.audit.Findings;
import dev.ishitori.audit.Mistake;
import dev.ishitori.bot.OwnSources;
import dev.ishitori.common.text.ShellWords;
import dev.ishitori.game.Position;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.Param;
import dev.ishitori.plan.Plan;
import dev.ishitori.plan.Settings;
import dev.ishitori.plan.Variant;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.Strings;

/** The commands that audit one bot alone, to show a mistake of it again. */
record Rerun(Plan plan, Entrant entrant, Findings bot) {
  /** Work of several files stays apart from the kit's starter, which would be a second bot. */
  private static final String OWN_FOLDER = "my-work";

  /** What a student is to do with the kit, and the command to give there. */
  record InKit(String lead, String command) {}

  /** Returns the command for whoever gave the audit's, or nothing for a perfect bot. */
  String forOwner() {
    return atMistake().map(settings -> command(argument(), settings)).orElse("");
  }

  /** Returns the owner's command that asks one position of the grid again. */
  String forCell(int cell) {
    Settings own = own();
    String m = "" + own.grid().m(cell);
    // A whole program meets the position on its way from one of its starts.
    return command(
        argument(),
        bot.example().isEmpty()
            ? own.withGrid("" + own.grid().n(cell), m)
            : own.withGrid(own.n(), own.starts().ms().size() == 1 ? own.m() : m));
  }

  /** Returns nothing for a perfect bot, or if it takes what only the instructor has. */
  Optional<InKit> forStudent(OwnSources sources) {
    boolean noFiles =
        entrant.kind() == Entrant.Kind.EXEC || entrant.kind() == Entrant.Kind.BUILT_IN;
    if (noFiles || !own().findOptions().adapters().isEmpty()) {
      return Optional.empty();
    }
    Optional<String> file = onlyFile(sources);
    String lead =
        "To see it again, put your "
            + file.map(name -> "file into the top folder of the course's kit as " + name)
                .orElse("files into a new folder " + OWN_FOLDER + " in the course's kit")
            + ", and run this in the kit:";
    boolean picked = argument().contains("#") && !entrant.botClass().isEmpty();
    String work = file.orElse(OWN_FOLDER) + (picked ? "#" + entrant.botClass() : "");
    return atMistake().map(settings -> new InKit(lead, command(work, settings.placeless())));
  }

  private Optional<String> onlyFile(OwnSources sources) {
    if (sources.files().size() == 1 && !sources.isCut()) {
      return Optional.of(new File(sources.files().get(0).path()).getName());
    }
    // Of a download's entrant the argument is the one file that was handed in, if there was one.
    boolean handedIn = entrant.student() != null && !entrant.replaced() && !argument().equals(".");
    return handedIn ? Optional.of(argument()) : Optional.empty();
  }

  private Settings own() {
    return plan.settings().of(entrant);
  }

  private String argument() {
    return plan.soloArguments().getOrDefault(entrant.name(), entrant.name());
  }

  /** Returns the settings with the smallest grid that is sure to show the smallest mistake. */
  private Optional<Settings> atMistake() {
    Mistake mistake = bot.smallestMistake();
    if (mistake == null) {
      return Optional.empty();
    }
    if (bot.example().isPresent()) {
      Position start = bot.example().get().start();
      return Optional.of(own().withGrid("" + start.stones(), "" + start.m()));
    }
    // What a bot with static state does in one position can depend on all that it was asked before.
    boolean alone =
        bot.openings().first() != null
            && (entrant.stateless() || entrant.kind() == Entrant.Kind.EXEC);
    return Optional.of(alone ? own().withGrid("" + mistake.stones(), "" + mistake.m()) : own());
  }

  private String command(String argument, Settings settings) {
    List<String> words = new ArrayList<>(List.of("ishitori", "audit"));
    if (entrant.kind() == Entrant.Kind.TRUSTED) {
      String path = Strings.CS.removeStart(argument, Variant.botOf(entrant.name()) + "=");
      words.addAll(List.of("bot=" + path, "--trust", "bot"));
    } else {
      words.add(argument.startsWith("-") || argument.startsWith("@") ? "./" + argument : argument);
    }
    entrant
        .params()
        .forEach((key, value) -> words.addAll(List.of(Param.OPTION.name(), key + "=" + value)));
    Map<String, Object> options = settings.options();
    // A smaller grid could lead to another reading.
    boolean inferred = options.remove("--infer") != null || entrant.foundCall().inferred();
    if (inferred && !entrant.foundCall().call().isEmpty()) {
      if (entrant.botClass().isEmpty()) {
        options.put("--call", List.of(entrant.foundCall().call()));
      } else {
        options.keySet().removeAll(Set.of("--call", "--adapter"));
      }
    }
    options.keySet().removeAll(Set.of("--gate", "--max-slowdown"));
    words.addAll(Settings.arguments(options));
    return ShellWords.forShell(words);
  }
}
