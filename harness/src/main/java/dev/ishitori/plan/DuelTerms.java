package dev.ishitori.plan;

/** The hypotheses of a duel in Elo, its error rates, and its cap on games. */
public record DuelTerms(double elo0, double elo1, double alpha, double beta, long maxGames) {}
