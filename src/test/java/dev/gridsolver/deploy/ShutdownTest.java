package dev.gridsolver.deploy;

import static dev.gridsolver.deploy.ChildServer.PATIENCE;
import static dev.gridsolver.deploy.HardWall.ENDLESS_MS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.gridsolver.support.Answer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "Windows has no SIGTERM")
class ShutdownTest {

    private static Replica withoutQueue;
    private static Replica withQueue;

    /** Each test stops one, and they start side by side. */
    @BeforeAll
    static void launch(@TempDir Path folder) throws IOException {
        withoutQueue = Replica.launch(folder, 0);
        withQueue = Replica.launch(folder, 1);
    }

    @AfterAll
    static void stop() {
        Stream.of(withoutQueue, withQueue).filter(Objects::nonNull).forEach(Replica::close);
    }

    @Test
    void onSigtermARunningSolveGetsItsResult() throws Exception {
        try (Replica replica = withoutQueue) {
            replica.awaitReady();
            try (OpenStream running = new OpenStream(replica, 5000)) {
                replica.sigterm();

                assertThat(running.lastEvent()).isEqualTo("result");
            }
        }
    }

    @Test
    void onSigtermTheQueueIsRefusedReadinessFailsAndTheExitWaitsForTheLastSolve() throws Exception {
        try (Replica replica = withQueue) {
            replica.awaitReady();
            try (OpenStream running = new OpenStream(replica, ENDLESS_MS)) {
                assertThat(running.nextEvent()).isEqualTo("progress");
                CompletableFuture<Answer> queued =
                        replica.sendAsync(replica.posting("bricks/solve", HardWall.lasting(ENDLESS_MS)));
                replica.awaitQueued(1);

                replica.sigterm();

                Answer refusal = queued.join();
                assertThat(refusal.status()).isEqualTo(503);
                assertThat(refusal.json().get("type").asString()).isEqualTo("urn:grid-solver:busy");
                assertThat(refusal.json().get("detail").asString()).contains("stopping");
                await().atMost(PATIENCE).until(() -> !replica.isReady());
                assertThat(replica.isAlive()).as("alive while the solve runs").isTrue();
            }
            await().atMost(PATIENCE).until(() -> !replica.isAlive());
        }
    }
}
