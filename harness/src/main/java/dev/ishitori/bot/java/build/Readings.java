package dev.ishitori.bot.java.build;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodNode;

/**
 * Writes the ways in which one method could be called: where the pile and the limit go, with
 * harmless values for the rest.
 */
final class Readings {
  private static final int MAX_DEPTH = 2;
  private static final Set<String> NUMBERS =
      Set.of("int", "long", "java.lang.Integer", "java.lang.Long");
  private static final Map<String, String> HARMLESS =
      Map.ofEntries(
          Map.entry("java.lang.String", "\"x\""),
          Map.entry("char", "'x'"),
          Map.entry("double", "0.0"),
          Map.entry("float", "0f"),
          Map.entry("short", "(short) 0"),
          Map.entry("byte", "(byte) 0"),
          Map.entry("java.util.Scanner", "new java.util.Scanner(System.in)"),
          Map.entry("java.util.Random", "new java.util.Random()"),
          Map.entry("java.io.PrintStream", "System.out"),
          Map.entry("java.io.InputStream", "System.in"),
          Map.entry("java.util.List", "new java.util.ArrayList<>()"),
          Map.entry("java.util.ArrayList", "new java.util.ArrayList<>()"),
          Map.entry("java.util.Map", "new java.util.HashMap<>()"),
          Map.entry("java.util.HashMap", "new java.util.HashMap<>()"));

  /** A parameter that takes a number. */
  private record Slot(MethodNode method, int index) {}

  private final ClassSet classes;
  private final ClassFile owner;
  private final MethodNode move;

  /** The constructors of the classes that the method takes, such as a pile's or a board's. */
  private final Map<String, List<MethodNode>> argumentConstructors = new LinkedHashMap<>();

  Readings(ClassSet classes, MoveMethods.Found found) {
    this.classes = classes;
    this.owner = found.owner();
    this.move = found.method();
    for (Type type : Type.getArgumentTypes(move.desc)) {
      ClassFile file = type.getSort() == Type.OBJECT ? classes.get(type.getInternalName()) : null;
      if (file != null && canBeMade(file)) {
        argumentConstructors.put(file.name(), constructors(file));
      }
    }
  }

  static boolean isNumber(Type type) {
    return NUMBERS.contains(type.getClassName());
  }

  /** Returns a class's constructors, those with fewest parameters first. */
  static List<MethodNode> constructors(ClassFile file) {
    return file.read(ClassReader.SKIP_FRAMES).methods.stream()
        .filter(each -> each.name.equals("<init>") && (each.access & Opcodes.ACC_SYNTHETIC) == 0)
        .sorted(Comparator.comparingInt(each -> Type.getArgumentTypes(each.desc).length))
        .toList();
  }

  /** Returns the calls, the simplest first. */
  List<String> all() {
    List<MethodNode> constructors = Candidates.isStatic(move) ? List.of() : constructors(owner);
    if (!Candidates.isStatic(move) && constructors.isEmpty()) {
      return List.of();
    }
    List<Slot> own =
        slots(
            Stream.concat(
                Stream.of(move), argumentConstructors.values().stream().flatMap(List::stream)));
    List<Slot> outer =
        slots(
            Stream.concat(
                constructors.stream(),
                classes.lineage(owner).stream()
                    .flatMap(file -> file.outline().methods.stream())
                    .filter(this::isSetter)));
    List<Map<Slot, String>> placings = new ArrayList<>();
    for (Slot pile : own.isEmpty() ? outer : own) {
      own.stream()
          .filter(limit -> !limit.equals(pile))
          .forEach(limit -> placings.add(Map.of(pile, "stones", limit, "maxTake")));
    }
    (own.isEmpty() ? outer : own).forEach(pile -> placings.add(Map.of(pile, "stones")));
    for (Slot pile : own.isEmpty() ? outer : own) {
      outer.stream()
          .filter(
              limit ->
                  !limit.equals(pile)
                      && (limit.method.equals(pile.method)
                          || !constructors.containsAll(List.of(pile.method, limit.method))))
          .forEach(limit -> placings.add(Map.of(pile, "stones", limit, "maxTake")));
    }
    // A flag may choose between clever and random play, and the shortest constructor may leave out
    // a name that is needed.
    List<String> calls = new ArrayList<>();
    for (int variant = 0; variant < 4; variant++) {
      boolean flag = variant % 2 == 1;
      int usual = variant < 2 ? 0 : constructors.size() - 1;
      placings.forEach(placing -> calls.add(call(placing, constructors, usual, flag)));
    }
    return calls.stream().distinct().toList();
  }

