package dev.gridsolver.tiling.model;

import dev.gridsolver.budget.Budget;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * Picks the order in which to cover a room's cells. The search costs about two to the power of its frontier, the cells
 * ahead that placements behind can reach, so a few orders are estimated and the cheapest is taken.
 */
final class CellOrder {

    /** An order with a frontier this narrow is not worth improving. */
    private static final int NARROW = 8;

    /** Nor is one whose whole search takes hardly longer than estimating the others would. */
    private static final int CHEAP = 25;

    /** Beyond this width only forced placements help, and straight orders force the most. */
    private static final int HOPELESS = 64;

    /** A room's cells in some order, and the base 2 logarithm of the estimated cost of that. */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    record Route(int[] cells, double cost) {

        private double width() {
            return cost - log2(cells.length);
        }

        private Route orCheaper(Route other) {
            return other.cost < cost ? other : this;
        }
    }

    private final Region region;
    private final CellLinks links;
    /** A flood needs to reach every cell of a room. */
    private final boolean roomsAreUnbroken;

    private final Budget budget;
    private final int[] reachedInEstimate;
    private int estimates;

    CellOrder(Puzzle puzzle, Budget budget) {
        this.budget = budget;
        region = puzzle.region();
        links = new CellLinks(puzzle, budget);
        roomsAreUnbroken = puzzle.pieces().stream()
                .allMatch(piece -> piece.orientations().get(0).isJoined());
        reachedInEstimate = new int[region.size()];
    }

    Route cheapest(int[] room) {
        Route straight = estimate(room);
        if (straight.width() > NARROW / 2.0) {
            straight = straight.orCheaper(estimate(sorted(room, region::column)));
        }
        if (straight.width() <= NARROW || straight.cost() <= CHEAP) {
            return straight;
        }
        Route best = straight.orCheaper(estimate(sorted(room, cell -> region.row(cell) + region.column(cell))))
                .orCheaper(estimate(sorted(room, cell -> region.row(cell) - region.column(cell))));
        Flood flood = new Flood(region, room, budget);
        for (int[] source : roomsAreUnbroken ? flood.sources() : List.<int[]>of()) {
            best = best.orCheaper(estimate(flood.inStep(source))).orCheaper(estimate(flood.branchByBranch(source)));
        }
        return best.width() > HOPELESS ? straight : best;
    }

    private int[] sorted(int[] room, IntUnaryOperator key) {
        long[] keyed = new long[room.length];
        Arrays.setAll(keyed, index -> ((long) key.applyAsInt(room[index]) << Integer.SIZE) | room[index]);
        Arrays.sort(keyed);
        int[] cells = new int[room.length];
        Arrays.setAll(cells, index -> (int) keyed[index]);
        budget.spend(8L * room.length);
        return cells;
    }

    private Route estimate(int[] cells) {
        estimates++;
        int frontier = 0;
        int widest = 0;
        double sum = 0; // of 2^frontier, in units of 2^widest
        for (int cell : cells) {
            for (long rest = links.window(cell); rest != 0; rest &= rest - 1) {
                int linked = links.linked(cell, rest);
                frontier += reachedInEstimate[linked] == estimates ? 0 : 1;
                reachedInEstimate[linked] = estimates;
            }
            frontier--;
            if (frontier > widest) {
                sum = Math.scalb(sum, widest - frontier);
                widest = frontier;
            }
            sum += Math.scalb(1.0, frontier - widest);
            budget.spend(Long.bitCount(links.window(cell)));
        }
        return new Route(cells, widest + log2(sum));
    }

    /** Strict, so that every machine picks the same order and lists the same pages. */
    private static double log2(double value) {
        return StrictMath.log(value) / StrictMath.log(2);
    }
}
