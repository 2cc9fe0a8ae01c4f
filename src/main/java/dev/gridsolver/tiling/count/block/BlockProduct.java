package dev.gridsolver.tiling.count.block;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.collections.KeyIds;
import dev.gridsolver.tiling.count.sweep.Limbs;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Sums the products of one block's counts with the counts that other blocks have for the complementary keys. */
final class BlockProduct {
    private final Block block;
    private final KeyIds wantedRows;
    private final KeyIds wantedColumns;
    private long[] sum = new long[1];

    /** Every count must have been carried, and a row may have up to 2^15 columns. */
    BlockProduct(Block block, long rowBits, long columnBits) {
        this.block = block;
        wantedRows = complements(block.rowKeys(), rowBits);
        wantedColumns = complements(block.columnKeys(), columnBits);
    }

    private static KeyIds complements(long[] keys, long bits) {
        KeyIds ids = new KeyIds(keys.length);
        for (long key : keys) {
            ids.idOf(key ^ bits);
        }
        return ids;
    }

    void add(Block other, Budget budget) {
        int[] theirs = IntStream.range(0, other.columnKeys().length)
                .filter(column -> wantedColumns.find(other.columnKeys()[column]) >= 0)
                .toArray();
        int[] ours = Arrays.stream(theirs)
                .map(column -> wantedColumns.find(other.columnKeys()[column]))
                .toArray();
        budget.spend(other.columnKeys().length + other.rowKeys().length);
        for (int row = 0; row < other.rowKeys().length && ours.length > 0; row++) {
            int own = wantedRows.find(other.rowKeys()[row]);
            if (own >= 0) {
                addRows(block.rows().get(own).limbs, ours, other.rows().get(row).limbs, theirs, budget);
            }
        }
    }

    private void addRows(long[][] left, int[] leftColumns, long[][] right, int[] rightColumns, Budget budget) {
        // Two limbs more than a product has take the sum of any number of them.
        sum = Arrays.copyOf(sum, Math.max(sum.length, left.length + right.length + 2));
        for (int leftLimb = 0; leftLimb < left.length; leftLimb++) {
            for (int rightLimb = 0; rightLimb < right.length; rightLimb++) {
                addLimbs(left[leftLimb], leftColumns, right[rightLimb], rightColumns, leftLimb + rightLimb);
            }
            for (int limb = leftLimb; limb < sum.length - 1; limb++) {
                sum[limb + 1] += sum[limb] >>> Limbs.BITS;
                sum[limb] &= Limbs.MASK;
            }
            budget.spend((2L + leftColumns.length / 3) * right.length);
        }
    }

    /**
     * A product has 112 bits. Its low 32, its next 32 and the rest are summed apart, so that nothing need be carried.
     */
    private void addLimbs(long[] left, int[] leftColumns, long[] right, int[] rightColumns, int limb) {
        long low = 0;
        long middle = 0;
        long high = 0;
        for (int pair = 0; pair < leftColumns.length; pair++) {
            long one = left[leftColumns[pair]];
            long other = right[rightColumns[pair]];
            low += (one * other) & 0xFFFFFFFFL;
            middle += (one * other) >>> 32;
            high += Math.multiplyHigh(one, other);
        }
        sum[limb] += low + ((middle << 32) & Limbs.MASK);
        sum[limb + 1] += (middle >>> 24) + ((high << 8) & Limbs.MASK);
        sum[limb + 2] += high >>> 48;
    }

    BigInteger sum() {
        return Limbs.toBigInteger(sum, 0, sum.length);
    }
}
