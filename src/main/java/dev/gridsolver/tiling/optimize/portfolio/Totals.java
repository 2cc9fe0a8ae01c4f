package dev.gridsolver.tiling.optimize.portfolio;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.Piece;
import dev.gridsolver.tiling.model.Areas;
import dev.gridsolver.tiling.model.Objective;
import dev.gridsolver.tiling.model.Puzzle;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The totals that arrangements in a room may have, as far as arithmetic tells. */
public final class Totals {
    private final List<Piece> pieces;
    private final Objective objective;

    /** Every total is a multiple of this. */
    private final long step;

    /** If every piece is worth the same for each of its cells: that, and the areas that pieces add up to. */
    private final long worthOfCell;

    private final @Nullable Areas areas;

    public Totals(Puzzle puzzle, Budget budget) {
        pieces = puzzle.pieces();
        objective = puzzle.objective();
        step = Math.max(
                1,
                usable().mapToObj(piece -> BigInteger.valueOf(objective.worthOf(piece)))
                        .reduce(BigInteger.ZERO, BigInteger::gcd)
                        .longValue());
        worthOfCell = usable().mapToLong(piece -> objective.worthOf(piece) / size(piece))
                .findFirst()
                .orElse(0);
        boolean byArea = objective.allowsGaps()
                && worthOfCell > 0
                && usable().allMatch(piece -> objective.worthOf(piece) == worthOfCell * size(piece));
        areas = byArea ? new Areas(pieces, puzzle.region().size(), budget) : null;
    }

    long step() {
        return step;
    }

    /** Whether a packing's total follows from the cells that it covers. */
    public boolean followArea() {
        return areas != null;
    }

    /** The cells that make up a total, if totals {@link #followArea}. */
    public int cellsFor(long total) {
        return (int) (total / worthOfCell);
    }

    /** The largest that is no more than this; or if there is none, a number below them all. */
    public long atMost(long total) {
        return areas == null || total < 0
                ? Math.floorDiv(total, step) * step
                : worthOfCell * areas.atMost((int) Math.min(Integer.MAX_VALUE, total / worthOfCell));
    }

    /** The next after one that an arrangement has. */
    long above(long total) {
        return areas == null ? total + step : worthOfCell * areas.atLeast(cellsFor(total) + 1);
    }

    /** No arrangement on so many cells has less. */
    long least(int cells) {
        return objective.allowsGaps()
                ? 0
                : usable().mapToLong(piece -> Math.floorDiv(objective.worthOf(piece) * cells, size(piece)))
                        .min()
                        .orElse(0);
    }

    /** No arrangement that covers up to so many cells has more. */
    long most(int cells) {
        return atMost(knapsackBound(pieces, objective, cells));
    }

    /** The most that pieces are worth on so many cells, if the last of them may be cut. */
    public static long knapsackBound(List<Piece> pieces, Objective objective, int cells) {
        long total = 0;
        long left = Math.max(0, cells - Areas.required(pieces));
        for (int index : IntStream.range(0, pieces.size())
                .boxed()
                .sorted(densestFirst(pieces, objective))
                .toList()) {
            Piece piece = pieces.get(index);
            long taken = Math.min(left, (long) (piece.max() - piece.min()) * piece.size());
            total += objective.worthOf(index) * piece.min()
                    - Math.floorDiv(-objective.worthOf(index) * taken, piece.size());
            left -= taken;
        }
        return total;
    }

    /** Orders pieces by their worth for each cell, and then by their size. */
    public static Comparator<Integer> densestFirst(List<Piece> pieces, Objective objective) {
        Comparator<Integer> byDensity = (one, other) -> Long.compare(
                objective.worthOf(other) * pieces.get(one).size(),
                objective.worthOf(one) * pieces.get(other).size());
        return byDensity.thenComparingInt(piece -> -pieces.get(piece).size());
    }

    private IntStream usable() {
        return IntStream.range(0, pieces.size())
                .filter(piece -> pieces.get(piece).max() > 0);
    }

    private int size(int piece) {
        return pieces.get(piece).size();
    }
}
