package dev.gridsolver.tiling.optimize.portfolio;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.budget.LimitReachedException;
import dev.gridsolver.budget.MemoryAccount;
import dev.gridsolver.tiling.model.Model;
import dev.gridsolver.tiling.model.SweepPlan;
import dev.gridsolver.tiling.model.matrix.Duals;
import dev.gridsolver.tiling.model.matrix.ExactCover;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A model that is solved apart from the rest of its puzzle, and what its subsolvers share: its bounds, its matrix and
 * the best duals.
 */
public final class Component {
    /**
     * New duals restart the searches. That pays if the ceiling falls by more than the step between totals divided by
     * this.
     */
    private static final int WORTH_NEW_DUALS = 100;

    private final Model model;
    private final SharedBounds bounds;
    private final MemoryAccount memory;

    // Written between rounds only.
    private @Nullable ExactCover matrix;
    private @Nullable LimitReachedException noMatrix;
    private long matrixWork = -1;

    private volatile @Nullable EndBounds endBounds;
    private volatile boolean isRefutedByDuals;

    /** No solution covers more than {@code mostCovered} items. */
    public Component(Model model, int mostCovered, Budget budget) {
        this.model = model;
        bounds = new SharedBounds(model, mostCovered, budget);
        memory = budget.openAccount();
    }

    public Model model() {
        return model;
    }

    public int cells() {
        return model.region().size();
    }

    public SharedBounds bounds() {
        return bounds;
    }

    /** About the work that {@link #matrix} takes. */
    public long matrixWork(Budget budget) {
        if (matrixWork < 0) {
            matrixWork = ExactCover.workFor(model, budget);
        }
        return matrixWork;
    }

    /** The model written out, once for all subsolvers. They may ask for it only as they start. */
    public ExactCover matrix(Budget budget) {
        if (noMatrix != null) {
            throw noMatrix;
        }
        if (matrix == null) {
            try {
                matrix = budget.charging(memory, () -> {
                    ExactCover written = ExactCover.of(
                            model,
                            budget.scoped(() -> SweepPlan.of(model, budget).order()),
                            budget);
                    endBounds = new EndBounds(Duals.byArea(written, budget), written.cells);
                    return written;
                });
            } catch (LimitReachedException limit) {
                memory.close();
                noMatrix = limit;
                throw limit;
            }
        }
        return matrix;
    }

    /** The best duals for the {@link #matrix}. */
    public Duals duals() {
        return endBounds().duals;
    }

    /** What is known under the best duals. */
    public EndBounds endBounds() {
        return Objects.requireNonNull(endBounds);
    }

    /** Takes duals for the {@link #matrix}, if they give a lower ceiling. */
    public synchronized void offer(Duals lower) {
        Totals totals = bounds.totals();
        if (lower.ceiling < duals().ceiling - totals.step() * Duals.SCALE / WORTH_NEW_DUALS
                || (lower.ceiling <= duals().ceiling && totals.atMost(lower.totalAfter(0)) < bounds.bound())) {
            boolean wasOpen = !bounds.isSettled();
            endBounds = new EndBounds(lower, Objects.requireNonNull(matrix).cells);
            bounds.noteGain();
            bounds.refute(lower.totalAfter(0) + 1);
            isRefutedByDuals = wasOpen ? bounds.isSettled() : isRefutedByDuals;
        }
    }

    boolean isRefutedByDuals() {
        return isRefutedByDuals;
    }
}
