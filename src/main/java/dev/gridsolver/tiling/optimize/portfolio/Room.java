package dev.gridsolver.tiling.optimize.portfolio;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.budget.LimitReachedException;
import dev.gridsolver.tiling.model.Arrangement;
import dev.gridsolver.tiling.model.Plan;
import dev.gridsolver.tiling.model.Puzzle;
import dev.gridsolver.tiling.model.matrix.ExactCover;
import dev.gridsolver.tiling.model.matrix.Prices;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Cells that are solved apart from the others, and all that is known of them: the best arrangement, and a bound. Methods look for an
 * arrangement that reaches the {@link #target}, or lower the bound, until the two cross. Thread-safe.
 */
public final class Room {
    private static final int WORTH_NEW_PRICES = 100;

    private final Puzzle puzzle;
    private final Totals totals;
    private final Arrangement best;
    private volatile boolean hasBest;
    private volatile long target;
    private volatile long bound;
    private int gains;
    private int mostCovered;
    private boolean isRefutedByPrices;

    // Written between rounds only.
    private @Nullable ExactCover cover;
    private @Nullable LimitReachedException noCover;
    private long coverWork = -1;
    private long coverBytes;

    private volatile @Nullable EndLosses endLosses;

    /** No packing covers more than {@code mostCovered} cells. */
    public Room(Puzzle puzzle, int mostCovered, Budget budget) {
        this.puzzle = puzzle;
        totals = new Totals(puzzle, budget);
        best = new Arrangement(puzzle, budget);
        target = totals.least(puzzle.region().size());
        bound = totals.most(mostCovered);
    }

    public Puzzle puzzle() {
        return puzzle;
    }

    public int cells() {
        return puzzle.region().size();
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
        return best.worth();
    }

    /** Asks only for arrangements with this total or more. */
    public void require(long total) {
        target = total;
    }

    /** Takes an arrangement of its cells, if that is complete and reaches the target. */
    public synchronized void offer(Arrangement arrangement) {
        if (arrangement.isComplete() && arrangement.worth() >= target) {
            best.adopt(arrangement);
            noteGain();
        }
    }

    /** Takes columns that make a complete arrangement, if they reach the target. */
    public synchronized void offer(ExactCover from, int[] columns) {
        if (Arrays.stream(columns).mapToLong(from::worthOf).sum() >= target) {
            best.clear();
            from.lay(columns, best);
            noteGain();
        }
    }

    private void noteGain() {
        hasBest = true;
        target = totals.above(best.worth());
        gains++;
    }

    /** Takes a proof that no arrangement reaches a total. */
    public synchronized void refute(long total) {
        long lower = totals.atMost(Math.max(total, target) - 1);
        if (lower < bound) {
            bound = lower;
        }
    }

    /** Takes prices for its {@link #cover}, if their ceiling is lower. */
    public synchronized void offer(Prices lower) {
        // New prices start the searches anew, which a tiny gain does not repay.
        if (lower.ceiling < prices().ceiling - totals.step() * Prices.SCALE / WORTH_NEW_PRICES
                || (lower.ceiling <= prices().ceiling && totals.atMost(lower.totalAfter(0)) < bound)) {
            boolean wasOpen = !isSettled();
            endLosses = new EndLosses(lower, Objects.requireNonNull(cover).cells);
            gains++;
            refute(lower.totalAfter(0) + 1);
            isRefutedByPrices |= wasOpen && isSettled();
        }
    }

    /** Notes that a method has come further than it had toward a first arrangement. */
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

    /** About the work that {@link #cover} takes. */
    public long coverWork(Budget budget) {
        if (coverWork < 0) {
            coverWork = ExactCover.workFor(puzzle, budget);
        }
        return coverWork;
    }

    /** The room written out, once for all methods. They may ask for it only as they start. */
    public ExactCover cover(Budget budget) {
        if (noCover != null) {
            throw noCover;
        }
        if (cover == null) {
            long before = budget.reservedBytes();
            try {
                ExactCover written = ExactCover.of(
                        puzzle, budget.scoped(() -> Plan.of(puzzle, budget).order()), budget);
                endLosses = new EndLosses(Prices.byArea(written, budget), written.cells);
                cover = written;
                coverBytes = budget.reservedBytes() - before;
            } catch (LimitReachedException limit) {
                noCover = limit;
                throw limit;
            }
        }
        return cover;
    }

    /** The best prices for its {@link #cover}. */
    public Prices prices() {
        return endLosses().prices;
    }

    /** What is known under the best prices. */
    public EndLosses endLosses() {
        return Objects.requireNonNull(endLosses);
    }

    long coverBytes() {
        return coverBytes;
    }

    /** How often a method has found something better. */
    synchronized int gains() {
        return gains;
    }

    synchronized int mostCovered() {
        return mostCovered;
    }

    synchronized boolean isRefutedByPrices() {
        return isRefutedByPrices;
    }
}
