package dev.gridsolver.budget;

import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;

/**
 * What a solve may use before it has to ask for more.
 *
 * @param work units of {@link Budget#spend}
 * @param bytes memory
 * @param isOverdue ends the allowance however few units were spent
 * @param raise waits until the solve may go on without a limit on its work, and gives its new memory in bytes; or throws
 */
public record Allowance(long work, long bytes, BooleanSupplier isOverdue, LongSupplier raise) {
    /** So much memory from the start, and no more. */
    public static Allowance fixed(long bytes) {
        return new Allowance(Long.MAX_VALUE, bytes, () -> true, () -> bytes);
    }
}