  private static boolean canBeMade(ClassFile file) {
    return Candidates.standsAlone(file.outline())
        && (file.outline().access
                & (Opcodes.ACC_ABSTRACT | Opcodes.ACC_INTERFACE | Opcodes.ACC_ENUM))
            == 0;
  }

  private boolean isSetter(MethodNode method) {
    return method.name.matches("(set|init).*")
        && (Candidates.isStatic(method) || !Candidates.isStatic(move))
        && !method.name.equals(move.name);
  }

  private static List<Slot> slots(Stream<MethodNode> methods) {
    return methods
        .flatMap(
            method ->
                IntStream.range(0, Type.getArgumentTypes(method.desc).length)
                    .filter(i -> isNumber(Type.getArgumentTypes(method.desc)[i]))
                    .mapToObj(i -> new Slot(method, i)))
        .toList();
  }

  private String call(
      Map<Slot, String> placing, List<MethodNode> constructors, int usual, boolean flag) {
    List<MethodNode> used =
        placing.entrySet().stream()
            .sorted(Map.Entry.comparingByValue())
            .map(each -> each.getKey().method)
            .distinct()
            .toList();
    String target =
        constructors.isEmpty()
            ? Signatures.name(owner)
            : "new "
                + Signatures.name(owner)
                + arguments(
                    used.stream()
                        .filter(constructors::contains)
                        .findFirst()
                        .orElse(constructors.get(usual)),
                    placing,
                    flag,
                    0);
    String name = constructors.isEmpty() ? target : "bot";
    String setters =
        used.stream()
            .filter(each -> !each.equals(move) && !each.name.equals("<init>"))
            .map(each -> name + "." + each.name + arguments(each, placing, flag, 0) + "; ")
            .collect(joining());
    String last = "." + move.name + arguments(move, placing, flag, 0);
    return setters.isEmpty()
        ? target + last
        : "switch (0) { default -> { "
            + (constructors.isEmpty() ? "" : "var bot = " + target + "; ")
            + setters
            + "yield "
            + name
            + last
            + "; } }";
  }

  private String arguments(MethodNode method, Map<Slot, String> placing, boolean flag, int depth) {
    Type[] types = Type.getArgumentTypes(method.desc);
    return IntStream.range(0, types.length)
        .mapToObj(
            i ->
                isNumber(types[i])
                    ? Signatures.passing(placing.getOrDefault(new Slot(method, i), "0"), types[i])
                    : harmless(types[i], placing, flag, depth))
        .collect(joining(", ", "(", ")"));
  }

  private String harmless(Type type, Map<Slot, String> placing, boolean flag, int depth) {
    if (type.getSort() == Type.BOOLEAN) {
      return "" + flag;
    }
    if (HARMLESS.containsKey(type.getClassName())) {
      return HARMLESS.get(type.getClassName());
    }
    Type element = type.getSort() == Type.ARRAY ? type.getElementType() : type;
    ClassFile own =
        element.getSort() == Type.OBJECT ? classes.get(element.getInternalName()) : null;
    String name = own == null ? type.getClassName().replace('$', '.') : Signatures.name(type);
    if (type.getSort() == Type.ARRAY) {
      return "new " + name + " {}";
    }
    if (own != null && (own.outline().access & Opcodes.ACC_ENUM) != 0) {
      return name + ".values()[0]";
    }
    List<MethodNode> ways =
        own == null || depth == MAX_DEPTH || !canBeMade(own)
            ? List.of()
            : argumentConstructors.getOrDefault(own.name(), constructors(own));
    return Stream.concat(
            ways.stream()
                .filter(way -> placing.keySet().stream().anyMatch(slot -> slot.method.equals(way))),
            ways.stream())
        .findFirst()
        .map(
            way -> "new " + name + arguments(way, depth == 0 ? placing : Map.of(), flag, depth + 1))
        .orElse("(" + name + ") null");
  }
}
