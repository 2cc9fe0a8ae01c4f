package dev.gridsolver.tiling.optimize.exactcover;

import dev.gridsolver.tiling.model.CopyCounter;
import dev.gridsolver.tiling.model.matrix.ExactCover;
import java.util.Arrays;
import java.util.IntSummaryStatistics;

/**
 * How a {@link BeamSweep} writes a frontier: which cells are covered, from the first uncovered one on, and how many
 * copies of each piece with limits are used. A piece with no {@code max} is counted only up to its {@code min}.
 *
 * <pre>
 *   key    a bit for each cell ahead, in as many longs as the widest option needs | counters
 * </pre>
 */
final class FrontierKeys {
    final int cellLongs;
    final int longs;

    private final ExactCover matrix;

    /** For each piece that has an item: its counter, and the cells of its smallest option. */
    private final CopyCounter[] counters;

    private final int[] leastCells;

    FrontierKeys(ExactCover matrix) {
        this.matrix = matrix;
        counters = new CopyCounter[matrix.items - matrix.cells];
        leastCells = new int[counters.length];
        Arrays.fill(leastCells, matrix.cells + 1);
        int span = 0;
        for (int option = 0; option < matrix.options; option++) {
            int[] items = matrix.itemsOf[option];
            int cells = matrix.cellItemsOf(option);
            IntSummaryStatistics own = Arrays.stream(items, 0, cells).summaryStatistics();
            span = Math.max(span, own.getMax() - own.getMin());
            if (cells < items.length) {
                leastCells[items[cells] - matrix.cells] = Math.min(leastCells[items[cells] - matrix.cells], cells);
            }
        }
        cellLongs = (span + 1) / Long.SIZE + 1;
        int next = cellLongs * Long.SIZE;
        for (int piece = 0; piece < counters.length; piece++) {
            counters[piece] =
                    CopyCounter.from(next, matrix.need[matrix.cells + piece], matrix.capacity[matrix.cells + piece]);
            next = counters[piece].firstBit() + counters[piece].width();
        }
        longs = (next + Long.SIZE - 1) / Long.SIZE;
    }

    /** The copies used of the piece with this item. */
    int used(long[] key, int item) {
        return counters[item - matrix.cells].read(key);
    }

    /** The fewest cells that a copy of the piece with this item covers. */
    int leastCells(int item) {
        return leastCells[item - matrix.cells];
    }

    /** Writes the cells of an option as a key has them, when this is the first uncovered cell. */
    void writeCells(int option, int cell, long[] masks, int at) {
        for (int item : matrix.itemsOf[option]) {
            if (item < matrix.cells) {
                masks[at + ((item - cell) >>> 6)] |= 1L << (item - cell);
            }
        }
    }

    /**
     * Writes the key that an option leads to, and gives by how many cells the first uncovered one moves on: 0 if it
     * does not fit.
     *
     * @param masks has the option's cells from {@code at} on
     */
    int lay(long[] key, int option, long[] masks, int at, long[] next) {
        long overlap = 0;
        for (int word = 0; word < cellLongs; word++) {
            overlap |= key[word] & masks[at + word];
            next[word] = key[word] | masks[at + word];
        }
        return overlap == 0 && count(key, matrix.itemsOf[option], next) ? skipCovered(next) : 0;
    }

    private boolean count(long[] key, int[] items, long[] next) {
        System.arraycopy(key, cellLongs, next, cellLongs, longs - cellLongs);
        int item = items[items.length - 1];
        return item < matrix.cells || counters[item - matrix.cells].add(next, 1);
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
