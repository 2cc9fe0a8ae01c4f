package dev.gridsolver.tiling.optimize.exactcover;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.model.matrix.BitMatrix;
import dev.gridsolver.tiling.model.matrix.ExactCover;
import java.util.Arrays;

/**
 * The options of an {@link ExactCover} that are still possible, as bits, with a trail to bring them back. Deep in a
 * search few are left, so those are copied into a smaller matrix of their own, where counting an item's options takes a
 * word or two.
 */
final class LiveOptions {
    private static final int BYTES_PER_OPTION = 20;

    /** Compacting pays once fewer than one option in this many is live, unless the matrix has only a few words. */
    private static final int SPARSENESS = 4;

    private static final int WORDS_WORTH_COMPACTING = 6;
    private static final int WORDS_PER_UNIT = 12;

    /** For each option as it is numbered here, its number in the {@link ExactCover}. */
    int[] options = {};

    long[] live = {};
    private int liveCount;
    private int words;
    private int wordsRead;

    /** By item, its live options as of the last {@link #count}. */
    final int[] counts;

    final BitMatrix bits;

    /** The words that have changed since all items were counted. */
    private int changedFrom;

    private int changedTo;
    private int[] trailWords = {};
    private long[] trailBits = {};
    private int trailSize;

    /** All the options. */
    LiveOptions(ExactCover matrix, Budget budget) {
        this(matrix, matrix.bits, budget);
        ensureCapacity(matrix.options, budget);
        Arrays.setAll(options, option -> option);
        reset(matrix.options);
    }

    LiveOptions(ExactCover matrix, BitMatrix bits, Budget budget) {
        this.bits = bits;
        budget.reserve((long) matrix.items * Integer.BYTES);
        counts = new int[matrix.items];
    }

    /**
     * Becomes a compact copy of another's live options. Their items must be among the first {@code itemCount} items.
     */
    void compact(LiveOptions larger, ExactCover matrix, int[] items, int itemCount, Budget budget) {
        ensureCapacity(larger.liveCount, budget);
        int count = 0;
        for (int word = 0; word < larger.words; word++) {
            for (long rest = larger.live[word]; rest != 0; rest &= rest - 1) {
                options[count++] = larger.options[word * Long.SIZE + Long.numberOfTrailingZeros(rest)];
            }
        }
        bits.fill(matrix, options, count, items, itemCount, budget);
        reset(count);
        for (int index = 0; index < itemCount; index++) {
            counts[items[index]] = larger.counts[items[index]];
        }
        markCounted();
    }

    private void ensureCapacity(int count, Budget budget) {
        if (options.length < count) {
            budget.reserve((long) (count - options.length) * BYTES_PER_OPTION);
            options = new int[count];
            live = new long[(count + Long.SIZE - 1) / Long.SIZE];
            trailWords = new int[count];
            trailBits = new long[count];
        }
    }

    private void reset(int count) {
        liveCount = count;
        words = (count + Long.SIZE - 1) / Long.SIZE;
        for (int word = 0; word < words; word++) {
            live[word] = -1L >>> Math.max(0, (word + 1) * Long.SIZE - count);
        }
        trailSize = 0;
        changedFrom = 0;
        changedTo = words;
    }

    /** An item's live options. Only an item that a change may have touched is counted anew. */
    int count(int item) {
        int from = bits.from[item];
        int to = bits.to[item];
        if (from < changedTo && to > changedFrom) {
            long[] matrix = bits.words;
            int base = bits.base[item];
            int count = 0;
            for (int word = from; word < to; word++) {
                count += Long.bitCount(matrix[base + word] & live[word]);
            }
            counts[item] = count;
            wordsRead += to - from;
        }
        return counts[item];
    }

    /** The units of work done since the last call. */
    int takeWork() {
        int work = wordsRead / WORDS_PER_UNIT;
        wordsRead = 0;
        return work;
    }

    boolean isWorthCompacting() {
        return words > WORDS_WORTH_COMPACTING && liveCount * SPARSENESS < words * Long.SIZE;
    }

    /** Notes that every open item has been through {@link #count} since the last change. */
    void markCounted() {
        changedFrom = words;
        changedTo = 0;
    }

    void strikeDearerThan(long slack, long[] reducedCostOf, Budget budget) {
        for (int word = 0; word < words; word++) {
            long tooDear = 0;
            for (long rest = live[word]; rest != 0; rest &= rest - 1) {
                long cost = reducedCostOf[options[word * Long.SIZE + Long.numberOfTrailingZeros(rest)]];
                tooDear |= rest & -rest & ((slack - cost) >> 63);
            }
            strike(word, tooDear);
        }
        budget.spend(liveCount / 6);
    }

    void strikeItem(int item) {
        int base = bits.base[item];
        for (int word = bits.from[item], to = bits.to[item]; word < to; word++) {
            strike(word, bits.words[base + word]);
        }
        wordsRead += 2 * (bits.to[item] - bits.from[item]);
    }

    void strike(int word, long struck) {
        long lost = live[word] & struck;
        if (lost != 0) {
            trailWords[trailSize] = word;
            trailBits[trailSize++] = lost;
            toggle(word, lost);
            liveCount -= Long.bitCount(lost);
        }
    }

    /** A moment for {@link #undoTo} to return to. */
    int mark() {
        return trailSize;
    }

    void undoTo(int mark) {
        while (trailSize > mark) {
            toggle(trailWords[--trailSize], trailBits[trailSize]);
            liveCount += Long.bitCount(trailBits[trailSize]);
        }
    }

    private void toggle(int word, long changed) {
        live[word] ^= changed;
        changedFrom = Math.min(changedFrom, word);
        changedTo = Math.max(changedTo, word + 1);
    }
}
