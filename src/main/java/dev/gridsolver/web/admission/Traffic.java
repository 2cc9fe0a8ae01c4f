package dev.gridsolver.web.admission;

import dev.gridsolver.settings.HeapPlan;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;

/**
 * The memory for bodies being parsed and responses being written. Small ones pass freely, since the number of request
 * threads bounds them, and middling ones have a pool of their own, so that large uploads crowd out only each other.
 */
@Component
public final class Traffic {

    private static final long FREE_BYTES = 64 << 10;
    private static final long MIDDLING_BYTES = 1 << 20;
    private static final long PATIENCE_MS = 1000;

    private final Pool middling;
    private final Pool large;
    private final Semaphore parsers = new Semaphore((Runtime.getRuntime().availableProcessors() + 1) / 2, true);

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
        return borrow(bytes, System.nanoTime());
    }

    /** The same, where all of a request's waits together end a second after {@code arrivedAt}, since its time limit runs. */
    public Loan borrow(long bytes, long arrivedAt) {
        if (bytes <= FREE_BYTES) {
            return Loan.NONE;
        }
        return (bytes <= MIDDLING_BYTES ? middling : large).borrow(bytes, patienceMs(arrivedAt));
    }

    /** Parsing comes before a solve has a slot, so large bodies take turns at it, on half the cores. */
    public <T> T parse(long bodyBytes, long arrivedAt, Supplier<T> parser) {
        if (bodyBytes <= FREE_BYTES) {
            return parser.get();
        }
        try {
            if (!parsers.tryAcquire(patienceMs(arrivedAt), TimeUnit.MILLISECONDS)) {
                throw new BusyException("too many large bodies are being read");
            }
        } catch (InterruptedException e) {
            throw BusyException.interrupted();
        }
        try {
            return parser.get();
        } finally {
            parsers.release();
        }
    }

    private static long patienceMs(long arrivedAt) {
        return PATIENCE_MS - TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - arrivedAt);
    }
}
