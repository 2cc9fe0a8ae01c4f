package dev.gridsolver.budget;

import org.jspecify.annotations.Nullable;

/**
 * How far a solve has come.
 *
 * @param elapsedMs time since the solve was asked for
 * @param best the best value that an optimising search has found so far
 * @param fraction the share of the work that is done: never falling, and 1 only when the solve has ended
 */
public record Progress(long elapsedMs, @Nullable Long best, double fraction) {}
