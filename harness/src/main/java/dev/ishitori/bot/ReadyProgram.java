package dev.ishitori.bot;

/** A bot that an argument describes in full, so that there are no files to build. */
public interface ReadyProgram extends Program {
  /** Returns a hash that changes when the bot does. */
  String sha256();

  /** Returns it with those of the parameters set that it has a place for. */
  default ReadyProgram with(Parameters parameters) {
    return this;
  }
}
