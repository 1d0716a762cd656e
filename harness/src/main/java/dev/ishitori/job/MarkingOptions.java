package dev.ishitori.job;

import static java.util.stream.Collectors.joining;

import dev.ishitori.common.text.SmallFiles;
import dev.ishitori.course.marks.Adjustment;
import dev.ishitori.course.marks.ClassList;
import dev.ishitori.course.marks.CommentFile;
import dev.ishitori.course.marks.Criteria;
import dev.ishitori.course.marks.Gradebook;
import dev.ishitori.course.marks.HandMark;
import dev.ishitori.course.marks.Hold;
import dev.ishitori.course.marks.Marking;
import dev.ishitori.course.marks.Part;
import dev.ishitori.failure.BadInput;
import dev.ishitori.plan.Given;
import dev.ishitori.plan.Option;
import dev.ishitori.plan.Options;
import dev.ishitori.plan.Plan;
import dev.ishitori.plan.Settings;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The options of an audit that decide its marks. */
public final class MarkingOptions {
  public static final Option<Path> GRADEBOOK =
      Option.path("--gradebook")
          .described(
              "FILE", "A CSV or .xlsx file, to be copied to the results with the marks filled in.");
  public static final Option<String> COLUMN =
      Option.text("--column")
          .described(
              "TITLE",
              "The gradebook's column for the marks; in a workbook it may be SHEET!TITLE.");
  public static final Option<BigDecimal> POINTS =
      Option.decimal("--points", "0.01", "1000000")
          .described("N", "The mark of a perfect bot (the gradebook's maximum, else 100).");
  public static final Option<String> MARK =
      Option.word("--mark", "floor", "raw")
          .described(
              "RULE",
              "floor (the default): what timid gets right earns nothing. raw: every position"
                  + " counts.");
  public static final Option<Part> PART =
      Option.of("--part", Part::parse)
          .described(
              "PART", "A part of the rubric, as in 'Small piles=5 -n 1..20'. May be repeated.");
  public static final Option<Path> ADJUST =
      Option.path("--adjust")
          .described(
              "FILE", "A CSV of student,change,reason, with changes such as +2, -10% or =18.");
  public static final Option<Adjustment> LATE =
      Option.of("--late", Adjustment::late)
          .described(
              "CHANGE",
              "A change such as -10% for all work that the site flags as late. A student's rows in"
                  + " --adjust replace it.");
  public static final Option<Path> BY_HAND =
      Option.path("--by-hand")
          .described(
              "FILE", "A CSV of student,part,mark,comment, for parts such as 'Style=5 by-hand'.");
  public static final Option<Path> COMMENTS =
      Option.path("--comments")
          .described(
              "FILE",
              "A CSV of kind,comment: your own words for each student who makes that kind of"
                  + " mistake.");
  public static final Option<Path> LEAGUE =
      Option.path("--league")
          .described(
              "DIR",
              "A run with --anonymize. Each student's feedback tells them their own pseudonym in"
                  + " it.");
  public static final Option<List<Hold>> ACCEPT =
      Option.of("--accept", MarkingOptions::causes)
          .described(
              "CAUSE",
              "Give the proposed marks that are held for these causes, as in"
                  + " --accept=rejected,exception. Bare, all but draft and by-hand.");
  public static final Option<String> ONLY =
      Option.text("--only")
          .described(
              "STUDENT",
              "Mark this student, by id or name, and leave the other cells alone. May be"
                  + " repeated.");
  public static final Option<Path> GRADESCOPE =
      Option.output("--gradescope")
          .described("FILE", "Write Gradescope's results.json for the one BOT.");

  public static final Option.Group GROUP =
      new Option.Group(
          "Marks",
          POINTS,
          PART,
          BY_HAND,
          ACCEPT,
          ADJUST,
          LATE,
          COMMENTS,
          LEAGUE,
          ONLY,
          MARK,
          GRADESCOPE);

  private static final BigDecimal USUAL_POINTS = new BigDecimal("100");
  private static final int MAX_PARTS = 100;

  private final Given given;
  private final List<Part> parts;
  private final List<Hold> accepted;
  private final byte @Nullable [] gradebook;
  private final byte @Nullable [] adjustments;
  private final byte @Nullable [] byHand;
  private final Map<String, String> comments;
  private final @Nullable OwnPseudonyms league;

  /** Checks the options and reads their files, which is done before any bot is loaded. */
  MarkingOptions(Given given, Settings settings) {
    this.given = given;
    parts = given.all(PART);
    accepted = given.all(ACCEPT).stream().flatMap(List::stream).distinct().sorted().toList();
    validate();
    marking(Optional.empty()).requireFits(settings);
    gradebook = content(GRADEBOOK, "the gradebook");
    adjustments = content(ADJUST, "the adjustments");
    byHand = content(BY_HAND, "the marks by hand");
    byte[] file = content(COMMENTS, "the comments");
    comments = file == null ? Map.of() : CommentFile.read(file, settings.findOptions().charset());
    league = given.find(LEAGUE).map(OwnPseudonyms::in).orElse(null);
  }

  private static List<Hold> causes(String text) {
    return text.isEmpty()
        ? Hold.usual()
        : Stream.of(text.split(",", -1)).map(Hold::toAccept).toList();
  }

