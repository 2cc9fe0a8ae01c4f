package dev.gridsolver.deploy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.gridsolver.support.RawCall;
import dev.gridsolver.support.RunningService;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

/** Callers of plain JSON that do not wait for their answer. */
class HangUpTest {
    private final RunningService service = RunningService.shared();

    @Test
    void runningAndQueuedSolvesEndWhenTheirCallersHangUp() throws IOException {
        int slots = (int) service.metric("gridsolver_slots_max");
        double cancelled = cancelled();
        List<RawCall> running = new ArrayList<>();
        while (running.size() < slots) {
            running.add(send(new RawCall(service), HardWall.ENDLESS_MS));
            awaitMetric("gridsolver_slots_used", running.size());
        }
        RawCall queued = send(new RawCall(service), HardWall.ENDLESS_MS);
        awaitMetric("gridsolver_queue_length", 1);

        queued.close();
        await().until(() -> cancelled() == cancelled + 1);
        assertThat(service.metric("gridsolver_slots_used")).isEqualTo(slots);
        for (RawCall call : running) {
            call.close();
        }

        await().until(() -> cancelled() == cancelled + 1 + slots);
        assertThat(service.metric("gridsolver_slots_used")).isZero();
    }

    @Test
    void aRequestThatComesDuringASolveIsNeitherLostNorTakenForAHangUp() throws IOException {
        try (RawCall call = send(new RawCall(service), 1000)) {
            awaitMetric("gridsolver_slots_used", 1);
            call.send("GET /api/v1/limits HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n");

            assertThat(call.readToEnd()).containsSubsequence("\"optimal\":false", "maxMarbles");
        }
    }

    private static RawCall send(RawCall call, int timeLimitMs) throws IOException {
        String body = JsonMapper.shared().writeValueAsString(HardWall.lasting(timeLimitMs));
        call.begin("bricks/solve", body.length());
        call.send(body);
        return call;
    }

    private void awaitMetric(String name, int value) {
        await().pollInterval(Duration.ofMillis(20)).until(() -> service.metric(name) == value);
    }

    private double cancelled() {
        return service.metric("gridsolver_solves_seconds_count", "bricks", "cancelled");
    }
}
