package dev.galena;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  /// Each package, with its sub-packages, may use only those before it.
  private static final List<String> ORDER =
      Stream.concat(
              Stream.of(
                      "base",
                      "column",
                      "segment",
                      "catalog",
                      "function",
                      "plan",
                      "sort",
                      "engine",
                      "ingest",
                      "sql")
                  .map(name -> "dev.galena." + name + ".."),
              Stream.of("dev.galena"))
          .toList();

  private static final JavaClasses CORE =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("dev.galena");

  @Test
  void everyPackageHasAPlaceInTheOrder() {
    classes().should().resideInAnyPackage(ORDER.toArray(String[]::new)).check(CORE);
  }

  @Test
  void noPackageUsesALaterOne() {
    for (int place = 0; place < ORDER.size() - 1; place++) {
      noClasses()
          .that()
          .resideInAPackage(ORDER.get(place))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(ORDER.subList(place + 1, ORDER.size()).toArray(String[]::new))
          .allowEmptyShould(true)
          .check(CORE);
    }
  }
}
