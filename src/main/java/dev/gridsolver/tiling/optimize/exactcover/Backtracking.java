package dev.gridsolver.tiling.optimize.exactcover;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.model.matrix.ExactCover;
import dev.gridsolver.tiling.optimize.portfolio.Component;
import dev.gridsolver.tiling.optimize.portfolio.Subsolver;
import dev.gridsolver.tiling.optimize.portfolio.Turn;
import java.util.SplittableRandom;

/** {@link AlgorithmX} on a whole component, as a branch and bound. */
public final class Backtracking implements Subsolver {
    /**
     * Without multiplicities there are countless packings that are nearly the best. Only a search that merges them gets
     * through, so this one is not used there.
     */
    public static final Kind KIND = new Kind(
            "backtracking",
            component -> Power.everythingIf(
                    component.model().isPlainExactCover() || !component.model().componentsAreIndependent()),
            true,
            Backtracking::new);

    private final Component component;
    private final ExactCover matrix;
    private final AlgorithmX search;

    private Backtracking(Component component, SplittableRandom random, Budget budget) {
        this.component = component;
        matrix = component.matrix(budget);
        search = new AlgorithmX(matrix, AlgorithmX.Order.SNUGGEST, random, budget);
    }

    @Override
    public boolean resume(Turn turn) {
        while (true) {
            long target = component.bounds().target();
            search.aimAt(target, component.duals());
            AlgorithmX.Outcome outcome = search.search(turn);
            if (outcome == AlgorithmX.Outcome.FOUND) {
                component.bounds().offer(matrix, search.solution());
            } else if (outcome == AlgorithmX.Outcome.EXHAUSTED) {
                component.bounds().refute(target);
                return false;
            } else {
                return true;
            }
        }
    }
}
