package dev.gridsolver.tiling.count.quadrant;

import dev.gridsolver.budget.Budget;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The ways to fill a corner of a board with L-trominoes, for each choice of the seam cells that they cover as well.
 *
 * <pre>
 *   line     0 1 2 3
 *   place 0  . . . k     . must be covered
 *         1  . . . k     k the last line: a bit each of a row's key
 *         2  a a a k     a the arm: which of them are covered picks the count within a row
 * </pre>
 *
 * A window of 2x2 cells, which holds at most one piece, moves down each pair of lines. No key is hashed and no count is regrouped,
 * as the arm's cells never change once passed. Pieces cover a multiple of three cells, so a row has only that third of the arm's
 * patterns which has the right {@link #residue}. A blocked cell counts as covered.
 *
 * <p>Counts are doubles, which processors multiply fastest. They are only ever added, so any that ends below 2^53 is exact.
 */
final class Quadrant {

    static final int MOST_PLACES = 12;

    private static final int ROW_BYTES = 24;

    private final int places;
    private final boolean coveredFirst;
    private final Budget budget;

    /** By key, which has a bit more than a line while a window moves. Rows never change, and so are shared. Null is all zeros. */
    private double[] @Nullable [] rows;

    /** By residue, the patterns of the arm. */
    private int[] lengths = {1, 0, 0};

    private int armCells;

    /** The open cells that must be covered so far, less the blocked ones in the key. */
    private int settledCells;

    private long bytes;

    /**
     * @param blocked for each line, a bit for each place
     * @param coveredFirst whether a row lists patterns in falling order, and so lines up with the quadrant across its arm
     */
    Quadrant(int[] blocked, int places, boolean coveredFirst, Budget budget) {
        this.places = places;
        this.coveredFirst = coveredFirst;
        this.budget = budget;
        charge();
        rows = new double[2 << places][];
        rows[blocked[0]] = new double[] {1};
        settledCells = -Integer.bitCount(blocked[0]);
        for (int line = 1; line < blocked.length; line++) {
            beginLine(blocked[line] & 1);
            for (int place = 1; place < places; place++) {
                layAround(place, (blocked[line] >>> place & 1) == 1);
            }
            settledCells += places - 1 - Integer.bitCount(blocked[line]);
            endLine(blocked[line - 1] >>> (places - 1) == 1);
        }
    }

    double @Nullable [] row(int key) {
        return rows[key];
    }

    /** How many cells of the arm are covered in this key's row, modulo 3. */
    int residue(int key) {
        return Math.floorMod(-settledCells - Integer.bitCount(key), 3);
    }

    /** The open cells of the arm. */
    int armCells() {
        return armCells;
    }

    /** Makes room at the bottom of each key for the new line's first cell. */
    private void beginLine(int blocked) {
        charge();
        for (int key = (1 << places) - 1; key >= 0; key--) {
            double[] row = rows[key];
            rows[2 * key + 1 - blocked] = null;
            rows[2 * key + blocked] = row;
        }
    }

    /** The old cell must end up covered, and the fresh one takes over its bit. */
    private void layAround(int place, boolean freshIsBlocked) {
        //   old    beside
        //   under  fresh
        int old = 1 << place;
        int beside = old >>> 1;
        int under = old << 1;
        int fresh = old;
        int unlaid = freshIsBlocked ? fresh : 0;
        int window = old | beside | under;
        for (int key = 0; key < rows.length; key = ((key | window) + 1) & ~window) {
            double[] empty = rows[key];
            double[] onlyOld = rows[key | old];
            double[] withBeside = rows[key | old | beside];
            double[] withUnder = rows[key | old | under];
            double[] withBoth = sum(rows[key | window], empty);
            double[] full = freshIsBlocked ? null : sum(onlyOld, rows[key | beside], rows[key | under]);
            double[] bent = freshIsBlocked ? null : empty;
            rows[key | unlaid] = onlyOld;
            rows[key | unlaid | beside] = withBeside;
            rows[key | unlaid | under] = withUnder;
            rows[key | unlaid | beside | under] = withBoth;
            int laid = key | (fresh ^ unlaid);
            rows[laid] = null;
            rows[laid | beside] = bent;
            rows[laid | under] = bent;
            rows[laid | beside | under] = full;
        }
        budget.spend(rows.length * (8L + lengths[0]) / 32);
    }

    /** The old line's last cell, in the key's top bit, joins the arm. */
    private void endLine(boolean blocked) {
        int top = 1 << places;
        int[] before = lengths;
        if (blocked) {
            settledCells++;
        } else {
            armCells++;
            lengths = new int[] {before[0] + before[2], before[1] + before[0], before[2] + before[1]};
        }
        for (int key = 0; key < top; key++) {
            int residue = residue(key);
            rows[key] = blocked
                    ? rows[key | top]
                    : coveredFirst
                            ? joined(rows[key | top], rows[key], lengths[residue])
                            : joined(rows[key], rows[key | top], lengths[residue]);
            rows[key | top] = null;
            budget.spend(1 + lengths[residue] / 8);
        }
    }

    private void charge() {
        long needed = (2L << places) * (ROW_BYTES + (lengths[0] + 1L) * Double.BYTES);
        budget.reserve(needed - bytes);
        bytes = needed;
    }

    private static double @Nullable [] joined(double @Nullable [] front, double @Nullable [] back, int length) {
        if (front == null && back == null) {
            return null;
        }
        double[] row = front == null ? new double[length] : Arrays.copyOf(front, length);
        if (back != null) {
            System.arraycopy(back, 0, row, length - back.length, back.length);
        }
        return row;
    }

    private static double @Nullable [] sum(double @Nullable [] one, double @Nullable [] other) {
        if (one == null || other == null) {
            return one == null ? other : one;
        }
        double[] sum = new double[one.length];
        for (int at = 0; at < sum.length; at++) {
            sum[at] = one[at] + other[at];
        }
        return sum;
    }

    private static double @Nullable [] sum(
            double @Nullable [] one, double @Nullable [] second, double @Nullable [] third) {
        if (one == null || second == null || third == null) {
            return sum(sum(one, second), third);
        }
        double[] sum = new double[one.length];
        for (int at = 0; at < sum.length; at++) {
            sum[at] = one[at] + second[at] + third[at];
        }
        return sum;
    }
}
