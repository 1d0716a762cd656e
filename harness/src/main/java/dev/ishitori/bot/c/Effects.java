package dev.ishitori.bot.c;

import dev.ishitori.bot.Callable.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * The globals and members that one function reads and changes, by itself or through those that it
 * calls. The listing does not give their types, so a call that sets one may not compile.
 */
final class Effects {
  private static final Set<String> STREAMS = Set.of("stdin", "stdout", "stderr", "cout", "cerr");

  private final Dialect dialect;
  private final Routine routine;
  private final List<Routine> reached;

  Effects(Dialect dialect, Routine routine, List<Routine> all) {
    this.dialect = dialect;
    this.routine = routine;
    Set<String> names = Routine.reach(routine.body().uses(), all);
    reached =
        Stream.concat(
                Stream.of(routine),
                all.stream().filter(each -> each.isOrdinary() && names.contains(each.name())))
            .toList();
  }

  /** Returns the name of the struct or class in a type or a declaration, or an empty string. */
  static String structIn(String declaration) {
    return StringUtils.substringBefore(StringUtils.substringAfter(declaration, "struct "), " ");
  }

  List<Variable> variables() {
    List<Variable> found = new ArrayList<>();
    List<String> types = routine.types();
    for (int i = 0; i < types.size(); i++) {
      String type = types.get(i);
      String local = Variable.argument(i);
      boolean isPointer = type.endsWith("*");
      if (structIn(type).equals("vector")) {
        found.add(new Variable(local, local + ".resize(%s)", local + ".size()", true, true));
      } else if (!structIn(type).isEmpty()) {
        found.addAll(withParts(local, local + (isPointer ? "->" : "."), members(structIn(type))));
      } else if (!Routine.isInteger(type) && Routine.isInteger(StringUtils.chop(type))) {
        // It may point to the pile, or to where the answer goes.
        String value = isPointer ? "*" + local : local;
        found.add(Variable.assigned(local, value, true, true));
        found.add(Variable.assigned(local, value, false, true));
      }
    }
    if (routine.needsObject()) {
      String owner = Names.bare(routine.owner());
      found.addAll(withParts(Variable.OBJECT, Variable.OBJECT + ".", members(owner)));
    }
    found.addAll(withParts("", "", this::globals));
    return found;
  }

  /** Says what the paths that a function uses are called from outside it, if they are wanted. */
  private interface Selection {
    Stream<String> of(Routine user, String path);
  }

  /** A part whose address is taken may be an object of any class that a helper is given. */
  private List<Variable> withParts(String holder, String prefix, Selection selection) {
    List<Variable> found = new ArrayList<>(listed(holder, prefix, selection));
    List<String> structs =
        reached.stream()
            .flatMap(each -> each.parameters().stream())
            .map(Effects::structIn)
            .filter(struct -> !struct.isEmpty() && !struct.equals(Names.bare(routine.owner())))
            .distinct()
            .toList();
    for (String part : selected(Routine.Body::addresses, selection)) {
      structs.forEach(struct -> found.addAll(listed(holder, prefix + part + ".", members(struct))));
    }
    return found;
  }

  private List<Variable> listed(String holder, String prefix, Selection selection) {
    Set<String> read = selected(Routine.Body::loads, selection);
    Set<String> changed = selected(Routine.Body::stores, selection);
    return Stream.concat(read.stream(), changed.stream())
        .distinct()
        .map(
            path ->
                Variable.assigned(
                    holder, prefix + path, read.contains(path), changed.contains(path)))
        .toList();
  }

  private Set<String> selected(Function<Routine.Body, Set<String>> paths, Selection selection) {
    Set<String> found = new TreeSet<>();
    for (Routine user : reached) {
      paths.apply(user.body()).forEach(path -> selection.of(user, path).forEach(found::add));
    }
    return found;
  }

  /** Any parameter of the struct's type may be the same object, handed on. */
  private static Selection members(String struct) {
    return (user, path) ->
        user.parameters().stream()
            .filter(each -> structIn(each).equals(struct) && each.endsWith(" " + root(path)))
            .map(each -> StringUtils.stripStart(path.substring(root(path).length()), ".->"));
  }

  private Stream<String> globals(Routine user, String path) {
    String root = root(path);
    if (!user.body().uses().contains(root) || STREAMS.contains(root)) {
      return Stream.of();
    }
    if (dialect != Dialect.C) {
      return Stream.of("::" + path);
    }
    // The call's own parameters hide globals of their names.
    return Stream.of(
        path.equals("stones") || path.equals("maxTake")
            ? "*({ extern int %1$s; &%1$s; })".formatted(path)
            : path);
  }

  private static String root(String path) {
    return Names.in(path).iterator().next();
  }
}
