package dev.gridsolver.tiling.count.sweep;

import dev.gridsolver.budget.Budget;

/** A layer of a {@link FrontierSweep} in a form that is quicker than a hash table once there are many frontiers. */
public interface LargeLayer {

    /** Makes one from a layer of keys of one long, which lies before the step of this item. */
    @FunctionalInterface
    interface Form {
        LargeLayer of(FrontierCounts layer, FrontierEncoding steps, int item, Budget budget);
    }

    /**
     * Takes a step or several, and none from {@code end} on. Gives the next item: the same, if the form no longer pays.
     */
    int advance(int item, int end);

    /** About how much memory its counts take. */
    long bytes();

    /** Fills a layer that can then be read in order. */
    void copyTo(FrontierCounts layer);

    /** Gives its memory back to the budget. */
    void discard();
}
