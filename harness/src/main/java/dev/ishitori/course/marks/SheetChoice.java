package dev.ishitori.course.marks;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.ishitori.common.text.SafeText;
import dev.ishitori.course.sheet.Sheet;
import dev.ishitori.course.sheet.Workbook;
import dev.ishitori.course.site.MatchKeys;
import dev.ishitori.course.site.Site;
import dev.ishitori.course.site.SiteSheet;
import dev.ishitori.failure.BadInput;
import dev.ishitori.plan.Entrant;
import dev.ishitori.submission.Names;
import dev.ishitori.submission.Student;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The sheet of a gradebook that gets the marks.
 *
 * @param teamByMember the members of teams, who have only a name and a student, each with the
 *     team's submission
 * @param name empty unless it was picked from several without being named
 * @param column what {@code --column} says, less the sheet's name
 */
record SheetChoice(
    StudentRows students,
    Map<Entrant, Entrant> teamByMember,
    String name,
    @Nullable String column) {
  /** Takes the sheet named as in {@code --column SHEET!TITLE}, or else the only one that fits. */
  static SheetChoice of(
      byte[] file, @Nullable Charset encoding, @Nullable String column, List<Entrant> submissions) {
    if (!Workbook.isOne(file)) {
      return read(Sheet.parse(file, encoding), "", column, submissions);
    }
    Workbook book = new Workbook(file);
    for (int end = 0; column != null && (end = column.indexOf('!', end + 1)) > 0; ) {
      String wanted = MatchKeys.plain(column.substring(0, end));
      String title = column.substring(end + 1).strip();
      for (String name : book.sheets()) {
        if (MatchKeys.plain(name).equals(wanted)) {
          return read(book.sheet(name), "", title.isEmpty() ? null : title, submissions);
        }
      }
    }
    if (column != null && column.matches("(?s).+!\\S.*")) {
      throw new BadInput(
          "--column '" + column + "' names no sheet; it has " + listed(book.sheets().stream()));
    }
    List<String> names = book.visibleSheets();
    if (names.size() == 1) {
      return read(book.sheet(names.get(0)), "", column, submissions);
    }
    List<SheetChoice> withStudents = new ArrayList<>();
    List<String> reasons = new ArrayList<>();
    for (String name : names) {
      try {
        withStudents.add(read(book.sheet(name), name, column, submissions));
      } catch (BadInput e) {
        reasons.add("On '" + name + "', " + e.getMessage());
      }
    }
    List<SheetChoice> withColumn =
        withStudents.stream()
            .filter(each -> !MarkColumn.candidates(each.students.site(), column).isEmpty())
            .toList();
    List<SheetChoice> fitting = withColumn.isEmpty() ? withStudents : withColumn;
    if (fitting.isEmpty()) {
      throw new BadInput(
          "none of its sheets (%s) can be filled in. %s"
              .formatted(listed(names.stream()), reasons.get(0)));
    }
    if (fitting.size() > 1) {
      String sheets = listed(fitting.stream().map(SheetChoice::name));
      throw new BadInput(
          "several sheets could take the marks (%s); name one, as in --column '%s!%s'"
              .formatted(
                  sheets, fitting.get(0).name, requireNonNullElse(column, MarkColumn.ADDED)));
    }
    return fitting.get(0);
  }

  private static SheetChoice read(
      Sheet sheet, String name, @Nullable String column, List<Entrant> submissions) {
    if (IntStream.range(0, sheet.height()).allMatch(sheet::isBlank)) {
      throw new BadInput("it is empty; export it again");
    }
    List<Student> work = submissions.stream().map(Entrant::student).toList();
    SiteSheet site = Site.gradebookIn(sheet, work).orElse(null);
    Map<Entrant, Student> people = new LinkedHashMap<>();
    submissions.forEach(each -> people.put(each, requireNonNull(each.student())));
    Map<Entrant, Entrant> teamByMember = new LinkedHashMap<>();
    if (site != null) {
      people.replaceAll((entrant, student) -> site.listed(student));
      Names names = new Names();
      names.assign(submissions.stream().map(Entrant::name).toList());
      for (Map.Entry<Student, Student> inGroup : site.groupByMember().entrySet()) {
        Student student = inGroup.getKey();
        Entrant member = Entrant.missing(names.assign(List.of(student.name())).get(0), student);
        people.put(member, student);
        teamByMember.put(member, submissions.get(work.indexOf(inGroup.getValue())));
      }
    }
    return new SheetChoice(new StudentRows(sheet, site, people), teamByMember, name, column);
  }

  private static String listed(Stream<String> names) {
    return SafeText.clipped(names.collect(joining(", ")), 300);
  }
}
