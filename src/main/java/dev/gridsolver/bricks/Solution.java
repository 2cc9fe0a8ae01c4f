package dev.gridsolver.bricks;

import dev.gridsolver.budget.BestEffort;
import dev.gridsolver.budget.LimitReachedException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of a search.
 *
 * @param drops columns that leave exactly {@code remainingBricks}: one for each marble, or until the wall is clear
 * @param stoppedBy the limit that ended the search early, or null if {@code remainingBricks} is proven least
 */
public record Solution(
        int initialBricks,
        int remainingBricks,
        List<Integer> drops,
        @Override @Nullable LimitReachedException stoppedBy)
        implements BestEffort {}
