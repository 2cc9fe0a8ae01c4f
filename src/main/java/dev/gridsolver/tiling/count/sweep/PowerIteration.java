package dev.gridsolver.tiling.count.sweep;

import dev.gridsolver.budget.Budget;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.LongUnaryOperator;

/**
 * Takes a layer's counts through one {@link TransferMatrix} after another. It holds an array for each limb: one fits
 * the cache however long the counts grow, and they can be taken in parallel.
 */
final class PowerIteration {
    private static final int VALUES_PER_THREAD = 200_000;
    private static final int ARRAY_BYTES = 24;

    /** In multiples of what a thread takes, since the counts will grow. */
    private static final int HEADROOM_PER_THREAD = 4;

    private final TransferMatrix period;
    private final Budget budget;
    private final int mostInputs;
    private final int mostValues;
    private final int mostThreads;
    private final Deque<long[]> idleValues = new ConcurrentLinkedDeque<>();

    /** By limb, then by input. The first is all zeros, and stands for the carries into the lowest. */
    private List<long[]> limbs = new ArrayList<>();

    private List<long[]> nextLimbs = new ArrayList<>();

    /** Starts from the layer that the period was worked out from. */
    PowerIteration(TransferMatrix period, FrontierCounts layer, Budget budget) {
        this.period = period;
        this.budget = budget;
        budget.reserve(period.bytes());
        mostInputs = period.lists().stream().mapToInt(Additions::inputs).max().orElseThrow();
        mostValues = period.lists().stream().mapToInt(Additions::values).max().orElseThrow();
        addLimb();
        for (int limb = 0; limb < layer.limbs(); limb++) {
            long[] counts = addLimb();
            int input = 1;
            for (int entry = 0; entry < layer.size(); entry++) {
                counts[input++] = layer.value(entry, limb);
            }
            budget.spend(layer.size() / 2);
        }
        mostThreads = budget.threadsFitting(HEADROOM_PER_THREAD * bytesOf(mostValues));
    }

    static long bytesOfCounts(int frontiers, int limbs) {
        return 2L * (limbs + 1) * bytesOf(frontiers);
    }

    void takePeriod() {
        for (Additions list : period.lists()) {
            addLimbIfNeeded(list.inputs());
            int threads = (int) Math.min(mostThreads, 1 + (long) list.values() * limbs.size() / VALUES_PER_THREAD);
            budget.inParallel(limbs.size() - 1, threads, worker -> below -> run(list, below + 1, worker));
            List<long[]> used = limbs;
            limbs = nextLimbs;
            nextLimbs = used;
        }
    }

    /** Fills a layer with the counts, each under its shifted key, and gives its own memory back. */
    void land(FrontierCounts layer, LongUnaryOperator shift) {
        long[] frontiers = period.frontiers();
        addLimbIfNeeded(frontiers.length + 1);
        budget.release(nextLimbs.size() * bytesOf(mostInputs) + idleValues.size() * bytesOf(mostValues));
        nextLimbs.clear();
        idleValues.clear();
        long[] count = new long[limbs.size() - 1];
        layer.clear(1, count.length, frontiers.length);
        for (int input = 1; input <= frontiers.length; input++) {
            long bits = 0;
            for (int limb = 0; limb < count.length; limb++) {
                count[limb] = Additions.carried(limbs.get(limb + 1)[input], limbs.get(limb)[input]);
                bits |= count[limb];
            }
            if (bits != 0) {
                layer.add(new long[] {shift.applyAsLong(frontiers[input - 1])}, count, 0, count.length);
            }
            budget.spend(4 + count.length);
        }
        budget.release(limbs.size() * bytesOf(mostInputs) + period.bytes());
    }

    private void run(Additions list, int limb, Budget worker) {
        long[] values = idleValues.poll();
        if (values == null) {
            worker.reserve(bytesOf(mostValues));
            values = new long[mostValues];
        }
        list.run(limbs.get(limb), limbs.get(limb - 1), values, nextLimbs.get(limb));
        idleValues.push(values);
        worker.spend(4 + list.values() / 5);
    }

    private void addLimbIfNeeded(int inputs) {
        long[] top = limbs.get(limbs.size() - 1);
        long bits = 0;
        for (int input = 0; input < inputs; input++) {
            bits |= top[input];
        }
        if (bits >>> Limbs.BITS != 0) {
            addLimb();
        }
    }

    private long[] addLimb() {
        budget.reserve(2 * bytesOf(mostInputs));
        nextLimbs.add(new long[mostInputs]);
        limbs.add(new long[mostInputs]);
        return limbs.get(limbs.size() - 1);
    }

    private static long bytesOf(int longs) {
        return ARRAY_BYTES + (long) longs * Long.BYTES;
    }
}
