package dev.gridsolver.tiling.optimize.exactcover;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.model.matrix.ExactCover;
import dev.gridsolver.tiling.optimize.portfolio.Component;
import dev.gridsolver.tiling.optimize.portfolio.Subsolver;
import dev.gridsolver.tiling.optimize.portfolio.Turn;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * The diving heuristic of integer programming: solve the linear relaxation roughly, fix the options that it lays most
 * fully, and repeat on what is left. The options fixed at one time are a <i>bite</i>. Each dive has different noise,
 * and takes smaller bites than the last.
 */
public final class Diving implements Subsolver {
    public static final Kind KIND = new Kind(
            "diving", component -> Power.somethingIf(!component.model().isPlainExactCover()), true, Diving::new);

    /**
     * A run is this many steps of the solver. One run lies between two bites, and {@link #FIRST_RUNS} before the first.
     */
    private static final int STEPS = 30;

    private static final int FIRST_RUNS = 5;
    private static final double FIRST_BITES = 8;
    private static final int MORE_BITES_PER_DIVE = 4;
    private static final double HARDLY_LAID = 0.3;
    private static final double NOISE = 0.01;
    private static final double NEARLY_WHOLE = 0.9;

    private final Component component;
    private final ExactCover matrix;
    private final PrimalDual solver;
    private final SplittableRandom random;
    private final int[] fixed;
    private int fixedCount;
    private int dives;
    private int runs;

    private Diving(Component component, SplittableRandom random, Budget budget) {
        this.component = component;
        this.random = random;
        matrix = component.matrix(budget);
        solver = new PrimalDual(matrix, budget);
        fixed = new int[matrix.cells];
    }

    @Override
    public boolean resume(Turn turn) {
        while (!turn.isOver()) {
            if (runs == 0) {
                solver.startFrom(component.duals(), () -> NOISE * random.nextDouble());
                fixedCount = 0;
                dives++;
            }
            for (int step = 0; step < STEPS; step++) {
                solver.step(turn.budget());
            }
            solver.restart(turn.budget());
            if (++runs >= FIRST_RUNS) {
                fixFullest(turn.budget());
                boolean isAlive = solver.dropBlocked();
                if (isAlive && solver.freeCount == 0) {
                    component.bounds().offer(matrix, Arrays.copyOf(fixed, fixedCount));
                }
                runs = isAlive && solver.freeCount > 0 ? runs : 0;
            }
        }
        return true;
    }

    /** Fixes a bite of the cells, and whatever else is nearly whole. Where the solver is in doubt, the bite shrinks. */
    private void fixFullest(Budget budget) {
        long[] fullestLast = Arrays.stream(solver.free, 0, solver.freeCount)
                .mapToLong(option -> (long) Float.floatToRawIntBits(priority(option)) << Integer.SIZE | option)
                .sorted()
                .toArray();
        budget.spend(4L * fullestLast.length);
        double bite = matrix.cells / (FIRST_BITES + MORE_BITES_PER_DIVE * dives);
        for (int index = fullestLast.length - 1; index >= 0; index--) {
            int option = (int) fullestLast[index];
            if (bite <= 0 && solver.shares[option] < NEARLY_WHOLE) {
                return;
            }
            if (solver.tryFix(option)) {
                fixed[fixedCount++] = option;
                bite -= matrix.cellItemsOf(option);
            }
            if (solver.shares[option] < HARDLY_LAID && matrix.pieceOf(option) != ExactCover.GAP) {
                bite = bite / 2 - 1;
            }
        }
    }

    /** Gaps come last. It is never negative, so that its bits sort as it does. */
    private float priority(int option) {
        return (float) Math.max(0, solver.shares[option]) + (matrix.pieceOf(option) == ExactCover.GAP ? 0 : 1);
    }
}
