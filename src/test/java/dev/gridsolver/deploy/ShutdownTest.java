package dev.gridsolver.deploy;

import static dev.gridsolver.deploy.ChildServer.PATIENCE;
import static dev.gridsolver.deploy.HardWall.ENDLESS_MS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.gridsolver.support.Answer;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "Windows has no SIGTERM")
class ShutdownTest {

    @Test
    void onSigtermARunningSolveGetsItsResult(@TempDir Path folder) throws Exception {
        try (Replica replica = Replica.launch(folder, 0)) {
            replica.awaitReady();
            try (OpenStream running = new OpenStream(replica, 5000)) {
                replica.sigterm();

                assertThat(running.lastEvent()).isEqualTo("result");
            }
        }
    }

    @Test
    void onSigtermTheQueueIsRefusedReadinessFailsAndTheExitWaitsForTheLastSolve(@TempDir Path folder) throws Exception {
        try (Replica replica = Replica.launch(folder, 1)) {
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
