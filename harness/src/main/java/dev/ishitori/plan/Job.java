package dev.ishitori.plan;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.ishitori.common.text.Amounts;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** A command that stores its results, with the settings that only it has and their options. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "command")
@JsonSubTypes({
  @JsonSubTypes.Type(value = Job.Run.class, name = "run"),
  @JsonSubTypes.Type(value = Job.Audit.class, name = "audit"),
  @JsonSubTypes.Type(value = Job.Duel.class, name = "duel")
})
public sealed interface Job {
  /** Returns the command's name. */
  String label();

  /** Returns it with the values that are given in place of its own. */
  Job with(Given given);

  /** Adds the options that say how much is played. */
  void spellSize(Spelling options);

  /** Adds its other options. */
  default void spellOthers(Spelling options) {}

  /**
   * A round-robin.
   *
   * @param games whether every game is written down
   * @param gauntlet the one bot that plays all the others, or null
   * @param exact whether matches are computed from the bots' chances
   */
  record Run(
      long rounds, boolean games, @Nullable String gauntlet, boolean anonymize, boolean exact)
      implements Job {
    public static final Option<Long> ROUNDS =
        Option.whole("--rounds", 1, 1_000_000_000)
            .described("N", "How often each position is played in a match (1).");
    public static final Option<Boolean> GAMES =
        Option.flag("--games", "Write every game to games.csv.");
    public static final Option<String> GAUNTLET =
        Option.text("--gauntlet").described("NAME", "Play only this bot's matches.");
    public static final Option<Boolean> ANONYMIZE =
        Option.flag("--anonymize", "Show pseudonyms, with the key in anonymize-key.csv.");
    public static final Option<Boolean> EXACT =
        Option.flag(
            "--exact", "Ask each bot once and compute the matches, so that no luck enters.");

    public static final Option.Group GROUP =
        new Option.Group("The league", EXACT, GAMES, GAUNTLET, ANONYMIZE);

    @Override
    public String label() {
      return "run";
    }

    @Override
    public Run with(Given given) {
      return new Run(
          given.get(ROUNDS, rounds),
          given.get(GAMES, games),
          given.find(GAUNTLET).orElse(gauntlet),
          given.get(ANONYMIZE, anonymize),
          given.get(EXACT, exact));
    }

    @Override
    public void spellSize(Spelling options) {
      options.put(ROUNDS, rounds);
    }

    @Override
    public void spellOthers(Spelling options) {
      options.put(GAMES, games);
      options.put(ANONYMIZE, anonymize);
      if (exact) {
        options.put(EXACT, true);
      }
      options.put(GAUNTLET, gauntlet);
    }
  }

  /**
   * An audit, which is a check if it has a gate.
   *
   * @param samples how often each position is asked
   * @param botMillis the time after which a bot is unjudged, or null for no limit
   */
  record Audit(int samples, @Nullable Long botMillis, @Nullable GateOptions gate) implements Job {
    public static final Option<Integer> SAMPLES =
        Option.count("--samples", 1, 1_000_000)
            .described("N", "How often each position is asked (20).");

    /** One sample cannot show whether a bot's answers vary. */
    public static final Option<Integer> CHECK_SAMPLES =
        Option.count("--samples", 2, 1_000_000).described("N", SAMPLES.help());

    public static final Option<Long> BOT_TIME =
        Option.millis("--bot-time")
            .described("TIME", "The total time after which a bot is unjudged (no limit).");
    public static final Option<String> GATE =
        Option.word("--gate", "all", "correctness")
            .described(
                "WHAT",
                "all (the default), or correctness to ignore the scores against opponents.");
    public static final Option<BigDecimal> MAX_SLOWDOWN =
        Option.decimal("--max-slowdown", "1", "1000000")
            .described("X", "Fail if the steps a move grow X-fold; with --against, the time.");

    @Override
    public String label() {
      return gate == null ? "audit" : "check";
    }

    @Override
    public Audit with(Given given) {
      return new Audit(
          given.get(SAMPLES, samples),
          given.find(BOT_TIME).orElse(botMillis),
          gate == null
              ? null
              : new GateOptions(
                  given.find(GATE).map("all"::equals).orElse(gate.scores()),
                  given.find(MAX_SLOWDOWN).orElse(gate.maxSlowdown())));
    }

    @Override
    public void spellSize(Spelling options) {
      options.put(SAMPLES, samples);
    }

    @Override
    public void spellOthers(Spelling options) {
      if (botMillis != null) {
        options.put(BOT_TIME, Amounts.time(botMillis));
      }
      if (gate != null) {
        // It is a check's default.
        options.byName().remove(FindingOptions.NO_INFER.name());
        options.put(GATE, gate.scores() ? null : "correctness");
        options.put(MAX_SLOWDOWN, gate.maxSlowdown());
      }
    }
  }

  /** A duel: its hypotheses in Elo, its error rates, and its cap on games. */
  record Duel(double elo0, double elo1, double alpha, double beta, long maxGames) implements Job {
    public static final Option<BigDecimal> ELO0 =
        Option.decimal("--elo0", "-1000", "1000")
            .described("ELO", "The lead that counts as not stronger (0).");
    public static final Option<BigDecimal> ELO1 =
        Option.decimal("--elo1", "-1000", "1000")
            .described("ELO", "The lead that counts as stronger (10).");
    public static final Option<BigDecimal> ALPHA =
        Option.decimal("--alpha", "0.000001", "0.49")
            .described("P", "The chance of 'stronger' when the lead is elo0 (0.05).");
    public static final Option<BigDecimal> BETA =
        Option.decimal("--beta", "0.000001", "0.49")
            .described("P", "The chance of 'not stronger' when the lead is elo1 (0.05).");
    public static final Option<Long> MAX_GAMES =
        Option.whole("--max-games", 2, 1_000_000_000_000L)
            .described("N", "The games after which the duel ends undecided (200000).");

    public static final Option.Group GROUP =
        new Option.Group("The test", ELO0, ELO1, ALPHA, BETA, MAX_GAMES);

    @Override
    public String label() {
      return "duel";
    }

    @Override
    public Duel with(Given given) {
      return new Duel(
          given.find(ELO0).map(BigDecimal::doubleValue).orElse(elo0),
          given.find(ELO1).map(BigDecimal::doubleValue).orElse(elo1),
          given.find(ALPHA).map(BigDecimal::doubleValue).orElse(alpha),
          given.find(BETA).map(BigDecimal::doubleValue).orElse(beta),
          given.get(MAX_GAMES, maxGames));
    }

    @Override
    public void spellSize(Spelling options) {
      options.put(ELO0, Amounts.plain(elo0));
      options.put(ELO1, Amounts.plain(elo1));
      options.put(ALPHA, Amounts.plain(alpha));
      options.put(BETA, Amounts.plain(beta));
      options.put(MAX_GAMES, maxGames);
    }
  }
}
