package dev.gridsolver.tiling.optimize.portfolio;

import dev.gridsolver.tiling.model.matrix.Prices;

/**
 * Under one set of {@link Prices}: for each end of a room and each number of cells from there, the least that an arrangement which
 * reaches the target loses on those cells. A sweep from one end learns that, and the sweep from the other end prunes by it. Thread-safe.
 */
public final class EndLosses {
    public final Prices prices;

    /** By end, then by cells; never falling. */
    private final long[][] least;

    EndLosses(Prices prices, int cells) {
        this.prices = prices;
        least = new long[2][cells + 1];
    }

    public synchronized long on(int end, int cells) {
        return least[end][cells];
    }

    public synchronized void note(int end, int cells, long loss) {
        for (int more = cells; more < least[end].length && least[end][more] < loss; more++) {
            least[end][more] = loss;
        }
    }
}
