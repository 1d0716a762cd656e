package dev.ishitori.match;

/** Receives the records of one attempt at a piece of work, in order. */
public interface Recording {
  default void stretch(Stretch stretch) {}

  /** Receives whole {@link Transcript}s, encoded one after another. */
  default void transcripts(byte[] games) {}

  /** Says that the work is complete. An attempt that never gets here counts for nothing. */
  default void finish() {}
}
