package dev.gridsolver.tiling;

import dev.gridsolver.budget.BestEffort;
import dev.gridsolver.budget.LimitReachedException;
import org.jspecify.annotations.Nullable;

/**
 * The packing of the greatest value, or the tiling of the least cost.
 *
 * @param finding the pieces, or the reason why there is no answer
 * @param total their value or cost
 * @param bound no answer is better than this
 * @param stoppedBy the limit that ended the search early, or null if {@code total} is {@code bound}
 */
public record Optimum(
        Finding finding,
        long total,
        long bound,
        @Override @Nullable LimitReachedException stoppedBy) implements BestEffort {}
