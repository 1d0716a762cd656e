package dev.ishitori.bot.java.build;

import static java.util.Objects.requireNonNull;

import dev.ishitori.bot.Callable;
import dev.ishitori.bot.Callable.Parameter;
import dev.ishitori.bot.Callable.Signature;
import dev.ishitori.bot.Callable.Trait;
import dev.ishitori.bot.Copy;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Describes the methods of a submission's classes to the finder. */
final class Methods {
  static final String TAKE = "take";
  static final String MAIN = "main";

  private static final String TWO_INTS = "(II)I";
  private static final int GETTER_INSTRUCTIONS = 3;
  private static final int MAX_DEPTH = 2;
  private static final Set<String> NOT_MOVES =
      Set.of(MAIN, "hashCode", "compare", "compareTo", "toString", "equals", "values", "valueOf");
  private static final Set<String> NUMBERS =
      Set.of("int", "long", "java.lang.Integer", "java.lang.Long");
  private static final Map<String, Parameter> KNOWN =
      Map.ofEntries(
          Map.entry("int", Parameter.number("%s", "0", "1")),
          Map.entry("long", Parameter.number("%s", "0", "1")),
          Map.entry("java.lang.Integer", Parameter.number("%s", "0", "1")),
          Map.entry("java.lang.Long", Parameter.number("(long) %s", "(long) 0", "(long) 1")),
          Map.entry("boolean", Parameter.other("false", "true")),
          Map.entry("java.lang.String", Parameter.other("\"x\"")),
          Map.entry("char", Parameter.other("'x'")),
          Map.entry("double", Parameter.other("0.0")),
          Map.entry("float", Parameter.other("0f")),
          Map.entry("short", Parameter.other("(short) 0")),
          Map.entry("byte", Parameter.other("(byte) 0")),
          Map.entry("java.util.Scanner", Parameter.other("new java.util.Scanner(System.in)")),
          Map.entry("java.util.Random", Parameter.other("new java.util.Random()")),
          Map.entry("java.io.PrintStream", Parameter.other("System.out")),
          Map.entry("java.io.InputStream", Parameter.other("System.in")),
          Map.entry("int[]", Parameter.other("new int[1]")),
          // A raw list fits any list, even by way of a var.
          Map.entry("java.util.List", Parameter.other("new java.util.ArrayList()")),
          Map.entry("java.util.ArrayList", Parameter.other("new java.util.ArrayList()")),
          Map.entry("java.util.Map", Parameter.other("new java.util.HashMap<>()")),
          Map.entry("java.util.HashMap", Parameter.other("new java.util.HashMap<>()")));

  private final Project project;
  private final ClassSet classes;
  private final Set<String> services;
  private final IdentityHashMap<Callable, Entry> entries = new IdentityHashMap<>();

  /** Classes with their code and the names of their parameters. */
  private final IdentityHashMap<ClassFile, ClassNode> inFull = new IdentityHashMap<>();

  Methods(Project project) {
    this.project = project;
    classes = project.classes;
    services = project.contents.services();
  }

  /** Returns the method that one of its descriptions is of. */
  Entry entryOf(Callable callable) {
    return requireNonNull(entries.get(callable));
  }

  /**
   * Describes a class's own and inherited methods of a name, or with null those of any name that
   * could give a move. If it is a {@code Bot}, that comes first.
   */
  List<Callable> of(ClassFile file, @Nullable String name) {
    List<Callable> found = new ArrayList<>();
    if (file.canBeMade() && classes.isImplementer(file)) {
      MethodNode take = new MethodNode(0, TAKE, TWO_INTS, null, null);
      found.add(describe(new Entry(file, null, TWO_INTS), take, EnumSet.of(Trait.IMPLEMENTS_API)));
    }
    Set<String> seen = new HashSet<>();
    for (ClassFile declarer : classes.lineage(file)) {
      boolean wanted = name == null ? !project.isCourse(declarer.name()) : declarer.declares(name);
      for (MethodNode method : wanted ? methodsOf(declarer) : List.<MethodNode>of()) {
        boolean callable =
            isStatic(method)
                ? declarer.name().equals(file.name()) && file.standsAlone()
                : file.canBeMade();
        if (callable
            && (method.access & (Opcodes.ACC_SYNTHETIC | Opcodes.ACC_ABSTRACT)) == 0
            && (name == null ? mayMove(method) : method.name.equals(name))
            && seen.add(method.name + method.desc)) {
          found.add(
              describe(
                  new Entry(file, method.name, method.desc), method, EnumSet.noneOf(Trait.class)));
        }
      }
    }
    return found;
  }

