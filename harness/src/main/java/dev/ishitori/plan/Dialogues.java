package dev.ishitori.plan;

import dev.ishitori.bot.FoundDialogue;
import dev.ishitori.bot.OwnSources;
import dev.ishitori.bot.Program;
import dev.ishitori.failure.BadInput;

/** Works out how to talk to a whole program. */
public interface Dialogues {
  /**
   * Completes the dialogue of the settings.
   *
   * @throws BadInput if no dialogue holds
   */
  FoundDialogue workOut(Settings settings, Program game, OwnSources sources);
}
