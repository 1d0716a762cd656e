package dev.ishitori.bot.java.build;

import static java.util.stream.Collectors.joining;

import dev.ishitori.failure.BadInput;
import dev.ishitori.submission.Names;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Picks the bot among a submission's classes, or says why it cannot. */
final class Candidates {
  static final String TAKE = "take";

  static final int MAX_COMPARED = 50;
  private static final String TWO_INTS = "(II)I";
  private static final Pattern FITS =
      Pattern.compile("\\(%1$s{1,2}\\)%1$s".formatted("(?:I|J|Ljava/lang/(?:Integer|Long);)"));

  private final ClassSet classes;
  private final String method;

  /** A bot class and the method to call, which is null if it is used as a {@code Bot}. */
  record Candidate(ClassFile file, @Nullable String method, String descriptor) {
    boolean takesPileAlone() {
      return Type.getArgumentTypes(descriptor).length == 1;
    }

    /**
     * Returns the expression that calls it, or nothing for a {@code Bot}, which is also told of
     * each game.
     */
    String call() {
      if (method == null) {
        return "";
      }
      MethodNode own = file.method(method, descriptor);
      Type[] types = Type.getArgumentTypes(descriptor);
      return (own != null && isStatic(own)
              ? Signatures.name(file)
              : "new " + Signatures.name(file) + "()")
          + "."
          + method
          + "("
          + Signatures.passing("stones", types[0])
          + (types.length == 1 ? "" : ", " + Signatures.passing("maxTake", types[1]))
          + ")";
    }
  }

  Candidates(ClassSet classes, String method) {
    this.classes = classes;
    this.method = method;
  }

  /** Returns whether any class but a bundled sample could be the bot. */
  boolean any() {
    return any(file -> true);
  }

  boolean any(Predicate<ClassFile> eligible) {
    return !among(file -> !isSample(file) && eligible.test(file)).isEmpty();
  }

  /** Returns the simple names of the classes that would make a subclass a bot. */
  Set<String> bases() {
    return classes.all().stream()
        .filter(file -> isImplementer(file) || methodOf(file) != null)
        .map(file -> Names.simple(file.name()))
        .collect(Collectors.toSet());
  }

  /**
   * Returns the bot.
   *
   * @param wanted the class named after {@code #}, or null
   * @param services the classes that a services file lists
   * @param eligible which classes may be the bot
   * @param choices gets a sentence if one of several is chosen
   */
  Candidate choose(
      @Nullable String wanted,
      Set<String> services,
      Predicate<ClassFile> eligible,
      Set<String> choices) {
    List<Candidate> found =
        among(
            file ->
                eligible.test(file) && (wanted == null ? !isSample(file) : isCalled(file, wanted)));
    if (found.isEmpty() && wanted == null) {
      found = among(file -> file.name().startsWith("dev/ishitori/examples/"));
    }
    List<Candidate> listed =
        found.stream().filter(each -> services.contains(each.file.shownName())).toList();
    found = listed.isEmpty() ? found : listed;
    if (found.isEmpty()) {
      throw new BadInput(wanted == null ? whyNone(eligible) : whyNot(wanted, eligible));
    }
    Candidate bot = found.size() == 1 ? found.get(0) : served(found, choices);
    if (needsInstance(bot) && bot.file.method("<init>", "()V") == null) {
      throw new BadInput(
          bot.file.shownName()
              + " has no constructor without parameters; add one, or give a --call");
    }
    return bot;
  }

  /**
   * Returns the only candidate with the documented signature, or else the one that uses all the
   * others in play.
   */
  private Candidate served(List<Candidate> found, Set<String> choices) {
    List<Candidate> heads = new ArrayList<>();
    for (Candidate each : found.size() > MAX_COMPARED ? List.<Candidate>of() : found) {
      ReachableClasses reach = new ReachableClasses(classes, each);
      if (found.stream().allMatch(other -> reach.has(other.file))) {
        heads.add(each);
      }
    }
    List<Candidate> ofInts =
        found.stream().filter(each -> each.descriptor.equals(TWO_INTS)).toList();
    if (ofInts.size() == 1) {
      choices.add(
          "of "
              + names(found)
              + ", the bot is "
              + names(ofInts)
              + ", as its method takes and gives ints");
      return ofInts.get(0);
    }
    if (heads.size() != 1) {
      throw new BadInput(
          "it holds several bots ("
              + names(found)
              + "); keep one, name one in META-INF/services/dev.ishitori.api.Bot, or pick one with"
              + " --class or PATH#Class");
    }
    choices.add("of " + names(found) + ", the bot is " + names(heads) + ", as the others serve it");
    return heads.get(0);
  }

