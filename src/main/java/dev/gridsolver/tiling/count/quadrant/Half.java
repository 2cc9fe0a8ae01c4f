package dev.gridsolver.tiling.count.quadrant;

import dev.gridsolver.budget.Budget;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;

/**
 * The ways to fill two {@link Quadrant}s that lie side by side, as a matrix with a row for each pattern of the left arm and a column
 * for each of the right. It is the sum, over the ways to share out the seam between them, of a left row times a right row. The matrix
 * is never held: a few of its rows are worked out, met with those of the other half, and dropped.
 *
 * <p>Its counts can pass 2^53, so the left factors are cut into <i>digits</i> short enough that no sum is rounded.
 */
final class Half {

    /** So many rows stay in the nearest cache while the right factors stream past. */
    static final int ROWS_AT_ONCE = 8;

    private static final int TERMS_AT_ONCE = 4;
    private static final int EXACT_BITS = 53;
    private static final long LOW_BITS = 0xFFFFFFFFL;

    private final double[][] left;
    private final double[][] right;
    private final int digitBits;
    private final int digits;

    /**
     * The rows of each side must be equally long.
     *
     * @throws ArithmeticException if the factors are too large to be exact
     */
    Half(List<double[]> leftRows, List<double[]> rightRows, Budget budget) {
        int terms = (leftRows.size() + TERMS_AT_ONCE - 1) / TERMS_AT_ONCE * TERMS_AT_ONCE;
        left = Arrays.copyOf(leftRows.toArray(double[][]::new), terms);
        right = Arrays.copyOf(rightRows.toArray(double[][]::new), terms);
        for (int term = leftRows.size(); term < terms; term++) {
            left[term] = new double[left[0].length];
            right[term] = new double[right[0].length];
        }
        digitBits = EXACT_BITS - bitsOfSum(right, budget);
        digits = (bitsOfSum(left, budget) + digitBits - 1) / digitBits;
    }

    /** The length of the largest count in the sum of these rows. */
    private static int bitsOfSum(double[][] rows, Budget budget) {
        double[] sums = new double[rows.length == 0 ? 0 : rows[0].length];
        for (double[] row : rows) {
            for (int column = 0; column < sums.length; column++) {
                sums[column] += row[column];
            }
            budget.spend(1 + sums.length / 16);
        }
        int bits = Math.getExponent(Arrays.stream(sums).reduce(1, Math::max)) + 1;
        if (bits >= EXACT_BITS) {
            throw new ArithmeticException("a quadrant's counts are too large");
        }
        return bits;
    }

    int height() {
        return left.length == 0 ? 0 : left[0].length;
    }

    /** Sums the products of its counts with the other's, over {@link #ROWS_AT_ONCE} rows from this one, or those that there are. */
    BigInteger meet(Half other, int firstRow, Budget budget) {
        int rows = Math.min(ROWS_AT_ONCE, height() - firstRow);
        return budget.scoped(() -> {
            double[][][] ours = rows(firstRow, rows, budget);
            double[][][] theirs = other.rows(firstRow, rows, budget);
            BigInteger sum = BigInteger.ZERO;
            for (int digit = 0; digit < digits; digit++) {
                for (int theirDigit = 0; theirDigit < other.digits; theirDigit++) {
                    sum = sum.add(dot(ours[digit], theirs[theirDigit])
                            .shiftLeft(digit * digitBits + theirDigit * other.digitBits));
                    budget.spend((long) rows * right[0].length / 4);
                }
            }
            return sum;
        });
    }

    /** By digit, row and column. */
    private double[][][] rows(int firstRow, int rows, Budget budget) {
        int columns = right[0].length;
        budget.reserve((long) digits * rows * (columns + 2) * Double.BYTES);
        double[][][] sums = new double[digits][rows][columns];
        for (int term = 0; term < left.length; term += TERMS_AT_ONCE) {
            for (int digit = 0; digit < digits; digit++) {
                for (int row = 0; row < rows; row++) {
                    addTerms(term, firstRow + row, digit * digitBits, sums[digit][row]);
                }
            }
            budget.spend((long) digits * rows * (2 + columns / 20));
        }
        return sums;
    }

    /** The loop that the time goes to. The JIT turns it into vector instructions. */
    private void addTerms(int term, int row, int shift, double[] sums) {
        long mask = -1L >>> (Long.SIZE - digitBits);
        double first = (double) ((long) left[term][row] >>> shift & mask);
        double second = (double) ((long) left[term + 1][row] >>> shift & mask);
        double third = (double) ((long) left[term + 2][row] >>> shift & mask);
        double fourth = (double) ((long) left[term + 3][row] >>> shift & mask);
        if (first + second + third + fourth == 0) {
            return;
        }
        double[] firsts = right[term];
        double[] seconds = right[term + 1];
        double[] thirds = right[term + 2];
        double[] fourths = right[term + 3];
        for (int column = 0; column < sums.length; column++) {
            sums[column] += first * firsts[column]
                    + second * seconds[column]
                    + third * thirds[column]
                    + fourth * fourths[column];
        }
    }

    /** A product has 106 bits. Its four quarters are summed apart, so that nothing need be carried. */
    private static BigInteger dot(double[][] ours, double[][] theirs) {
        long[] quarters = new long[4];
        for (int row = 0; row < ours.length; row++) {
            for (int column = 0; column < ours[row].length; column++) {
                long one = (long) ours[row][column];
                long other = (long) theirs[row][column];
                long low = one * other;
                long high = Math.multiplyHigh(one, other);
                quarters[0] += high >>> Integer.SIZE;
                quarters[1] += high & LOW_BITS;
                quarters[2] += low >>> Integer.SIZE;
                quarters[3] += low & LOW_BITS;
            }
        }
        BigInteger sum = BigInteger.ZERO;
        for (long quarter : quarters) {
            sum = sum.shiftLeft(Integer.SIZE).add(BigInteger.valueOf(quarter));
        }
        return sum;
    }
}
