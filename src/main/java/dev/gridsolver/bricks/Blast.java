package dev.gridsolver.bricks;

/** The chain of explosions that one hit sets off, found with a queue of the bombs struck. One thread may use it again and again. */
abstract sealed class Blast permits SmallBlast, LargeBlast {

    /** The longs of one cross in a table of {@link #crosses}. */
    static final int CROSS_LONGS = WallEncoding.SMALL_WORDS;

    /** The bricks that the last blast destroyed, a long for each word of the {@link WallEncoding}. */
    final long[] destroyed;

    /** What the last blast cost, in the units of a budget. */
    int work;

    /** The marbles that the last {@link #move} took. */
    int marbles;

    final WallEncoding encoding;

    Blast(WallEncoding encoding) {
        this.encoding = encoding;
        destroyed = new long[Math.max(encoding.words, WallEncoding.SMALL_WORDS)];
    }

    static Blast of(WallEncoding encoding) {
        return encoding.isSmall() ? new SmallBlast(encoding) : new LargeBlast(encoding);
    }

    /** By reach and cell, the cells of a bomb's cross that lie in so many words, a long for each. */
    static long[] crosses(int laneBits, int words) {
        int cells = words * Long.SIZE;
        long[] crosses = new long[Wall.MAX_POWER * cells * CROSS_LONGS];
        for (int reach = 0; reach < Wall.MAX_POWER; reach++) {
            for (int cell = 0; cell < cells; cell++) {
                int at = (reach * cells + cell) * CROSS_LONGS;
                for (int other = 0; other < cells; other++) {
                    int across = Math.abs(other / laneBits - cell / laneBits);
                    int up = Math.abs(other % laneBits - cell % laneBits);
                    if (Math.min(across, up) == 0 && across + up <= reach) {
                        crosses[at + other / Long.SIZE] |= 1L << other;
                    }
                }
            }
        }
        return crosses;
    }

    /**
     * Makes a search's move in a column: on a settled wall, digs down to the top bomb and fires it; on any other, drops one marble.
     *
     * @return how many bricks go
     */
    final int move(long[] wall, int column, boolean settled) {
        int top = encoding.topBrick(wall, column);
        int level = settled ? encoding.topBomb(wall, column) : top;
        marbles = top - level + 1;
        return fire(wall, column, level);
    }

    /** Drops one marble in a column that has a brick. */
    final int drop(long[] wall, int column) {
        return move(wall, column, false);
    }

    /**
     * Digs away the 1-bricks above a level of a column, and fires the brick there. The wall is left as it was.
     *
     * @return how many bricks go, the dug ones included
     */
    abstract int fire(long[] wall, int column, int level);

    /** The columns, a bit for each, in which the last blast destroyed bricks. */
    abstract long touchedColumns();

    /** The columns that the last blast reached, with or without bricks there. They depend on the bombs alone. */
    abstract long reachedColumns();
}
