package dev.gridsolver.tiling.optimize.exactcover;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.Piece;
import dev.gridsolver.tiling.model.matrix.ExactCover;
import dev.gridsolver.tiling.model.matrix.Prices;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * What a frontier of a {@link BeamSweep} must yet lose. Each uncovered cell near it will bear its share of the loss of some column that
 * still fits, and so at least the least such share. A cell that no column fits makes the frontier dead. One that only its gap fits
 * is covered at once, so that frontiers merge which differ in nothing else.
 */
final class Lookahead {
    static final long DEAD = Long.MAX_VALUE / 4;

    private static final int MOST_CELLS = 320;
    private static final int WORK_PER_FRONTIER = 60;

    /** What the last frontier lost by the gaps that were filled in. */
    long lossOfGaps;

    private final ExactCover cover;
    private final FrontierKeys keys;
    private final Prices prices;

    /** By cell: the first cell of any column over it, and the first cell that no column before it reaches. */
    private final int[] reachedFrom;

    private final int[] reach;

    /** By cell, the columns that may be afforded, with the least share first. */
    private final int[][] cheapestFirst;

    private final Blockers blockers;
    private final long[] causes;

    /** The first uncovered cell of the frontiers in hand. The cells ahead of it that are watched are bits, as in a key. */
    private int first;

    private final long[] watched;

    /** By cell ahead, its first entry in the blockers; and by entry, twice its share, plus 1 if it is a gap to fill in. */
    private final int[] firstEntry = new int[MOST_CELLS];

    private long[] shares = {};

    Lookahead(ExactCover cover, FrontierKeys keys, Prices prices, long slack, Budget budget) {
        this.cover = cover;
        this.keys = keys;
        this.prices = prices;
        budget.reserve(32L * cover.cells);
        reachedFrom = IntStream.range(0, cover.cells).toArray();
        reach = new int[cover.cells + 1];
        for (int cell = 0; cell < cover.cells; cell++) {
            reach[cell + 1] = Math.max(reach[cell], Math.min(cover.cells, cell + 2));
            for (int column = cover.firstColumnOf[cell]; column < cover.firstColumnOf[cell + 1]; column++) {
                for (int part = 0; part < cover.cellRowsOf(column) && prices.lossOf[column] <= slack; part++) {
                    int row = cover.rowsOf[column][part];
                    reach[cell + 1] = Math.max(reach[cell + 1], row + 1);
                    reachedFrom[row] = Math.min(reachedFrom[row], cell);
                }
            }
            budget.spend(1 + cover.firstColumnOf[cell + 1] - cover.firstColumnOf[cell]);
        }
        cheapestFirst = new int[cover.cells][];
        Arrays.setAll(cheapestFirst, cell -> cheapestFirst(cell, slack, budget));
        causes = new long[keys.cellLongs + (cover.rows - cover.cells + Long.SIZE - 1) / Long.SIZE];
        blockers = new Blockers(causes.length, budget);
        watched = new long[keys.cellLongs];
    }

    /** Of equal shares, the later columns are the likelier to fit. */
    private int[] cheapestFirst(int cell, long slack, Budget budget) {
        int[] all = cover.columnsOf(cell);
        budget.reserve((long) all.length * Integer.BYTES);
        budget.spend(4L * all.length);
        return IntStream.range(0, all.length)
                .mapToObj(index -> all[all.length - 1 - index])
                .filter(column -> prices.lossOf[column] <= slack)
                .sorted(Comparator.comparingLong(this::shareOf))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    private long shareOf(int column) {
        return prices.lossOf[column] / cover.cellRowsOf(column);
    }

    /** A frontier with this first uncovered cell, and what is seen ahead of it, lose nothing on the cells from here on. */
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
        for (int row = cell; row < end && budget.work() < lastWork; row++) {
            int from = blockers.size();
            listColumnsOver(row, from, budget);
            firstEntry[row - cell] = from;
            if (blockers.size() > from + 1 || shares[from] != 0) {
                watched[(row - cell) >>> 6] |= 1L << (row - cell);
            }
        }
        blockers.index(budget);
    }

