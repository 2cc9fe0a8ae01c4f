package dev.gridsolver.tiling.optimize;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.budget.LimitReachedException;
import dev.gridsolver.collections.LazyList;
import dev.gridsolver.tiling.Answer;
import dev.gridsolver.tiling.Reason;
import dev.gridsolver.tiling.model.Areas;
import dev.gridsolver.tiling.model.Arrangement;
import dev.gridsolver.tiling.model.Model;
import dev.gridsolver.tiling.optimize.exactcover.Backtracking;
import dev.gridsolver.tiling.optimize.exactcover.BeamSweep;
import dev.gridsolver.tiling.optimize.exactcover.Diving;
import dev.gridsolver.tiling.optimize.exactcover.LinearRelaxation;
import dev.gridsolver.tiling.optimize.local.FirstFit;
import dev.gridsolver.tiling.optimize.local.LocalRepair;
import dev.gridsolver.tiling.optimize.local.RectangleComposition;
import dev.gridsolver.tiling.optimize.portfolio.ComponentSearch;
import dev.gridsolver.tiling.optimize.portfolio.Subsolver;
import dev.gridsolver.tiling.optimize.rectangles.SheetPacking;
import dev.gridsolver.tiling.presolve.Presolve;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;

/**
 * Finds the best solution of a presolved model, or proves that it has none. It gives each component a portfolio of the
 * subsolvers that suit it.
 *
 * @param lineUp the subsolvers, in the order of their first turns
 * @param threads one, if the same seed must give the same solution
 */
public record Optimizer(List<Subsolver.Kind> lineUp, int threads) {
    /** The subsolvers that are quick to find an exact cover. They answer each {@link FeasibilityQuestion}. */
    static final Optimizer QUICK = new Optimizer(
            List.of(
                    BipartiteMatching.KIND,
                    CornerSearch.KIND,
                    RectangleComposition.KIND,
                    LocalRepair.KIND,
                    Backtracking.KIND),
            1);

    public static final Optimizer USUAL = new Optimizer(
            LazyList.joined(
                    QUICK.lineUp(),
                    List.of(
                            SheetPacking.KIND,
                            Rebalancing.KIND,
                            ObjectiveProbing.KIND,
                            LinearRelaxation.KIND,
                            Diving.KIND,
                            BeamSweep.FORWARD,
                            BeamSweep.BACKWARD)),
            Integer.MAX_VALUE);

    /**
     * Random choices come from this unless a caller gives a seed, so that a puzzle costs about the same on every call.
     */
    public static final long SEED = 1;

    private static final Reason BY_WEIGHTS = new Reason(
            Reason.Kind.WEIGHTS,
            "once forced pieces are laid and hopeless placements ruled out, the other cells can be given weights"
                    + " under which the pieces cannot add up to the board",
            List.of());

    /** Hears how far a search has come, before each round. */
    public interface Listener {
        Listener NONE = new Listener() {};

        /** While there is no solution: the share of the items that have been covered on the way to one. */
        default void covered(double share) {}

        /** The weight of the best solution. */
        default void reached(long weight) {}
    }

    public Optimizer onOneThread() {
        return new Optimizer(lineUp, 1);
    }

    /** Begins a search that its caller plays round by round. */
    public ComponentSearch start(Presolve.Reduced reduced, SplittableRandom random, Budget budget) {
        return start(reduced, new Arrangement(reduced.rest(), budget), random, budget);
    }

    /** {@code board} is empty, and comes to hold the best solution of the rest. */
    private ComponentSearch start(Presolve.Reduced reduced, Arrangement board, SplittableRandom random, Budget budget) {
        if (reduced.rest().hasSecondaryItems()) {
            FirstFit.fill(board, budget);
        }
        return new ComponentSearch(board, reduced.components(), reduced.mostCovered(), lineUp, random, threads, budget);
    }

    /**
     * Searches until the best solution is proven or a limit comes. The answer's total and bound are weights.
     *
     * @throws LimitReachedException if that comes before any solution
     */
    public Answer<Arrangement> solve(
            Presolve.Outcome presolved, SplittableRandom random, Budget budget, Listener listener) {
        if (!(presolved instanceof Presolve.Reduced reduced)) {
            return Answer.none(((Presolve.Refuted) presolved).reason());
        }
        Arrangement whole = reduced.forced();
        Model model = reduced.rest();
        Arrangement rest = new Arrangement(model, budget);
        ComponentSearch search = null;
        LimitReachedException stoppedBy = null;
        try {
            search = start(reduced, rest, random, budget);
            while (!search.isOver()) {
                if (rest.isComplete()) {
                    listener.reached(whole.total() + rest.total());
                } else {
                    listener.covered(search.coveredShare());
                }
                search.playRound(budget);
            }
        } catch (LimitReachedException limit) {
            stoppedBy = limit;
        }
        if (search != null && search.refutation() != null) {
            return Answer.none(search.refutation() == Reason.Kind.WEIGHTS ? BY_WEIGHTS : Reason.SEARCHED_OUT);
        } else if (!rest.isComplete()) {
            throw Objects.requireNonNull(stoppedBy);
        }
        long bound = whole.total()
                + (search == null
                        ? Areas.knapsackBound(
                                model.pieces(),
                                model.primaryItems(),
                                model.region().size())
                        : search.bound());
        whole.layAll(rest, 0, 0);
        return new Answer<>(List.of(whole), null, whole.total(), bound, whole.total() == bound ? null : stoppedBy);
    }
}
