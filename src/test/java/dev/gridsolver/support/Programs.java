package dev.gridsolver.support;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.junit.jupiter.api.Assumptions;

/** Finds the programs that some tests drive. */
public final class Programs {

    private Programs() {}

    /** The first of these names on the PATH. Without one the test is skipped, and says so; in CI it fails. */
    public static Path require(String... names) {
        String[] folders = (System.getenv("PATH") + File.pathSeparator + "/usr/sbin").split(File.pathSeparator);
        Optional<Path> found = Arrays.stream(names)
                .flatMap(name -> Arrays.stream(folders).map(folder -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .findFirst();
        if (found.isPresent()) {
            return found.get();
        }
        String missing = names[0] + " is not installed";
        if (Boolean.parseBoolean(System.getenv("CI"))) {
            throw new AssertionError(missing + ", and CI needs it");
        }
        System.out.println("SKIPPED: " + missing + ", so the tests that drive it do not run");
        return Assumptions.abort(missing);
    }
}
