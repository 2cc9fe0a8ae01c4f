package dev.gridsolver.tiling.optimize.exactcover;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.model.matrix.Duals;
import dev.gridsolver.tiling.model.matrix.ExactCover;
import java.util.Arrays;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;

/**
 * The linear relaxation of an {@link ExactCover}, solved by the primal-dual hybrid gradient method (PDHG). It has Pock
 * and Chambolle's diagonal steps, Halpern's reflected averaging, and restarts that balance the primal and dual step
 * sizes. Options may be fixed as it goes.
 */
final class PrimalDual {
    /** By option, how much of it is laid. */
    final double[] shares;

    /** The first {@link #freeCount} are the options that are neither fixed nor ruled out. */
    final int[] free;

    int freeCount;

    private final ExactCover matrix;

    /** The largest weight per cell of any option. Weights and duals are held in this unit. */
    private final double unit;

    private final double[] weights;
    private final double[] duals;
    private final int[] need;
    private final int[] capacity;
    private final int[] optionsInItem;
    private final double[] uses;

    /** The point of the last restart, which every step is drawn toward. */
    private final double[] anchorShares;

    private final double[] anchorDuals;
    private double balance = 1;
    private int stepsInRun;

    PrimalDual(ExactCover matrix, Budget budget) {
        this.matrix = matrix;
        budget.reserve(28L * matrix.options + 36L * matrix.items);
        double largest = IntStream.range(0, matrix.options)
                .mapToDouble(option -> Math.abs((double) matrix.weightOf(option)) / matrix.cellItemsOf(option))
                .max()
                .orElse(0);
        unit = largest == 0 ? 1 : largest;
        weights = new double[matrix.options];
        shares = new double[matrix.options];
        anchorShares = new double[matrix.options];
        free = new int[matrix.options];
        duals = new double[matrix.items];
        anchorDuals = new double[matrix.items];
        uses = new double[matrix.items];
        need = new int[matrix.items];
        capacity = new int[matrix.items];
        optionsInItem = new int[matrix.items];
    }

    /** Frees every option, and adds some noise to its weight. */
    void startFrom(Duals known, DoubleSupplier noise) {
        freeCount = matrix.options;
        for (int option = 0; option < matrix.options; option++) {
            weights[option] = matrix.weightOf(option) / unit + noise.getAsDouble();
            shares[option] = 0;
            free[option] = option;
        }
        Arrays.setAll(duals, item -> known.ofItem[item] / unit / Duals.SCALE);
        System.arraycopy(matrix.need, 0, need, 0, need.length);
        System.arraycopy(matrix.capacity, 0, capacity, 0, capacity.length);
        dropBlocked();
        anchor();
    }

    /** Lays an option whole, unless one fixed before is in its way. */
    boolean tryFix(int option) {
        if (isBlocked(option)) {
            return false;
        }
        for (int item : matrix.itemsOf[option]) {
            need[item] = Math.max(0, need[item] - 1);
            capacity[item]--;
        }
        return true;
    }

    /** Rules out the options that fixed ones are in the way of. False if that leaves a need that nothing can meet. */
    boolean dropBlocked() {
        Arrays.fill(optionsInItem, 0);
        int kept = 0;
        for (int index = 0; index < freeCount; index++) {
            if (!isBlocked(free[index])) {
                free[kept++] = free[index];
                for (int item : matrix.itemsOf[free[index]]) {
                    optionsInItem[item]++;
                }
            }
        }
        freeCount = kept;
        return IntStream.range(0, matrix.items).allMatch(item -> optionsInItem[item] >= need[item]);
    }

    private boolean isBlocked(int option) {
        for (int item : matrix.itemsOf[option]) {
            if (capacity[item] == 0) {
                return true;
            }
        }
        return false;
    }

    void step(Budget budget) {
        stepsInRun++;
        move(stepsInRun / (stepsInRun + 1.0), 1 / (stepsInRun + 1.0), budget);
    }

    /**
     * Takes a plain step, and starts a new run from there. Of the primal and the dual side, the one that has moved
     * further gets the longer steps.
     */
    void restart(Budget budget) {
        move(0.5, 0, budget);
        double primal = 0;
        for (int index = 0; index < freeCount; index++) {
            double moved = shares[free[index]] - anchorShares[free[index]];
            primal += matrix.itemsOf[free[index]].length * moved * moved;
        }
        double dual = 0;
        for (int item = 0; item < duals.length; item++) {
            dual += optionsInItem[item] * (duals[item] - anchorDuals[item]) * (duals[item] - anchorDuals[item]);
        }
        if (primal > 0 && dual > 0) {
            balance = Math.max(0.01, Math.min(100, Math.sqrt(balance * Math.sqrt(dual / primal))));
        }
        anchor();
    }

    private void anchor() {
        System.arraycopy(shares, 0, anchorShares, 0, shares.length);
        System.arraycopy(duals, 0, anchorDuals, 0, duals.length);
        stepsInRun = 0;
    }

    /**
     * Moves to a weighted mean of the reflected step, the anchor and the current point, which gets the remaining
     * weight.
     */
    private void move(double ofReflection, double ofAnchor, Budget budget) {
        double ofOld = 1 - ofReflection - ofAnchor;
        long entries = 0;
        Arrays.fill(uses, 0);
        for (int index = 0; index < freeCount; index++) {
            int option = free[index];
            int[] items = matrix.itemsOf[option];
            double profit = weights[option];
            for (int item : items) {
                profit -= duals[item];
            }
            double old = shares[option];
            double stepped = old + profit / (balance * items.length);
            double reflected = stepped + Math.abs(stepped) - old;
            for (int item : items) {
                uses[item] += reflected;
            }
            shares[option] = ofReflection * reflected + ofAnchor * anchorShares[option] + ofOld * old;
            entries += 2 + items.length;
        }
        for (int item = 0; item < duals.length; item++) {
            if (optionsInItem[item] > 0) {
                double size = balance / optionsInItem[item];
                double wanted = duals[item] / size + uses[item];
                double next = size
                        * (wanted < need[item]
                                ? wanted - need[item]
                                : wanted > capacity[item] ? wanted - capacity[item] : 0);
                duals[item] =
                        ofReflection * (2 * next - duals[item]) + ofAnchor * anchorDuals[item] + ofOld * duals[item];
            }
        }
        budget.spend(4 + entries / 6 + duals.length / 2);
    }

    Duals duals(Budget budget) {
        return new Duals(matrix, Arrays.stream(duals).map(dual -> dual * unit).toArray(), budget);
    }

    /** Whether the shares cover each item to within a tolerance, and their total weight is close to the ceiling. */
    boolean hasReached(long ceiling, double tolerance) {
        double total = 0;
        Arrays.fill(uses, 0);
        for (int index = 0; index < freeCount; index++) {
            total += weights[free[index]] * shares[free[index]];
            for (int item : matrix.itemsOf[free[index]]) {
                uses[item] += shares[free[index]];
            }
        }
        return Math.abs(ceiling / unit / Duals.SCALE - total) < 25 * tolerance
                && IntStream.range(0, matrix.items)
                        .allMatch(
                                item -> uses[item] > need[item] - tolerance && uses[item] < capacity[item] + tolerance);
    }
}
