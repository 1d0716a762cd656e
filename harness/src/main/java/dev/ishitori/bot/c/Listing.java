package dev.ishitori.bot.c;

import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Reads the compiler's own account of the functions that it has compiled, which it writes for
 * {@code -fdump-tree-lower-lineno}. A function there is a heading, its declaration, its locals, and
 * one simple statement a line, each with its position in the source.
 */
final class Listing {
  private static final String HEADING = ";; Function ";
  private static final Pattern POSITION =
      Pattern.compile(
          "\\[(" + Rewriter.OWN + "[^:]*+|[^\\[\\]:]*+):(\\d{1,9}):(\\d{1,9})[^\\]]*+] ");
  private static final Pattern TEXT_OR_MEMBER =
      Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"|(?:\\.|->)\\w++");
  private static final Pattern SET = Pattern.compile("^(\\w++)(?:\\[\\S*+)? =|&(\\w++)");

  /** The compiler's own temporaries start with an underscore or have a number for a member. */
  private static final String PATH = "([A-Za-z]\\w*+(?:(?:\\.|->)[A-Za-z_]\\w*+)*+)";

  private static final Pattern LOAD_OR_STORE =
      Pattern.compile("^" + PATH + "(?= = )| = " + PATH + ";$");
  private static final Pattern ADDRESS = Pattern.compile("&" + PATH);
  private static final Pattern BASE_CLASS = Pattern.compile("(?<=\\.|->)D\\.\\d++\\.");
  private static final Pattern IGNORED_CALL = Pattern.compile("(\\w++) \\(.*");

  private final Function<String, Optional<Source>> files;
  private final Set<String> locals = new HashSet<>();
  private final Set<String> bools = new HashSet<>();
  private final Set<String> uses = new TreeSet<>();
  private final Set<String> sets = new HashSet<>();
  private final Set<String> loads = new TreeSet<>();
  private final Set<String> stores = new TreeSet<>();
  private final Set<String> addresses = new TreeSet<>();
  private final Set<String> ignores = new HashSet<>();
  private final List<Spot> unsetBools = new ArrayList<>();
  private @Nullable Spot end;
  private @Nullable Source file;

  private Listing(Function<String, Optional<Source>> files) {
    this.files = files;
  }

  /**
   * Returns the functions that are not the system's.
   *
   * @param files gives the source at a place
   */
  static List<Routine> routines(String dump, Function<String, Optional<Source>> files) {
    return Stream.of(dump.split("\n" + HEADING))
        .filter(function -> function.contains("[" + Rewriter.OWN))
        .flatMap(function -> new Listing(files).read(function.lines().toList()).stream())
        .toList();
  }

  /**
   * Returns the names of the functions in a dump for {@code -fdump-tree-original}, which says less
   * but is written in spite of errors.
   */
  static Set<String> names(String dump) {
    return dump.lines()
        .filter(line -> line.startsWith(HEADING))
        .map(Names::bare)
        .collect(toCollection(LinkedHashSet::new));
  }

  private Optional<Routine> read(List<String> lines) {
    String title = StringUtils.substringBeforeLast(lines.get(0), " (");
    int open = lines.indexOf("{");
    if (open < 1) {
      return Optional.empty();
    }
    String declaration = lines.get(open - 1);
    List<String> parameters = parameters(StringUtils.substringAfter(declaration, title + " ("));
    parameters.forEach(each -> locals.add(StringUtils.substringAfterLast(each, " ")));
    lines.subList(open, lines.size()).forEach(line -> readLine(line.strip()));
    uses.removeAll(locals);
    sets.removeAll(locals);
    loads.removeAll(locals);
    stores.removeAll(locals);
    return Optional.ofNullable(file)
        .map(
            source ->
                new Routine(
                    source,
                    StringUtils.substringBefore(declaration, " " + title + " ("),
                    title.replace("{anonymous}::", "").replace(Rewriter.MAIN, "main"),
                    parameters,
                    new Routine.Body(
                        uses,
                        sets,
                        loads,
                        stores,
                        addresses,
                        ignores,
                        unsetBools,
                        Optional.ofNullable(end))));
  }

  private static List<String> parameters(String list) {
    return Stream.of(StringUtils.substringBeforeLast(list, ")").split(", "))
        .filter(each -> !each.isEmpty())
        .toList();
  }

  private void readLine(String line) {
    Matcher position = POSITION.matcher(line);
    if (!position.lookingAt()) {
      readLocal(line);
      return;
    }
    Optional<Spot> spot = Rewriter.spot(position, files);
    String whole = BASE_CLASS.matcher(position.replaceAll("")).replaceAll("");
    for (Matcher access = LOAD_OR_STORE.matcher(whole); access.find(); ) {
      if (access.group(1) == null) {
        loads.add(access.group(2));
      } else {
        stores.add(access.group(1));
      }
    }
    ADDRESS.matcher(whole).results().forEach(found -> addresses.add(found.group(1)));
    String statement = TEXT_OR_MEMBER.matcher(whole).replaceAll("");
    uses.addAll(statement.startsWith("//") ? Set.of() : Names.in(statement));
    SET.matcher(statement).results().forEach(found -> sets.addAll(Names.in(found.group())));
    Matcher call = IGNORED_CALL.matcher(statement);
    if (call.matches()) {
      ignores.add(call.group(1));
    }
    spot.ifPresent(
        here -> {
          file = file == null ? here.file() : file;
          if (statement.equals("return;") && here.after().startsWith("}")) {
            end = here;
          } else if (line.contains(" = .DEFERRED_INIT ")
              && line.contains("&\"" + here.name() + "\"")
              && isBareBool(here)) {
            unsetBools.add(here);
          }
        });
  }

  /** C++ fills a local even if its declaration goes on to give it a value. */
  private boolean isBareBool(Spot declared) {
    return bools.contains(declared.name()) && declared.after().matches("\\w+\\s*[,;].*");
  }

  private void readLocal(String line) {
    // A static local has its first value after it, and an array its size.
    String declared = line.split(" = |\\[|;", 2)[0];
    if (line.endsWith(";") && !declared.startsWith("extern ") && !declared.startsWith("goto ")) {
      locals.add(StringUtils.substringAfterLast(declared, " "));
    }
    if (line.matches("(bool|_Bool) \\w+;")) {
      bools.add(Names.bare(declared));
    }
  }
}
