package dev.gridsolver.bricks;

/** The chain of explosions that one hit sets off, found with a queue of the bombs struck. One thread may use it again and again. */
abstract sealed class Blast permits SmallBlast, LargeBlast {

    /** The bricks that the last blast destroyed, a long for each word of the {@link WallEncoding}. */
    final long[] destroyed;

    /** What the last blast cost, in the units of a budget. */
    int work;

    Blast(WallEncoding encoding) {
        destroyed = new long[Math.max(encoding.words, WallEncoding.SMALL_WORDS)];
    }

    static Blast of(WallEncoding encoding) {
        return encoding.isSmall() ? new SmallBlast(encoding) : new LargeBlast(encoding);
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
