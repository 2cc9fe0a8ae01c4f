package dev.gridsolver.tiling.optimize.exactcover;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.model.matrix.Duals;
import dev.gridsolver.tiling.model.matrix.ExactCover;
import dev.gridsolver.tiling.optimize.portfolio.Component;
import dev.gridsolver.tiling.optimize.portfolio.EndBounds;
import dev.gridsolver.tiling.optimize.portfolio.Turn;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * One pass of a {@link BeamSweep} over the cells, at one beam width. It looks for a solution that reaches the
 * component's target.
 *
 * <p>Frontiers wait in groups, by their first uncovered cell. The pass takes one group after another. It judges every
 * frontier of the group, keeps the best {@code width} of them, and expands those.
 *
 * <p>A frontier's <i>cost</i> is the sum of the reduced costs on the way to it, under the component's {@link Duals}.
 * Its <i>estimate</i> is that cost plus what the {@link Lookahead} shows is still to come. The {@link EndBounds} add a
 * bound for the cells beyond the lookahead's horizon. If the sum exceeds the slack, the frontier cannot reach the
 * target.
 *
 * <p>A pass that ends also gives a bound, since any better solution goes through a frontier that was dropped for lack
 * of width.
 */
final class BeamPass {
    private final Component component;
    private final int end;
    private final ExactCover matrix;
    private final FrontierKeys keys;
    private final long width;
    private final SplittableRandom random;
    private final EndBounds endBounds;
    private final Duals duals;
    private final Lookahead lookahead;
    private final @Nullable SqueakyWheel wheel;
    private final BackPointers backPointers = new BackPointers();
    private final @Nullable Frontiers[] waitingAt;
    private final List<Frontiers> waiting = new ArrayList<>();
    private final long[] key;
    private final long[] next;

    /**
     * Of the frontiers dropped for lack of width: the least estimate, and the least estimate plus {@link #costBeyond}.
     */
    private long leastEstimateDropped = Lookahead.DEAD;

    private long leastCostDropped = Lookahead.DEAD;

    /**
     * For the group in hand: its first uncovered cell, the cells of each option that begins there, and a bound on the
     * reduced cost of the cells beyond the horizon.
     */
    private int cell = -1;

    private long[] masks = {};
    private long costBeyond;

    /** For the group in hand: the estimates, how many frontiers have been judged, and how many have been expanded. */
    private long[] estimates = {};

    private int judged;
    private int expanded;

    BeamPass(
            Component component,
            int end,
            ExactCover matrix,
            FrontierKeys keys,
            long width,
            @Nullable SqueakyWheel wheel,
            SplittableRandom random,
            Budget budget) {
        this.component = component;
        this.end = end;
        this.matrix = matrix;
        this.keys = keys;
        this.width = width;
        this.wheel = wheel;
        this.random = random;
        endBounds = component.endBounds();
        duals = end == 0 ? endBounds.duals : endBounds.duals.reversed(matrix, budget);
        lookahead = new Lookahead(
                matrix, keys, duals, duals.slackFor(component.bounds().target()), budget);
        key = new long[keys.longs];
        next = new long[keys.longs];
        waitingAt = new Frontiers[matrix.cells + 1];
        at(0, budget).add(key, 0, BackPointers.START);
        moveOn(budget);
    }

    /** True once it has ended. */
    boolean resume(Turn turn) {
        Budget budget = turn.budget();
        while (!waiting.isEmpty() && !turn.isOver()) {
            Frontiers frontiers = at(cell, budget);
            long slack = duals.slackFor(component.bounds().target()) - costBeyond;
            if (judged < frontiers.size()) {
                judge(frontiers, slack, budget);
            } else if (expanded < frontiers.size()) {
                if (estimates[expanded] <= slack) {
                    expand(frontiers, expanded, slack, budget);
                }
                expanded++;
            } else {
                finish(frontiers, budget);
            }
        }
        if (waiting.isEmpty()) {
            component.bounds().refute(duals.totalAfter(leastCostDropped) + 1);
        }
        return waiting.isEmpty();
    }

    private Frontiers at(int firstUncovered, Budget budget) {
        Frontiers frontiers = waitingAt[firstUncovered];
        if (frontiers == null) {
            frontiers = new Frontiers(keys.longs, budget);
            waitingAt[firstUncovered] = frontiers;
            waiting.add(frontiers);
        }
        return frontiers;
    }

    /**
     * Drops the group in hand, and notes an end bound. Every solution that reaches the target goes through a frontier
     * that still waits or one that was dropped, so the least of their estimates is such a bound.
     */
    private void finish(Frontiers frontiers, Budget budget) {
        frontiers.close();
        waiting.remove(frontiers);
        waitingAt[cell] = null;
        backPointers.tidy(waiting, budget);
        // An estimate may include the pieces' duals, which belong to neither end, so it is no end bound then.
        if (matrix.items == matrix.cells) {
            long least = waiting.stream()
                    .mapToLong(later -> later.leastParentEstimate)
                    .reduce(leastEstimateDropped, Math::min);
            endBounds.note(end, lookahead.horizon(cell), least);
        }
        if (!waiting.isEmpty()) {
            moveOn(budget);
        }
    }

