package dev.gridsolver.tiling.optimize.exactcover;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.model.matrix.Duals;
import dev.gridsolver.tiling.optimize.portfolio.Component;
import dev.gridsolver.tiling.optimize.portfolio.Subsolver;
import dev.gridsolver.tiling.optimize.portfolio.Turn;

/**
 * Solves the linear relaxation, to find {@link Duals} with a low ceiling. If even fractions of pieces cannot tile the
 * component, the ceiling falls without end, which proves that there is no solution.
 */
public final class LinearRelaxation implements Subsolver {
    public static final Kind KIND = new Kind(
            "linear relaxation",
            component -> Power.SOMETHING,
            true,
            (component, random, budget) -> new LinearRelaxation(component, budget));

    private static final int FIRST_RUN = 24;
    private static final int MOST_STEPS = 20_000;
    private static final double TOLERANCE = 0.002;

    private final Component component;
    private final PrimalDual solver;
    private int steps;
    private int nextRestart = FIRST_RUN;

    private LinearRelaxation(Component component, Budget budget) {
        this.component = component;
        solver = new PrimalDual(component.matrix(budget), budget);
        solver.startFrom(component.duals(), () -> 0);
        // The component's newest duals, and the older ones that other subsolvers may still hold.
        budget.reserve(3 * Duals.bytes(component.matrix(budget)));
    }

    @Override
    public boolean resume(Turn turn) {
        Budget budget = turn.budget();
        while (!turn.isOver()) {
            solver.step(budget);
            if (++steps == nextRestart) {
                nextRestart += Math.max(FIRST_RUN, steps / 3);
                solver.restart(budget);
                component.offer(solver.duals(budget));
                if (steps >= MOST_STEPS || solver.hasReached(component.duals().ceiling, TOLERANCE)) {
                    return false;
                }
            }
        }
        return true;
    }
}
