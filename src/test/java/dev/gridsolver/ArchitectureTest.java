package dev.gridsolver;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClass.Predicates;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the tables in docs/design.md. */
class ArchitectureTest {
    private static final String ROOT = "dev.gridsolver.";
    private static final String TILING_CORE = ROOT + "tiling.internal.";
    private static final String FRONT_DOOR = ".*\\.tiling\\.TilingSolver(\\$.*)?";
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(location -> !location.contains("test-classes"))
            .withImportOption(new ImportOption.DoNotIncludeJars())
            .importPackages("dev.gridsolver");

    @ParameterizedTest
    @ValueSource(strings = {"input", "search", "judge", "bricks", "tiling"})
    void plainJavaPackagesUseNoFramework(String name) {
        classes()
                .that()
                .resideInAPackage(ROOT + name + "..")
                .and()
                .resideOutsideOfPackage("..api..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("java..", "org.jspecify..", "org.apache.commons.io..", ROOT + ".")
                .check(PRODUCT);
    }

    @ParameterizedTest
    @CsvSource({
        "input..,",
        "search..,",
        "judge..,input..",
        "bricks bricks.internal..,search..",
        "tiling tiling.internal..,search..",
        "settings..,",
        "capacity..,search.. settings..",
        "http..,input.. search.. settings.. capacity..",
        "batch..,input.. search.. settings.. capacity.. judge.. http..",
        "bricks.api..,input.. search.. settings.. capacity.. judge.. http.. batch.. bricks",
        "tiling.api..,input.. search.. settings.. capacity.. judge.. http.. batch.. tiling"
    })
    void packagesUseOnlyThoseBelowThem(String names, String uses) {
        assertUsesOnly(ROOT, names, uses);
    }

    @ParameterizedTest
    @CsvSource({
        "plan,",
        "presolve,plan",
        "matrix,plan",
        "portfolio,plan matrix",
        "cover,plan matrix portfolio",
        "local,plan matrix portfolio cover",
        "matching,plan portfolio",
        "backtrack,plan portfolio",
        "sweep,plan",
        "quadrant,plan",
        "block,plan sweep",
        "rank,plan sweep"
    })
    void eachPackageOfTheTilingCoreUsesOnlyThoseItStandsOn(String name, String uses) {
        assertUsesOnly(TILING_CORE, name, uses);
    }

    /** The front door stands on the core's packages, and they stand on the boards and pieces that share its package. */
    @Test
    void packagesFormNoCycle() {
        slices().assignedFrom(new SliceAssignment() {
                    @Override
                    public SliceIdentifier getIdentifierOf(JavaClass type) {
                        return SliceIdentifier.of(
                                type.getName().matches(FRONT_DOOR) ? "the front door" : type.getPackageName());
                    }

                    @Override
                    public String getDescription() {
                        return "packages";
                    }
                })
                .should()
                .beFreeOfCycles()
                .check(PRODUCT);
    }

    @Test
    void everyPackageReadsAtAGlance() {
        assertThat(PRODUCT.stream()
                        .filter(type ->
                                type.isTopLevelClass() && !type.getSimpleName().equals("package-info"))
                        .collect(Collectors.groupingBy(JavaClass::getPackageName, Collectors.counting())))
                .allSatisfy((name, classes) -> assertThat(classes).as(name).isLessThanOrEqualTo(22));
    }

    private static void assertUsesOnly(String parent, String names, String uses) {
        noClasses()
                .that()
                .resideInAnyPackage(under(parent, names))
                .should()
                .dependOnClassesThat(Predicates.resideInAPackage(parent + "*..")
                        .and(Predicates.resideOutsideOfPackages(
                                under(parent, uses == null ? names : names + " " + uses))))
                .check(PRODUCT);
    }

    private static String[] under(String parent, String names) {
        return Arrays.stream(names.split(" ")).map(name -> parent + name).toArray(String[]::new);
    }
}
