package dev.gridsolver.bricks;

/**
 * How the search packs a wall into longs, and the operations on that form.
 *
 * <p>A column is a lane of 16, 32 or 64 bits, the floor lowest, and a word is as many lanes as fit a long. Each word is
 * stored as five planes, followed by its share of the wall's {@link WallKey}:
 *
 * <pre>
 *   bit of a plane   63 ..... 48 47 ..... 32 31 ..... 16 15 ...... 0
 *   word 0           column 3    column 2    column 1    column 0
 *                                                        top   floor
 *   long of a word   0        1       2 3 4                       5 6 7
 *                    bricks   bombs   bits of a bomb's power - 2  share of the key
 * </pre>
 *
 * A <i>bomb</i> is a brick above power 1: the only kind whose loss destroys others. Its <i>reach</i> is its power less
 * one. A <i>level</i> is a row counted from the floor.
 */
final class WallEncoding {

    static final int PLANES = 5;
    static final int WORD_LONGS = 8;

    /** Narrow walls are padded to this many words, which a {@link Blast} reads at once. */
    static final int LEAST_WORDS = 3;

    private static final int SMALL_LANE = 16;

    final int width;
    final int laneBits;
    final int lanesPerWord;
    final int words;

    /** The lowest cell of each lane. */
    final long floors;

    private final int laneShift;
    private final long laneMask;
    private final long ceilings;

    /** Multiplying by this moves each lane's top bit into the top bits of the word. */
    private final long gather;

    /** Multiplying by this adds up each lane's bytes in its top one. */
    private final long byteSum;

    WallEncoding(int width, int height) {
        this.width = width;
        laneShift = height <= SMALL_LANE ? 4 : height <= 2 * SMALL_LANE ? 5 : 6;
        laneBits = 1 << laneShift;
        laneMask = -1L >>> (Long.SIZE - laneBits);
        words = wordOf(width - 1) + 1;
        lanesPerWord = Long.SIZE / laneBits;
        floors = bitsSpacedBy(laneBits, lanesPerWord);
        ceilings = floors << (laneBits - 1);
        gather = bitsSpacedBy(laneBits - 1, lanesPerWord);
        byteSum = bitsSpacedBy(Byte.SIZE, laneBits / Byte.SIZE);
    }

    private static long bitsSpacedBy(int gap, int count) {
        long bits = 0;
        for (int bit = 0; bit < count; bit++) {
            bits |= 1L << (bit * gap);
        }
        return bits;
    }

    long[] newWall() {
        return new long[Math.max(words, LEAST_WORDS) * WORD_LONGS];
    }

    long wallBytes() {
        return (Math.max(words, LEAST_WORDS) * (long) WORD_LONGS + 3) * Long.BYTES;
    }

    long[] pack(Wall wall) {
        long[] packed = newWall();
        int height = wall.height();
        for (int column = 0; column < width; column++) {
            long bricks = 0;
            long bombs = 0;
            long ones = 0;
            long twos = 0;
            long fours = 0;
            for (int row = 0; row < height; row++) {
                int power = wall.power(row, column);
                int extra = power - 2;
                bricks = (bricks << 1) | (-power >>> 31);
                bombs = (bombs << 1) | (~extra >>> 31);
                ones = (ones << 1) | (extra & 1);
                twos = (twos << 1) | ((extra >> 1) & 1);
                fours = (fours << 1) | ((extra >> 2) & 1);
            }
            int at = wordOf(column) * WORD_LONGS;
            packed[at] |= bricks << shiftOf(column);
            packed[at + 1] |= bombs << shiftOf(column);
            packed[at + 2] |= (ones & bombs) << shiftOf(column);
            packed[at + 3] |= (twos & bombs) << shiftOf(column);
            packed[at + 4] |= (fours & bombs) << shiftOf(column);
        }
        return packed;
    }

    int wordOf(int column) {
        return (column << laneShift) >>> 6;
    }

    long allColumns() {
        return -1L >>> (Long.SIZE - width);
    }

    /** The word of the first of these columns, which are a bit each. */
    int firstWordOf(long columns) {
        return wordOf(Long.numberOfTrailingZeros(columns));
    }

    int lastWordOf(long columns) {
        return wordOf(63 - Long.numberOfLeadingZeros(columns));
    }

    /**
     * The words from the first of these columns to the last, a bit for each. For so few turns a loop over bits is
     * quicker than one that counts, which the JIT prepares for many.
     */
    long wordsOf(long columns) {
        return (2L << lastWordOf(columns)) - (1L << firstWordOf(columns));
    }

    int shiftOf(int column) {
        return (column << laneShift) & 63;
    }

    int columnOf(int word, int bit) {
        return (word * Long.SIZE + bit) >>> laneShift;
    }

    int levelOf(int bit) {
        return bit & (laneBits - 1);
    }

    /** One column's part of the word that holds it. */
    long lane(long word, int column) {
        return (word >>> shiftOf(column)) & laneMask;
    }

