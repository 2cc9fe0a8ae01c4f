package dev.gridsolver.tiling.optimize.portfolio;

import dev.gridsolver.tiling.model.matrix.Duals;

/**
 * Lets the two beam sweeps of a component prune for each other. Thread-safe.
 *
 * <p>The forward sweep starts from end 0 of the cell order, and the backward sweep from end 1. For each end and each
 * number of cells from that end, this holds a lower bound on the reduced cost of those cells. The bound holds for every
 * solution that reaches the target. A sweep notes bounds for the cells behind it, and reads the other sweep's bounds
 * for the cells far ahead.
 *
 * <p>Reduced costs depend on the {@link #duals}, so new duals get new end bounds.
 */
public final class EndBounds {
    public final Duals duals;

    /** By end, then by the number of cells. A bound for more cells is never smaller. */
    private final long[][] least;

    EndBounds(Duals duals, int cells) {
        this.duals = duals;
        least = new long[2][cells + 1];
    }

    public synchronized long on(int end, int cells) {
        return least[end][cells];
    }

    public synchronized void note(int end, int cells, long cost) {
        for (int more = cells; more < least[end].length && least[end][more] < cost; more++) {
            least[end][more] = cost;
        }
    }
}
