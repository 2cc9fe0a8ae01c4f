package dev.gridsolver.bricks;

import dev.gridsolver.budget.Budget;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The settled walls that a search has reached, with the marbles it had used on the way to each.
 *
 * <p>Walls with the same bombs in the same cells differ only in the 1-bricks that lie above every bomb of their column,
 * and those never change a blast. One such wall <i>dominates</i> another if it could knock off each brick that the other
 * lacks and still have used no more marbles: whatever the other goes on to do, it can do too. So the bombs alone pick the
 * bucket, and one entry rules out many walls besides its own. A bucket has four entries, since walls with the same bombs
 * often do not dominate each other. An entry is:
 *
 * <pre>
 *   fixed half of the {@link WallKey}, bits 63..24, branch, worth | checksum | heights, a long for eight columns
 * </pre>
 *
 * The <i>checksum</i> is the key's secret half, mixed with the rest of the entry. Threads write without a lock, and an entry that two
 * have torn no longer matches its checksum. Taking fingerprints as random, a search of a billion walls confuses two with odds below 1
 * in 10^14, or 1 in 10^9 if the input was built against the fixed keys.
 *
 * <p>With sleep sets, a wall may give way to one that is only as good just if that comes earlier in depth-first order. So an
 * entry names its branch, and one from a later branch must be better by a marble.
 *
 * <p>The table doubles while the budget allows. In a full bucket a new entry replaces the one that used the most marbles,
 * which is the cheapest to search again. Forgetting costs time, never exactness.
 */
final class TranspositionTable {

    /** An entry's worth is this less the marbles used, so that an empty one is worth least. */
    private static final int FULL_WORTH = 0x1FFF;

    private static final int BRANCH_SHIFT = 13;
    private static final int KEY_SHIFT = 24;
    static final int LAST_BRANCH = (1 << (KEY_SHIFT - BRANCH_SHIFT)) - 1;
    private static final long CHECKSUM_MULTIPLIER = 0x9E3779B97F4A7C15L;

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
    private final AtomicLong vacancies = new AtomicLong();
    private final AtomicBoolean growing = new AtomicBoolean();
    /** Replaced as a whole. Threads that still use the one before only put entries where they will not be found. */
    private volatile long[][] pages = {};

    TranspositionTable(WallEncoding encoding) {
        entryLongs = HEADER_LONGS + WallKey.heightLongs(encoding);
        bucketLongs = WAYS * entryLongs;
    }

    /** One thread's way into the table. */
    Reader reader() {
        return new Reader();
    }

    final class Reader {
        /** The branch that its visits belong to. */
        int branch;

        private final long[] heights = new long[entryLongs - HEADER_LONGS];
        /** Insertions are taken from the table's vacancies in batches, to spare the threads a shared counter. */
        private int insertionsLeft;

        /** Records a visit, unless another dominates it. Tells whether it was recorded. */
        boolean visit(WallKey key, int used, Budget budget) {
            if (insertionsLeft == 0) {
                insertionsLeft = takeVacancies(budget);
            }
            long[][] table = pages;
            long[] page = table[(int) (key.fixedHalf >>> (KEY_SHIFT + PAGE_BITS)) & (table.length - 1)];
            int bucket = ((int) (key.fixedHalf >>> KEY_SHIFT)
                            & (table.length > 1 ? PAGE_BUCKETS - 1 : page.length / bucketLongs - 1))
                    * bucketLongs;
            budget.spend(table.length > CACHED_BUCKETS / PAGE_BUCKETS ? 20 : 8);
            int worth = FULL_WORTH - used;
            int cheapest = Integer.MAX_VALUE;
            for (int way = 0; way < WAYS; way++) {
                int entry = bucket + way * entryLongs;
                long header = page[entry];
                int other = (int) header & FULL_WORTH;
                if ((header ^ key.fixedHalf) >>> KEY_SHIFT == 0 && read(page, entry, header) == key.secretHalf) {
                    boolean later = ((int) (header >>> BRANCH_SHIFT) & LAST_BRANCH) > branch;
                    if (other - excess(heights, key.heights) >= worth + (later ? 1 : 0)) {
                        return false;
                    }
                    other = worth - excess(key.heights, heights) >= other ? -1 : other;
                }
                cheapest = Math.min(cheapest, other * WAYS + way);
            }
            insertionsLeft -= cheapest < 0 ? 0 : 1;
            long header = (key.fixedHalf >>> KEY_SHIFT << KEY_SHIFT) | ((long) branch << BRANCH_SHIFT) | worth;
            write(page, bucket + (cheapest & (WAYS - 1)) * entryLongs, header, key);
            return true;
        }

        /** Copies an entry's heights, which another thread may overwrite at any time, and gives the secret half under its checksum. */
        private long read(long[] page, int entry, long header) {
            long mix = header;
            for (int at = 0; at < heights.length; at++) {
                heights[at] = page[entry + HEADER_LONGS + at];
                mix = mixed(mix, heights[at]);
            }
            return page[entry + 1] ^ mix;
        }
    }

    private static void write(long[] page, int entry, long header, WallKey key) {
        long mix = header;
        for (int at = 0; at < key.heights.length; at++) {
            page[entry + HEADER_LONGS + at] = key.heights[at];
            mix = mixed(mix, key.heights[at]);
        }
        page[entry] = header;
        page[entry + 1] = key.secretHalf ^ mix;
    }

    private static long mixed(long mix, long value) {
        return Long.rotateLeft(mix * CHECKSUM_MULTIPLIER, Integer.SIZE) + value;
    }

    /** The bricks by which the columns of one wall stand above those of another, eight columns at a time. */
    private static int excess(long[] heights, long[] others) {
        long sums = 0;
        for (int at = 0; at < heights.length; at++) {
            long differences = (heights[at] | BYTE_SIGNS) - others[at];
            long taller = differences & BYTE_SIGNS;
            long above = differences & (taller - (taller >>> 7));
            sums += (above & EVEN_BYTES) + ((above >>> Byte.SIZE) & EVEN_BYTES);
        }
        return (int) ((sums * 0x0001000100010001L) >>> 48);
    }

    /** Grows the table if it is full enough and no other thread is at it, and gives the insertions until the next look. */
    private int takeVacancies(Budget budget) {
        if (pages.length == 0) {
            budget.reserve((long) FIRST_BUCKETS * bucketLongs * Long.BYTES);
            pages = new long[][] {new long[FIRST_BUCKETS * bucketLongs]};
            vacancies.set(vacanciesIn(FIRST_BUCKETS));
        }
        int buckets = pages.length * (pages[0].length / bucketLongs);
        int batch = Math.min(buckets, PAGE_BUCKETS);
        if (vacancies.addAndGet(-batch) < 0 && growing.compareAndSet(false, true)) {
            long bytes = (long) buckets * bucketLongs * Long.BYTES;
            // Some memory is left for the frames of threads that join later.
            if (2 * bytes <= MAX_BYTES && budget.tryRaiseFor(bytes + bytes / 8) && budget.tryReserve(bytes)) {
                pages = doubled(pages, budget);
                vacancies.addAndGet(vacanciesIn(buckets));
                growing.set(false);
            }
        }
        return batch;
    }

    private static long vacanciesIn(int buckets) {
        return buckets * (long) WAYS * 3 / 5;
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
