package dev.gridsolver.deploy;

import static org.awaitility.Awaitility.await;

import dev.gridsolver.GridSolverApplication;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The service with one solver slot, in a JVM of its own so that it can be sent signals. */
final class Replica extends ChildServer {

    private Replica(int port, Path folder, List<String> command) throws IOException {
        super(port, folder, command);
    }

    /** Returns at once, so that several can start side by side. */
    static Replica launch(Path folder, int queueLength) throws IOException {
        int port = freePort();
        return new Replica(
                port,
                folder,
                List.of(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx256m",
                        "-XX:TieredStopAtLevel=1",
                        "-Djava.io.tmpdir=" + folder,
                        "-classpath",
                        System.getProperty("java.class.path"),
                        GridSolverApplication.class.getName(),
                        "--server.address=127.0.0.1",
                        "--server.port=" + port,
                        "--gridsolver.warm-up-ms=0",
                        "--gridsolver.limits.solver-slots=1",
                        "--gridsolver.limits.queue-length=" + queueLength));
    }

    int slotsUsed() {
        return (int) metric("gridsolver_slots_used");
    }

    int solves(String outcome) {
        return (int) metric("gridsolver_solves_seconds_count", "outcome=\"" + outcome + "\"");
    }

    void awaitSlotsUsed(int count) {
        await().atMost(PATIENCE).until(() -> slotsUsed() == count);
    }

    void awaitQueued(int count) {
        await().atMost(PATIENCE).until(() -> metric("gridsolver_queue_length") == count);
    }
}
