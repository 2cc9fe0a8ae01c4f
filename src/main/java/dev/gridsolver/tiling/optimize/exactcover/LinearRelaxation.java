package dev.gridsolver.tiling.optimize.exactcover;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.model.matrix.Prices;
import dev.gridsolver.tiling.optimize.portfolio.Method;
import dev.gridsolver.tiling.optimize.portfolio.Room;
import dev.gridsolver.tiling.optimize.portfolio.Turn;
import org.openqa.selenium.interactions.PointerInput.Kind;

/** Looks for low {@link Prices}. Where even fractions of pieces cannot tile a room, they fall without end, and that proves "none". */
public final class LinearRelaxation implements Method {
    public static final Kind KIND = new Kind(
            "linear relaxation",
            room -> Power.SOMETHING,
            true,
            (room, random, budget) -> new LinearRelaxation(room, budget));

    private static final int FIRST_RUN = 24;
    private static final int MOST_STEPS = 20_000;
    private static final double TOLERANCE = 0.002;

    private final Room room;
    private final PrimalDual solver;
    private int steps;
    private int nextRestart = FIRST_RUN;

    private LinearRelaxation(Room room, Budget budget) {
        this.room = room;
        solver = new PrimalDual(room.cover(budget), budget);
        solver.startFrom(room.prices(), () -> 0);
        // The room's newest, and the older ones that other methods may still hold.
        budget.reserve(3 * Prices.bytes(room.cover(budget)));
    }

    @Override
    public boolean resume(Turn turn) {
        Budget budget = turn.budget();
        while (!turn.isOver()) {
            solver.step(budget);
            if (++steps == nextRestart) {
                nextRestart += Math.max(FIRST_RUN, steps / 3);
                solver.restart(budget);
                room.offer(solver.prices(budget));
                if (steps >= MOST_STEPS || solver.hasReached(room.prices().ceiling, TOLERANCE)) {
                    return false;
                }
            }
        }
        return true;
    }
}
