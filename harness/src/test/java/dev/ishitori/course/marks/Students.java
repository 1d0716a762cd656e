package dev.ishitori.course.marks;

import dev.ishitori.plan.Entrant;
import dev.ishitori.submission.Student;
import dev.ishitori.support.Jars;
import java.util.function.Function;

/** Students for the tests of marks and gradebooks. */
final class Students {
  static final Function<String, String> NO_COMMENTS = entrant -> "";

  private Students() {}

  static Entrant student(String entrant, String name, String id) {
    return Entrant.accepted(entrant, Entrant.Work.of(Entrant.Kind.GUARDED, ""))
        .withStudent(new Student(name, id, false));
  }

  /** Returns a bot that is compiled here, so that an audit need not start a compiler. */
  static byte[] jar(String body) {
    return Jars.jar(Jars.bot(body));
  }
}
