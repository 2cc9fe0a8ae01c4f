package dev.gridsolver.tiling.model.matrix;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.Piece;
import java.math.BigInteger;
import java.util.Arrays;

/**
 * Bounds the total weight that any solution of an {@link ExactCover} can have. It is a feasible solution of the dual of
 * the linear relaxation. Immutable.
 *
 * <p>Each item has a <i>dual</i>. An option's <i>reduced cost</i> is the sum of its items' duals less its weight, and
 * is never negative. The duals of all items, counted with their multiplicities, add up to the {@link #ceiling}.
 *
 * <p>A solution's total is at most the ceiling less the reduced costs of its options. So a search for a given total has
 * a <i>slack</i>, the ceiling less that total, and can drop a branch whose reduced costs exceed it.
 *
 * <p>Duals, reduced costs and the ceiling are integers in units of 1 / {@link #SCALE}, so no rounding error can lead to
 * a false proof.
 */
public final class Duals {
    public static final long SCALE = 1 << 16;

    /** Keeps every sum within a long. */
    private static final double LARGEST_DUAL = 0x1p37;

    public final long[] ofItem;
    public final long[] reducedCostOf;
    public final long ceiling;

    /** Rounds approximate duals, which are not scaled, and adjusts them until no reduced cost is negative. */
    public Duals(ExactCover matrix, double[] rough, Budget budget) {
        ofItem = new long[matrix.items];
        reducedCostOf = new long[matrix.options];
        for (int item = 0; item < matrix.items; item++) {
            double most = matrix.capacity[item] == Piece.UNLIMITED ? 0 : LARGEST_DUAL;
            ofItem[item] = Math.round(Math.max(-LARGEST_DUAL, Math.min(most, rough[item] * SCALE)));
        }
        for (int option = 0; option < matrix.options; option++) {
            // A negative reduced cost is made up by all the option's cells alike, which often mends its neighbours too.
            int cells = matrix.cellItemsOf(option);
            long rise = -Math.floorDiv(reducedCost(matrix, option), cells);
            for (int part = 0; part < cells && rise > 0; part++) {
                ofItem[matrix.itemsOf[option][part]] += rise;
            }
            budget.spend(cells / 2);
        }
        Arrays.setAll(reducedCostOf, option -> reducedCost(matrix, option));
        for (int item = 0; item < matrix.cells; item++) {
            lower(matrix, item, budget);
        }
        ceiling = sum(matrix);
    }

    private Duals(Duals forward, ExactCover reversed) {
        ofItem = new long[reversed.items];
        reducedCostOf = new long[reversed.options];
        Arrays.setAll(ofItem, item -> forward.ofItem[item < reversed.cells ? reversed.cells - 1 - item : item]);
        Arrays.setAll(reducedCostOf, option -> reducedCost(reversed, option));
        ceiling = forward.ceiling;
    }

    /**
     * Exactly the same duals, for the {@link ExactCover#reversed} of their matrix, so that reduced costs from the two
     * can be added.
     */
    public Duals reversed(ExactCover reversed, Budget budget) {
        budget.reserve(bytes(reversed));
        return new Duals(this, reversed);
    }

    /** Duals that need no solver: each cell starts from the greatest weight per cell of any option that covers it. */
    public static Duals byArea(ExactCover matrix, Budget budget) {
        budget.reserve(bytes(matrix));
        double[] rough = new double[matrix.items];
        Arrays.fill(rough, 0, matrix.cells, Double.NEGATIVE_INFINITY);
        for (int option = 0; option < matrix.options; option++) {
            int cells = matrix.cellItemsOf(option);
            double share = Math.ceil((double) matrix.weightOf(option) * SCALE / cells) / SCALE;
            for (int part = 0; part < cells; part++) {
                rough[matrix.itemsOf[option][part]] = Math.max(rough[matrix.itemsOf[option][part]], share);
            }
        }
        return new Duals(matrix, rough, budget);
    }

    public static long bytes(ExactCover matrix) {
        return (long) Long.BYTES * (3L * matrix.items + matrix.options);
    }

    /** The largest total that a solution can have if its reduced costs add up to this much. */
    public long totalAfter(long cost) {
        return Math.floorDiv(ceiling - cost, SCALE);
    }

    /** The largest sum of reduced costs with which a solution can still reach this total. */
    public long slackFor(long total) {
        return ceiling - total * SCALE;
    }

    private long reducedCost(ExactCover matrix, int option) {
        long cost = -matrix.weightOf(option) * SCALE;
        for (int item : matrix.itemsOf[option]) {
            cost += ofItem[item];
        }
        return cost;
    }

    /** Lowers a cell's dual until one of its options has a reduced cost of 0. */
    private void lower(ExactCover matrix, int item, Budget budget) {
        int[] options = matrix.optionsOf(item);
        long spare = Arrays.stream(options)
                .mapToLong(option -> reducedCostOf[option])
                .min()
                .orElse(0);
        ofItem[item] -= spare;
        for (int option : options) {
            reducedCostOf[option] -= spare;
        }
        budget.spend(8 + options.length);
    }

    /**
     * The ceiling. A piece's dual counts as often as its capacity if it is positive, and as often as its need
     * otherwise.
     */
    private long sum(ExactCover matrix) {
        BigInteger sum =
                BigInteger.valueOf(Arrays.stream(ofItem, 0, matrix.cells).reduce(0, Math::addExact));
        for (int item = matrix.cells; item < matrix.items; item++) {
            int copies = ofItem[item] > 0 ? matrix.capacity[item] : matrix.need[item];
            sum = sum.add(BigInteger.valueOf(ofItem[item]).multiply(BigInteger.valueOf(copies)));
        }
        return sum.min(BigInteger.ONE.shiftLeft(61))
                .max(BigInteger.ONE.shiftLeft(61).negate())
                .longValue();
    }
}
