package dev.gridsolver.budget;

import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;

/**
 * The work and memory that a solve starts with. Leaving this first allowance for a larger one is called the
 * <i>raise</i>.
 *
 * @param work units of {@link Budget#spend}
 * @param bytes memory
 * @param isOverdue ends the allowance however few units were spent
 * @param raise waits until the solve may go on without a limit on its work, and gives its new memory in bytes; or
 *     throws
 */
public record Allowance(long work, long bytes, BooleanSupplier isOverdue, LongSupplier raise) {
    /** So much memory from the start, and no more. */
    public static Allowance fixed(long bytes) {
        return new Allowance(Long.MAX_VALUE, bytes, () -> true, () -> bytes);
    }
}
