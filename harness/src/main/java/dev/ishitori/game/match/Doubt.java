package dev.ishitori.game.match;

/** Why a wrong answer may not show what a bot's author got wrong. Journals store the names. */
public enum Doubt {
  /** It is perfect when it is read another way, as with its parameters swapped. */
  SIGNATURE,
  /** Its wrong answers are right when it remembers no earlier game. */
  REMEMBERED,
  /** It is a whole program, which neither showed our pile nor ended when that was gone. */
  PILE,
  /** It times its thinking, and our clock may have cut that short. */
  CLOCK,
  /** It tried to write where it may not. */
  REFUSED
}
