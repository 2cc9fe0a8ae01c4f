package dev.gridsolver.tiling.model;

import dev.gridsolver.tiling.Piece;

/**
 * A field of a frontier's key that counts the copies used of one piece. With no {@code max} it stops at {@code min},
 * since further copies change nothing.
 *
 * @param firstBit where it begins; it never straddles two longs
 */
public record CopyCounter(int min, int max, int firstBit) {
    /** A counter that begins at this bit, or as soon after as it fits. */
    public static CopyCounter from(int bit, int min, int max) {
        CopyCounter counter = new CopyCounter(min, max, bit);
        return bit % Long.SIZE + counter.width() <= Long.SIZE
                ? counter
                : new CopyCounter(min, max, (bit | (Long.SIZE - 1)) + 1);
    }

    /** The highest value that it takes. */
    public int full() {
        return max == Piece.UNLIMITED ? min : max;
    }

    public int width() {
        return Integer.SIZE - Integer.numberOfLeadingZeros(full());
    }

    public int read(long[] key) {
        return (int) ((key[firstBit >>> 6] >>> firstBit) & ((1L << width()) - 1));
    }

    /** Counts more copies, and tells whether the piece's {@code max} allows them. */
    public boolean add(long[] key, int copies) {
        int used = read(key);
        key[firstBit >>> 6] += (long) Math.min(copies, full() - used) << firstBit;
        return used + copies <= max;
    }
}
