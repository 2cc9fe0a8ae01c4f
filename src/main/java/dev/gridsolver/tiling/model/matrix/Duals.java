package dev.gridsolver.tiling.model.matrix;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.Piece;
import java.math.BigInteger;
import java.util.Arrays;

/**
 * A dual for each item of an {@link ExactCover}, such that no option is worth more than its items: a solution of the dual of the linear
 * relaxation. The items' duals then add up to a {@link #ceiling} on any total. An option's <i>reduced cost</i>, its reduced cost, is what it falls
 * short by, and an arrangement's reduced costs come off the ceiling. All are whole multiples of 1 / {@link #SCALE}, so rounding cannot
 * prove a falsehood. Immutable.
 */
public final class Duals {
    public static final long SCALE = 1 << 16;

    /** Keeps every sum within a long. */
    private static final double LARGEST_DUAL = 0x1p37;

    public final long[] ofItem;
    public final long[] reducedCostOf;
    public final long ceiling;

    /** Makes true duals of rough ones, which are not scaled. */
    public Duals(ExactCover matrix, double[] rough, Budget budget) {
        ofItem = new long[matrix.items];
        reducedCostOf = new long[matrix.options];
        for (int item = 0; item < matrix.items; item++) {
            double most = matrix.capacity[item] == Piece.UNLIMITED ? 0 : LARGEST_DUAL;
            ofItem[item] = Math.round(Math.max(-LARGEST_DUAL, Math.min(most, rough[item] * SCALE)));
        }
        for (int option = 0; option < matrix.options; option++) {
            // Each cell takes its share, which often mends the options beside this one too.
            int cells = matrix.cellItemsOf(option);
            long rise = -Math.floorDiv(costNow(matrix, option), cells);
            for (int part = 0; part < cells && rise > 0; part++) {
                ofItem[matrix.itemsOf[option][part]] += rise;
            }
            budget.spend(cells / 2);
        }
        Arrays.setAll(reducedCostOf, option -> costNow(matrix, option));
        for (int item = 0; item < matrix.cells; item++) {
            lower(matrix, item, budget);
        }
        ceiling = sum(matrix);
    }

    private Duals(Duals forward, ExactCover reversed) {
        ofItem = new long[reversed.items];
        reducedCostOf = new long[reversed.options];
        Arrays.setAll(ofItem, item -> forward.ofItem[item < reversed.cells ? reversed.cells - 1 - item : item]);
        Arrays.setAll(reducedCostOf, option -> costNow(reversed, option));
        ceiling = forward.ceiling;
    }

    /** Exactly the same duals, for the {@link ExactCover#reversed} of their cover, so that reduced costs under either may be added. */
    public Duals reversed(ExactCover reversed, Budget budget) {
        budget.reserve(bytes(reversed));
        return new Duals(this, reversed);
    }

    /** Each cell is duald at the most that an option makes of it. */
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

    /** No arrangement that loses this much has a larger total. */
    public long totalAfter(long cost) {
        return Math.floorDiv(ceiling - cost, SCALE);
    }

    /** The most that an arrangement may lose and still reach a total. */
    public long slackFor(long total) {
        return ceiling - total * SCALE;
    }

    private long costNow(ExactCover matrix, int option) {
        long cost = -matrix.weightOf(option) * SCALE;
        for (int item : matrix.itemsOf[option]) {
            cost += ofItem[item];
        }
        return cost;
    }

    /** Takes a cell's dual down until one of its options has no reduced cost. */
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

    /** A piece with a dual above 0 is best used to its capacity, and one below 0 no more than it must be. */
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
