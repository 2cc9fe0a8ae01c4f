package dev.gridsolver.tiling.optimize.exactcover;

import dev.gridsolver.tiling.Piece;
import dev.gridsolver.tiling.model.matrix.ExactCover;
import java.util.Arrays;
import java.util.IntSummaryStatistics;

/**
 * How a {@link BeamSweep} writes a frontier: which cells are covered, from the first uncovered one on, and how many copies of each piece
 * with limits are used. A piece with no {@code max} is counted only up to its {@code min}.
 *
 * <pre>
 *   key    a bit for each cell ahead, in as many longs as the widest column needs | counters
 * </pre>
 */
final class FrontierKeys {
    final int cellLongs;
    final int longs;

    private final ExactCover cover;

    /** By a piece's row, less the cells: where its counter begins, the highest value that it takes, and its smallest column. */
    private final int[] firstBit;

    private final int[] full;
    private final int[] leastCells;

    FrontierKeys(ExactCover cover) {
        this.cover = cover;
        firstBit = new int[cover.rows - cover.cells];
        full = new int[firstBit.length];
        leastCells = new int[firstBit.length];
        Arrays.fill(leastCells, cover.cells + 1);
        int span = 0;
        for (int column = 0; column < cover.columns; column++) {
            int[] rows = cover.rowsOf[column];
            int cells = cover.cellRowsOf(column);
            IntSummaryStatistics own = Arrays.stream(rows, 0, cells).summaryStatistics();
            span = Math.max(span, own.getMax() - own.getMin());
            if (cells < rows.length) {
                leastCells[rows[cells] - cover.cells] = Math.min(leastCells[rows[cells] - cover.cells], cells);
            }
        }
        cellLongs = (span + 1) / Long.SIZE + 1;
        int next = cellLongs * Long.SIZE;
        for (int piece = 0; piece < full.length; piece++) {
            int row = cover.cells + piece;
            full[piece] = cover.capacity[row] == Piece.UNLIMITED ? cover.need[row] : cover.capacity[row];
            int width = Integer.SIZE - Integer.numberOfLeadingZeros(full[piece]);
            int spare = Long.SIZE - next % Long.SIZE;
            firstBit[piece] = next + (width > spare ? spare : 0);
            next = firstBit[piece] + width;
        }
        longs = (next + Long.SIZE - 1) / Long.SIZE;
    }

    /** The copies used of the piece with this row. */
    int used(long[] key, int row) {
        int piece = row - cover.cells;
        return (int) (key[firstBit[piece] >>> 6] >>> firstBit[piece])
                & (-1 >>> Integer.numberOfLeadingZeros(full[piece]));
    }

    /** The fewest cells that a copy of the piece with this row covers. */
    int leastCells(int row) {
        return leastCells[row - cover.cells];
    }

    /** Writes the cells of a column as a key has them, when this is the first uncovered cell. */
    void writeCells(int column, int cell, long[] masks, int at) {
        for (int row : cover.rowsOf[column]) {
            if (row < cover.cells) {
                masks[at + ((row - cell) >>> 6)] |= 1L << (row - cell);
            }
        }
    }

    /**
     * Writes the key that a column leads to, and gives by how many cells the first uncovered one moves on: 0 if it does not fit.
     *
     * @param masks has the column's cells from {@code at} on
     */
    int lay(long[] key, int column, long[] masks, int at, long[] next) {
        long overlap = 0;
        for (int word = 0; word < cellLongs; word++) {
            overlap |= key[word] & masks[at + word];
            next[word] = key[word] | masks[at + word];
        }
        return overlap == 0 && count(key, cover.rowsOf[column], next) ? skipCovered(next) : 0;
    }

    private boolean count(long[] key, int[] rows, long[] next) {
        System.arraycopy(key, cellLongs, next, cellLongs, longs - cellLongs);
        int row = rows[rows.length - 1];
        if (row < cover.cells) {
            return true;
        }
        int used = used(key, row);
        if (used < full[row - cover.cells]) {
            next[firstBit[row - cover.cells] >>> 6] += 1L << firstBit[row - cover.cells];
        }
        return used < cover.capacity[row];
    }

    private int skipCovered(long[] next) {
        int words = 0;
        while (next[words] == -1) {
            words++;
        }
        int bits = Long.numberOfTrailingZeros(~next[words]);
        for (int word = 0; word < cellLongs; word++) {
            long low = word + words < cellLongs ? next[word + words] : 0;
            long high = word + words + 1 < cellLongs ? next[word + words + 1] : 0;
            next[word] = low >>> bits | high << 1 << ~bits;
        }
        return words * Long.SIZE + bits;
    }
}
