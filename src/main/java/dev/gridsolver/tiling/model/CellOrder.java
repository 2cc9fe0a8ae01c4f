package dev.gridsolver.tiling.model;

import dev.gridsolver.budget.Budget;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * Picks the order in which to cover a component's cells. A sweep costs about two to the power of its frontier's width,
 * which is the number of cells ahead that earlier options can reach. A few orders are estimated, and the cheapest is
 * taken.
 */
final class CellOrder {

    /** An order with a frontier this narrow is not worth improving. */
    private static final int NARROW = 8;

    /** Nor is one whose whole search takes hardly longer than estimating the others would. */
    private static final int CHEAP = 25;

    /** Beyond this width only forced placements help, and straight orders force the most. */
    private static final int HOPELESS = 64;

    /** A component's cells in some order, and the base 2 logarithm of the estimated cost of that. */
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
    /**
     * Whether every piece is joined by edges or corners. Only then is a {@link Flood} sure to reach a whole component.
     */
    private final boolean componentsAreUnbroken;

    private final Budget budget;
    private final int[] reachedInEstimate;
    private int estimates;

    CellOrder(Model model, Budget budget) {
        this.budget = budget;
        region = model.region();
        links = new CellLinks(model, budget);
        componentsAreUnbroken = model.usablePieces()
                .allMatch(piece -> piece.orientations().get(0).isJoined());
        reachedInEstimate = new int[region.size()];
    }

    Route cheapest(int[] component) {
        Route straight = estimate(component);
        if (straight.width() > NARROW / 2.0) {
            straight = straight.orCheaper(estimate(sorted(component, region::column)));
        }
        if (straight.width() <= NARROW || straight.cost() <= CHEAP) {
            return straight;
        }
        Route best = straight.orCheaper(estimate(sorted(component, cell -> region.row(cell) + region.column(cell))))
                .orCheaper(estimate(sorted(component, cell -> region.row(cell) - region.column(cell))));
        Flood flood = new Flood(region, component, budget);
        for (int[] source : componentsAreUnbroken ? flood.sources() : List.<int[]>of()) {
            best = best.orCheaper(estimate(flood.inStep(source))).orCheaper(estimate(flood.branchByBranch(source)));
        }
        return best.width() > HOPELESS ? straight : best;
    }

    private int[] sorted(int[] component, IntUnaryOperator key) {
        long[] keyed = new long[component.length];
        Arrays.setAll(keyed, index -> ((long) key.applyAsInt(component[index]) << Integer.SIZE) | component[index]);
        Arrays.sort(keyed);
        int[] cells = new int[component.length];
        Arrays.setAll(cells, index -> (int) keyed[index]);
        budget.spend(8L * component.length);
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

    /** Uses {@link StrictMath}, so that every machine picks the same order and lists the same pages of tilings. */
    private static double log2(double value) {
        return StrictMath.log(value) / StrictMath.log(2);
    }
}
