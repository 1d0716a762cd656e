package dev.ishitori.api;

/** How a game ends. */
public enum Rules {
  /** Whoever takes the last stone loses. A bot is asked at 1 stone too. */
  MISERE,
  /** Emptying the pile is illegal. Whoever faces 1 stone has lost, and is not asked. */
  LEAVE_ONE,
  /** Whoever takes the last stone wins. */
  NORMAL
}
