package dev.gridsolver.tiling.count;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.count.rank.MixedRadix;
import dev.gridsolver.tiling.model.Arrangement;
import dev.gridsolver.tiling.model.SweepOrder;
import dev.gridsolver.tiling.model.SweepPlan;
import dev.gridsolver.tiling.optimize.Optimizer;
import dev.gridsolver.tiling.optimize.portfolio.ComponentSearch;
import dev.gridsolver.tiling.presolve.Presolve;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/**
 * Counts the solutions of a presolved model: one exact method for each component, and the product of their counts.
 *
 * @param forced the options that every solution has
 * @param plan for the rest
 */
public record Counting(List<CountingMethod> ladder, Arrangement forced, SweepPlan plan) {
    /**
     * A search for a refutation comes first only if the plan's cost, a base 2 logarithm, and its cells exceed these.
     * Other plans are counted as quickly as they could be searched.
     */
    private static final double COST_WORTH_A_SEARCH = 28;

    private static final int CELLS_WORTH_A_SEARCH = 120;
    private static final long SEARCH_WORK = 1_000_000;
    private static final long SEARCH_WORK_PER_CELL = 500;

    /**
     * Nothing, if there is no solution. Where the count looks dear, the optimiser first gets a slice of work to show
     * that.
     */
    public static Optional<Counting> prepare(
            Presolve.Outcome presolved, Optimizer optimizer, List<CountingMethod> ladder, Budget budget) {
        if (!(presolved instanceof Presolve.Reduced reduced)) {
            return Optional.empty();
        }
        SweepPlan plan = SweepPlan.of(reduced.rest(), reduced.components(), budget);
        boolean isDear = plan.cost() > COST_WORTH_A_SEARCH && plan.order().length > CELLS_WORTH_A_SEARCH;
        return isDear && budget.scopedOr(false, () -> refutes(optimizer, reduced, budget))
                ? Optional.empty()
                : Optional.of(new Counting(ladder, reduced.forced(), plan));
    }

    private static boolean refutes(Optimizer optimizer, Presolve.Reduced reduced, Budget budget) {
        long end = budget.work()
                + SEARCH_WORK
                + SEARCH_WORK_PER_CELL * reduced.rest().region().size();
        ComponentSearch search = optimizer.onOneThread().start(reduced, new SplittableRandom(Optimizer.SEED), budget);
        while (!search.isOver() && budget.work() < end) {
            search.playRound(budget);
        }
        return search.refutation() != null;
    }

    public BigInteger count(Budget budget) {
        return new MixedRadix(countEach(plan.parts(), 1, budget), budget).product();
    }

    /** The components' counts, up to the first 0. Together they are this share of the progress. */
    List<BigInteger> countEach(List<SweepOrder> components, double share, Budget budget) {
        List<BigInteger> counts = new ArrayList<>();
        double perItem = share
                / Math.max(1, components.stream().mapToInt(SweepOrder::items).sum());
        double done = 0;
        for (SweepOrder component : components) {
            BigInteger count = budget.progress()
                    .stage(
                            done,
                            done + perItem * component.items(),
                            () -> CountingMethod.count(ladder, component, budget));
            counts.add(count);
            if (count.signum() == 0) {
                break;
            }
            done += perItem * component.items();
        }
        return counts;
    }
}
