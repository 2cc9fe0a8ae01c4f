package dev.gridsolver.web.admission;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.gridsolver.support.Answer;
import dev.gridsolver.support.RunningService;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class TrafficTest {

    private static final long LARGE = 1 << 20;

    private static final int PARSERS = (Runtime.getRuntime().availableProcessors() + 1) / 2;

    private final RunningService service = RunningService.shared();
    private final Traffic traffic = service.context().getBean(Traffic.class);
    private final long longAgo = System.nanoTime() - TimeUnit.MINUTES.toNanos(1);

    @Test
    void largeBodiesAreParsedOnHalfTheCoresAndSmallOnesAtOnce() {
        assertThatThrownBy(() -> whileParsing(PARSERS + 1, () -> "large")).isInstanceOf(BusyException.class);
        assertThat(whileParsing(PARSERS, () -> traffic.parse(1000, longAgo, () -> "small")))
                .isEqualTo("small");
    }

    /** Tried until the wait is short enough not to be refused. */
    @Test
    void aWaitBeforeTheSolveCountsAsItsTime() {
        String body = "{\"board\": [\"#\"]}" + " ".repeat(100_000);
        await().atMost(Duration.ofMinutes(1)).pollInSameThread().untilAsserted(() -> {
            CompletableFuture<Answer> answer = whileParsing(PARSERS, () -> {
                CompletableFuture<Answer> call = service.sendAsync(service.posting("tilings/count", body));
                await().until(() -> call.isDone() || service.metric("gridsolver_traffic_bytes") > 0);
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(300));
                return call;
            });
            assertThat(answer.join().json().path("elapsedMs").asInt(0)).isGreaterThanOrEqualTo(300);
        });
    }

    private <T> T whileParsing(int largeBodies, Supplier<T> meanwhile) {
        return largeBodies == 0
                ? meanwhile.get()
                : traffic.parse(LARGE, longAgo, () -> whileParsing(largeBodies - 1, meanwhile));
    }
}
