package dev.ishitori.course.marks;

import dev.ishitori.plan.Entrant;
import dev.ishitori.plan.FoundCall;
import dev.ishitori.submission.Student;
import java.util.List;
import java.util.function.Function;

/** Students for the tests of gradebooks. */
final class Students {
  static final Function<String, String> NO_COMMENTS = entrant -> "";

  private Students() {}

  static Entrant student(String entrant, String name, String id) {
    return new Entrant(
        entrant,
        entrant,
        Entrant.Status.ACCEPTED,
        Entrant.Kind.GUARDED,
        "",
        "",
        "",
        List.of(),
        true,
        new Student(name, id, false),
        false,
        List.of(),
        FoundCall.NOTHING);
  }
}
