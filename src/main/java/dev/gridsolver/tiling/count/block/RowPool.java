package dev.gridsolver.tiling.count.block;

import dev.gridsolver.budget.Budget;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Hands out {@link CountRow}s and takes them back. A sweep goes through many times its own size in rows, and one that
 * was used a moment ago is still in the cache, while new memory never is.
 */
final class RowPool {

    /** Rows beyond what a cache holds are not worth keeping. */
    private static final long MAX_IDLE_BYTES = 4 << 20;

    private final Deque<CountRow> idle = new ArrayDeque<>();
    private Budget budget;
    private int spareColumns;
    private long idleBytes;

    RowPool(Budget budget) {
        this.budget = budget;
    }

    /** From now on it serves this thread, and reuses a row for one that is shorter by up to an eighth and so many columns. */
    void lendTo(Budget worker, int mostSpareColumns) {
        budget = worker;
        spareColumns = mostSpareColumns;
    }

    /** A row whose counts are left over from its last use. */
    CountRow take(int columns) {
        CountRow row = idle.poll();
        if (row != null) {
            idleBytes -= row.bytes();
            if (row.capacity >= columns && row.capacity <= columns + columns / 8 + spareColumns) {
                row.columns = columns;
                return row;
            }
            row.discard(budget);
        }
        // A little spare, since the blocks of a layer tend to differ by a column or two.
        return new CountRow(columns, columns + columns / 32, budget);
    }

    void giveBack(CountRow row) {
        if (idleBytes < MAX_IDLE_BYTES) {
            idle.push(row);
            idleBytes += row.bytes();
        } else {
            row.discard(budget);
        }
    }

    /** Gives the idle rows' memory back to the budget. */
    void empty() {
        idle.forEach(row -> row.discard(budget));
        idle.clear();
        idleBytes = 0;
    }
}
