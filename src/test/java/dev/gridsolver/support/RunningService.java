package dev.gridsolver.support;

import dev.gridsolver.GridSolverApplication;
import java.util.Arrays;
import java.util.stream.Stream;
import org.springframework.boot.SpringApplication;
import org.springframework.context.ConfigurableApplicationContext;

/** The whole service on a free loopback port, in this JVM. */
public final class RunningService extends Caller implements AutoCloseable {

    private static RunningService shared;
    private static RunningService customised;

    private final ConfigurableApplicationContext context;

    private RunningService(ConfigurableApplicationContext context) {
        super(context.getEnvironment().getRequiredProperty("local.server.port", Integer.class));
        this.context = context;
    }

    /** A service with the default settings, started once for all tests. Do not close it. */
    public static synchronized RunningService shared() {
        if (shared == null) {
            shared = start();
        }
        return shared;
    }

    /** A service with settings that do not bear on each other, started once for all tests of them. Do not close it. */
    public static synchronized RunningService customised() {
        if (customised == null) {
            customised = start(
                    "--server.http2.enabled=true",
                    "--spring.jackson.serialization.indent-output=true",
                    "--gridsolver.cors.allowed-origins=https://app.example",
                    "--gridsolver.limits.max-marbles=7");
        }
        return customised;
    }

    /** A service of its own, with settings such as {@code --gridsolver.limits.solver-slots=1}. */
    public static RunningService start(String... settings) {
        Stream<String> local = Stream.of("--server.port=0", "--logging.level.root=warn");
        String[] arguments = Stream.concat(local, Arrays.stream(settings)).toArray(String[]::new);
        return new RunningService(SpringApplication.run(GridSolverApplication.class, arguments));
    }

    public ConfigurableApplicationContext context() {
        return context;
    }

    @Override
    public void close() {
        context.close();
    }
}
