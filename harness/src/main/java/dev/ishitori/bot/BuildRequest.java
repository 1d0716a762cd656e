package dev.ishitori.bot;

import dev.ishitori.game.match.MatchSettings;
import dev.ishitori.submission.SubmittedFile;
import dev.ishitori.submission.Unpacked;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One submission to build.
 *
 * @param named the one file that the user named, or null for a folder or a student's upload
 * @param settings what the bot will play under
 * @param trusted whether {@code --trust} names it
 * @param fromClass whether it is a student's: from a download, an appeal, or for Gradescope
 * @param choices gets a sentence for each choice that the build makes among files or classes
 * @param dialogues plays a whole program to work out its dialogue, or throws {@code BadInput}
 */
public record BuildRequest(
    Unpacked files,
    @Nullable SubmittedFile named,
    FindOptions lookup,
    Parameters parameters,
    CourseFiles course,
    MatchSettings settings,
    boolean trusted,
    boolean fromClass,
    Set<String> choices,
    Function<Program, FoundDialogue> dialogues) {
  /** Returns the request for the same files as a console game, with no choice made yet. */
  BuildRequest forWholeProgram() {
    return anew(WholeProgram.lookup(lookup, Console.UNKNOWN));
  }

  /** Returns the request for the same files with other options, and no choice made yet. */
  BuildRequest anew(FindOptions other) {
    return new BuildRequest(
        files,
        named,
        other,
        parameters,
        course,
        settings,
        trusted,
        fromClass,
        new LinkedHashSet<>(),
        dialogues);
  }

  /** Returns the adapter that this submission is to be built with, if it has one. */
  public Optional<SubmittedFile> adapterFor(Language language) {
    return lookup.adapters().isEmpty() ? Optional.empty() : course.adapterFor(language);
  }
}
