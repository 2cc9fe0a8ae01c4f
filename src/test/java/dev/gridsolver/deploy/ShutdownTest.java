package dev.gridsolver.deploy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.gridsolver.support.Answer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "Windows has no SIGTERM")
class ShutdownTest {

    @Test
    void onSigtermARunningSolveFinishesAndAQueuedOneIsRefused(@TempDir Path folder) throws IOException {
        try (Replica replica = Replica.launch(folder, 1)) {
            replica.awaitReady();
            CompletableFuture<Answer> running =
                    replica.sendAsync(replica.posting("bricks/solve", HardWall.lasting(6000)));
            replica.awaitSlotsUsed(1);
            CompletableFuture<Answer> queued =
                    replica.sendAsync(replica.posting("bricks/solve", HardWall.lasting(60_000)));
            replica.awaitQueued(1);

            replica.sigterm();

            Answer refusal = queued.join();
            assertThat(refusal.status()).isEqualTo(503);
            assertThat(refusal.json().get("type").asString()).isEqualTo("urn:grid-solver:busy");
            assertThat(refusal.json().get("detail").asString()).contains("stopping");
            await().atMost(ChildServer.PATIENCE).until(() -> !replica.isReady());
            assertThat(running).as("the running solve, once readiness is down").isNotDone();
            assertThat(running.join().status()).isEqualTo(200);
            assertThat(running.join().json().get("drops")).isNotEmpty();
            await().atMost(ChildServer.PATIENCE).until(() -> !replica.isAlive());
        }
    }
}
