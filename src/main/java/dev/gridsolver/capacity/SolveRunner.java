package dev.gridsolver.capacity;

import dev.gridsolver.capacity.SolveMetrics.Outcome;
import dev.gridsolver.capacity.internal.Arrival;
import dev.gridsolver.search.Allowance;
import dev.gridsolver.search.Budget;
import dev.gridsolver.search.LimitReachedException;
import dev.gridsolver.search.Progress;
import dev.gridsolver.search.Watcher;
import dev.gridsolver.settings.HeapPlan;
import dev.gridsolver.settings.Limits;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/**
 * Runs every solve, on the caller's thread. A solve starts at once on a small allowance, which is all that a judge-size
 * puzzle needs, so those never wait behind long ones. A solve that outgrows it waits for a slot and then goes on from
 * where it was, with the cores of any free slots as helpers. Thread-safe.
 */
@Component
public final class SolveRunner {

    /** About ten milliseconds. */
    private static final long STARTER_WORK = 1_000_000;

    private static final long STARTER_CPU_NANOS = TimeUnit.MILLISECONDS.toNanos(10);
    private static final long STARTER_BYTES = 1 << 20;

    /** A caller that retries at once would otherwise keep a core busy with one first allowance after another. */
    private static final long PAUSE_BEFORE_REFUSAL_MS = 100;

    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private final Limits limits;
    private final int threads;
    private final Pool starters;
    private final Slots slots;
    private final SolveMetrics metrics;

    SolveRunner(Limits limits, SolverSettings settings, MeterRegistry registry) {
        threads = settings.maxThreads();
        this.limits = limits;
        // Those in the queue keep their first allowance, and must leave some for others.
        long leastBytes = (limits.queueLength() + 4) * STARTER_BYTES;
        this.starters =
                new Pool(Math.max(leastBytes, HeapPlan.ofThisJvm().starterBytes()), "too many solves began at once");
        this.slots = new Slots(limits.solverSlots(), limits.queueLength());
        this.metrics = new SolveMetrics(registry, slots, limits.solverSlots());
    }

    /** A runner with the default limits, and slots and meters of its own, to {@link #warmUp} on before Spring has started. */
    public static SolveRunner forWarmUp(int threads) {
        Limits defaults = new Binder().bindOrCreate("gridsolver.limits", Limits.class);
        return new SolveRunner(defaults, new SolverSettings(threads), new SimpleMeterRegistry());
    }

    /** @deprecated the same as {@link #forWarmUp} */
    @Deprecated
    @SuppressWarnings("InlineMeSuggester")
    public static SolveRunner forRehearsal(int threads) {
        return forWarmUp(threads);
    }

    /** Makes a puzzle's meters before its first solve, which a rate over them would otherwise miss. */
    public void register(String puzzle) {
        metrics.timersOf(puzzle);
    }

    /** Runs a solve of unknown size. */
    public <T> T run(String puzzle, @Nullable Integer timeLimitMs, Watcher watcher, Function<Budget, T> solve) {
        return run(new Job(puzzle, Job.Size.UNKNOWN, timeLimitMs), watcher, solve);
    }

    /**
     * Gives what {@code solve} gives.
     *
     * @throws BusyException if there is no room, in which case {@code watcher} has heard nothing
     */
    public <T> T run(Job job, Watcher watcher, Function<Budget, T> solve) {
        return run(job, watcher, budget -> budget, (same, budget) -> solve.apply(budget));
    }

    /**
     * Runs a solve whose input takes work to check. {@code read} does that under the solve's budget, but before
     * {@code watcher} hears anything, and what it refuses is not counted as a solve.
     */
    public <P, T> T run(Job job, Watcher watcher, Function<Budget, P> read, BiFunction<P, Budget, T> solve) {
        Admission admission = new Admission(job, watcher);
        Budget budget = admission.newBudget();
        try {
            T answer = admission.whileHeld(budget, () -> {
                P puzzle = read.apply(budget);
                admission.solving = true;
                return solve.apply(puzzle, budget);
            });
            admission.report(new Progress(budget.elapsedMs(), budget.progress().best(), 1.0));
            admission.record(Outcome.SOLVED);
            return answer;
        } catch (LimitReachedException limit) {
            admission.record(
                    limit.kind() == LimitReachedException.Kind.TIME ? Outcome.TIME_LIMIT : Outcome.MEMORY_LIMIT);
            watcher.report(budget.progress());
            throw limit;
        } catch (BusyException busy) {
            admission.record(Outcome.BUSY);
            LockSupport.parkNanos(
                    TimeUnit.MILLISECONDS.toNanos(Math.min(PAUSE_BEFORE_REFUSAL_MS, admission.patienceMs())));
            throw busy;
        } catch (RuntimeException failure) {
            if (admission.solving) {
                admission.record(admission.cancelled ? Outcome.CANCELLED : Outcome.ERROR);
            }
            throw failure;
        }
    }

