package dev.gridsolver.budget;

import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What one thread of a solve may spend. Every loop that can run long calls {@link #spend}, and every table that can
 * grow calls {@link #reserve} before it does. Either ends the solve by throwing a {@link LimitReachedException}.
 *
 * <p>The budget itself counts work and watches the clock. Memory goes to a {@link MemoryAccount}, progress to a
 * {@link ProgressMeter}, and work for several threads to {@link #inParallel}, which gives each of them a budget of its
 * own.
 */
public final class Budget {

    private static final long FIRST_STRIDE = 256;
    private static final long LONGEST_STRIDE = 4096;
    private static final long NANOS_BETWEEN_CHECKS = TimeUnit.MICROSECONDS.toNanos(250);
    private static final long NANOS_BETWEEN_ROLL_CALLS = TimeUnit.MILLISECONDS.toNanos(2);

    private final Solve solve;

    /** The tasks that this budget's worker takes, or null if this is the solve's own budget. */
    private final @Nullable Tasks tasks;

    private MemoryAccount account;
    private long deadline;
    private long work;
    private long stride = FIRST_STRIDE;
    private long nextCheck = FIRST_STRIDE;
    private long lastCheck = System.nanoTime();
    private long nextRollCall = lastCheck;

    /**
     * Once the solve has left its first allowance, its workers run on what {@code cores} lends.
     *
     * @param askedAt when the time limit began, by {@link System#nanoTime}
     */
    public Budget(long askedAt, long timeLimitMs, Allowance allowance, Watcher watcher, Cores cores) {
        solve = new Solve(askedAt, timeLimitMs, allowance, watcher, cores);
        account = new MemoryAccount(solve, null);
        tasks = null;
        deadline = askedAt + TimeUnit.MILLISECONDS.toNanos(timeLimitMs);
    }

    private Budget(Budget parent, Tasks tasks) {
        this.tasks = tasks;
        solve = parent.solve;
        account = parent.account;
        deadline = parent.deadline;
        work = parent.work;
    }

    public static Budget of(long timeLimitMs, long bytes) {
        return of(timeLimitMs, bytes, 1);
    }

    /** A budget for a solve on up to so many threads. */
    public static Budget of(long timeLimitMs, long bytes, int threads) {
        return new Budget(
                System.nanoTime(), timeLimitMs, Allowance.fixed(bytes), Watcher.NONE, Cores.forThreads(threads));
    }

    /** Accounts for work, in units of roughly ten nanoseconds. The clock is read a few times a millisecond or more. */
    public void spend(long units) {
        work += units;
        // Even a call that claims nothing brings the check nearer.
        if (work >= --nextCheck) {
            check();
        }
    }

    private void check() {
        long workLeft = solve.raiseIfDue(work);
        long now = System.nanoTime();
        // Where units cost more than they claim, fewer of them pass before the next check.
        stride =
                now - lastCheck > NANOS_BETWEEN_CHECKS ? Math.max(1, stride / 8) : Math.min(LONGEST_STRIDE, stride * 2);
        lastCheck = now;
        nextCheck = work + Math.min(stride, workLeft);
        keepWatch(now);
        if (tasks != null && now - nextRollCall >= 0) {
            nextRollCall = now + NANOS_BETWEEN_ROLL_CALLS;
            solve.lease.makeWay(this::keepWatch);
            tasks.enlist();
        }
    }

    void keepWatch() {
        keepWatch(System.nanoTime());
    }

    private void keepWatch(long now) {
        if (tasks != null) {
            tasks.throwIfStopped();
        }
        if (now - deadline >= 0) {
            throw solve.outOfTime();
        }
        solve.reportIfDue(now);
    }

    /**
     * Runs tasks 0 to {@code count} - 1 on this thread, and on others while there are idle cores. Each thread calls
     * {@code worker} once, and runs its tasks with the result. The budget that it passes shares this one's deadline,
     * cancellation and memory. What the workers leave reserved counts as reserved here. If a task throws, this waits
     * for all threads to stop and then rethrows.
     */
    public void inParallel(int count, Function<Budget, IntConsumer> worker) {
        inParallel(count, count, worker);
    }

    /** The same, on at most so many threads. */
    public void inParallel(int count, int threads, Function<Budget, IntConsumer> worker) {
        if (count == 1 || threads == 1) {
            IntConsumer runner = worker.apply(this);
            for (int task = 0; task < count; task++) {
                runner.accept(task);
            }
        } else {
            Tasks all = new Tasks(count, Math.min(count, threads), worker, this, tasks, solve.lease);
            try {
                all.run();
            } finally {
                work += all.work();
            }
        }
    }

    /**
     * How many threads, each taking so many bytes of its own, fit half of the memory that is free now: at least one. It
     * never leaves the first allowance.
     */
    public int threadsFitting(long bytesEach) {
        return (int) Math.max(1, Math.min(Integer.MAX_VALUE, solve.freeBytes() / 2 / Math.max(1, bytesEach)));
    }

    Budget forWorker(Tasks of) {
        return new Budget(this, of);
    }

    boolean isRaised() {
        return solve.isRaised();
    }

    /** Leaves the first allowance now, for work that plainly will not fit in it. */
    public void raise() {
        solve.raise();
    }

    /** Charges memory that is about to be allocated, to the current account. */
    public void reserve(long amount) {
        account.reserve(amount);
    }

    /** Like {@link #reserve}, for memory that the search can do without. */
    public boolean tryReserve(long amount) {
        return account.tryReserve(amount);
    }

    public void release(long amount) {
        account.release(amount);
    }

    /** A new account under the current one, for memory that is given back all at once. */
    public MemoryAccount openAccount() {
        return new MemoryAccount(solve, account);
    }

    /** Runs a part of the solve with this as the current account. */
    public <T> T charging(MemoryAccount owner, Supplier<T> part) {
        MemoryAccount outer = account;
        account = owner;
        try {
            return part.get();
        } finally {
            account = outer;
        }
    }

    /**
     * Whether so much more memory is free, once the solve has left its first allowance if need be. That may wait, or
     * throw.
     */
    public boolean tryRaiseFor(long amount) {
        return solve.tryRaiseFor(amount);
    }

    /** Runs a part of the solve, then releases whatever memory it reserved. */
    public <T> T scoped(Supplier<T> part) {
        try (MemoryAccount scope = openAccount()) {
            return charging(scope, part);
        }
    }

    /** Like {@link #scoped}, for a part that the solve can do without if it runs out of memory. */
    public <T> T scopedOr(T ifOutOfMemory, Supplier<T> part) {
        try {
            return scoped(part);
        } catch (LimitReachedException limit) {
            if (limit.kind() == LimitReachedException.Kind.TIME) {
                throw limit;
            }
            return ifOutOfMemory;
        }
    }

    /** Runs a part of the solve under an earlier deadline. */
    public <T> T within(long nanos, Supplier<T> part) {
        long whole = deadline;
        deadline -= Math.max(0, remainingNanos() - nanos);
        try {
            return part.get();
        } finally {
            deadline = whole;
        }
    }

    public ProgressMeter progress() {
        return solve.progress;
    }

    public long elapsedMs() {
        return solve.elapsedMs();
    }

    public long remainingNanos() {
        return deadline - System.nanoTime();
    }

    /** All the units spent so far. Unlike time, they do not depend on how fast or how busy the machine is. */
    public long work() {
        return work;
    }

    public long peakBytes() {
        return solve.peakBytes();
    }
}
