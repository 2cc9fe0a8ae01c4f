package dev.gridsolver.tiling.optimize.portfolio;

import dev.gridsolver.budget.Budget;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/**
 * The turns of one round, which may run side by side. A subsolver that uses up its work while others still run goes
 * into overtime, free of charge, rather than leave its core idle.
 */
final class Round {
    private final AtomicInteger waiting;
    private final AtomicInteger inRegularTime = new AtomicInteger();
    private final long longestOvertime;

    Round(int turns, long longestOvertime) {
        waiting = new AtomicInteger(turns);
        this.longestOvertime = longestOvertime;
    }

    /**
     * Gives a subsolver its turn, unless the component is settled. Returns the work to charge it, which excludes
     * overtime.
     */
    long play(SharedBounds bounds, long work, Budget budget, Consumer<Turn> player) {
        Clock clock = new Clock(budget);
        long start = budget.work();
        inRegularTime.incrementAndGet();
        waiting.decrementAndGet();
        if (!bounds.isSettled()) {
            player.accept(new Turn(budget, work, bounds::isSettled, clock::mayGoOn));
        }
        return clock.endOfRegularTime() - start;
    }

    private final class Clock {
        private final Budget budget;
        private long end = -1;

        Clock(Budget budget) {
            this.budget = budget;
        }

        long endOfRegularTime() {
            if (end < 0) {
                end = budget.work();
                inRegularTime.decrementAndGet();
            }
            return end;
        }

        boolean mayGoOn() {
            return budget.work() - endOfRegularTime() < longestOvertime
                    && waiting.get() == 0
                    && inRegularTime.get() > 0;
        }
    }
}