  private List<Candidate> among(Predicate<ClassFile> eligible) {
    List<Candidate> implementers = new ArrayList<>();
    List<Candidate> plain = new ArrayList<>();
    for (ClassFile file : classes.all()) {
      if (!eligible.test(file) || !standsAlone(file.outline())) {
        continue;
      }
      boolean concrete =
          (file.outline().access
                  & (Opcodes.ACC_ABSTRACT | Opcodes.ACC_INTERFACE | Opcodes.ACC_ENUM))
              == 0;
      if (concrete && isImplementer(file)) {
        implementers.add(new Candidate(file, null, TWO_INTS));
      }
      MethodNode found = methodOf(file);
      if (found != null && (concrete || isStatic(found))) {
        plain.add(new Candidate(file, method, found.desc));
      }
    }
    // A method of the pile alone is often a helper, or the pile's own.
    if (!plain.stream().allMatch(Candidate::takesPileAlone) || !implementers.isEmpty()) {
      plain.removeIf(Candidate::takesPileAlone);
    }
    // A Bot's helper may well have a take method. But a method that was asked for by name comes
    // first.
    return plain.isEmpty() || (method.equals(TAKE) && !implementers.isEmpty())
        ? implementers
        : plain;
  }

  boolean isImplementer(ClassFile file) {
    return classes.lineage(file).stream()
        .anyMatch(each -> each.outline().interfaces.contains("dev/ishitori/api/Bot"));
  }

  /** Returns its own or inherited method that fits. Of overloads, the one of ints comes first. */
  private @Nullable MethodNode methodOf(ClassFile file) {
    return classes.lineage(file).stream()
        .flatMap(
            owner ->
                owner.outline().methods.stream()
                    .filter(each -> each.name.equals(method) && FITS.matcher(each.desc).matches())
                    .filter(each -> owner.name().equals(file.name()) || !isStatic(each)))
        .min(
            Comparator.comparing((MethodNode each) -> !each.desc.equals(TWO_INTS))
                .thenComparing(each -> -Type.getArgumentTypes(each.desc).length))
        .orElse(null);
  }

  private boolean needsInstance(Candidate bot) {
    MethodNode own = bot.method == null ? null : bot.file.method(bot.method, bot.descriptor);
    return own == null || !isStatic(own);
  }

  private String whyNone(Predicate<ClassFile> eligible) {
    return classes.all().stream()
        .filter(file -> !isSample(file) && eligible.test(file))
        .filter(file -> file.outline().methods.stream().anyMatch(each -> each.name.equals(method)))
        .findFirst()
        .map(this::problem)
        .orElse(
            "it has no bot class; implement dev.ishitori.api.Bot or add int "
                + method
                + "(int stones, int maxTake), or name your method with --method");
  }

  private String whyNot(String wanted, Predicate<ClassFile> eligible) {
    return classes.all().stream()
        .filter(file -> isCalled(file, wanted))
        .findFirst()
        .map(
            file ->
                eligible.test(file)
                    ? problem(file)
                    : file.shownName() + " is the course's code (--with), which is never the bot")
        .orElseGet(
            () ->
                "it has no bot class called "
                    + wanted
                    + "; its bots are: "
                    + names(among(eligible)));
  }

  /** Says why a class is no bot. */
  private String problem(ClassFile file) {
    if (!standsAlone(file.outline())) {
      return file.shownName()
          + " is a private, inner or local class; make it static and not private";
    }
    if (isImplementer(file) || methodOf(file) != null) {
      return file.shownName()
          + " is abstract, an interface or an enum, so it cannot be made; name a class that can";
    }
    return classes.lineage(file).stream()
        .flatMap(owner -> owner.read(ClassReader.SKIP_FRAMES).methods.stream())
        .filter(each -> each.name.equals(method))
        .findFirst()
        .map(
            found ->
                file.shownName()
                    + "."
                    + method
                    + " has the wrong signature, "
                    + Signatures.of(file, found)
                    + "; declare it as int "
                    + method
                    + "(int stones, int maxTake), or give a --call")
        .orElse(
            file.shownName()
                + " has no method called "
                + method
                + "; name its method with --method, or give a --call");
  }

  /**
   * Anonymous, local and inner classes cannot be made without their surroundings, and a private one
   * is a helper.
   */
  static boolean standsAlone(ClassNode type) {
    return type.outerClass == null
        && type.innerClasses.stream()
            .noneMatch(
                inner ->
                    inner.name.equals(type.name)
                        && (inner.access & (Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE))
                            != Opcodes.ACC_STATIC);
  }

  static boolean isSample(ClassFile file) {
    return file.name().startsWith("dev/ishitori/examples/")
        || file.name().startsWith("dev/ishitori/builtin/");
  }

  static boolean isCalled(ClassFile file, String wanted) {
    return ("." + file.shownName().replace('$', '.')).endsWith("." + wanted.replace('$', '.'));
  }

  static boolean isStatic(MethodNode method) {
    return (method.access & Opcodes.ACC_STATIC) != 0;
  }

  static String names(List<Candidate> candidates) {
    return candidates.isEmpty()
        ? "none"
        : candidates.stream().limit(10).map(each -> each.file.shownName()).collect(joining(", "))
            + (candidates.size() > 10 ? ", ..." : "");
  }
}
