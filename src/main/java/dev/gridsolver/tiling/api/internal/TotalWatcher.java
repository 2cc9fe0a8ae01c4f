package dev.gridsolver.tiling.api.internal;

import dev.gridsolver.search.Budget;
import dev.gridsolver.search.Progress;
import dev.gridsolver.search.Watcher;
import org.jspecify.annotations.Nullable;

/** Reports the best total of an optimisation under its name in the answer, with the placed pieces that the core leaves out. */
public final class TotalWatcher implements Watcher {
    private final Watcher watcher;
    private final String measure;
    private @Nullable Budget budget;
    private long placedTotal;

    public TotalWatcher(Watcher watcher, String measure) {
        this.watcher = watcher;
        this.measure = measure;
    }

    public void follow(Budget solve, long placed) {
        budget = solve;
        placedTotal = placed;
    }

    @Override
    public void report(Progress progress) {
        Long best = budget == null ? null : budget.best();
        if (best == null) {
            watcher.report(progress);
        } else {
            watcher.report(progress, measure, placedTotal + best);
        }
    }

    @Override
    public long askedAt() {
        return watcher.askedAt();
    }
}
