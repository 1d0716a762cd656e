package dev.ishitori.audit;

import dev.ishitori.bot.Console;
import dev.ishitori.bot.ConsoleSession;
import dev.ishitori.bot.FoundDialogue;
import dev.ishitori.plan.Settings;

/** Works out how to talk to a whole program. */
final class Dialogues {
  private Dialogues() {}

  /** Completes the dialogue of the settings, or throws {@link GivenUp}. */
  static FoundDialogue workOut(Settings settings, ConsoleSession session, Runnable pulse) {
    Console console = settings.findOptions().console();
    if (console == null || console.answers() == null || console.says() == null) {
      throw new GivenUp("its dialogue is not known; give --console and --says");
    }
    return new FoundDialogue(console, settings.n(), settings.m(), true);
  }
}
