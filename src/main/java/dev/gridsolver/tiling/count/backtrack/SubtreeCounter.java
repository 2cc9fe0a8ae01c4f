package dev.gridsolver.tiling.count.backtrack;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.collections.KeyIds;

/**
 * One thread's part of a {@link OnceEachBacktracker}: plain backtracking on the first uncovered cell, on bitboards. It
 * recurses no deeper than there are pieces. Small pieces reach one position in many ways, so it remembers the counts of
 * large subtrees:
 *
 * <pre>
 *   entry    window | used pieces | item + 1 | count
 * </pre>
 */
final class SubtreeCounter {
    private static final int ENTRY_LONGS = 4;
    private static final int MOST_LONGS = 1 << 20;

    private final FitTables tables;
    private final long requiredPieces;
    private final int lastItemToRemember;
    private final Budget budget;
    private long[] memo = new long[64 * ENTRY_LONGS];
    private int stored;

    SubtreeCounter(FitTables tables, long requiredPieces, int lastItemToRemember, Budget budget) {
        this.tables = tables;
        this.requiredPieces = requiredPieces;
        this.lastItemToRemember = lastItemToRemember;
        this.budget = budget;
    }

    /**
     * The ways to go on from a first uncovered item.
     *
     * @throws ArithmeticException if they are more than a long holds
     */
    long count(int item, long window, long used) {
        if (item == tables.items) {
            return (used & requiredPieces) == requiredPieces ? 1 : 0;
        }
        long total = 0;
        for (int page = tables.firstPage[item]; page < tables.firstPage[item + 1]; page++) {
            long fitting = tables.fitting(page, window, used);
            if (fitting != 0) {
                total = Math.addExact(total, branch(item, page, fitting, window, used));
            }
        }
        return total;
    }

    /** Most moves lead to an item on which nothing fits, and those are told without a call. */
    private long branch(int item, int page, long fitting, long window, long used) {
        budget.spend(3L * Long.bitCount(fitting));
        long total = 0;
        for (long rest = fitting; rest != 0; rest &= rest - 1) {
            int move = page * Long.SIZE + Long.numberOfTrailingZeros(rest);
            long covered = window | tables.windows[move];
            long nowUsed = used | tables.pieceBits[move];
            int skipped = Long.numberOfTrailingZeros(~covered);
            int next = item + skipped;
            int onlyPage = tables.onlyPage[next];
            long ways;
            if (onlyPage >= 0 && next > lastItemToRemember) {
                long nextFitting = tables.fitting(onlyPage, covered >>> skipped, nowUsed);
                ways = nextFitting == 0 ? 0 : branch(next, onlyPage, nextFitting, covered >>> skipped, nowUsed);
            } else {
                ways = recall(next, covered >>> skipped, nowUsed);
            }
            if (ways != 0) {
                total = Math.addExact(total, Math.multiplyExact(ways, tables.weights[move]));
            }
        }
        return total;
    }

    private long recall(int item, long window, long used) {
        if (item > lastItemToRemember) {
            return count(item, window, used);
        }
        int at = entryOf(window, used);
        if (memo[at] == window && memo[at + 1] == used && memo[at + 2] == item + 1) {
            return memo[at + 3];
        }
        long ways = count(item, window, used);
        if (++stored == memo.length / ENTRY_LONGS
                && memo.length < MOST_LONGS
                && budget.tryReserve(3L * memo.length * Long.BYTES)) {
            memo = new long[4 * memo.length];
        }
        at = entryOf(window, used);
        memo[at] = window;
        memo[at + 1] = used;
        memo[at + 2] = item + 1L;
        memo[at + 3] = ways;
        return ways;
    }

    private int entryOf(long window, long used) {
        long hash = (window * KeyIds.HASH_MULTIPLIER + used) * KeyIds.HASH_MULTIPLIER;
        return (int) (hash >>> Integer.SIZE) & (memo.length - ENTRY_LONGS);
    }
}
