package dev.gridsolver.tiling.count.quadrant;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.model.Cover;
import dev.gridsolver.tiling.model.Region;
import java.math.BigInteger;
import java.util.IntSummaryStatistics;
import java.util.Optional;
import java.util.stream.IntStream;

/** Counts a room by its cheapest {@link Quartering}, if that looks cheaper than a sweep. */
public final class QuadrantProduct {

    private static final int LONGEST_SIDE = 32;

    /** The units of work that a sweep takes for each cell, and for each frontier that it could have there. */
    private static final double SWEEP_WORK_PER_CELL = 600;

    private static final double SWEEP_WORK_PER_FRONTIER = 0.02;

    private QuadrantProduct() {}

    /** Whether the pieces are any number of L-trominoes, any way up. */
    public static boolean suits(Cover cover) {
        return cover.isPlain()
                && cover.items() > 0
                && cover.items() % 3 == 0
                && cover.pieces().size() == 1
                && !cover.pieces().get(0).isLimited()
                && cover.pieces().get(0).size() == 3
                && cover.pieces().get(0).orientations().size() == 4
                && cover.hasShortPieces();
    }

    public static Optional<BigInteger> count(Cover cover, Budget budget) {
        Region region = cover.puzzle().region();
        IntSummaryStatistics rows = cells(cover).map(region::row).summaryStatistics();
        IntSummaryStatistics columns = cells(cover).map(region::column).summaryStatistics();
        int height = rows.getMax() - rows.getMin() + 1;
        int width = columns.getMax() - columns.getMin() + 1;
        budget.spend(cover.items());
        if (Math.max(height, width) > LONGEST_SIDE) {
            return Optional.empty();
        }
        boolean[][] open = new boolean[height][width];
        boolean[][] transposed = new boolean[width][height];
        for (int item = 0; item < cover.items(); item++) {
            int row = region.row(cover.cellOf(item)) - rows.getMin();
            int column = region.column(cover.cellOf(item)) - columns.getMin();
            open[row][column] = true;
            transposed[column][row] = true;
        }
        Quartering one = cheapest(open);
        Quartering other = cheapest(transposed);
        Quartering best = other.cost() < one.cost() ? other : one;
        budget.spend(4L * height * width);
        try {
            return best.cost() < sweepCost(cover) ? Optional.of(best.count(budget)) : Optional.empty();
        } catch (ArithmeticException overflow) {
            return Optional.empty();
        }
    }

    private static IntStream cells(Cover cover) {
        return IntStream.range(0, cover.items()).map(cover::cellOf);
    }

    /** Seams near the middle keep the quadrants small, and each blocked cell on one halves the work. */
    private static Quartering cheapest(boolean[][] open) {
        int height = open.length;
        int width = open[0].length;
        Quartering best = new Quartering(open, height / 2, width / 2);
        double least = best.cost();
        for (int row = Math.max(0, height / 2 - 1); row <= Math.min(height - 1, (height + 1) / 2); row++) {
            for (int column = Math.max(0, width / 2 - 1); column <= Math.min(width - 1, (width + 1) / 2); column++) {
                Quartering other = new Quartering(open, row, column);
                double cost = other.cost();
                if (cost < least) {
                    best = other;
                    least = cost;
                }
            }
        }
        return best;
    }

    /** A cell is in the frontier from the step of its first neighbour until its own. */
    private static double sweepCost(Cover cover) {
        Region region = cover.puzzle().region();
        int[] entering = new int[cover.items()];
        for (int item = 0; item < cover.items(); item++) {
            int first = item;
            for (int near = 0; near < 9; near++) {
                int cell = region.beside(cover.cellOf(item), near / 3 - 1, near % 3 - 1);
                first = cell < 0 || cover.itemOf(cell) < 0 ? first : Math.min(first, cover.itemOf(cell));
            }
            entering[first]++;
        }
        double cost = 0;
        int frontier = 0;
        for (int cells : entering) {
            frontier += cells - 1;
            cost += SWEEP_WORK_PER_CELL + Math.scalb(SWEEP_WORK_PER_FRONTIER, frontier);
        }
        return cost;
    }
}