  /** Since Java 25, a {@code main} needs no parameter and need not be static. */
  Optional<Entry> mainOf(ClassFile file) {
    return Stream.of("([Ljava/lang/String;)V", "()V")
        .flatMap(descriptor -> Stream.ofNullable(file.method(MAIN, descriptor)))
        .filter(method -> isStatic(method) || file.method("<init>", "()V") != null)
        .findFirst()
        .map(method -> new Entry(file, MAIN, method.desc));
  }

  Callable describeMain(Entry main, Set<Trait> traits) {
    return describe(main, requireNonNull(main.file().method(MAIN, main.descriptor())), traits);
  }

  /** Returns whether a class, or one that extends it, could play as it stands. */
  static boolean looksLikeBot(ClassSet classes, ClassFile file, String name) {
    return classes.isImplementer(file)
        || classes.lineage(file).stream()
            .flatMap(owner -> owner.outline().methods.stream())
            .anyMatch(method -> method.name.equals(name) && isOfNumbers(method));
  }

  private static boolean isOfNumbers(MethodNode method) {
    List<Type> parameters = List.of(Type.getArgumentTypes(method.desc));
    return isNumber(Type.getReturnType(method.desc))
        && (parameters.size() == 1 || parameters.size() == 2)
        && parameters.stream().allMatch(Methods::isNumber);
  }

  /** Says why a class is no bot. */
  String whyNoBot(ClassFile file, String name) {
    String prescribed = "int " + name + "(int stones, int maxTake)";
    if (!file.standsAlone()) {
      return file.shownName()
          + " is a private, inner or local class; make it static and not private";
    }
    if (looksLikeBot(classes, file, name)) {
      return file.shownName()
          + (file.canBeMade()
              ? " has no constructor without parameters; add one, or give a --call"
              : " is abstract, an interface or an enum, so it cannot be made; name a class that"
                  + " can");
    }
    return classes.lineage(file).stream()
        .flatMap(owner -> methodsOf(owner).stream())
        .filter(method -> method.name.equals(name))
        .findFirst()
        .map(
            method ->
                "%s.%s has the wrong signature, %s; declare it as %s, or give a --call"
                    .formatted(file.shownName(), name, shown(file, method), prescribed))
        .orElse(
            file.shownName()
                + " has no method called "
                + name
                + "; name its method with --method, or give a --call");
  }

  private static boolean mayMove(MethodNode method) {
    boolean getter =
        method.desc.startsWith("()")
            && Stream.of(method.instructions.toArray())
                    .filter(each -> each.getOpcode() >= 0)
                    .count()
                <= GETTER_INSTRUCTIONS;
    return !method.name.startsWith("<")
        && !NOT_MOVES.contains(method.name)
        && !getter
        && !method.name.matches("set[A-Z].*");
  }

  private Callable describe(Entry entry, MethodNode method, Set<Trait> traits) {
    ClassFile file = entry.file();
    if (isNumber(Type.getReturnType(method.desc))) {
      traits.add(Trait.GIVES_NUMBER);
    }
    if (method.desc.equals(TWO_INTS)) {
      traits.add(Trait.EXACT_TYPES);
    }
    if (services.contains(file.shownName())) {
      traits.add(Trait.LISTED);
    }
    Effects effects =
        new Effects(classes, this::methodsOf, type -> parameter(type, 0).harmless(), file, method);
    if (effects.readsKeyboard() && !method.name.equals(MAIN)) {
      traits.add(Trait.READS_KEYBOARD);
    }
    String receiver = isStatic(method) ? nameOf(file) + "." : "";
    List<Signature> setters =
        classes.lineage(file).stream()
            .flatMap(owner -> owner.outline().methods.stream())
            .filter(each -> each.name.matches("(set|init).*") && !each.name.equals(method.name))
            .filter(each -> isStatic(each) || !isStatic(method))
            .map(each -> signature(receiver + each.name, each, 0))
            .toList();
    String making =
        constructorsOf(file).stream()
            .findFirst()
            .filter(shortest -> !isStatic(method) && !shortest.desc.equals("()V"))
            .map(shortest -> ", of a new " + nameOf(file) + shownParameters(shortest))
            .orElse("");
    Callable callable =
        new Callable(
            // Of several sources, only the copy that counts was compiled.
            new Copy(file.name(), ""),
            file.shownName(),
            method.name,
            shown(file, method) + making,
            signature(receiver + method.name, method, 0),
            isStatic(method) ? List.of() : constructors(file, 0),
            setters,
            effects.variables(),
            traits);
    entries.put(callable, entry);
    return callable;
  }

