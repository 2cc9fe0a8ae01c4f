package dev.gridsolver.search;

import java.util.function.LongSupplier;

/**
 * What a solve may use before it has to ask for more.
 *
 * @param work units of {@link Budget#spend}
 * @param bytes memory
 * @param raise waits until the solve may go on without a limit on its work and gives its new memory in bytes, or throws
 */
public record Allowance(long work, long bytes, LongSupplier raise) {

    /** An allowance that is all the solve will get. */
    public static Allowance fixed(long bytes) {
        return new Allowance(Long.MAX_VALUE, bytes, () -> bytes);
    }
}
