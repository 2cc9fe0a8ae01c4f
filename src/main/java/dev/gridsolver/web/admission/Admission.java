package dev.gridsolver.web.admission;

import dev.gridsolver.budget.Allowance;
import dev.gridsolver.budget.Budget;
import dev.gridsolver.budget.Watcher;
import dev.gridsolver.settings.Limits;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Objects;
import java.util.concurrent.TimeUnit;

/** What one solve holds: a first allowance, and later perhaps a slot in its place. For the request's thread. */
final class Admission implements AutoCloseable {
    static final long FIRST_BYTES = 1 << 20;
    /** About ten milliseconds. */
    private static final long FIRST_WORK = 1_000_000;

    private static final long FIRST_CPU_NANOS = TimeUnit.MILLISECONDS.toNanos(10);
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    final Budget budget;

    private final Job job;
    private final Requester requester;
    private final Slots slots;
    private final long slotBytes;
    private final int timeLimitMs;
    private final long cpuAtStart;
    private Loan held = Loan.NONE;

    Admission(Job job, Requester requester, Watcher watcher, Slots slots, int threads, Limits limits) {
        this.job = job;
        this.requester = requester;
        this.slots = slots;
        slotBytes = limits.solveMemoryBytes();
        timeLimitMs = Objects.requireNonNullElse(job.timeLimitMs(), limits.defaultTimeLimitMs());
        cpuAtStart = job.size() == Job.Size.UNKNOWN ? THREADS.getCurrentThreadCpuTime() : 0;
        Allowance first = new Allowance(FIRST_WORK, FIRST_BYTES, this::isOverdue, this::takeSlot);
        budget = new Budget(requester.askedAt(), timeLimitMs, first, watcher, slots.lender(threads));
    }

    /** Borrows the first allowance, unless the job is plainly too large for one. */
    void begin(Pool firstAllowances) {
        if (job.size() == Job.Size.LARGE) {
            budget.raise();
        } else {
            held = firstAllowances.borrow(FIRST_BYTES, patienceMs());
        }
    }

    /** How much longer it may wait. After half of the time limit, a 422 would blame the puzzle for the queue. */
    long patienceMs() {
        return timeLimitMs / 2 - requester.elapsedMs();
    }

    @Override
    public void close() {
        held.close();
    }

    /** By the thread's own CPU time, which stands still while it is descheduled. The wall clock is cheaper to ask. */
    private boolean isOverdue() {
        return job.size() == Job.Size.UNKNOWN
                && System.nanoTime() - requester.askedAt() > FIRST_CPU_NANOS
                && THREADS.getCurrentThreadCpuTime() - cpuAtStart > FIRST_CPU_NANOS;
    }

    /** The slot pays for its request's body, which would otherwise keep other large ones out for the whole solve. */
    private long takeSlot() {
        Loan slot = slots.take(patienceMs(), requester::requirePresent);
        held.close();
        held = slot;
        return slotBytes - Arrival.takeOverLoan(slotBytes / 2);
    }
}
