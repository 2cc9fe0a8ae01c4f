package dev.gridsolver.tiling.optimize.exactcover;

import dev.gridsolver.tiling.model.matrix.ExactCover;
import java.util.Arrays;

/**
 * Squeaky wheel optimisation for a {@link BeamSweep} that seeks any tiling. The required pieces that a pass has left
 * over when it dies out are the awkward ones, so the next pass prefers the frontiers that have used them up.
 */
final class SqueakyWheel {
    /** The tally is multiplied by this at each cell, so that it reflects the last few cells. */
    private static final double MEMORY = 0.8;

    private static final double SCALE = 1 << 10;

    /** Keeps every rank below 0, and so within any slack. */
    private static final long BASE_RANK = -1L << 40;

    private final ExactCover matrix;
    private final FrontierKeys keys;

    /**
     * For each piece that has an item: its urgency, and the share of its need still owed, summed over recent frontiers.
     */
    private final double[] urgencies;

    private final double[] owed;
    private double frontiers;

    SqueakyWheel(ExactCover matrix, FrontierKeys keys) {
        this.matrix = matrix;
        this.keys = keys;
        urgencies = new double[matrix.items - matrix.cells];
        owed = urgencies.clone();
    }

    /** Tallies a living frontier, and gives its rank: the lower, the better. */
    long rank(long[] key) {
        double merit = 0;
        frontiers++;
        for (int piece = 0; piece < owed.length; piece++) {
            int need = matrix.need[matrix.cells + piece];
            int used = Math.min(need, keys.used(key, matrix.cells + piece));
            merit += urgencies[piece] * used;
            owed[piece] += (need - used) / Math.max(1.0, need);
        }
        return BASE_RANK - (long) (SCALE * merit);
    }

    void nextCell() {
        frontiers *= MEMORY;
        Arrays.setAll(owed, piece -> owed[piece] * MEMORY);
    }

    /**
     * Updates the urgencies at the end of a pass. The mean is taken off, so that using more pieces is no merit in
     * itself.
     */
    void learn() {
        double mean = Arrays.stream(owed).average().orElse(0);
        Arrays.setAll(
                urgencies, piece -> urgencies[piece] + (owed[piece] - mean) / Math.max(Double.MIN_NORMAL, frontiers));
    }
}