    static long bricks(long[] wall, int word) {
        return wall[word * WORD_LONGS];
    }

    static long bombs(long[] wall, int word) {
        return wall[word * WORD_LONGS + 1];
    }

    /** The reach of the bomb in a cell, which is the one bit set. */
    static int reach(long[] wall, int word, long cell) {
        int at = word * WORD_LONGS;
        return 1
                + Long.bitCount(wall[at + 2] & cell)
                + 2 * Long.bitCount(wall[at + 3] & cell)
                + 4 * Long.bitCount(wall[at + 4] & cell);
    }

    /** The level of a column's top brick, or -1. */
    int topBrick(long[] wall, int column) {
        return 63 - Long.numberOfLeadingZeros(lane(bricks(wall, wordOf(column)), column));
    }

    /** The level of a column's top bomb, or -1. */
    int topBomb(long[] wall, int column) {
        return 63 - Long.numberOfLeadingZeros(lane(bombs(wall, wordOf(column)), column));
    }

    /** The columns whose top bomb these marbles can dig down to and fire; on an unsettled wall, those with a brick. */
    long columnsWithMove(long[] wall, int marbles, boolean settled) {
        return columnsWithMove(wall, marbles, settled, allColumns());
    }

    /** The same, among these columns, of which there must be one. */
    long columnsWithMove(long[] wall, int marbles, boolean settled, long among) {
        // A brick is too deep if the cell that many marbles above it holds one too.
        long sameLane = marbles >= laneBits ? 0 : floors * (laneMask >>> marbles);
        long columns = 0;
        for (long rest = wordsOf(among); rest != 0; rest &= rest - 1) {
            int word = Long.numberOfTrailingZeros(rest);
            long bricks = bricks(wall, word);
            long targets = settled ? bombs(wall, word) & ~((bricks >>> marbles) & sameLane) : bricks;
            columns |= lanesOf(targets) << (word * lanesPerWord);
        }
        return columns & among;
    }

    /** The lanes, a bit for each, in which a word has any of these cells. */
    long lanesOf(long cells) {
        long usedLanes = (((cells & ~ceilings) + ~ceilings) | cells) & ceilings;
        return (usedLanes * gather) >>> (Long.SIZE - lanesPerWord);
    }

    /** How many of these cells each lane has, in the lane's lowest byte. */
    long countByLane(long cells) {
        long pairs = cells - ((cells >>> 1) & 0x5555555555555555L);
        long nibbles = (pairs & 0x3333333333333333L) + ((pairs >>> 2) & 0x3333333333333333L);
        long bytes = (nibbles + (nibbles >>> 4)) & 0x0F0F0F0F0F0F0F0FL;
        return ((bytes * byteSum) >>> (laneBits - Byte.SIZE)) & (floors * 0xFF);
    }

    int countBricks(long[] wall) {
        int count = 0;
        for (int word = 0; word < words; word++) {
            count += Long.bitCount(bricks(wall, word));
        }
        return count;
    }

    int countBombs(long[] wall) {
        int count = 0;
        for (int word = 0; word < words; word++) {
            count += Long.bitCount(bombs(wall, word));
        }
        return count;
    }

    boolean isSettled(long[] wall) {
        for (int word = 0; word < words; word++) {
            if (floating(bricks(wall, word)) != 0) {
                return false;
            }
        }
        return true;
    }

    /** Writes to {@code into} the wall without the destroyed cells, after gravity. */
    void settle(long[] wall, long[] destroyed, long[] into) {
        for (int word = 0; word < words; word++) {
            settleWord(wall, word, destroyed[word], into);
        }
    }

    void settleWord(long[] wall, int word, long destroyed, long[] into) {
        int at = word * WORD_LONGS;
        long bricks = wall[at] & ~destroyed;
        long bombs = wall[at + 1] & ~destroyed;
        long ones = wall[at + 2] & ~destroyed;
        long twos = wall[at + 3] & ~destroyed;
        long fours = wall[at + 4] & ~destroyed;
        for (long falling = floating(bricks); falling != 0; falling = floating(bricks)) {
            bricks = fall(bricks, falling);
            bombs = fall(bombs, falling);
            ones = fall(ones, falling);
            twos = fall(twos, falling);
            fours = fall(fours, falling);
        }
        into[at] = bricks;
        into[at + 1] = bombs;
        into[at + 2] = ones;
        into[at + 3] = twos;
        into[at + 4] = fours;
    }

    /** The bricks above their column's lowest gap: adding 1 to each lane clears the unbroken run from its floor. */
    private long floating(long bricks) {
        return bricks & (((bricks & ~ceilings) + floors) ^ (bricks & ceilings));
    }

    /** Moves the falling cells one level down, which is always free: taking away half of a bit leaves the bit below. */
    private static long fall(long plane, long falling) {
        return plane - ((plane & falling) >>> 1);
    }
}
