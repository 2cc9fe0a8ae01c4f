package dev.gridsolver.tiling.optimize.exactcover;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.budget.MemoryAccount;
import dev.gridsolver.tiling.model.matrix.ExactCover;
import dev.gridsolver.tiling.optimize.portfolio.Component;
import dev.gridsolver.tiling.optimize.portfolio.Subsolver;
import dev.gridsolver.tiling.optimize.portfolio.Turn;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * A beam search along the cells of a component, from one end. It is backtracking on the first uncovered cell with all
 * branches advanced together, so that equal frontiers merge, and with only the cheapest kept. Each {@link BeamPass} is
 * wider than the last, and one that keeps every frontier which could reach the target is a proof.
 */
public final class BeamSweep implements Subsolver {
    public static final Kind FORWARD = kind("beam search", 0);
    public static final Kind BACKWARD = kind("beam search backward", 1);

    private static final int FIRST_WIDTH = 16;
    private static final int WIDENING = 3;
    private static final double WIDENING_WHILE_LEARNING = 1.25;

    /**
     * With fewer kinds of required piece the {@link SqueakyWheel} has little to learn, and the many narrow passes only
     * delay a proof.
     */
    private static final int KINDS_TO_LEARN_FROM = 4;

    private final Component component;
    private final int end;
    private final ExactCover matrix;
    private final FrontierKeys keys;
    private final SplittableRandom random;
    private final @Nullable SqueakyWheel wheel;
    private double width = FIRST_WIDTH;
    private @Nullable BeamPass pass;

    private MemoryAccount passMemory;

    private BeamSweep(Component component, int end, SplittableRandom random, Budget budget) {
        this.component = component;
        this.end = end;
        this.random = random;
        passMemory = budget.openAccount();
        matrix = end == 0 ? component.matrix(budget) : component.matrix(budget).reversed(budget);
        keys = new FrontierKeys(matrix);
        boolean learns = component.model().isPlainExactCover()
                && component.model().pieces().stream()
                                .filter(piece -> piece.min() > 0)
                                .count()
                        >= KINDS_TO_LEARN_FROM;
        wheel = learns ? new SqueakyWheel(matrix, keys) : null;
        budget.spend(2L * matrix.options);
    }

    /**
     * Both ends get a sweep. Each bounds the reduced costs for the other, and one may meet a tight spot much sooner.
     */
    private static Kind kind(String name, int end) {
        return new Kind(
                name,
                component -> Power.EVERYTHING,
                true,
                (component, random, budget) -> new BeamSweep(component, end, random, budget));
    }

    @Override
    public boolean resume(Turn turn) {
        Budget budget = turn.budget();
        while (!turn.isOver()) {
            if (budget.charging(passMemory, () -> resumePass(turn))) {
                passMemory.close();
                passMemory = budget.openAccount();
                pass = null;
                width *= wheel == null ? WIDENING : WIDENING_WHILE_LEARNING;
                if (wheel != null) {
                    wheel.learn();
                }
            }
        }
        return true;
    }

    private boolean resumePass(Turn turn) {
        if (pass == null) {
            pass = new BeamPass(component, end, matrix, keys, (long) width, wheel, random, turn.budget());
        }
        return pass.resume(turn);
    }
}
