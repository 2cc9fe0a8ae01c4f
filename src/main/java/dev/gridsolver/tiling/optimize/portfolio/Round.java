package dev.gridsolver.tiling.optimize.portfolio;

import dev.gridsolver.budget.Budget;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** Turns that may run side by side. One that ends early goes into overtime, free of charge, rather than leave its core idle. */
final class Round {
    private final AtomicInteger waiting;
    private final AtomicInteger inRegularTime = new AtomicInteger();
    private final long longestOvertime;

    Round(int turns, long longestOvertime) {
        waiting = new AtomicInteger(turns);
        this.longestOvertime = longestOvertime;
    }

    /** Gives a player its turn, unless the component is settled, and tells the work to charge it. */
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
