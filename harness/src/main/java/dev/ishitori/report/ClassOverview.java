package dev.ishitori.report;

import dev.ishitori.audit.MistakeKind;
import dev.ishitori.common.text.Amounts;
import dev.ishitori.course.marks.AuditResults;
import dev.ishitori.plan.Entrant;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** What a class's submissions have in common: their mistakes, and sometimes their bytes. */
final class ClassOverview {
  static final String HEADING = "The class's mistakes";
  private final Map<String, MistakeKind> mistakes = new LinkedHashMap<>();
  private final List<Entrant> students;
  private final Predicate<Entrant> withoutSource;

  /**
   * The students who make one mistake, and a sentence such as "17 use the formula for the other
   * ending (other-ending)", with the label that {@code --comments} takes.
   */
  record Group(String sentence, List<String> names) {}

  ClassOverview(AuditResults results) {

    for (Entrant entrant : results.audited()) {
      results.mistakeKind(entrant).ifPresent(kind -> mistakes.put(entrant.name(), kind));
    }
    students =
        results.entrants().stream()
            .filter(each -> each.student() != null && each.kind() != Entrant.Kind.NONE)
            .toList();
    withoutSource = each -> results.sources(each).files().isEmpty();
  }

  /** Returns what a bot does wrong, or nothing. */
  String mistakeOf(Entrant entrant) {
    return mistakes.containsKey(entrant.name())
        ? singular(mistakes.get(entrant.name()).deed())
        : "";
  }

  /** Returns the groups, the largest first. */
  List<Group> groups() {
    if (students.size() < 2) {
      return List.of();
    }
    return namesBy(each -> Optional.ofNullable(mistakes.get(each.name()))).entrySet().stream()
        .flatMap(group -> group.getKey().map(kind -> group(kind, group.getValue())).stream())
        .sorted(Comparator.comparingInt(group -> -group.names.size()))
        .toList();
  }

  private static Group group(MistakeKind kind, List<String> names) {
    String deed = names.size() == 1 ? "submission " + singular(kind.deed()) : kind.deed();
    return new Group(Amounts.grouped(names.size()) + " " + deed + " (" + kind.label() + ")", names);
  }

  /**
   * Returns a sentence for each set of submissions with the same bytes, where {@link Similar} has
   * no source to go by.
   */
  List<String> identical() {
    return namesBy(each -> withoutSource.test(each) ? each.sha256() : "").entrySet().stream()
        .filter(group -> !group.getKey().isEmpty())
        .map(Map.Entry::getValue)
        .filter(names -> names.size() > 1)
        .map(
            names ->
                "%s submissions are the same, byte for byte: %s."
                    .formatted(names.size(), String.join("; ", names)))
        .toList();
  }

  private <K> Map<K, List<String>> namesBy(Function<Entrant, K> key) {
    return students.stream()
        .collect(
            Collectors.groupingBy(
                key, LinkedHashMap::new, Collectors.mapping(Entrant::name, Collectors.toList())));
  }

  private static String singular(String kind) {
    return kind.replaceFirst(" ", "s ");
  }
}
