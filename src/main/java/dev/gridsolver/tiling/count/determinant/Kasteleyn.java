package dev.gridsolver.tiling.count.determinant;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.collections.ChineseRemainder;
import dev.gridsolver.tiling.model.Orientation;
import dev.gridsolver.tiling.model.Region;
import dev.gridsolver.tiling.model.SweepOrder;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Counts domino tilings as Kasteleyn's determinant, which has a row for each dark cell, a column for each light one,
 * and 1 or -1 where they touch. It is worked out modulo enough primes for Hadamard's bound, and put together by the
 * Chinese remainder theorem.
 *
 * <p>An upright domino is -1 if an odd number of the component's cells lie left of its upper half. Blocked cells do not
 * count, which gives each cycle round a hole the sign that it needs.
 */
public final class Kasteleyn {
    /** With fewer light cells than this in the frontier, a component is so narrow that a sweep is quicker. */
    private static final int LEAST_POSITIONS = 7;

    private static final int[][] SIDES = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};

    private Kasteleyn() {}

    /** Whether the pieces are any number of dominoes of one kind, either way up. */
    public static boolean suits(SweepOrder order) {
        List<Orientation> orientations = order.model().orientations();
        return order.isPlain()
                && order.model().isUniform()
                && order.model().componentsAreIndependent()
                && orientations.size() == 2
                && orientations.stream()
                        .allMatch(domino -> domino.size() == 2 && domino.shape().isConnected())
                && !orientations.get(0).shape().equals(orientations.get(1).shape());
    }

    /** The count, or nothing if a sweep would be quicker. */
    public static Optional<BigInteger> count(SweepOrder order, Budget budget) {
        return count(order, LEAST_POSITIONS, budget);
    }

    static Optional<BigInteger> count(SweepOrder order, int leastPositions, Budget budget) {
        budget.reserve(64L * order.items());
        budget.spend(16L * order.items());
        int[][] rows = rowsOf(order);
        if (2 * rows.length != order.items() || Arrays.stream(rows).anyMatch(row -> row.length == 0)) {
            return Optional.of(BigInteger.ZERO);
        }
        FrontalMatrix matrix = new FrontalMatrix(rows);
        if (matrix.positions() < leastPositions) {
            return Optional.empty();
        }
        // Hadamard's bound is the product of the rows' lengths. Two more bits allow for the sign and for rounding.
        double bits = 2
                + Arrays.stream(rows)
                        .mapToDouble(row -> Math.log(row.length) / Math.log(2) / 2)
                        .sum();
        ChineseRemainder moduli = new ChineseRemainder(bits, FrontalMatrix.PRIMES_BELOW, budget);
        int[] residues = new int[moduli.primes()];
        AtomicInteger done = new AtomicInteger();
        budget.inParallel(residues.length, budget.threadsFitting(matrix.bytesToSolve()), worker -> index -> {
            residues[index] = worker.scoped(() -> matrix.determinantModulo(moduli.prime(index), worker));
            worker.progress().noteFraction((double) done.incrementAndGet() / residues.length);
        });
        // The determinant may be the count or minus the count.
        BigInteger determinant = moduli.combine(index -> residues[index], budget);
        return Optional.of(determinant.min(moduli.product().subtract(determinant)));
    }

    /**
     * For each dark cell, its light neighbours: twice the column, plus 1 for an entry of -1. Columns follow the sweep's
     * order.
     */
    private static int[][] rowsOf(SweepOrder order) {
        Region region = order.model().region();
        IntPredicate isDark = cell -> (region.row(cell) + region.column(cell)) % 2 == 0;
        int[] columnOfItem = new int[order.items()];
        for (int item = 0, columns = 0; item < order.items(); item++) {
            columnOfItem[item] = isDark.test(order.cellOf(item)) ? -1 : columns++;
        }
        int[] cells =
                IntStream.range(0, order.items()).map(order::cellOf).sorted().toArray();
        int[] oddBefore = new int[order.items()];
        for (int index = 1; index < cells.length; index++) {
            boolean sameRow = region.row(cells[index]) == region.row(cells[index - 1]);
            oddBefore[order.itemOf(cells[index])] = sameRow ? 1 - oddBefore[order.itemOf(cells[index - 1])] : 0;
        }
        return Arrays.stream(cells)
                .filter(isDark)
                .mapToObj(dark -> Arrays.stream(SIDES)
                        .mapToInt(side -> region.beside(dark, side[0], side[1]))
                        .filter(light -> light >= 0 && order.itemOf(light) >= 0 && order.itemOf(light) < order.items())
                        .map(light -> 2 * columnOfItem[order.itemOf(light)]
                                + (region.row(light) == region.row(dark)
                                        ? 0
                                        : oddBefore[order.itemOf(Math.min(light, dark))]))
                        .sorted()
                        .toArray())
                .toArray(int[][]::new);
    }
}
