package dev.gridsolver.bricks;

import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * What the {@link TranspositionTable} knows of a settled wall: a fingerprint of its bombs, and its columns' heights.
 * Both are sums over the wall's words, and each word keeps its share, so a move pays only for the words that it
 * changes.
 *
 * <p>One half of the fingerprint has fixed keys and picks the table's bucket, so a search takes the same path on every
 * run. The other is keyed afresh in each process, so no input can be built to collide.
 */
final class WallKey {

    private static final int KEYS_PER_WORD = 4;
    private static final int KEY_COUNT = KEYS_PER_WORD * Wall.MAX_SIDE;
    private static final long[] FIXED_KEYS =
            new SplittableRandom(0).longs(KEY_COUNT).toArray();
    private static final long[] SECRET_KEYS =
            new SplittableRandom().longs(KEY_COUNT).toArray();

    private static final int FIXED_SHARE = WallEncoding.PLANES;
    private static final int SECRET_SHARE = FIXED_SHARE + 1;
    private static final int HEIGHTS_SHARE = FIXED_SHARE + 2;

    long fixedHalf;
    long secretHalf;

    /** A byte for each column. */
    final long[] heights;

    private final WallEncoding encoding;

    WallKey(WallEncoding encoding) {
        this.encoding = encoding;
        heights = new long[heightLongs(encoding)];
    }

    static int heightLongs(WallEncoding encoding) {
        return (encoding.width + Long.BYTES - 1) / Long.BYTES;
    }

    /** Becomes the key of a wall, and writes each word's share into it. */
    void setTo(long[] wall) {
        fixedHalf = 0;
        secretHalf = 0;
        Arrays.fill(heights, 0);
        for (int word = 0; word < encoding.words; word++) {
            add(wall, word);
        }
    }

    /**
     * The same for a copy of the wall of {@code before}, shares included, in which only these words' planes changed.
     */
    void update(WallKey before, long[] wall, int firstWord, int lastWord) {
        fixedHalf = before.fixedHalf;
        secretHalf = before.secretHalf;
        System.arraycopy(before.heights, 0, heights, 0, heights.length);
        for (int word = firstWord; word <= lastWord; word++) {
            int at = word * WallEncoding.WORD_LONGS;
            fixedHalf -= wall[at + FIXED_SHARE];
            secretHalf -= wall[at + SECRET_SHARE];
            heights[encoding.columnOf(word, 0) >>> 3] -= wall[at + HEIGHTS_SHARE];
            add(wall, word);
        }
    }

    private void add(long[] wall, int word) {
        int at = word * WallEncoding.WORD_LONGS;
        long fixed = fingerprint(wall, at, FIXED_KEYS, word * KEYS_PER_WORD);
        long secret = fingerprint(wall, at, SECRET_KEYS, word * KEYS_PER_WORD);
        // The words of eight columns share a long, each taking another byte of every lane.
        long counts = encoding.countByLane(wall[at]) << encoding.levelOf(word * Byte.SIZE);
        wall[at + FIXED_SHARE] = fixed;
        wall[at + SECRET_SHARE] = secret;
        wall[at + HEIGHTS_SHARE] = counts;
        fixedHalf += fixed;
        secretHalf += secret;
        heights[encoding.columnOf(word, 0) >>> 3] += counts;
    }

    /** A word's share of a hash that tells where the bombs lie, but not their powers. */
    static long hashOfBombs(long bombs, int word) {
        return fold(bombs ^ FIXED_KEYS[word * KEYS_PER_WORD], FIXED_KEYS[word * KEYS_PER_WORD + 1]);
    }

    private static long fingerprint(long[] wall, int at, long[] keys, int key) {
        return fold(wall[at + 1] ^ keys[key], wall[at + 2] ^ keys[key + 1])
                + fold(wall[at + 3] ^ keys[key + 2], wall[at + 4] ^ keys[key + 3]);
    }

    private static long fold(long left, long right) {
        return (left * right) ^ Math.multiplyHigh(left, right);
    }
}
