package dev.ishitori.course.site;

import static java.util.stream.Collectors.joining;

import dev.ishitori.submission.Student;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Moodle's grading worksheet. Its columns are found by their titles and, in other languages, by
 * Moodle's order: the participant, the name and other details unless marking is blind, the status,
 * perhaps the group and the marker, the grade, its maximum or its scale, perhaps the state of
 * marking, and whether the grade can be changed.
 */
final class MoodleSheet implements SiteSheet {
  private static final Pattern PARTICIPANT = Pattern.compile("(\\D{2,})(\\d+)");
  private static final Pattern IDENTIFIER = Pattern.compile("identifier");
  private static final Pattern NAME = Pattern.compile("full name");
  private static final Pattern STATUS = Pattern.compile("status|statut|estado|stato|ステータス|状态");
  private static final Pattern MAXIMUM = Pattern.compile("maximum grade|bestwertung|最大評点|scale");
  private static final Pattern CHANGEABLE = Pattern.compile("grade can be changed");
  private static final Pattern NO = Pattern.compile("no|nein|non|nee|não|nej|nie|ei|нет|いいえ|否");
  private static final Pattern COMMENT =
      Pattern.compile(
          "feedback comments|フィードバックコメント|feedback als kommentar|feedback par"
              + " commentaires|comentarios de retroalimentación");

  /** A length of time has a number. So has the date of an extension, but that has a year too. */
  private static final Pattern DELAY = Pattern.compile("(?!.*\\d{4}).*\\d.*");

  /** Of the states of work, only "Draft (not submitted)" has brackets, in any language. */
  private static final Pattern DRAFT = Pattern.compile("draft|.+\\(.+\\)");

  private final Table table;
  private final int identifier;
  private final List<Integer> rows;
  private final int maximum;
  private final int grade;
  private final int name;
  private final int status;
  private final int changeable;
  private final MoodleGroups groups;

  private MoodleSheet(Table table, int identifier, List<Integer> rows, List<Student> work) {
    this.table = table;
    this.identifier = identifier;
    this.rows = rows;
    maximum =
        table.column(
            MAXIMUM,
            IntStream.range(2, table.titles().size()).filter(this::holdsMaximum).max().orElse(-1));
    grade = table.column(Titles.GRADE, maximum - 1);
    changeable = table.column(CHANGEABLE, -1);
    name =
        table.column(
            NAME, table.column(STATUS, -1) == identifier + 1 ? identifier : identifier + 1);
    Map<Integer, Student> participants = new TreeMap<>();
    rows.forEach(row -> participants.put(row, participant(row)));
    groups = new MoodleGroups(table, grade, participants, work);
    status = table.column(STATUS, (groups.column() < 0 ? grade : groups.column()) - 1);
  }

  static Optional<SiteSheet> of(Table table, List<Student> work) {
    int titledAt = table.column(IDENTIFIER, -1);
    int first =
        table
            .rows()
            .filter(row -> titledAt < 0 || !table.plain(row, titledAt).isEmpty())
            .findFirst()
            .orElse(table.header());
    int identifier =
        table.column(
            IDENTIFIER,
            IntStream.range(0, table.titles().size())
                .filter(column -> !part(table.plain(first, column), 1).isEmpty())
                .findFirst()
                .orElse(-1));
    String word = part(table.plain(first, identifier), 1);
    if (word.isEmpty() || part(table.title(identifier), 1).equals(word)) {
      return Optional.empty();
    }
    List<Integer> rows =
        table
            .rows()
            .filter(row -> part(table.plain(row, identifier), 1).equals(word))
            .boxed()
            .toList();
    MoodleSheet sheet = new MoodleSheet(table, identifier, rows, work);
    // An instructor's own sheet may have ids such as "cs101", and a column that is all one number.
    boolean titled =
        table.has(MAXIMUM.asMatchPredicate())
            ? word.startsWith("participant") || table.column(STATUS, -1) >= 0
            : word.startsWith("participant") && table.column(COMMENT, -1) >= 0;
    Set<String> ids = work.stream().map(Student::id).collect(Collectors.toSet());
    boolean fitsDownload =
        sheet.maximum > 0
            && (!sheet.groupByMember().isEmpty()
                || rows.stream().anyMatch(row -> ids.contains(sheet.participant(row).id())));
    return sheet.grade >= 0 && (titled || fitsDownload) ? Optional.of(sheet) : Optional.empty();
  }

  /** Returns the word or the number of "Participant 12"; nothing for another cell. */
  private static String part(String cell, int part) {
    Matcher parts = PARTICIPANT.matcher(cell);
    return parts.matches() ? parts.group(part) : "";
  }

  private Student participant(int row) {
    return new Student(table.sheet().get(row, name), part(table.plain(row, identifier), 2), false);
  }

  /** Full marks for all look the same, so the last such column is the one. A scale has lines. */
  private boolean holdsMaximum(int column) {
    String first = table.plain(rows.get(0), column);
    boolean number = table.sheet().number(rows.get(0), column).isPresent();
    return (number || first.contains("\n"))
        && rows.stream()
            .allMatch(
                row ->
                    table.plain(row, column).equals(first)
                        && (!number || table.plain(row, column - 1).matches("[\\d.,]*")));
  }

  @Override
  public Table table() {
    return table;
  }

  @Override
  public boolean isClosed() {
    return true;
  }

  /** Under blind marking, every folder is called "Participant". */
  @Override
  public Student listed(Student work) {
    String word = part(table.plain(rows.get(0), identifier), 1).strip();
    if (groups.isGroup(work)) {
      return new Student("", "", false);
    }
    return MatchKeys.plain(work.name()).equals(word) ? new Student("", work.id(), false) : work;
  }

  @Override
  public Map<Student, Student> groupByMember() {
    return groups.groupByMember();
  }

  /** Returns the parts of a status such as "Submitted for grading - 2 days late". */
  private Stream<String> status(int row) {
    return Stream.of(table.plain(row, status).split(" \\p{Pd} ", -1));
  }

  @Override
  public boolean isLate(int row) {
    return status(row).skip(1).anyMatch(DELAY.asMatchPredicate());
  }

  @Override
  public boolean isDraft(int row) {
    return status(row).limit(1).anyMatch(DRAFT.asMatchPredicate());
  }

  @Override
  public boolean isLocked(int row) {
    return (changeable >= 0 ? IntStream.of(changeable) : IntStream.of(maximum + 1, maximum + 2))
        .anyMatch(column -> NO.matcher(table.plain(row, column)).matches());
  }

  @Override
  public List<Integer> markColumns() {
    return List.of(grade);
  }

  @Override
  public Optional<BigDecimal> maximum(String title) {
    return title.equals(table.title(grade))
        ? table.sheet().number(rows.get(0), maximum)
        : SiteSheet.super.maximum(title);
  }

  @Override
  public Optional<String> refusal(int column) {
    String scale = table.shown(rows.get(0), maximum);
    return column != grade || !(scale.contains("\n") || table.title(maximum).equals("scale"))
        ? Optional.empty()
        : Optional.of(
            "the assignment is graded on a scale ("
                + scale.lines().collect(joining(", "))
                + "), so Moodle would drop numbers; set its grade type to Point and download the"
                + " worksheet again, or leave out --gradebook");
  }

  @Override
  public List<Integer> commentColumns() {
    return table.columns(COMMENT.asMatchPredicate());
  }

  @Override
  public boolean takesHtml(int row) {
    return true;
  }

  @Override
  public List<String> notes() {
    return groups.notes();
  }
}
