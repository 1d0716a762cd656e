package dev.ishitori;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.Architectures;
import dev.ishitori.common.text.Encoding;
import java.io.ObjectInputStream;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The layers of docs/design.md. */
class ArchitectureTest {
  private static final String ROOT = "dev.ishitori";
  private static final JavaClasses CODE =
      new ClassFileImporter()
          .withImportOption(
              place ->
                  !place.contains(
                      ArchitectureTest.class
                          .getProtectionDomain()
                          .getCodeSource()
                          .getLocation()
                          .getPath()))
          .importPackages(ROOT);

  /** The API's way in. Its other types are plain values, which every layer may use. */
  private static final DescribedPredicate<JavaClass> ENTRANCE =
      DescribedPredicate.describe(
          "Ishitori and the requests",
          type -> type.getName().matches("dev\\.ishitori\\.(Ishitori|\\w*Request)(\\$.*)?"));

  /** From the bottom up. A package may use only those on earlier lines. */
  private static final List<String> LAYERS =
      List.of(
          "api failure VALUES",
          "common",
          "game course.sheet",
          "process submission guard",
          "bot course.site",
          "plan",
          "store",
          "audit tournament",
          "course.marks",
          "report",
          "job",
          "ENTRANCE",
          "cli",
          "junit");

  private static DescribedPredicate<JavaClass> layer(String name) {
    return switch (name) {
      case "ENTRANCE" -> ENTRANCE;
      case "VALUES" -> resideInAnyPackage(ROOT).and(DescribedPredicate.not(ENTRANCE));
      default -> resideInAnyPackage(ours(name));
    };
  }

  /** Returns the packages with the given names, and all below them. */
  private static String[] ours(String names) {
    return Arrays.stream(names.split(" ", -1))
        .map(name -> name.isEmpty() ? ROOT : ROOT + "." + name + "..")
        .toArray(String[]::new);
  }

  private static String[] oursAnd(String names, String... others) {
    return Stream.concat(Stream.of(ours(names)), Stream.of(others)).toArray(String[]::new);
  }

  @Test
  void everyPackageIsInALayerAndUsesOnlyLowerOnes() {
    Architectures.LayeredArchitecture layers =
        Architectures.layeredArchitecture()
            .consideringOnlyDependenciesInLayers()
            .ensureAllClassesAreContainedInArchitecture();
    List<String> lower = new ArrayList<>();
    for (String line : LAYERS) {
      for (String name : line.split(" ", -1)) {
        layers = layers.layer("." + name).definedBy(layer(name));
        layers =
            lower.isEmpty()
                ? layers.whereLayer("." + name).mayNotAccessAnyLayer()
                : layers.whereLayer("." + name).mayOnlyAccessLayers(lower.toArray(String[]::new));
      }
      Stream.of(line.split(" ", -1)).forEach(name -> lower.add("." + name));
    }
    layers.check(CODE);
    slices().matching("dev.ishitori.(**)").should().beFreeOfCycles().check(CODE);
  }

  @Test
  void theCommandLineOnlyReadsOptionsAndCallsJobs() {
    noClasses()
        .that()
        .resideInAnyPackage(ours("cli"))
        .should()
        .dependOnClassesThat(
            resideInAnyPackage(
                ours(
                    "game process submission guard bot store audit tournament course.marks"
                        + " report")))
        .check(CODE);
    noClasses()
        .that()
        .resideOutsideOfPackages(ours("cli"))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("picocli..")
        .check(CODE);
  }

