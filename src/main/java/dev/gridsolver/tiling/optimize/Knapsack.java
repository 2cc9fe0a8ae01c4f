package dev.gridsolver.tiling.optimize;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.Piece;
import dev.gridsolver.tiling.model.Puzzle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * The numbers of pieces whose areas fit a room, in falling order of their total, whatever their shapes. Dynamic programming gives the
 * best way to finish any selection, so a best-first search meets the whole ones in order.
 */
final class Knapsack {
    private static final long MOST_WORK = 4_000_000;
    private static final long NONE = Long.MIN_VALUE / 2;
    private static final long BYTES_PER_SELECTION = 48;

    /**
     * So many copies of one piece, after those chosen before.
     *
     * @param pieces how many kinds are chosen
     * @param total the best that it can come to
     */
    record Selection(@Nullable Selection before, int pieces, int copies, int cellsLeft, long total) {}

    private final Puzzle puzzle;

    /** By piece and cells: the best total of that piece and those after it. */
    private final long[][] best;

    private final PriorityQueue<Selection> open = new PriorityQueue<>(Comparator.comparingLong(Selection::total)
            .thenComparingInt(Selection::pieces)
            .reversed());

    Knapsack(Puzzle puzzle, Budget budget) {
        this.puzzle = puzzle;
        int kinds = puzzle.pieces().size();
        int cells = puzzle.region().size();
        budget.reserve((kinds + 1L) * (cells + 1) * Long.BYTES);
        best = new long[kinds + 1][cells + 1];
        Arrays.fill(best[kinds], 1, cells + 1, puzzle.objective().allowsGaps() ? 0 : NONE);
        for (int index = kinds - 1; index >= 0; index--) {
            Piece piece = puzzle.pieces().get(index);
            Arrays.fill(best[index], NONE);
            for (int left = 0; left <= cells; left++) {
                for (int copies = piece.min(); copies <= Math.min(piece.max(), left / piece.size()); copies++) {
                    best[index][left] = Math.max(best[index][left], bestWith(index, copies, left));
                }
                budget.spend(1 + Math.min(piece.max(), left / piece.size()) / 2);
            }
        }
        open.add(new Selection(null, 0, 0, cells, best[0][cells]));
    }

    static boolean suits(Puzzle puzzle) {
        long cells = puzzle.region().size();
        return puzzle.pieces().stream()
                        .mapToLong(piece -> cells * (1 + Math.min(piece.max(), cells / piece.size())))
                        .sum()
                <= MOST_WORK;
    }

    private long bestWith(int piece, int copies, int cells) {
        long rest = best[piece + 1][cells - copies * puzzle.pieces().get(piece).size()];
        return rest == NONE ? NONE : rest + copies * puzzle.objective().worthOf(piece);
    }

    /** The best whole selection that has not been given yet, or null. */
    @Nullable
    Selection next(Budget budget) {
        Selection chosen = open.poll();
        for (; chosen != null && chosen.pieces() < best.length - 1; chosen = open.poll()) {
            int index = chosen.pieces();
            int left = chosen.cellsLeft();
            Piece piece = puzzle.pieces().get(index);
            for (int copies = piece.min(); copies <= Math.min(piece.max(), left / piece.size()); copies++) {
                if (bestWith(index, copies, left) != NONE) {
                    long total = chosen.total() - best[index][left] + bestWith(index, copies, left);
                    budget.reserve(BYTES_PER_SELECTION);
                    open.add(new Selection(chosen, index + 1, copies, left - copies * piece.size(), total));
                }
                budget.spend(8);
            }
        }
        return chosen;
    }

    /** The pieces, each to be used just as often as a whole selection says. */
    List<Piece> piecesOf(Selection whole) {
        List<Piece> pieces = new ArrayList<>(puzzle.pieces());
        for (Selection chosen = whole; chosen != null && chosen.pieces() > 0; chosen = chosen.before()) {
            pieces.set(chosen.pieces() - 1, pieces.get(chosen.pieces() - 1).used(chosen.copies(), chosen.copies()));
        }
        return pieces;
    }
}
