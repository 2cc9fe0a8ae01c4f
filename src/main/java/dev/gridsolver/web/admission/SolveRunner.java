package dev.gridsolver.web.admission;

import dev.gridsolver.budget.BestEffort;
import dev.gridsolver.budget.Budget;
import dev.gridsolver.budget.LimitReachedException;
import dev.gridsolver.budget.Progress;
import dev.gridsolver.budget.Watcher;
import dev.gridsolver.input.InvalidInputException;
import dev.gridsolver.settings.HeapPlan;
import dev.gridsolver.settings.Limits;
import dev.gridsolver.web.admission.SolveMetrics.Outcome;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/**
 * Runs every solve, on the caller's thread. A solve starts at once on a small allowance, which is all that a judge-size puzzle needs,
 * so those never wait behind long ones. A solve that outgrows it waits for a slot and then goes on from where it was, with the cores of
 * any free slots as helpers. Thread-safe.
 */
@Component
public final class SolveRunner {
    /** A caller that retries at once would otherwise keep a core busy with one first allowance after another. */
    private static final long PAUSE_BEFORE_REFUSAL_MS = 100;

    private final Limits limits;
    private final int threads;
    private final Pool firstAllowances;
    private final Slots slots;
    private final SolveMetrics metrics;

    SolveRunner(Limits limits, SolverSettings settings, MeterRegistry registry) {
        this.limits = limits;
        threads = settings.maxThreads();
        // Those in the queue keep their first allowance, and must leave some for others.
        long leastBytes = (limits.queueLength() + 4) * Admission.FIRST_BYTES;
        firstAllowances =
                new Pool(Math.max(leastBytes, HeapPlan.ofThisJvm().starterBytes()), "too many solves began at once");
        slots = new Slots(limits.solverSlots(), limits.queueLength());
        metrics = new SolveMetrics(registry, slots, limits.solverSlots());
    }

    /** Makes a puzzle's meters before its first solve, which a rate over them would otherwise miss. */
    public void register(String puzzle) {
        metrics.timersOf(puzzle);
    }

    /**
     * Gives what {@code solve} gives.
     *
     * @throws BusyException if there is no room, in which case the requester has heard nothing
     */
    public <T> T run(Job job, Requester requester, Function<Budget, T> solve) {
        return run(job, requester, budget -> budget, (same, budget) -> solve.apply(budget));
    }

    /**
     * Runs a solve whose input takes work to check. {@code read} does that under the solve's budget, but before the requester hears
     * anything, and what it refuses is not counted as a solve.
     */
    public <P, T> T run(Job job, Requester requester, Function<Budget, P> read, BiFunction<P, Budget, T> solve) {
        AtomicBoolean isSolving = new AtomicBoolean();
        Watcher watcher = progress -> {
            requester.requirePresent();
            if (isSolving.get()) {
                requester.report(progress);
            }
        };
        Admission admission = new Admission(job, requester, watcher, slots, threads, limits);
        Budget budget = admission.budget;
        T answer;
        try (admission) {
            admission.begin(firstAllowances);
            answer = budget.within(
                    Math.max(budget.remainingNanos() / 2, budget.remainingNanos() - requester.timeToReply()), () -> {
                        P puzzle = read.apply(budget);
                        isSolving.set(true);
                        return solve.apply(puzzle, budget);
                    });
        } catch (LimitReachedException limit) {
            finish(job, requester, budget, limit);
            throw limit;
        } catch (BusyException busy) {
            metrics.record(job.puzzle(), Outcome.BUSY, requester.askedAt());
            LockSupport.parkNanos(
                    TimeUnit.MILLISECONDS.toNanos(Math.min(PAUSE_BEFORE_REFUSAL_MS, admission.patienceMs())));
            throw busy;
        } catch (RuntimeException failure) {
            if (!(failure instanceof InvalidInputException)) {
                metrics.record(
                        job.puzzle(),
                        Requester.hasLeft(failure) ? Outcome.CANCELLED : Outcome.ERROR,
                        requester.askedAt());
            }
            throw failure;
        }
        finish(job, requester, budget, answer instanceof BestEffort effort ? effort.stoppedBy() : null);
        return answer;
    }

    private void finish(Job job, Requester requester, Budget budget, @Nullable LimitReachedException limit) {
        Outcome outcome = limit == null
                ? Outcome.SOLVED
                : limit.kind() == LimitReachedException.Kind.TIME ? Outcome.TIME_LIMIT : Outcome.MEMORY_LIMIT;
        metrics.record(job.puzzle(), outcome, requester.askedAt());
        Progress last = budget.progress().read(budget.elapsedMs());
        requester.report(limit == null ? new Progress(last.elapsedMs(), last.best(), 1) : last);
    }

    @EventListener(ContextClosedEvent.class)
    void stop() {
        slots.stop();
    }
}
