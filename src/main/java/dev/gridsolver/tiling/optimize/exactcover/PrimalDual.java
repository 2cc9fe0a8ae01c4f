package dev.gridsolver.tiling.optimize.exactcover;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.model.matrix.ExactCover;
import dev.gridsolver.tiling.model.matrix.Prices;
import java.util.Arrays;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;

/**
 * The linear relaxation of an {@link ExactCover}, solved by the primal-dual hybrid gradient method (PDHG). It has Pock and Chambolle's
 * diagonal steps, Halpern's reflected averaging, and restarts that balance the two sides' steps. Columns may be fixed as it goes.
 */
final class PrimalDual {
    /** By column, how much of it is laid. */
    final double[] shares;

    /** The first {@link #freeCount} are the columns that are neither fixed nor ruled out. */
    final int[] free;

    int freeCount;

    private final ExactCover cover;

    /** The largest worth of a cell, which is the unit here. */
    private final double unit;

    private final double[] worths;
    private final double[] prices;
    private final int[] need;
    private final int[] capacity;
    private final int[] columnsInRow;
    private final double[] uses;

    /** The point of the last restart, which every step is drawn toward. */
    private final double[] anchorShares;

    private final double[] anchorPrices;
    private double balance = 1;
    private int stepsInRun;

    PrimalDual(ExactCover cover, Budget budget) {
        this.cover = cover;
        budget.reserve(28L * cover.columns + 36L * cover.rows);
        double largest = IntStream.range(0, cover.columns)
                .mapToDouble(column -> Math.abs((double) cover.worthOf(column)) / cover.cellRowsOf(column))
                .max()
                .orElse(0);
        unit = largest == 0 ? 1 : largest;
        worths = new double[cover.columns];
        shares = new double[cover.columns];
        anchorShares = new double[cover.columns];
        free = new int[cover.columns];
        prices = new double[cover.rows];
        anchorPrices = new double[cover.rows];
        uses = new double[cover.rows];
        need = new int[cover.rows];
        capacity = new int[cover.rows];
        columnsInRow = new int[cover.rows];
    }

    /** Frees every column, and adds some noise to its worth. */
    void startFrom(Prices known, DoubleSupplier noise) {
        freeCount = cover.columns;
        for (int column = 0; column < cover.columns; column++) {
            worths[column] = cover.worthOf(column) / unit + noise.getAsDouble();
            shares[column] = 0;
            free[column] = column;
        }
        Arrays.setAll(prices, row -> known.ofRow[row] / unit / Prices.SCALE);
        System.arraycopy(cover.need, 0, need, 0, need.length);
        System.arraycopy(cover.capacity, 0, capacity, 0, capacity.length);
        dropBlocked();
        anchor();
    }

    /** Lays a column whole, unless one fixed before is in its way. */
    boolean tryFix(int column) {
        if (isBlocked(column)) {
            return false;
        }
        for (int row : cover.rowsOf[column]) {
            need[row] = Math.max(0, need[row] - 1);
            capacity[row]--;
        }
        return true;
    }

    /** Rules out the columns that fixed ones are in the way of. False if that leaves a need that nothing can meet. */
    boolean dropBlocked() {
        Arrays.fill(columnsInRow, 0);
        int kept = 0;
        for (int index = 0; index < freeCount; index++) {
            if (!isBlocked(free[index])) {
                free[kept++] = free[index];
                for (int row : cover.rowsOf[free[index]]) {
                    columnsInRow[row]++;
                }
            }
        }
        freeCount = kept;
        return IntStream.range(0, cover.rows).allMatch(row -> columnsInRow[row] >= need[row]);
    }

    private boolean isBlocked(int column) {
        for (int row : cover.rowsOf[column]) {
            if (capacity[row] == 0) {
                return true;
            }
        }
        return false;
    }

    void step(Budget budget) {
        stepsInRun++;
        move(stepsInRun / (stepsInRun + 1.0), 1 / (stepsInRun + 1.0), budget);
    }

    /** Takes a plain step, and starts a new run from there. The side that has moved further gets the longer steps. */
    void restart(Budget budget) {
        move(0.5, 0, budget);
        double primal = 0;
        for (int index = 0; index < freeCount; index++) {
            double moved = shares[free[index]] - anchorShares[free[index]];
            primal += cover.rowsOf[free[index]].length * moved * moved;
        }
        double dual = 0;
        for (int row = 0; row < prices.length; row++) {
            dual += columnsInRow[row] * (prices[row] - anchorPrices[row]) * (prices[row] - anchorPrices[row]);
        }
        if (primal > 0 && dual > 0) {
            balance = Math.max(0.01, Math.min(100, Math.sqrt(balance * Math.sqrt(dual / primal))));
        }
        anchor();
    }

    private void anchor() {
        System.arraycopy(shares, 0, anchorShares, 0, shares.length);
        System.arraycopy(prices, 0, anchorPrices, 0, prices.length);
        stepsInRun = 0;
    }

    /** Moves to a mixture of the reflected step, the anchor and, for what those leave, where it was. */
    private void move(double ofReflection, double ofAnchor, Budget budget) {
        double ofOld = 1 - ofReflection - ofAnchor;
        long entries = 0;
        Arrays.fill(uses, 0);
        for (int index = 0; index < freeCount; index++) {
            int column = free[index];
            int[] rows = cover.rowsOf[column];
            double profit = worths[column];
            for (int row : rows) {
                profit -= prices[row];
            }
            double old = shares[column];
            double stepped = old + profit / (balance * rows.length);
            double reflected = stepped + Math.abs(stepped) - old;
            for (int row : rows) {
                uses[row] += reflected;
            }
            shares[column] = ofReflection * reflected + ofAnchor * anchorShares[column] + ofOld * old;
            entries += 2 + rows.length;
        }
        for (int row = 0; row < prices.length; row++) {
            if (columnsInRow[row] > 0) {
                double size = balance / columnsInRow[row];
                double wanted = prices[row] / size + uses[row];
                double next = size
                        * (wanted < need[row]
                                ? wanted - need[row]
                                : wanted > capacity[row] ? wanted - capacity[row] : 0);
                prices[row] =
                        ofReflection * (2 * next - prices[row]) + ofAnchor * anchorPrices[row] + ofOld * prices[row];
            }
        }
        budget.spend(entries / 6 + prices.length / 2);
    }

    Prices prices(Budget budget) {
        return new Prices(
                cover, Arrays.stream(prices).map(price -> price * unit).toArray(), budget);
    }

    /** Whether the shares cover each row to within a tolerance, and are worth about as much as a ceiling. */
    boolean hasReached(long ceiling, double tolerance) {
        double total = 0;
        Arrays.fill(uses, 0);
        for (int index = 0; index < freeCount; index++) {
            total += worths[free[index]] * shares[free[index]];
            for (int row : cover.rowsOf[free[index]]) {
                uses[row] += shares[free[index]];
            }
        }
        return Math.abs(ceiling / unit / Prices.SCALE - total) < 25 * tolerance
                && IntStream.range(0, cover.rows)
                        .allMatch(row -> uses[row] > need[row] - tolerance && uses[row] < capacity[row] + tolerance);
    }
}
