package dev.gridsolver.budget;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/** What all the {@link Budget}s of one solve share: its allowance, its progress and its cores. Thread-safe. */
final class Solve {
    private static final long NANOS_BETWEEN_REPORTS = TimeUnit.MILLISECONDS.toNanos(200);

    final ProgressMeter progress = new ProgressMeter();
    final CoreLease lease;

    private final long start;
    private final long timeLimitMs;
    private final Allowance allowance;
    private final Watcher watcher;

    private final AtomicLong heldBytes = new AtomicLong();
    private final AtomicLong peakBytes = new AtomicLong();
    // There are no helpers before the raise, so these two change on one thread.
    private volatile boolean raised;
    private volatile long byteLimit;
    private long nextReport;

    Solve(long start, long timeLimitMs, Allowance allowance, Watcher watcher, Cores cores) {
        this.timeLimitMs = timeLimitMs;
        this.allowance = allowance;
        this.watcher = watcher;

        lease = new CoreLease(cores);
        this.start = start;
        nextReport = start;
        byteLimit = allowance.bytes();
    }

    /** Leaves the first allowance if it is used up, and gives the work that may yet be done before asking again. */
    long raiseIfDue(long work) {
        if (!raised && (work > allowance.work() || allowance.isOverdue().getAsBoolean())) {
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

    /**
     * Charges the amount if it fits. A refused amount is never added, so it cannot make another thread's charge fail.
     */
    boolean tryCharge(long amount) {
        if (!tryRaiseFor(amount)) {
            return false;
        }
        long limit = byteLimit;
        long before = heldBytes.getAndUpdate(held -> amount <= limit - held ? held + amount : held);
        peakBytes.accumulateAndGet(heldBytes.get(), Math::max);
        return amount <= limit - before;
    }

    void refund(long amount) {
        heldBytes.addAndGet(-amount);
    }

    /** Leaves the first allowance if that has too little memory, and tells whether so much is then free. */
    boolean tryRaiseFor(long amount) {
        if (amount > freeBytes()) {
            raise();
        }
        return amount <= freeBytes();
    }

    long freeBytes() {
        return byteLimit - heldBytes.get();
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

    /** Reports begin only after the raise: a solve that is refused its raise must not have begun to reply. */
    void reportIfDue(long now) {
        if (raised && !Tasks.isHelper(Thread.currentThread()) && now - nextReport >= 0) {
            nextReport = now + NANOS_BETWEEN_REPORTS;
            watcher.report(progress.read(elapsedMs()));
        }
    }

    long elapsedMs() {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
    }
}
