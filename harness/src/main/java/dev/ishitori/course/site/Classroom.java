package dev.ishitori.course.site;

import dev.ishitori.submission.Student;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** GitHub Classroom. Its clones are {@link Plain} folders, each called {@code assignment-login}. */
final class Classroom implements Site {
  private static final Pattern LOGIN = Pattern.compile("github[ _]?username");

  @Override
  public String name() {
    return "GitHub Classroom";
  }

  @Override
  public Optional<SiteSheet> gradebook(Table table, List<Student> work) {
    int column = table.column(LOGIN, -1);
    if (column < 0) {
      return Optional.empty();
    }
    Set<String> logins =
        table.rows().mapToObj(row -> table.plain(row, column)).collect(Collectors.toSet());
    // Logins have hyphens too, so the prefix is the shortest that leaves a login most often.
    Map<String, Integer> votes = new TreeMap<>(Map.of("", 0));
    for (Student each : work) {
      String folder = MatchKeys.plain(each.name());
      IntStream.range(0, folder.length())
          .filter(at -> at == 0 || folder.charAt(at - 1) == '-')
          .filter(at -> logins.contains(folder.substring(at)))
          .forEach(at -> votes.merge(folder.substring(0, at), 1, Integer::sum));
    }
    String prefix = Collections.max(votes.entrySet(), Map.Entry.comparingByValue()).getKey();
    return Optional.of(new Roster(table, logins, prefix));
  }

  /**
   * The roster, or the table of grades.
   *
   * @param prefix what the clones' names have before the login: the assignment and a hyphen
   */
  private record Roster(Table table, Set<String> logins, String prefix) implements SiteSheet {

    @Override
    public Student listed(Student work) {
      String folder = MatchKeys.plain(work.name());
      return folder.startsWith(prefix) && logins.contains(folder.substring(prefix.length()))
          ? new Student("", folder.substring(prefix.length()), work.late())
          : work;
    }

    @Override
    public List<Integer> markColumns() {
      List<Integer> awarded = table.columns("points_awarded"::equals);
      return awarded.isEmpty() ? SiteSheet.super.markColumns() : awarded;
    }
  }
}
