package dev.gridsolver.bricks;

/** Blasts on walls of up to 16x16, whose cells fit four longs: they spread breadth first, and a bomb is four ORs with its precomputed cross. */
final class SmallBlast extends Blast {

    private static final int SIDE = WallEncoding.SMALL_LANE;
    private static final int CELLS = SIDE * SIDE;

    /** The cells in a bomb's reach: four words for each reach and cell. */
    private static final long[] CROSSES = crosses(SIDE, WallEncoding.SMALL_WORDS);

    /** The cells that the last blast struck or dug, empty ones too. */
    private final long[] struck = new long[WallEncoding.SMALL_WORDS];

    SmallBlast(WallEncoding encoding) {
        super(encoding);
    }

    @Override
    int fire(long[] wall, int column, int level) {
        long waiting0 = WallEncoding.bombs(wall, 0);
        long waiting1 = WallEncoding.bombs(wall, 1);
        long waiting2 = WallEncoding.bombs(wall, 2);
        long waiting3 = WallEncoding.bombs(wall, 3);
        int first = column * SIDE + level;
        // The table's first row holds each cell by itself: all that a 1-brick hits, and a bomb that is waiting no more.
        int itself = first * CROSS_LONGS;
        boolean isBomb = ((WallEncoding.bombs(wall, first >>> 6) >>> first) & 1) != 0;
        int cross = isBomb ? crossOf(wall, first >>> 6, 1L << first) : itself;
        long hit0 = CROSSES[cross];
        long hit1 = CROSSES[cross + 1];
        long hit2 = CROSSES[cross + 2];
        long hit3 = CROSSES[cross + 3];
        waiting0 &= ~CROSSES[itself];
        waiting1 &= ~CROSSES[itself + 1];
        waiting2 &= ~CROSSES[itself + 2];
        waiting3 &= ~CROSSES[itself + 3];

        while (((hit0 & waiting0) | (hit1 & waiting1) | (hit2 & waiting2) | (hit3 & waiting3)) != 0) {
            long wave0 = hit0 & waiting0;
            long wave1 = hit1 & waiting1;
            long wave2 = hit2 & waiting2;
            long wave3 = hit3 & waiting3;
            waiting0 ^= wave0;
            waiting1 ^= wave1;
            waiting2 ^= wave2;
            waiting3 ^= wave3;
            do {
                if (wave0 != 0) {
                    cross = crossOf(wall, 0, wave0 & -wave0);
                    wave0 &= wave0 - 1;
                } else if (wave1 != 0) {
                    cross = crossOf(wall, 1, wave1 & -wave1);
                    wave1 &= wave1 - 1;
                } else if (wave2 != 0) {
                    cross = crossOf(wall, 2, wave2 & -wave2);
                    wave2 &= wave2 - 1;
                } else {
                    cross = crossOf(wall, 3, wave3 & -wave3);
                    wave3 &= wave3 - 1;
                }
                hit0 |= CROSSES[cross];
                hit1 |= CROSSES[cross + 1];
                hit2 |= CROSSES[cross + 2];
                hit3 |= CROSSES[cross + 3];
            } while ((wave0 | wave1 | wave2 | wave3) != 0);
        }

        struck[0] = hit0;
        struck[1] = hit1;
        struck[2] = hit2;
        struck[3] = hit3;
        struck[first >>> 6] |= (0xFFFFL >>> level) << first;
        int count = keepBricks(wall, 0) + keepBricks(wall, 1) + keepBricks(wall, 2) + keepBricks(wall, 3);
        work = 5 + count / 4;
        return count;
    }

    @Override
    long touchedColumns() {
        return columnsOf(destroyed[0], destroyed[1], destroyed[2], destroyed[3]);
    }

    @Override
    long reachedColumns() {
        return columnsOf(struck[0], struck[1], struck[2], struck[3]) & encoding.allColumns();
    }

    private long columnsOf(long first, long second, long third, long fourth) {
        return encoding.lanesOf(first)
                | (encoding.lanesOf(second) << 4)
                | (encoding.lanesOf(third) << 8)
                | (encoding.lanesOf(fourth) << 12);
    }

    private int keepBricks(long[] wall, int word) {
        destroyed[word] = struck[word] & WallEncoding.bricks(wall, word);
        return Long.bitCount(destroyed[word]);
    }

    private static int crossOf(long[] wall, int word, long bomb) {
        return (WallEncoding.reach(wall, word, bomb) * CELLS + word * Long.SIZE + Long.numberOfTrailingZeros(bomb))
                * CROSS_LONGS;
    }
}
