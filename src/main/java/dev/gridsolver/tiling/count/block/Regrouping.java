package dev.gridsolver.tiling.count.block;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.budget.MemoryAccount;
import dev.gridsolver.collections.DisjointSets;
import dev.gridsolver.collections.KeyIds;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntBinaryOperator;

/**
 * Lays out new {@link Block}s whose row keys hold the flags that the next steps touch. A {@link CountMover} fills them.
 *
 * <p>Not every row meets every column. L-trominoes cover a multiple of three cells, for one, so a row goes with only a
 * third of the columns. Rows and columns that never meet are kept in separate blocks, which finds such rules for any
 * pieces without knowing them. A <i>patch</i>, one group of an old block's rows with one group of its columns, lands in
 * one new block, and patches that share a new row or column land in the same.
 */
final class Regrouping {

    /** Covers a key's share of the tables built here. */
    private static final long BYTES_PER_KEY = 96;

    /**
     * An old block, and where its counts go. {@code newRow} gives the new row's number for each pair of active parts.
     * {@code newColumn} gives the new column's place in its block for each pair of passive parts. Both list the pairs
     * by the old row's part, then the old column's.
     */
    static final class Source {
        final Block block;
        final KeySplit rows;
        final KeySplit columns;
        int[] newRow = {};
        int[] newColumn = {};

        Source(Block block, long activeFlags, Budget budget) {
            this.block = block;
            rows = new KeySplit(block.rowKeys(), activeFlags, budget);
            columns = new KeySplit(block.columnKeys(), activeFlags, budget);
        }
    }

    final List<Source> sources = new ArrayList<>();
    final BlockAxis rowAxis;
    final BlockAxis columnAxis;
    final int blockCount;

    private final Budget budget;
    private final MemoryAccount memory;

    Regrouping(List<Block> blocks, long activeFlags, Budget budget) {
        this.budget = budget;
        memory = budget.openAccount();
        long patches = 0;
        for (Block block : blocks) {
            memory.reserve((block.rowKeys().length + block.columnKeys().length + 16L) * BYTES_PER_KEY);
            Source source = new Source(block, activeFlags, budget);
            sources.add(source);
            patches += (long) source.rows.groups * source.columns.groups;
        }
        memory.reserve(patches * BYTES_PER_KEY);
        DisjointSets together = new DisjointSets((int) patches);
        rowAxis = new BlockAxis(together);
        columnAxis = new BlockAxis(together);
        int firstPatch = 0;
        for (Source source : sources) {
            pairParts(source, firstPatch);
            firstPatch += source.rows.groups * source.columns.groups;
        }
        int[] blockOfPatch = new int[(int) patches];
        blockCount = together.label(blockOfPatch);
        rowAxis.shareOut(blockOfPatch, blockCount);
        columnAxis.shareOut(blockOfPatch, blockCount);
        for (Source source : sources) {
            columnAxis.replaceByPlaces(source.newColumn, source.rows.passives.size() * source.columns.passives.size());
        }
    }

    private void pairParts(Source source, int firstPatch) {
        KeySplit rows = source.rows;
        KeySplit columns = source.columns;
        source.newRow = pairs(
                rowAxis,
                rows.actives,
                columns.actives,
                (row, column) -> firstPatch + rows.groupOfActive(row) * columns.groups + columns.groupOfActive(column));
        source.newColumn = pairs(
                columnAxis,
                rows.passives,
                columns.passives,
                (row, column) ->
                        firstPatch + rows.groupOfPassive(row) * columns.groups + columns.groupOfPassive(column));
    }

    private int[] pairs(BlockAxis axis, KeyIds ofRows, KeyIds ofColumns, IntBinaryOperator patch) {
        int columns = ofColumns.size();
        memory.reserve((long) ofRows.size() * columns * BYTES_PER_KEY);
        int[] ids = new int[ofRows.size() * columns];
        for (int row = 0; row < ofRows.size(); row++) {
            for (int column = 0; column < columns; column++) {
                ids[row * columns + column] =
                        axis.idOf(ofRows.key(row) | ofColumns.key(column), patch.applyAsInt(row, column));
            }
            budget.spend(columns);
        }
        return ids;
    }

    /** The number of counts in the new blocks, zeros included. */
    long cells() {
        long cells = 0;
        for (int block = 0; block < blockCount; block++) {
            cells += (long) rowAxis.keysOf(block).length * columnAxis.keysOf(block).length;
        }
        return cells;
    }

    /** Gives its memory back. */
    void discard() {
        memory.close();
    }
}
