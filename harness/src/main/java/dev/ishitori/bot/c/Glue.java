package dev.ishitori.bot.c;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.ishitori.bot.CourseFiles;
import dev.ishitori.submission.SubmittedFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Code that is compiled after a submission's source, where it reaches static functions, and that
 * gives the driver its take.
 *
 * @param parts the instructor's text, with ours around it
 * @param shown the part that messages may blame
 */
record Glue(List<Source> parts, Source shown) {
  /** The place of what we write. */
  static final String OURS = "the call";

  static final Glue NONE = new Glue(List.of(), ours(""));
  private static final String ADAPTERS_TAKE = "ishitori_adapter";

  // These say "signed", as some programs define int to be something else.
  private static final String PARAMETERS = "(signed stones, signed maxTake)";
  private static final String ENTRY =
      "long ishitori_take(long ishitori_n, long ishitori_m, long ishitori_start)";

  /** Makes glue of a file as it is, to see whether it compiles. */
  static Glue of(String place, SubmittedFile file) {
    Source source = new Source(place, file.name(), file.text(), true);
    return new Glue(List.of(source), source);
  }

  /** Makes the glue for an expression, which the {@code |} holds to a whole number. */
  static Glue call(Dialect dialect, String place, String expression) {
    Source call = Source.of(place, expression.replace('\n', ' '));
    return new Glue(
        List.of(
            ours("static long ishitori_call" + PARAMETERS + " {"),
            Source.of(place, "return ("),
            call,
            // An error in what follows then points at the call's end.
            Source.of(place, " ".repeat(expression.getBytes(UTF_8).length) + ") | 0; }"),
            entry(dialect, "ishitori_call(ishitori_n, ishitori_m)")),
        call);
  }

  /**
   * Makes the glue for an adapter, whose {@code take} may call a submission's of the same name.
   *
   * @param take where its own has its name
   */
  static Glue adapter(Dialect dialect, Spot take) {
    List<String> lines = new ArrayList<>(take.file().text().lines().toList());
    lines.set(
        take.line() - 1, take.before() + ADAPTERS_TAKE + take.after().substring("take".length()));
    Source adapter = Source.of(CourseFiles.ADAPTER, String.join("\n", lines));
    String parameters = StringUtils.substringBetween(adapter.text(), ADAPTERS_TAKE, ")");
    String arguments = parameters.contains(",") ? "(ishitori_n, ishitori_m)" : "(ishitori_n)";
    return new Glue(List.of(adapter, entry(dialect, ADAPTERS_TAKE + arguments)), adapter);
  }

  /**
   * Makes the glue that starts a whole program. The cast lets its main have any of the usual
   * parameters.
   *
   * @param result the type that its main gives
   */
  static Glue program(Dialect dialect, String result) {
    Source entry =
        ours(
            dialect.linkage()
                + "signed ishitori_program(signed ishitori_c, char **ishitori_v, char **ishitori_e)"
                + " { return ((signed (*)(signed, char **, char **)) main)(ishitori_c, ishitori_v,"
                + " ishitori_e)"
                + (result.equals("void") ? ", 0" : "")
                + "; }");
    return new Glue(List.of(entry), entry);
  }

  /** Makes a line for each reading that is not blank, so that an error's line tells which it is. */
  static Glue readings(Dialect dialect, List<String> calls) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < calls.size(); i++) {
      if (!calls.get(i).isEmpty()) {
        text.append(reading(dialect, i)).append(" { return (" + calls.get(i) + ") | 0; }");
      }
      text.append('\n');
    }
    Source lines = Source.of("--infer", text.toString());
    return new Glue(List.of(lines), lines);
  }

  /** Returns it with an entry that answers by reading i in a game from i + 1 stones. */
  Glue choosingAmong(Dialect dialect, int count) {
    String declarations =
        IntStream.range(0, count).mapToObj(i -> reading(dialect, i) + ";\n").collect(joining());
    String names =
        IntStream.range(0, count).mapToObj(i -> "ishitori_reading" + i).collect(joining(", "));
    return new Glue(
        List.of(
            shown,
            ours(
                declarations
                    + "static long (*ishitori_readings[])"
                    + PARAMETERS
                    + " = {"
                    + names
                    + "};"),
            entry(dialect, "ishitori_readings[ishitori_start - 1](ishitori_n, ishitori_m)")),
        shown);
  }

  /** Returns it after some declarations. */
  Glue after(String declarations) {
    return declarations.isEmpty()
        ? this
        : new Glue(Stream.concat(Stream.of(ours(declarations)), parts.stream()).toList(), shown);
  }

  /** Returns the part that a place in a message stands for. */
  Optional<Source> at(String place) {
    return Stream.concat(Stream.of(shown), parts.stream())
        .filter(part -> part.place().equals(place))
        .findFirst();
  }

  /** Returns the words in it that may name something of a submission's. */
  Set<String> names() {
    Set<String> names = Names.in(shown.text());
    names.removeAll(Set.of("stones", "maxTake", "main"));
    return names;
  }

  private static String reading(Dialect dialect, int index) {
    return dialect.linkage() + "long ishitori_reading" + index + PARAMETERS;
  }

  private static Source entry(Dialect dialect, String take) {
    return ours(dialect.linkage() + ENTRY + " { return " + take + "; }");
  }

  private static Source ours(String text) {
    return Source.of(OURS, text);
  }
}
