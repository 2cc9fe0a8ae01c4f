package dev.gridsolver.tiling.count.sweep;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.collections.LongTable;
import java.math.BigInteger;

/**
 * The frontiers between two steps, each with the number of ways to reach it, in {@link Limbs}. Adding a frontier that
 * is there already adds to its count. That merging is why a sweep's cost follows the width of the frontier, and not the
 * number of tilings.
 */
public final class FrontierCounts extends LongTable {
    /** At most 2^23 moves lead to a frontier, so a top limb below this cannot overflow in one step. */
    private static final long TOP_LIMB_LIMIT = 1L << 39;

    private final Budget budget;
    private final long[] shortKey = new long[1];
    private long topLimbBits;

    public FrontierCounts(Budget budget) {
        super(budget);
        this.budget = budget;
    }

    /** The layer before the first step: one way to have covered nothing. */
    public static FrontierCounts start(Budget budget) {
        FrontierCounts layer = new FrontierCounts(budget);
        layer.clear(1, 1, 1);
        layer.add(new long[1], new long[] {1}, 0, 1);
        return layer;
    }

    @Override
    public void clear(int keyWords, int countLimbs, int expectedSize) {
        super.clear(keyWords, countLimbs, expectedSize);
        topLimbBits = 0;
    }

    public int limbs() {
        return valueLongs();
    }

    /** Enough limbs for any count that one step can make of these. */
    public int limbsAfterStep() {
        return topLimbBits < TOP_LIMB_LIMIT ? limbs() : limbs() + 1;
    }

    public BigInteger count(int entry) {
        return Limbs.toBigInteger(page(entry), valueAt(entry), limbs());
    }

    /** Adds the count of another layer's entry to that of a key. */
    public void add(long[] key, FrontierCounts source, int entry) {
        add(key, source.page(entry), source.valueAt(entry), source.limbs());
    }

    /** Adds a count to that of a key, and returns the key's entry. */
    public int add(long[] key, long[] count, int from, int countLimbs) {
        int entry = findOrAdd(key);
        addTo(entry, count, from, countLimbs);
        return entry;
    }

    /** Adds a key of one long that is known to be new. It cannot be found afterwards. */
    public void append(long key, long[] count) {
        shortKey[0] = key;
        addTo(append(shortKey), count, 0, count.length);
    }

    private void addTo(int entry, long[] count, int from, int countLimbs) {
        long[] page = page(entry);
        int at = valueAt(entry);
        Limbs.add(count, from, countLimbs, page, at, limbs());
        topLimbBits |= page[at + limbs() - 1];
    }

    /** Adds an entry's count to one with at least as many limbs. */
    void addCountTo(int entry, long[] count) {
        Limbs.add(page(entry), valueAt(entry), limbs(), count, 0, count.length);
    }

    /** The sum of all the counts. */
    public BigInteger total() {
        BigInteger total = BigInteger.ZERO;
        for (int entry = 0; entry < size(); entry++) {
            total = total.add(count(entry));
            budget.spend(8 + limbs());
        }
        return total;
    }

    /** A copy whose entries cannot be found by their keys. */
    public FrontierCounts snapshot() {
        FrontierCounts copy = new FrontierCounts(budget);
        copy.copyEntriesOf(this);
        copy.topLimbBits = topLimbBits;
        budget.spend(copy.bytes() / 64);
        return copy;
    }
}
