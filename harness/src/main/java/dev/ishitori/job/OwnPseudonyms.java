package dev.ishitori.job;

import dev.ishitori.failure.BadInput;
import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.Plan;
import dev.ishitori.store.RunFolder;
import dev.ishitori.submission.Student;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;

/** Finds the students of an audit in the league that {@code --league} names. */
record OwnPseudonyms(Plan league) {
  static OwnPseudonyms in(Path folder) {
    try (RunFolder run = RunFolder.openToRead(folder)) {
      if (!run.plan().settings().anonymize()) {
        throw new BadInput(
            "--league: " + folder + " has no pseudonyms; give a folder of 'run --anonymize'");
      }
      return new OwnPseudonyms(run.plan());
    }
  }

  /** Returns the pseudonym of each who is surely there, by the entrant's name. */
  Map<String, String> of(Plan audit) {
    Map<String, String> found = new TreeMap<>();
    for (Entrant work : audit.entrants()) {
      league.entrants().stream()
          .filter(player -> isOfOneStudent(player, work))
          .forEach(player -> found.put(work.name(), player.shownAs()));
    }
    if (found.isEmpty()) {
      throw new BadInput(
          "--league: none of these students is in that league under the same name and id; give"
              + " the league of this download");
    }
    return found;
  }

  /** A namesake with another id is somebody else. */
  private static boolean isOfOneStudent(Entrant player, Entrant work) {
    Student one = player.student();
    Student other = work.student();
    return one != null
        && other != null
        && player.name().equals(work.name())
        && one.id().equals(other.id());
  }
}
