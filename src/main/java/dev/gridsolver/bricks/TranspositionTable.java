package dev.gridsolver.bricks;

import dev.gridsolver.budget.Budget;
import java.util.Arrays;

/**
 * The settled walls that a search has reached, with the marbles it had used on the way to each.
 *
 * <p>Walls with the same bombs in the same cells differ only in the 1-bricks that lie above every bomb of their column,
 * and those never change a blast. One such wall <i>dominates</i> another if it could knock off each brick that the
 * other lacks and still have used no more marbles: whatever the other goes on to do, it can do too. So the bombs alone
 * pick the bucket, and one entry rules out many walls besides its own. A bucket has four entries, since walls with the
 * same bombs often do not dominate each other. An entry is:
 *
 * <pre>
 *   fixed half of the {@link WallKey}, bits 63..24, worth | secret half | heights, a long for eight columns
 * </pre>
 *
 * Taking fingerprints as random, a search of a billion walls confuses two with odds below 1 in 10^14, or 1 in 10^9 if
 * the input was built against the fixed keys.
 *
 * <p>The table doubles while the budget allows. In a full bucket a new entry replaces the one that used the most
 * marbles, which is the cheapest to search again. Forgetting costs time, never exactness.
 */
final class TranspositionTable {

    /** An entry's worth is this less the marbles used, so that an empty one is worth least. */
    private static final int FULL_WORTH = 0x1FFF;

    private static final int KEY_SHIFT = 24;

    private static final int HEADER_LONGS = 2;
    private static final int WAYS = 4;

    /** Small pages let the table grow in place, and need no long run of free heap. */
    private static final int PAGE_BITS = 9;

    private static final int PAGE_BUCKETS = 1 << PAGE_BITS;
    private static final int FIRST_BUCKETS = 16;

    /** A larger table outgrows the processor's caches, and a visit to it costs more. */
    private static final int CACHED_BUCKETS = 1 << 15;

    private static final long MAX_BYTES = 1L << 30;
    private static final long BYTE_SIGNS = 0x8080808080808080L;
    private static final long EVEN_BYTES = 0x00FF00FF00FF00FFL;

    private final int entryLongs;
    private final int bucketLongs;

    private long[][] pages = {};

    /** The insertions until it tries to grow. */
    private long vacancies;

    TranspositionTable(WallEncoding encoding) {
        entryLongs = HEADER_LONGS + WallKey.heightLongs(encoding);
        bucketLongs = WAYS * entryLongs;
    }

    /** Records a visit, unless another dominates it. Tells whether it was recorded. */
    boolean visit(WallKey key, int used, Budget budget) {
        if (vacancies == 0) {
            grow(budget);
        }
        long[] page = pages[(int) (key.fixedHalf >>> (KEY_SHIFT + PAGE_BITS)) & (pages.length - 1)];
        int bucket = ((int) (key.fixedHalf >>> KEY_SHIFT)
                        & (pages.length > 1 ? PAGE_BUCKETS - 1 : page.length / bucketLongs - 1))
                * bucketLongs;
        budget.spend(pages.length > CACHED_BUCKETS / PAGE_BUCKETS ? 20 : 8);
        int worth = FULL_WORTH - used;
        int cheapest = Integer.MAX_VALUE;
        for (int way = 0; way < WAYS; way++) {
            int entry = bucket + way * entryLongs;
            int other = (int) page[entry] & FULL_WORTH;
            if ((page[entry] ^ key.fixedHalf) >>> KEY_SHIFT == 0 && page[entry + 1] == key.secretHalf) {
                if (other - excess(page, entry + HEADER_LONGS, key.heights, 0) >= worth) {
                    return false;
                }
                other = worth - excess(key.heights, 0, page, entry + HEADER_LONGS) >= other ? -1 : other;
            }
            cheapest = Math.min(cheapest, other * WAYS + way);
        }
        vacancies -= cheapest < 0 ? 0 : 1;
        int entry = bucket + (cheapest & (WAYS - 1)) * entryLongs;
        page[entry] = (key.fixedHalf >>> KEY_SHIFT << KEY_SHIFT) | worth;
        page[entry + 1] = key.secretHalf;
        System.arraycopy(key.heights, 0, page, entry + HEADER_LONGS, key.heights.length);
        return true;
    }

    /** The bricks by which the columns of one wall stand above those of another, eight columns at a time. */
    private int excess(long[] heights, int from, long[] others, int othersFrom) {
        long sums = 0;
        for (int at = 0; at < entryLongs - HEADER_LONGS; at++) {
            long differences = (heights[from + at] | BYTE_SIGNS) - others[othersFrom + at];
            long taller = differences & BYTE_SIGNS;
            long above = differences & (taller - (taller >>> 7));
            sums += (above & EVEN_BYTES) + ((above >>> Byte.SIZE) & EVEN_BYTES);
        }
        return (int) ((sums * 0x0001000100010001L) >>> 48);
    }

    /** Doubles the table, or makes its first buckets. If there is no memory for that, it stays as it is for good. */
    private void grow(Budget budget) {
        int buckets = pages.length == 0 ? FIRST_BUCKETS : pages.length * (pages[0].length / bucketLongs);
        long bytes = (long) buckets * bucketLongs * Long.BYTES;
        vacancies = buckets * (long) WAYS * 3 / 5;
        if (pages.length == 0) {
            budget.reserve(bytes);
            pages = new long[][] {new long[buckets * bucketLongs]};
        } else if (2 * bytes <= MAX_BYTES && budget.tryRaiseFor(bytes + bytes / 8) && budget.tryReserve(bytes)) {
            pages = doubled(pages, budget);
        } else {
            vacancies = Long.MAX_VALUE;
        }
    }

    private long[][] doubled(long[][] table, Budget budget) {
        int pageBuckets = table[0].length / bucketLongs;
        long bit = ((long) table.length * pageBuckets) << KEY_SHIFT;
        if (pageBuckets < PAGE_BUCKETS) {
            long[] upper = split(table[0], bit);
            long[] both = Arrays.copyOf(table[0], 2 * upper.length);
            System.arraycopy(upper, 0, both, upper.length, upper.length);
            return new long[][] {both};
        }
        long[][] both = Arrays.copyOf(table, 2 * table.length);
        for (int page = 0; page < table.length; page++) {
            both[table.length + page] = split(table[page], bit);
            budget.spend(table[page].length / 2);
        }
        return both;
    }

    /** Moves to a new page the entries whose fingerprint has the bit that the index has gained. */
    private long[] split(long[] page, long bit) {
        long[] upper = page.clone();
        for (int entry = 0; entry < page.length; entry += entryLongs) {
            long moves = -Long.bitCount(page[entry] & bit);
            upper[entry] &= moves;
            page[entry] &= ~moves;
        }
        return upper;
    }
}