    /** The list ends with an entry that nothing blocks: a column, or else the mark of a dead cell. */
    private void listColumnsOver(int row, int from, Budget budget) {
        int[] columns = cheapestFirst[row];
        for (int index = 0; index < columns.length; index++) {
            int column = columns[index];
            if (column >= cover.firstColumnOf[first]) {
                boolean hasCauses = noteCauses(column, row);
                boolean fillsIn = index == columns.length - 1 && row > first && cover.pieceOf(column) == ExactCover.GAP;
                add(2 * shareOf(column) + (fillsIn ? 1 : 0), from, budget);
                budget.spend(4 + cover.rowsOf[column].length / 2);
                if (!hasCauses) {
                    return;
                }
            }
        }
        budget.spend(1 + columns.length / 8);
        Arrays.fill(causes, 0);
        add(2 * DEAD, from, budget);
    }

    private boolean noteCauses(int column, int own) {
        Arrays.fill(causes, 0);
        boolean any = false;
        for (int row : cover.rowsOf[column]) {
            boolean isPiece = row >= cover.cells;
            if (isPiece ? cover.capacity[row] != Piece.UNLIMITED : row != own && reachedFrom[row] < first) {
                int cause = isPiece ? keys.cellLongs * Long.SIZE + row - cover.cells : row - first;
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

    /** At least this much more is lost on the cells, or {@link #DEAD}; it may stop counting past the slack. It fills gaps into the key. */
    long lossOnCells(long[] key, long slack, Budget budget) {
        System.arraycopy(key, 0, causes, 0, keys.cellLongs);
        Arrays.fill(causes, keys.cellLongs, causes.length, 0);
        for (int row = cover.cells; row < cover.rows; row++) {
            long isUsedUp = keys.used(key, row) == cover.capacity[row] ? 1 : 0;
            causes[keys.cellLongs + ((row - cover.cells) >>> 6)] |= isUsedUp << (row - cover.cells);
        }
        blockers.apply(causes, budget);
        long loss = 0;
        int looked = 0;
        lossOfGaps = 0;
        for (int word = 0; word < watched.length; word++) {
            for (long rest = watched[word] & ~key[word]; rest != 0 && loss <= slack; rest &= rest - 1, looked++) {
                long share =
                        shares[blockers.firstOpen(firstEntry[word * Long.SIZE + Long.numberOfTrailingZeros(rest)])];
                long fills = -(share & 1);
                key[word] |= rest & -rest & fills;
                lossOfGaps += share >>> 1 & fills;
                loss += share >>> 1;
            }
        }
        budget.spend(2 + (looked + cover.rows - cover.cells) / 4);
        return Math.min(DEAD, loss);
    }

    /** The pieces that are owed must fit the cells that are left. Those with a price that then do not fit lose it. */
    long lossOnPieces(long[] key) {
        long left = (long) cover.cells - first;
        for (int word = 0; word < keys.cellLongs; word++) {
            left -= Long.bitCount(key[word]);
        }
        long wanted = 0;
        long leastPrice = DEAD;
        long allPrices = 0;
        for (int row = cover.cells; row < cover.rows; row++) {
            int used = keys.used(key, row);
            left -= (long) Math.max(0, cover.need[row] - used) * keys.leastCells(row);
            int spare = cover.capacity[row] - Math.max(used, cover.need[row]);
            if (prices.ofRow[row] > 0 && spare > 0) {
                wanted += (long) spare * keys.leastCells(row);
                leastPrice = Math.min(leastPrice, prices.ofRow[row] / keys.leastCells(row));
                allPrices += spare * prices.ofRow[row];
            }
        }
        return left < 0 ? DEAD : left == 0 ? allPrices : wanted > left ? (wanted - left) * leastPrice : 0;
    }
}
