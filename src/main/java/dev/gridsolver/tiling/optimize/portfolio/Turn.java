package dev.gridsolver.tiling.optimize.portfolio;

import dev.gridsolver.budget.Budget;
import java.util.function.BooleanSupplier;

/** A slice of work for one {@link Subsolver}. */
public final class Turn {
    private final Budget budget;
    private final long end;
    private final BooleanSupplier isNeedless;
    private final BooleanSupplier mayGoOn;

    Turn(Budget budget, long work, BooleanSupplier isNeedless, BooleanSupplier mayGoOn) {
        this.budget = budget;
        this.isNeedless = isNeedless;
        this.mayGoOn = mayGoOn;
        end = budget.work() + work;
    }

    public static Turn of(Budget budget, long work) {
        return new Turn(budget, work, () -> false, () -> false);
    }

    public Budget budget() {
        return budget;
    }

    public boolean isOver() {
        return isNeedless.getAsBoolean() || (budget.work() >= end && !mayGoOn.getAsBoolean());
    }

    /** A turn for a step that cannot be resumed. It gets this much work, however little is left of the current turn. */
    public Turn forStep(long work) {
        return new Turn(budget, work, isNeedless, () -> false);
    }
}