  private Signature signature(String callee, MethodNode method, int depth) {
    return new Signature(
        callee,
        Stream.of(Type.getArgumentTypes(method.desc)).map(type -> parameter(type, depth)).toList());
  }

  private Parameter parameter(Type declared, int depth) {
    Type type = classes.concrete(declared);
    Parameter known = KNOWN.get(type.getClassName());
    if (known != null) {
      return known;
    }
    Type element = type.getSort() == Type.ARRAY ? type.getElementType() : type;
    ClassFile own =
        element.getSort() == Type.OBJECT ? classes.get(element.getInternalName()) : null;
    String name = own == null ? type.getClassName().replace('$', '.') : nameOf(type);
    if (type.getSort() == Type.ARRAY) {
      return Parameter.other("new " + name + " {}");
    }
    if (own != null && (own.outline().access & Opcodes.ACC_ENUM) != 0) {
      return Parameter.other(name + ".values()[0]");
    }
    return own != null && depth < MAX_DEPTH && own.canBeMade()
        ? Parameter.object(constructors(own, depth + 1))
        : Parameter.other("(" + name + ") null");
  }

  private List<Signature> constructors(ClassFile file, int depth) {
    return constructorsOf(file).stream()
        .map(each -> signature("new " + nameOf(file), each, depth))
        .toList();
  }

  /** Returns a class's constructors, those with fewest parameters first. */
  private List<MethodNode> constructorsOf(ClassFile file) {
    return methodsOf(file).stream()
        .filter(each -> each.name.equals("<init>") && (each.access & Opcodes.ACC_SYNTHETIC) == 0)
        .sorted(Comparator.comparingInt(each -> Type.getArgumentTypes(each.desc).length))
        .toList();
  }

  private List<MethodNode> methodsOf(ClassFile file) {
    return inFull.computeIfAbsent(file, key -> key.read(ClassReader.SKIP_FRAMES)).methods;
  }

  /** Returns, say, {@code static int Nim.move(Scanner in, int left)}. */
  private static String shown(ClassFile owner, MethodNode method) {
    return (isStatic(method) ? "static " : "")
        + "%s %s.%s".formatted(nameOf(Type.getReturnType(method.desc)), nameOf(owner), method.name)
        + shownParameters(method);
  }

  /** A class that was built without the names of its parameters shows their types alone. */
  private static String shownParameters(MethodNode method) {
    Map<Integer, String> names = new HashMap<>();
    Stream.ofNullable(method.localVariables)
        .flatMap(List::stream)
        .forEach(each -> names.putIfAbsent(each.index, " " + each.name));
    StringJoiner shown = new StringJoiner(", ", "(", ")");
    int slot = isStatic(method) ? 0 : 1;
    for (Type type : Type.getArgumentTypes(method.desc)) {
      shown.add(nameOf(type) + names.getOrDefault(slot, ""));
      slot += type.getSize();
    }
    return shown.toString();
  }

  /** Returns a class's name without its package, as in {@code Outer.Inner}. */
  private static String nameOf(ClassFile file) {
    return nameOf(Type.getObjectType(file.name()));
  }

  static String nameOf(Type type) {
    return type.getClassName().replaceFirst(".*\\.", "").replace('$', '.');
  }

  static boolean isNumber(Type type) {
    return NUMBERS.contains(type.getClassName());
  }

  static boolean isStatic(MethodNode method) {
    return (method.access & Opcodes.ACC_STATIC) != 0;
  }
}
