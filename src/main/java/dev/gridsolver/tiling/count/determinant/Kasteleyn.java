package dev.gridsolver.tiling.count.determinant;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.model.Cover;
import dev.gridsolver.tiling.model.Orientation;
import dev.gridsolver.tiling.model.Region;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Counts domino tilings as Kasteleyn's determinant, which has a row for each dark cell, a column for each light one, and 1 or -1 where
 * they touch. It is worked out modulo enough primes for Hadamard's bound, and put together by the Chinese remainder theorem.
 *
 * <p>An upright domino is -1 if an odd number of the room's cells lie left of its upper half. Blocked cells do not count, which gives each
 * cycle round a hole the sign that it needs.
 */
public final class Kasteleyn {
    /** Rooms so narrow that fewer light cells are in the frontier are the sweep's. */
    private static final int LEAST_SLOTS = 7;

    private static final int[][] SIDES = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};

    private Kasteleyn() {}

    /** Whether the pieces are any number of dominoes of one kind, either way up. */
    public static boolean suits(Cover cover) {
        List<Orientation> orientations = cover.puzzle().orientations();
        return cover.isPlain()
                && cover.puzzle().roomsAreIndependent()
                && orientations.size() == 2
                && orientations.stream()
                        .allMatch(domino -> domino.size() == 2 && domino.shape().isConnected())
                && !orientations.get(0).shape().equals(orientations.get(1).shape());
    }

    /** The count, or nothing if a sweep would be quicker. */
    public static Optional<BigInteger> count(Cover cover, Budget budget) {
        return count(cover, LEAST_SLOTS, budget);
    }

    static Optional<BigInteger> count(Cover cover, int leastSlots, Budget budget) {
        budget.reserve(64L * cover.items());
        budget.spend(16L * cover.items());
        int[][] rows = rowsOf(cover);
        if (2 * rows.length != cover.items() || Arrays.stream(rows).anyMatch(row -> row.length == 0)) {
            return Optional.of(BigInteger.ZERO);
        }
        FrontalMatrix matrix = new FrontalMatrix(rows);
        if (matrix.slots() < leastSlots) {
            return Optional.empty();
        }
        // Hadamard's bound is the product of the rows' lengths. Two more bits allow for the sign and for rounding.
        double bits = 2
                + Arrays.stream(rows)
                        .mapToDouble(row -> Math.log(row.length) / Math.log(2) / 2)
                        .sum();
        int[] primes = primesWorth(bits, budget);
        int[] residues = new int[primes.length];
        AtomicInteger done = new AtomicInteger();
        budget.inParallel(primes.length, budget.threadsFitting(matrix.bytesToSolve()), worker -> index -> {
            residues[index] = worker.scoped(() -> matrix.determinantModulo(primes[index], worker));
            worker.progress().noteFraction((double) done.incrementAndGet() / primes.length);
        });
        return Optional.of(nearestToZero(residues, primes, budget).abs());
    }

    /** For each dark cell, its light neighbours: twice the column, plus 1 for an entry of -1. Columns follow the cover's order. */
    private static int[][] rowsOf(Cover cover) {
        Region region = cover.puzzle().region();
        IntPredicate isDark = cell -> (region.row(cell) + region.column(cell)) % 2 == 0;
        int[] columnOfItem = new int[cover.items()];
        for (int item = 0, columns = 0; item < cover.items(); item++) {
            columnOfItem[item] = isDark.test(cover.cellOf(item)) ? -1 : columns++;
        }
        int[] cells =
                IntStream.range(0, cover.items()).map(cover::cellOf).sorted().toArray();
        int[] oddBefore = new int[cover.items()];
        for (int index = 1; index < cells.length; index++) {
            boolean sameRow = region.row(cells[index]) == region.row(cells[index - 1]);
            oddBefore[cover.itemOf(cells[index])] = sameRow ? 1 - oddBefore[cover.itemOf(cells[index - 1])] : 0;
        }
        return Arrays.stream(cells)
                .filter(isDark)
                .mapToObj(dark -> Arrays.stream(SIDES)
                        .mapToInt(side -> region.beside(dark, side[0], side[1]))
                        .filter(light -> light >= 0 && cover.itemOf(light) >= 0 && cover.itemOf(light) < cover.items())
                        .map(light -> 2 * columnOfItem[cover.itemOf(light)]
                                + (region.row(light) == region.row(dark)
                                        ? 0
                                        : oddBefore[cover.itemOf(Math.min(light, dark))]))
                        .sorted()
                        .toArray())
                .toArray(int[][]::new);
    }

    private static int[] primesWorth(double bits, Budget budget) {
        IntStream.Builder primes = IntStream.builder();
        double left = bits;
        for (int odd = FrontalMatrix.PRIMES_BELOW - 1; left > 0; odd -= 2) {
            int divisor = 3;
            while (odd % divisor != 0 && divisor * divisor < odd) {
                divisor += 2;
            }
            budget.spend(divisor / 4);
            if (odd % divisor != 0) {
                primes.add(odd);
                left -= Math.log(odd) / Math.log(2);
            }
        }
        return primes.build().toArray();
    }

    /** Garner's method. */
    private static BigInteger nearestToZero(int[] residues, int[] primes, Budget budget) {
        BigInteger value = BigInteger.ZERO;
        BigInteger product = BigInteger.ONE;
        for (int index = 0; index < primes.length; index++) {
            BigInteger prime = BigInteger.valueOf(primes[index]);
            BigInteger lacking = BigInteger.valueOf(residues[index]).subtract(value.mod(prime));
            value = value.add(product.multiply(
                    lacking.multiply(product.mod(prime).modInverse(prime)).mod(prime)));
            product = product.multiply(prime);
            budget.spend(64 + index);
        }
        return value.shiftLeft(1).compareTo(product) > 0 ? value.subtract(product) : value;
    }
}