    private void moveOn(Budget budget) {
        do {
            cell++;
        } while (waitingAt[cell] == null);
        if (wheel != null) {
            wheel.nextCell();
        }
        judged = 0;
        expanded = 0;
        estimates = Blockers.withCapacity(at(cell, budget).size(), estimates, budget);
        lookahead.moveTo(cell, at(cell, budget).size(), budget);
        costBeyond = endBounds.on(1 - end, matrix.cells - lookahead.horizon(cell));
        if (cell < matrix.cells) {
            int first = matrix.firstOptionOf[cell];
            int options = matrix.firstOptionOf[cell + 1] - first;
            masks = Blockers.withCapacity(options * keys.cellLongs, masks, budget);
            Arrays.fill(masks, 0);
            for (int index = 0; index < options; index++) {
                keys.writeCells(first + index, cell, masks, index * keys.cellLongs);
            }
        }
    }

    private void judge(Frontiers frontiers, long slack, Budget budget) {
        frontiers.readKey(judged, key);
        long cost = frontiers.cost(judged);
        long estimate = cost + (matrix.items == matrix.cells ? 0 : lookahead.costOnPieces(key));
        if (estimate <= slack) {
            estimate += lookahead.costOnCells(key, slack - estimate, budget);
            frontiers.rewrite(judged, key, cost + lookahead.costOfGaps);
        }
        // The wheel's rank only orders the living frontiers. It is negative, so it is within any slack, and dropping it
        // proves no bound.
        estimates[judged++] = wheel != null && estimate <= slack ? wheel.rank(key) : estimate;
        if (judged == frontiers.size() && judged > width) {
            dropAllButTheCheapest(slack, budget);
        }
    }

    /**
     * Narrows the group to the beam's width. Among frontiers that tie for the last places, it keeps evenly spaced ones.
     */
    private void dropAllButTheCheapest(long slack, Budget budget) {
        long[] sorted = Arrays.stream(estimates, 0, judged)
                .filter(estimate -> estimate <= slack)
                .toArray();
        budget.spend(judged / 2);
        if (sorted.length > width) {
            Arrays.sort(sorted);
            budget.spend(3L * sorted.length);
            long last = sorted[(int) width];
            leastEstimateDropped = Math.min(leastEstimateDropped, last);
            leastCostDropped = Math.min(leastCostDropped, last + costBeyond);
            long ties =
                    Arrays.stream(sorted).filter(estimate -> estimate == last).count();
            long places = Arrays.stream(sorted, 0, (int) width)
                    .filter(estimate -> estimate == last)
                    .count();
            long credit = random.nextLong(ties);
            for (int entry = 0; entry < judged; entry++) {
                credit += estimates[entry] == last ? places : 0;
                if (credit >= ties) {
                    credit -= ties;
                } else if (estimates[entry] >= last) {
                    estimates[entry] = Lookahead.DEAD;
                }
            }
        }
    }

    private void expand(Frontiers frontiers, int entry, long slack, Budget budget) {
        if (cell == matrix.cells) {
            component.bounds().offer(matrix, backPointers.optionsTo(frontiers.link(entry)));
            return;
        }
        frontiers.readKey(entry, key);
        int node = backPointers.add(frontiers.link(entry), budget);
        int first = matrix.firstOptionOf[cell];
        int work = 0;
        for (int option = first; option < matrix.firstOptionOf[cell + 1]; option++) {
            int step = keys.lay(key, option, masks, (option - first) * keys.cellLongs, next);
            long cost = step == 0 ? Lookahead.DEAD : frontiers.cost(entry) + reducedCostOf(option);
            if (cost <= slack + costBeyond) {
                Frontiers later = at(cell + step, budget);
                later.leastParentEstimate = Math.min(later.leastParentEstimate, estimates[entry]);
                later.add(next, cost, BackPointers.link(node, option));
                work += 20;
            }
            work++;
        }
        budget.spend(2 + work / 3);
    }

    /** If a piece's dual is negative, each copy beyond its need also costs the size of that dual. */
    private long reducedCostOf(int option) {
        int[] items = matrix.itemsOf[option];
        int last = items[items.length - 1];
        boolean isUnwanted =
                last >= matrix.cells && duals.ofItem[last] < 0 && keys.used(key, last) >= matrix.need[last];
        return duals.reducedCostOf[option] - (isUnwanted ? duals.ofItem[last] : 0);
    }
}
