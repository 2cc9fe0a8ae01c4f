package dev.gridsolver.tiling.optimize.portfolio;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.model.Arrangement;
import dev.gridsolver.tiling.model.Model;
import dev.gridsolver.tiling.model.matrix.ExactCover;
import java.util.Arrays;

/**
 * What the subsolvers know of the optimum of a {@link Component}: the best solution so far, and a bound on any other.
 * They look for a solution that reaches the {@link #target}, or lower the bound, until the two cross. Thread-safe.
 */
public final class SharedBounds {
    private final Totals totals;
    private final Arrangement best;
    private volatile boolean hasBest;
    private volatile long target;
    private volatile long bound;
    private int gains;
    private int mostCovered;

    /** No solution covers more than {@code mostCovered} items. */
    SharedBounds(Model model, int mostCovered, Budget budget) {
        totals = new Totals(model, budget);
        best = new Arrangement(model, budget);
        target = totals.least();
        bound = totals.most(model.primaryItems(), mostCovered);
    }

    public Totals totals() {
        return totals;
    }

    /** The least total that would be a gain. */
    public long target() {
        return target;
    }

    /** No arrangement has a larger total. */
    public long bound() {
        return bound;
    }

    public boolean isSettled() {
        return bound < target;
    }

    public boolean hasArrangement() {
        return hasBest;
    }

    /** The total of the best arrangement, if there is one. */
    public synchronized long bestTotal() {
        return best.total();
    }

    /** Takes an arrangement of the component's cells, if that is complete and reaches the target. */
    public synchronized void offer(Arrangement arrangement) {
        if (arrangement.isComplete() && arrangement.total() >= target) {
            best.adopt(arrangement);
            noteNewBest();
        }
    }

    /** Takes options that make a complete arrangement, if they reach the target. */
    public synchronized void offer(ExactCover from, int[] options) {
        if (Arrays.stream(options).mapToLong(from::weightOf).sum() >= target) {
            best.clear();
            from.lay(options, best);
            noteNewBest();
        }
    }

    /** Notes that a subsolver has got further in some way of its own. */
    synchronized void noteGain() {
        gains++;
    }

    private void noteNewBest() {
        hasBest = true;
        target = totals.above(best.total());
        gains++;
    }

    /** Takes a proof that no arrangement reaches a total. */
    public synchronized void refute(long total) {
        long lower = totals.atMost(Math.max(total, target) - 1);
        if (lower < bound) {
            bound = lower;
        }
    }

    /** Notes that a subsolver has come further than it had toward a first arrangement. */
    public synchronized void noteCovered(int cells) {
        mostCovered = Math.max(mostCovered, cells);
        gains++;
    }

    /** Lays the best arrangement on a board that has these cells, and tells whether there is one. */
    public synchronized boolean layBestOn(Arrangement board) {
        if (hasBest) {
            board.adopt(best);
        }
        return hasBest;
    }

    /** How often the subsolvers have made progress: a better solution, better duals, or more cells covered. */
    synchronized int gains() {
        return gains;
    }

    synchronized int mostCovered() {
        return mostCovered;
    }
}
