package dev.gridsolver;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClass.Predicates;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the table in docs/design.md. */
class ArchitectureTest {

    private static final String ROOT = "dev.gridsolver.";
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(location -> !location.contains("test-classes"))
            .withImportOption(new ImportOption.DoNotIncludeJars())
            .importPackages("dev.gridsolver");

    @ParameterizedTest
    @CsvSource({"input,input", "search,search", "judge,input", "bricks,search", "tiling,search"})
    void plainJavaPackagesUseNoFramework(String name, String uses) {
        classes()
                .that()
                .resideInAPackage(ROOT + name)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("java..", "org.jspecify..", ROOT + name, ROOT + uses)
                .check(PRODUCT);
    }

    @ParameterizedTest
    @CsvSource({
        "settings,",
        "capacity,search settings",
        "http..,input search settings capacity",
        "batch,input search settings capacity judge http..",
        "bricks.api,input search settings capacity judge http.. batch bricks",
        "tiling.api,input search settings capacity judge http.. batch tiling"
    })
    void theOtherPackagesUseOnlyThoseBelowThem(String name, String uses) {
        String[] allowed = Arrays.stream((name + (uses == null ? "" : " " + uses)).split(" "))
                .map(other -> ROOT + other)
                .toArray(String[]::new);
        noClasses()
                .that()
                .resideInAPackage(ROOT + name)
                .should()
                .dependOnClassesThat(
                        Predicates.resideInAPackage(ROOT + ".").and(Predicates.resideOutsideOfPackages(allowed)))
                .check(PRODUCT);
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("dev.gridsolver.(**)").should().beFreeOfCycles().check(PRODUCT);
    }
}
