package dev.gridsolver.search;

import org.jspecify.annotations.Nullable;

/**
 * How far a solve has come. A search reports one of the two measures.
 *
 * @param elapsedMs time since the solve was asked for
 * @param best the best value that an optimising search has found so far, if it fits; see {@link Budget#best}
 * @param fraction the share of a counting search that is done, never falling, and 1 only when the solve has ended
 */
public record Progress(
        long elapsedMs, @Nullable Integer best, @Nullable Double fraction) {}
