package dev.ishitori;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.Architectures;
import dev.ishitori.common.text.Encoding;
import java.io.ObjectInputStream;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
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
                        inWorker, "java..", "javax.tools", "com.sun.source..", "org.jspecify.."))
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
        .resideInAnyPackage(ours("bot.java bot.python bot.c"))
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
    fields()
        .that()
        .areStatic()
        .and()
        .areDeclaredInClassesThat()
        .resideOutsideOfPackages(ours("guard.runtime guard.worker"))
        .should()
        .beFinal()
        .check(CODE);
  }
}
