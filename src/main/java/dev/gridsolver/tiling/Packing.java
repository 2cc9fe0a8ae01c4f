package dev.gridsolver.tiling;

import dev.gridsolver.budget.LimitReachedException;
import org.jspecify.annotations.Nullable;

/**
 * Pieces laid so as to cover the most cells.
 *
 * @param finding the pieces, or the reason why their {@code min}s cannot be met
 * @param upperBound no packing covers more
 * @param stoppedBy the limit that ended the search early, or null if {@code coveredCells} is {@code upperBound}
 */
public record Packing(
        Finding finding,
        int coveredCells,
        int upperBound,
        @Nullable LimitReachedException stoppedBy) {
    public boolean optimal() {
        return stoppedBy == null;
    }
}
