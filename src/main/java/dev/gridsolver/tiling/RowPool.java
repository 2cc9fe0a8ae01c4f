package dev.gridsolver.tiling;

import dev.gridsolver.search.Budget;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;

/**
 * Hands out {@link CountRow}s and takes them back. A sweep goes through many times its own size in rows, and one that
 * was used a moment ago is still in the cache, while new memory never is.
 */
final class RowPool {

    /** Rows beyond what a cache holds are not worth keeping. */
    private static final long MAX_IDLE_BYTES = 4 << 20;

    private final Map<Integer, Deque<CountRow>> idleByCapacity = new HashMap<>();
    private final Budget budget;
    private long idleBytes;
    private int shelfCapacity;
    private Deque<CountRow> shelf = new ArrayDeque<>();

    RowPool(Budget budget) {
        this.budget = budget;
    }

    /** A row whose counts are left over from its last use. */
    CountRow take(int columns) {
        // Eight sizes for each doubling: few enough that rows find a new use, and at most an eighth is wasted.
        int grain = Math.max(1, Integer.highestOneBit(columns) / 8);
        int capacity = (columns + grain - 1) & -grain;
        CountRow row = shelf(capacity).pollLast();
        if (row == null) {
            row = new CountRow(capacity, budget);
        } else {
            idleBytes -= row.bytes();
        }
        row.columns = columns;
        return row;
    }

    void giveBack(CountRow row) {
        if (idleBytes > MAX_IDLE_BYTES) {
            empty();
        }
        shelf(row.capacity).add(row);
        idleBytes += row.bytes();
    }

    /** Gives the idle rows' memory back to the budget. */
    void empty() {
        for (Deque<CountRow> idle : idleByCapacity.values()) {
            idle.forEach(row -> row.discard(budget));
            idle.clear();
        }
        idleBytes = 0;
    }

    private Deque<CountRow> shelf(int capacity) {
        if (capacity != shelfCapacity) {
            shelfCapacity = capacity;
            shelf = idleByCapacity.computeIfAbsent(capacity, unused -> new ArrayDeque<>());
        }
        return shelf;
    }
}
