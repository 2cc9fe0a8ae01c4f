package dev.gridsolver.bricks;

import dev.gridsolver.budget.BestEffort;
import dev.gridsolver.budget.LimitReachedException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of a search for the fewest marbles.
 *
 * @param drops columns that leave exactly {@code remainingBricks}; each marble hits a brick
 * @param lowerBound it is proven that no fewer marbles will do
 * @param stoppedBy the limit that ended the search early, or null if {@code drops} is proven shortest
 */
public record Clearing(
        int initialBricks,
        int remainingBricks,
        List<Integer> drops,
        int lowerBound,
        @Override @Nullable LimitReachedException stoppedBy)
        implements BestEffort {

    public int marbles() {
        return drops.size();
    }
}
