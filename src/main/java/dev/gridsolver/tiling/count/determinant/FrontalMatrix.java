package dev.gridsolver.tiling.count.determinant;

import dev.gridsolver.budget.Budget;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;

/**
 * A sparse square matrix of 1s and -1s, for Gaussian elimination by the frontal method. Columns are eliminated in
 * order, and a row enters at its first column, so only a small dense <i>front</i> is ever held. A column keeps a
 * position there from the first row that has it.
 *
 * <p>Entries are doubles, which processors multiply fastest, and are reduced only as often as keeps them below 2^53,
 * where they are exact.
 */
final class FrontalMatrix {
    static final int PRIMES_BELOW = 1 << 23;

    /** Reduced entries lie within half a prime of 0, so a step adds less than 2^44 and a bit. */
    private static final int STEPS_BETWEEN_REDUCTIONS = 256;

    private final int[][] rows;
    private final int[] positionOfColumn;
    private int positions;
    private int mostRows;

    /** Each row has, in rising order, twice each of its columns, plus 1 where the entry is -1. None may be empty. */
    FrontalMatrix(int[][] given) {
        rows = given.clone();
        Arrays.sort(rows, Comparator.comparingInt(row -> row[0] / 2));
        positionOfColumn = new int[rows.length];
        Arrays.fill(positionOfColumn, -1);
        BitSet taken = new BitSet();
        for (int column = 0, entered = 0; column < rows.length; column++) {
            givePosition(column, taken);
            for (; entered < rows.length && rows[entered][0] / 2 == column; entered++) {
                Arrays.stream(rows[entered]).forEach(entry -> givePosition(entry / 2, taken));
            }
            mostRows = Math.max(mostRows, entered - column);
            taken.clear(positionOfColumn[column]);
        }
    }

    private void givePosition(int column, BitSet taken) {
        if (positionOfColumn[column] < 0) {
            positionOfColumn[column] = taken.nextClearBit(0);
            taken.set(positionOfColumn[column]);
            positions = Math.max(positions, positionOfColumn[column] + 1);
        }
    }

    int positions() {
        return positions;
    }

    long bytesToSolve() {
        return (mostRows + 1L) * (positions + 3L) * Double.BYTES;
    }

    /** The determinant modulo a prime, up to a sign that is the same for every prime. */
    int determinantModulo(int prime, Budget budget) {
        budget.reserve(bytesToSolve());
        double[][] front = new double[mostRows][positions];
        long determinant = 1;
        for (int column = 0, entered = 0; column < rows.length; column++) {
            for (; entered < rows.length && rows[entered][0] / 2 == column; entered++) {
                double[] row = front[entered - column];
                Arrays.fill(row, 0);
                for (int entry : rows[entered]) {
                    row[positionOfColumn[entry / 2]] = 1 - 2 * (entry % 2);
                }
            }
            int size = entered - column;
            for (int row = 0; row < size && column % STEPS_BETWEEN_REDUCTIONS == 0; row++) {
                reduce(front[row], prime);
            }
            determinant = determinant * eliminate(front, size, positionOfColumn[column], prime) % prime;
            if (determinant == 0) {
                return 0;
            }
            budget.spend(12 + size * (8L + positions) / 40);
        }
        return Math.floorMod(determinant, prime);
    }

    /**
     * Clears a position in the first so many rows, moves the pivot's row behind them, and gives the factor of the
     * determinant.
     */
    private static long eliminate(double[][] front, int size, int position, int prime) {
        int chosen = 0;
        while (chosen < size && reduced(front[chosen][position], prime) == 0) {
            front[chosen++][position] = 0;
        }
        if (chosen == size) {
            return 0;
        }
        double[] pivot = front[chosen];
        reduce(pivot, prime);
        double inverse = inverse(pivot[position], prime);
        for (int row = chosen + 1; row < size; row++) {
            double[] target = front[row];
            if (target[position] != 0) {
                subtract(reduced(reduced(target[position], prime) * inverse, prime), pivot, target);
                target[position] = 0;
            }
            front[row - 1] = target;
        }
        front[size - 1] = pivot;
        return Math.round(chosen % 2 == 0 ? pivot[position] : -pivot[position]);
    }

    /** The loop that the time goes to. The JIT turns it into vector instructions. */
    private static void subtract(double factor, double[] pivot, double[] target) {
        for (int position = 0; position < target.length; position++) {
            target[position] -= factor * pivot[position];
        }
    }

    private static void reduce(double[] row, int prime) {
        for (int position = 0; position < row.length; position++) {
            row[position] = reduced(row[position], prime);
        }
    }

    private static double reduced(double value, int prime) {
        return value - prime * Math.rint(value / prime);
    }

    /** By Fermat's little theorem. */
    private static double inverse(double value, int prime) {
        double inverse = 1;
        double square = value;
        for (int exponent = prime - 2; exponent > 0; exponent >>= 1) {
            inverse = exponent % 2 == 1 ? reduced(inverse * square, prime) : inverse;
            square = reduced(square * square, prime);
        }
        return inverse;
    }
}
