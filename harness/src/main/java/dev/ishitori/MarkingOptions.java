package dev.ishitori;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.ishitori.common.text.SmallFiles;
import dev.ishitori.course.marks.ClassList;
import dev.ishitori.course.marks.Criteria;
import dev.ishitori.course.marks.Gradebook;
import dev.ishitori.course.marks.Hold;
import dev.ishitori.course.marks.Marking;
import dev.ishitori.course.marks.Part;
import dev.ishitori.course.marks.Rubric;
import dev.ishitori.failure.BadInput;
import dev.ishitori.plan.Plan;
import dev.ishitori.plan.Settings;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The options of an audit that decide its marks. */
final class MarkingOptions {
  private static final BigDecimal USUAL_POINTS = new BigDecimal("100");
  private static final int MAX_PARTS = 100;
  @Nullable Path gradebook;
  @Nullable String column;
  @Nullable BigDecimal points;
  @Nullable Boolean raw;
  @Nullable Path adjustments;
  final List<Part> parts = new ArrayList<>();
  final List<String> only = new ArrayList<>();
  final Set<Hold> accepted = EnumSet.noneOf(Hold.class);

  /** On Gradescope the student sees the reason and can try again, so no mark is held. */
  boolean holds = true;

  /** The options with their files read, which is done before any bot is loaded. */
  interface Read {
    /** Matches the files to the entrants, and refuses those that could not be used afterwards. */
    Criteria criteria(Plan plan);
  }

  boolean asksForMarks() {
    return points != null
        || raw != null
        || adjustments != null
        || !parts.isEmpty()
        || !accepted.isEmpty();
  }

  /**
   * {@code marked} says whether marks are given, and {@code ofClass} whether there are submissions.
   */
  Read read(Settings settings, boolean marked, boolean ofClass) {
    if (gradebook != null && !ofClass) {
      throw new BadInput("--gradebook needs the students' work; add --submissions");
    }
    if (!only.isEmpty() && !ofClass) {
      throw new BadInput("--only picks students from a class; add --submissions");
    }
    if (column != null && gradebook == null) {
      throw new BadInput("--column names a column of the gradebook; add --gradebook");
    }
    if (parts.size() > MAX_PARTS) {
      throw new BadInput("--part: there are over " + MAX_PARTS + " parts; join some");
    }
    requirePartsAddUpTo(points, "--points is");
    var unused = new Rubric(marking(null), settings);
    byte[] book =
        gradebook == null
            ? null
            : SmallFiles.read(gradebook, "the gradebook", Gradebook.MAX_MEGABYTES);
    byte[] changes =
        adjustments == null
            ? null
            : SmallFiles.read(adjustments, "the adjustments", Gradebook.MAX_MEGABYTES);
    return plan -> criteria(plan, marked, book, changes);
  }

  private Criteria criteria(
      Plan plan, boolean marked, byte @Nullable [] file, byte @Nullable [] changes) {
    Charset encoding = plan.settings().findOptions().charset();
    Optional<Gradebook> book =
        Optional.ofNullable(file)
            .map(bytes -> new Gradebook(bytes, encoding, column, plan.entrants()));
    book.ifPresent(Gradebook::requireImportable);
    BigDecimal maximum = book.flatMap(Gradebook::maximum).orElse(null);
    requirePartsAddUpTo(maximum, "the gradebook's column is out of");
    book.ifPresent(
        found -> found.requireOutOf(points != null ? points : sumOfParts().orElse(null)));
    ClassList students = new ClassList(plan.entrants(), book.orElse(null));
    List<String> chosen;
    try {
      chosen = only.stream().map(text -> students.find(text).name()).toList();
    } catch (BadInput e) {
      throw new BadInput("--only: " + e.getMessage());
    }
    return new Criteria(
        marked ? marking(maximum) : null,
        file,
        book.map(Gradebook::encoding).orElse(null),
        column,
        null,
        Map.of(),
        arguments(),
        changes == null ? List.of() : students.adjustments(changes, encoding),
        chosen);
  }

  private Optional<BigDecimal> sumOfParts() {
    return parts.stream().map(Part::points).reduce(BigDecimal::add);
  }

  private void requirePartsAddUpTo(@Nullable BigDecimal total, String whose) {
    if (total != null && sumOfParts().orElse(total).compareTo(total) != 0) {
      throw new BadInput(
          "--part: the parts add up to "
              + sumOfParts().orElseThrow().toPlainString()
              + ", but "
              + whose
              + " "
              + total.toPlainString()
              + "; make them agree");
    }
  }

  private Marking marking(@Nullable BigDecimal maximum) {
    return new Marking(
        Optional.ofNullable(points)
            .or(() -> Optional.ofNullable(maximum))
            .or(this::sumOfParts)
            .orElse(USUAL_POINTS),
        requireNonNullElse(raw, false),
        List.copyOf(parts),
        holds ? List.copyOf(accepted) : null);
  }

  /** Returns the options as they would be typed, with no absolute path. */
  private List<String> arguments() {
    List<String> words = new ArrayList<>();
    BiConsumer<String, @Nullable Object> given =
        (option, value) -> {
          if (value != null) {
            Object shown =
                value instanceof Path path && path.isAbsolute() ? path.getFileName() : value;
            words.addAll(List.of(option, String.valueOf(shown).replaceFirst("^@", "@@")));
          }
        };
    given.accept("--gradebook", gradebook);
    given.accept("--column", column);
    given.accept("--points", points);
    given.accept("--mark", raw == null ? null : raw ? "raw" : "floor");
    parts.forEach(part -> given.accept("--part", part.argument()));
    given.accept("--adjust", adjustments);
    only.forEach(student -> given.accept("--only", student));
    if (!accepted.isEmpty()) {
      words.add(
          List.copyOf(accepted).equals(Hold.usual())
              ? "--accept"
              : accepted.stream().map(Hold::label).collect(joining(",", "--accept=", "")));
    }
    return words;
  }
}
