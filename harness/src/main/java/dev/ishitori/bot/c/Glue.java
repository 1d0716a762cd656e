package dev.ishitori.bot.c;

import static java.util.stream.Collectors.joining;

import dev.ishitori.bot.CourseFiles;
import dev.ishitori.submission.SubmittedFile;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Code that is compiled after a submission's source, where it reaches static functions, and that
 * gives the driver its take.
 *
 * @param parts the instructor's text, with ours around it
 * @param shown the part that messages may blame
 */
record Glue(List<Source> parts, Source shown) {
  private static final String ADAPTERS_TAKE = "ishitori_adapter";

  // These say "signed", as some programs define int to be something else.
  private static final String PARAMETERS = "(signed stones, signed maxTake)";
  private static final String ENTRY =
      "long ishitori_take(long ishitori_n, long ishitori_m, long ishitori_start)";

  /** Makes the glue for an expression, which the {@code |} holds to a whole number. */
  static Glue call(Dialect dialect, String place, String expression) {
    Source call = Source.of(place, expression.replace('\n', ' '));
    return new Glue(
        List.of(
            ours(
                "static long ishitori_call"
                    + PARAMETERS
                    + " {\n#line 1 \""
                    + Rewriter.OWN
                    + place
                    + "\"\nreturn ("),
            call,
            Source.of(place, ") | 0; }"),
            entry(dialect, "ishitori_call(ishitori_n, ishitori_m)")),
        call);
  }

  /** Makes the glue for an adapter, whose {@code take} may call a submission's of the same name. */
  static Optional<Glue> adapter(Dialect dialect, SubmittedFile file) {
    Source given = new Source(file, CourseFiles.ADAPTER, true);
    return given.outline.routines.stream()
        .filter(each -> each.fullName().equals("take"))
        .findFirst()
        .map(
            take -> {
              int name =
                  given.code.lastIndexOf(
                      "take", given.code.lastIndexOf('(', take.end() - take.body().length()));
              Source adapter =
                  Source.of(
                      CourseFiles.ADAPTER,
                      given.text.substring(0, name)
                          + ADAPTERS_TAKE
                          + given.text.substring(name + "take".length()));
              return new Glue(
                  List.of(
                      adapter,
                      entry(
                          dialect,
                          ADAPTERS_TAKE
                              + (take.parameters().size() == 1
                                  ? "(ishitori_n)"
                                  : "(ishitori_n, ishitori_m)"))),
                  adapter);
            });
  }

  /**
   * Makes the glue that starts a whole program. The cast lets its main have any of the usual
   * parameters.
   */
  static Glue program(Dialect dialect, Routine main) {
    Source entry =
        ours(
            dialect.linkage()
                + "signed ishitori_program(signed ishitori_c, char **ishitori_v, char **ishitori_e)"
                + " { return ((signed (*)(signed, char **, char **)) main)(ishitori_c, ishitori_v,"
                + " ishitori_e)"
                + (main.isVoid() ? ", 0" : "")
                + "; }");
    return new Glue(List.of(entry), entry);
  }

  /** Makes a line for each reading that is not blank, so that an error's line tells which it is. */
  static Glue readings(Dialect dialect, List<String> calls) {
    Source lines =
        Source.of(
            "--infer",
            IntStream.range(0, calls.size())
                .mapToObj(
                    i ->
                        calls.get(i).isEmpty()
                            ? ""
                            : reading(dialect, i) + " { return (" + calls.get(i) + ") | 0; }")
                .collect(joining("\n")));
    return new Glue(List.of(lines), lines);
  }

  /** Returns it with an entry that answers by reading i in a game from i + 1 stones. */
  Glue choosingAmong(Dialect dialect, int count) {
    Source table =
        ours(
            IntStream.range(0, count).mapToObj(i -> reading(dialect, i) + ";\n").collect(joining())
                + IntStream.range(0, count)
                    .mapToObj(i -> "ishitori_reading" + i)
                    .collect(
                        joining(
                            ", ",
                            "static long (*ishitori_readings[])" + PARAMETERS + " = {",
                            "};")));
    return new Glue(
        List.of(
            shown,
            table,
            entry(dialect, "ishitori_readings[ishitori_start - 1](ishitori_n, ishitori_m)")),
        shown);
  }

  /** Returns it after some declarations. */
  Glue after(String declarations) {
    return new Glue(Stream.concat(Stream.of(ours(declarations)), parts.stream()).toList(), shown);
  }

  Set<String> names() {
    return Words.in(shown.code);
  }

  private static String reading(Dialect dialect, int index) {
    return dialect.linkage() + "long ishitori_reading" + index + PARAMETERS;
  }

  private static Source entry(Dialect dialect, String take) {
    return ours(dialect.linkage() + ENTRY + " { return " + take + "; }");
  }

  private static Source ours(String text) {
    return Source.of("the call", text);
  }
}
