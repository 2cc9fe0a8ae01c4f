package dev.gridsolver.tiling.optimize.portfolio;

import dev.gridsolver.tiling.model.matrix.Duals;

/**
 * Under one set of {@link Duals}: for each end of a component and each number of cells from there, the least that an arrangement which
 * reaches the target loses on those cells. A sweep from one end learns that, and the sweep from the other end prunes by it. Thread-safe.
 */
public final class EndBounds {
    public final Duals duals;

    /** By end, then by cells; never falling. */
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
