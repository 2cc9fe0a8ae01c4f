package dev.gridsolver.search;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** What all the {@link Budget}s of one solve share: its allowance, its progress and its crew. Thread-safe. */
final class Solve {
    private static final long NANOS_BETWEEN_REPORTS = TimeUnit.MILLISECONDS.toNanos(200);

    final long start;
    final Crew crew;

    private final long timeLimitMs;
    private final Allowance allowance;
    private final Watcher watcher;
    private final BooleanSupplier overdue;
    private final AtomicLong peakBytes = new AtomicLong();
    // There are no helpers before the raise, so these two change on one thread.
    private volatile boolean raised;
    private volatile long byteLimit;
    private long nextReport;
    private @Nullable Integer best;
    private double fraction = -1;

    Solve(long timeLimitMs, Allowance allowance, Watcher watcher, BooleanSupplier overdue, Cores cores) {
        this.timeLimitMs = timeLimitMs;
        this.allowance = allowance;
        this.watcher = watcher;
        this.overdue = overdue;
        crew = new Crew(cores);
        start = watcher.askedAt();
        nextReport = start;
        byteLimit = allowance.bytes();
    }

    /** Leaves the first allowance if it is used up, and gives the work that may yet be done before asking again. */
    long raiseIfDue(long work) {
        if (!raised && (work > allowance.work() || overdue.getAsBoolean())) {
            raise();
        }
        return raised ? Long.MAX_VALUE : allowance.work() - work;
    }

    void raise() {
        if (!raised) {
            byteLimit = allowance.raise().getAsLong();
            raised = true;
        }
    }

    boolean isRaised() {
        return raised;
    }

    /** Whether the solve may hold so many bytes in all. */
    boolean allows(long bytes) {
        if (available(0, bytes) < bytes) {
            return false;
        }
        peakBytes.accumulateAndGet(bytes, Math::max);
        return true;
    }

    long available(long held, long wanted) {
        if (wanted > free(held)) {
            raise();
        }
        return Math.min(wanted, free(held));
    }

    long free(long held) {
        return byteLimit - held;
    }

    long peakBytes() {
        return peakBytes.get();
    }

    LimitReachedException outOfTime() {
        return new LimitReachedException(
                LimitReachedException.Kind.TIME, "the time limit of " + timeLimitMs + " ms ran out");
    }

    LimitReachedException outOfMemory() {
        return new LimitReachedException(
                LimitReachedException.Kind.MEMORY,
                "the search needs more than its " + (byteLimit >> 20) + " MiB of memory");
    }

    /** Reports wait for the raise, since a solve that is refused one must not have begun to answer. */
    void reportIfDue(long now) {
        if (raised && !Tasks.isHelper(Thread.currentThread()) && now - nextReport >= 0) {
            nextReport = now + NANOS_BETWEEN_REPORTS;
            watcher.report(progress());
        }
    }

    synchronized void noteFraction(double done) {
        fraction = Math.max(fraction, done);
    }

    synchronized void noteBest(int value) {
        best = value;
    }

    synchronized Progress progress() {
        return new Progress(elapsedMs(), best, fraction < 0 ? null : fraction);
    }

    long elapsedMs() {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
    }
}
