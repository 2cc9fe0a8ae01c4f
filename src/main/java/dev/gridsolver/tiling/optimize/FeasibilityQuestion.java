package dev.gridsolver.tiling.optimize;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.budget.MemoryAccount;
import dev.gridsolver.tiling.model.Arrangement;
import dev.gridsolver.tiling.model.Model;
import dev.gridsolver.tiling.model.PieceType;
import dev.gridsolver.tiling.optimize.portfolio.ComponentSearch;
import dev.gridsolver.tiling.presolve.Presolve;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * A question that a subsolver puts to {@link Optimizer#QUICK}: has this model any solution? It is answered a round at a
 * time.
 */
final class FeasibilityQuestion implements AutoCloseable {
    private final MemoryAccount memory;
    private final Presolve.Outcome presolved;
    private final @Nullable ComponentSearch search;

    /**
     * Asks about a model's items with these pieces, whose weights do not count, and with at most so many items left
     * empty.
     */
    FeasibilityQuestion(Model model, List<PieceType> pieces, int mostGaps, SplittableRandom random, Budget budget) {
        memory = budget.openAccount();
        List<PieceType> weightless =
                pieces.stream().map(piece -> piece.weighing(0)).toList();
        Presolve.Outcome outcome = budget.charging(
                memory, () -> Presolve.of(model.with(weightless, budget).withGaps(mostGaps, budget), budget));
        presolved = outcome;
        search = outcome instanceof Presolve.Reduced reduced
                ? budget.charging(memory, () -> Optimizer.QUICK.start(reduced, random, budget))
                : null;
    }

    /** Plays a round, unless the answer is known. True once it is. */
    boolean advance(Budget budget) {
        ComponentSearch open = search;
        return open == null
                || open.isOver()
                || budget.charging(memory, () -> {
                    open.playRound(budget);
                    return open.isOver();
                });
    }

    /** Lays the solution on an empty board with the same items, and tells whether there is one. */
    boolean laySolutionOn(Arrangement board) {
        Arrangement rest = search == null ? null : search.best();
        if (rest != null && presolved instanceof Presolve.Reduced reduced) {
            board.layAll(reduced.forced(), 0, 0);
            board.layAll(rest, 0, 0);
        }
        return rest != null;
    }

    @Override
    public void close() {
        memory.close();
    }
}
