package dev.ishitori.bot;

import static java.util.Objects.requireNonNull;

import dev.ishitori.bot.BuildResult.Built;
import dev.ishitori.failure.BadInput;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Takes a submission for a console game although nobody said that it is one. It is built anew, as a
 * language builds a whole program in another way than a function, and then played.
 */
public final class WholeProgram {
  private WholeProgram() {}

  /**
   * Returns the game of a language that has nothing but whole programs.
   *
   * @throws BadInput if it is none, or its dialogue cannot be worked out
   * @throws NotLoaded likewise
   */
  public static Built require(Language language, BuildRequest request, Host host) {
    if (request.lookup().infer() == FindOptions.Infer.NONE) {
      throw new BadInput(
          "it can be judged only as a whole program; give --infer, or --console and --says");
    }
    BuildRequest whole = request.forWholeProgram();
    return taken(played(built(language, whole, host), whole), whole, request);
  }

  /** Returns the game if its dialogue can be worked out, and is a wanted one. */
  static Optional<Built> ifWanted(
      Language language, BuildRequest request, Host host, Predicate<FoundDialogue> wanted) {
    BuildRequest whole = request.forWholeProgram();
    try {
      return Optional.of(played(built(language, whole, host), whole))
          .filter(game -> wanted.test(requireNonNull(game.dialogue())))
          .map(game -> taken(game, whole, request));
    } catch (BadInput | NotLoaded e) {
      return Optional.empty();
    }
  }

  /**
   * Returns the game, unless the work has no program that runs.
   *
   * @throws BadInput if it has, but no dialogue holds
   * @throws NotLoaded if the program is rejected
   */
  static Optional<Built> lastResort(Language language, BuildRequest request, Host host) {
    BuildRequest whole = request.forWholeProgram();
    Built game;
    try {
      game = built(language, whole, host);
    } catch (BadInput | NotLoaded e) {
      if (e instanceof NotLoaded failed && failed.result() instanceof BuildResult.Rejected) {
        throw failed;
      }
      return Optional.empty();
    }
    return Optional.of(taken(played(game, whole), whole, request));
  }

  /** Returns the options with which a whole program is built and played. */
  public static FindOptions lookup(FindOptions job, Console dialogue) {
    return new FindOptions(
        job.method(),
        job.botClass(),
        List.of(),
        List.of(),
        job.with(),
        FindOptions.Infer.NONE,
        job.runners(),
        job.python(),
        dialogue,
        job.encoding());
  }

  private static Built built(Language language, BuildRequest whole, Host host) {
    BuildResult result = language.build(whole, host);
    if (result instanceof Built game) {
      return game;
    }
    throw new NotLoaded("it gives no whole program", result);
  }

  private static Built played(Built game, BuildRequest whole) {
    return game.with(whole.dialogues().apply(game.program()));
  }

  /** What was chosen on the way to a function has no bearing on the game. */
  private static Built taken(Built game, BuildRequest whole, BuildRequest request) {
    request.choices().clear();
    request.choices().addAll(whole.choices());
    return game;
  }
}
