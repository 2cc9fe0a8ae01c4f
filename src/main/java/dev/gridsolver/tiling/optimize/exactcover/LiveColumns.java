package dev.gridsolver.tiling.optimize.exactcover;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.model.matrix.BitMatrix;
import dev.gridsolver.tiling.model.matrix.ExactCover;
import java.util.Arrays;

/**
 * The columns of an {@link ExactCover} that are still possible, as bits, with a trail to bring them back. Deep in a search few are
 * left, so those are copied into a smaller matrix of their own, where counting a row's takes a word or two.
 */
final class LiveColumns {
    private static final int BYTES_PER_COLUMN = 20;

    /** The live columns are worth a matrix of their own once they are this part of theirs, unless that is short anyway. */
    private static final int SPARSENESS = 4;

    private static final int WORDS_WORTH_COMPACTING = 6;
    private static final int WORDS_PER_UNIT = 12;

    /** By its own numbering of the columns, the cover's. */
    int[] columns = {};

    long[] live = {};
    private int liveCount;
    private int words;
    private int wordsRead;

    /** By row, its live columns as of the last {@link #count}. */
    final int[] counts;

    final BitMatrix bits;

    /** The words that have changed since all rows were counted. */
    private int changedFrom;

    private int changedTo;
    private int[] trailWords = {};
    private long[] trailBits = {};
    private int trailSize;

    /** All the columns. */
    LiveColumns(ExactCover cover, Budget budget) {
        this(cover, cover.bits, budget);
        ensureCapacity(cover.columns, budget);
        Arrays.setAll(columns, column -> column);
        reset(cover.columns);
    }

    LiveColumns(ExactCover cover, BitMatrix bits, Budget budget) {
        this.bits = bits;
        budget.reserve((long) cover.rows * Integer.BYTES);
        counts = new int[cover.rows];
    }

    /** Becomes a copy of another's live columns, which lie in the first so many of these rows. */
    void compact(LiveColumns larger, ExactCover cover, int[] rows, int rowCount, Budget budget) {
        ensureCapacity(larger.liveCount, budget);
        int count = 0;
        for (int word = 0; word < larger.words; word++) {
            for (long rest = larger.live[word]; rest != 0; rest &= rest - 1) {
                columns[count++] = larger.columns[word * Long.SIZE + Long.numberOfTrailingZeros(rest)];
            }
        }
        bits.fill(cover, columns, count, rows, rowCount, budget);
        reset(count);
        for (int index = 0; index < rowCount; index++) {
            counts[rows[index]] = larger.counts[rows[index]];
        }
        markCounted();
    }

    private void ensureCapacity(int count, Budget budget) {
        if (columns.length < count) {
            budget.reserve((long) (count - columns.length) * BYTES_PER_COLUMN);
            columns = new int[count];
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

    /** A row's live columns. Only a row that a change may have touched is counted anew. */
    int count(int row) {
        int from = bits.from[row];
        int to = bits.to[row];
        if (from < changedTo && to > changedFrom) {
            long[] matrix = bits.words;
            int base = bits.base[row];
            int count = 0;
            for (int word = from; word < to; word++) {
                count += Long.bitCount(matrix[base + word] & live[word]);
            }
            counts[row] = count;
            wordsRead += to - from;
        }
        return counts[row];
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

    /** Every open row has been through {@link #count}. */
    void markCounted() {
        changedFrom = words;
        changedTo = 0;
    }

    void strikeDearerThan(long slack, long[] lossOf, Budget budget) {
        for (int word = 0; word < words; word++) {
            long tooDear = 0;
            for (long rest = live[word]; rest != 0; rest &= rest - 1) {
                long loss = lossOf[columns[word * Long.SIZE + Long.numberOfTrailingZeros(rest)]];
                tooDear |= rest & -rest & ((slack - loss) >> 63);
            }
            strike(word, tooDear);
        }
        budget.spend(liveCount / 6);
    }

    void strikeRow(int row) {
        int base = bits.base[row];
        for (int word = bits.from[row], to = bits.to[row]; word < to; word++) {
            strike(word, bits.words[base + word]);
        }
        wordsRead += 2 * (bits.to[row] - bits.from[row]);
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
