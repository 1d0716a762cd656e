package dev.ishitori.course.marks;

import static java.util.stream.Collectors.joining;

import dev.ishitori.common.text.SafeText;
import dev.ishitori.course.site.MatchKeys;
import dev.ishitori.failure.BadInput;
import dev.ishitori.plan.Entrant;
import dev.ishitori.submission.Student;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the one student that an instructor means by an id or a name. */
public final class StudentFinder {
  private final Map<String, Set<Entrant>> byKey = new HashMap<>();

  public StudentFinder(List<Entrant> entrants, @Nullable Gradebook gradebook) {
    for (Entrant entrant : new ClassList(entrants, Map.of(), gradebook).everyone()) {
      List<String> words = new ArrayList<>(List.of(entrant.name()));
      Student student = entrant.student();
      if (student != null) {
        words.addAll(List.of(student.name(), student.id()));
      }
      if (gradebook != null) {
        words.add(gradebook.owners().nameOf(entrant));
        words.addAll(gradebook.owners().idsOf(entrant));
      }
      words.stream()
          .flatMap(StudentFinder::keys)
          .forEach(key -> byKey.computeIfAbsent(key, unused -> new LinkedHashSet<>()).add(entrant));
    }
  }

  /** An id's parts cannot change places as a name's can. */
  private static Stream<String> keys(String text) {
    return text.isBlank()
        ? Stream.empty()
        : text.chars().anyMatch(Character::isDigit)
            ? Stream.of(MatchKeys.id(text.replaceFirst("^#", "")))
            : MatchKeys.name(text).stream().sorted();
  }

  private List<Entrant> matching(String text) {
    return keys(text)
        .flatMap(key -> byKey.getOrDefault(key, Set.of()).stream())
        .distinct()
        .toList();
  }

  boolean knows(String text) {
    return !matching(text).isEmpty();
  }

  /** Refuses words that match no student, or several. */
  public Entrant find(String text) {
    if (text.isBlank()) {
      throw new BadInput("no student is given; give an id or a name");
    }
    List<Entrant> found = matching(text);
    if (found.size() == 1) {
      return found.get(0);
    }
    String shown = "'" + SafeText.line(SafeText.clipped(text, 100)) + "'";
    throw new BadInput(
        found.isEmpty()
            ? shown
                + " matches no student; give an id or a whole name, as the download or the"
                + " gradebook has it"
            : shown
                + " matches "
                + found.size()
                + " students ("
                + found.stream().limit(5).map(StudentFinder::withId).collect(joining("; "))
                + "); "
                + (found.stream().anyMatch(each -> each.student() == null)
                    ? "give NAME=PATH the student's name in marks.csv"
                    : "give the id"));
  }

  List<Adjustment> adjustments(byte[] file) {
    return adjustments(file, null);
  }

  /** Reads the file of {@code --adjust}. */
  public List<Adjustment> adjustments(byte[] file, @Nullable Charset encoding) {
    return AdjustmentFile.read(file, encoding, this);
  }

  private static String withId(Entrant entrant) {
    Student student = entrant.student();
    return entrant.name()
        + (student == null || student.id().isEmpty() ? "" : ", id " + student.id());
  }
}
