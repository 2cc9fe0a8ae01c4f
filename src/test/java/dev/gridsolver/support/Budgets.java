package dev.gridsolver.support;

import dev.gridsolver.budget.Allowance;
import dev.gridsolver.budget.Budget;
import dev.gridsolver.budget.Cores;
import dev.gridsolver.budget.LimitReachedException;
import dev.gridsolver.budget.Watcher;

/** Budgets that end by counted work, and so alike on any machine. */
public final class Budgets {
    private Budgets() {}

    /** Its time runs out after so many units. */
    public static Budget forWork(long units, long bytes) {
        Allowance brief = new Allowance(units, bytes, () -> false, () -> {
            throw new LimitReachedException(LimitReachedException.Kind.TIME, "stopped");
        });
        return new Budget(System.nanoTime(), 600_000, brief, Watcher.NONE, Cores.forThreads(1));
    }

    /** The memory that a budget has left, once it has left its first allowance. */
    public static long freeBytes(Budget budget) {
        long free = 0;
        for (long step = 1L << 40; step > 0; step /= 2) {
            free += budget.tryRaiseFor(free + step) ? step : 0;
        }
        return free;
    }
}
