package dev.gridsolver.tiling.count.block;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.count.sweep.FrontierCounts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongToIntFunction;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;

/**
 * A matrix of counts. The key of an entry's frontier is its row's key ORed with its column's key. While steps touch
 * only the flags of the row keys, every column fares alike, so one move shifts or adds a whole row.
 */
@SuppressWarnings("ArrayRecordComponent") // never compared
record Block(long[] rowKeys, long[] columnKeys, List<CountRow> rows) {

    /** One column, with a row for each frontier. */
    static Block of(FrontierCounts layer, Budget budget) {
        long[] keys = new long[layer.size()];
        List<CountRow> rows = new ArrayList<>();
        for (int entry = 0; entry < layer.size(); entry++) {
            keys[rows.size()] = layer.firstWord(entry);
            CountRow row = new CountRow(1, budget);
            row.reset(layer.limbs(), 0, budget);
            for (int limb = 0; limb < layer.limbs(); limb++) {
                row.limbs[limb][0] = layer.value(entry, limb);
            }
            row.carry(budget);
            rows.add(row);
            budget.spend(4L * layer.limbs());
        }
        return new Block(keys, new long[1], rows);
    }

    /** Adds to each shard a block of the rows that belong there, if any do. They are shared with this block. */
    void dealRows(List<List<Block>> shards, LongToIntFunction shardOfKey) {
        int[] sizes = new int[shards.size()];
        for (long key : rowKeys) {
            sizes[shardOfKey.applyAsInt(key)]++;
        }
        Block[] dealt = new Block[sizes.length];
        for (int row = 0; row < rowKeys.length; row++) {
            int shard = shardOfKey.applyAsInt(rowKeys[row]);
            if (dealt[shard] == null) {
                dealt[shard] = new Block(new long[sizes[shard]], columnKeys, new ArrayList<>(sizes[shard]));
                shards.get(shard).add(dealt[shard]);
            }
            dealt[shard].rowKeys[dealt[shard].rows.size()] = rowKeys[row];
            dealt[shard].rows.add(rows.get(row));
        }
    }

    /**
     * Drops the columns that are all zero, if there are enough of them, and changes the rows in place. A
     * {@link Regrouping} makes such columns, since it pairs all parts of keys, even those of dead frontiers.
     */
    Block withoutZeroColumns(Budget budget) {
        long[] bits = new long[columnKeys.length];
        for (CountRow row : rows) {
            row.orInto(bits);
            budget.spend(1 + (long) bits.length * row.limbs.length / 32);
        }
        int[] kept = IntStream.range(0, bits.length)
                .filter(column -> bits[column] != 0)
                .toArray();
        if (kept.length > bits.length * 7L / 8) {
            return this;
        }
        for (CountRow row : rows) {
            row.keepOnly(kept);
            budget.spend(1 + (long) kept.length * row.limbs.length / 12);
        }
        return new Block(
                rowKeys,
                Arrays.stream(kept).mapToLong(column -> columnKeys[column]).toArray(),
                rows);
    }

    Block withKeys(LongUnaryOperator translation) {
        return new Block(
                Arrays.stream(rowKeys).map(translation).toArray(),
                Arrays.stream(columnKeys).map(translation).toArray(),
                rows);
    }

    Block copy(Budget budget) {
        List<CountRow> copies = new ArrayList<>();
        for (CountRow row : rows) {
            CountRow copy = new CountRow(row.columns, budget);
            copy.set(row, budget);
            copies.add(copy);
            budget.spend(4 + (long) row.columns * row.limbs.length / 16);
        }
        return new Block(rowKeys, columnKeys, copies);
    }

    void carry(Budget budget) {
        for (CountRow row : rows) {
            row.carry(budget);
            budget.spend(1 + (long) row.columns * row.limbs.length / 32);
        }
    }

    /** The most limbs that a row has. */
    int limbs() {
        int limbs = 1;
        for (CountRow row : rows) {
            limbs = Math.max(limbs, row.limbs.length);
        }
        return limbs;
    }

    /** Appends the counts that are not zero, which must have been carried. */
    void copyTo(FrontierCounts layer, Budget budget) {
        long[] count = new long[layer.limbs()];
        for (int row = 0; row < rowKeys.length; row++) {
            long[][] limbs = rows.get(row).limbs;
            Arrays.fill(count, 0);
            for (int column = 0; column < columnKeys.length; column++) {
                long bits = 0;
                for (int limb = 0; limb < limbs.length; limb++) {
                    count[limb] = limbs[limb][column];
                    bits |= count[limb];
                }
                if (bits != 0) {
                    layer.append(rowKeys[row] | columnKeys[column], count);
                }
            }
            budget.spend((long) columnKeys.length * (1 + count.length) / 2);
        }
    }

    long flagsInUse() {
        return CountRow.allBits(rowKeys, rowKeys.length) | CountRow.allBits(columnKeys, columnKeys.length);
    }

    long cells() {
        return (long) rowKeys.length * columnKeys.length;
    }
}
