package dev.gridsolver.tiling.optimize.portfolio;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.model.Areas;
import dev.gridsolver.tiling.model.Model;
import dev.gridsolver.tiling.model.PieceType;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** The total weights that the solutions of a model may have, as far as arithmetic tells. */
public final class Totals {
    private final Model model;
    /** Every total is a multiple of this. */
    private final long step;
    /**
     * If weights are in proportion to sizes: a piece that gives the proportion, and the areas that pieces add up to.
     */
    private final PieceType unit;

    private final @Nullable Areas areas;

    public Totals(Model model, Budget budget) {
        this.model = model;
        step = Math.max(
                1,
                model.usablePieces()
                        .map(piece -> BigInteger.valueOf(piece.weight()))
                        .reduce(BigInteger.ZERO, BigInteger::gcd)
                        .longValue());
        unit = model.usablePieces().findFirst().orElse(PieceType.gap(0, false));
        boolean byArea = model.hasSecondaryItems()
                && unit.weight() > 0
                && model.usablePieces().allMatch(piece -> piece.weight() * unit.size() == unit.weight() * piece.size());
        areas = byArea ? new Areas(model.pieces(), model.region().size(), budget) : null;
    }

    long step() {
        return step;
    }

    /** Whether a total follows from the number of items covered. */
    public boolean followArea() {
        return areas != null;
    }

    /** The items that make up a total, if totals {@link #followArea}. */
    public int cellsFor(long total) {
        return (int) (Math.min(total, totalOf(model.region().size() + unit.size())) * unit.size() / unit.weight());
    }

    private long totalOf(int cells) {
        return Math.floorDiv(cells * unit.weight(), unit.size());
    }

    /** The largest possible total that is no more than this. If there is none, a number below them all. */
    public long atMost(long total) {
        return areas == null || total < 0 ? Math.floorDiv(total, step) * step : totalOf(areas.atMost(cellsFor(total)));
    }

    /** The next possible total above one that a solution has. */
    long above(long total) {
        return areas == null ? total + step : Math.max(total + step, totalOf(areas.atLeast(cellsFor(total) + 1)));
    }

    /** No solution has a smaller total. */
    long least() {
        int cells = model.region().size();
        long least = model.usablePieces()
                .mapToLong(piece -> Math.floorDiv(piece.weight() * cells, piece.size()))
                .min()
                .orElse(0);
        return model.hasSecondaryItems() ? Math.min(0, least) : least;
    }

    /** No solution that covers from {@code least} to {@code most} items has a larger total. */
    long most(int least, int most) {
        return atMost(Areas.knapsackBound(model.pieces(), least, most));
    }
}
