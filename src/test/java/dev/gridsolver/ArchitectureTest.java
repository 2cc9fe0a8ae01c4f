package dev.gridsolver;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the table of packages in docs/design.md. */
class ArchitectureTest {
    private static final String ROOT = "dev.gridsolver.";
    private static final String FRONT_DOOR = ".*\\.tiling\\.TilingSolver(\\$.*)?";
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(location -> !location.contains("test-classes"))
            .withImportOption(new ImportOption.DoNotIncludeJars())
            .importPackages("dev.gridsolver");

    /** Only {@code settings} and {@code web} may use a framework. */
    @ParameterizedTest
    @CsvSource({
        "input,",
        "budget,",
        "collections,budget",
        "bricks,budget collections",
        "judge..,input budget bricks tiling",
        "tiling..,input budget collections",
        "tiling.model..,budget collections tiling",
        "tiling.presolve,budget tiling tiling.model",
        "tiling.optimize..,budget collections tiling tiling.model.. tiling.presolve",
        "tiling.count..,budget collections tiling tiling.model.. tiling.presolve tiling.optimize.."
    })
    void aPackageUsesOnlyThoseItStandsOn(String name, String uses) {
        Stream<String> own =
                Stream.of((uses == null ? name : name + " " + uses).split(" ")).map(ROOT::concat);
        classes()
                .that()
                .resideInAPackage(ROOT + name)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(Stream.concat(own, Stream.of("java..", "org.jspecify..", "org.apache.commons.io.."))
                        .toArray(String[]::new))
                .check(PRODUCT);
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
}
