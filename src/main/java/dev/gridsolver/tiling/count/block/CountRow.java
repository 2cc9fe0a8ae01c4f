package dev.gridsolver.tiling.count.block;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.count.sweep.Limbs;
import java.util.Arrays;

/**
 * The counts of one row of a {@link Block}: an array for each limb, so that adding two rows is a loop that the JIT
 * turns into vector instructions. Carries wait until a limb nears overflow.
 */
final class CountRow {

    private static final long OVERFLOW = 1L << 62;
    private static final long ARRAY_BYTES = 24;

    /** The object, and its key's share of the tables in {@link BlockStepper}. */
    private static final long ROW_BYTES = 128;

    private static final long[][] NO_LIMBS = {};

    /** {@code limbs[k][column]} is the column's limb k. */
    long[][] limbs;

    /** No limb is larger than this. */
    long bound;

    /** The columns in use, which are the first of its capacity. */
    int columns;

    private final int capacity;

    CountRow(int columns, Budget budget) {
        this.columns = columns;
        budget.reserve(ROW_BYTES);
        capacity = columns;
        limbs = NO_LIMBS;
    }

    /** Lets go of its counts, though an old block may still refer to it. */
    void discard(Budget budget) {
        budget.release(bytes());
        limbs = NO_LIMBS;
    }

    long bytes() {
        return ROW_BYTES + limbs.length * limbBytes();
    }

    /** Makes a new row ready to be filled with counts of this many limbs, none above the bound. */
    void reset(int limbCount, long newBound, Budget budget) {
        widen(limbCount, budget);
        bound = newBound;
    }

    boolean isZero() {
        for (long[] limb : limbs) {
            for (int column = 0; column < columns; column++) {
                if (limb[column] != 0) {
                    return false;
                }
            }
        }
        return true;
    }

    /** How many of its counts are not zero. The lowest limb alone cannot tell, since it is 0 for a multiple of 2^56. */
    long nonZero() {
        long found = 0;
        for (int column = 0; column < columns; column++) {
            long bits = limbs[0][column];
            for (int limb = 1; limb < limbs.length && bits == 0; limb++) {
                bits = limbs[limb][column];
            }
            found += -bits >>> 63;
        }
        return found;
    }

    void orInto(long[] bits) {
        for (long[] limb : limbs) {
            for (int column = 0; column < columns; column++) {
                bits[column] |= limb[column];
            }
        }
    }

    /** Keeps these columns, which are in rising order. */
    void keepOnly(int[] kept) {
        for (long[] limb : limbs) {
            for (int column = 0; column < kept.length; column++) {
                limb[column] = limb[kept[column]];
            }
        }
        columns = kept.length;
    }

    void set(CountRow source, Budget budget) {
        widen(source.limbs.length, budget);
        for (int limb = 0; limb < limbs.length; limb++) {
            if (limb < source.limbs.length) {
                System.arraycopy(source.limbs[limb], 0, limbs[limb], 0, columns);
            } else {
                Arrays.fill(limbs[limb], 0);
            }
        }
        bound = source.bound;
    }

    void add(CountRow source, Budget budget) {
        if (bound + source.bound >= OVERFLOW) {
            carry(budget);
            source.carry(budget);
        }
        widen(source.limbs.length, budget);
        for (int limb = 0; limb < source.limbs.length; limb++) {
            addTo(limbs[limb], source.limbs[limb]);
        }
        bound += source.bound;
    }

    /** Brings every limb down to its 56 bits, with a new top limb if that takes one. */
    void carry(Budget budget) {
        long top = 0;
        for (int limb = 0; limb < limbs.length; limb++) {
            if (limb == limbs.length - 1) {
                top = allBits(limbs[limb], columns);
                if (top <= Limbs.MASK) {
                    break;
                }
                widen(limb + 2, budget);
            }
            moveCarries(limbs[limb], limbs[limb + 1]);
        }
        bound = limbs.length == 1 ? top : Limbs.MASK;
    }

    private void widen(int limbCount, Budget budget) {
        int before = limbs.length;
        if (limbCount > before) {
            budget.reserve((limbCount - before) * limbBytes());
            long[][] wider = new long[limbCount][];
            for (int limb = 0; limb < limbCount; limb++) {
                wider[limb] = limb < before ? limbs[limb] : new long[capacity];
            }
            limbs = wider;
        }
    }

    private long limbBytes() {
        return ARRAY_BYTES + (long) capacity * Long.BYTES;
    }

    private void addTo(long[] target, long[] source) {
        for (int column = 0; column < columns; column++) {
            target[column] += source[column];
        }
    }

    private void moveCarries(long[] low, long[] high) {
        for (int column = 0; column < columns; column++) {
            long value = low[column];
            high[column] += value >>> Limbs.BITS;
            low[column] = value & Limbs.MASK;
        }
    }

    static long allBits(long[] values, int columns) {
        long bits = 0;
        for (int column = 0; column < columns; column++) {
            bits |= values[column];
        }
        return bits;
    }
}
