package dev.gridsolver.budget;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gridsolver.support.Budgets;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;

class BudgetTest {

    private static final long AMPLE_MS = 600_000;
    private static final long PAST_ANY_CHECK = 1 << 20;

    private final Budget budget = Budget.of(AMPLE_MS, 100);
    private final AtomicInteger raises = new AtomicInteger();

    @Test
    void scopedReleasesWhatItsPartReservedHoweverItEnds() {
        budget.reserve(30);

        assertThat(budget.scoped(() -> budget.tryReserve(70) && !budget.tryReserve(1)))
                .isTrue();
        assertThatThrownBy(() -> budget.scoped(() -> {
                    budget.reserve(50);
                    budget.reserve(50);
                    return null;
                }))
                .hasFieldOrPropertyWithValue("kind", LimitReachedException.Kind.MEMORY);

        assertThat(Budgets.freeBytes(budget)).isEqualTo(70);
        assertThat(budget.peakBytes()).isEqualTo(100);
    }

    /** One worker keeps asking for more than there is, while the other needs all of it. */
    @Test
    void aRefusedReserveTakesNothingFromAnotherWorker() {
        Budget shared = Budget.of(AMPLE_MS, 100, 2);
        AtomicInteger granted = new AtomicInteger();
        shared.raise();

        shared.inParallel(2, worker -> task -> {
            for (int round = 0; round < 200_000; round++) {
                if (worker.tryReserve(100 + task)) {
                    granted.incrementAndGet();
                    worker.release(100);
                }
            }
        });

        assertThat(granted).hasValue(200_000);
    }

    @Test
    void withinEndsItsPartEarlyAndThenRestoresTheDeadline() {
        assertThatThrownBy(() -> budget.within(0, this::spendMuch))
                .hasFieldOrPropertyWithValue("kind", LimitReachedException.Kind.TIME);

        assertThat(spendMuch()).isEqualTo(2 * PAST_ANY_CHECK);
    }

    @Test
    void withinNeverExtendsTheDeadline() {
        assertThat(budget.within(Long.MAX_VALUE, budget::remainingNanos))
                .isLessThanOrEqualTo(TimeUnit.MILLISECONDS.toNanos(AMPLE_MS));
        assertThat(budget.within(5, () -> budget.within(1000, budget::remainingNanos)))
                .isLessThanOrEqualTo(5);
    }

    @Test
    void stagesNestAndTheFractionNeitherFallsNorReachesOne() {
        assertThat(budget.progress().stage(0.5, 1, () -> budget.progress().stage(0.2, 0.6, () -> reported(0.5))))
                .isCloseTo(0.7, within(1e-9));
        assertThat(reported(0.1)).isCloseTo(0.7, within(1e-9));
        assertThat(reported(0.8)).isEqualTo(0.8);
        assertThat(reported(1)).isBetween(0.99, Math.nextDown(1.0));
    }

    @Test
    void theAllowanceEndsWithItsLastUnitAndOnlyThenIsTheWatcherTold() {
        List<Progress> heard = new ArrayList<>();
        Budget starter = starter(AMPLE_MS, 10_000, () -> false, heard::add);
        for (int unit = 0; unit < 10_000; unit++) {
            starter.spend(1);
        }
        assertThat(raises).hasValue(0);
        assertThat(heard).isEmpty();

        starter.spend(1);
        assertThat(raises).hasValue(1);
        assertThat(heard).hasSize(1);
    }

    @Test
    void workThatClaimsNoUnitsStillMeetsTheClock() {
        Budget starter = starter(0, Long.MAX_VALUE, () -> true, Watcher.NONE);

        assertThatThrownBy(() -> {
                    for (int call = 0; call < 1000; call++) {
                        starter.spend(0);
                    }
                })
                .isInstanceOf(LimitReachedException.class);
        assertThat(raises).hasValue(1);
    }

    @Test
    void unitsThatCostMoreThanTheyClaimAreCheckedAtEveryCall() throws InterruptedException {
        AtomicInteger checks = new AtomicInteger();
        Budget starter = starter(AMPLE_MS, Long.MAX_VALUE, () -> checks.incrementAndGet() < 0, Watcher.NONE);
        for (int call = 0; call < 60; call++) {
            Thread.sleep(1);
            starter.spend(10);
        }
        assertThat(checks).hasValueGreaterThan(30);
    }

    @Test
    void theTimeLimitRunsFromWhenTheSolveWasAskedFor() {
        long longAgo = System.nanoTime() - TimeUnit.MILLISECONDS.toNanos(AMPLE_MS);
        Budget late = new Budget(longAgo, AMPLE_MS, Allowance.fixed(0), Watcher.NONE, Cores.forThreads(1));

        assertThat(late.elapsedMs()).isGreaterThanOrEqualTo(AMPLE_MS);
        assertThatThrownBy(() -> late.spend(PAST_ANY_CHECK)).hasMessage("the time limit of 600000 ms ran out");
    }

    private Budget starter(long timeLimitMs, long work, BooleanSupplier isOverdue, Watcher watcher) {
        return new Budget(
                System.nanoTime(),
                timeLimitMs,
                new Allowance(work, 0, isOverdue, raises::incrementAndGet),
                watcher,
                Cores.forThreads(1));
    }

    private long spendMuch() {
        budget.spend(PAST_ANY_CHECK);
        return budget.work();
    }

    private double reported(double fraction) {
        budget.progress().noteFraction(fraction);
        return budget.progress().read(0).fraction();
    }
}
