package dev.gridsolver.capacity;

import dev.gridsolver.settings.HeapPlan;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import org.springframework.stereotype.Component;

/**
 * The memory for bodies being read and responses being written. Small ones pass freely, since the number of request
 * threads bounds them, and middling ones have a pool of their own, so that large uploads crowd out only each other.
 */
@Component
public final class Traffic {

    private static final long FREE_BYTES = 64 << 10;
    private static final long MIDDLING_BYTES = 1 << 20;
    private static final long PATIENCE_MS = 1000;

    private final Pool middling;
    private final Pool large;

    Traffic(MeterRegistry metrics) {
        long bytes = HeapPlan.ofThisJvm().trafficBytes();
        middling = new Pool(bytes / 4, "too many requests are in transit");
        large = new Pool(bytes - bytes / 4, "too many large requests are in transit");
        Gauge.builder("gridsolver.traffic", () -> middling.borrowedBytes() + large.borrowedBytes())
                .baseUnit("bytes")
                .description("Memory set aside for bodies and responses in transit")
                .register(metrics);
    }

    /** Waits briefly for room, then throws {@link BusyException}. */
    public Loan borrow(long bytes) {
        if (bytes <= FREE_BYTES) {
            return Loan.NONE;
        }
        return (bytes <= MIDDLING_BYTES ? middling : large).borrow(bytes, PATIENCE_MS);
    }
}
