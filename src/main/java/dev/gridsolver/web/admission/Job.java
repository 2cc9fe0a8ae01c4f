package dev.gridsolver.web.admission;

import org.jspecify.annotations.Nullable;

/**
 * What {@link SolveRunner} needs to know of a solve before it begins.
 *
 * @param puzzle the name to count the solve under
 * @param timeLimitMs null for the default; waiting counts
 */
public record Job(String puzzle, Size size, @Nullable Integer timeLimitMs) {

    /** What the input's dimensions say of the work, from least to most. */
    public enum Size {
        /**
         * Within the original judge's bounds, where the units of work are known to be right. They alone end its first
         * allowance, so a JVM that has compiled nothing yet sends no such solve to the queue.
         */
        JUDGE,
        /** Its first allowance also ends by the clock. */
        UNKNOWN,
        /** It takes a slot before any work is done on it. */
        LARGE
    }
}
