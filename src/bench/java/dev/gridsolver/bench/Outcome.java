package dev.gridsolver.bench;

/**
 * What a solver made of a puzzle.
 *
 * @param total the value of the best packing, 0 for a tiling or a count, and -1 if there is no answer; it means nothing unless settled
 */
record Outcome(boolean settled, long total, double milliseconds) {
    /** The time, with a miss counted as twice the limit. Solver competitions call its mean PAR-2. */
    double score(int limitMs) {
        return settled ? Math.min(limitMs, milliseconds) : 2 * limitMs;
    }
}