  private byte @Nullable [] content(Option<Path> option, String what) {
    return given
        .find(option)
        .map(file -> SmallFiles.read(file, what, Gradebook.MAX_MEGABYTES))
        .orElse(null);
  }

  private void validate() {
    requireClass(GRADEBOOK, "needs the students' work");
    requireClass(ONLY, "picks students from a class");
    requireClass(LEAGUE, "tells the students of a class their pseudonyms");
    requireClass(LATE, "goes by the course site's flags");
    if (given.has(BY_HAND) && parts.stream().noneMatch(Part::byHand)) {
      throw new BadInput("--by-hand needs a part to fill; add one, as in --part 'Style=5 by-hand'");
    }
    if (given.has(COLUMN) && !given.has(GRADEBOOK)) {
      throw new BadInput("--column names a column of the gradebook; add --gradebook");
    }
    if (parts.size() > MAX_PARTS) {
      throw new BadInput("--part: there are over " + MAX_PARTS + " parts; join some");
    }
    given.find(POINTS).ifPresent(points -> requirePartsAddUpTo(points, "--points is"));
  }

  private void requireClass(Option<?> option, String why) {
    if (given.has(option) && !given.has(Options.SUBMISSIONS)) {
      throw new BadInput(option.name() + " " + why + "; add --submissions");
    }
  }

  /** What the findings are held against, and whose work has to be audited for that, by name. */
  record Matched(Criteria criteria, Predicate<String> wanted) {}

  /** Matches the files to the entrants, and refuses those that could not be used afterwards. */
  Matched match(Plan plan) {
    Charset encoding = plan.settings().findOptions().charset();
    String column = given.find(COLUMN).orElse(null);
    Optional<Gradebook> book =
        Optional.ofNullable(gradebook)
            .map(bytes -> new Gradebook(bytes, encoding, column, plan.entrants()));
    book.ifPresent(Gradebook::requireImportable);
    Optional<BigDecimal> maximum = book.flatMap(Gradebook::maximum);
    maximum.ifPresent(total -> requirePartsAddUpTo(total, "the gradebook's column is out of"));
    book.ifPresent(
        found -> found.requireOutOf(given.find(POINTS).or(this::sumOfParts).orElse(null)));
    ClassList students = new ClassList(plan.entrants(), book.orElse(null));
    List<String> chosen;
    try {
      chosen = given.all(ONLY).stream().map(text -> students.find(text).name()).toList();
    } catch (BadInput e) {
      throw new BadInput("--only: " + e.getMessage());
    }
    boolean marked =
        given.has(Options.SUBMISSIONS) || GROUP.options().stream().anyMatch(given::has);
    Criteria criteria =
        new Criteria(
            marked ? marking(maximum) : null,
            gradebook,
            book.map(Gradebook::encoding).orElse(null),
            column,
            null,
            null,
            Map.of(),
            arguments(),
            adjustments == null ? List.of() : students.adjustments(adjustments, encoding),
            given.find(LATE).orElse(null),
            byHand == null
                ? List.of()
                : HandMark.read(byHand, encoding, students, marking(maximum).byHand()),
            comments,
            league == null ? Map.of() : league.of(plan),
            chosen);
    return new Matched(criteria, students.namesFor(chosen)::contains);
  }

  private Optional<BigDecimal> sumOfParts() {
    return parts.stream().map(Part::points).reduce(BigDecimal::add);
  }

  private void requirePartsAddUpTo(BigDecimal total, String whose) {
    BigDecimal sum = sumOfParts().orElse(total);
    if (sum.compareTo(total) != 0) {
      throw new BadInput(
          "--part: the parts add up to %s, but %s %s; make them agree"
              .formatted(sum.toPlainString(), whose, total.toPlainString()));
    }
  }

  private Marking marking(Optional<BigDecimal> maximum) {
    return new Marking(
        given.find(POINTS).or(() -> maximum).or(this::sumOfParts).orElse(USUAL_POINTS),
        given.get(MARK, "floor").equals("raw"),
        parts,
        // On Gradescope the student sees the reason and can try again, so no mark is held.
        given.has(GRADESCOPE) ? null : accepted);
  }

  /** Returns the options as they would be typed, with no absolute path. */
  private List<String> arguments() {
    List<String> words = new ArrayList<>();
    BiConsumer<Option<?>, Object> add =
        (option, value) -> {
          Object shown =
              value instanceof Path path && path.isAbsolute() ? path.getFileName() : value;
          words.addAll(List.of(option.name(), String.valueOf(shown).replaceFirst("^@", "@@")));
        };
    for (Option<?> option : List.of(GRADEBOOK, COLUMN, POINTS, MARK)) {
      given.find(option).ifPresent(value -> add.accept(option, value));
    }
    parts.forEach(part -> add.accept(PART, part.argument()));
    for (Option<Path> option : List.of(ADJUST, COMMENTS, LEAGUE, BY_HAND)) {
      given.find(option).ifPresent(path -> add.accept(option, path));
    }
    given.find(LATE).ifPresent(late -> words.add(LATE.name() + "=" + late.change()));
    given.all(ONLY).forEach(student -> add.accept(ONLY, student));
    if (!accepted.isEmpty()) {
      words.add(
          accepted.equals(Hold.usual())
              ? "--accept"
              : accepted.stream().map(Hold::label).collect(joining(",", "--accept=", "")));
    }
    return words;
  }
}
