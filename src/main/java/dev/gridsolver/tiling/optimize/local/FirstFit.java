package dev.gridsolver.tiling.optimize.local;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.model.Areas;
import dev.gridsolver.tiling.model.Arrangement;
import dev.gridsolver.tiling.model.Model;
import dev.gridsolver.tiling.model.Orientation;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * A greedy packing. On each free cell it lays the fitting piece with the greatest weight for its size. One pass lays
 * the required pieces, and a second lays any.
 */
public final class FirstFit {
    private FirstFit() {}

    public static void fill(Arrangement board, Budget budget) {
        fill(board, piece -> board.owed(piece) > 0, budget);
        fill(board, piece -> board.spare(piece) > 0 && board.model().weightOf(piece) >= 0, budget);
    }

    private static void fill(Arrangement board, IntPredicate isWanted, Budget budget) {
        Model model = board.model();
        List<Orientation> bestFirst = model.orientations().stream()
                .filter(orientation -> isWanted.test(orientation.piece()))
                .sorted(Comparator.comparing(
                        (Orientation orientation) -> model.pieces().get(orientation.piece()), Areas.densestFirst()))
                .toList();
        for (int cell = 0; cell < model.region().size(); cell++) {
            int tried = 0;
            for (; tried < bestFirst.size() && board.isFree(cell); tried++) {
                Orientation orientation = bestFirst.get(tried);
                if (isWanted.test(orientation.piece()) && board.fits(orientation, cell)) {
                    board.lay(orientation, cell);
                }
            }
            budget.spend(1 + tried);
        }
    }
}
