package dev.gridsolver.tiling.optimize.exactcover;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.Piece;
import dev.gridsolver.tiling.model.matrix.Duals;
import dev.gridsolver.tiling.model.matrix.ExactCover;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * Gives a lower bound on the reduced cost that a frontier of a {@link BeamSweep} has yet to pay. The beam uses it to
 * rank frontiers and to drop hopeless ones.
 *
 * <p>An option's reduced cost is split evenly among its cells, and each cell's part is its <i>share</i>. An uncovered
 * cell must be covered by an option that still fits, so it pays at least the smallest share of those options. The bound
 * is the sum of these shares over the cells near the frontier. {@link Blockers} tells which options still fit.
 *
 * <p>If no option fits a cell, the frontier is {@link #DEAD}. If only the cell's gap fits, the gap is laid at once.
 * Frontiers that differ only in such cells can then merge.
 */
final class Lookahead {
    static final long DEAD = Long.MAX_VALUE / 4;

    private static final int MOST_CELLS = 320;
    private static final int WORK_PER_FRONTIER = 60;

    /** The reduced cost of the gaps that the last call of {@link #costOnCells} laid. */
    long costOfGaps;

    private final ExactCover matrix;
    private final FrontierKeys keys;
    private final Duals duals;

    /** By cell: the earliest cell at which an option over it begins, and its {@link #horizon}. */
    private final int[] reachedFrom;

    private final int[] reach;

    /** By cell, the options over it whose reduced cost is within the slack, the smallest share first. */
    private final int[][] cheapestFirst;

    private final Blockers blockers;
    private final long[] causes;

    /**
     * The first uncovered cell of the frontiers in hand. {@link #watched} has a bit, as in a key, for each cell ahead
     * that may add to the bound or have a gap to lay.
     */
    private int first;

    private final long[] watched;

    /**
     * By cell ahead, its first entry in the blockers. By entry, twice its share, plus 1 if it is a gap to lay at once.
     */
    private final int[] firstEntry = new int[MOST_CELLS];

    private long[] shares = {};

    Lookahead(ExactCover matrix, FrontierKeys keys, Duals duals, long slack, Budget budget) {
        this.matrix = matrix;
        this.keys = keys;
        this.duals = duals;
        budget.reserve(32L * matrix.cells);
        reachedFrom = IntStream.range(0, matrix.cells).toArray();
        reach = new int[matrix.cells + 1];
        for (int cell = 0; cell < matrix.cells; cell++) {
            reach[cell + 1] = Math.max(reach[cell], Math.min(matrix.cells, cell + 2));
            for (int option = matrix.firstOptionOf[cell]; option < matrix.firstOptionOf[cell + 1]; option++) {
                for (int part = 0; part < matrix.cellItemsOf(option) && duals.reducedCostOf[option] <= slack; part++) {
                    int item = matrix.itemsOf[option][part];
                    reach[cell + 1] = Math.max(reach[cell + 1], item + 1);
                    reachedFrom[item] = Math.min(reachedFrom[item], cell);
                }
            }
            budget.spend(1 + matrix.firstOptionOf[cell + 1] - matrix.firstOptionOf[cell]);
        }
        cheapestFirst = new int[matrix.cells][];
        Arrays.setAll(cheapestFirst, cell -> cheapestFirst(cell, slack, budget));
        causes = new long[keys.cellLongs + (matrix.items - matrix.cells + Long.SIZE - 1) / Long.SIZE];
        blockers = new Blockers(causes.length, budget);
        watched = new long[keys.cellLongs];
    }

    /** Of equal shares, the later options are the likelier to fit. */
    private int[] cheapestFirst(int cell, long slack, Budget budget) {
        int[] all = matrix.optionsOf(cell);
        budget.reserve((long) all.length * Integer.BYTES);
        budget.spend(4L * all.length);
        return IntStream.range(0, all.length)
                .mapToObj(index -> all[all.length - 1 - index])
                .filter(option -> duals.reducedCostOf[option] <= slack)
                .sorted(Comparator.comparingLong(this::shareOf))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    private long shareOf(int option) {
        return duals.reducedCostOf[option] / matrix.cellItemsOf(option);
    }

    /**
     * For frontiers with this first uncovered cell: the cell from which on neither their cost nor this bound counts any
     * reduced cost.
     */
    int horizon(int cell) {
        return reach[cell];
    }

    /** Gets ready for so many frontiers with this first uncovered cell. The fewer they are, the less far it looks. */
    void moveTo(int cell, int frontiers, Budget budget) {
        long lastWork = budget.work() + (long) WORK_PER_FRONTIER * frontiers;
        first = cell;
        blockers.clear();
        Arrays.fill(watched, 0);
        int end = Math.min(reach[cell], cell + Math.min(MOST_CELLS, watched.length * Long.SIZE));
        for (int item = cell; item < end && budget.work() < lastWork; item++) {
            int from = blockers.size();
            listOptionsOver(item, from, budget);
            firstEntry[item - cell] = from;
            if (blockers.size() > from + 1 || shares[from] != 0) {
                watched[(item - cell) >>> 6] |= 1L << (item - cell);
            }
        }
        blockers.index(budget);
    }

    /**
     * Adds a cell's options to the blockers. The last entry is one that nothing blocks: an option, or else the mark of
     * a dead cell.
     */
    private void listOptionsOver(int item, int from, Budget budget) {
        int[] options = cheapestFirst[item];
        for (int index = 0; index < options.length; index++) {
            int option = options[index];
            if (option >= matrix.firstOptionOf[first]) {
                boolean hasCauses = noteCauses(option, item);
                boolean fillsIn =
                        index == options.length - 1 && item > first && matrix.pieceOf(option) == ExactCover.GAP;
                add(2 * shareOf(option) + (fillsIn ? 1 : 0), from, budget);
                budget.spend(4 + matrix.itemsOf[option].length / 2);
                if (!hasCauses) {
                    return;
                }
            }
        }
        budget.spend(1 + options.length / 8);
        Arrays.fill(causes, 0);
        add(2 * DEAD, from, budget);
    }

    private boolean noteCauses(int option, int own) {
        Arrays.fill(causes, 0);
        boolean any = false;
        for (int item : matrix.itemsOf[option]) {
            boolean isPiece = item >= matrix.cells;
            if (isPiece ? matrix.capacity[item] != Piece.UNLIMITED : item != own && reachedFrom[item] < first) {
                int cause = isPiece ? keys.cellLongs * Long.SIZE + item - matrix.cells : item - first;
                causes[cause >>> 6] |= 1L << cause;
                any = true;
            }
        }
        return any;
    }

    private void add(long share, int from, Budget budget) {
        if (blockers.addIfNew(causes, from, budget)) {
            shares = Blockers.withCapacity(blockers.size(), shares, budget);
            shares[blockers.size() - 1] = share;
        }
    }

    /**
     * A lower bound on the reduced cost of the uncovered cells, or {@link #DEAD}. It may stop counting once it is past
     * the slack. It lays forced gaps in the key.
     */
    long costOnCells(long[] key, long slack, Budget budget) {
        System.arraycopy(key, 0, causes, 0, keys.cellLongs);
        Arrays.fill(causes, keys.cellLongs, causes.length, 0);
        for (int item = matrix.cells; item < matrix.items; item++) {
            long isUsedUp = keys.used(key, item) == matrix.capacity[item] ? 1 : 0;
            causes[keys.cellLongs + ((item - matrix.cells) >>> 6)] |= isUsedUp << (item - matrix.cells);
        }
        blockers.apply(causes, budget);
        long cost = 0;
        int looked = 0;
        costOfGaps = 0;
        for (int word = 0; word < watched.length; word++) {
            for (long rest = watched[word] & ~key[word]; rest != 0 && cost <= slack; rest &= rest - 1, looked++) {
                long share =
                        shares[blockers.firstOpen(firstEntry[word * Long.SIZE + Long.numberOfTrailingZeros(rest)])];
                long fills = -(share & 1);
                key[word] |= rest & -rest & fills;
                costOfGaps += share >>> 1 & fills;
                cost += share >>> 1;
            }
        }
        budget.spend(2 + (looked + matrix.items - matrix.cells) / 4);
        return Math.min(DEAD, cost);
    }

    /**
     * A lower bound from the multiplicities. It is {@link #DEAD} if the owed copies need more cells than are left.
     * Otherwise each spare copy that cannot fit costs its piece's dual, if that is positive.
     */
    long costOnPieces(long[] key) {
        long left = (long) matrix.cells - first;
        for (int word = 0; word < keys.cellLongs; word++) {
            left -= Long.bitCount(key[word]);
        }
        long wanted = 0;
        long leastDual = DEAD;
        long allDuals = 0;
        for (int item = matrix.cells; item < matrix.items; item++) {
            int used = keys.used(key, item);
            left -= (long) Math.max(0, matrix.need[item] - used) * keys.leastCells(item);
            int spare = matrix.capacity[item] - Math.max(used, matrix.need[item]);
            if (duals.ofItem[item] > 0 && spare > 0) {
                wanted += (long) spare * keys.leastCells(item);
                leastDual = Math.min(leastDual, duals.ofItem[item] / keys.leastCells(item));
                allDuals += spare * duals.ofItem[item];
            }
        }
        return left < 0 ? DEAD : left == 0 ? allDuals : wanted > left ? (wanted - left) * leastDual : 0;
    }
}