  @Test
  void theApiShowsNothingInternal() {
    Set<String> open = Set.of(ROOT, ROOT + ".api", ROOT + ".failure", ROOT + ".junit");
    assertThat(
            CODE.stream()
                .filter(
                    type ->
                        open.contains(type.getPackageName())
                            && type.getModifiers().contains(JavaModifier.PUBLIC))
                .flatMap(type -> type.getMembers().stream())
                .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC))
                .flatMap(member -> member.getAllInvolvedRawTypes().stream())
                .map(JavaClass::getPackageName)
                .filter(name -> name.startsWith(ROOT)))
        .isNotEmpty()
        .isSubsetOf(open);
  }

  @Test
  void botsAndTheGameNeedOnlyTheJdk() {
    classes()
        .that()
        .resideInAnyPackage(ours("api"))
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(oursAnd("api", "java.."))
        .check(CODE);
    String inWorker = "api failure common.text common.wire game guard.runtime guard.worker";
    classes()
        .that()
        .resideInAnyPackage(ours(inWorker))
        .and()
        .doNotBelongToAnyOf(Encoding.class)
        .should()
        .onlyDependOnClassesThat(
            resideInAnyPackage(
                    oursAnd(
                        inWorker,
                        "java..",
                        "javax.tools",
                        "javax.lang.model..",
                        "com.sun.source..",
                        "org.jspecify.."))
                .and(DescribedPredicate.not(belongToAnyOf(Encoding.class))))
        .check(CODE);
  }

  @Test
  void nothingAboveTheLanguagesKnowsOne() {
    noClasses()
        .that()
        .resideInAnyPackage(ours("plan store audit tournament course.marks report"))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(ours("bot.java bot.python bot.c bot.exec bot.driver guard"))
        .check(CODE);
  }

  @Test
  void onlyAWorkerLoadsClassesAndOnlyProcessAndSlurmStartAnything() {
    noClasses()
        .that()
        .resideOutsideOfPackages(ours("guard.worker"))
        .should()
        .beAssignableTo(ClassLoader.class)
        .check(CODE);
    noClasses()
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(URLClassLoader.class, ObjectInputStream.class)
        .check(CODE);
    noClasses()
        .that()
        .resideOutsideOfPackages(ours("process tournament.cluster"))
        .should()
        .callMethod(ProcessBuilder.class, "start")
        .check(CODE);
  }

  @Test
  void onlyAWorkerHasGlobalState() {
    assertThat(
            CODE.that(resideOutsideOfPackages(ours("guard.runtime guard.worker"))).stream()
                .flatMap(type -> type.getFields().stream())
                .map(JavaField::reflect)
                .filter(field -> Modifier.isStatic(field.getModifiers()) && !field.isSynthetic())
                .filter(ArchitectureTest::canChange)
                .map(field -> field.getDeclaringClass().getSimpleName() + "." + field.getName()))
        // They only spare solving a game or searching equal answers again, and decide no result.
        .containsExactlyInAnyOrder("Rulesets.LAST", "Slips.KNOWN");
  }

  @Test
  void aFinalFieldCanBeGlobalStateToo() {
    assertThat(
            Stream.of(Statics.class.getDeclaredFields())
                .filter(ArchitectureTest::canChange)
                .map(Field::getName))
        .containsExactlyInAnyOrder("count", "CACHE", "NEXT", "NESTED");
  }

  @SuppressWarnings("unused")
  private static final class Statics {
    static int count;
    static final Map<String, String> CACHE = new HashMap<>();
    static final AtomicLong NEXT = new AtomicLong();
    static final List<int[]> NESTED = List.of(new int[1]);
    static final List<String> FIXED = List.of("a");
  }

  private static boolean canChange(Field field) {
    try {
      field.setAccessible(true);
      return !Modifier.isFinal(field.getModifiers()) || canChange(field.get(null));
    } catch (IllegalAccessException e) {
      throw new LinkageError(field.toString(), e);
    }
  }

  /** An enum's values, kept to look one up by its number, are the one array that is let pass. */
  private static boolean canChange(Object value) {
    boolean sealed =
        value
            .getClass()
            .getName()
            .matches("java.util.(ImmutableCollections|Collections.Unmodifiable).*");
    if (value instanceof Map<?, ?> map) {
      return !sealed || map.values().stream().anyMatch(ArchitectureTest::canChange);
    }
    if (value instanceof Collection<?> items) {
      return !sealed || items.stream().anyMatch(ArchitectureTest::canChange);
    }
    return (value.getClass().isArray() && !(value instanceof Enum<?>[]))
        || value.getClass().getPackageName().startsWith("java.util.concurrent")
        || Stream.of(Appendable.class, ThreadLocal.class, RandomGenerator.class, BitSet.class)
            .anyMatch(type -> type.isInstance(value));
  }
}
