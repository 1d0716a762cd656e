package dev.ishitori.bot;

import dev.ishitori.game.match.MatchSettings;
import dev.ishitori.submission.SubmittedFile;
import dev.ishitori.submission.Unpacked;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One submission to build.
 *
 * @param named the one file that the user named, or null for a folder or a student's upload
 * @param settings what the bot will play under
 * @param trusted whether {@code --trust} names it
 * @param fromClass whether it is a student's: from a download, an appeal, or for Gradescope
 * @param choices gets a sentence for each choice that the build makes among files or classes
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
    Set<String> choices) {
  /** Returns the adapter that this submission is to be built with, if it has one. */
  public Optional<SubmittedFile> adapterFor(Language language) {
    return lookup.adapters().isEmpty() ? Optional.empty() : course.adapterFor(language);
  }
}
