package dev.gridsolver.tiling.count.quadrant;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.model.PieceType;
import dev.gridsolver.tiling.model.Region;
import dev.gridsolver.tiling.model.SweepOrder;
import java.math.BigInteger;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Counts a component by its cheapest {@link Quartering}, if that looks cheaper than a sweep. */
public final class QuadrantProduct {

    private static final int LONGEST_SIDE = 32;

    /** The units of work that a sweep takes for each cell, and for each frontier that it could have there. */
    private static final double SWEEP_WORK_PER_CELL = 600;

    private static final double SWEEP_WORK_PER_FRONTIER = 0.02;

    private QuadrantProduct() {}

    /** Whether the pieces are any number of L-trominoes, anywhere and any way up. */
    public static boolean suits(SweepOrder order) {
        List<PieceType> pieces = order.model().usablePieces().toList();
        return order.isPlain()
                && order.items() > 0
                && order.items() % 3 == 0
                && order.model().isUniform()
                && order.hasShortPieces()
                && pieces.size() == 1
                && !pieces.get(0).isLimited()
                && pieces.get(0).size() == 3
                && Set.copyOf(pieces.get(0).orientations()).size() == 4;
    }

    public static Optional<BigInteger> count(SweepOrder order, Budget budget) {
        Region region = order.model().region();
        IntSummaryStatistics rows = cells(order).map(region::row).summaryStatistics();
        IntSummaryStatistics columns = cells(order).map(region::column).summaryStatistics();
        int height = rows.getMax() - rows.getMin() + 1;
        int width = columns.getMax() - columns.getMin() + 1;
        budget.spend(order.items());
        if (Math.max(height, width) > LONGEST_SIDE) {
            return Optional.empty();
        }
        boolean[][] open = new boolean[height][width];
        boolean[][] transposed = new boolean[width][height];
        for (int item = 0; item < order.items(); item++) {
            int row = region.row(order.cellOf(item)) - rows.getMin();
            int column = region.column(order.cellOf(item)) - columns.getMin();
            open[row][column] = true;
            transposed[column][row] = true;
        }
        Quartering one = cheapest(open);
        Quartering other = cheapest(transposed);
        Quartering best = other.cost() < one.cost() ? other : one;
        budget.spend(4L * height * width);
        try {
            return best.cost() < sweepCost(order) ? Optional.of(best.count(budget)) : Optional.empty();
        } catch (ArithmeticException overflow) {
            return Optional.empty();
        }
    }

    private static IntStream cells(SweepOrder order) {
        return IntStream.range(0, order.items()).map(order::cellOf);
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
    private static double sweepCost(SweepOrder order) {
        Region region = order.model().region();
        int[] entering = new int[order.items()];
        for (int item = 0; item < order.items(); item++) {
            int first = item;
            for (int near = 0; near < 9; near++) {
                int cell = region.beside(order.cellOf(item), near / 3 - 1, near % 3 - 1);
                first = cell < 0 || order.itemOf(cell) < 0 ? first : Math.min(first, order.itemOf(cell));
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
