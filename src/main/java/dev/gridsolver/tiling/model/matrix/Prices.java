package dev.gridsolver.tiling.model.matrix;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.Piece;
import java.math.BigInteger;
import java.util.Arrays;

/**
 * A price for each row of an {@link ExactCover}, such that no column is worth more than its rows: a solution of the dual of the linear
 * relaxation. The rows' prices then add up to a {@link #ceiling} on any total. A column's <i>loss</i>, its reduced cost, is what it falls
 * short by, and an arrangement's losses come off the ceiling. All are whole multiples of 1 / {@link #SCALE}, so rounding cannot
 * prove a falsehood. Immutable.
 */
public final class Prices {
    public static final long SCALE = 1 << 16;

    /** Keeps every sum within a long. */
    private static final double LARGEST_PRICE = 0x1p37;

    public final long[] ofRow;
    public final long[] lossOf;
    public final long ceiling;

    /** Makes true prices of rough ones, which are not scaled. */
    public Prices(ExactCover cover, double[] rough, Budget budget) {
        ofRow = new long[cover.rows];
        lossOf = new long[cover.columns];
        for (int row = 0; row < cover.rows; row++) {
            double most = cover.capacity[row] == Piece.UNLIMITED ? 0 : LARGEST_PRICE;
            ofRow[row] = Math.round(Math.max(-LARGEST_PRICE, Math.min(most, rough[row] * SCALE)));
        }
        for (int column = 0; column < cover.columns; column++) {
            // Each cell takes its share, which often mends the columns beside this one too.
            int cells = cover.cellRowsOf(column);
            long rise = -Math.floorDiv(lossNow(cover, column), cells);
            for (int part = 0; part < cells && rise > 0; part++) {
                ofRow[cover.rowsOf[column][part]] += rise;
            }
            budget.spend(cells / 2);
        }
        Arrays.setAll(lossOf, column -> lossNow(cover, column));
        for (int row = 0; row < cover.cells; row++) {
            lower(cover, row, budget);
        }
        ceiling = sum(cover);
    }

    private Prices(Prices forward, ExactCover reversed) {
        ofRow = new long[reversed.rows];
        lossOf = new long[reversed.columns];
        Arrays.setAll(ofRow, row -> forward.ofRow[row < reversed.cells ? reversed.cells - 1 - row : row]);
        Arrays.setAll(lossOf, column -> lossNow(reversed, column));
        ceiling = forward.ceiling;
    }

    /** Exactly the same prices, for the {@link ExactCover#reversed} of their cover, so that losses under either may be added. */
    public Prices reversed(ExactCover reversed, Budget budget) {
        budget.reserve(bytes(reversed));
        return new Prices(this, reversed);
    }

    /** Each cell is priced at the most that a column makes of it. */
    public static Prices byArea(ExactCover cover, Budget budget) {
        budget.reserve(bytes(cover));
        double[] rough = new double[cover.rows];
        Arrays.fill(rough, 0, cover.cells, Double.NEGATIVE_INFINITY);
        for (int column = 0; column < cover.columns; column++) {
            int cells = cover.cellRowsOf(column);
            double share = Math.ceil((double) cover.worthOf(column) * SCALE / cells) / SCALE;
            for (int part = 0; part < cells; part++) {
                rough[cover.rowsOf[column][part]] = Math.max(rough[cover.rowsOf[column][part]], share);
            }
        }
        return new Prices(cover, rough, budget);
    }

    public static long bytes(ExactCover cover) {
        return (long) Long.BYTES * (3L * cover.rows + cover.columns);
    }

    /** No arrangement that loses this much has a larger total. */
    public long totalAfter(long loss) {
        return Math.floorDiv(ceiling - loss, SCALE);
    }

    /** The most that an arrangement may lose and still reach a total. */
    public long slackFor(long total) {
        return ceiling - total * SCALE;
    }

    private long lossNow(ExactCover cover, int column) {
        long loss = -cover.worthOf(column) * SCALE;
        for (int row : cover.rowsOf[column]) {
            loss += ofRow[row];
        }
        return loss;
    }

    /** Takes a cell's price down until one of its columns has no loss. */
    private void lower(ExactCover cover, int row, Budget budget) {
        int[] columns = cover.columnsOf(row);
        long spare =
                Arrays.stream(columns).mapToLong(column -> lossOf[column]).min().orElse(0);
        ofRow[row] -= spare;
        for (int column : columns) {
            lossOf[column] -= spare;
        }
        budget.spend(8 + columns.length);
    }

    /** A piece with a price above 0 is best used to its capacity, and one below 0 no more than it must be. */
    private long sum(ExactCover cover) {
        BigInteger sum = BigInteger.valueOf(Arrays.stream(ofRow, 0, cover.cells).reduce(0, Math::addExact));
        for (int row = cover.cells; row < cover.rows; row++) {
            int copies = ofRow[row] > 0 ? cover.capacity[row] : cover.need[row];
            sum = sum.add(BigInteger.valueOf(ofRow[row]).multiply(BigInteger.valueOf(copies)));
        }
        return sum.min(BigInteger.ONE.shiftLeft(61))
                .max(BigInteger.ONE.shiftLeft(61).negate())
                .longValue();
    }
}
