package dev.ishitori.store;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The kinds of stored record. A reader skips a tag that it does not know. */
public enum RecordKind {
  /** The fingerprint of the plan that the journal belongs to. */
  PLAN(16),
  /** One bot's {@link TrialResult}. */
  TRIAL(17),
  /** Games move by move, which a slice refers to. */
  TRANSCRIPTS(18),
  /** A {@link SliceResult}: a range of the games of one match. */
  SLICE(19),
  /** What an audit found out about one bot. */
  FINDINGS(20),
  /** Why the audit of one bot was given up. */
  UNJUDGED(21),
  /** What an audit's findings are held against. */
  CRITERIA(22),
  /** How the duel of two bots ended. */
  DUEL(23),
  FINISHED(24),
  /** One bot's chances in each position, for an exact league. */
  SURVEY(25),
  /** How long one bot's moves took. */
  TIMING(26),

  /** What one bot does in hidden parts, and just beyond the grid. */
  UNSEEN(27),

  /** What one student wrote, whether or not it loads. */
  SOURCES(30);

  private static final List<RecordKind> ALL = List.of(values());
  final int tag;

  RecordKind(int tag) {
    this.tag = tag;
  }

  static @Nullable RecordKind of(int tag) {
    for (RecordKind kind : ALL) {
      if (kind.tag == tag) {
        return kind;
      }
    }
    return null;
  }
}
