package dev.gridsolver.web.admission;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.time.Duration;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/** The meters of the runner. */
final class SolveMetrics {

    /** How a solve ended. */
    enum Outcome {
        SOLVED,
        TIME_LIMIT,
        MEMORY_LIMIT,
        BUSY,
        CANCELLED,
        ERROR
    }

    private final MeterRegistry registry;
    private final Map<String, Map<Outcome, Timer>> timers = new ConcurrentHashMap<>();

    SolveMetrics(MeterRegistry registry, Slots slots, int slotCount) {
        this.registry = registry;
        Gauge.builder("gridsolver.slots.used", slots::taken)
                .description("Long solves running")
                .register(registry);
        Gauge.builder("gridsolver.slots.lent", slots::lent)
                .description("Free slots whose cores help a long solve")
                .register(registry);
        Gauge.builder("gridsolver.slots.max", () -> slotCount)
                .description("Long solves that may run at once")
                .register(registry);
        Gauge.builder("gridsolver.queue.length", slots::waiting)
                .description("Long solves waiting for a slot")
                .register(registry);
    }

    void record(String puzzle, Outcome outcome, long startNanos) {
        Objects.requireNonNull(timersOf(puzzle).get(outcome))
                .record(System.nanoTime() - startNanos, TimeUnit.NANOSECONDS);
    }

    Map<Outcome, Timer> timersOf(String puzzle) {
        return timers.computeIfAbsent(
                puzzle,
                same -> Arrays.stream(Outcome.values())
                        .collect(Collectors.toMap(outcome -> outcome, outcome -> timer(puzzle, outcome))));
    }

    private Timer timer(String puzzle, Outcome outcome) {
        return Timer.builder("gridsolver.solves")
                .description("Solves and their duration, waiting included")
                .tags(
                        "puzzle",
                        puzzle,
                        "outcome",
                        outcome.name().toLowerCase(Locale.ROOT).replace('_', '-'))
                .serviceLevelObjectives(LongStream.of(1, 10, 100, 1000, 10_000, 60_000)
                        .mapToObj(Duration::ofMillis)
                        .toArray(Duration[]::new))
                .register(registry);
    }
}