    /**
     * Runs a solve for the JIT's sake, and does not mind a limit. Its budget is like any other, since the JIT throws
     * compiled code away when it meets another kind.
     */
    public void warmUp(int timeLimitMs, Function<Budget, ?> solve) {
        Admission admission = new Admission(new Job("", Job.Size.UNKNOWN, timeLimitMs), Watcher.NONE);
        Budget budget = admission.newBudget();
        try {
            admission.whileHeld(budget, () -> solve.apply(budget));
        } catch (LimitReachedException limit) {
            return;
        }
    }

    /** @deprecated the same as {@link #warmUp} */
    @Deprecated
    @SuppressWarnings("InlineMeSuggester")
    public void rehearse(int timeLimitMs, Function<Budget, ?> solve) {
        warmUp(timeLimitMs, solve);
    }

    @EventListener(ContextClosedEvent.class)
    void stop() {
        slots.stop();
    }

    /** What one solve holds: a first allowance, and later perhaps a slot in its place. */
    private final class Admission implements Watcher {
        private final Job job;
        private final Watcher watcher;
        private final long askedAt;
        private final int timeLimitMs;
        private final long cpuAtStart;
        private Loan held = Loan.NONE;
        private boolean solving;
        private boolean cancelled;

        Admission(Job job, Watcher watcher) {
            this.job = job;
            this.watcher = watcher;
            askedAt = watcher.askedAt();
            timeLimitMs = Objects.requireNonNullElse(job.timeLimitMs(), limits.defaultTimeLimitMs());
            cpuAtStart = job.size() == Job.Size.UNKNOWN ? THREADS.getCurrentThreadCpuTime() : 0;
        }

        Budget newBudget() {
            Allowance allowance = new Allowance(STARTER_WORK, STARTER_BYTES, this::moveUp);
            return new Budget(timeLimitMs, allowance, this, this::isOverdue, slots.lender(threads));
        }

        <T> T whileHeld(Budget budget, Supplier<T> solve) {
            if (job.size() == Job.Size.LARGE) {
                budget.raise();
            } else {
                held = starters.borrow(STARTER_BYTES, patienceMs());
            }
            try {
                return solve.get();
            } finally {
                held.close();
            }
        }

        /** By the thread's own CPU time, which stands still while it is descheduled. The wall clock is cheaper to ask. */
        boolean isOverdue() {
            return job.size() == Job.Size.UNKNOWN
                    && System.nanoTime() - askedAt > STARTER_CPU_NANOS
                    && THREADS.getCurrentThreadCpuTime() - cpuAtStart > STARTER_CPU_NANOS;
        }

        /** The slot pays for its request's body, which would otherwise keep other large ones out for the whole solve. */
        long moveUp() {
            Loan slot = slots.take(patienceMs());
            held.close();
            held = slot;
            return limits.solveMemoryBytes() - Arrival.takeOverLoan(limits.solveMemoryBytes() / 2);
        }

        /** After a longer wait a 422 would blame the puzzle for the queue. */
        long patienceMs() {
            return timeLimitMs / 2 - TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - askedAt);
        }

        void record(Outcome outcome) {
            metrics.record(job.puzzle(), outcome, askedAt);
        }

        @Override
        public void report(Progress progress) {
            try {
                if (solving) {
                    watcher.report(progress);
                }
            } catch (RuntimeException cancellation) {
                cancelled = true;
                throw cancellation;
            }
        }

        @Override
        public long askedAt() {
            return askedAt;
        }
    }
}
