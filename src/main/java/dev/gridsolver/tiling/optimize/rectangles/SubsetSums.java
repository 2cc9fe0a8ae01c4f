package dev.gridsolver.tiling.optimize.rectangles;

/** The lengths that some sides can add up to, as a bit for each length. */
final class SubsetSums {
    private final long[] bits;

    /** Only the empty sum so far. Sums past {@code longest} may be forgotten. */
    SubsetSums(int longest) {
        bits = new long[longest / Long.SIZE + 1];
        bits[0] = 1;
    }

    void copy(SubsetSums other) {
        System.arraycopy(other.bits, 0, bits, 0, bits.length);
    }

    /** Takes in some copies of a rectangle, each of which adds one of its one or two sides, or nothing. */
    void add(int[] sides, int copies) {
        for (int copy = 0; copy < copies; copy++) {
            for (int word = bits.length - 1; word >= 0; word--) {
                bits[word] |= shifted(word, sides[0]) | (sides.length > 1 ? shifted(word, sides[1]) : 0);
            }
        }
    }

    private long shifted(int word, int side) {
        int from = word - (side >>> 6);
        return from < 0 ? 0 : (bits[from] << side) | (from == 0 ? 0 : bits[from - 1] >>> 1 >>> ~side);
    }

    boolean has(int length) {
        return (bits[length >>> 6] & (1L << length)) != 0;
    }

    /** The largest sum that is no more than this. */
    int atMost(int length) {
        int word = length >>> 6;
        long below = bits[word] & (-1L >>> ~length);
        while (below == 0) {
            below = bits[--word];
        }
        return word * Long.SIZE + Long.SIZE - 1 - Long.numberOfLeadingZeros(below);
    }
}
