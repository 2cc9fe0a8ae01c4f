package dev.gridsolver.capacity;

import dev.gridsolver.search.LimitReachedException;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** The meters of the runner. */
final class SolveMetrics {

    private final MeterRegistry registry;
    private final Map<List<String>, Timer> timers = new ConcurrentHashMap<>();

    SolveMetrics(MeterRegistry registry, Slots slots, int slotCount) {
        this.registry = registry;
        Gauge.builder("gridsolver.slots.used", slots::taken)
                .description("Long solves running")
                .register(registry);
        Gauge.builder("gridsolver.slots.max", () -> slotCount)
                .description("Long solves that may run at once")
                .register(registry);
        Gauge.builder("gridsolver.queue.length", slots::waiting)
                .description("Long solves waiting for a slot")
                .register(registry);
    }

    void record(String puzzle, @Nullable RuntimeException failure, long startNanos) {
        timers.computeIfAbsent(List.of(puzzle, outcome(failure)), this::timer)
                .record(System.nanoTime() - startNanos, TimeUnit.NANOSECONDS);
    }

    private Timer timer(List<String> puzzleAndOutcome) {
        return Timer.builder("gridsolver.solves")
                .description("Solves and their duration, waiting included")
                .tags("puzzle", puzzleAndOutcome.get(0), "outcome", puzzleAndOutcome.get(1))
                .serviceLevelObjectives(LongStream.of(1, 10, 100, 1000, 10_000, 60_000)
                        .mapToObj(Duration::ofMillis)
                        .toArray(Duration[]::new))
                .register(registry);
    }

    private static String outcome(@Nullable RuntimeException failure) {
        if (failure == null) {
            return "solved";
        }
        if (failure instanceof LimitReachedException limit) {
            return limit.kind() == LimitReachedException.Kind.TIME ? "time-limit" : "memory-limit";
        }
        if (failure instanceof BusyException) {
            return "busy";
        }
        return failure instanceof CancellationException ? "cancelled" : "error";
    }
}
