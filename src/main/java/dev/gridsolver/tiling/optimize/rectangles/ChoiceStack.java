package dev.gridsolver.tiling.optimize.rectangles;

import dev.gridsolver.budget.Budget;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Lets a recursive search pause. The search keeps here the choice that it is trying at each depth. To pause, it unwinds
 * and leaves them; to resume, it follows them down again.
 */
final class ChoiceStack {
    /** By depth, the choice to try first. The search sets it back to 0 once it has tried them all. */
    final int[] choices;

    private @Nullable Budget budget;
    private long end;
    private int pausedAt = -1;

    ChoiceStack(int depths) {
        choices = new int[depths];
    }

    void resume(long work, Budget newBudget) {
        budget = newBudget;
        end = newBudget.work() + work;
    }

    /**
     * Charges a node's work, and tells whether the search must pause there. It never pauses while it is returning to
     * the node of the last pause.
     */
    boolean pausesAt(int depth, long work) {
        if (depth <= pausedAt) {
            pausedAt = depth == pausedAt ? -1 : pausedAt;
            return false;
        }
        Budget spender = Objects.requireNonNull(budget);
        spender.spend(work);
        pausedAt = spender.work() < end ? -1 : depth;
        return pausedAt >= 0;
    }
}
