package dev.gridsolver.tiling.count.sweep;

import dev.gridsolver.budget.Budget;
import dev.gridsolver.tiling.model.SweepOrder;
import java.math.BigInteger;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Broken-profile dynamic programming, also known as the transfer-matrix method: backtracking on the first uncovered
 * cell, with every branch advanced together, a cell at a time, so that equal frontiers merge. It takes any pieces and
 * limits, and its cost is the sum of the layers' sizes. There is no recursion, so no board is too long.
 *
 * <p>A layer is a hash table, until it has so many frontiers that a {@link LargeLayer} is quicker. Where the steps
 * repeat, a {@link PowerIteration} takes many at once.
 */
public final class FrontierSweep {
    /** From this many frontiers on, the other forms beat a hash table. */
    public static final int LARGE = 384;

    /**
     * A form that gave up is tried again on a layer twice as large. If none comes in so many steps, buckets take over.
     */
    private static final int PATIENCE = 24;

    /**
     * Toward that patience, a step counts once more for each so many frontiers. They are far slower in a hash table
     * than in buckets.
     */
    private static final int FRONTIERS_PER_STEP = 10_000;

    /** Working out a period costs about as much as sweeping this many periods. */
    private static final int PERIODS_WORTH_A_LEAP = 16;

    /** The steps of fewer frontiers cost less than finding where they repeat. */
    private static final int WORTH_LOOKING_FOR_REPEATS = 32;

    /**
     * A copy of a layer as a hash table is about this many times larger, since each count gets a key and an index
     * entry.
     */
    private static final int BYTES_TO_COPY_A_BYTE = 4;

    /** Which form a layer takes from what size on, and how often steps must repeat to be worked out once. */
    public record Method(LargeLayer.Form form, int threshold, int leastPeriods) {
        public static final Method PLAIN = new Method(BucketLayer::new, Integer.MAX_VALUE, Integer.MAX_VALUE);

        public Method(LargeLayer.Form form, int threshold) {
            this(form, threshold, PERIODS_WORTH_A_LEAP);
        }
    }

    private final FrontierEncoding steps;
    private final Method method;
    private final Budget budget;
    private final Repeats repeats;
    private FrontierCounts layer;
    private FrontierCounts spare;
    private FrontierCounts otherSpare;
    private @Nullable LargeLayer large;
    private long threshold;
    private int item;
    private int stepsSinceLarge;

    public FrontierSweep(FrontierEncoding steps, Method method, Budget budget) {
        this(steps, FrontierCounts.start(budget), 0, method, budget);
    }

    /** Goes on from the layer before an item's step, which it only reads. */
    public FrontierSweep(FrontierEncoding steps, FrontierCounts start, int item, Method method, Budget budget) {
        this.steps = steps;
        this.item = item;
        this.method = method;
        this.budget = budget;
        layer = start;
        spare = new FrontierCounts(budget);
        otherSpare = new FrontierCounts(budget);
        threshold = method.threshold();
        repeats = new Repeats(steps, item, method.leastPeriods(), budget);
    }

    /** The number of exact covers. */
    public static BigInteger count(SweepOrder order, Method method, Budget budget) {
        FrontierSweep sweep = new FrontierSweep(new FrontierEncoding(order), method, budget);
        sweep.advanceTo(order.items(), order.items());
        return sweep.layer().total();
    }

    /** Takes the steps before {@code end}. It reports its progress as the current item divided by {@code whole}. */
    public void advanceTo(int end, double whole) {
        while (item < end && !isOver()) {
            Repeats.Stretch stretch =
                    large != null || layer.size() >= WORTH_LOOKING_FOR_REPEATS ? repeats.from(item, end) : null;
            if (stretch != null) {
                leapOver(stretch, whole);
            } else if (large != null) {
                int next = large.advance(item, end);
                if (next == item) {
                    layer();
                    threshold = Math.max(threshold, 2L * layer.size() + 1);
                }
                item = next;
            } else {
                CellStep step = steps.at(item, budget);
                if (layer.size() >= threshold && step.words == 1) {
                    large = method.form().of(layer, steps, item, budget);
                    stepsSinceLarge = 0;
                } else if (layer.size() >= method.threshold()
                        && step.words == 1
                        && stepsSinceLarge + layer.size() / FRONTIERS_PER_STEP >= PATIENCE) {
                    large = new BucketLayer(layer, steps, item, budget);
                    stepsSinceLarge = 0;
                } else {
                    stepsSinceLarge += layer.size() >= method.threshold() ? 1 : 0;
                    take(step);
                }
            }
            budget.progress().noteFraction(item / whole);
        }
    }

    /** Whether it is known that no frontier is left. */
    public boolean isOver() {
        return large == null && layer.size() == 0;
    }

    /** The layer as a table, which later steps overwrite. */
    public FrontierCounts layer() {
        if (large != null) {
            large.copyTo(turnOver());
        }
        discardLargeLayer();
        return layer;
    }

    /** The layer in its large form, if it has that now. */
    public @Nullable LargeLayer largeLayer() {
        return large;
    }

    /** A copy of the layer, whose entries may not be looked up by their keys. */
    public FrontierCounts snapshot() {
        if (large == null) {
            return layer.snapshot();
        }
        FrontierCounts copy = new FrontierCounts(budget);
        large.copyTo(copy);
        return copy;
    }

    /** Gives its memory back to the budget. */
    public void discard() {
        discardLargeLayer();
        spare.close();
        otherSpare.close();
        repeats.discard();
    }

    /** Takes all the steps of a stretch, or none if its frontiers are too many or the memory is short. */
    private void leapOver(Repeats.Stretch stretch, double whole) {
        long bytesOfCopy = BYTES_TO_COPY_A_BYTE * (large == null ? layer.bytes() : large.bytes());
        if (!budget.tryRaiseFor(bytesOfCopy)) {
            return;
        }
        FrontierCounts start = snapshot();
        Optional<PowerIteration> planned = budget.scopedOr(
                        Optional.<TransferMatrix>empty(), () -> TransferMatrix.of(stretch, start, steps, budget))
                .map(period -> new PowerIteration(period, start, budget));
        start.close();
        planned.ifPresent(leap -> {
            discardLargeLayer();
            for (; item < stretch.end(); item += stretch.period()) {
                budget.progress().noteFraction(item / whole);
                leap.takePeriod();
            }
            leap.land(turnOver(), steps.shift(stretch.from(), item, budget));
        });
    }

    private void discardLargeLayer() {
        if (large != null) {
            large.discard();
            large = null;
        }
    }

    private FrontierCounts turnOver() {
        layer = spare;
        spare = otherSpare;
        otherSpare = layer;
        return layer;
    }

    private void take(CellStep step) {
        FrontierCounts source = layer;
        FrontierCounts target = turnOver();
        target.clear(step.words, source.limbsAfterStep(), source.size());
        long[] key = new long[step.words];
        long[] successor = new long[step.words];
        int workPerMove = 1 + (step.words + target.limbs()) / 8;
        for (int entry = 0; entry < source.size(); entry++) {
            source.readKey(entry, key);
            int work = step.work();
            int move = CellStep.NO_MOVE;
            while ((move = step.nextMove(key, move, successor)) != CellStep.NO_MOVE) {
                target.add(successor, source, entry);
                work += workPerMove;
            }
            budget.spend(work);
        }
        item++;
    }
}
