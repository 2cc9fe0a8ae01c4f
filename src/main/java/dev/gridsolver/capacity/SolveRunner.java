package dev.gridsolver.capacity;

import dev.gridsolver.search.Allowance;
import dev.gridsolver.search.Budget;
import dev.gridsolver.search.LimitReachedException;
import dev.gridsolver.search.Watcher;
import dev.gridsolver.settings.HeapPlan;
import dev.gridsolver.settings.Limits;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/**
 * Runs every solve, on the caller's thread. A solve starts at once on a small allowance, which is all that a judge-size
 * puzzle needs, so those never wait behind long ones. A solve that outgrows it waits for a slot and then goes on from
 * where it was. Thread-safe.
 */
@Component
public final class SolveRunner {

    /** About ten milliseconds. */
    private static final long STARTER_WORK = 1_000_000;

    private static final long STARTER_BYTES = 1 << 20;

    /** A caller that retries at once would otherwise keep a core busy with one first allowance after another. */
    private static final long PAUSE_BEFORE_REFUSAL_MS = 100;

    private final Limits limits;
    private final Pool starters;
    private final Slots slots;
    private final SolveMetrics metrics;

    SolveRunner(Limits limits, MeterRegistry registry) {
        this.limits = limits;
        // Those in the queue keep their first allowance, and must leave some for others.
        long leastBytes = (limits.queueLength() + 4) * STARTER_BYTES;
        this.starters =
                new Pool(Math.max(leastBytes, HeapPlan.ofThisJvm().starterBytes()), "too many solves began at once");
        this.slots = new Slots(limits.solverSlots(), limits.queueLength());
        this.metrics = new SolveMetrics(registry, slots, limits.solverSlots());
    }

    /**
     * Gives what {@code solve} gives.
     *
     * @param puzzle the name to count the solve under
     * @param timeLimitMs null for the default; waiting counts
     * @throws BusyException if there is no room, in which case {@code watcher} has heard nothing
     */
    public <T> T run(String puzzle, @Nullable Integer timeLimitMs, Watcher watcher, Function<Budget, T> solve) {
        long start = System.nanoTime();
        Seat seat = new Seat(timeLimitMs == null ? limits.defaultTimeLimitMs() : timeLimitMs);
        Budget budget = new Budget(seat.timeLimitMs, new Allowance(STARTER_WORK, STARTER_BYTES, seat::moveUp), watcher);
        try {
            T answer = seat.whileHeld(() -> solve.apply(budget));
            watcher.report(budget.progress());
            metrics.record(puzzle, null, start);
            return answer;
        } catch (RuntimeException failure) {
            metrics.record(puzzle, failure, start);
            if (failure instanceof LimitReachedException) {
                watcher.report(budget.progress());
            } else if (failure instanceof BusyException) {
                LockSupport.parkNanos(
                        TimeUnit.MILLISECONDS.toNanos(Math.min(PAUSE_BEFORE_REFUSAL_MS, seat.patienceMs())));
            }
            throw failure;
        }
    }

    @EventListener(ContextClosedEvent.class)
    void stop() {
        slots.stop();
    }

    /** What one solve holds: a first allowance, and later perhaps a slot in its place. */
    private final class Seat {

        private final long start = System.nanoTime();
        private final int timeLimitMs;
        private Loan held = Loan.NONE;

        Seat(int timeLimitMs) {
            this.timeLimitMs = timeLimitMs;
        }

        <T> T whileHeld(Supplier<T> solve) {
            held = starters.borrow(STARTER_BYTES, patienceMs());
            try {
                return solve.get();
            } finally {
                held.close();
            }
        }

        long moveUp() {
            Loan slot = slots.take(patienceMs());
            held.close();
            held = slot;
            return limits.solveMemoryBytes();
        }

        /** After a longer wait a 422 would blame the puzzle for the queue. */
        long patienceMs() {
            return timeLimitMs / 2 - TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
        }
    }
}
