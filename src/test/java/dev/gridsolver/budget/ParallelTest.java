package dev.gridsolver.budget;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.gridsolver.support.Budgets;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;

class ParallelTest {
    private static final long AMPLE_MS = 600_000;

    private final AtomicInteger lent = new AtomicInteger();
    private final AtomicBoolean wanted = new AtomicBoolean();
    private final AtomicInteger running = new AtomicInteger();
    private final Cores threeCores = new Cores() {
        @Override
        public boolean tryBorrow() {
            return !wanted.get() && lent.getAndUpdate(before -> Math.min(3, before + 1)) < 3;
        }

        @Override
        public void giveBack() {
            lent.decrementAndGet();
        }

        @Override
        public boolean areWanted() {
            return wanted.get() && lent.get() > 0;
        }
    };

    @Test
    void everyTaskRunsOnceAndItsWorkAndMemoryCountAsTheCallers() {
        Budget budget = budget(Watcher.NONE);
        AtomicLong sum = new AtomicLong();
        long left = budget.scoped(() -> {
            budget.inParallel(
                    20,
                    worker -> outer -> worker.inParallel(50, nested -> inner -> {
                        sum.addAndGet(50L * outer + inner);
                        nested.spend(1000);
                        nested.reserve(3);
                        nested.scoped(() -> nested.tryReserve(100));
                    }));
            return Budgets.freeBytes(budget);
        });

        assertThat(sum).hasValue(999 * 1000 / 2);
        assertThat(budget.work()).isEqualTo(1_000_000);
        assertThat(left).isEqualTo((1 << 20) - 3000);
        assertThat(Budgets.freeBytes(budget)).isEqualTo(1 << 20);
        assertThat(lent).hasValue(0);
    }

    @Test
    void noMoreThreadsJoinThanAreAskedFor() {
        AtomicInteger threads = new AtomicInteger();
        budget(Watcher.NONE).inParallel(40, 2, worker -> {
            threads.incrementAndGet();
            return task -> await().pollDelay(Duration.ZERO).until(() -> threads.get() > 1);
        });

        assertThat(threads).hasValue(2);
    }

    @Test
    void aWorkersFailureStopsTheOthersBeforeItIsThrown() {
        assertThatThrownBy(() -> budget(Watcher.NONE).inParallel(4, worker -> task -> {
                    if (task == 3) {
                        await().until(() -> running.get() == 3);
                        worker.reserve(2 << 20);
                    }
                    spin(worker, () -> false);
                }))
                .hasMessageContaining("1 MiB of memory");
        assertThat(running).hasValue(0);
        assertThat(lent).hasValue(0);
    }

    @Test
    void theWatcherHearsFromTheCallingThreadAloneAndCancelsAll() {
        Thread caller = Thread.currentThread();
        Budget budget = budget(progress -> {
            assertThat(Thread.currentThread()).isSameAs(caller);
            if (running.get() == 3) {
                throw new CancellationException();
            }
        });

        // The caller runs out of tasks, and must still report while it waits.
        assertThatThrownBy(() -> budget.inParallel(
                        4,
                        worker -> task -> spin(worker, () -> Thread.currentThread() == caller && running.get() == 4)))
                .isInstanceOf(CancellationException.class);
        assertThat(running).hasValue(0);
    }

    @Test
    void coresThatAreWantedGoBackInTheMiddleOfATaskWhichStillFinishes() {
        AtomicBoolean finish = new AtomicBoolean();
        AtomicInteger finished = new AtomicInteger();
        CompletableFuture<Void> solve =
                CompletableFuture.runAsync(() -> budget(Watcher.NONE).inParallel(4, worker -> task -> {
                    spin(worker, finish::get);
                    finished.incrementAndGet();
                }));
        await().until(() -> running.get() == 4 && lent.get() == 3);

        wanted.set(true);
        await().until(() -> lent.get() == 0);
        wanted.set(false);
        await().until(() -> lent.get() == 3);
        wanted.set(true);
        await().until(() -> lent.get() == 0);
        finish.set(true);
        solve.join();

        assertThat(finished).hasValue(4);
        assertThat(lent).hasValue(0);
    }

    private Budget budget(Watcher watcher) {
        Budget budget = new Budget(System.nanoTime(), AMPLE_MS, Allowance.fixed(1 << 20), watcher, threeCores);
        budget.raise();
        return budget;
    }

    private void spin(Budget worker, BooleanSupplier until) {
        running.incrementAndGet();
        try {
            while (!until.getAsBoolean()) {
                worker.spend(100);
            }
        } finally {
            running.decrementAndGet();
        }
    }
}
