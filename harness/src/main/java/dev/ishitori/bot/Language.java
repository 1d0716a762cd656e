package dev.ishitori.bot;

import dev.ishitori.submission.SubmittedFile;
import dev.ishitori.submission.Unpacked;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Turns a submission's files into a {@link Program}.
 *
 * <p>A language is listed in {@code META-INF/services}. Each job makes its own instance, builds
 * several submissions with it at once, and closes it once the bots are loaded.
 */
public interface Language extends AutoCloseable {
  String name();

  /**
   * Returns the extensions of its sources, in lower case and without the dot; none if no call or
   * adapter can be written in it.
   */
  default Set<String> extensions() {
    return Set.of();
  }

  /** Returns whether only the sandbox stands between its bots and the machine. */
  default boolean needsSandbox() {
    return true;
  }

  /** Returns its turn to be offered a submission: lowest first, and then by name. Java's is 0. */
  default int order() {
    return 100;
  }

  /** Returns a file that the user named, and after it any files around it that it needs. */
  default List<SubmittedFile> withNeighbours(
      Path path, SubmittedFile file, FindOptions options, Host host) {
    return List.of(file);
  }

  /** Returns the bots that a plugin lists, each as {@code PATH#Class} would name it. */
  default List<String> providers(Unpacked plugin) {
    return List.of();
  }

  /** Returns whether the files hold code in this language. It runs nothing. */
  boolean accepts(Unpacked files, FindOptions lookup);

  /**
   * Builds the bot, usually by handing the files to the {@link Finder} as {@link Code}. The result
   * must not need the request's files, which are closed next.
   *
   * @throws HarnessFailure if the harness or its machine fails
   */
  BuildResult build(BuildRequest request, Host host);

  /**
   * Returns what is wrong with a call whatever the submission, in the compiler's words; nothing if
   * it may fit one.
   */
  default List<String> mistakesIn(String call, CourseFiles course, Host host) {
    return List.of();
  }

  /** Likewise for the course's adapter and other code in this language. */
  default List<String> mistakesIn(CourseFiles course, Host host) {
    return List.of();
  }

  /** Returns the bot that a whole command starts in a folder, if this language runs commands. */
  default Optional<ReadyProgram> command(List<String> words, Path folder) {
    return Optional.empty();
  }

  /** Ends what it kept from one build to the next, such as a compiler. */
  @Override
  default void close() {}

  /**
   * Returns whether an option of the user's hands it its files. No later language is then tried.
   */
  default boolean isAskedFor() {
    return false;
  }
}
