package dev.gridsolver.bricks;

/** The chain of explosions that one hit sets off, found breadth first. One object serves a search's every blast. */
abstract sealed class Blast permits SmallBlast, LargeBlast {

    /** The bricks that the last blast destroyed, a long for each word of the {@link Layout}. */
    final long[] destroyed;

    Blast(Layout layout) {
        destroyed = new long[Math.max(layout.words, Layout.SMALL_WORDS)];
    }

    static Blast of(Layout layout) {
        return layout.isSmall() ? new SmallBlast(layout) : new LargeBlast(layout);
    }

    /**
     * Digs away the 1-bricks above a level of a column, and fires the brick there. The wall is left as it was.
     *
     * @return how many bricks go, the dug ones included
     */
    abstract int fire(long[] wall, int column, int level);
}
