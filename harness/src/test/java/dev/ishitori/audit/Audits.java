package dev.ishitori.audit;

import dev.ishitori.api.Rules;
import dev.ishitori.bot.Console;
import dev.ishitori.bot.FindOptions;
import dev.ishitori.bot.WholeProgram;
import dev.ishitori.game.Rulesets;
import dev.ishitori.game.match.Limits;
import dev.ishitori.game.match.Player;
import dev.ishitori.game.match.Questioner;
import dev.ishitori.plan.Defaults;
import dev.ishitori.plan.GateOptions;
import dev.ishitori.plan.Job;
import dev.ishitori.plan.Settings;
import dev.ishitori.support.Scripted;
import java.util.List;
import java.util.Map;

/** Audits in the test's JVM. */
final class Audits {
  static final int SAMPLES = 3;
  static final int MAX_FAULTS = 2;

  private Audits() {}

  static Settings settings(Rules rules, String n, String m, GateOptions gate) {
    return new Settings(
        new Job.Audit(SAMPLES, null, gate),
        Rulesets.of(rules).name(),
        n,
        m,
        0,
        new Limits(1000, 1000, MAX_FAULTS, 64),
        FindOptions.DEFAULT);
  }

  /** Returns the settings of a check with the default gate and limits. */
  static Settings settings(int samples, String n, String m, long seed) {
    return new Settings(
        new Job.Audit(samples, null, GateOptions.DEFAULT),
        "misere",
        n,
        m,
        seed,
        Defaults.LIMITS,
        FindOptions.DEFAULT);
  }

  static Findings of(Settings settings, Player bot) {
    QuestionAudit audit = new QuestionAudit(settings, () -> {});
    Questioner.run(settings.matchSettings(), settings.audit().samples(), bot, audit);
    return audit.findings("x");
  }

  static int best(int stones, int m) {
    return Scripted.best(Rules.MISERE, stones, m);
  }

  static List<Comparison> compare(Baseline baseline, Settings settings, Map<String, Findings> now) {
    return Comparison.all(baseline, name -> settings, now, null);
  }

  /** Returns the settings of an audit of a whole program. */
  static Settings ofConsole(String rules, String n, String m, Console console) {
    return new Settings(
        Defaults.AUDIT.job(),
        rules,
        n,
        m,
        0,
        Defaults.LIMITS,
        WholeProgram.lookup(FindOptions.DEFAULT, console));
  }
}
