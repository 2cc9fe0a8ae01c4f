package dev.gridsolver.tiling.optimize.exactcover;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.collections.LongTable;

/**
 * The frontiers of a {@link BeamPass} that have the same first uncovered cell. Each is there once, with the least
 * reduced cost of a way to it, and the last step of that way as a link for the {@link BackPointers}.
 */
final class Frontiers extends LongTable {
    private static final int COST = 0;
    private static final int LINK = 1;

    /** The least estimate of a frontier that led to one of these. */
    long leastParentEstimate = Lookahead.DEAD;

    Frontiers(int keyLongs, Budget budget) {
        super(budget);
        clear(keyLongs, 2, 8);
    }

    void add(long[] key, long cost, long link) {
        int known = size();
        int entry = findOrAdd(key);
        if (entry == known || cost < cost(entry)) {
            setValue(entry, COST, cost);
            relink(entry, link);
        }
    }

    long cost(int entry) {
        return value(entry, COST);
    }

    /** Changes an entry, which can then no longer be found by its key. */
    void rewrite(int entry, long[] key, long cost) {
        writeKey(entry, key);
        setValue(entry, COST, cost);
    }

    long link(int entry) {
        return value(entry, LINK);
    }

    void relink(int entry, long link) {
        setValue(entry, LINK, link);
    }
}
